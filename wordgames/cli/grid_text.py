"""Reading a puzzle as people type it: perhaps a title, then a grid, and lists that have labels.

Once the lists are taken out there is one rule. The grid runs from the first to the last line that
is written like a typical row. Lines above it are titles, and a line below it is refused.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

import regex

from wordgames.errors import PuzzleError
from wordgames.games.kinds import mostly_numbers

Cells = list[str]  # of one row

_DELIMITERS = "\t;,|"
_NOTHING = ' \t;,"'  # all that an empty row of a table has in it
_MARKDOWN = regex.compile(r"^ *(\|[ :]*---[ |:-]*|```\w* *)$")  # a table's rule, or a code fence
_LABEL = regex.compile(
    r'[\s;,"]*(?:(?<given>given(?: letters)?|number(?=[ "]*[,;\t][ "]*letter))'
    r"|(?:find|look for)(?: the| these)?(?: words)?|(?:hidden )?words?(?: to find| list| bank)?)"
    r' *(?::(?<rest>.*)|"?(?:[,;\t].*)?)',
    regex.IGNORECASE,
)
_CAPITALISED = r"\p{Lu}\p{Ll}{2}"
_PROSE = {"capitalised", "two words"}  # the signs of words that hardly any grid has


class GridText(NamedTuple):
    rows: list[Cells]  # "" is a cell with nothing in it
    words: str | None  # None if there is no list
    given: str
    notes: list[str]  # whatever the reader had to decide, for the user to check


def read_grid(text: str) -> GridText:
    """The parts of a typed puzzle. Its cells may be side by side, spaced, or in a table."""
    text = regex.sub(r"\p{Zs}", " ", regex.sub("[\u200b\ufeff]", "", text))
    lines = [_MARKDOWN.sub("", line) for line in text.splitlines()]
    lists = _take_lists(lines)
    if all(map(_is_empty, lines)):
        advice = " Leave a blank line between a list and the grid." if lists else ""
        raise PuzzleError(f"There is no grid: give its rows, one to a line.{advice}")
    titles, grid = _titles_and_grid(lines)
    delimiter = _delimiter([lines[number] for number in grid])
    notes = [f"Line {n + 1} is taken for a title: {_quoted(lines[n])}." for n in titles]
    start = titles[-1] + 1 if titles else 0
    if not delimiter:  # so a blank line may be there to set a title apart
        if titles and _is_empty(lines[start]):
            start += 1
        if len(grid) > 2 and grid[1] - grid[0] > 1 and grid[-1] - grid[-2] == 1:
            notes.append(f"Line {grid[0] + 1} is taken for the first row, and not for a title.")
    rows = _rows(lines[start:], delimiter)
    filled = _cropped([row for row in rows if any(row)])
    if mostly_numbers(filled):  # an empty row of a table is a row of blocks
        rows = _cropped([row for row in rows if row])
        for fault in _uneven(rows):
            raise PuzzleError(f"{fault} Write a block as 0 or #.")
    elif all(row[0] for row in filled):
        rows = filled
        notes += _uneven([row[: _reach(row)] for row in rows])
    else:  # a shape, which need not reach the top or the left of its grid
        margin = list(takewhile(lambda row: not any(row), rows))
        rows = [row for row in margin if row or not delimiter] + [row for row in rows if any(row)]
    return GridText(rows, lists.get("words"), lists.get("given", "").strip(), notes)


def _is_empty(line: str) -> bool:
    return not line.strip(_NOTHING)


def _take_lists(lines: list[str]) -> dict[str, str]:
    """The items under each label, as "words" or "given". Their lines are left blank.

    A list comes back on the line where it began, so that a complaint about it names that line.
    """
    lists: dict[str, list[str]] = {}
    starts: dict[str, int] = {}
    rows: list[str] = []  # the lines so far that are in no list, and are not plainly titles
    name, is_table = "", False
    for number, line in enumerate(lines):
        label = _LABEL.fullmatch(line)
        if label and not _could_be_a_row(line, [*rows[-1:], *lines[number + 1 :], ""][0]):
            name, is_table = "given" if label["given"] else "words", label["rest"] is None
            if name in lists:
                raise PuzzleError(f"Line {number + 1} begins a second list: give one puzzle.")
            lists[name], starts[name], line = [], number, label["rest"] or ""
        elif name == "given" and not (_is_empty(line) or is_table or regex.search("[=:]", line)):
            name = ""
        elif name and lists[name] and _is_empty(line) and len(rows) < 2:
            name = ""  # a list above the grid ends at a blank line
        if name:
            lists[name] += _items(line, name, is_table)
            lines[number] = ""
        elif not _is_empty(line) and not regex.search(_CAPITALISED, line):
            rows.append(line)
    return {name: "\n" * starts[name] + ", ".join(items) for name, items in lists.items()}


def _could_be_a_row(label: str, neighbour: str) -> bool:
    """WORD may be a row of a grid that is four wide."""
    return label.isalpha() and not label.istitle() and len(label) == len(neighbour.strip())


def _items(line: str, name: str, is_table: bool) -> list[str]:
    """A line of a list has any number of items, and a row of a table has one."""
    cells = [cell for part in regex.split("[,;\t]", line) if (cell := part.strip(_NOTHING))]
    if name == "given":
        if is_table and "=" not in line:
            return ["=".join(cells)] if len(cells) > 1 else []
        return cells
    return [word for cell in cells[: 1 if is_table else None] for word in regex.split("  +", cell)]


def _titles_and_grid(lines: list[str]) -> tuple[list[int], list[int]]:
    """The indices of each, without those of blank lines."""
    filled = [number for number, line in enumerate(lines) if not _is_empty(line)]
    typical = _typical_row(lines, filled)
    delimiter = _delimiter([lines[number] for number in filled])

    def is_row(number: int) -> bool:
        """Beyond a blank line it must have as many cells too. Nearer, it may be part of a shape."""
        between = lines[min(number, typical) : max(number, typical)]
        if any(map(_is_empty, between)) and _width(lines[number]) != _width(lines[typical]):
            return False
        text = lines[number].strip(_NOTHING)
        if delimiter and delimiter not in text and " " in text:  # one cell of a table: "No 12"
            return False
        return _signs_of_words(text) <= _signs_of_words(lines[typical])

    first = next(filter(is_row, filled))
    last = next(filter(is_row, reversed(filled)))
    if below := [number for number in filled if number > last]:
        raise PuzzleError(
            f"Line {below[0] + 1} is not like the rows above it: {_quoted(lines[below[0]])}. "
            "If it is a list of words or of given letters, put Find: or Given: before it."
        )
    return filled[: filled.index(first)], filled[filled.index(first) :]


def _typical_row(lines: list[str], filled: list[int]) -> int:
    """The middle of the first three lines that are written alike and are not prose, or of all."""
    signs = {number: _signs_of_words(lines[number]) for number in filled}
    plain = [n for n in filled if _width(lines[n]) > 2 and not signs[n] & _PROSE] or filled
    for before, number, after in zip(plain, plain[1:], plain[2:], strict=False):
        if signs[before] == signs[number] == signs[after]:
            return number
    return plain[(len(plain) - 1) // 2]


def _width(line: str) -> int:
    """How many cells it would have, going by itself alone."""
    cells = regex.split(f" *[{_DELIMITERS}] *| +", line.strip(" "))
    return len(cells if len(cells) > 1 else _characters(cells[0]))


def _signs_of_words(line: str) -> set[str]:
    """A row whose cells stand apart has none. One with its cells side by side has a few."""
    line = regex.sub(r"\p{M}", "", line.strip(_NOTHING))
    runs = regex.findall(r"\p{L}+", line)
    is_one_piece = regex.fullmatch(f"[^ {_DELIMITERS}]{{3,}}", line)
    if not is_one_piece and sum(map(len, runs)) <= 2 * len(runs):
        return set()
    signs = {
        "long": True,
        "small letters": line.islower(),
        "capitalised": regex.search(_CAPITALISED, line),
        "two words": regex.search(r"\p{L}{4} \w|\w \p{L}{4}", line),
    }
    return {name for name, is_seen in signs.items() if is_seen}


def _quoted(line: str) -> str:
    return f"{line.strip(_NOTHING)!r:.60}"


def _delimiter(lines: Sequence[str]) -> str:
    """That of a table, or ""."""
    for mark in _DELIMITERS:
        between_cells = any(mark in line.strip(_NOTHING) for line in lines)
        if between_cells and 2 * sum(mark in line for line in lines) >= len(lines):
            return mark
    return ""


def _rows(lines: Sequence[str], delimiter: str) -> list[Cells]:
    """The cells of each line. In a shaped grid, spaces can be cells too."""
    if delimiter:
        table = (line.split(delimiter) if line.strip(" ") else [] for line in lines)
        return [[cell.strip(_NOTHING) for cell in row] for row in table]
    lines = [line.rstrip(_NOTHING).lstrip('"') for line in lines]
    filled = [line.strip() for line in lines if line]
    spaced = 2 * sum(" " in line for line in filled) >= len(filled)
    rows = [line.split() if spaced else _characters(line.strip()) for line in lines]
    indents = {len(line) - len(line.lstrip()) for line in lines if line}
    is_shape = max(indents) - min(indents) > spaced and len({len(r) for r in rows if r}) > 1
    if not is_shape or mostly_numbers(rows):
        return rows
    step = spaced + max(len(_characters(cell)) for row in rows for cell in row)
    rows = list(map(_characters, lines))
    starts = range(0, max(map(len, rows)), step)
    return [["".join(row[start : start + step]).strip() for start in starts] for row in rows]


def _characters(text: str) -> Cells:
    """Each with its accents."""
    return list(regex.findall(r"\X", text))


def _reach(row: Cells) -> int:
    """How many cells it has, up to the last with anything in it."""
    return max((number for number, cell in enumerate(row, 1) if cell), default=0)


def _cropped(rows: list[Cells]) -> list[Cells]:
    """Without the empty rows and columns that a spreadsheet has around a grid."""
    filled = [number for number, row in enumerate(rows) if any(row)]
    left = min(len(rows[number]) - _reach(rows[number][::-1]) for number in filled)
    right = max(map(_reach, rows))
    return [row[left:right] for row in rows[filled[0] : filled[-1] + 1]]


def _usual_width(rows: Sequence[Cells]) -> int:
    widths = Counter(map(len, rows))
    return max(widths, key=lambda width: (widths[width], width))


def _uneven(rows: Sequence[Cells]) -> list[str]:
    width = _usual_width(rows)
    return [
        f"Row {number} has {len(row)} {'cell' if len(row) == 1 else 'cells'}, "
        f"where others have {width}."
        for number, row in enumerate(rows, 1)
        if len(row) != width
    ]
