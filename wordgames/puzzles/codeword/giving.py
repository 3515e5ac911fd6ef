"""Choosing the letters to give away, so that just one key fits."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from wordgames.errors import PuzzleError
from wordgames.puzzles.codeword.entries import Key, Numbers
from wordgames.puzzles.codeword.solving import Notes, keys_from

Doubt = frozenset[int]  # numbers that could all change together and still spell words

_SPARE_CHOICES = 4  # letters are drawn from this many more than are needed


def most_used(numbers: Numbers, count: int, rng: Random) -> list[int]:
    """The grid's numbers from most used to least, but with the first few shuffled."""
    uses = Counter(number for row in numbers for number in row if number)
    ranked = [number for number, _ in uses.most_common()]
    favourites = ranked[: min(count + _SPARE_CHOICES, max(count, len(ranked) // 2))]
    return rng.sample(favourites, len(favourites)) + ranked[len(favourites) :]


def rival(notes: Notes, solution: Key) -> Key | None:
    """A second key that fits, if there is one."""
    return next((key for key in keys_from(notes) if key != solution), None)


def choose_given(
    blanks: Iterable[Notes], solution: Key, ranked: list[int], count: int
) -> dict[int, str]:
    """Letters that settle the first of `blanks` that can be settled, or else the most used."""
    if len(solution) <= count:
        raise PuzzleError(
            f"The grid has only {len(solution)} different letters, so given={count} would leave "
            "nothing to solve. Give fewer letters, or more words."
        )
    for blank in blanks:
        if chosen := _settling(blank, solution, ranked, count):
            return chosen
    return {number: solution[number] for number in sorted(ranked[:count])}


def _settling(blank: Notes, solution: Key, ranked: list[int], count: int) -> dict[int, str] | None:
    """`count` letters that leave one key, from early in `ranked`. None proves there are none.

    Each rival key shows some numbers of which at least one has to be given.
    """
    doubts: list[Doubt] = []
    while (needed := next(_covers(doubts, ranked, count), None)) is not None:
        chosen = list(dict.fromkeys(needed + ranked))[:count]
        given = {number: solution[number] for number in sorted(chosen)}
        notes = blank.learn(given)
        other = rival(notes, solution)
        if other is None:
            return given
        doubts.append(_doubt(notes, solution, other, ranked))
    return None


def _doubt(notes: Notes, solution: Key, other: Key, ranked: list[int]) -> Doubt:
    """Where a rival differs, after making it agree on as many numbers as it can."""
    for number in ranked:
        agreed = notes.learn({number: solution[number]})
        closer = other if other[number] == solution[number] else rival(agreed, solution)
        if closer is not None:
            notes, other = agreed, closer
    return frozenset(number for number in solution if other[number] != solution[number])


def _covers(doubts: list[Doubt], ranked: list[int], count: int) -> Iterator[list[int]]:
    """Ways to choose at most `count` numbers with one in every doubt."""
    if not doubts:
        yield []
    elif count:
        smallest = min(doubts, key=len)
        for number in (number for number in ranked if number in smallest):
            rest = [doubt for doubt in doubts if number not in doubt]
            yield from ([number, *others] for others in _covers(rest, ranked, count - 1))
