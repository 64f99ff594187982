"""Reading YAML with its positions, checking it against a schema, and writing it."""
