"""Word lists: checking their entries, merging repeats, and the ways to read one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

import regex

from wordgames.errors import PuzzleError, Setting, check_options
from wordgames.files import FileName, read_limited
from wordgames.words.cells import Letters, to_cells
from wordgames.words.languages import code_of, is_numbers
from wordgames.words.notes import with_article_as_note, without_notes
from wordgames.words.trie import require_list

if TYPE_CHECKING:
    from wordgames.words.entries import ListEntry

_DAMAGE = regex.compile(r"(?!\s)[\p{Cc}\p{Cs}\ufffd]")


class Word(NamedTuple):
    """A word as it was typed, and as the cells of a grid."""

    text: str  # as typed, for lists
    letters: Letters


def parse_word(text: object, language: str | None = None) -> Word:
    """One entry of a word list. A note in brackets, such as (m), is shown and not hidden.

    A `|` keeps two letters apart (bi|jou) and is not shown.
    """
    if not isinstance(text, str):
        raise PuzzleError(f"{text!r:.80} cannot be a word: it is not text.")
    if _DAMAGE.search(text):
        raise PuzzleError(f"{text!r:.80} cannot be a word: it has a damaged character. Retype it.")
    letters = to_cells(without_notes(text), language)
    if all(letter.isdecimal() for letter in letters) and not is_numbers(language):
        remedy = ["To search for numbers, use ", Setting("language", "numbers"), "."]
        problem = f"{text!r:.80} cannot be a word: it has no letters."
        raise PuzzleError(problem, remedy=remedy if letters else ())
    if len(letters) < 2:
        raise PuzzleError(f"{text!r:.80} cannot be a word: it needs at least two letters.")
    return Word(" ".join(text.replace("|", "").split()), letters)


def parse_words(entries: Iterable[str], language: str | None = None) -> list[Word]:
    """A word list, with repeats merged under their first spelling."""
    if isinstance(entries, str):
        entries = split_words(entries, language=language)
    if isinstance(entries, set | frozenset):  # a set's order differs from run to run
        entries = sorted(entries, key=str)
    words: dict[Letters, Word] = {}
    for entry in require_list(entries):
        word = parse_word(entry, language)
        if words.setdefault(word.letters, word) != word:
            whole, first = (to_cells(it, language) for it in (entry, words[word.letters].text))
            if whole != first:  # only its note tells "bat (animal)" from "bat (cricket)"
                words.setdefault(whole, word._replace(letters=whole))
    if not words:
        raise PuzzleError("There are no words: give at least one.")
    return list(words.values())


@dataclass(frozen=True, repr=False)
class WordList:
    """A list as it was read. Give it to any maker as its words, and print it for an account.

    `words` is a list, `clues` is a dict from word to clue, and `title` may be "". `entries` has
    every item with its `line`, and the reason for each one that was `skipped`.
    """

    entries: tuple[ListEntry, ...]

    @property
    def words(self) -> list[str]:
        return [entry.word for entry in self.entries if not entry.skipped]

    @property
    def clues(self) -> dict[str, str]:
        return {it.word: it.clue for it in self.entries if it.clue and not it.skipped}

    @property
    def title(self) -> str:
        titles = {entry.title for entry in self.entries if not entry.skipped}
        return titles.pop() if len(titles) == 1 else ""

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def summary(self) -> str:
        """How many words and clues there are: "12 words and 3 clues"."""
        count, clues = len(self), len(self.clues)
        with_clues = f" and {clues:,} clue{'s' * (clues != 1)}" if clues else ""
        return f"{count:,} word{'s' * (count != 1)}" + with_clues

    def remarks(self) -> list[str]:
        """A sentence for each thing that was skipped."""
        return [
            (f"Line {it.line}: skipped" if it.line else "Skipped")
            + f" {it.word[:60]!r} ({it.skipped})."
            for it in self.entries
            if it.skipped
        ]

    def __repr__(self) -> str:
        title = f" under {self.title!r}" * bool(self.title)
        return _some(
            [f"Read {self.summary()}{title}: {_some(self.words, ', ')}", *self.remarks()], "\n"
        )


def _some(items: list[str], between: str, most: int = 30) -> str:
    return between.join(items[:most] + [f"and {len(items) - most:,} more"] * (len(items) > most))


def checked(
    entries: Iterable[ListEntry],
    language: str | None,
    articles: bool = False,
    by_list: bool = False,
) -> WordList:
    """The entries with a `problem` for each that cannot be a word, and with repeats skipped.

    With `by_list`, a word may come again under another title.
    """
    language = code_of(language)  # a wrong code is no fault of line 1
    first: dict[object, ListEntry] = {}

    def check(entry: ListEntry) -> ListEntry:
        if entry.skipped or entry.problem:
            return entry
        if _DAMAGE.search(entry.clue):
            problem = f"The clue {entry.clue!r:.80} has a damaged character. Retype it."
            return entry._replace(problem=PuzzleError(problem))
        if articles:
            entry = entry._replace(word=with_article_as_note(entry.word, language))
        try:
            letters = parse_word(entry.word, language).letters
        except PuzzleError as error:
            return entry._replace(problem=error)
        # The language may be given later, and in Turkish kir and kır are different words.
        dotless = not language and entry.word.count("ı")
        same = first.setdefault((letters, dotless, by_list and entry.title), entry)
        if same is not entry:
            return entry._replace(skipped=f"the same letters in a grid as {same.word!r}")
        return entry

    return WordList(tuple(map(check, entries)))


def accepted(words: WordList, file: str = "") -> WordList:
    """The list, unless an entry has a problem or a doubt, or a `file` had no words."""
    for entry in words.entries:
        place = f"Line {entry.line} of {file}: " if file else f"Line {entry.line}: "
        if entry.problem:
            raise PuzzleError(place, *entry.problem.problem, remedy=entry.problem.remedy)
        if entry.needs_attention:
            raise PuzzleError(f"{place}{entry.doubt} To keep it as it is, put it in double quotes.")
    if file and not words:
        raise PuzzleError(f"There are no words in {file}.")
    return words


def read_words(
    path: FileName,
    *,
    column: str | int | None = None,
    sheet: str | None = None,
    encoding: str = "utf-8",
    language: str | None = None,
) -> list[str]:
    """The words of the .txt, .csv, .tsv or .xlsx file at `path`, as typed, without repeats.

    column    a table's heading, a position from 1, or "all"; by default, "word" or the like
    sheet     a workbook's sheet, if more than one has words
    encoding  that of a text file, if it is not UTF-8
    language  a code such as "tr", whose conventions decide what is a repeat

    `read_list` gives their clues as well, and says what was skipped.
    """
    return read_list(path, column=column, sheet=sheet, encoding=encoding, language=language).words


def split_words(
    text: str, *, column: str | int | None = None, language: str | None = None
) -> list[str]:
    """The words of some typed or pasted text: split_words("cat, dog") is ["cat", "dog"].

    The rules, `column` and `language` are those of `read_words`.
    """
    if not isinstance(text, str):
        raise PuzzleError(f"split_words takes text, such as 'cat, dog', not {text!r:.60}.")
    return list_in(text, "", column=column, language=language).words


def read_list(path: FileName, **options: Any) -> WordList:
    """The words of the file at `path` with their clues, which a maker or `play` takes from it.

    The `options` are `column`, `sheet`, `encoding` and `language`, as for `read_words`, and:
    clue_column       a heading, a position or "none"; by default "clue" or the like, or the other
    bracket_articles  True makes "la fenêtre" into "(la) fenêtre": the article is not hidden
    """
    return list_in(read_limited(path), str(path), **options)


def read_lists(path: FileName, **options: Any) -> dict[str, WordList]:
    """The lists in the file at `path`, by their titles, for `pack` to make a booklet of.

    There is one for each sheet, each column, each title in a "Title" column, or each line that
    ends in a colon. The `options` are those of `read_list`.
    """
    return by_title(list_in(read_limited(path), str(path), True, **options))


def list_in(content: bytes | str, name: str, many: bool = False, /, **options: Any) -> WordList:
    """What `read_list` gives, for a file in memory. `by_title` parts one of `many` lists."""
    from wordgames.words.reader import Reader  # slow to import, and most games are given a list

    check_options("A list's reader", options, [*Reader._fields, "bracket_articles"])
    articles, reader = options.pop("bracket_articles", False), Reader(**options)
    entries = reader.entries(reader.tables(content, name, many), many)
    return accepted(checked(entries, reader.language, articles, many), name)


def by_title(words: WordList) -> dict[str, WordList]:
    """Each list by itself. What was skipped outside them all is told with the first."""
    lists: dict[str, list[ListEntry]] = {it.title: [] for it in words.entries if not it.skipped}
    for entry in words.entries:
        lists.get(entry.title, next(iter(lists.values()))).append(entry)
    return {title: WordList(tuple(own)) for title, own in lists.items()}
