"""The pictures of lesson 6."""

from collections.abc import Iterable, Mapping, Sequence

from wordgames.course.figures import arrow, blank, captioned, draw_grid
from wordgames.course.solving.steps import paths_from
from wordgames.course.trie.figures import draw_trie, grow
from wordgames.drawing.colours import ACCENT, HINT, SOFT_INK, TILE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Shape, Text, centre
from wordgames.games.zearch.puzzle import spelt
from wordgames.grid.geometry import Cell, Grid, Size
from wordgames.words.trie import Match, Node, Trie

_BAR = 0.35  # the height of one point


def draw_places(grid: Grid, places: Mapping[str, Sequence[Sequence[Cell]]]) -> Picture:
    """A grid with a capsule on every path of every word, over how many paths each has."""
    tally = ", ".join(f"{word} {len(paths)}" for word, paths in places.items())
    picture = draw_grid(grid, *(path for paths in places.values() for path in paths))
    return captioned(picture, f"Paths found: {tally or 'none'}.")


def draw_reach(cell: Cell, others: Iterable[Cell], size: Size) -> Picture:
    """A cell, with an arrow to each of some others."""
    others = list(others)
    shaded = dict.fromkeys(others, TILE) | {cell: HINT}
    picture = draw_grid(blank(size), shaded=shaded, alt=f"{len(others)} arrows lead from {cell}")
    x, y = centre(cell)
    for row, column in others:
        tail = x + 0.3 * (column - cell[1]), y + 0.3 * (row - cell[0])
        picture = picture.over(*arrow(tail, centre((row, column))))
    return picture


def draw_path_tree(texts: Iterable[str], *, lit: Iterable[str]) -> Picture:
    """What some paths spell, arranged as a trie is. Those in `lit` stand out."""
    texts, lit = list(texts), list(lit)
    root: Node = {}
    for text in texts:
        grow(root, text)
    alt = f"A tree of {len(texts)} paths, with {', '.join(lit) or 'none'} lit"
    return draw_trie(root, lit[0] if lit else "", also_lit=lit, alt=alt)


def draw_pruning(board: Grid, start: Cell, words: Iterable[str]) -> Picture:
    """The tree of every path from one tile, lit where some word begins that way."""
    trie, texts = Trie(words), [spelt(board, path) for path in paths_from(board, (start,))]
    hopeful = [text for text in texts if trie.lookup(text) is not Match.NOT_FOUND]
    return draw_path_tree(texts, lit=hopeful)


def draw_hills(heights: Sequence[int], start: int, end: int) -> Picture:
    """A row of numbered bars, with the start and the end of a climb marked."""
    ground = max(heights) * _BAR + 1.1
    shapes: list[Shape] = []
    for place, height in enumerate(heights):
        top, middle = ground - height * _BAR, place + 0.5
        colour = HINT if place == end else TILE
        shapes.append(Box(place + 0.06, top, 0.88, ground - top, colour, SOFT_INK, 0.02))
        shapes.append(Text(str(height), middle, top - 0.25, 0.34, bold=True))
        shapes.append(Text(str(place), middle, ground + 0.3, 0.3, SOFT_INK))
        if place in (start, end):
            label = "end" if place == end else "start"
            shapes.append(Text(label, middle, top - 0.68, 0.32, ACCENT))
    shapes.append(Text("place", len(heights) / 2, ground + 0.75, 0.3, SOFT_INK))
    alt = f"Bars of heights {list(heights)}, with a climb to place {end}"
    return Picture(len(heights), ground + 0.9, (tuple(shapes),), alt)
