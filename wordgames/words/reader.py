"""From a file or some text to its tables, and from a table to its entries."""

from pathlib import PurePath
from typing import NamedTuple

import regex

from wordgames.errors import PuzzleError, listed, one_of
from wordgames.files import decode, within_limit
from wordgames.words.dictionary_entries import MAX_ENTRIES
from wordgames.words.entries import ListEntry
from wordgames.words.headings import ALL, Column, Unclear, bare, role
from wordgames.words.languages import is_numbers
from wordgames.words.rows import Row, text_rows
from wordgames.words.tables import NO_WORD, Table
from wordgames.words.workbooks import workbook_rows

_OTHER_PROGRAMS = (".doc", ".docx", ".numbers", ".ods", ".odt", ".pages", ".pdf", ".rtf", ".xls")
_UNNAMED_SHEETS = ("Sheet", "Hoja", "Feuil", "Tabelle", "Foglio", "Blad")
_PAIRS = regex.compile(r"(?:[^,;\t\n:-]++[,;][^,;\s][^,;\n]*+(?:\n|$)){3,}+")  # el gato;cat


class Reader(NamedTuple):
    """The options of `read_list`, which are the answers to any question that it asks."""

    column: Column = None
    clue_column: Column = None
    sheet: str | None = None
    encoding: str = "utf-8"
    language: str | None = None

    def tables(self, source: bytes | str, name: str = "", many: bool = False) -> dict[str, Table]:
        """The table in some text or in the file called `name`, or `many`: one for each sheet."""
        if (suffix := PurePath(name).suffix.lower()) in _OTHER_PROGRAMS:
            raise PuzzleError(f"Cannot read {name}: save it as .txt, .csv or .xlsx, or paste it.")
        if isinstance(source, bytes):
            if suffix == ".xlsx":
                return self._sheets(workbook_rows(within_limit(source, name), name), many)
            source = decode(within_limit(source, name), name, self.encoding)
        if max(map(source.count, "\n\r,;\t")) > MAX_ENTRIES:  # counted first, as reading is slow
            raise PuzzleError(f"{name or 'The list'} is past the limit of {MAX_ENTRIES:,} entries.")
        typed = suffix not in (".csv", ".tsv") and not _is_exported(source)
        is_table = not typed or self.column not in (None, ALL)
        rows = text_rows(source, is_table, is_numbers(self.language))
        return {"": Table(rows, self.column, self.language, typed)}

    def entries(self, tables: dict[str, Table], many: bool = False) -> list[ListEntry]:
        """With all that was skipped. Of `many` lists, each entry has the title of its own."""
        if len(tables) == 1:
            [table] = tables.values()
            return (many and self.column is None and _by_column(table)) or self._one_list(table)
        found: list[ListEntry] = []
        for sheet, table in tables.items():
            if not (table.title and sheet.rstrip("0123456789 ") in _UNNAMED_SHEETS):
                table.title = sheet
            found += (it._replace(title=it.title or table.title) for it in self._one_list(table))
        return found

    def _one_list(self, table: Table) -> list[ListEntry]:
        words = None if self.column == ALL else table.word_place(self.column)
        clues = None if words is None else table.clue_place(self.clue_column, words)
        used = table.places if words is None else (words, clues, *table.having("title"))
        unused = (table.name(place) for place in table.places if place not in used)
        skipped = [*table.skipped, *(ListEntry(0, name, skipped="a column") for name in unused)]
        return sorted([*skipped, *table.entries(words, clues)], key=lambda entry: entry.line)

    def _sheets(self, sheets: dict[str, list[Row]], many: bool) -> dict[str, Table]:
        """Those that can hold words: not hidden ones, notes, a lone remark or bare numbers."""
        texts = {name: _visible_text(rows) for name, rows in sheets.items()}
        names = [it for it in sheets if len(texts[it]) > 1 and role(it) != "other"]
        names = [it for it in names if bare(str(self.column)) in texts[it]] or names
        if self.sheet is not None:
            names = [one_of("sheet", self.sheet, {name: name for name in sheets})]
            if all(row.style == "hidden" for row in sheets[names[0]]):  # but it was asked for
                sheets[names[0]] = [Row(row.line, row.cells) for row in sheets[names[0]]]
        if len(names) > 1 and not many:
            problem = f"The sheets {listed(map(repr, names))} could each hold the words."
            raise Unclear(problem, "sheet", {name: name for name in names})
        names = names or [max(sheets, key=lambda name: (len(texts[name]), len(sheets[name])))]
        tables = {name: Table(sheets[name], self.column, self.language, False) for name in names}
        unread = (name for name in sheets if sheets[name] and name not in names and not self.sheet)
        tables[names[0]].skipped += [ListEntry(0, name, skipped="a sheet") for name in unread]
        return tables


def _is_exported(text: str) -> bool:
    """Whether its commas are a spreadsheet's, as in "Word,Clue". "Word, desk" was typed."""
    top = text.strip().splitlines()[:-1][:12]
    rows = (regex.findall(r'[^,;"]+', it) for it in top if regex.search(r"^[^,;]*[,;]\S", it))
    is_headed = any(role(it) in ("word", "term") and it[0].isupper() for row in rows for it in row)
    return is_headed or bool(_PAIRS.fullmatch(text.strip()))


def _by_column(table: Table) -> list[ListEntry]:
    """Each column under its title, with any clues from the next, or [] if it is one list."""
    clues = table.having("clue")
    places = [place for place in table.places if place not in clues]
    if len(places) < 2 or table.having("word", "term", "language"):
        return []
    if not table.headings.cells:
        if any(cell[0].islower() for cell in table.body[0].filled):  # so they are not titles
            return []
        table.headings, *table.body = table.body
    return table.skipped + [
        entry._replace(title=table.name(place))
        for place in places
        for entry in table.entries(place, place + 1 if place + 1 in clues else None)
        if entry.skipped != NO_WORD
    ]


def _visible_text(rows: list[Row]) -> list[str]:
    cells = (cell for row in rows if row.style != "hidden" for cell in row.filled)
    return [bare(cell) for cell in cells if any(map(str.isalpha, cell))]
