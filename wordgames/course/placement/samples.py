"""Judging a choice among spots, which takes many calls because ties are broken at random."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from wordgames.course.answers import unfair
from wordgames.course.attempts import Wrong
from wordgames.course.feedback import brief
from wordgames.course.placement.figures import spot_name

Scores = Mapping[Any, int]  # the crossings of each spot on offer

_CALLS_FOR_EACH_TIE = 40
_CALLS_WITHOUT_A_TIE = 10


class Tally(Counter[Any]):
    """How often each answer came."""

    def __repr__(self) -> str:
        return " or ".join(sorted(map(repr, self)))


def sample_choices(choose: Callable[[], object], scores: Scores) -> Tally:
    ties, tally = len(_best(scores)), Tally()
    for _ in range(_CALLS_FOR_EACH_TIE * ties if ties > 1 else _CALLS_WITHOUT_A_TIE):
        choice = choose()
        spots = [spot for spot in scores if spot == choice]
        if not spots:
            raise Wrong(f"It has to return one of the spots in the list, not {brief(choice)}.")
        tally[spots[0]] += 1
    return tally


def choices_fault(tally: Tally, scores: Scores) -> str:
    best = _best(scores)
    for spot in tally:
        if spot not in best:
            return (
                f"It chose the spot {spot_name(*spot[:2])}, which scores {scores[spot]}. "
                f"The spot {spot_name(*best[0][:2])} has more crossings: {scores[best[0]]}."
            )
    for spot in best:
        if spot not in tally:
            return (
                f"{len(best)} spots tie for the most crossings, but in {tally.total()} calls it "
                f"never chose the one {spot_name(*spot[:2])}. Let `rng` choose among them all."
            )
    uneven = unfair(tally, dict.fromkeys(best, 1), "call")
    return uneven and f"The spots that tie need equal chances. {uneven}"


def _best(scores: Scores) -> list[Any]:
    return [spot for spot, score in scores.items() if score == max(scores.values())]
