"""A box for a word list: type it, paste it or upload it, and see what was read."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from html import escape
from typing import Any

from ipywidgets import HTML, Box, Checkbox, Dropdown, Textarea, VBox

from wordgames.errors import PuzzleError
from wordgames.widgets.base import problem_html, styled
from wordgames.widgets.fields import Upload
from wordgames.widgets.wordtable import WordTable, as_text
from wordgames.words.entries import ListEntry
from wordgames.words.headings import ALL, NONE, Unclear
from wordgames.words.reader import Reader
from wordgames.words.tables import Table
from wordgames.words.wordlists import WordList, accepted, by_title, checked

MOST_TEXT = 200_000  # characters: the page sends all of them again after each edit

_MOST_REMARKS = 5  # more are folded away
_QUESTIONS = ("each_list", "sheet", "column", "clue_column")  # an answer undoes the later ones


class WordBox(VBox):
    """An upload fills the box, so what you see is the list. It belongs inside a `BaseWidget`.

    With `table`, each word and clue can be mended, and a file can be read as many lists.
    """

    def __init__(
        self,
        words: Iterable[str] = (),
        *,
        on_change: Callable[[], object] = lambda: None,
        table: bool = False,
    ) -> None:
        self._on_change, self._problem, self._is_quiet = on_change, "", False
        self._language: str | None = None
        self._articles = False
        self._source: tuple[bytes | str, str] | None = None  # None once the table is edited
        self._answers: dict[str, Any] = {}  # from the menus, as options of a `Reader`
        self.entries: list[ListEntry] = []
        self.text = Textarea(
            placeholder="Type or paste words: one to a line, or with commas between them.\n"
            "For a clue, write: otter - it swims in rivers",
            rows=6,
            layout={"width": "100%", "margin": "0"},
        )
        self.upload = Upload("Upload a list", ".txt,.csv,.tsv,.xlsx", self._begin, self._failed)
        self.sheet, self.column, self.clue_column = menus = [
            Dropdown(description=label, layout={"display": "none", "width": "auto"})
            for label in ("Sheet", "Words from", "Clues from")
        ]
        self.each_list = Checkbox(description="A puzzle for each list", indent=False)
        self.table = WordTable(self._mended) if table else None
        self.account = HTML()
        row = styled(Box([self.upload, *menus, self.each_list]), "wg-row")
        parts = [self.text, row, self.account, *filter(None, [self.table])]
        super().__init__(parts, layout={"grid_gap": "6px"})
        self.text.observe(self._edited, "value")
        for question in _QUESTIONS:
            getattr(self, question).observe(partial(self._answered, question), "value")
        clues = getattr(words, "clues", {})
        self.fill(
            [ListEntry(line, word, clues.get(word, "")) for line, word in enumerate(words, 1)]
        )

    def fill(self, entries: list[ListEntry], each_list: bool = False) -> None:
        """Put these in place of the list, without calling `on_change`."""
        self.entries, self._source, self._problem = entries, None, ""
        with self._quietly():
            self.text.value, self.each_list.value = as_text(entries), each_list
            self._forget_answers()
        self._describe()

    def set_text(self, text: str, each_list: bool = False) -> None:
        """Put back what `text` and `each_list` once held, without calling `on_change`."""
        self._source = text, ""
        with self._quietly():
            self.text.value, self.each_list.value = text, each_list
            self._forget_answers()
        self._read()

    def lists(self, language: str | None = None, articles: bool = False) -> list[WordList]:
        """The list, which may be empty, or each of them. A PuzzleError says what is wrong."""
        if (language, articles) != (self._language, self._articles):
            self._language, self._articles = language, articles
            self._read()
        if self._problem:  # or last week's words would pass for the file's
            raise PuzzleError(self._problem)
        words = accepted(self._checked())
        return list(by_title(words).values()) if self.each_list.value and words else [words]

    def words(self, language: str | None = None) -> list[str]:
        return self.lists(language)[0].words

    def _checked(self) -> WordList:
        return checked(self.entries, self._language, self._articles, self.each_list.value)

    @contextmanager
    def _quietly(self) -> Iterator[None]:
        """Set fields without taking that for the user's doing."""
        self._is_quiet = True
        try:
            yield
        finally:
            self._is_quiet = False

    def _forget_answers(self, after: str = "each_list") -> None:
        for question in _QUESTIONS[_QUESTIONS.index(after) + 1 :]:
            self._answers.pop(question, None)
            _offer(getattr(self, question), {})

    def _edited(self, _: object) -> None:
        if not self._is_quiet:
            self._begin(self.text.value, "")

    def _begin(self, source: bytes | str, name: str) -> None:
        self._source = source, name
        with self._quietly():
            self._forget_answers()
            self.each_list.value &= not name
        self._read()
        self._on_change()

    def _answered(self, question: str, change: dict[str, Any]) -> None:
        if not self._is_quiet:
            if question != "each_list":
                self._answers[question] = change["new"] or None
            with self._quietly():
                self._forget_answers(after=question)
            self._read()
            self._on_change()

    def _mended(self, index: int, changes: dict[str, Any] | None) -> None:
        entries = list(self.entries)
        entries[index : index + 1] = [] if changes is None else [entries[index]._replace(**changes)]
        self.fill(entries, self.each_list.value)
        self._on_change()

    def _failed(self, problem: str) -> None:
        self._problem, self._source = problem, None
        with self._quietly():
            self._forget_answers()
        self._describe()
        self._on_change()

    def _read(self) -> None:
        if self._source is not None:
            with self._quietly():
                try:
                    self._problem = ""
                    self._read_source(*self._source)
                except Unclear as question:
                    _offer(getattr(self, question.option), question.choices)
                    self._problem = f"{_without_settings(question)} Choose from the menu."
                except PuzzleError as error:
                    self._problem = _without_settings(error)
        self._describe()

    def _read_source(self, source: bytes | str, name: str) -> None:
        if not name.lower().endswith(".xlsx"):
            _require_short(source)
        reader, many = Reader(**self._answers, language=self._language), self.each_list.value
        tables = reader.tables(source, name, many)
        entries = reader.entries(tables, many)
        if name and all(entry.skipped for entry in entries):
            raise PuzzleError(f"There are no words in {name}.")
        if name or self._answers or (many and len(next(iter(tables.values())).places) > 1):
            _require_short(text := as_text(entries))
            self.text.value = text
        self.entries = entries
        if not many and reader.column != ALL:
            self._offer_columns(next(iter(tables.values())), reader)

    def _offer_columns(self, table: Table, reader: Reader) -> None:
        """Show which columns were taken, so that others can be."""
        if len(table.places) > 1:
            choices = {table.name(place): place + 1 for place in table.places}
            words = table.word_place(reader.column)
            clues = table.clue_place(reader.clue_column, words)
            if reader.column is None:
                _offer(self.column, choices, words + 1)
            others = {name: number for name, number in choices.items() if number != words + 1}
            _offer(
                self.clue_column, others | {"No clues": NONE}, NONE if clues is None else clues + 1
            )

    def _describe(self) -> None:
        words, problem, many = self._checked(), self._problem, self.each_list.value
        titles = {entry.title for entry in self.entries if not entry.skipped}
        could_be_many = len(titles) > 1 or len(self.sheet.options + self.column.options) > 2
        self.each_list.layout.display = None if self.table and (many or could_be_many) else "none"
        if self.table:
            rows = [(i, it) for i, it in enumerate(words.entries) if not self.entries[i].skipped]
            self.table.show([] if problem else rows)
        elif not problem:
            try:
                accepted(words)
            except PuzzleError as error:
                problem = _without_settings(error)
        summary = words.summary() + (f", in {len(titles)} lists" if many and titles else "")
        self.account.value = (
            problem_html(problem) if problem else _account(summary, words.remarks())
        )


def _account(summary: str, remarks: list[str]) -> str:
    lines = "".join(f"<div>{escape(remark)}</div>" for remark in remarks[:1000])
    if len(remarks) > _MOST_REMARKS:
        lines = f"<details><summary>{len(remarks):,} things skipped</summary>{lines}</details>"
    return f'<div class="wg-note" role="status"><b>{summary}</b>{lines}</div>'


def _require_short(text: bytes | str) -> None:
    if len(text) > MOST_TEXT:
        raise PuzzleError(f"This list is past the box's limit of {MOST_TEXT:,} characters.")


def _without_settings(error: PuzzleError) -> str:
    return error.worded(lambda setting: None)


def _offer(menu: Dropdown, choices: dict[str, Any], chosen: object = "") -> None:
    """A menu goes blank if it is set to None, so "" stands for no choice."""
    menu.options = list((({} if chosen else {"Choose…": ""}) | choices).items())
    menu.value, menu.layout.display = chosen, None if choices else "none"
