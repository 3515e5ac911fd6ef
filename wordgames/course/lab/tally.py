"""Trials one at a time, beside the confidence interval that they add up to."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from wordgames.course.figures import side_by_side
from wordgames.course.lab.results import confidence_interval
from wordgames.course.lab.settings import Contender, Maker
from wordgames.course.steppers import Frame
from wordgames.drawing.colours import ACCENT, INK, MISS, RULE, SOFT_INK
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Shape, Stroke, Text
from wordgames.errors import listed
from wordgames.games.wordsearch.draw import draw_word_search
from wordgames.games.wordsearch.puzzle import WordSearch
from wordgames.grid.geometry import Size
from wordgames.seeds import Seed


def trial_puzzle(
    strategy: Contender, words: Iterable[str], size: int | Size, seed: Seed
) -> WordSearch:
    """The puzzle that a `strategy` makes from these `words`, `size` and `seed`, as in a trial.

    Any words that did not fit are in its `left_out`.
    """
    return Maker(words, {}).make(size=size, seed=seed, strategy=strategy)


def trial_frames(puzzles: Iterable[WordSearch]) -> Iterator[Frame]:
    """A stepper's frame for each of the `puzzles`, with the tally of those so far."""
    fitted: list[bool] = []
    for puzzle in puzzles:
        fitted.append(not puzzle.left_out)
        low, high = confidence_interval(sum(fitted), len(fitted))
        grid = draw_word_search(puzzle, answers=True)
        grid = replace(grid, scale=330 / max(grid.outer_size))
        news = f"leaves out {listed(puzzle.left_out)}" if puzzle.left_out else "fits every word"
        yield (
            side_by_side({f"Seed {puzzle.seed}": grid, "The trials so far": _tally(fitted)}),
            f"Seed {puzzle.seed} {news}. That makes {sum(fitted)} out of {len(fitted)}, so the "
            f"chance is probably between {low:.0%} and {high:.0%}.",
        )


def _tally(fitted: list[bool]) -> Picture:
    low, high = confidence_interval(sum(fitted), len(fitted))
    share = sum(fitted) / len(fitted)
    shapes: list[Shape] = []
    for index, fit in enumerate(fitted[-50:]):
        line, place = divmod(index, 10)
        mark, colour = ("✓", ACCENT) if fit else ("✗", MISS)
        shapes.append(Text(mark, place + 0.5, line + 0.4, 0.8, colour, bold=True))
    shapes += Text("The chance that all fit", 5, 6, 0.48), Stroke(((0, 7), (10, 7)), RULE, 0.12)
    shapes.append(Stroke(((10 * low, 7), (10 * high, 7)), ACCENT, 0.3))
    shapes.append(Stroke(((10 * share, 7),), INK, 0.55))
    shapes += (Text(f"{25 * n}%", 2.5 * n, 7.9, 0.44, SOFT_INK) for n in range(5))
    alt = f"{sum(fitted)} ticks in {len(fitted)} marks, and a bar from {low:.0%} to {high:.0%}"
    return Picture(10, 8.4, (tuple(shapes),), alt, scale=32, margin=0.9)
