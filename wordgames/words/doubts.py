"""Entries that may not be words. The reader asks about these, and quotation marks answer it."""

import regex

from wordgames.words.entries import ListEntry, unquoted
from wordgames.words.headings import form, role, usual_form
from wordgames.words.notes import without_notes
from wordgames.words.rows import Row

TOTAL = regex.compile(r"(Grand )?T(?i:otals?)")

_UNLIKE_THE_REST = "is not like the other entries: is it a title or a remark?"
_SENTENCE = regex.compile(r"(?=.{24})(\S+ ){3,}\p{Ll}\S*")
_SIGNS = {
    "offers a choice: which is to be hidden?": regex.compile(
        r"\p{L}{4}/\p{L}|\p{L}/\p{L}{4}|\p{Ll}{2}/\p{Ll}{2}[\w\s]|\s/|/\s"  # not AC/DC or km/h
    ),
    "has code in it, from a web page.": regex.compile(r"</?\w+>|&\w+;"),
    "holds more than a word: write it as word - clue, or as word (note).": regex.compile(
        r"\p{L}{2}[:=]\p{L}|\p{L}{2}- \p{L}+ | [-–=|][\p{L} ]|\w \[|__ \w|^=|^\p{Ll}.*, \p{Ll}|,.*,"
    ),
}


def with_doubts(entries: list[ListEntry], rows: list[Row], typed: bool) -> list[ListEntry]:
    """The entries of some `rows`, with a doubt for each that is more than a word or stands out."""
    usual = usual_form(rows)
    odd_lines = {row.line for row in rows if usual and form(row) != usual}
    words = [without_notes(entry.word) for entry in entries]
    is_of_words = 2 * sum(" " in word for word in words) <= len(words)

    def doubt(index: int, entry: ListEntry, word: str) -> str:
        is_phrase = word.count(" ") > 1 and not word.istitle()
        is_shouted = word.isupper() and len(word) > 4 and not words[-1].isupper()
        is_sentence = is_of_words and is_phrase and not entry.clue and _SENTENCE.fullmatch(word)
        if is_sentence or (entry.line in odd_lines and (is_phrase or is_shouted)):
            return _UNLIKE_THE_REST
        is_sum = 0 < index == len(words) - 1 and TOTAL.fullmatch(word)
        if is_sum and (words[0].islower() or not typed):
            return "is in the last row: is it a word?"
        signs = [said for said in _SIGNS if not word.isalpha() and _SIGNS[said].search(word)]
        if signs or index > 0:
            return next(iter(signs), "")
        return _about_the_first(entries, words, rows[0])

    def settled(index: int, entry: ListEntry) -> ListEntry:
        if entry.word != unquoted(entry.word):
            return entry._replace(word=unquoted(entry.word), doubt="")
        said = entry.doubt or doubt(index, entry, words[index])
        return entry._replace(doubt=f"{entry.word!r:.80} {said}") if said else entry

    return [settled(index, entry) for index, entry in enumerate(entries)]


def _about_the_first(entries: list[ListEntry], words: list[str], row: Row) -> str:
    """A doubt about the whole list is raised once, and a title could only stand here."""
    lengths, clues = {len(word.split()) for word in words}, [entry.clue for entry in entries]
    if min(lengths) > 2 and all(map(str.isalpha, clues)):
        return "could be a clue: the word goes first."
    are_bare = not any(clues) and "".join(words).replace(" ", "").isalnum()
    if min(lengths) == max(lengths) > 2 and are_bare:
        return "could be several words: if so, add commas or give each a line."
    if any(clues):  # "Topic: Rivers", or "Word - Meaning"
        is_title = bool(role(words[0])) and clues[0].istitle() and not row.is_wide
    else:  # "Ocean Animals", over small letters
        has_capitals = " " in words[0] and words[0].split()[-1][0].isupper()
        is_title = (
            has_capitals and not row.style and len(words) > 3 and "".join(words[1:]).islower()
        )
    return _UNLIKE_THE_REST if is_title else ""
