"""What was read from a list, as a table in which a word or a clue can be mended, or as text."""

from collections.abc import Callable, Sequence
from html import escape

import regex
from ipywidgets import HTML, Box, Text, VBox

from wordgames.errors import PuzzleError
from wordgames.widgets.base import button, styled
from wordgames.words.entries import UNCALCULATED, ListEntry, tidy
from wordgames.words.reader import Reader

ROWS = 6  # at a time, since a list may have thousands

Edit = Callable[[int, dict[str, object] | None], object]  # an entry's changes; None removes it


def as_text(entries: Sequence[ListEntry]) -> str:
    """The entries, one to a line, with quotation marks wherever they would be read otherwise."""
    used = [entry for entry in entries if not entry.skipped]
    sound = {entry.word for entry in used if not entry.needs_attention}
    quoted: set[str] = set()
    for _ in range(2):  # quoting one word can change how the next is read
        text = _lines(used, quoted)
        if not (misread := sound - _understood(text, used)):
            return text
        quoted |= misread
    return _lines(used, sound)


def _lines(entries: list[ListEntry], quoted: set[str]) -> str:
    lines, title = [], ""
    for entry in entries:
        if entry.title != title:
            lines.append(f"{(title := entry.title)}:")
        word = f'"{entry.word}"' if entry.word in quoted else entry.word
        clue = f'"{entry.clue}"' if regex.search('#|:$|^"', entry.clue) else entry.clue
        lines.append(f"{word} - {clue}" if clue else word)
    return "\n".join(lines)


def _understood(text: str, entries: list[ListEntry]) -> set[str]:
    """The words of the entries that come back from the text as they are."""
    try:
        read = Reader().entries(Reader().tables(text))
    except PuzzleError:
        return set()
    sure = {(it.word, it.clue) for it in read if not (it.skipped or it.needs_attention)}
    return {entry.word for entry in entries if (entry.word, entry.clue) in sure}


class WordTable(VBox):
    def __init__(self, on_edit: Edit) -> None:
        self._entries: list[tuple[int, ListEntry]] = []
        self._first = 0
        self.rows = [_Row(on_edit) for _ in range(ROWS)]
        self.earlier = button("Previous", lambda: self._turn_to(self._first - ROWS))
        self.later = button("Next", lambda: self._turn_to(self._first + ROWS))
        self._place = HTML()
        self._pages = styled(Box([self.earlier, self.later, self._place]), "wg-row")
        super().__init__([*self.rows, self._pages])
        styled(self, "wg-table")

    def show(self, entries: Sequence[tuple[int, ListEntry]]) -> None:
        """Show some numbered entries, from the page of the first that needs attention."""
        self._entries = list(entries)
        wrong = (place for place, (_, entry) in enumerate(entries) if entry.needs_attention)
        self._turn_to(next(wrong, self._first if self._first < len(entries) else 0))

    def _turn_to(self, place: int) -> None:
        self._first, count = place // ROWS * ROWS, len(self._entries)
        page = self._entries[self._first : self._first + ROWS]
        for position, row in enumerate(self.rows):
            row.layout.display = None if position < len(page) else "none"
            if position < len(page):
                row.show(*page[position])
        last = self._first + len(page)
        self._place.value = (
            f'<span class="wg-note">{self._first + 1:,} to {last:,} of {count:,}</span>'
        )
        self.earlier.disabled, self.later.disabled = self._first == 0, last == count
        self._pages.layout.display = None if count > ROWS else "none"


class _Row(Box):
    def __init__(self, on_edit: Edit) -> None:
        self._on_edit, self._index, self._entry = on_edit, 0, ListEntry(0, "")
        self.word = Text(placeholder="Word", continuous_update=False)
        self.clue = Text(placeholder="Clue, if any", continuous_update=False)
        self.delete = button("✕", lambda: on_edit(self._index, None), tooltip="Remove this word")
        self.keep = button("Keep it", lambda: on_edit(self._index, {"doubt": ""}))
        self.remark = styled(HTML(), "wg-remark")
        super().__init__([self.word, self.clue, self.delete, self.remark, self.keep])
        self.word.observe(lambda _: self._edited("word"), "value")
        self.clue.observe(lambda _: self._edited("clue"), "value")

    def show(self, index: int, entry: ListEntry) -> None:
        self._index, self._entry = index, entry
        self.word.value, self.clue.value = entry.word, entry.clue
        problem = entry.problem.worded(lambda setting: None) if entry.problem else entry.doubt
        look = "wg-problem" if entry.needs_attention else "wg-caution"
        remark = (
            problem if entry.needs_attention else entry.skipped and f"Left out: {entry.skipped}."
        )
        self.remark.value = remark and f'<div class="{look}">{escape(remark)}</div>'
        self.remark.layout.display = None if remark else "none"
        self.keep.layout.display = None if entry.needs_attention and not entry.problem else "none"

    def _edited(self, part: str) -> None:
        text = tidy(getattr(self, part).value)
        if text != getattr(self._entry, part):
            was_at_fault = part == "word" or self._entry.clue == UNCALCULATED
            mended = {"doubt": "", "problem": None} if was_at_fault else {}
            self._on_edit(self._index, {part: text, **mended} if text or part == "clue" else None)
