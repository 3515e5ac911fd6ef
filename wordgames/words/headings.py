"""The second step in reading a list: finding its row of headings, and its titles."""

from functools import cache

import regex

from wordgames.errors import PuzzleError, Setting
from wordgames.words.entries import SECTION, TITLE, WORD_AND_CLUE, tidy
from wordgames.words.languages import languages
from wordgames.words.rows import Row

Column = str | int | None  # a heading, a position from 1, or None to go by the usual headings
ALL, NONE = "all", "none"  # the words are in every column; the clues are in none

_TOP = 10  # rows, among which the headings must be
_USUAL = {  # by what their column holds, with the least likely to be a word or a title first
    "word": """word, words, word list, spelling word, spelling words, key word, key words, keyword,
        keywords, key term, key terms, vocabulary word, vocabulary words, palabra, palabras, mot,
        mots, wort, wörter, vokabel, vokabeln, parola, parole, woord, woorden, palavra, palavras,
        spellings, vocabulary, vocabulario, vocabulaire""",
    "term": "term, terms",  # words too, but a list about school may well begin with "Term"
    "clue": """clue, clues, definition, definitions, meaning, meanings, translation, hint, pista,
        description, definición, significado, traducción, définition, traduction, bedeutung""",
    "title": "title, list, topic, theme, category, group, unit, week",
    "other": """#, no., number, note, notes, comments, remarks, example, tags, part of speech,
        read me, readme, instructions""",
    "language": "anglais, englisch, inglés, chinese, japanese, latin",  # besides our own languages
}


class Unclear(PuzzleError):
    """A question. Each of the `choices`, by its label, is a value of `option` that answers it."""

    def __init__(self, problem: str, option: str, choices: dict[str, Column]) -> None:
        answers = [part for it in choices.values() for part in (" or ", Setting(option, it))]
        super().__init__(problem, remedy=["Choose with ", *answers[1:], "."])
        self.option, self.choices = option, choices


def bare(heading: str) -> str:
    return tidy(heading).casefold().strip(": ")


def role(heading: str) -> str:
    """What a column with this heading holds, such as "word" or "clue". It is "" if unusual."""
    return _roles().get(bare(heading), "")


@cache
def _roles() -> dict[str, str]:
    usual = {bare(it): role for role, usual in _USUAL.items() for it in usual.split(",")}
    known = (it for it in languages().values() if it.code != "numbers")
    names = (bare(name) for it in known for name in (it.name, *it.also) if len(name) > 3)
    return usual | dict.fromkeys(names, "language")


def heading_row(rows: list[Row], column: Column, typed: bool) -> int | None:
    """Where the headings are: at the `column` that is named, or in the row with most usual ones."""
    if isinstance(column, str):
        named = [i for i, row in enumerate(rows[:100]) if bare(column) in map(bare, row.filled)]
        return None if column == ALL else max(named, key=lambda i: rows[i].is_wide, default=None)
    usual = {index: list(filter(role, row.filled)) for index, row in enumerate(rows[:_TOP])}
    likely = [i for i in usual if usual[i] and _could_be_headings(rows, i, usual[i], typed)]
    if sure := [i for i in likely if _must_be_headings(rows, i, usual[i], typed)]:
        fullest = max(sure, key=lambda i: len(usual[i]))
        likeliest = min(sure, key=lambda i: list(_roles()).index(bare(usual[i][0])))
        return fullest if len(usual[fullest]) > 1 else likeliest
    if not likely or column is not None:  # a position keeps every row that could be a word
        return None
    row, name = rows[likely[0]], usual[likely[0]][0]
    choices: dict[str, Column] = {f"{name} is a heading": name, f"{name} is a word": ALL}
    if row.is_wide:
        choices["Only its column holds words"] = row.cells.index(name) + 1
    raise Unclear(f"{name!r} on line {row.line} could be a heading or a word.", "column", choices)


def _could_be_headings(rows: list[Row], index: int, usual: list[str], typed: bool) -> bool:
    """A row with `usual` headings could be if it is set apart, or if they are telling ones."""
    row, below, kind = rows[index], _below(rows, index), role(usual[0])
    is_typed_item = typed and not row.is_wide and (row.style or row.text.endswith(":"))
    is_title = below.is_wide and not row.is_wide and below.text.istitle()
    if is_typed_item or is_title or (kind in ("title", "other") and len(usual) == 1):
        return False
    if kind == role(below.filled[0]) == "language" and not _stands_out(row, below):
        return False  # a list of languages
    is_telling = len(usual) > 1 or kind == "word" or (kind == "term" and not typed)
    may_be_titled = (index < 2 or row.is_wide or not typed) and not rows[0].text[0].islower()
    return _is_set_apart(rows, index, typed) or (is_telling and may_be_titled and row is not below)


def _must_be_headings(rows: list[Row], index: int, usual: list[str], typed: bool) -> bool:
    """Two `usual` ones settle it. One must be set apart, and be Word or be unlike its column."""
    row, below = rows[index], _below(rows, index)
    if len(usual) > 1:
        return True
    is_unlike = row.is_wide and any(cell[0].islower() or " " in cell for cell in below.filled)
    is_telling = role(usual[0]) == "word" or is_unlike or _is_apart(rows, index)
    return is_telling and _is_set_apart(rows, index, typed)


def _is_set_apart(rows: list[Row], index: int, typed: bool) -> bool:
    """Whether only titles are above a row or, if it is the first, whether it stands out."""
    top, below = rows[index], _below(rows, index)
    if index == 0:
        heads_a_sheet = not typed and role(top.text) in ("word", "term")
        return top.is_wide or heads_a_sheet or _stands_out(top, below)
    return _is_apart(rows, index) or all(
        len(row.filled) < len(top.filled)
        or (row.text[0].isupper() and _stands_out(top, below))
        or regex.search(r"\D\d|:| .* ", row.filled[0])
        or TITLE.match(row.text)
        or (row.text[0].isupper() and role(row.text) == "word")
        for row in rows[:index]
    )


def count_titles(rows: list[Row]) -> int:
    """With no headings, titles name a week or the like, or stand apart from what follows."""
    usual = usual_form(rows)

    def is_title(index: int, row: Row) -> bool:
        if row.text[0] == '"' or row.text[-1] == ":":  # a word, or the first of several sections
            return False
        if row.is_wide or TITLE.match(row.text):  # but "Week 1, Week 2" is a title a column
            return bool(TITLE.match(row.text)) and sum(map(bool, map(TITLE.match, row.cells))) < 2
        below = _below(rows, index)
        may_lack_its_clue = usual == "clue" and " " not in row.text and not form(below)
        if usual not in ("", form(row)) and row.text[0].isupper() and not may_lack_its_clue:
            return True
        is_bold = row.style == "bold" and {it.style for it in rows[2:]} == {""}
        return is_bold or (index == 0 and _is_apart(rows, 1) and _stands_out(row, below))

    return next((index for index, row in enumerate(rows) if not is_title(index, row)), 0)


def form(row: Row) -> str:
    """How it is set out: in "columns", "numbered", with a "clue", or "" for none of those."""
    if row.is_wide or row.style == "numbered":
        return "columns" if row.is_wide else "numbered"
    return "clue" if WORD_AND_CLUE.fullmatch(row.text) else ""


def usual_form(rows: list[Row]) -> str:
    """The form that most of the first hundred lines have."""
    forms = [*{it.line: form(it) for it in rows[:100] if not SECTION.match(it.text)}.values()]
    return next((it for it in forms if 2 * forms.count(it) > max(len(forms), 2)), "")


def _stands_out(row: Row, other: Row) -> bool:
    """Whether a row has a colon or capitals that the other lacks, or lacks the other's number."""
    this, that = ((it[-1] == ":", it.isupper(), it[0].isupper()) for it in (row.text, other.text))
    return this > that or other.style == "numbered" != row.style


def _is_apart(rows: list[Row], index: int) -> bool:
    """Whether there is a wider gap above a row than below it."""
    lines = [row.line for row in rows[max(index - 1, 0) : index + 2]]
    return len(lines) == 3 and lines[1] - lines[0] > max(lines[2] - lines[1], 1)


def _below(rows: list[Row], index: int) -> Row:
    return rows[min(index + 1, len(rows) - 1)]
