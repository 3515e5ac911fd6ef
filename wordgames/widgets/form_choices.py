"""What a teacher chooses on the form: fields that stand for options, or an earlier set."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import ipywidgets
from ipywidgets import Accordion, BoundedIntText, Checkbox, Dropdown, VBox, Widget
from traitlets import TraitError

from wordgames.errors import Setting
from wordgames.files import make_folder, write_whole
from wordgames.games.dealer import parameters_of
from wordgames.games.kinds import LEVELS, GameKind, Options, puzzle_kinds
from wordgames.games.records import home
from wordgames.grid.outlines import SHAPES
from wordgames.printing.sheets import MAX_PUZZLES
from wordgames.printing.style import PAPERS, PRINT_SIZES, STYLE_OPTIONS
from wordgames.widgets.base import button, styled
from wordgames.words.languages import languages

_UNSET = ""  # a menu goes blank if it is set to None
_FOR_MAKERS = ["title", "listing", "size", "directions", "shape", "pick", "message", "blocked"]
_FOR_MAKERS += ["given", "word_bank", "language"]
_SET_BY_LEVELS = ("directions", "given")
_MAKES = {
    "Sheets to print (PDF)": ".pdf",
    "A picture to paste (PNG)": ".png",
    "A picture to paste (SVG)": ".svg",
    "A page to play at home (HTML)": ".html",
}
_LISTINGS = {
    "Automatic": _UNSET,
    "The words": "words",
    "Clues": "clues",
    "Scrambled words": "scrambled",
    "First letters": "first letters",
    "Only how many": "count",
}
_DIRECTIONS = {
    "Across and down": "across and down",
    "Diagonals too": "forwards",
    "Every way, even backwards": "all",
}
_ANSWERS = {"At the back": True, "In a file of their own": "separate", "None": False}
_PAPERS = {name: name for name in PAPERS} | {"6 × 9 inches": "6x9in", "Another size": _UNSET}


class _Puzzles(NamedTuple):
    kinds: tuple[GameKind, ...]  # which take turns
    from_list: bool

    @property
    def key(self) -> list[object]:
        return [self.from_list, *(kind.name for kind in self.kinds)]


class FormChoices(VBox):
    """Each is named for the option that it sets, if there is one. A saved set uses these names."""

    def __init__(self, seed: str, *, on_change: Callable[[], object]) -> None:
        sizes = {f"{side} × {side}": side for side in range(5, 51)}
        named = dict(sorted((language.name, code) for code, language in languages().items()))
        first = self._add(
            title=_line("Title", "Week 4 spellings"),
            kind=_menu("Puzzle", _puzzles_on_offer()),
            listing=_menu("List shows", _LISTINGS),
            copies=_number("Copies", 1, MAX_PUZZLES, least=1),
            paper=_menu("Paper", _PAPERS, "A4"),
            own_paper=_line("Size", "170x240mm or 8x10in"),
            output=_menu("Make", _MAKES),
            crop=_menu("Picture of", {"The grid and its list": "list", "The grid alone": "grid"}),
        )
        folded = {
            "Levels and difficulty": self._add(
                levels=_tick("Three levels in one set"),
                **{level: _number(f"{level.title()} copies", 1, MAX_PUZZLES) for level in LEVELS},
                size=_menu("Grid size", {"Automatic": _UNSET} | sizes),
                directions=_menu("Directions", _DIRECTIONS, "forwards"),
                shape=_menu("Shape", {"Square": _UNSET} | _titled(SHAPES)),
                pick=_menu("Words in each", {"All": _UNSET} | {str(n): n for n in range(3, 41)}),
                message=_line("Message", "For the leftover letters to spell"),
                given=_menu("Given letters", {str(n): n for n in range(1, 7)}, 3),
                word_bank=_tick("Word bank"),
            ),
            "Language and wording": self._add(
                language=_menu("Language", {"Any: keep accents": _UNSET} | named),
                cells=_line("Letter groups", "sh, ch, igh: one square each"),
                articles=_tick("Leave out articles (la, der)"),
                blocked=_line("Keep out", "More rude words, with commas"),
                sheet_language=_menu("Wording in", {"The same language": _UNSET} | named),
                instructions=_line("Instructions", "The usual ones"),
                labels=_line("Lines for", "Name, Date (or none)"),
            ),
            "Answers and less paper": self._add(
                answers=_menu("Answers", _ANSWERS),
                answers_per_page=_menu("Answers a page", {str(n): n for n in (1, 2, 4, 6)}),
                hide_filler=_tick("Answers show only the words"),
                per_page=_menu("Puzzles a page", {str(n): n for n in (1, 2, 4)}),
            ),
            "Booklet": self._add(
                booklet=_line("Cover", "Type a title to make a booklet"),
                subtitle=_line("Second line", "Class 4"),
                binding=_number("Binding (mm)", 0, 35),
            ),
            "Page and print": self._add(
                print_size=_menu("Print", _titled(PRINT_SIZES), "standard"),
                lower_case=_tick("Lower-case grid"),
                orientation=_menu("Orientation", _titled(["portrait", "landscape"])),
                margin=_number("Margin (mm)", 15, 35),
                seed=_line("Seed", value=seed),
                hide_seed=_tick("Leave the seed off"),
            ),
        }
        self._all = {name: it for name, it in vars(self).items() if isinstance(it, Widget)}
        self._defaults = {name: it.value for name, it in self._all.items()}
        self._on_change, self._busy = on_change, False
        super().__init__([first, Accordion(list(folded.values()), titles=list(folded))])
        styled(self, "wg-choices")
        for field in self._all.values():
            field.observe(self._changed, "value")
        self._show_those_that_apply()

    def values(self) -> Options:
        """What the fields hold, as JSON can."""
        return {name: it.value for name, it in self._all.items()} | {"kind": self.kind.value.key}

    def restore(self, values: Options) -> None:
        """Put back the `values` that the fields can hold, and reset the rest, without a change."""
        offers = (it for _, it in self.kind.options if it.key == values.get("kind"))
        values = values | {"kind": next(offers, None)}
        self._busy, self.copies.min = True, 1
        for name, field in self._all.items():
            field.value = self._defaults[name]
            if values.get(name) is not None:
                with suppress(TraitError):
                    field.value = values[name]
        self._show_those_that_apply()
        self._busy = False

    def chosen(self, *names: str) -> Options:
        """Those of these fields that apply and are not left blank."""
        shown = (name for name in names if name in self._all and self._applies(name))
        values = ((name, self._all[name].value) for name in shown)
        return {name: it for name, it in values if it is not False and str(it).strip()}

    def language_code(self) -> str | None:
        cells = self.cells.value.strip()
        return f"{self.language.value or 'en'}+{cells}" if cells else self.language.value or None

    def for_pack(self) -> Options:
        options = self.chosen("copies", *_FOR_MAKERS)
        if self._applies("language") and self.language_code():
            options["language"] = self.language_code()
        return options | {"kinds": self.kind.value.kinds, "levels": self.chosen(*LEVELS) or None}

    def pack_seed(self) -> str:
        return self.seed.value.strip() or "1"

    def for_export(self) -> Options:
        style = self.chosen("answers", *STYLE_OPTIONS)
        if self._applies("own_paper"):
            style["paper"] = self.own_paper.value
        if self.chosen("subtitle"):
            style["booklet"] += f"\n{self.subtitle.value}"
        if "labels" in style:
            labels = [label.strip() for label in style["labels"].split(",") if label.strip()]
            style["labels"] = [label for label in labels if label.lower() != "none"]
        return style

    def spell(self, setting: Setting) -> str | None:
        """A setting as this form labels it, "Grid size 12 × 12", or None if it has no field."""
        if (field := self._all.get(setting.name)) is None:
            return None
        labels = {str(it): label for label, it in dict(getattr(field, "options", {})).items()}
        value = labels.get(str(setting.value), setting.value)
        return str(field.description if value is None else f"{field.description} “{value}”")

    def _add(self, **fields: Widget) -> VBox:
        for name, field in fields.items():
            setattr(self, name, field)
        return VBox(list(fields.values()))

    def _applies(self, name: str) -> bool:
        output, levels = self.output.value, self.levels.value
        if name in _FOR_MAKERS:
            taken = any(name in parameters_of(kind.make) for kind in self.kind.value.kinds)
            if name == "word_bank":
                return taken and self.kind.value.from_list
            return taken and not (levels and name in _SET_BY_LEVELS)
        pages, answers = output == ".pdf", bool(self.answers.value)
        paper = ("paper", "orientation", "margin", "labels", "hide_seed", "per_page", "booklet")
        when = dict.fromkeys(paper, pages) | dict.fromkeys(LEVELS, levels)
        when |= dict.fromkeys(["subtitle", "binding"], pages and self.booklet.value.strip())
        when |= {
            "copies": not levels,
            "own_paper": pages and not self.paper.value,
            "crop": output in (".png", ".svg"),
            "answers_per_page": pages and answers,
            "hide_filler": answers,
        }
        return bool(when.get(name, True))

    def _show_those_that_apply(self) -> None:
        self.copies.min = len(self.kind.value.kinds)  # so that each kind has its turn
        for name, field in self._all.items():
            field.layout.display = None if self._applies(name) else "none"

    def _changed(self, _: object) -> None:
        if not self._busy:
            self._busy = True
            self._show_those_that_apply()
            self._busy = False
            self._on_change()


class EarlierSets(ipywidgets.Box):
    """It calls `on_choice` with a set's file, or with None for a new set. Empty, it is hidden."""

    def __init__(self, on_choice: Callable[[Path | None], object]) -> None:
        self._folder, self._on_choice, self._busy = home() / "sets", on_choice, False
        self.menu = Dropdown(description="Your sets")
        self.forget = button("Forget it", self._forget)
        super().__init__([self.menu, self.forget])
        styled(self, "wg-row", "wg-earlier")
        self.menu.observe(self._chosen, "value")
        self.show(None)

    def files(self) -> list[Path]:
        """The latest first."""
        files = filter(Path.is_file, self._folder.glob("*.json"))
        return sorted(files, key=lambda file: file.stat().st_mtime_ns, reverse=True)

    def keep(self, stem: str, content: bytes) -> None:
        """The same set is kept once, and no other can take its name."""
        file = self._folder / f"{stem}.{sha256(content).hexdigest()[:12]}.json"
        make_folder(self._folder)
        write_whole(file, content)
        self.show(file)

    def show(self, current: Path | None) -> None:
        """List the folder, with the `current` set chosen."""
        files, self._busy = self.files(), True
        labels = (
            f"{len(files) - place}. {_name_and_date(file)}" for place, file in enumerate(files)
        )
        self.menu.options = [("A new set", ""), *zip(labels, files, strict=True)]
        self.menu.value = current if current in files else ""
        self.layout.display = None if files else "none"
        self.forget.layout.display = None if self.menu.value else "none"
        self.forget.description, self._busy = "Forget it", False

    def _chosen(self, _: object) -> None:
        if not self._busy:
            self._on_choice(self.menu.value or None)

    def _forget(self) -> None:
        if self.forget.description == "Forget it":
            self.forget.description = "Really forget it?"
            return
        try:
            self.menu.value.unlink(missing_ok=True)
        except OSError as error:
            self.forget.description = f"Cannot: {error.strerror}"
        else:
            self.show(None)


def _name_and_date(file: Path) -> str:
    title = file.name.split(".")[0].replace("-", " ").capitalize()
    return f"{title} ({datetime.fromtimestamp(file.stat().st_mtime):%d %b %Y})"


def values_for(options: Options) -> Options:
    """What the fields should hold to come nearest to some options for `export`."""
    values = {"answers": False, "answers_per_page": options.get("per_page")} | options
    values["booklet"], _, values["subtitle"] = (options.get("booklet") or "").partition("\n")
    if options.get("labels") is not None:
        values["labels"] = ", ".join(options["labels"]) or "none"
    if options.get("paper", "A4") not in _PAPERS.values():
        values["paper"], values["own_paper"] = _UNSET, options["paper"]
    return values


def _puzzles_on_offer() -> dict[str, _Puzzles]:
    """Each game's puzzle from the teacher's list, then all of those, then any that need no list."""
    listed, unlisted = {}, {}
    for kind in puzzle_kinds():
        words = parameters_of(kind.make).get("words")
        optional = words is None or words.default is not words.empty
        if words is not None:
            listed[f"{kind.title} of my words" if optional else kind.title] = _Puzzles(
                (kind,), True
            )
        if optional:
            unlisted[f"{kind.own_words or kind.title} (not my words)"] = _Puzzles((kind,), False)
    mixed = _Puzzles(tuple(offer.kinds[0] for offer in listed.values()), True)
    return listed | {f"{'Both' if len(listed) == 2 else 'All'}, taking turns": mixed} | unlisted


def _menu(label: str, options: Mapping[str, object], *chosen: object) -> Dropdown:
    first = next(iter(chosen or options.values()))
    return Dropdown(description=label, options=list(options.items()), value=first)


def _titled(names: Iterable[str]) -> dict[str, str]:
    return {name.title(): name for name in names}


def _line(label: str, example: str = "", value: str = "") -> ipywidgets.Text:
    return ipywidgets.Text(value, description=label, placeholder=example, continuous_update=False)


def _number(label: str, value: int, most: int, least: int = 0) -> BoundedIntText:
    return BoundedIntText(value, min=least, max=most, description=label)


def _tick(label: str) -> Checkbox:
    return Checkbox(description=label, indent=False)
