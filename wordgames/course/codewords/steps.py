"""Real runs of the package's two solvers, a frame for each move."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from wordgames.course.codewords.figures import CodedRows, draw_code, with_zeros
from wordgames.course.steppers import Frame
from wordgames.drawing.colours import GOOD, INK, MISS, SOFT_INK
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Shape, Text
from wordgames.games.codeword.puzzle import Codeword, Key, dashed, decode, entries_of, runs
from wordgames.games.codeword.solve import SolverState, deductions, first_state
from wordgames.games.codeword.word_index import Vocabulary, known_words, vocabulary_of
from wordgames.words.dictionary import dictionary

_LINE = 0.52


def deduction_frames(puzzle: Codeword) -> Iterator[Frame]:
    """Two frames for each deduction: where to look, and what follows."""
    own = [tuple(puzzle.key[number] for number in entry) for entry in puzzle.entries]
    words = known_words(own, puzzle.alphabet, puzzle.language)
    state = first_state(puzzle.entries, puzzle.given, words)
    draw = partial(draw_code, puzzle.numbers, blocks=INK if puzzle.style == "newspaper" else "")
    yield _with_counts(draw(state.key), state), "Only the given letters so far."
    for step in deductions(state):
        paths = [puzzle.paths[index] for index in step.entries]
        looked_at = " and ".join(dashed(state.entries[index]) for index in step.entries)
        before = draw(state.key, *paths)
        yield _with_counts(before, state, *step.entries), f"Look at {looked_at}. What follows?"
        state = state.learn(step.letters)
        after = draw(state.key, *paths, new=step.letters)
        yield _with_counts(after, state, *step.entries), f"{step.reason} Effort: {step.effort}."


def search_frames(
    numbers: CodedRows, given: Key, words: Iterable[str] | None = None
) -> Iterator[Frame]:
    """A frame for each word that backtracking tries, from `words` or the full dictionary."""
    paths = runs(numbers)

    def search(state: SolverState) -> Iterator[Frame]:
        index = min(state.unfinished(), key=state.count)
        for turn, word in enumerate(state.candidates(index)):
            after, text = state.suppose(index, word), "".join(word)
            new = after.key.keys() - state.key.keys()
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

    known = (
        vocabulary_of(dictionary("full"), None) if words is None else Vocabulary(map(tuple, words))
    )
    start = first_state(entries_of(with_zeros(numbers)), given, known)
    opening = "Begin with the entry that has the fewest candidates."
    yield _with_counts(draw_code(numbers, given), start), opening
    if start.unfinished():
        yield from search(start)


def _with_counts(grid: Picture, state: SolverState, *bold: int) -> Picture:
    """The grid, beside each entry as it reads so far and the number of words that fit it."""
    left, right = grid.width + 0.6, grid.width + 6.2
    texts: list[Shape] = [
        Text("Entry", left, 0.2, 0.34, SOFT_INK, align="left"),
        Text("Candidates", right, 0.2, 0.34, SOFT_INK, align="right"),
    ]
    for index, entry in enumerate(state.entries):
        y, count = 0.8 + index * _LINE, state.count(index)
        colour = MISS if not count else INK if index in state.unfinished() else SOFT_INK
        reading = Text(decode(entry, state.key), left, y, 0.38, colour, index in bold, "left", True)
        texts += [reading, reading._replace(text=f"{count:,}", x=right, align="right")]
    height = max(grid.height, 0.6 + len(state.entries) * _LINE)
    return replace(grid.over(*texts), width=right, height=height)
