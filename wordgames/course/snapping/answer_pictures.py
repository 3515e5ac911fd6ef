"""Answers about drags, drawn for a check's feedback. Each takes the answer and then the case."""

import math

from wordgames.course.figures import arrow, blank, draw_grid
from wordgames.course.grids.answer_pictures import draw_path, labelled, with_room_for
from wordgames.course.snapping.drag_board import point, trail
from wordgames.drawing import boards
from wordgames.drawing.colours import TILE
from wordgames.drawing.pictures import Picture
from wordgames.grid.geometry import Cell, Grid, Path, Size, Step, line, walk
from wordgames.grid.snapping import Pointer, nearest_step


def draw_pointer(pointer: Pointer, *_: float) -> Picture:
    picture = draw_grid(blank((3, 4)), alt=f"A pointer at {pointer}").over(*trail([pointer]))
    return with_room_for(picture, [pointer])


def draw_cell(cell: Cell, pointer: Pointer) -> Picture:
    alt = f"A pointer at {pointer}, taken to be in the cell {cell}"
    picture = draw_grid(blank((3, 4)), shaded={(cell[0], cell[1]): TILE}, alt=alt)
    return with_room_for(picture.over(*trail([pointer])), [cell, pointer])


def draw_direction(step: Step, down: float, right: float) -> Picture:
    """The drag in red, no longer than the grid has room for, and the step as an arrow."""
    shrink = 3 / max(3, math.hypot(down, right))
    step_down, step_right = step
    picture = draw_grid(blank((7, 7)), alt=f"A drag of {down, right}, taken as {step}").over(
        *arrow((3.5, 3.5), point((3 + 2.6 * step_down, 3 + 2.6 * step_right)), thickness=0.09),
        *trail([(3, 3), (3 + shrink * down, 3 + shrink * right)]),
    )
    return with_room_for(picture, [])


def draw_selection(end: Cell, start: Cell, pointer: Pointer, size: Size) -> Picture:
    alt = f"A drag from {start} to {pointer}, with a selection that ends at {end}"
    picture = draw_grid(blank(size), [start, end], shaded={start: TILE}, alt=alt)
    return with_room_for(picture.over(*trail([start, pointer])), [end, pointer])


def draw_steps(count: int, step: Step, down: float, right: float) -> Picture:
    """The drag from the edge or corner of a grid that leaves most room for it."""
    last = max(4, math.ceil(abs(down)), math.ceil(abs(right)))
    row, column = (last * (1 - part) // 2 for part in step)
    end = row + count * step[0], column + count * step[1]
    return draw_selection(end, (row, column), (row + down, column + right), (last + 1, last + 1))


def draw_stop(end: Cell, start: Cell, step: Step, count: int, size: Size) -> Picture:
    return draw_selection(end, start, walk(start, step, count + 1)[-1], size)


def draw_between(path: Path, start: Cell, end: Cell) -> Picture:
    step = nearest_step(end[0] - start[0], end[1] - start[1])
    return draw_path(path, start, step, len(line(start, end)))


def draw_spelling(text: object, grid: Grid, path: Path) -> Picture:
    """The path, with a box round its first cell, and what it was read as."""
    picture = draw_grid(grid, path, alt=f"The path {path}, read as {text}")
    return labelled(picture.over(*map(boards.cursor, path[:1])), repr(text))


def draw_reading(word: str | None, grid: Grid, start: Cell, end: Cell, _: object) -> Picture:
    return draw_spelling(word, grid, line(start, end))
