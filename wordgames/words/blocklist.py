"""The words that a puzzle keeps to itself: rude ones, and sombre ones."""

from collections.abc import Iterator, Mapping
from functools import cache
from types import MappingProxyType

from wordgames.files import shipped
from wordgames.words.cells import Letters
from wordgames.words.dictionary import SHIPPED, Dictionary, dictionary, other_spellings
from wordgames.words.languages import language_named
from wordgames.words.trie import Trie, spelling

# Filler keeps to the script of the words, so with no language these lists may be needed too.
_OTHER_SCRIPTS = ("el", "ru", "uk", "he", "ar")


def blocked_words(language: str | None = None) -> tuple[str, ...]:
    """The English block list, which children know everywhere, and then the language's own."""
    return tuple(dict.fromkeys(_blocked(language).values()))


@cache
def blocked_trie(language: str | None) -> Trie:
    """The blocked words, spelt as in a grid. It is shared, so only read it."""
    return Trie(_blocked(language))


@cache
def blocked_cells(language: str | None) -> Mapping[Letters, str]:
    """Every run of cells in which a blocked word can be read, with that word."""
    wide = [cell for cell in language_named(language or "en").alphabet if len(cell) > 1]
    runs = {run: word for text, word in _blocked(language).items() for run in _runs(text, wide)}
    return MappingProxyType({run: word for run, word in runs.items() if len(run) > 1})


@cache
def _blocked(language: str | None) -> dict[str, str]:
    """Each word by its spellings. In Turkish, an English i may be read in either İ or I."""
    others = _OTHER_SCRIPTS if language is None else (language_named(language).base,)
    return {
        spelling(word, rules): word
        for code in dict.fromkeys(("en", *others))
        for word in _words_in(f"blocked/{code}.txt")
        for rules in (code, language)
    }


def _runs(text: str, wide: list[str]) -> Iterator[Letters]:
    """A word may begin inside a wide cell: CH, O, T shows HOT."""
    yield from _runs_from_start(text, wide) if wide else [tuple(text)]
    for cell in wide:
        for tail in (cell[start:] for start in range(1, len(cell))):
            if text.startswith(tail):
                yield from ((cell, *run) for run in _runs_from_start(text[len(tail) :], wide))


def _runs_from_start(text: str, wide: list[str]) -> Iterator[Letters]:
    """Each way to cut it into cells, of which the last may run over: H, O, TH shows HOT."""
    if not text:
        yield ()
        return
    for cell in text[0], *(cell for cell in wide if text.startswith(cell[: len(text)])):
        yield from ((cell, *run) for run in _runs_from_start(text[len(cell) :], wide))


@cache
def sombre_words() -> frozenset[str]:
    """English words, in capitals, that are not rude but would spoil a game."""
    return frozenset(map(str.upper, _words_in("sombre.txt")))


def unwelcome_in(source: Dictionary) -> frozenset[str]:
    """The words that no game should bring up. A user's own dictionary loses only blocked ones."""
    return _unwelcome(source.language, source.name if source.name in SHIPPED else None)


@cache  # not by dictionary, which would keep a user's own and its trie in memory
def _unwelcome(language: str | None, shipped_name: str | None) -> frozenset[str]:
    blocked = frozenset(_blocked(language))
    if shipped_name == "spanish":  # too long to vet whole, so only a part of it is ever shown
        return blocked | set(dictionary("spanish")).difference(_words_in("spanish_vetted.txt"))
    return blocked | sombre_words() | other_spellings(language) if shipped_name else blocked


def _words_in(file: str) -> list[str]:
    return (shipped("data") / file).read_text(encoding="utf-8").split()
