"""Compiling one pack file into plain data. Only a file that has changed needs this, so a warm roll never imports it."""
