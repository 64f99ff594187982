"""How likely each result is, and how varied they are."""
