"""Lesson 4: how 50 states fit in 400 cells."""

from wordgames.course.placement.figures import draw_bits, draw_spot, heat_map
from wordgames.course.placement.states import STATE_NAMES, STATES
from wordgames.course.placement.steps import attempt_frames, repair_frames, shift_frames

__all__ = [
    "STATES",
    "STATE_NAMES",
    "attempt_frames",
    "draw_bits",
    "draw_spot",
    "heat_map",
    "repair_frames",
    "shift_frames",
]
