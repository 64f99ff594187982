"""Saved games, house rules, and what every game's referee shares."""
