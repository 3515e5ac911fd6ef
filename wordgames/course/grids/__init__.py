"""Lesson 1: how a puzzle is stored."""

from wordgames.course.grids.click_grid import clickable, first_puzzle
from wordgames.course.grids.figures import compass, draw_counts, draw_rows, walk_frames

__all__ = ["clickable", "compass", "draw_counts", "draw_rows", "first_puzzle", "walk_frames"]
