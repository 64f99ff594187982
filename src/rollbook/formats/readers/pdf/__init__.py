"""PDFs: the words on their pages, and the roll tables among those."""
