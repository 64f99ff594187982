"""A pack's pictures and icons."""
