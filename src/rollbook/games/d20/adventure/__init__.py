"""Adventures: a villain, places and people that were written to fit each other, with fights tuned to a party."""
