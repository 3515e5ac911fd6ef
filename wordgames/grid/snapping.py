"""Turning a wobbly drag into a straight line of cells."""

import math

from wordgames.grid.geometry import Cell, Size, Step, inside

__all__ = ["snap"]

Pointer = tuple[float, float]  # (row, column), whole numbers at the centres of cells


def nearest_cell(pointer: Pointer) -> Cell:
    row, column = pointer
    return math.floor(row + 0.5), math.floor(column + 0.5)


def nearest_step(down: float, right: float) -> Step:
    """The one of the eight directions that is closest to a drag."""
    eighths = round(math.atan2(down, right) / (math.pi / 4))
    angle = eighths * math.pi / 4
    return round(math.sin(angle)), round(math.cos(angle))


def steps_along(step: Step, down: float, right: float) -> int:
    """How many steps reach the point on their line that is closest to the pointer."""
    step_down, step_right = step
    overlap = down * step_down + right * step_right
    return math.floor(overlap / (step_down**2 + step_right**2) + 0.5)


def snap(start: Cell, pointer: Pointer, size: int | Size) -> Cell:
    """The cell where a drag from `start` ends: on the nearest straight line, and on the grid."""
    size = (size, size) if isinstance(size, int) else size
    down, right = pointer[0] - start[0], pointer[1] - start[1]
    step = nearest_step(down, right)
    # Back up along the line: clamping the row and the column separately would bend it.
    for count in range(min(steps_along(step, down, right), max(size)), 0, -1):
        end = (start[0] + count * step[0], start[1] + count * step[1])
        if inside(end, size):
            return end
    return start
