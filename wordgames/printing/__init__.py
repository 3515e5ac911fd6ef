"""Puzzles on paper: sheets, their layout, packs and exports."""
