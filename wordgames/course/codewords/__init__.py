"""Lesson 10: is there exactly one answer?"""

from wordgames.course.codewords.figures import draw_code, draw_patterns, draw_shelf
from wordgames.course.codewords.game import codeword_game
from wordgames.course.codewords.joins import (
    animal_grid,
    draw_joins,
    draw_refusals,
    join_words,
    stray_runs,
)
from wordgames.course.codewords.steps import deduction_frames, search_frames

__all__ = [
    "animal_grid",
    "codeword_game",
    "deduction_frames",
    "draw_code",
    "draw_joins",
    "draw_patterns",
    "draw_refusals",
    "draw_shelf",
    "join_words",
    "search_frames",
    "stray_runs",
]
