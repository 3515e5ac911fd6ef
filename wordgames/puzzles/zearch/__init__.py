"""Boards of tiles: solving them, scoring them, and dealing them for Word Zearch."""
