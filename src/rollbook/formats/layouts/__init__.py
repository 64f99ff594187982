"""Finding the tables in blocks: each layout proposes a reading, and `score.py` chooses one."""
