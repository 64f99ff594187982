"""A campaign as a folder of Markdown files, which are the user's and the only copy."""
