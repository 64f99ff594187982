"""Drawing from tables, and rolling their tags."""
