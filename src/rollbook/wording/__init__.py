"""Tags in words, for paper and for someone with real dice."""
