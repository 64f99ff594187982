"""What pages are made of, for those in `web` and for each game's own."""
