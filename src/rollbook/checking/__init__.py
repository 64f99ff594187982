"""Every problem in a pack, also those that only some roll would meet."""
