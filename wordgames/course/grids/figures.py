"""Pictures of rows, steps and walks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from wordgames.course.figures import arrow, blank, draw_grid
from wordgames.course.steppers import Frame
from wordgames.drawing import boards
from wordgames.drawing.colours import SOFT_INK, TILE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Shape, Text, centre
from wordgames.grid.geometry import Cell, Grid, Size, Step, inside

_BLUES = ("#ffffff", "#ebf4fa", "#d7e9f5", "#c3def0", "#afd3eb", "#9bc8e6", "#87bde1", "#73b2dc")


def draw_rows(grid: Grid) -> Picture:
    """A grid as Python keeps it: a list whose items refer to rows, which need not be different."""
    identities = [id(row) for row in grid]
    shapes: list[Shape] = []
    for number, row in enumerate(grid):
        y, first = 1.25 * number, identities.index(id(row))
        shapes += Box(0, y, 1.6, 1.25, TILE, SOFT_INK), Text(f"row {number}", 0.8, y + 0.62, 0.34)
        shapes += arrow((1.6, y + 0.62), (3.1, 1.25 * first + 0.62 + 0.25 * (number - first)))
        for column, letter in enumerate(row if first == number else ()):
            shapes.append(Box(3.2 + column, y + 0.12, 1, 1, "", SOFT_INK))
            shapes.append(Text(letter, 3.7 + column, y + 0.62))
    lists = len(set(identities))
    alt = f"The {len(grid)} rows of a grid point to {lists} list{'s' * (lists != 1)} of cells"
    return Picture(3.2 + len(grid[0]), 1.25 * len(grid), (tuple(shapes),), alt, margin=0.3)


def compass(directions: Mapping[str, Step]) -> Picture:
    """A cell, and the name and the step that lead to each cell around it."""
    reach = max(abs(part) for step in directions.values() for part in step)  # 2 for a knight
    side, middle = 2 * reach + 1, reach + 0.5
    shapes: list[Shape] = [boards.square((reach, reach), TILE), *boards.ruling((side, side))]
    for name, (down, right) in directions.items():
        x, y = centre((reach + down, reach + right))
        shapes.append(Text(name, x, y - 0.09, 0.125, SOFT_INK))
        shapes.append(Text(str((down, right)), x, y + 0.11, 0.16, bold=True))
        tail, tip = ((middle + far * right, middle + far * down) for far in (0.25, 0.66))
        shapes += arrow(tail, tip, thickness=0.025)
    shapes.append(Text("start", middle, middle, 0.125))
    alt = "Arrows lead from a cell to those around it, each labelled with its direction and step"
    return Picture(side, side, (tuple(shapes),), alt, scale=105, margin=0.1)


def walk_frames(word: str, paths: Mapping[str, Sequence[Cell]], size: Size) -> Iterator[Frame]:
    """A word being written along each path in turn."""
    for name, path in paths.items():
        grid = blank(size)
        for i, (letter, (row, column)) in enumerate(zip(word, path, strict=False)):
            if not inside((row, column), size):
                yield draw_grid(grid), f"Going {name}, the cell {row, column} is off the grid."
                break
            grid[row][column] = letter
            alt = f"{word[: i + 1]} written in the direction {name}"
            where = f"{i} {'step' if i == 1 else 'steps'} from {path[0]}" if i else "the start"
            sentence = f"Going {name}: {letter} goes in {row, column}, which is {where}."
            yield draw_grid(grid, path[: i + 1], alt=alt), sentence


def draw_counts(counts: Sequence[Sequence[int]]) -> Picture:
    """A grid of numbers, darker where they are larger."""
    shaded = {
        (row, column): _BLUES[min(count, len(_BLUES) - 1)]
        for row, numbers in enumerate(counts)
        for column, count in enumerate(numbers)
    }
    rows = [[str(count) for count in numbers] for numbers in counts]
    alt = f"Rows of counts: {'; '.join(' '.join(row) for row in rows)}"
    return replace(draw_grid(rows, shaded=shaded, alt=alt), scale=32)
