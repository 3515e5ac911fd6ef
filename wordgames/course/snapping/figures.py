"""Pictures of pixels, angles and drags."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby

from wordgames.course.figures import arrow, blank, draw_grid
from wordgames.course.snapping.drag_board import Snap, point, trail
from wordgames.course.snapping.pond import POND
from wordgames.course.steppers import Frame
from wordgames.drawing import boards
from wordgames.drawing.colours import ACCENT, INK, MISS, SOFT_INK, WHITE, word_colour
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Polygon, Shape, Stroke, Text, centre
from wordgames.grid.geometry import DIRECTIONS, Cell, Step, all_cells, inside, letters_at, line
from wordgames.grid.snapping import Pointer, nearest_cell

_TARGET = "#8fdcc0"
_TOUR: list[Pointer] = [
    (2.0, 3.2), (2.2, 3.7), (2.4, 4.6), (2.7, 5.4), (3.0, 5.7), (3.4, 5.8),
    (4.2, 5.9), (5.1, 6.3), (6.2, 6.9), (7.2, 7.7), (7.2, 5.9), (6.6, 4.3),
    (5.4, 2.4), (4.6, 1.2), (4.9, -0.2), (5.8, -1.1),
]  # fmt: skip


def draw_pixels(x: int, y: int) -> Picture:
    """A canvas with a margin of 20 pixels and cells of 40, measured both ways."""
    shapes: list[Shape] = [Box(0, 0, 200, 160, WHITE, SOFT_INK, 0.6)]
    for row, column in all_cells((3, 4)):
        shapes.append(Box(20 + 40 * column, 20 + 40 * row, 40, 40, "", SOFT_INK, 0.4))
        shapes.append(Stroke(((40 + 40 * column, 40 + 40 * row),), INK, 2))
        shapes.append(Text(str((row, column)), 40 + 40 * column, 48 + 40 * row, 6, SOFT_INK))
    shapes += (Text(str(tick), tick, -7, 6.5) for tick in (0, 20, 60, 100, 140, 180))
    shapes += (Text(str(tick), -4, tick, 6.5, align="right") for tick in (20, 60, 100, 140))
    shapes += Text("x", 200, -7, 8, bold=True), Text("y", -8, 158, 8, bold=True)
    shapes += Stroke(((x, -12), (x, y), (0, y)), MISS, 0.5), Stroke(((x, y),), MISS, 5)
    shapes += [Text(f"x = {x}", x, -17, 7, MISS)]
    shapes += [Text(f"y = {y}", -4, y + 1, 7, MISS, align="right")]
    alt = f"A canvas marked in pixels, with a grid inside its margin and a dot at x {x}, y {y}"
    return Picture(200, 160, (tuple(shapes),), alt, scale=2, margin=32)


def draw_sectors() -> Picture:
    """The eight wedges of angles, each round its direction."""

    def at(degrees: float, radius: float) -> tuple[float, float]:
        angle = math.radians(degrees)
        return 5 + radius * math.cos(angle), 5 + radius * math.sin(angle)

    shapes: list[Shape] = []
    for index, name in enumerate(DIRECTIONS):
        angle = 45 * index - 360 * (index > 4)
        rim = [at(angle + 4.5 * part, 4.4) for part in range(-5, 6)]
        shapes.append(Polygon(((5, 5), *rim), word_colour(index % 2), 0.3))
        shapes += arrow((5, 5), at(angle, 1.9), SOFT_INK, 0.05)
        x, y = at(angle, 3.2)
        shapes += Text(name, x, y - 0.22, 0.32), Text(f"{angle}°", x, y + 0.25, 0.34, bold=True)
        border = (angle + 22.5 + 180) % 360 - 180
        shapes.append(Text(f"{border}°", *at(border, 5), 0.29, SOFT_INK))
    alt = "A wheel of eight sectors of 45 degrees. Right is at 0, down 90, left 180 and up -90"
    return Picture(10, 10, (tuple(shapes),), alt, margin=0.3)


def draw_projection(down: float, right: float) -> Picture:
    """A diagonal with its steps counted, and the point on it that is closest to the pointer."""
    along = (down + right) / 2
    pointer, closest = point((down, right)), point((along, along))
    counts = [Text(str(i), i + 0.3, i + 0.72, 0.3, ACCENT, True) for i in range(5)]
    dots = [Stroke((centre((i, i)),), ACCENT, 0.14) for i in range(5)]
    alt = f"A pointer at {down, right}, joined to the closest point on a diagonal of counted steps"
    picture = draw_grid(blank((5, 5)), alt=alt).over(
        Stroke((centre((0, 0)), centre((4, 4))), ACCENT, 0.04),
        Stroke((pointer, closest), MISS, 0.03),
        Stroke((pointer,), MISS, 0.2),
        Text("pointer", pointer[0], pointer[1] - 0.3, 0.26, MISS),
        *dots,
        *counts,
    )
    return replace(picture, scale=52)


def draw_target(snap: Snap, start: Cell, end: Cell) -> Picture:
    """The pond, green wherever letting go would make a drag from `start` end at `end`."""
    fine = 16  # samples across a cell
    rows, columns = ([(i + 0.5) / fine for i in range(-fine, (n + 1) * fine)] for n in POND.size)
    green = []
    for y in rows:
        hits = [(snap(start, (y - 0.5, x - 0.5), POND.size) == end, x) for x in columns]
        for hit, run in groupby(hits, key=lambda sample: sample[0]):
            xs = [x for _, x in run]
            if hit:
                left, top = xs[0] - 0.5 / fine, y - 0.75 / fine
                green.append(Box(left, top, len(xs) / fine, 1.5 / fine, _TARGET))
    alt = f"The area where a drag from {start} can be let go to select as far as {end}"
    picture = draw_grid(POND.rows, alt=alt).over(boards.cursor(start))
    return replace(picture, layers=(tuple(green), *picture.layers), margin=1, scale=30)


def drag_frames(snap: Snap, nearest_step: Callable[[float, float], Step]) -> Iterator[Frame]:
    """One long drag round the pond, and what `snap` makes of each pointer on the way."""
    start, names = (2, 3), {step: name for name, step in DIRECTIONS.items()}
    for count, pointer in enumerate(_TOUR, 1):
        down, right = pointer[0] - start[0], pointer[1] - start[1]
        angle, step = math.degrees(math.atan2(down, right)), nearest_step(down, right)
        path = line(start, snap(start, pointer, POND.size))
        letters = "".join(letters_at(POND.rows, path))
        picture = draw_grid(POND.rows, path, alt=f"A drag that selects {letters}")
        off_grid = not inside(nearest_cell(pointer), POND.size)
        yield (
            replace(picture.over(*trail(_TOUR[:count])), margin=1),
            f"The pointer is at {pointer}{', off the grid' * off_grid}. Its angle is {angle:.0f}°, "
            f"which is in the sector for {names.get(step, step)}. The selection is {letters}.",
        )
