"""The d20 referee: a saved party, their points and tasks, and their fights."""
