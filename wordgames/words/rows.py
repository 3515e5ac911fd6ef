"""The first step in reading a list: text is cut into rows of cells."""

import csv
import html
import io

import regex

from wordgames.errors import PuzzleError
from wordgames.words.entries import TITLE, WORD_AND_CLUE, ListEntry, tidy, unmarked

INVISIBLE = regex.compile(r"[\ufeff\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]")

_LINE_END = regex.compile(r"\r\n|[\r\v\f\x85\u2028\u2029]")
# A note for Excel, a ruled line, and Markdown's fences, table edges and bold.
_DECORATION = regex.compile(r"(?m)\Asep=.$|^[-=_|: ]{3,}$|^```\w*$|^\| | \|$|\*\*(\w[^*\n]*)\*\*")
_CURLY_QUOTES = regex.compile(r"(?m)“(?<=(?:^|[,;.] )“)([^“”\n]*)”")
_BAR_OR_GAP = regex.compile(
    r'(?:"[^"\n]*"| - .*)(*SKIP)(*FAIL)|(?<=\S) +\| +|(?<=[\p{L})!?"]|\p{L}\d) {3,}(?=[\p{L}(])'
)
_COMMAS = ",;\t•،؛，；、"  # with those that Arabic and Chinese keyboards type
_BETWEEN_ITEMS = regex.compile(
    rf'(?:(?<=^|[\s{_COMMAS}])"[^"]*"|\([^()]*\))(*SKIP)(*FAIL)'
    rf"|[{_COMMAS}]|(?<=\p{{L}}) +(?=\d\d?[.)] )"  # or the next number: 1. cat 2. dog
)
_ANKI = regex.compile(r"(?m)^#(separator|\w+ column|html|columns|tags|deck|notetype):(.*)")
_ANKI_SEPARATORS = {"comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}


class Row:
    """Its `style` is "numbered" or "one of several" if it was typed, or "bold" or "hidden"."""

    def __init__(self, line: int, cells: tuple[str, ...], style: str = "") -> None:
        self.line, self.cells, self.style = line, cells, style
        self.filled = list(filter(None, cells))
        self.is_wide = len(self.filled) > 1
        self.text = " ".join(self.filled)

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    def skipped(self, why: str, title: str = "") -> ListEntry:
        return ListEntry(self.line, tidy(", ".join(self.filled)), title=title, skipped=why)


def text_rows(text: str, is_table: bool, numbers: bool) -> list[Row]:
    """Columns, if the text `is_table` or is lined up like one. Otherwise each item is a row."""
    text = _DECORATION.sub(r"\1", _LINE_END.sub("\n", INVISIBLE.sub("", text)))
    if _ANKI.match(text):
        return _anki_cards(text)
    lines = [line for line in text.split("\n") if line.strip()]
    if is_table:
        return _columns(text, max("\t;,", key=lambda it: sum(it in line for line in lines)))
    text = _CURLY_QUOTES.sub(r'"\1"', text)
    if "\t" not in text and 2 * sum(map(bool, map(_BAR_OR_GAP.search, lines))) > len(lines):
        return _columns(_BAR_OR_GAP.sub("\t", text), "\t")
    is_one_line_list = len(lines) == 1 and regex.match(r"[^\t]*[,;]|.*\S\t+\D+\t+\S", lines[0])
    if not is_one_line_list and any(_has_columns(it, numbers) for it in lines if "\t" in it):
        has_a_third = regex.search(r"\S *\t+[^\t\n]+\t+ *\S", text)  # if not, tabs only line it up
        return _columns(text if has_a_third else regex.sub("\t+", "\t", text), "\t")
    rows: list[Row] = []
    for number, line in enumerate(text.split("\n"), 1):
        items = _items(line, numbers)
        is_numbered = not line.lstrip().startswith(unmarked(line, numbers).strip())
        style = "numbered" if is_numbered else "one of several" if items[1:] else ""
        rows += (Row(number, (item,), style) for item in items)
    return rows


def _has_columns(line: str, numbers: bool) -> bool:
    """A tab after a comma, or before a bullet or a comment, only parts the items of a list."""
    left, _, right = unmarked(line, numbers).strip().partition("\t")
    return left[-1:] not in ",;" and left[0] != "#" and unmarked(right, numbers) == right != ""


def _items(line: str, numbers: bool) -> list[str]:
    """A typed line is cut at its commas, unless it is a comment or a title, or has one clue."""
    if line.isalpha() or line.lstrip().startswith("#"):
        return [line.strip()]
    line = unmarked(line, numbers).strip()
    label, _, rest = line.partition(": ")
    if "," in rest and (label.lower().endswith("words") or TITLE.match(label)):
        return [f"{label}:", *filter(None, map(str.strip, _BETWEEN_ITEMS.split(rest)))]
    items = list(filter(None, map(str.strip, _BETWEEN_ITEMS.split(line))))
    with_clues = sum(bool(WORD_AND_CLUE.fullmatch(unmarked(item, numbers))) for item in items)
    return [line] if line.endswith(":") or 0 < with_clues < len(items) else items


def _columns(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=separator, skipinitialspace=True)
    try:
        rows = [Row(reader.line_num, tuple(map(str.strip, cells))) for cells in reader]
    except csv.Error:
        raise PuzzleError(f"Line {reader.line_num} is too long for a row of a table.") from None
    if rows[-1].cells:  # the blank line that was added has been swallowed
        line = rows[-2].line + 1 if len(rows) > 1 else 1
        raise PuzzleError(f'Line {line} opens a quotation mark (") that is never closed.')
    return [row for row in rows if row.filled]


def _anki_cards(text: str) -> list[Row]:
    """The front and back of each. Lines at the top say which columns hold anything else."""
    said = {name: value.strip().lower() for name, value in _ANKI.findall(text)}
    others = [value for name, value in said.items() if name.endswith("column")]
    rows = [Row(0, ("Word", "Clue"))]
    for row in _columns(_ANKI.sub("", text), _ANKI_SEPARATORS.get(said.get("separator", ""), "\t")):
        sides = [cell for place, cell in enumerate(row.cells, 1) if str(place) not in others][:2]
        bare = (regex.sub(r"</?[biu]>|\[sound:[^][]*\]", "", side) for side in sides)
        plain = (html.unescape(regex.sub(r"</?\w[^<>]*>", " ", side)).strip() for side in bare)
        rows.append(Row(row.line, tuple(plain)))
    return [row for row in rows if row.filled]
