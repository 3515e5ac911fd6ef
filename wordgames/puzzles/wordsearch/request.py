"""What was asked for, checked, and one attempt to make it at one size."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

from wordgames.errors import listed
from wordgames.grid.geometry import DIRECTIONS, Size
from wordgames.grid.shapes import Shape
from wordgames.puzzles.wordsearch.copies import Watchlist
from wordgames.puzzles.wordsearch.filling import (
    FILLERS,
    Alphabet,
    Filler,
    Unavoidable,
    fill,
    write_message,
)
from wordgames.puzzles.wordsearch.layout import Layout
from wordgames.puzzles.wordsearch.learners import letter_from
from wordgames.puzzles.wordsearch.puzzle import Placement, WordSearch
from wordgames.puzzles.wordsearch.strategies import Placer
from wordgames.seeds import Seed, random_for
from wordgames.words.alphabets import alphabet_for
from wordgames.words.cells import Letters, to_cells
from wordgames.words.languages import reads_leftwards
from wordgames.words.parsing import Word


class Failure(NamedTuple):
    reason: str
    remedy: str = "Use fewer or shorter words."  # for when no size will do


@dataclass(frozen=True, kw_only=True)
class Request:
    words: list[Word]
    pick: int
    bonus: list[Word]
    message: str
    shape: Shape
    directions: tuple[str, ...]
    placer: Placer
    filler: str | Filler
    blocked: Watchlist
    clean: bool
    partial: bool
    effort: int
    seed: Seed
    language: str | None
    title: str

    def choose(self, fits: Callable[[Word], bool] = bool) -> tuple[list[Word], list[Word]]:
        """The words for the list, picked from those that fit, and the bonus words."""
        chosen = set(self.words)
        if self.pick < len(self.words):
            drawn = random_for(self.seed, "pick").sample(self.words, len(self.words))
            chosen = set(sorted(drawn, key=lambda word: not fits(word))[: self.pick])
        spellings = {word.letters for word in chosen}
        bonus = [word for word in self.bonus if word.letters not in spellings]
        return [word for word in self.words if word in chosen], bonus

    def attempt(self, size: Size) -> WordSearch | Failure:
        """The same request at the same size always gives the same result."""
        message = to_cells(self.message, self.language)
        steps = [DIRECTIONS[name] for name in self.directions]
        layout = Layout(size, self.shape.cells(size), steps, Watchlist(), spare=len(message))
        if len(layout.indexes) < max(len(message), 1):
            reason = "there is no room for the message" if message else "the shape has no cells"
            return Failure(reason, "Use more cells, or a shorter message.")
        words, bonus = self.choose(layout.has_room)
        hidden = words + bonus
        if self.clean:
            layout.watchlist = Watchlist((word.letters for word in hidden), self.blocked)
        rng = random_for(self.seed, "word search")
        longest_first = sorted(rng.sample(hidden, len(hidden)), key=lambda w: -len(w.letters))
        self.placer(layout, longest_first, rng, self.effort)
        left_out = tuple(word.text for word in layout.missing(hidden))
        if left_out and not self.partial:
            return Failure(f"there was no room for {listed(left_out)}")
        try:
            message_cells = self._finish(layout, hidden, message, rng)
        except Unavoidable as copy:
            remedy = "Change the words or the message."
            return Failure(f"{copy}, which must not turn up by accident", remedy)
        return WordSearch(
            rows=layout.rows(),
            placements=_placements(layout, words),
            bonus=_placements(layout, bonus),
            left_out=left_out,
            directions=self.directions,
            message=self.message,
            message_cells=layout.path(message_cells),
            steps=layout.steps,
            seed=self.seed,
            language=self.language,
            title=self.title,
        )

    def _finish(
        self, layout: Layout, words: list[Word], message: Letters, rng: Random
    ) -> list[int]:
        """Write the message and the filler, and return the message's cells."""
        order = layout.indexes
        if reads_leftwards(self.language):
            order = sorted(order, key=lambda index: (index // layout.width, -index))
        cells = write_message(layout, message, order, rng)
        letters = tuple(letter for word in layout.lines or words for letter in word.letters)
        alphabet = alphabet_for(letters, self.language)
        fill(layout, self._drawing(letters, alphabet, rng), alphabet, rng)
        return cells

    def _drawing(self, letters: Letters, alphabet: Alphabet, rng: Random) -> Callable[[], str]:
        if callable(self.filler):
            return partial(letter_from, self.filler, letters, rng, self.language)
        return partial(rng.choice, FILLERS[self.filler](letters, alphabet))


def _placements(layout: Layout, words: Iterable[Word]) -> tuple[Placement, ...]:
    placed = (word for word in words if word in layout.lines)
    return tuple(Placement(word.text, layout.path(layout.lines[word])) for word in placed)
