"""Codewords that hold unknown words or a mistyped number, and hopeless ones."""

import statistics
import time
from collections import Counter
from contextlib import suppress
from copy import copy
from functools import cache
from itertools import product
from random import Random

from tests.benchmarks.measure import seconds, table
from wordgames import PuzzleError, closest_key, codeword, dictionary
from wordgames.games.codeword.closest import closest, solve_typed
from wordgames.games.codeword.puzzle import decode, paired, pattern
from wordgames.games.codeword.word_index import Vocabulary, vocabulary_of
from wordgames.games.kinds import TypedGrid
from wordgames.grid.geometry import filled_cells

SEEDS = range(1000, 1200)


class Lacking(Vocabulary):
    """The full dictionary without a few words. Indexing it afresh would take a second each time."""

    def __init__(self, missing):
        self.full, self.missing = vocabulary_of(dictionary("full"), None), set(map(tuple, missing))
        self.alphabet, lost = self.full.alphabet, Vocabulary(self.missing)
        self.counts, self.pairs = self.full.counts - lost.counts, self.full.pairs - lost.pairs
        self.changed = {pattern(word): copy(self.full.index_for(word)) for word in self.missing}
        for word in self.missing:
            index = self.changed[pattern(word)]
            index.everything &= ~(1 << index.words.index("".join(word)))  # a search starts here

    def index_for(self, entry):
        return self.changed.get(pattern(entry)) or self.full.index_for(entry)


@cache
def puzzle_for(size, given, seed):
    return codeword(size=size, given=given, seed=seed)


def trial(puzzle, lacking):
    """What the solver got right, and how long it took."""
    words = [decode(entry, puzzle.key) for entry in puzzle.entries]
    vocabulary = Lacking(Random(puzzle.seed).sample(words, lacking))
    started = time.process_time()
    key, _, guessed = closest(puzzle.entries, puzzle.given, vocabulary)
    took = time.process_time() - started
    wrong = {number for number in key if key[number] != puzzle.key[number]}
    right = Counter(certain=wrong <= set(guessed), whole=not wrong, guesses=len(guessed))
    return right + Counter(lucky=len(set(guessed) - wrong)), took


def unknown_words():
    rows = []
    for size, given, lacking in product((13, 15), (2, 3), (1, 3, 5)):
        trials = [trial(puzzle_for(size, given, seed), lacking) for seed in SEEDS]
        right, times = sum((it for it, _ in trials), Counter()), [1000 * it for _, it in trials]
        shares = [f"{right[name] / len(SEEDS):.1%}" for name in ("certain", "whole")]
        guesses = f"{right['guesses'] / len(SEEDS):.1f}", f"{right['lucky'] / right['guesses']:.0%}"
        took = f"{statistics.median(times):.0f}", f"{max(times):.0f}"
        rows.append([size, given, lacking, *shares, *guesses, *took])
    header = ["Size", "Given", "Words lacking", "Certain letters all right", "Whole key right"]
    header += ["Guesses a puzzle", "Guesses right", "Median ms", "Slowest ms"]
    table("Codewords with unknown words", header, rows)
    print(
        f"\nEach row is {len(SEEDS)} newspaper-style puzzles, with that many of each one's words, "
        "chosen at random, taken out of the full dictionary. Times are processor time, with the "
        "dictionary already indexed."
    )


def mistyped():
    rows = []
    for size in (13, 15):
        pointed, questions = 0, 0
        for seed in SEEDS:
            puzzle, rng = puzzle_for(size, 3, seed), Random(seed)
            (row, column), right = rng.choice(list(filled_cells(puzzle.numbers).items()))
            cells = [list(map(str, numbers)) for numbers in puzzle.numbers]
            cells[row][column] = str(rng.choice([n for n in range(1, 27) if n != right]))
            answer = solve_typed(TypedGrid(cells, None, paired(puzzle.given), "full", None))
            pointed += f"row {row + 1}, column {column + 1} mistyped?" in answer
            questions += answer.count("mistyped?")
        rows.append([size, f"{pointed} of {len(SEEDS)}", f"{questions / len(SEEDS):.2f}"])
    table("One mistyped number", ["Size", "Its cell is named", "Cells named a puzzle"], rows)
    print("\nOne cell, chosen at random, is given another number. Three letters are given.")


def hopeless():
    def refuse(entries):
        with suppress(PuzzleError):
            closest_key(entries, {}, dictionary("full"))
            raise AssertionError("It was not hopeless.")

    rng, lattice = Random(0), puzzle_for(15, 3, SEEDS[0]).entries
    grids = {
        "Nine separate entries, numbered 1 to 27": [range(n, n + 3) for n in range(1, 28, 3)],
        "Nine separate entries, numbered 1 to 26": [range(n, 27)[:3] for n in range(1, 27, 3)],
        "15 x 15, random numbers": [rng.sample(range(1, 27), len(entry)) for entry in lattice],
    }
    rows = [[name, f"{seconds(refuse, [entries] * 3):.2f}"] for name, entries in grids.items()]
    table("Hopeless codewords", ["Grid", "Seconds to the message"], rows)
    print("\nNo letter is given. Median processor time of three runs.")


def main():
    unknown_words()
    mistyped()
    hopeless()
