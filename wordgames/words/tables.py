"""Which column of a table holds the words, and where in it they begin."""

from typing import NamedTuple

from wordgames.errors import PuzzleError, listed

Column = str | int | None  # a heading, a position from 1, or None for the usual headings

HEADINGS = ("word", "words", "term", "vocabulary")
_MOST_TITLES = 6  # further down than this, "term" is one of the words


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]


class WhichColumn(PuzzleError):
    """A table's words could be in any of several columns. A form can offer the `choices`."""

    def __init__(self, message: str, choices: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.choices = choices


def has_heading(rows: list[Row], column: Column = None) -> bool:
    return any(_headed(row, column) for row in rows)


def word_column(rows: list[Row], column: Column = None) -> list[tuple[int, str]]:
    """Each cell under the heading, with its line."""
    rows = [row for row in rows if any(row.cells)]
    top = _heading_row(rows, column)
    if top is not None and not isinstance(column, int):
        places, body = _headed(rows[top], column), rows[top + 1 :]
        if len(places) > 1:
            raise _which_column(rows[top:], "More than one column could hold the words")
    elif isinstance(column, str):
        raise _which_column(rows, f"No column is headed {column!r}")
    elif column is not None:
        places, body = [column - 1], rows if top is None else rows[top + 1 :]
        if column - 1 not in _used_columns(body):
            raise _which_column(rows, f"There are no words in column {column}")
    elif len(rows) == 1:
        places, body = _used_columns(rows), rows
    else:
        places, body = _used_columns(rows), rows
        if len(places) > 1:
            raise _which_column(rows, "No column is headed word, words, term or vocabulary")
    return [(line, cells[place]) for line, cells in body for place in places if place < len(cells)]


def _headed(row: Row, column: Column) -> list[int]:
    wanted = (column.strip().casefold(),) if isinstance(column, str) else HEADINGS
    return [i for i, cell in enumerate(row.cells) if cell.casefold().rstrip(": ") in wanted]


def _heading_row(rows: list[Row], column: Column) -> int | None:
    """Where the headings are. A list may have the word "term" in it, and a title "Vocabulary"."""
    found = [i for i, row in enumerate(rows) if _headed(row, column)]
    if not isinstance(column, str):
        found = [i for i in found if _could_be_headings(rows, i)]
    return max(found, key=lambda i: (_width(rows[i]) > 1, i == found[0] or _stands_out(rows, i),
                                     i if _width(rows[i]) == 1 else -i), default=None)  # fmt: skip


def _could_be_headings(rows: list[Row], index: int) -> bool:
    row, above, below = rows[index], rows[:index], rows[index + 1 :]
    if not below:
        return not above and _width(row) == 1
    if _width(row) > 1:
        set_apart = 0 < index <= _MOST_TITLES and above[-1].line < row.line - 1
        return set_apart or all(_width(title) < _width(row) or _is_title(title) for title in above)
    if _width(below[0]) > 1 and below[0].line > row.line + 1:
        return False  # a title, with a gap between it and its table
    return index <= _MOST_TITLES and (all(map(_is_title, above)) or _stands_out(rows, index))


def _is_title(row: Row) -> bool:
    """Whether a row has what lists of words seldom do: a number, a colon, or a long phrase."""
    first = next(filter(None, row.cells))
    numbered = any(map(str.isdigit, first.lstrip("0123456789")))
    return numbered or ":" in first or len(first.split()) > 2


def _stands_out(rows: list[Row], index: int) -> bool:
    """Whether a row has capitals, or a gap above it, that the row beneath it lacks."""
    if not 0 < index < len(rows) - 1:
        return False
    before, row, after = rows[index - 1 : index + 2]
    own, following = "".join(row.cells), "".join(after.cells)
    louder = (own.isupper(), own[0].isupper()) > (following.isupper(), following[0].isupper())
    return louder or (own[0].isupper() and row.line - before.line > after.line - row.line)


def _width(row: Row) -> int:
    return sum(map(bool, row.cells))


def _used_columns(rows: list[Row]) -> list[int]:
    """The columns with letters in them, which leaves out one that only numbers the rows."""
    cells = [(i, cell) for row in rows for i, cell in enumerate(row.cells) if cell]
    lettered = {i for i, cell in cells if any(map(str.isalpha, cell))}
    return sorted(lettered or {i for i, _ in cells})


def _which_column(rows: list[Row], problem: str) -> PuzzleError:
    if not rows:
        return PuzzleError("There are no words: the table is empty.")
    names = tuple(filter(None, max(rows, key=_width).cells))
    return WhichColumn(
        f"{problem}. The table has {listed(map(repr, names))}: choose with column={names[0]!r}, "
        "or by position with column=1 if those are not headings.",
        names,
    )
