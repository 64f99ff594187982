"""A third game, which has only to be named in the registry."""
