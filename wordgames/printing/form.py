"""The form for teachers: words in, a class set out."""

import base64
import warnings
from collections.abc import Callable, Iterable
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import regex
from ipywidgets import HTML, Box, FileUpload, IntProgress, VBox

from wordgames.drawing.fonts import Fonts, MissingGlyph
from wordgames.drawing.pdf import png_bytes
from wordgames.drawing.pictures import Picture
from wordgames.errors import PuzzleError
from wordgames.printing.choices import Choices, in_the_forms_words
from wordgames.printing.exporting import export
from wordgames.printing.layout import worksheet
from wordgames.printing.packs import Progress, pack
from wordgames.printing.sheets import cautions_for
from wordgames.puzzles.base import Puzzle
from wordgames.seeds import Seed, settle_seed
from wordgames.widgets.parts import button, styled
from wordgames.widgets.still import Still
from wordgames.widgets.wordbox import WordBox
from wordgames.words.reading import split_words

_EXAMPLE = "Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus, Neptune, comet, Milky Way"
_PREVIEW_DOTS_PER_INCH = 110


def worksheet_form(words: Iterable[str] | None = None, *, seed: Seed | None = None) -> "Form":
    """A form that turns a pasted or uploaded list into a PDF, with a preview."""
    words = _EXAMPLE if words is None else words
    return Form(split_words(words) if isinstance(words, str) else words, settle_seed(seed))


class Form(Still):
    def __init__(self, words: Iterable[str], seed: Seed) -> None:
        super().__init__()
        self._pages: list[Picture] = []
        self._font: Path | None = None
        self._folder = TemporaryDirectory(ignore_cleanup_errors=True)  # for the font and the PDF
        self.words = WordBox(words, on_change=self.update)
        self.words.text.continuous_update = False  # not a new puzzle for every key that is pressed
        self.choices = Choices(str(seed), on_change=self.update)
        self.font = FileUpload(accept=".ttf,.otf", description="Upload a font")
        self.font.observe(self._font_uploaded, "value")
        self.make = button("Make the PDF", lambda: self._run(self._pdf), button_style="primary")
        self.shuffle = button("Shuffle", self._new_seed)
        self.bar = IntProgress(max=100, layout={"display": "none", "width": "100%"})
        self.news, self.download, self.preview = HTML(), HTML(), HTML()
        buttons = styled(Box([self.make, self.shuffle, self.font]), "wg-row")
        settings = VBox([self.words, self.choices])
        result = VBox([buttons, self.bar, self.download, self.news, self.preview])
        columns = [styled(settings, "wg-form-settings"), styled(result, "wg-form-result")]
        self.hold(styled(Box(columns), "wg-body"))
        self.update()

    def update(self) -> None:
        """Preview a sheet of each kind, up to its second page, and withdraw any earlier PDF."""
        self._pages, self.preview.value = [], ""
        self._run(self._preview)
        self.make.disabled = not self._pages

    def still(self) -> Picture:
        return self._pages[0] if self._pages else Picture(1, 1, (), "A form for worksheets")

    def _run(self, work: Callable[[], list[Puzzle]]) -> None:
        """Show the cautions of the puzzles that `work` makes, or else what stopped it."""
        self.news.value = self.download.value = ""
        self.font.layout.display = None if self._font else "none"
        try:
            with warnings.catch_warnings(action="ignore"):  # they are shown as cautions instead
                self._say(cautions_for(work()), "wg-caution")
        except MissingGlyph as error:
            self.font.layout.display = None
            self._say([f"{error.problem} Upload a font that has it, or take it out."], "wg-problem")
        except PuzzleError as error:
            self._say([in_the_forms_words(str(error))], "wg-problem")
        except Exception as error:  # JupyterLab would hide it in its log
            self._say([f"Something went wrong: {error!r}"], "wg-problem")
        finally:
            self.bar.layout.display = "none"

    def _preview(self) -> list[Puzzle]:
        puzzles = self._puzzles(len(self.choices.kind.value))
        self._pages = [page for puzzle in puzzles for page in worksheet(puzzle, **self._look())[:2]]
        pngs = (png_bytes(page, Fonts(self._font), _PREVIEW_DOTS_PER_INCH) for page in self._pages)
        self.preview.value = "<br>".join(
            f'<img class="wg-page" alt="{escape(page.alt)}" src="{_link(png, "image/png")}">'
            for page, png in zip(self._pages, pngs, strict=True)
        )
        return puzzles

    def _pdf(self) -> list[Puzzle]:
        self.bar.value, self.bar.layout.display = 0, None
        puzzles = self._puzzles(self.choices.copies.value, self._half_of_bar(0))
        path, answers = Path(self._folder.name, "class.pdf"), self.choices.answers.value
        export(puzzles, path, answers=answers, progress=self._half_of_bar(50), **self._look())
        name = "-".join(regex.findall(r"\w+", puzzles[0].title.lower()))[:60] or "worksheets"
        self.download.value = (
            f'<a class="wg-download" download="{name}.pdf" '
            f'href="{_link(path.read_bytes(), "application/pdf")}">Download {name}.pdf</a>'
        )
        return puzzles

    def _puzzles(self, copies: int, progress: Progress = False) -> list[Puzzle]:
        options = self.choices.for_pack(self.words.words(self.choices.language.value))
        return pack(copies=copies, fit=self._look(), progress=progress, **options)

    def _look(self) -> dict[str, Any]:
        return self.choices.for_style() | {"font": self._font}

    def _half_of_bar(self, start: int) -> Progress:
        return lambda done, total: setattr(self.bar, "value", start + 50 * done // total)

    def _new_seed(self) -> None:
        self.choices.seed.value = str(settle_seed(None))

    def _say(self, sentences: list[str], look: str) -> None:
        self.news.value = "".join(
            f'<div class="{look}" role="alert">{escape(sentence)}</div>' for sentence in sentences
        )

    def _font_uploaded(self, _: object) -> None:
        if self.font.value:
            file = self.font.value[0]
            self._font = Path(self._folder.name) / f"font{Path(file['name']).suffix}"
            self._font.write_bytes(file["content"])
            self.font.value = ()
            self.update()


def _link(content: bytes, kind: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"
