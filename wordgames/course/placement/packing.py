"""Packing a list with a learner's own parts, before they have written the loop that does it."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from wordgames.course.figures import blank, draw_grid
from wordgames.course.finished._types import Grid, Size, Spot
from wordgames.course.finished.grid import write
from wordgames.course.placement.figures import draw_spot, framed, spot_name, verdict_on
from wordgames.course.placement.states import STATES
from wordgames.course.steppers import Frame
from wordgames.drawing.colours import HINT
from wordgames.errors import listed
from wordgames.games.wordsearch.make import word_search

Finder = Callable[[Grid, str], list[Spot]]
Chooser = Callable[[Grid, str, list[Spot], Random], Spot]

_CREATURES = """
ANT BADGER BEE BEETLE FROG HERON NEWT OTTER OWL RABBIT SNAIL SPARROW TADPOLE TOAD WEASEL
"""
CREATURES = _CREATURES.split()

_PACKINGS = 10


def some_states(count: int) -> Grid:
    """A grid of 20 by 20 with no filler, in which the first states lie at random spots."""
    puzzle = word_search(STATES[:count], size=20, seed=1, strategy="random", partial=True)
    grid = blank((20, 20))
    for word in puzzle.placements:
        for row, column in word.cells:
            grid[row][column] = puzzle.rows[row][column]
    return grid


def packing_frames(
    words: Sequence[str], size: Size, legal_spots: Finder, best_spot: Chooser
) -> Iterator[Frame]:
    """For each word in turn, where its spots start and which of them is chosen."""
    grid, rng, lost = blank(size), Random(1), []
    for word in words:
        spots = legal_spots(grid, word)
        if not spots:
            lost.append(word)
            yield framed(draw_grid(grid)), f"{word} has no legal spot, so it is left out."
            continue
        starts = framed(draw_grid(grid, shaded={start: HINT for start, _ in spots}))
        yield starts, f"Legal spots for {word}: {len(spots)}. The shaded cells are their starts."
        start, step = best_spot(grid, word, spots, rng)
        reason = verdict_on(grid, word, start, step)[1]
        sentence = f"{word} goes {spot_name(start, step)}, which is {reason}."
        yield draw_spot(grid, word, start, step), sentence
        write(grid, word, start, step)
    ending = f"There was no room for {listed(lost)}." if lost else "Every word is in."
    yield framed(draw_grid(grid)), ending


def average_lost(
    words: Sequence[str], size: Size, legal_spots: Finder, best_spot: Chooser
) -> float:
    """How many words are left out, on average over ten packings in the order given."""
    lost = 0
    for seed in range(_PACKINGS):
        grid, rng = blank(size), Random(seed)
        for word in words:
            if spots := legal_spots(grid, word):
                write(grid, word, *best_spot(grid, word, spots, rng))
            else:
                lost += 1
    return lost / _PACKINGS
