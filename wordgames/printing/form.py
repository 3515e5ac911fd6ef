"""The form for teachers: words in, a class set out."""

import base64
import warnings
from collections.abc import Callable, Iterable
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

import regex
from ipywidgets import HTML, Box, Button, FileUpload, IntProgress, VBox

from wordgames.drawing.fonts import MissingGlyph
from wordgames.drawing.pdf import png_bytes
from wordgames.drawing.pictures import Picture
from wordgames.errors import PuzzleError
from wordgames.printing.choices import Choices, in_the_forms_words
from wordgames.printing.contents import cautions_for
from wordgames.printing.exporting import pdf_of
from wordgames.printing.layout import pages_of
from wordgames.printing.packs import Progress, pack
from wordgames.printing.style import Style
from wordgames.puzzles.base import Puzzle
from wordgames.seeds import Seed, settle_seed
from wordgames.widgets.parts import styled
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
        self._page = 0
        self._font: Path | None = None
        self._uploads = TemporaryDirectory(ignore_cleanup_errors=True)  # fpdf wants a font's file
        self.words = WordBox(words, on_change=self.update)
        self.words.text.continuous_update = False  # not a new puzzle for every key that is pressed
        self.choices = Choices(str(seed), on_change=self.update)
        self.font = FileUpload(accept=".ttf,.otf", description="Upload a font")
        self.font.observe(self._font_uploaded, "value")
        self.make = Button(description="Make the PDF", button_style="primary")
        self.make.on_click(lambda _: self._guarded(self._make_pdf))
        self.shuffle, self.turn = Button(description="Shuffle"), Button(description="Next page")
        self.shuffle.on_click(lambda _: setattr(self.choices.seed, "value", str(settle_seed(None))))
        self.turn.on_click(lambda _: self._show(self._page + 1))
        self.bar = IntProgress(max=100, layout={"display": "none", "width": "100%"})
        self.news, self.download, self.preview = HTML(), HTML(), HTML()
        buttons = styled(Box([self.make, self.shuffle, self.turn, self.font]), "wg-row")
        settings = VBox([self.words, self.choices])
        result = VBox([buttons, self.bar, self.download, self.news, self.preview])
        columns = [styled(settings, "wg-form-settings"), styled(result, "wg-form-result")]
        self.hold(styled(Box(columns), "wg-body"))
        self.update()

    def update(self) -> None:
        """Preview the first two copies, and withdraw any PDF of the earlier choices."""
        self._pages, self.preview.value = [], ""
        self._guarded(self._make_preview)
        self.make.disabled = not self._pages
        self.turn.disabled = len(self._pages) < 2

    def still(self) -> Picture:
        return self._pages[0] if self._pages else Picture(1, 1, (), "A form for worksheets")

    def _guarded(self, work: Callable[[], None]) -> None:
        self.news.value = self.download.value = ""
        self.font.layout.display = None if self._font else "none"
        try:
            with warnings.catch_warnings(action="ignore"):  # they are shown as cautions instead
                work()
        except MissingGlyph as error:
            self.font.layout.display = None
            self._say([f"{error.problem} Upload a font that has it, or take it out."], "wg-problem")
        except PuzzleError as error:
            self._say([in_the_forms_words(str(error))], "wg-problem")
        except Exception as error:  # JupyterLab would hide it in its log
            self._say([f"Something went wrong: {error!r}"], "wg-problem")
        finally:
            self.bar.layout.display = "none"

    def _make_preview(self) -> None:
        puzzles = self._puzzles(min(self.choices.copies.value, 2))
        self._pages = list(pages_of(puzzles, self.choices.answers.value, self._look()))
        self._show(0)
        self._say(cautions_for(puzzles), "wg-caution")

    def _make_pdf(self) -> None:
        self.bar.value, self.bar.layout.display = 0, None
        puzzles = self._puzzles(self.choices.copies.value, self._half_of_bar(0))
        pdf = pdf_of(puzzles, self.choices.answers.value, self._look(), self._half_of_bar(50))
        name = "-".join(regex.findall(r"\w+", puzzles[0].title.lower()))[:60] or "worksheets"
        self.download.value = (
            f'<a class="wg-download" download="{name}.pdf" '
            f'href="data:application/pdf;base64,{base64.b64encode(pdf).decode()}">'
            f"Download {name}.pdf</a>"
        )
        self._say(cautions_for(puzzles), "wg-caution")

    def _puzzles(self, copies: int, progress: Progress = False) -> list[Puzzle]:
        words = self.words.words(self.choices.language.value)
        return pack(copies=copies, progress=progress, **self.choices.for_pack(words))

    def _look(self) -> Style:
        return Style(font=self._font, **self.choices.for_style())

    def _half_of_bar(self, start: int) -> Progress:
        return lambda done, total: setattr(self.bar, "value", start + 50 * done // total)

    def _show(self, page: int) -> None:
        self._page = page % len(self._pages)
        shown = self._pages[self._page]
        png = png_bytes(shown, self._look().fonts, _PREVIEW_DOTS_PER_INCH)
        self.preview.value = (
            f'<img class="wg-page" alt="{escape(shown.alt)}" '
            f'src="data:image/png;base64,{base64.b64encode(png).decode()}">'
        )

    def _say(self, sentences: list[str], look: str) -> None:
        self.news.value = "".join(
            f'<div class="{look}" role="alert">{escape(sentence)}</div>' for sentence in sentences
        )

    def _font_uploaded(self, _: object) -> None:
        if self.font.value:
            file = self.font.value[0]
            self._font = Path(self._uploads.name) / f"font{Path(file['name']).suffix}"
            self._font.write_bytes(file["content"])
            self.font.value = ()
            self.update()
