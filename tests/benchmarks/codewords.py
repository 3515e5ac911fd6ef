"""Codewords: validity, speed beside plain backtracking, and what the grades mean."""

import statistics
from collections import Counter, defaultdict
from functools import cache
from itertools import cycle
from random import Random

from tests.benchmarks.measure import seconds, table
from wordgames import check_codeword, codeword, dictionary, solve_codeword
from wordgames.games.codeword.fill import LatticeSearch, fill_words_for, lattice
from wordgames.games.codeword.puzzle import decode, pattern
from wordgames.games.codeword.solve import deductions, first_state
from wordgames.games.codeword.word_index import vocabulary_of

SEEDS = range(200)
TIMED = range(40)
GRADES = ("easy", "medium", "hard")


def spelt(puzzle):
    return [decode(entry, puzzle.key) for entry in puzzle.entries]


def newspaper_faults(puzzle, size):
    """Every promise about a newspaper-style puzzle that this one breaks."""
    words = spelt(puzzle)
    cells = {(r, c) for r, row in enumerate(puzzle.numbers) for c, n in enumerate(row) if n}
    reached = set(puzzle.paths[0])
    for path in puzzle.paths * len(words):
        reached |= set(path) if reached.intersection(path) else set()
    keys = list(solve_codeword(puzzle.entries, puzzle.given, dictionary("full")))
    promises = {
        "size": puzzle.size == (size, size),
        "symmetry": cells == {(size - 1 - r, size - 1 - c) for r, c in cells},
        "connected": reached == cells,
        "three letters": min(map(len, words)) >= 3,
        "no repeats": len(set(words)) == len(words),
        "tiers 1-3": set(words) <= words_in("common"),
        "every letter": size < 13 or len(set("".join(words))) == 26,
        "checker": not check_codeword(puzzle.numbers, puzzle.key, puzzle.given, puzzle.words),
        "one solution": puzzle.unique and keys == [puzzle.solution],
    }
    return [promise for promise, kept in promises.items() if not kept]


@cache
def words_in(name):
    return set(dictionary(name).words)


def grouped(words, key):
    groups = defaultdict(list)
    for word in words:
        groups[key(word)].append(word)
    return groups


def plain_solve(choices, key):
    """Backtracking over a list of words for each entry, shortest list first."""
    taken = set(key.values())
    choices = {
        entry: [
            word
            for word in words
            if all(
                key[n] == c if n in key else c not in taken
                for n, c in zip(entry, word, strict=True)
            )
        ]
        for entry, words in choices.items()
    }
    if not choices:
        yield key
        return
    entry = min(choices, key=lambda entry: len(choices[entry]))
    for word in choices.pop(entry):
        yield from plain_solve(choices, key | dict(zip(entry, word, strict=True)))


def three_tries(words, missing, rng):
    """One word with a rare letter that the grid lacks, if there is one, and then any."""
    rare = set(missing[:5])
    helpful = [word for word in words if not rare.isdisjoint(word)] if rare else []
    tries = rng.sample(helpful, min(1, len(helpful)))
    return tries + rng.sample(words, min(3 - len(tries), len(words)))


def plain_fill(paths, by_length, rng, missing, steps=150):
    """Take the slot with most letters in it, scan the word list for those that fit, and recurse."""

    def fill(paths, grid, placed, missing):
        nonlocal steps
        if not paths:
            return not missing
        path = max(paths, key=lambda path: (sum(cell in grid for cell in path), len(path)))
        words = by_length[len(path)]
        for at, letter in enumerate(map(grid.get, path)):
            words = [word for word in words if word[at] == letter] if letter else words
        rest = [other for other in paths if other != path]
        for word in three_tries(words, missing, rng):
            steps -= 1
            if steps >= 0 and word not in placed:
                fuller = grid | dict(zip(path, word, strict=True))
                if fill(rest, fuller, [*placed, word], [c for c in missing if c not in word]):
                    return True
        return False

    return fill(paths, {}, [], missing)


def looking_ahead(paths, by_length, rng, missing, steps=150):
    """The same search as the package's, with a list of words for each slot."""

    def fill(choices, placed, missing):
        nonlocal steps
        if not choices:
            return not missing
        path = min(choices, key=lambda path: len(choices[path]))
        for word in three_tries(choices[path], missing, rng):
            steps -= 1
            if steps < 0 or word in placed:
                continue
            rest = {other: words for other, words in choices.items() if other != path}
            for other in rest:
                for cell in set(path).intersection(other):
                    at, letter = other.index(cell), word[path.index(cell)]
                    rest[other] = [each for each in rest[other] if each[at] == letter]
            if fill(rest, [*placed, word], [letter for letter in missing if letter not in word]):
                return True
        return False

    return fill({path: by_length[len(path)] for path in paths}, [], missing)


def fill_seconds(fill, lattices):
    """The median time to a full grid, going on to the seed's next lattice after a failure."""

    def work(seed):
        rng = Random(seed)
        next(filter(None, (fill(paths, rng) for paths in cycle(lattices[seed]))))

    return seconds(work, TIMED)


def fill_times(size, every_letter):
    fill_words = fill_words_for(None)
    by_length = grouped(map("".join, fill_words.words), len)
    missing = fill_words.rarest_first if every_letter else []
    lattices = {seed: [lattice(size, Random(f"{seed}:{n}")) for n in range(25)] for seed in TIMED}
    return (
        fill_seconds(
            lambda paths, rng: LatticeSearch(paths, fill_words, rng, every_letter).fill(), lattices
        ),
        fill_seconds(lambda paths, rng: plain_fill(paths, by_length, rng, missing), lattices),
        fill_seconds(lambda paths, rng: looking_ahead(paths, by_length, rng, missing), lattices),
    )


def solve_times(puzzles):
    full = dictionary("full")
    by_pattern = grouped(full.words, pattern)

    def packaged(puzzle):
        assert list(solve_codeword(puzzle.entries, puzzle.given, full)) == [puzzle.solution]

    def plain(puzzle):
        choices = {entry: by_pattern[pattern(entry)] for entry in puzzle.entries}
        assert list(plain_solve(choices, puzzle.given)) == [puzzle.solution]

    return seconds(packaged, puzzles), seconds(plain, puzzles)


def validity(puzzles):
    rows = []
    for size, made in puzzles.items():
        words = [word for puzzle in made for word in spelt(puzzle)]
        valid = sum(not newspaper_faults(puzzle, size) for puzzle in made)
        familiar = statistics.mean(word in words_in("familiar") for word in words)
        long = statistics.mean(len(word) >= 7 for word in words)
        making = seconds(lambda seed, size=size: codeword(size=size, seed=seed), SEEDS)
        patterns = len({tuple(puzzle.paths) for puzzle in made})
        shares = f"{familiar:.0%}", f"{long:.0%}"
        rows.append([size, f"{valid} of {len(made)}", patterns, *shares, f"{making * 1000:.0f}"])
    header = ["Size", "Valid and unique", "Patterns", "Familiar words", "7+ letters", "Making, ms"]
    table("Newspaper-style codewords", header, rows)
    print(
        "\nSeeds 0 to 199. Valid means symmetric, connected, all 26 letters, no short, repeated or "
        "rare word, and passed by the checker. Making is the median, with the proof and the grade, "
        "once the dictionary is indexed."
    )


def speed(puzzles):
    rows = []
    for size, made in puzzles.items():
        jobs = {
            "Fill": fill_times(size, every_letter=False),
            "Fill with all 26 letters": fill_times(size, every_letter=True),
            "Find every key": solve_times(made[: len(TIMED)]),
        }
        for job, (ours, *others) in jobs.items():
            against = [f"{other * 1000:.1f} ({other / ours:.0f} times)" for other in others]
            rows.append([job, size, f"{ours * 1000:.1f}", *["-"] * (2 - len(others)), *against])
    header = ["Job", "Size", "Package, ms", "Plain, ms", "Looking ahead, ms"]
    table("Codewords beside backtracking over word lists", header, rows)
    print(
        f"\nMedians of {len(TIMED)} seeds. Plain backtracking scans the word list for one entry at "
        "a time. Looking ahead keeps a list for every entry, filters them all after each word and "
        "tries the shortest first, which is the package's search without its bitsets. Both have "
        "their words grouped by length or pattern beforehand, as the package's are indexed."
    )


def working(puzzle):
    """A puzzle's effort, and two signs of difficulty that the grade does not use directly."""
    notes = first_state(puzzle.entries, puzzle.given, vocabulary_of(dictionary("full"), None))
    steps = list(deductions(notes))
    first = puzzle.entries[steps[0].entries[0]]
    blanks = len(set(first) - set(puzzle.given))
    open_words = sum(map(notes.count, range(len(notes.entries))))
    return sum(step.effort for step in steps), blanks, open_words


def medians(puzzles):
    columns = zip(*map(working, puzzles), strict=True)
    return [f"{statistics.median(column):,.0f}" for column in columns]


def grades(puzzles):
    signs = ["Effort", "Blanks in the first step", "Words that fit at the start"]
    by_grade = grouped(puzzles, lambda puzzle: puzzle.grade)
    rows = [[grade, len(by_grade[grade]), *medians(by_grade[grade])] for grade in GRADES]
    table("Codeword grades", ["Grade", "Puzzles", *signs], rows)
    print("\nMedians for the 200 puzzles of size 13 with three given letters.")

    rows = []
    for given in range(1, 7):
        made = [codeword(given=given, seed=seed) for seed in range(100)]
        counts = Counter(puzzle.grade for puzzle in made)
        rows.append([given, *(counts[grade] for grade in GRADES), *medians(made)])
    table("Given letters and difficulty", ["Given", "Easy", "Medium", "Hard", *signs], rows)
    print("\nThe grades of 100 puzzles of size 13 in each row, and their medians.")


def main():
    puzzles = {size: [codeword(size=size, seed=seed) for seed in SEEDS] for size in (13, 15)}
    validity(puzzles)
    speed(puzzles)
    grades(puzzles[13])
