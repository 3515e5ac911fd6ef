"""The form for teachers: words in, a class set out."""

import io
import mimetypes
import warnings
import zipfile
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import ipywidgets
import regex
from ipywidgets import HTML, IntProgress, VBox

from wordgames.drawing.fonts import MissingGlyph
from wordgames.drawing.pdf import png_bytes
from wordgames.drawing.pictures import Picture
from wordgames.errors import PuzzleError
from wordgames.files import data_url
from wordgames.games.kinds import Options, Puzzle
from wordgames.printing.export import export, title_of, web_page
from wordgames.printing.packs import Batch, Numbered, cautions_for, make_pack, plan_pack
from wordgames.printing.pages import pages_of
from wordgames.printing.progress import Progress, tracked
from wordgames.printing.style import Style
from wordgames.saving import PuzzleSet, load_set, set_bytes, set_in
from wordgames.seeds import Seed, settle_seed
from wordgames.widgets.base import BaseWidget, button, problem_html, styled
from wordgames.widgets.fields import Upload
from wordgames.widgets.form_choices import EarlierSets, FormChoices, values_for
from wordgames.widgets.wordbox import WordBox
from wordgames.widgets.wordtable import as_text
from wordgames.words.entries import ListEntry

_EXAMPLE = "Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus, Neptune, comet, Milky Way"
_MOST_SORTS, _MOST_PAGES, _DOTS_PER_INCH = 3, 6, 110  # of a preview
_MADE = {".pdf": "PDF", ".png": "picture", ".svg": "picture", ".html": "web page"}
_REOPENED = (
    '<div class="wg-note">These are the puzzles that you made before, ready to print again. '
    "Other words, or Shuffle, make new ones.</div>"
)


def worksheet_form(words: Iterable[str] | None = None, *, seed: Seed | None = None) -> "Form":
    """A form that turns a pasted or uploaded list into a PDF, with a preview.

    `words` and `seed` are what a new set starts with: an example and a new seed if not given.
    It keeps each set that it makes, and without `words` it opens at the last one.
    """
    start = _EXAMPLE.split(", ") if words is None else words
    return Form(start, settle_seed(seed), resume=words is None)


class _Reopened(NamedTuple):
    """A set's puzzles and options each hold until the fields that they came back as are changed."""

    saved: PuzzleSet
    request: object
    options: Options


class Form(BaseWidget):
    def __init__(self, words: Iterable[str], seed: Seed, resume: bool) -> None:
        super().__init__()
        self._pages: list[Picture] = []
        self._font: Path | None = None
        self._reopened: _Reopened | None = None
        self._folder = TemporaryDirectory(ignore_cleanup_errors=True)  # for the font
        self.earlier = EarlierSets(self._open_file)
        typed = isinstance(words, str)
        self.words = WordBox(() if typed else words, on_change=self.update, table=True)
        if typed:
            self.words.set_text(str(words))
        self.words.text.continuous_update = False  # not a new puzzle for every key that is pressed
        self.choices = FormChoices(str(seed), on_change=self.update)
        self.font = Upload("Upload a font", ".ttf,.otf", self._use_font, self._tell)
        self.opener = Upload("Open a saved set", ".json", self._open_upload, self._tell)
        self.make = button("", lambda: self._run(self._finish), button_style="primary")
        self.shuffle = button("Shuffle", self._new_seed)
        self.bar = IntProgress(max=100, layout={"display": "none", "width": "100%"})
        self.news, self.download, self.preview = HTML(), HTML(), styled(HTML(), "wg-preview")
        buttons = styled(
            ipywidgets.Box([self.make, self.shuffle, self.opener, self.font]), "wg-row"
        )
        settings = VBox([self.earlier, self.words, self.choices])
        result = VBox([buttons, self.bar, self.download, self.news, self.preview])
        columns = [styled(settings, "wg-form-settings"), styled(result, "wg-form-result")]
        self.hold(styled(ipywidgets.Box(columns), "wg-body"))
        self._new_set = self._contents()
        if resume and (files := self.earlier.files()):
            self._open_file(files[0])
        else:
            self.update()

    def update(self) -> None:
        """Preview the set, and withdraw any files that were made before."""
        self._pages, self.preview.value = [], ""
        self.make.description = f"Make the {_MADE[self.choices.output.value]}"
        if self.earlier.menu.value and not self._made_before():
            self.earlier.show(None)
        self._run(self._preview)
        self.make.disabled = not self._pages

    def still(self) -> Picture:
        return self._pages[0] if self._pages else Picture(1, 1, (), "A form for worksheets")

    def _run(self, work: Callable[[], list[str]]) -> None:
        """Show the cautions that `work` returns, or else what stopped it."""
        self.news.value = self.download.value = ""
        self.font.layout.display = None if self._font else "none"
        try:
            with warnings.catch_warnings(action="ignore"):  # they are shown as cautions instead
                cautions = work()
            news = [f'<div class="wg-caution" role="alert">{escape(it)}</div>' for it in cautions]
            self.news.value = "".join([_REOPENED, *news] if self._made_before() else news)
        except MissingGlyph as error:
            self.font.layout.display = None
            problem = error.worded(self.choices.spell)
            self._tell(f"{problem} Upload a font that has it, or take it out.")
        except PuzzleError as error:
            self._tell(error.worded(self.choices.spell))
        except Exception as error:  # JupyterLab would hide it in its log
            self._tell(f"Something went wrong: {error!r}")
        finally:
            self.bar.layout.display = "none"

    def _tell(self, problem: str) -> None:
        self.news.value = problem_html(problem)

    # Making.

    def _preview(self) -> list[str]:
        """A few of the set's puzzles, just as they will be printed."""
        style, answers = Style(**self._look()), bool(self._options().get("answers"))
        before = self._made_before()
        turns = [] if before else self._plan()
        sorts_before = [(type(it).__name__, it.level, it.title) for it in before.values()]
        sorts: Sequence[Hashable] = turns or sorts_before
        unsolved, solved = _worth_previewing(sorts, style, answers)
        numbers = sorted(unsolved | solved)
        if before:
            puzzles = {number: before[number] for number in numbers}
        else:
            puzzles = make_pack(turns, self.choices.pack_seed(), numbers)
        sheets = style.sheets(list(puzzles.values()), answers=True)
        wanted = (
            replace(sheet, number=number if len(sorts) > 1 else 0)
            for number, sheet in zip(numbers + numbers, sheets, strict=True)
            if number in (solved if sheet.answers else unsolved)
        )
        pages = list(pages_of(wanted, style))[:_MOST_PAGES]
        if self.choices.output.value == ".html":  # its script would keep the teacher's finds
            page = escape(web_page(replace(sheets[0], number=0), style).decode())
            shown = f'<iframe class="wg-page" title="Preview" sandbox srcdoc="{page}"></iframe>'
        else:
            shown = "".join(_page_html(page, style) for page in pages)
        self._pages, self.preview.value = pages, shown
        return cautions_for(puzzles, self._look())

    def _finish(self) -> list[str]:
        self.bar.value, self.bar.layout.display = 0, None
        numbered = self._made_before() or make_pack(
            self._plan(), self.choices.pack_seed(), progress=self._half_of_bar(0)
        )
        puzzles, options = list(numbered.values()), self._options()
        stem = _file_stem(title := title_of(puzzles, options.get("booklet")))
        name, cautions = stem + self.choices.output.value, cautions_for(numbered, self._look())
        files = _files_for(puzzles, name, options | {"font": self._font}, self._half_of_bar(50))
        self.download.value = "".join(_link(*file) for file in files.items())
        try:
            content = set_bytes(PuzzleSet(puzzles, options, self._contents()))
            offer = "Save the set as a file, to open on another computer"
            self.download.value += _link(f"{stem}.json", content, "wg-keep", offer)
            first_words = " ".join(getattr(puzzles[0], "words", ())[:3])
            self.earlier.keep(_file_stem(title or first_words), content)
        except PuzzleError as error:
            cautions.append(f"The form could not keep this set for next time. {error}")
        return cautions

    def _plan(self) -> list[Batch]:
        choices, words = self.choices, None
        if choices.kind.value.from_list:
            lists = self.words.lists(choices.language_code(), choices.articles.value)
            if not lists[0]:
                raise PuzzleError("Type, paste or upload some words to begin.")
            words = {it.title: it for it in lists} if lists[1:] else lists[0]
        return plan_pack(words, fit=self._look(), **choices.for_pack())

    def _options(self) -> Options:
        """For `export`."""
        options, old = self.choices.for_export(), self._reopened
        as_it_was = old and options == old.options and self.choices.output.value == ".pdf"
        return old.saved.options if old and as_it_was else options

    def _look(self) -> Options:
        style = {name: it for name, it in self._options().items() if name != "answers"}
        paperless = {"crop": "list"} if self.choices.output.value == ".html" else {}
        return style | paperless | {"font": self._font}

    def _half_of_bar(self, start: int) -> Progress:
        return lambda done, total: setattr(self.bar, "value", start + 50 * done // total)

    def _new_seed(self) -> None:
        self.choices.seed.value = str(settle_seed(None))

    def _use_font(self, content: bytes, name: str) -> None:
        self._font = Path(self._folder.name) / f"font{Path(name).suffix}"
        self._font.write_bytes(content)
        self.update()

    # Reopening.

    def _contents(self) -> Options:
        box = {"words": self.words.text.value, "each_list": self.words.each_list.value}
        return box | self.choices.values()

    def _request(self) -> object:
        box, choices = self.words, self.choices
        words = box.text.value, box.each_list.value, choices.articles.value
        return words, choices.kind.value, choices.for_pack(), choices.pack_seed()

    def _made_before(self) -> Numbered:
        old = self._reopened
        same = old and old.request == self._request()
        return dict(enumerate(old.saved.puzzles, 1)) if old and same else {}

    def _open_file(self, file: Path | None) -> None:
        self._open(lambda: load_set(file) if file else None, file)

    def _open_upload(self, content: bytes, name: str) -> None:
        self._open(lambda: set_in(content, name), None)

    def _open(self, read: Callable[[], PuzzleSet | None], file: Path | None) -> None:
        self.earlier.show(file)
        try:
            saved = read()
        except PuzzleError as error:
            self._reopened = None
            self.update()
            self._tell(str(error))
            return
        contents = (saved.form or _contents_for(saved)) if saved else self._new_set
        self.choices.restore(contents)
        self.words.set_text(str(contents.get("words", "")), bool(contents.get("each_list")))
        self._reopened = saved and _Reopened(saved, self._request(), self.choices.for_export())
        self.update()


def _worth_previewing(
    sorts: Sequence[Hashable], style: Style, answers: bool
) -> tuple[set[int], set[int]]:
    """The numbers of the puzzles to show, and of those to show solved.

    `sorts` has a value for each puzzle, which is equal for copies of one another. The first of
    each sort is shown, and the answers only if they are not just the same, solved.
    """
    numbers = range(1, len(sorts) + 1)
    firsts = [sorts.index(sort) + 1 for sort in dict.fromkeys(sorts)][:_MOST_SORTS]
    unusual = answers and (style.hide_filler or style.to_a_page(True) > 1)
    solved = numbers[: style.to_a_page(True)] if unusual else ()
    return {*firsts, *numbers[: style.to_a_page(False)]}, set(solved)


def _page_html(page: Picture, style: Style) -> str:
    source = data_url(png_bytes(page, style.fonts, _DOTS_PER_INCH), "image/png")
    return f'<img class="wg-page" alt="{escape(page.alt)}" src="{source}">'


def _file_stem(title: str) -> str:
    """A name that any system takes, such as week-4-pets."""
    return "-".join(regex.findall(r"\w+", title.lower()))[:50] or "worksheets"


def _files_for(
    puzzles: Sequence[Puzzle], name: str, options: Options, progress: Progress
) -> dict[str, bytes]:
    """What `export` writes, by name. Where a file holds only one puzzle, several come as a zip."""
    with TemporaryDirectory() as folder:
        path = Path(folder, name)
        if path.suffix == ".pdf" or len(puzzles) == 1:
            files = export(puzzles, path, progress=progress, **options)
            return {file.name: file.read_bytes() for file in files}
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
            for number, puzzle in enumerate(tracked(puzzles, "", progress), 1):
                for file in export(puzzle, path.with_stem(f"{path.stem}-{number}"), **options):
                    archive.write(file, file.name)
        return {f"{path.stem}.zip": content.getvalue()}


def _link(name: str, content: bytes, look: str = "wg-download", text: str = "") -> str:
    """`name` has to be made by `_file_stem`, as it is not escaped."""
    address = data_url(content, mimetypes.guess_type(name)[0] or "application/octet-stream")
    return f'<a class="{look}" download="{name}" href="{address}">{text or f"Download {name}"}</a>'


def _contents_for(saved: PuzzleSet) -> Options:
    """For a set that was made in Python or on the command line: its first puzzle's words."""
    first = saved.puzzles[0]
    words = as_text([ListEntry(0, word) for word in getattr(first, "words", ())])
    known = {"words": words, "title": first.title, "seed": str(first.seed)}
    return values_for(saved.options) | known | {"copies": len(saved.puzzles)}
