"""The trie's rivals, and the scales and charts for the race.

Each rival has a trie's `lookup`, and ignores letter case at the same cost.
"""

import tracemalloc
from collections.abc import Callable, Iterable, Mapping

from wordgames.course.charts import chart
from wordgames.drawing.colours import ACCENT, word_colour
from wordgames.words.trie import Match, spelling


class WordList:
    """Looks at the words one after another."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words: list[str] | set[str] = [spelling(word) for word in words]

    def lookup(self, text: str) -> Match:
        text = spelling(text)
        if text in self.words:
            return Match.FOUND
        for word in self.words:
            if word.startswith(text):
                return Match.PARTIAL
        return Match.NOT_FOUND


class WordSet(WordList):
    """Goes straight to a whole word, but still has to look at every word for a prefix."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = {spelling(word) for word in words}


class PrefixSet(WordSet):
    """Keeps every prefix in a second set."""

    def __init__(self, words: Iterable[str]) -> None:
        super().__init__(words)
        self.prefixes = {word[:length] for word in self.words for length in range(len(word))}

    def lookup(self, text: str) -> Match:
        text = spelling(text)
        if text in self.words:
            return Match.FOUND
        return Match.PARTIAL if text in self.prefixes else Match.NOT_FOUND


def megabytes(make: Callable[[list[str]], object], words: list[str]) -> float:
    """How much memory the result of `make(words)` holds."""
    tracemalloc.start()
    try:
        _kept_while_weighing = make(words)
        return tracemalloc.get_traced_memory()[0] / 1e6
    finally:
        tracemalloc.stop()


def race_chart(results: Mapping[str, float], title: str, unit: str) -> None:
    """A labelled bar for each contestant, with the trie's in a colour of its own."""
    labels = [f"{value:,.0f}" if value >= 100 else f"{value:.3g}" for value in results.values()]
    said = ", ".join(f"{name} {label}" for name, label in zip(results, labels, strict=True))
    colours = [word_colour(0) if name.startswith("trie") else ACCENT for name in results]
    alt, height = f"{title}, in {unit}: {said}", 1.1 + 0.32 * len(results)
    with chart(alt, title=title, x=f"{unit} (less is better)", size=(7, height)) as axes:
        bars = axes.barh(list(results), list(results.values()), color=colours)
        axes.bar_label(bars, labels, padding=4)
        axes.invert_yaxis()
        axes.margins(x=0.12)
        axes.grid(axis="y", visible=False)
