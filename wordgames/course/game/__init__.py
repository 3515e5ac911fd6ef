"""Lesson 7: building the game."""

from wordgames.course.game.exhibits import exhibit, messages_sent, sketch
from wordgames.course.game.figures import layers_of, phase_diagram

__all__ = ["exhibit", "layers_of", "messages_sent", "phase_diagram", "sketch"]
