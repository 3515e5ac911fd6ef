"""Lesson 7: building the game."""

from wordgames.course.game.exhibits import exhibit, finished_game, messages_sent, try_rules
from wordgames.course.game.figures import (
    brush_settings,
    layers_of,
    phase_diagram,
    pixel_grid,
    pretend_game,
    state_diagram,
)
from wordgames.course.game.recorder import sketch
from wordgames.course.game.typists import pretend_typist

__all__ = [
    "brush_settings",
    "exhibit",
    "finished_game",
    "layers_of",
    "messages_sent",
    "phase_diagram",
    "pixel_grid",
    "pretend_game",
    "pretend_typist",
    "sketch",
    "state_diagram",
    "try_rules",
]
