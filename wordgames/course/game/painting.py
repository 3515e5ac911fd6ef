"""Judging what a learner's code has painted: by how it looks, whichever commands it took."""

import re
from collections.abc import Collection
from copy import deepcopy
from dataclasses import replace
from typing import Any

from wordgames.course.attempts import Wrong
from wordgames.course.finished._types import Cell, Grid, Path
from wordgames.course.finished.wordsearch import CELL, centre
from wordgames.course.game.exhibits import canvas_size
from wordgames.course.game.recorder import LETTER_WIDTH, RecordingCanvas
from wordgames.drawing.colours import RULE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Point, Stroke, Text

_OLD_PAINT = "#d7263d"


class Painting(RecordingCanvas):
    """A canvas for a grid. As the answer to a check it is shown as a picture, not as text."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(*canvas_size(grid))

    def __repr__(self) -> str:
        return "(see the picture)"


def draw_painting(painting: Painting, *_: object) -> Picture:
    """With the cells ruled over it, to show where things have landed."""
    width, height = painting.width, painting.height
    down = (Stroke(((x, 0), (x, height)), RULE, 1) for x in range(0, width + 1, CELL))
    across = (Stroke(((0, y), (width, y)), RULE, 1) for y in range(0, height + 1, CELL))
    return replace(painting.picture("What was painted").over(*down, *across), scale=0.8, margin=8)


def painted_afresh(game: Any, grid: Grid) -> Painting:
    """What `game.draw` makes of a canvas that has an earlier picture on it."""
    painting, before = Painting(grid), _state_of(game)
    painting.fill_style = _OLD_PAINT
    painting.fill_rect(0, 0, painting.width, painting.height)
    painting.fill_style = "black"
    game.draw(painting)
    for name, value in before.items():
        if getattr(game, name) != value:
            raise Wrong(f"Drawing changed `self.{name}`. It should only look at the state.")
    return painting


def paper_fault(painting: Painting) -> str:
    xs, ys = (0.5, painting.width - 0.5), (0.5, painting.height - 0.5)
    if any(painting.colour_at((x, y)) == _OLD_PAINT for x in xs for y in ys):
        return "The last picture, red here, still shows. Cover the whole canvas with paper first."
    if painting.colour_at((xs[0], ys[0])) == "black":
        return "The paper is black, because the brush was. Set `fill_style` before you use it."
    return ""


def letters_fault(painting: Painting, grid: Grid) -> str:
    texts = painting.texts()
    for row, letters in enumerate(grid):
        for column, letter in enumerate(letters):
            x, y = centre((row, column))
            there = [it for it in texts if max(abs(it.x - x), abs(it.y - y)) < CELL / 2]
            name = f"The {letter} of cell {(row, column)}"
            if {text.text for text in there} != {letter}:
                if any(isinstance(it, Text) and it not in texts for it in painting.shapes):
                    return f"{name} cannot be seen. Later paint covers earlier paint."
                instead = " and ".join(text.text for text in there) or "nothing"
                return f"{name} should be at x = {x:g}, y = {y:g}, but that cell has {instead}."
            if fault := _text_fault(there[-1], (x, y)):
                return f"{name} {fault}"
    return ""


def message_of(painting: Painting) -> list[Text]:
    """The text in the spare row."""
    return [text for text in painting.texts() if 0 < painting.height - text.y < CELL and text.text]


def message_fault(painting: Painting, message: str) -> str:
    place = painting.width / 2, painting.height - CELL / 2
    texts = message_of(painting)
    if {text.text for text in texts} != {message}:
        return f"The message should be in the spare row, at x = {place[0]:g}, y = {place[1]:g}."
    if LETTER_WIDTH * texts[-1].size * len(message) > painting.width + 0.01:
        return "A long message runs off the canvas. Tell `fill_text` the widest that it may be."
    fault = _text_fault(texts[-1], place, squeezed=True)
    return fault and f"The message {fault}"


def naming_fault(text: str, wanted: Collection[str], among: Collection[str], state: str) -> str:
    """Whether the text names the words that are wanted, and none of the others."""
    named = set(re.findall(r"[A-Z]+", text))
    for word in sorted(among):
        if word in wanted and word not in named:
            return f"{word} is {state}, but the player is not told so."
        if word in named and word not in wanted:
            return f"The player is asked for {word}, which is not {state}."
    return ""


def capsule_fault(painting: Painting, path: Path, colour: str) -> str:
    (x1, y1), (x2, y2) = centre(path[0]), centre(path[-1])
    if not painting.shapes:
        return "Nothing was painted." + " A line with no length is skipped." * (len(path) == 1)
    for cell in path:
        paint = painting.colour_at(centre(cell))
        if not paint:
            return f"The capsule does not cover the middle of cell {cell}."
        if paint != colour:
            return f"The capsule is {paint}, and should be {colour}. A line obeys `stroke_style`."
    step = complex(x2 - x1, y2 - y1) or 1
    ends = (complex(x1, y1), -step / abs(step)), (complex(x2, y2), step / abs(step))
    rules = (  # a point measured outwards and sideways from an end, and whether it has paint
        (-0.005 + 17.6j, True, "is too thin. It should be 36 pixels wide."),
        (-0.005 + 18.4j, False, "is too wide. It should be 36 pixels."),
        (17.6, True, "stops short. It should have a round cap beyond the middle of each end cell."),
        (18.4, False, "goes too far. Its line should end at the middle of each end cell."),
        (15 + 15j, False, "has square corners, and should have round ends."),
    )
    for offset, painted, fault in rules:
        for end, outwards in ends:
            point = end + offset * outwards
            if bool(painting.colour_at((point.real, point.imag))) != painted:
                return f"The capsule {fault}"
    return ""


def colour_of(painting: Painting, cell: Cell) -> str:
    """The colour of the capsule on a cell, or "" if it is bare paper."""
    colour = painting.colour_at(centre(cell))
    return "" if colour == painting.colour_at((0.5, 0.5)) else colour


def _text_fault(text: Text, place: Point, *, squeezed: bool = False) -> str:
    if text.colour.lower() not in ("black", "#000", "#000000"):
        return f"is {text.colour}, the colour that was left on the brush. Set `fill_style`."
    if text.size != 22 and not squeezed:
        return f'is {text.size:g} pixels high. Set the font to "22px sans-serif".'
    if text.align != "center" or abs(text.x - place[0]) > 0.5:
        return f"is off to one side of x = {place[0]:g}. Look at its x, and at `text_align`."
    if abs(text.y - place[1]) > 0.5:
        return f"is above or below y = {place[1]:g}. Look at its y, and at `text_baseline`."
    return ""


def _state_of(game: Any) -> dict[str, Any]:
    return {name: deepcopy(value) for name, value in vars(game).items() if name != "trie"}
