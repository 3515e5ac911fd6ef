"""Choosing a size: a comfortable one, the smallest, or one to suggest after a failure."""

import math
from collections.abc import Iterator
from dataclasses import replace

from wordgames.errors import PuzzleError
from wordgames.grid.geometry import Size
from wordgames.puzzles.wordsearch.puzzle import WordSearch
from wordgames.puzzles.wordsearch.request import Failure, Request

MAX_SIDE = 200
COMFORTABLE = 0.5  # the density at which words have room to spread out


def at_size(request: Request, size: Size) -> WordSearch:
    """The puzzle at this size, or an error that names a size that has been seen to work."""
    result = request.attempt(size)
    if isinstance(result, WordSearch):
        return result
    problem = f"In a grid of {size[0]} x {size[1]}, {result.reason}."
    if request.partial:  # whoever asks for that wants one quick attempt
        raise PuzzleError(f"{problem} {result.remedy}")
    side = max(max(size) + 1, _snug_side(request, size))
    larger = _first_that_works(request, size, side)
    if isinstance(larger, Failure):
        raise PuzzleError(f"{problem} No larger grid helped. {larger.remedy}")
    rows, columns = larger.size
    raise PuzzleError(
        f"{problem} Use size={rows if rows == columns else larger.size}, which works."
    )


def comfortable(request: Request) -> WordSearch:
    if request.shape.size:
        return at_size(request, request.shape.size)
    side = _side_for(request, (1, 1), COMFORTABLE, margin=2)
    return _or_error(request, _first_that_works(request, (1, 1), side))


def smallest(request: Request) -> WordSearch:
    """Find a size that works with little effort, then shrink it until full effort fails."""
    form = request.shape.size or (1, 1)
    best = _or_error(request, _first_that_works(request, form, _snug_side(request, form)))
    whole, stride = replace(request, partial=False), max(best.size) // 30 + 1
    while stride and not best.left_out:
        side = max(best.size) - stride
        smaller = whole.attempt(_scaled(form, side))
        if isinstance(smaller, WordSearch):
            best = smaller
        else:
            stride //= 2
    return best


def _or_error(request: Request, result: WordSearch | Failure) -> WordSearch:
    if isinstance(result, Failure) and request.partial:
        result = request.attempt((MAX_SIDE, MAX_SIDE))
    if isinstance(result, Failure):
        limit = f"{MAX_SIDE} x {MAX_SIDE}"
        raise PuzzleError(f"Even in the largest grid, {limit}, {result.reason}. {result.remedy}")
    return result


def _first_that_works(request: Request, form: Size, side: int) -> WordSearch | Failure:
    """Effort only says when to give up, so what works with little works the same with more."""
    quick = replace(request, effort=min(request.effort, 1), partial=False)
    for size in _growing(form, side):
        result = quick.attempt(size)
        if isinstance(result, WordSearch):
            break
    return result


def _growing(form: Size, side: int) -> Iterator[Size]:
    """Sizes in the proportions of `form`, ever further apart, up to the largest there is."""
    gap = 1 + side / 40
    while (size := _scaled(form, side)) != (MAX_SIDE, MAX_SIDE):
        yield size
        side, gap = side + int(gap), gap * 1.4
    yield size


def _scaled(form: Size, side: int) -> Size:
    """The size with the proportions of `form` whose longer side is `side`, within the limits."""
    rows, columns = (min(max(round(part * side / max(form)), 1), MAX_SIDE) for part in form)
    return rows, columns


def _snug_side(request: Request, form: Size) -> int:
    """Where to start looking. A long list starts with more room, as each failure is slow."""
    return _side_for(request, form, 1.0 if request.pick <= 200 else 0.6)


def _side_for(request: Request, form: Size, density: float, margin: int = 0) -> int:
    words, bonus = request.choose()
    lengths = [len(word.letters) for word in words + bonus]
    cells = sum(lengths) / density + len(request.message)
    share = max(len(request.shape.cells((12, 12))), 1) / 144 * min(form) / max(form)
    return max(math.ceil(math.sqrt(cells / share)), max(lengths) + margin)
