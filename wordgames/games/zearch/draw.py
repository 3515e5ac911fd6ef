"""How a board of tiles looks."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, pairwise

from wordgames.drawing import boards
from wordgames.drawing.colours import (
    ACCENT,
    HINT,
    INK,
    MISS,
    PAPER,
    RULE,
    SOFT_INK,
    TILE,
    WHITE,
    WORD_COLOURS,
    word_colour,
)
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Layer, Oval, Polygon, Shape, Stroke, centre
from wordgames.errors import listed
from wordgames.games.base import Phase
from wordgames.games.zearch.puzzle import Zearch, letter_count, parse_board
from wordgames.games.zearch.rules import USED, ZearchGame, one_game
from wordgames.grid.geometry import COMPASS, Cell, Grid, Path, Rows, filled_cells, size_of
from wordgames.printing.sheets import Sheet

_INSET = 0.1  # leaves room between the tiles for arrows
_HIGHEST_TARGET, _MOST_IN_BRIEF = 20, 60  # words
_EDGE = "#d8cdb0"


def draw_zearch(puzzle: Zearch, answers: bool = False) -> Picture:
    """The board alone, or with the paths of one whole game."""
    game = one_game(puzzle) if answers else {}
    picture = draw_marked(puzzle.rows, trails(tuple(game.values())))
    return replace(picture, alt=f"{picture.alt}, showing {listed(game)}") if game else picture


def draw_game(game: ZearchGame, cursor: Cell | None = None) -> Picture:
    found = trails(tuple(find.path for find in game.finds))
    live = trail(game.path, MISS if game.astray else ACCENT, 0.1) + discs(game.hinted, HINT)
    if game.gave_up:
        kept, paths = game.way_on()
        found = trails(tuple(find.path for find in game.finds[:kept]))
        live = tuple(shape for path in paths.values() for shape in trail(path, SOFT_INK, 0.25))
    if cursor and game.phase is not Phase.FINISHED:
        live += (boards.cursor(cursor),)
    return draw_marked(game.puzzle.rows, found, live)


def draw_tiles(rows: Grid, *paths: Sequence[Cell], alt: str = "") -> Picture:
    """Any board of tiles, with each path in a colour of its own."""
    board = parse_board(rows)
    alt = alt or f"A board of tiles: {' / '.join(' '.join(row) for row in board)}"
    return draw_marked(board, trails(tuple(map(tuple, paths))), alt=alt)


def draw_marked(rows: Rows, *marks: Layer, alt: str = "") -> Picture:
    """The tiles, with layers of marks beneath their letters."""
    alt = alt or f"A Word Zearch board of {len(rows)} rows and {len(rows[0])} columns"
    tiles, letters = _unchanging(rows)
    picture = boards.board(size_of(rows), tiles, *marks, letters, alt=alt, cell_pixels=60)
    return replace(picture, margin=0.2)


@lru_cache(maxsize=8)
def trails(paths: tuple[Path, ...]) -> Layer:
    """Arrowheads go last, so that a path which crosses another hides none of them."""
    coloured = zip(paths, path_colours(paths), strict=True)
    shapes = [shape for path, colour in coloured for shape in trail(path, colour)]
    return tuple(sorted(shapes, key=lambda shape: isinstance(shape, Polygon)))


def path_colours(paths: Iterable[Path]) -> list[str]:
    """The word colours in turn. A path passes over any that an earlier path beside it has."""
    colours: list[str] = []
    painted: dict[Cell, str] = {}
    for number, path in enumerate(paths):
        near = [(r + down, c + right) for r, c in path for down, right in COMPASS.values()]
        touching = [painted.get(cell) for cell in near]
        in_turn = [word_colour(number + i) for i in range(len(WORD_COLOURS))]
        colours.append(min(in_turn, key=touching.count))
        painted |= dict.fromkeys(path, colours[-1])
    return colours


def trail(path: Sequence[Cell], colour: str, tint: float = 0.5) -> Layer:
    """Coloured tiles joined by arrows. The first has a dark rim."""
    if not path:
        return ()
    shapes: list[Shape] = [Stroke(tuple(map(centre, path)), colour, 0.2)]
    for cell in path:
        shapes += _tile(cell, WHITE), _tile(cell, colour)._replace(opacity=tint)
        shapes.append(_tile(cell, "", colour)._replace(thickness=0.05))
    shapes.append(boards.square(path[0], "", INK, inset=0.15)._replace(thickness=0.05, corner=0.1))
    return (*shapes, *(_arrowhead(tail, tip) for tail, tip in pairwise(path)))


def inked_trails(paths: Sequence[Path]) -> Layer:
    """For paper, which has no colours: arrows between the tiles, and a rim round each first."""
    shapes: list[Shape] = [_tile(path[0], "", INK)._replace(thickness=0.04) for path in paths]
    for tail, tip in chain(*map(pairwise, paths)):
        (x, y), down, right = centre(tail), tip[0] - tail[0], tip[1] - tail[1]
        ends = tuple((x + along * right, y + along * down) for along in (0.33, 0.55))
        shapes += Stroke(ends, INK, 0.04), _arrowhead(tail, tip)
    return tuple(shapes)


def discs(path: Path, colour: str) -> Layer:
    """A see-through disc on each tile, for a hint or a miss."""
    return tuple(Oval(*centre(cell), 0.7, 0.7, colour, opacity=0.6) for cell in path)


def spotlight(rows: Rows, path: Path, colour: str) -> Picture:
    """To lay over a board: a veil, with one path shining through it."""
    height, width = size_of(rows)
    veil = Box(0, 0, width, height, PAPER, opacity=0.8)
    letters = tuple(boards.letter((r, c), rows[r][c]) for r, c in path)
    layers = ((veil, *trail(path, colour), *letters),)
    return replace(draw_marked(rows), layers=layers, alt="", background="")


def _tile(cell: Cell, fill: str, outline: str = "") -> Box:
    return boards.square(cell, fill, outline, inset=_INSET)._replace(corner=0.15)


def _arrowhead(tail: Cell, tip: Cell) -> Polygon:
    """Past half-way on a diagonal, so that two which cross do not cover each other."""
    (x, y), down, right = centre(tail), tip[0] - tail[0], tip[1] - tail[1]
    along, angle = 0.58 if down and right else 0.48, math.atan2(down, right)
    x, y = x + along * right, y + along * down
    corners = ((angle, 0.13), (angle + 2.2, 0.115), (angle - 2.2, 0.115))
    return Polygon(tuple((x + far * math.cos(a), y + far * math.sin(a)) for a, far in corners))


@lru_cache(maxsize=8)  # a drag redraws many times, and these never change
def _unchanging(rows: Rows) -> tuple[Layer, Layer]:
    tiles: list[Shape] = []
    letters = []
    for cell, text in filled_cells(rows).items():
        if text == USED:
            tiles.append(_tile(cell, "", RULE))
            letters.append(boards.letter(cell, text, _EDGE))
        else:
            face = _tile(cell, TILE, _EDGE)._replace(thickness=0.015)
            tiles += face._replace(y=face.y + 0.03, fill=_EDGE), face
            letters.append(boards.letter(cell, text))
    return tuple(tiles), tuple(letters)


def icon() -> Layer:
    cells = boards.spaced_cells("T W E N", "ER O R A", "S I D L", "U M ING C")
    return (
        *(boards.square(cell, TILE, inset=0.05) for cell in cells),
        boards.capsule([(0, 1), (1, 1), (1, 2), (2, 2), (3, 2)], word_colour(2)),
        *(boards.letter(cell, text) for cell, text in cells.items()),
    )


class ZearchSheet(Sheet[Zearch]):
    cell_width = 1.5  # a tile may have three letters

    def board(self) -> Picture:
        """An ordinary board's answers are only a list, as so many paths would not print."""
        solution = self.puzzle.solution if self.answers else ()
        return draw_marked(self.puzzle.rows, inked_trails(solution))

    def instructions(self) -> str:
        rules = (
            "Join touching tiles to spell words of {least} letters or more. "
            "A word may use each tile once."
        )
        return self.say(rules, least=self.puzzle.min_length)

    def target(self) -> str:
        if self.puzzle.clearable:
            lengths = ", ".join(str(letter_count(word)) for word in one_game(self.puzzle))
            return self.say("Use every tile just once. Word lengths: {lengths}.", lengths=lengths)
        count = min(math.ceil(len(self.puzzle.words) / 3), _HIGHEST_TARGET)
        longest = max(map(letter_count, self.puzzle.words))
        target = "Your target is {count} word{s}. The longest has {longest} letters."
        return self.say(target, count=count, s="s" * (count > 1), longest=longest)

    def words(self) -> Sequence[str]:
        """The longest first, and only so many if they share a page."""
        if self.answers and self.puzzle.clearable:
            return list(one_game(self.puzzle))
        words = sorted(super().words(), key=lambda word: -letter_count(word))
        return [*words[:_MOST_IN_BRIEF], "…"] if self.brief and words[_MOST_IN_BRIEF:] else words

    def cells(self) -> Rows:
        return self.puzzle.rows
