"""Making a pack without typing YAML. `rows`, `entries`, `fields` and `renaming` are pure functions on a file's text."""
