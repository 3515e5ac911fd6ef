"""How the typing game looks."""

import math
from collections.abc import Iterator
from itertools import accumulate

from wordgames.drawing import boards
from wordgames.drawing.colours import ACCENT, HINT, INK, MISS, PAPER, RULE, SKY, SOFT_INK
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Layer, Polygon, Shape, Text
from wordgames.games.base import Phase
from wordgames.games.typing.rules import LIVES, Falling, TypingGame
from wordgames.words.cells import is_cell
from wordgames.words.languages import reads_leftwards
from wordgames.words.notes import around_notes

WIDTH, HORIZON, HEIGHT = 10, 6.8, 7.9
_TALL = 0.8  # a falling word


def draw_typing(game: TypingGame) -> Picture:
    if game.phase in (Phase.PAUSED, Phase.FINISHED):  # no reading ahead while the clock is stopped
        sky = _banner("Paused" if game.phase is Phase.PAUSED else game.progress)
    else:
        sky = tuple(shape for word in game.state.falling for shape in _falling(game, word))
    words = ", ".join(word.text for word in game.state.falling)
    layers = (boards.landscape(WIDTH, HORIZON), sky, _hearts(game.state.lives) + _attempt(game))
    alt = f"The typing game, with {game.state.lives} lives and these words falling: {words}"
    return Picture(WIDTH, HEIGHT, layers, alt, scale=42, margin=0.25)


def lit_cells(word: Falling, prefix: str) -> int:
    """How many of a word's cells the prefix covers."""
    if not prefix or not word.spelling.startswith(prefix):
        return 0
    lengths = accumulate(len(cell) if is_cell(cell) else 0 for cell in word.cells)
    return sum(length <= len(prefix) for length in lengths)


def _falling(game: TypingGame, word: Falling) -> Iterator[Shape]:
    """A word is drawn cell by cell, so that its prefix can be lit exactly in any script."""
    count, lit = len(word.cells), lit_cells(word, game.prefix)
    depth = round(game.depth(word), 3)  # a move too small to see is not worth a repaint
    pitch = min(0.56, (WIDTH - 0.8) / count)
    width = count * pitch + 0.4
    x, y = 0.2 + word.across * (WIDTH - 0.4 - width), 0.1 + depth * (HORIZON - _TALL - 0.1)
    leftwards = reads_leftwards(game.language)
    edge = MISS if depth > 0.8 else ACCENT if lit else SOFT_INK
    yield Box(x, y, width, _TALL, PAPER, edge, 0.06 if lit or depth > 0.8 else 0.025, _TALL / 2)
    if notes := around_notes(word.text):
        size = min(0.3, 1.6 * width / len(notes))
        yield Text(notes, x + width / 2, y + _TALL + 0.17, size, SOFT_INK)
    if lit:
        glow = lit * pitch + 0.14
        left = x + width - 0.1 - glow if leftwards else x + 0.1
        yield Box(left, y + 0.09, glow, _TALL - 0.18, HINT, corner=0.3, opacity=0.6)
    for index, cell in enumerate(word.cells):
        place = count - 1 - index if leftwards else index
        text = boards.letter((0, 0), cell, INK, bold=index < lit)
        centre = x + 0.2 + (place + 0.5) * pitch
        yield text._replace(x=centre, y=y + _TALL / 2, size=text.size * pitch * 1.55)


def _banner(text: str) -> Layer:
    middle = HORIZON / 2
    return (
        Box(2, middle - 0.8, WIDTH - 4, 1.6, PAPER, RULE, corner=0.4),
        Text(text, WIDTH / 2, middle, 0.75, bold=True),
    )


def _attempt(game: TypingGame) -> Layer:
    """What has been typed towards a word, in red if it fits none."""
    if not game.prefix or game.phase is Phase.FINISHED:
        return ()
    y, shown = HEIGHT - 0.3, game.prefix[-10:]
    if game.matches:
        return (Text(shown, 0.2, y, 0.46, ACCENT, bold=True, align="left"),)
    return (
        Text(shown, 0.2, y, 0.46, MISS, bold=True, align="left"),
        Text("Space wipes it", 7.7, y, 0.36, SOFT_INK, align="right"),
    )


def _hearts(lives: int) -> Layer:
    return tuple(
        _heart(WIDTH - 0.4 - 0.68 * index, HEIGHT - 0.33, MISS if index < lives else RULE)
        for index in range(LIVES)
    )


def _heart(x: float, y: float, colour: str) -> Polygon:
    points = []
    for step in range(32):
        t = math.tau * step / 32
        up = 13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)
        points.append((x + 0.28 * math.sin(t) ** 3, y - 0.0175 * up))
    return Polygon(tuple(points), colour)


def icon() -> Layer:
    shapes: Layer = (Box(0, 0, 4, 4, SKY, corner=0.25),)
    for word, x, y in (("RAIN", 1.3, 0.4), ("DROP", 0.3, 1.6), ("TYPE", 1, 2.8)):
        shapes += (Box(x, y, 2.4, 0.8, PAPER, ACCENT, corner=0.4),)
        if word == "TYPE":
            shapes += (Box(x + 0.1, y + 0.1, 1.1, 0.6, HINT, corner=0.3, opacity=0.6),)
        shapes += tuple(Text(it, x + 0.45 + 0.5 * i, y + 0.4, 0.48) for i, it in enumerate(word))
    return shapes
