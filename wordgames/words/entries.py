"""One entry of a list: a word without its bullet, and perhaps a clue."""

import unicodedata
from string import ascii_lowercase
from typing import NamedTuple

import regex

from wordgames.errors import PuzzleError

UNCALCULATED = "=?"  # stands for a formula whose result the workbook does not hold
SPREADSHEET_ERROR = regex.compile(r"#(N/A|[A-Z/0]+[!?])")
WORD_AND_CLUE = regex.compile(
    r"""(?x) ( "[^"]*" | (?:\([^()]*\)|[^"(])+? )       # a word, in quotes or with its notes
    (?: \s(?:[-–—=]+>?|→)\s | \s?:\s | ： | \b— | \s?\.{4,}  # a dash, an arrow, a colon or dots
      | (?<=\w\s\((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\))\s(?=\w) )  # or delta (n.)
    \s*(\S.*)"""
)
_WEEK = (
    r"(week|term|year|grade|autumn|spring|summer|unit|lesson|list|chapter"
    r"|semana|semaine|woche|unidad|unité|lektion) ?\d"
)
SECTION = regex.compile(rf"(?i){_WEEK}|.*:$")  # a title that may come anywhere
TITLE = regex.compile(
    rf"(?:\p{{Lu}}.*?)?\b(?i:{_WEEK}|(spelling|word) (list|words)\b"
    r"|(?<=. )(spellings|vocabulary)\b|(spellings|vocabulary) .)"
)

_COMMENT = regex.compile(r'"[^"]*"(*SKIP)(*FAIL)|\s#(?!\d).*')
_BULLET = r"""\*(?!\*) | [-+>·•‣⁃–—∙\u2190-\u21ff\u25a0-\u27bf\p{Co}]\ufe0f? | \[[ xX]?\] | o\t
    | \(?\d+(?:\.\d+)*(?:\.?\)|\.(?!\d)) | \(?(?:\p{L}|[ivx]+)\)"""  # 1.  2)  (3)  a)  (iv)
_NUMBER = r"\(?\d+(?:\.\d+)*(?::(?!\d)|\t|\s+[-–—]\s|-\s)"  # 4:  5 -
_BULLETS = regex.compile(rf"(?x)^\s*(?:(?:{_BULLET})\s*)+")
_BULLETS_AND_NUMBERS = regex.compile(rf"(?x)^\s*(?:(?:{_BULLET}|{_NUMBER})\s*)+")
_TITLED_LIST = regex.compile(r"\p{Lu}[^:]*: (\w+, ){2,}\w+")
_LETTERS = [f"{letter}." for letter in ascii_lowercase]
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = [f"{'x' * (number // 10)}{_UNITS[number % 10]}." for number in range(1, 40)]


class ListEntry(NamedTuple):
    """What was made of one item: a word to use, unless there is something against it."""

    line: int
    word: str
    clue: str = ""
    title: str = ""  # of the list that it is in
    skipped: str = ""  # why: "a comment"
    problem: PuzzleError | None = None  # why it cannot be a word
    doubt: str = ""  # why it may not be one, which only the list's author can say

    @property
    def needs_attention(self) -> bool:
        return bool(self.problem or self.doubt) and not self.skipped


def entry_from(line: int, item: str, clue: str | None, title: str, numbers: bool) -> ListEntry:
    """With no `clue` from another column, the item may hold one."""
    text = unmarked(item, numbers).strip()
    word = tidy(text)
    if clue is None and not word.isalpha() and (pair := WORD_AND_CLUE.fullmatch(word)):
        word, clue = pair[1], unquoted(pair[2])
    problem, doubt = None, ""
    if UNCALCULATED in (item, clue):
        problem = PuzzleError(f"There is a formula with no result in row {line}: save it again.")
    elif SPREADSHEET_ERROR.fullmatch(item):
        problem = PuzzleError(f"{item} is a spreadsheet's error.")
    elif "\n" in item:
        doubt = "is on several lines, beside one clue: is it one word?"
    elif " " * 5 in text and not clue:
        doubt = "has a wide gap in it: is it a word and its clue?"
    elif ":" in item and _TITLED_LIST.fullmatch(item):
        doubt = "could be a title: if so, end the line at its colon."
    return ListEntry(line, word, tidy(clue or ""), title, problem=problem, doubt=doubt)


def unmarked(text: str, numbers: bool) -> str:
    """Without its bullet, number or comment. Among `numbers`, "1066 - a battle" has none."""
    if text.isalpha():
        return text
    return (_BULLETS if numbers else _BULLETS_AND_NUMBERS).sub("", _COMMENT.sub("", text))


def without_counting(entries: list[ListEntry]) -> list[ListEntry]:
    """Labels like those of "7 Up" and "E. coli" go only if the whole list counts with them."""
    labels = [it.word.split()[0].lower() if " " in it.word else "" for it in entries]
    numbers = [str(number) for number in range(1, len(labels) + 1)]
    if len(labels) > 1 and labels in (numbers, _LETTERS[: len(labels)], _ROMAN[: len(labels)]):
        return [entry._replace(word=entry.word.partition(" ")[2]) for entry in entries]
    return entries


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def unquoted(text: str) -> str:
    return text[1:-1].strip() if text.count('"') == 2 and text[0] == text[-1] == '"' else text
