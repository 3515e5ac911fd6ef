"""The settings on the teachers' form, and the options that they stand for."""

from collections.abc import Callable, Iterable
from typing import Any

import regex
from ipywidgets import BoundedIntText, Checkbox, Dropdown, Text, VBox

from wordgames.errors import PuzzleError
from wordgames.grid.shapes import SHAPES
from wordgames.printing.packs import MAX_PUZZLES
from wordgames.printing.style import PAPERS, PRINT_SIZES
from wordgames.widgets.parts import styled
from wordgames.words.languages import languages

_KINDS = {
    "Word search": ("word search",),
    "Codeword of my words": ("codeword",),
    "Both, taking turns": ("word search", "codeword"),
    "Newspaper codeword (not my words)": ("newspaper",),
}
_DIRECTIONS = {
    "Across and down": "across and down",
    "Diagonals too": "forwards",
    "Every way, even backwards": "all",
}
_REWORDINGS = {
    r"Use size=(\d+)": r"Set Grid size to \1 × \1",
    r"so given=(\d+)": r"so giving \1",
    r"give dictionary=.*": "choose 'Codeword of my words', or set Language to English.",
    r": use pick=.*": ".",
    r"^size must": "Grid size must",
}


class Choices(VBox):
    def __init__(self, seed: str, *, on_change: Callable[[], object]) -> None:
        sizes = {f"{side} × {side}": side for side in range(5, 51)}
        named = sorted((language.name, code) for code, language in languages().items())
        self.title = _line("Title", placeholder="Week 4 spellings")
        self.instructions = _line("Instructions", placeholder="The usual ones")
        self.kind = _menu("Puzzle", _KINDS)
        self.size = _menu("Grid size", {"Automatic": None} | sizes)
        self.directions = _menu("Directions", _DIRECTIONS, value="forwards")
        self.shape = _menu("Shape", {"Square": None} | _titled(SHAPES))
        self.given = _menu("Given letters", range(1, 7), value=3)
        self.language = _menu("Language", {"Any: keep accents": None} | dict(named))
        self.paper = _menu("Paper", list(PAPERS), value="A4")
        self.orientation = _menu("Orientation", _titled(["portrait", "landscape"]))
        self.print_size = _menu("Print", _titled(PRINT_SIZES), value="standard")
        self.margin = BoundedIntText(15, min=0, max=35, description="Margin (mm)")
        self.copies = BoundedIntText(1, min=1, max=MAX_PUZZLES, description="Copies")
        self.seed = _line("Seed", value=seed)
        self.answers = Checkbox(True, description="Answers at the back")
        self.lower_case = Checkbox(False, description="Lower-case grid")
        fields = [self.title, self.instructions, self.kind, self.size, self.directions, self.shape]
        fields += [self.given, self.language, self.paper, self.orientation, self.print_size]
        fields += [self.margin, self.copies, self.seed, self.answers, self.lower_case]
        super().__init__(fields)
        styled(self, "wg-choices")
        self.kind.observe(lambda _: self._show_those_that_apply(), "value")
        for field in self.children:
            field.observe(lambda _: on_change(), "value")
        self._show_those_that_apply()

    def for_pack(self, words: list[str]) -> dict[str, Any]:
        kinds: dict[str, dict[str, Any]] = {}
        for kind in self.kind.value:
            if kind == "word search":
                kinds[kind] = {"directions": self.directions.value, "shape": self.shape.value}
            else:
                kinds["codeword"] = {"given": self.given.value}
        own_words = "newspaper" not in self.kind.value
        if own_words and not words:
            raise PuzzleError("Type, paste or upload some words to begin.")
        return {
            "words": words if own_words else None,
            "kinds": kinds,
            "seed": self.seed.value.strip() or "1",
            "size": self.size.value,
            "language": self.language.value,
            "title": self.title.value,
        }

    def for_style(self) -> dict[str, Any]:
        names = ("paper", "orientation", "print_size", "margin", "lower_case")
        chosen = {name: getattr(self, name).value for name in names}
        return chosen | {"instructions": self.instructions.value or None}

    def _show_those_that_apply(self) -> None:
        for field in self.directions, self.shape:
            field.layout.display = None if "word search" in self.kind.value else "none"
        self.given.layout.display = "none" if self.kind.value == ("word search",) else None


def in_the_forms_words(message: str) -> str:
    """A message that speaks of the form's settings, and not of Python's options."""
    for pattern, plain in _REWORDINGS.items():
        message = regex.sub(pattern, plain, message)
    return message


def _menu(label: str, options: Iterable[object], **chosen: object) -> Dropdown:
    return Dropdown(description=label, options=options, **chosen)


def _titled(names: Iterable[str]) -> dict[str, str]:
    return {name.title(): name for name in names}


def _line(label: str, **options: str) -> Text:
    return Text(description=label, continuous_update=False, **options)
