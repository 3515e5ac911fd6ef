"""Codewords: making them, checking them, solving them and grading them."""
