"""A board that shows a drag as it really is, beside what some functions make of it."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from wordgames.course.feedback import brief
from wordgames.course.figures import arrow, draw_grid
from wordgames.course.snapping.pond import POND
from wordgames.drawing import boards
from wordgames.drawing.colours import INK, MISS, word_colour
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Layer, Point, Stroke, Text
from wordgames.grid.geometry import DIRECTIONS, Cell, Size, Step, clamp, inside, letters_at, line
from wordgames.grid.snapping import Pointer, nearest_cell
from wordgames.steps import OutOfSteps, within_steps
from wordgames.widgets.board import Board

Snap = Callable[[Cell, Pointer, Size], Any]
Track = Callable[[list[Pointer]], Sequence[Cell]]

_GRID = draw_grid(POND.rows)
_TOUCHED = "#ffe3a3"
# Colour, thickness and opacity: one mark is wide and one narrow, so that both show.
_STYLES = ((word_colour(0), 0.8, 0.45), (word_colour(1), 0.36, 1))
_SAMPLE: list[Pointer] = [
    (1 + i * 0.113 + 0.25 * math.sin(i / 5), 1.1 + i * 0.088) for i in range(40)
]


def point(pointer: Pointer) -> Point:
    row, column = pointer
    return column + 0.5, row + 0.5


def trail(pointers: Sequence[Pointer]) -> Layer:
    """Where the pointer has been, and a dot where it is."""
    points = tuple(map(point, pointers))
    return Stroke(points, MISS, 0.045), Stroke(points[-1:], MISS, 0.22)


def wobbly_drag(start: Cell, end: Cell, wobble: float, rng: Random) -> list[Pointer]:
    """The pointers along a drag that misses each of its ends by about `wobble` cells."""
    top, left, bottom, right = (rng.gauss(aim, wobble) for aim in (*start, *end))
    return [(top + (bottom - top) * i / 200, left + (right - left) * i / 200) for i in range(201)]


class DragBoard(Board):
    def __init__(self, snaps: Mapping[str, Snap], track: Track | None = None) -> None:
        self._snaps, self._track, self.pointers = snaps, track, list(_SAMPLE)
        super().__init__(self._draw(), on_press=self._begin, on_drag=self._follow)

    def _begin(self, pointer: Pointer) -> None:
        self.pointers = [pointer]
        self.show(self._draw())

    def _follow(self, pointer: Pointer) -> None:
        if math.dist(pointer, self.pointers[-1]) > 0.05:  # or a slow drag floods the browser
            self.pointers.append(pointer)
            self.show(self._draw())

    def _draw(self) -> Picture:
        start = clamp(nearest_cell(self.pointers[0]), POND.size)
        row, column = self.pointers[-1]
        marks, sentences = zip(*self._readings(start), strict=True)
        lines = [f"Pointer (red): ({row:.1f}, {column:.1f})", *sentences]
        legend = tuple(
            Text(text, 0, _GRID.height + 0.5 + 0.5 * i, 0.31, INK if i else MISS, align="left")
            for i, text in enumerate(lines)
        )
        return replace(
            _GRID,
            layers=(sum(marks, ()), _GRID.shapes, trail(self.pointers[-150:]) + legend),
            height=_GRID.height + 0.5 * len(lines) - 0.4,
            margin=1,
            alt=f"A wobbly drag over a grid. {'. '.join(sentences)}",
        )

    def _readings(self, start: Cell) -> list[tuple[Layer, str]]:
        """What each function makes of the drag: a mark and a sentence."""
        readings = [self._snapped(start, i, *snap) for i, snap in enumerate(self._snaps.items())]
        return [*readings, self._touched(self._track)] if self._track else readings

    def _touched(self, track: Track) -> tuple[Layer, str]:
        cells = [cell for cell in track(self.pointers) if inside(cell, POND.size)]
        marks = tuple(boards.square(cell, _TOUCHED) for cell in cells)
        return marks, f"Selected: {''.join(letters_at(POND.rows, cells))[:22] or 'nothing'}"

    def _snapped(self, start: Cell, index: int, label: str, snap: Snap) -> tuple[Layer, str]:
        try:
            end = within_steps(20_000, lambda: snap(start, self.pointers[-1], POND.size))
        except (Exception, OutOfSteps) as error:
            return (), f"{label}: stopped with {type(error).__name__}"
        if end is None:
            return (), f"{label}: no answer yet"
        if not (isinstance(end, tuple) and list(map(type, end)) == [int, int]):
            return (), f"{label}: {brief(end)[:16]} is not a cell"
        if not inside(end, POND.size):
            return (), f"{label}: {end} is off the grid"
        colour, thickness, opacity = _STYLES[index % len(_STYLES)]
        if path := line(start, end):
            mark = boards.capsule(path, colour, opacity)._replace(thickness=thickness)
            return (mark,), f"{label}: {end} selects {''.join(letters_at(POND.rows, path))}"
        return (boards.square(end, _TOUCHED),), f"{label}: {end} is not in line"


class DirectionBoard(DragBoard):
    def __init__(self, nearest_step: Callable[[float, float], Step]) -> None:
        self._nearest_step = nearest_step
        super().__init__({})

    def _readings(self, start: Cell) -> list[tuple[Layer, str]]:
        (row, column), pointer = start, self.pointers[-1]
        step = self._nearest_step(pointer[0] - row, pointer[1] - column)
        if step not in DIRECTIONS.values():
            return [((), f"{brief(step)[:16]} is not a step")]
        tip = point((row + 1.3 * step[0], column + 1.3 * step[1]))
        return [(arrow(point(start), tip, thickness=0.12), f"Nearest step (blue): {step}")]


def direction_board(nearest_step: Callable[[float, float], Step]) -> DragBoard:
    """The pond, with an arrow for the step that the function finds in a drag."""
    return DirectionBoard(nearest_step)


def drag_board(snaps: Mapping[str, Snap]) -> DragBoard:
    """The pond, showing where each of the labelled functions ends a drag."""
    return DragBoard(snaps)


def track_board(track: Track) -> DragBoard:
    """The pond, showing the cells that a function picks from all the pointers of a drag."""
    return DragBoard({}, track)
