"""Making room for a word that does not fit, by lifting out a few others."""

from random import Random

from wordgames.puzzles.wordsearch.bitboards import by_score, legal_starts, shift
from wordgames.puzzles.wordsearch.layout import Layout
from wordgames.puzzles.wordsearch.placing import place, shuffled, tightest
from wordgames.words.cells import Word


def repair(layout: Layout, words: list[Word], rng: Random, limit: int) -> None:
    missing = layout.missing(words)
    while missing and layout.steps < limit:
        lifted = {
            w: layout.lift(w)
            for w in rng.sample(list(layout.lines), min(len(layout.lines), rng.randint(2, 5)))
        }
        todo = sorted([*lifted, *missing[:5]], key=lambda w: -len(w.letters))
        for word in todo:
            place(layout, word, tightest(layout, word, rng))
        now = layout.missing([*lifted, *missing])
        if sum(len(w.letters) for w in now) <= sum(len(w.letters) for w in missing):
            missing = now
        else:
            for word in todo:
                if word in layout.lines:
                    layout.lift(word)
            for word, line in lifted.items():
                layout.write(word, line)
