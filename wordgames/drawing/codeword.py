"""How a codeword looks: a grid, a code strip and an alphabet strip."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from wordgames.drawing import boards
from wordgames.drawing.colours import INK, SOFT_INK, TILE, WHITE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Layer, Shape, Stroke, Text
from wordgames.grid.geometry import Cell, Size, all_cells
from wordgames.puzzles.codeword.entries import Key, Numbers
from wordgames.puzzles.codeword.puzzle import Codeword
from wordgames.words.languages import reads_leftwards

Item = TypeVar("Item")

_STRIP_COLUMNS = 13
_CELL_PIXELS = 36


def draw_codeword(puzzle: Codeword, answers: bool = False) -> Picture:
    """The grid above its strips: as it is handed out, or filled in with the whole key."""
    grid = draw_code_grid(puzzle, answers)
    columns = _STRIP_COLUMNS if grid.width < 26 else 26
    strips = draw_strips(puzzle, answers, columns=columns)
    width = max(grid.width, strips.width)
    layers = (
        _moved(grid.shapes, (width - grid.width) / 2, 0),
        _moved(strips.shapes, (width - strips.width) / 2, grid.height + 0.5),
    )
    return replace(grid, width=width, height=grid.height + 0.5 + strips.height, layers=layers)


def draw_code_grid(puzzle: Codeword, answers: bool = False) -> Picture:
    """The grid alone."""
    return draw_progress(puzzle, puzzle.key if answers else puzzle.given)


def draw_strips(puzzle: Codeword, answers: bool = False, *, columns: int = 13) -> Picture:
    """The code strip, and beneath it the alphabet with the given letters crossed off."""
    code = spread(sorted(puzzle.key), columns, puzzle)
    height = max(row for row, _ in code) + 1.0
    shapes = boxes(code, puzzle.given) + written(code, puzzle.key if answers else puzzle.given)
    if not answers:
        for (row, column), letter in spread(puzzle.alphabet, columns, puzzle).items():
            x, y = column + 0.5, max(row for row, _ in code) + 1.6 + 0.7 * row
            shapes += _tally(letter, x, y, used=letter in puzzle.given.values())
            height = y + 0.3
    alt = f"A strip of boxes numbered 1 to {len(puzzle.key)}, for the letters of the code"
    return Picture(columns, height, (shapes,), alt, _CELL_PIXELS)


def draw_progress(
    puzzle: Codeword, key: Key, marks: Layer = (), colours: Mapping[int, str] | None = None
) -> Picture:
    """The grid with the letters of `key` written in, over a layer of marks."""
    (rows, columns), cells = puzzle.size, numbered(puzzle.numbers)
    # A list's grid is mostly blocks, which would cost a great deal of ink.
    blocks = (Box(0, 0, columns, rows, INK, INK, 0.06),) if puzzle.style == "newspaper" else ()
    known = len(set(cells.values()) & set(key))
    alt = f"A codeword of {rows} rows and {columns} columns, with {known} of its letters known"
    layers = blocks + boxes(cells, puzzle.given), marks, written(cells, key, colours)
    return boards.board(puzzle.size, *layers, alt=alt, cell_pixels=_CELL_PIXELS)


def numbered(numbers: Numbers) -> dict[Cell, int]:
    size: Size = len(numbers), len(numbers[0])
    return {(r, c): numbers[r][c] for r, c in all_cells(size) if numbers[r][c]}


def spread(items: Iterable[Item], columns: int, puzzle: Codeword) -> dict[Cell, Item]:
    """Items in rows, in the direction that the puzzle's language is read."""
    order = range(columns)[:: -1 if reads_leftwards(puzzle.language) else 1]
    return {(i // columns, order[i % columns]): item for i, item in enumerate(items)}


def boxes(cells: Mapping[Cell, int], given: Key) -> Layer:
    """A square for each cell, with its number in the corner. Given letters have a tint."""
    shapes: list[Shape] = []
    for (row, column), number in cells.items():
        shapes.append(boards.square((row, column), TILE if number in given else WHITE, INK))
        shapes.append(Text(str(number), column + 0.06, row + 0.21, 0.33, INK, align="left"))
    return tuple(shapes)


def written(cells: Mapping[Cell, int], key: Key, colours: Mapping[int, str] | None = None) -> Layer:
    """The known letters, set low and to the right, clear of the numbers."""
    texts = []
    for cell, number in cells.items():
        if number in key:
            text = boards.letter(cell, key[number], (colours or {}).get(number, INK), bold=True)
            texts.append(text._replace(x=text.x + 0.06, y=text.y + 0.15, size=text.size * 0.96))
    return tuple(texts)


def _tally(letter: str, x: float, y: float, *, used: bool) -> Layer:
    text = Text(letter, x, y, 0.42, SOFT_INK if used else INK)
    return (
        (text, Stroke(((x - 0.25, y + 0.2), (x + 0.25, y - 0.2)), INK, 0.04)) if used else (text,)
    )


def _moved(shapes: Layer, right: float, down: float) -> Layer:
    return tuple(
        shape._replace(x=shape.x + right, y=shape.y + down)
        if isinstance(shape, Box | Text)
        else shape._replace(points=tuple((x + right, y + down) for x, y in shape.points))
        for shape in shapes
    )
