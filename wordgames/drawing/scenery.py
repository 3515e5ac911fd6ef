"""The sky and the grass behind hangman and the typing game."""

from wordgames.drawing.colours import WHITE
from wordgames.drawing.shapes import Box, Layer, Oval

SKY = "#dceefa"
GRASS = "#9fd3a8"


def landscape(width: float, horizon: float) -> Layer:
    return (
        Box(0, 0, width, horizon + 0.4, GRASS, corner=0.25),
        Box(0, 0, width, horizon, SKY, corner=0.25),
        Box(0, horizon - 0.5, width, 0.5, SKY),  # squares the sky's lower corners
        *_cloud(0.16 * width, 0.24 * horizon, 1),
        *_cloud(0.84 * width, 0.5 * horizon, 0.8),
    )


def _cloud(x: float, y: float, size: float) -> Layer:
    return (
        Box(x - size, y, 2 * size, 0.5 * size, WHITE, corner=0.25 * size),
        Oval(x - 0.35 * size, y + 0.05 * size, 0.7 * size, 0.7 * size, WHITE),
        Oval(x + 0.2 * size, y - 0.02 * size, size, size, WHITE),
    )
