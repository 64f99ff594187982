"""The user's packs folder. Whatever adds, replaces, renames or deletes there goes through here.

A pack is added whole or not at all, and never merged with another. Whatever is replaced waits among the deleted files.
"""
