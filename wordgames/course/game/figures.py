"""The diagrams of lesson 7 and its optional notebook."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from wordgames.course.figures import arrow, side_by_side
from wordgames.course.finished._types import Path
from wordgames.course.finished.wordsearch import CELL
from wordgames.course.game.exhibits import canvas_size
from wordgames.course.game.recorder import RecordingCanvas, sketch
from wordgames.drawing import boards
from wordgames.drawing.colours import ACCENT, INK, MISS, RULE, SOFT_INK, TILE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Oval, Point, Shape, Stroke, Text
from wordgames.games.wordsearch.draw import capsules, draw_marked
from wordgames.games.wordsearch.puzzle import WordSearch


def pixel_ruling(cell_pixels: int, *marks: Shape, alt: str) -> Picture:
    """Three cells by three, with the pixels numbered along two sides."""
    side = 3 * cell_pixels
    shapes: list[Shape] = []
    for at in range(0, side + 1, cell_pixels):
        rules = Stroke(((at, 0), (at, side)), RULE, 1), Stroke(((0, at), (side, at)), RULE, 1)
        shapes += [*rules, Text(str(at), at, -10, 9, SOFT_INK), Text(str(at), -14, at, 9, SOFT_INK)]
    return Picture(side, side, (tuple(shapes), marks), alt, 1.2, 26)


def pixel_grid() -> Picture:
    marks = (
        Box(100, 0, CELL, CELL, TILE),
        Text("cell (0, 2)", 125, 11, 8),
        Oval(125, 25, 6, 6, MISS),
        Text("(125, 25)", 125, 39, 8, MISS),
        Text("x", 75, -18, 11, ACCENT, bold=True),
        Text("y", -18, 75, 11, ACCENT, bold=True),
    )
    alt = "Cells of 50 pixels. The middle of cell (0, 2) is at x = 125 across and y = 25 down"
    return replace(pixel_ruling(CELL, *marks, alt=alt), scale=1.7)


def brush_settings() -> Picture:
    """Text and lines as a canvas paints them, under each value of three settings."""
    choices = {
        "text_align": ("left", "center", "right"),
        "text_baseline": ("top", "middle", "bottom"),
        "line_cap": ("butt", "round", "square"),
    }
    panels = {}
    for setting, values in choices.items():
        for value in values:
            canvas = RecordingCanvas(190, 52)
            canvas.font, canvas.stroke_style, canvas.line_width = "22px serif", "skyblue", 30
            setattr(canvas, setting, value)
            if setting == "line_cap":
                points = [(60, 26), (130, 26)]
                canvas.stroke_lines(points)
            else:
                points = [(95, 26)]
                canvas.fill_text("OWL", *points[0])
            dots = (Oval(x, y, 7, 7, MISS) for x, y in points)
            panels[f'{setting} "{value}"'] = canvas.picture("").over(*dots)
    alt = (
        "text_align and text_baseline say which part of the text is at the point given. "
        "line_cap butt ends a line at its points, round adds half a circle, and square a square"
    )
    return replace(side_by_side(panels, columns=3), alt=alt)


def state_diagram() -> Picture:
    boxes = {
        "Events": ("press", "drag", "release"),
        "State": ("the words left", "the paths found", "the selection"),
        "Picture": ("paper", "capsules", "letters"),
    }
    shapes: list[Shape] = []
    for x, (title, lines) in zip((0, 5, 10), boxes.items(), strict=True):
        shapes += Box(x, 0, 3, 2.4, TILE, ACCENT, corner=0.25), Text(title, x + 1.5, 0.45, 0.38)
        shapes += (Text(it, x + 1.5, 1.05 + 0.45 * i, 0.3, SOFT_INK) for i, it in enumerate(lines))
    for x, verb in ((4, "change"), (9, "is drawn as")):
        shapes += *arrow((x - 0.85, 1.3), (x + 0.85, 1.3)), Text(verb, x, 0.9, 0.27, SOFT_INK)
    alt = "Events change the state, and the state is drawn as the picture. No arrow leads back"
    return Picture(13, 2.4, (tuple(shapes),), alt, scale=46)


def pretend_game(game: Any, paths: dict[str, Path]) -> Iterator[tuple[Picture, str]]:
    """A stepper's frames: a wrong guess, and then a drag along each path."""
    width, height = canvas_size(game.grid)
    for path in [[(0, 0), (1, 1)], *paths.values()]:
        events = [("press", path[:1]), *(("drag", [cell]) for cell in path[1:]), ("release", [])]
        for method, pointer in events:
            getattr(game, method)(*pointer)
            call = f"`{method}({pointer[0] if pointer else ''})`"
            news = f"{call}. Cells selected: {len(game.selection)}. Words left: {len(game.left)}."
            yield sketch(game.draw, "The game after this event", width=width, height=height), news


def phase_diagram(*, pausing: bool = False) -> Picture:
    """A game's phases as boxes, and the events that change them as arrows."""
    places: dict[str, Point] = {"ready": (1, 0.5), "playing": (5.5, 0.5), "finished": (10, 0.5)}
    shapes: list[Shape] = []
    for ((left, y), (right, _)), event in zip(
        pairwise(places.values()), ("press", "last word"), strict=True
    ):
        shapes += arrow((left + 1.1, y), (right - 1.1, y))
        shapes.append(Text(event, (left + right) / 2, y - 0.35, 0.3, SOFT_INK))
    alt = "Three phases: a press leads from ready to playing, and the last word on to finished"
    if pausing:
        places["paused"] = (5.5, 3)
        shapes += (*arrow((5.2, 1.1), (5.2, 2.4)), *arrow((5.8, 2.4), (5.8, 1.1)))
        shapes.append(Text("pause", 5, 1.75, 0.3, SOFT_INK, align="right"))
        shapes.append(Text("press", 6, 1.75, 0.3, SOFT_INK, align="left"))
        alt += ". A pause leads from playing to paused, and a press leads back"
    for phase, (x, y) in places.items():
        shapes += Box(x - 1, y - 0.5, 2, 1, TILE, ACCENT, corner=0.25), Text(phase, x, y, 0.36)
    return Picture(11, 3.5 if pausing else 1, (tuple(shapes),), alt, scale=48)


def layers_of(puzzle: WordSearch) -> Picture:
    """The package's grid in mid-game, taken apart."""
    *found, sought = puzzle.placements
    whole = draw_marked(puzzle, capsules(found), (boards.capsule(sought.cells[:-1], INK, 0.25),))
    edge = (Box(0, 0, whole.width, whole.height, outline=RULE, thickness=0.06),)
    parts = dict(zip(("Found words", "Selection", "Letters"), whole.layers, strict=True))
    parts["Stacked"] = whole.shapes
    return side_by_side(
        {
            name: replace(whole, layers=(edge, layer), scale=26, alt="a view of the grid")
            for name, layer in parts.items()
        }
    )
