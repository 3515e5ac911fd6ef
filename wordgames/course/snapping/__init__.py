"""Lesson 5: why a wobbly drag feels right."""

from wordgames.course.snapping.drag_board import (
    direction_board,
    drag_board,
    track_board,
    wobbly_drag,
)
from wordgames.course.snapping.figures import (
    drag_frames,
    draw_pixels,
    draw_projection,
    draw_sectors,
    draw_target,
)
from wordgames.course.snapping.pond import POND

__all__ = [
    "POND",
    "direction_board",
    "drag_board",
    "drag_frames",
    "draw_pixels",
    "draw_projection",
    "draw_sectors",
    "draw_target",
    "track_board",
    "wobbly_drag",
]
