"""Puzzles on paper: page layout, packs, exports and the form for teachers."""
