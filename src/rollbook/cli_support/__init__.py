"""What commands are made of, for those in `cli` and for each game's own."""
