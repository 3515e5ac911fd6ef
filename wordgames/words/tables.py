"""The last step in reading a list: choosing the columns of words and clues, and reading them."""

from collections.abc import Iterator

import regex

from wordgames.errors import PuzzleError, listed, whole_number
from wordgames.words import entries, headings
from wordgames.words.doubts import TOTAL, with_doubts
from wordgames.words.entries import SPREADSHEET_ERROR, ListEntry
from wordgames.words.headings import ALL, NONE, Column, Unclear, bare, role
from wordgames.words.languages import is_numbers, language_named
from wordgames.words.rows import Row

NO_WORD = "nothing in the column of words"

_SUM = regex.compile(rf"{TOTAL.pattern}:? [=\d].*")
_TO_FILL_IN = regex.compile(r"(\w+: *_+ *)+")


class Table:
    """Rows, parted into titles, headings and a body. `typed` rows are not from a spreadsheet.

    `places` are those of the columns that hold text, from 0.
    """

    def __init__(self, rows: list[Row], column: Column, language: str | None, typed: bool) -> None:
        self.language, self.numbers, self.typed = language, is_numbers(language), typed
        reasons = [(row, _why_unread(row)) for row in rows]
        rows = [row for row, why in reasons if not why]
        if len(rows) == 1 and column is None and _is_a_list(rows[0], typed):
            rows = [Row(rows[0].line, (cell,), "one of several") for cell in rows[0].filled]
            self.typed = True
        top = headings.heading_row(rows, column, self.typed)
        start = headings.count_titles(rows) if top is None else top + 1
        self.title = rows[0].text.strip(": ") if start and top != 0 else ""
        self.headings = Row(0, ()) if top is None else rows[top]
        self.body = rows[start:]
        reasons += ((it, "headings" if it is self.headings else "a title") for it in rows[:start])
        self.skipped = [row.skipped(why) for row, why in reasons if why and row.line]
        cells = [(i, it, n) for n, row in enumerate(self.body, 1) for i, it in enumerate(row.cells)]
        texts = {place for place, cell, number in cells if self._is_text(cell, number)}
        self.places = sorted(texts or {place for place, cell, _ in cells if cell})

    def _is_text(self, cell: str, number: int) -> bool:
        """Whether a cell does more than number, count or tick its row."""
        rest = cell if cell.isalpha() else entries.unmarked(f"{cell}\t", self.numbers)
        is_filled = any(map(str.isalnum if self.numbers else str.isalpha, rest))
        return is_filled and cell not in ("TRUE", "FALSE", str(number))

    def name(self, place: int) -> str:
        heading = self.headings.cell(place)
        if heading and self.headings.cells.index(heading) < place:
            return f"{heading} (column {place + 1})"
        return heading or f"Column {place + 1}"

    def having(self, *roles: str) -> list[int]:
        return [place for place, name in enumerate(self.headings.cells) if role(name) in roles]

    def word_place(self, column: Column) -> int:
        if column is not None:
            return self._place(column, "column")
        rest = [it for it in self.places if it not in self.having("clue", "title", "other")]
        own = language_named(language_named(self.language or "en").base)
        own_names = [bare(name) for name in (own.name, *own.also) if self.language]
        in_the_language = [it for it in rest if bare(self.name(it)) in own_names]
        places = self.having("word", "term") or in_the_language or rest or self.places
        if len(places) < 2 or (len(places) == 2 and not self.headings.cells and self._is_pairs()):
            return min(places, default=0)
        raise self._question("More than one column could hold the words.", "column")

    def _is_pairs(self) -> bool:
        """Whether the first row is plainly a word and its clue, and not headings or two words."""
        first = self.body[0].filled
        has_definition = len(first[-1].split()) > 3 >= len(first[0].split())
        return has_definition or (self.typed and not all(cell[0].isupper() for cell in first))

    def clue_place(self, column: Column, words: int) -> int | None:
        if column is not None:
            return None if column == NONE else self._place(column, "clue_column")
        rest = [it for it in self.places if it not in (words, *self.having("title", "other"))]
        if headed := [it for it in self.having("clue") if it != words]:
            return min(headed, key=lambda place: place < words)  # the next one along
        return rest[0] if len(rest) == 1 else None

    def _place(self, column: str | int, option: str) -> int:
        if isinstance(column, str):
            if bare(column) in (names := list(map(bare, self.headings.cells))):
                return names.index(bare(column))
            raise self._question(f"No column is headed {column!r}.", option)
        if whole_number(option, column, 1, 16_384) - 1 not in self.places:
            raise self._question(f"There are no words in column {column}.", option)
        return column - 1

    def _question(self, problem: str, option: str) -> PuzzleError:
        if not self.body:
            return PuzzleError("There are no words: the table is empty.")
        top = self.headings if self.headings.cells else self.body[0]
        names = list(filter(None, map(top.cell, self.places)))
        choices: dict[str, Column] = {name: name for name in names}
        choices |= {self.name(it): it + 1 for it in self.places if self.name(it) not in names}
        if not self.headings.cells:
            choices["Every cell is a word"] = ALL
        begins = listed(f"{name!r:.40}" for name in names)
        return Unclear(f"{problem} The table begins with {begins}.", option, choices)

    def entries(self, words: int | None, clues: int | None) -> list[ListEntry]:
        """Those in the column at `words`, or with None, in every column."""
        found = list(self._read(words, clues))
        used = entries.without_counting([entry for entry in found if not entry.skipped])
        return [it for it in found if it.skipped] + with_doubts(used, self.body, self.typed)

    def _read(self, words: int | None, clues: int | None) -> Iterator[ListEntry]:
        title, groups = self.title, [place for place in self.having("title") if place != words]
        for row in self.body:
            if groups and (group := row.cell(groups[0])):
                title = f"{self.name(groups[0])} {group}" if group.isdecimal() else group
            cells = row.filled if words is None else [row.cell(words)]
            has_clue = clues is not None and (row.is_wide or not self.typed)
            clue = row.cell(clues or 0) if has_clue else None
            if not row.is_wide and entries.SECTION.match(row.text):
                yield row.skipped("a title", title := row.text.strip(": "))
            elif row.is_wide and row.cells == self.headings.cells:
                yield row.skipped("headings")
            elif row is self.body[-1] and _SUM.fullmatch(row.text):
                yield row.skipped("a total")
            elif not any(cells) and any(map(str.isalpha, row.text)):
                yield row.skipped(NO_WORD)
            else:
                items = cells if clue else [line for cell in cells for line in cell.splitlines()]
                made = (entries.entry_from(row.line, it, clue, title, self.numbers) for it in items)
                yield from (entry for entry in made if entry.word)


def _why_unread(row: Row) -> str:
    first = row.filled[0]  # "#" or "#1" may only be numbering its row
    if first.startswith("# ") or (first[0] == "#" and not row.is_wide):
        return "" if SPREADSHEET_ERROR.fullmatch(row.text) else "a comment"
    if _TO_FILL_IN.fullmatch(row.text):
        return "a line to write on"
    return "hidden" if row.style == "hidden" else ""


def _is_a_list(row: Row, typed: bool) -> bool:
    """Whether a table's only row is neither its headings nor a word and its clue."""
    roles = list(map(role, row.filled))
    is_headings = row.text[0].isupper() and "word" in roles and 2 * roles.count("") < len(roles)
    return not is_headings and not (typed and len(row.filled) == 2)
