"""Real runs of the package's two solvers, a frame for each move."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from wordgames.course.codewords.figures import draw_code
from wordgames.course.stepping import Frame
from wordgames.drawing.colours import GOOD, INK, MISS, SOFT_INK
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Shape, Text
from wordgames.puzzles.codeword.deducing import deductions
from wordgames.puzzles.codeword.entries import Key, Numbers, dashed, decode, entries_of, runs
from wordgames.puzzles.codeword.puzzle import Codeword
from wordgames.puzzles.codeword.shelves import known_words, vocabulary_of
from wordgames.puzzles.codeword.solving import Notes, first_notes
from wordgames.words.sources import dictionary

_LINE = 0.52


def deduction_frames(puzzle: Codeword) -> Iterator[Frame]:
    """Two frames for each deduction: where to look, and what follows."""
    own = [tuple(puzzle.key[number] for number in entry) for entry in puzzle.entries]
    words = known_words(own, puzzle.alphabet, puzzle.language)
    notes = first_notes(puzzle.entries, puzzle.given, words)
    draw = partial(draw_code, puzzle.numbers, blocks=INK if puzzle.style == "newspaper" else "")
    yield _with_counts(draw(notes.key), notes), "Only the given letters so far."
    for step in deductions(notes):
        paths = [puzzle.paths[index] for index in step.entries]
        looked_at = " and ".join(dashed(notes.entries[index]) for index in step.entries)
        before = draw(notes.key, *paths)
        yield _with_counts(before, notes, *step.entries), f"Look at {looked_at}. What follows?"
        notes = notes.learn(step.letters)
        after = draw(notes.key, *paths, new=step.letters)
        yield _with_counts(after, notes, *step.entries), f"{step.reason} Effort: {step.effort}."


def search_frames(numbers: Numbers, given: Key) -> Iterator[Frame]:
    """A frame for each word that backtracking tries."""
    paths = runs(numbers)

    def search(notes: Notes) -> Iterator[Frame]:
        index = min(notes.unfinished(), key=notes.count)
        for turn, word in enumerate(notes.candidates(index)):
            after, text = notes.suppose(index, word), "".join(word)
            new = after.key.keys() - notes.key.keys()
            move = f"Try {text}." if turn == 0 else f"Go back, and try {text} instead."
            if not all(after.fitting):
                dead = after.fitting.index(0)
                grid = draw_code(numbers, after.key, paths[dead], new=new, colour=MISS)
                stuck = decode(after.entries[dead], after.key)
                yield _with_counts(grid, after, dead), f"{move} Now no word fits {stuck}."
            elif not after.unfinished():
                grid = draw_code(numbers, after.key, *paths, new=new, colour=GOOD)
                yield _with_counts(grid, after), f"{move} Every entry is a word, so this is a key."
            else:
                grid = draw_code(numbers, after.key, paths[index], new=new)
                yield _with_counts(grid, after, index), f"{move} Every entry still has a candidate."
                yield from search(after)

    start = first_notes(entries_of(numbers), given, vocabulary_of(dictionary("full"), None))
    opening = "Begin with the entry that has the fewest candidates."
    yield _with_counts(draw_code(numbers, given), start), opening
    if start.unfinished():
        yield from search(start)


def _with_counts(grid: Picture, notes: Notes, *bold: int) -> Picture:
    """The grid, beside each entry as it reads so far and the number of words that fit it."""
    left, right = grid.width + 0.6, grid.width + 6.2
    texts: list[Shape] = [
        Text("Entry", left, 0.2, 0.34, SOFT_INK, align="left"),
        Text("Candidates", right, 0.2, 0.34, SOFT_INK, align="right"),
    ]
    for index, entry in enumerate(notes.entries):
        y, count = 0.8 + index * _LINE, notes.count(index)
        colour = MISS if not count else INK if index in notes.unfinished() else SOFT_INK
        reading = Text(decode(entry, notes.key), left, y, 0.38, colour, index in bold, "left", True)
        texts += [reading, reading._replace(text=f"{count:,}", x=right, align="right")]
    height = max(grid.height, 0.6 + len(notes.entries) * _LINE)
    return replace(grid.over(*texts), width=right, height=height)
