"""The questions of lesson 7, and the exercises of its optional notebook."""

from itertools import product
from random import Random

from wordgames.course.exercise import exercise
from wordgames.course.questions import Question

_PHASES, _EVENTS = ["ready", "playing", "paused", "finished"], ["press", "pause", "last word"]


def _phase_explained(expected: str, answer: object, phase: str, event: str) -> str:
    if expected == phase:
        return f'No "{event}" arrow leaves "{phase}", so the phase should stay as it is.'
    return f'The "{event}" arrow leads from "{phase}" to "{expected}".'


@exercise(
    cases=list(product(_PHASES, _EVENTS)),
    random_case=lambda rng: (rng.choice(_PHASES), rng.choice(_EVENTS)),
    explain=_phase_explained,
    hints=[
        "The diagram has four arrows. Each is a phase, an event and the phase that they lead to.",
        "Keep the arrows in a dict with `(phase, event)` keys. `get` can supply a default.",
    ],
)
def phase_after(phase: str, event: str) -> str:
    arrows = {
        ("ready", "press"): "playing",
        ("playing", "pause"): "paused",
        ("paused", "press"): "playing",
        ("playing", "last word"): "finished",
    }
    return arrows.get((phase, event), phase)


def _random_switches(rng: Random) -> tuple[list[int], int]:
    *switches, now = sorted(rng.choices(range(200), k=rng.randint(1, 10)))
    return switches, now


def _seconds_explained(expected: int, answer: object, switches: list[int], now: int) -> str:
    stretches = zip(switches[::2], [*switches, now][1::2], strict=True)
    ran = " and ".join(f"from {start} to {stop}" for start, stop in stretches)
    return f"The clock ran {ran or 'at no time'}, which makes {expected} seconds."


@exercise(
    cases=[([10, 25, 40, 42, 70][:count], 90) for count in range(6)],
    random_case=_random_switches,
    explain=_seconds_explained,
    hints=[
        "Take the times in pairs, a start and a stop, and add up the length of each stretch.",
        "If there is an odd number of times, the clock is still running: `now` is the last stop.",
    ],
)
def seconds_played(switches: list[int], now: int) -> int:
    times = list(switches)
    times.append(now)
    total = 0
    for i in range(0, len(switches), 2):
        total += times[i + 1] - times[i]
    return total


paint_stays = Question(
    "You press, drag to the right, and then swing round to drag downwards. What is on the canvas?",
    {
        "One capsule, pointing down": "That is what we want, but nothing takes the others away.",
        "A fan of capsules": "A canvas keeps only pixels, so every capsule stays where it fell.",
        "Nothing until you let go": "Each movement paints a capsule, and it shows at once.",
    },
    answer="A fan of capsules",
)

drawing_messages = Question(
    "Each command is a message to the browser. How many does one drawing of this small grid send?",
    {
        "One": "Not unless we ask for that. The canvas cannot know when a drawing is complete.",
        "About five": "That is how many functions we call, but each of them gives many commands.",
        "About fifty": "There is one for each letter, and one for each change of colour or font.",
    },
    answer="About fifty",
)
