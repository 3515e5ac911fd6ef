"""The exercises and questions of lesson 11, and of its two optional notebooks."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from random import Random
from typing import Any

from wordgames.course.answers import plain
from wordgames.course.attempts import Function, Wrong
from wordgames.course.exercise import Case, exercise
from wordgames.course.finished._types import Path, Size
from wordgames.course.finished.grid import make_grid
from wordgames.course.finished.placing import left_out
from wordgames.course.lab.pretend import Lucky, Scripted, any_words
from wordgames.course.lab.results import Result, confidence_interval
from wordgames.course.questions import Question


def _explain_side(side: int, answer: int, words: list[str]) -> str:
    letters, longest = len("".join(words)), max(words, key=len)
    if type(answer) is not int:
        return ""
    if answer > side:
        return f"{answer} is more than it needs: {side} by {side} would do for {letters} letters."
    if answer < len(longest):
        return f"{longest} is too long for a side of {answer}."
    return f"{answer} by {answer} has only {answer * answer} cells, for {letters} letters."


@exercise(
    cases=[
        (text.split(),)
        for text in ("OX", "EEL COD", "EEL COD RAY", "EEL COD RAY OX", "WHALE EEL", "OX " * 9)
    ],
    random_case=lambda rng: (any_words(rng, rng.randint(1, 24)),),
    hints=[
        "There are two demands: enough cells for all the letters, and a line for the longest word.",
        "Start `side` at the longest word's length. Add 1 while `side * side` is too few cells.",
    ],
    explain=_explain_side,
)
def side_by_counting(words: list[str]) -> int:
    """The smallest side with a cell for every letter, and room for the longest word."""
    side = len(max(words, key=len))
    while side * side < len("".join(words)):
        side += 1
    return side


def _one_trial(
    function: Function, strategy: Scripted, words: list[str], side: int, seed: int
) -> Any:
    watched = strategy.watched(words, (side, side), Random(seed), "`Random(seed)`")
    answer = function(watched, words, side, seed)
    if watched.calls != 1:
        raise Wrong(f"A trial runs the strategy once, and this ran it {watched.calls} times.")
    return answer


def _explain_trial(fitted: bool, answer: object, strategy: Scripted, *_: object) -> str:
    if not isinstance(answer, bool):
        return ""
    return f"The strategy left {'no' if fitted else 'a'} word out, so the answer is {fitted}."


def _any_trial(rng: Random) -> Case:
    words = any_words(rng, rng.randint(1, 5))
    count = rng.choice([len(words), rng.randrange(len(words))])
    return Scripted([count]), words, rng.randint(9, 12), rng.randrange(100)


@exercise(
    cases=[
        (Scripted([1]), ["OX"], 2, 1),
        (Scripted([0]), ["OX"], 2, 2),
        (Scripted([1]), ["OX", "EEL"], 3, 3),
        (Scripted([2]), ["OX", "EEL", "OX"], 3, 4),
    ],
    random_case=_any_trial,
    trials=40,
    hints=[
        "It needs an empty grid from `make_grid`, whose size is a pair, and a `Random(seed)`.",
        "`strategy(grid, words, rng)` returns the paths. Is the list from `left_out` empty?",
    ],
    run=_one_trial,
    explain=_explain_trial,
)
def run_trial(strategy: Function, words: list[str], side: int, seed: int) -> bool:
    """Whether the strategy gets every word into an empty square grid, with this seed."""
    paths = strategy(make_grid((side, side)), words, Random(seed))
    return left_out(words, paths) == []


def _one_trial_many_times(trial: Callable[[int], bool], trials: int) -> float:
    fits = 0
    seed = 1
    for _ in range(trials):
        if trial(seed):
            fits += 1
    return fits / trials


def _explain_share(share: float, _: object, trial: Lucky, trials: int) -> str:
    return f"Of the seeds 1 to {trials}, {round(share * trials)} fitted: a share of {share:.3g}."


@exercise(
    cases=[(Lucky([1]), 2), (Lucky([2, 3]), 3), (Lucky([1, 3, 4, 9]), 5), (Lucky([7, 8]), 4)],
    random_case=lambda rng: (Lucky(rng.sample(range(14), rng.randint(1, 13))), rng.randint(1, 12)),
    hints=[
        "Print `seed` inside the loop. How many different trials does it run?",
        "The same seed always gives the same result. Loop over the seeds 1 to `trials` instead.",
    ],
    buggy=_one_trial_many_times,
    explain=_explain_share,
)
def share_that_fit(trial: Callable[[int], bool], trials: int) -> float:
    """The share of the seeds 1, 2, ... up to `trials` for which `trial(seed)` is true."""
    fits = 0
    for seed in range(1, trials + 1):
        if trial(seed):
            fits += 1
    return fits / trials


def _results(*lows: tuple[str, int, float]) -> list[Result]:
    """With all of a sweep's keys, so that reading the wrong one is wrong and not a crash."""
    return [
        {"strategy": name, "size": size, "trials": 20, "fits": round(20 * min(low + 0.2, 1))}
        | {"chance": round(min(low + 0.2, 1), 2), "low": low, "high": round(min(low + 0.3, 1), 2)}
        for name, size, low in lows
    ]


def _any_results(rng: Random) -> Case:
    settings = [(name, size) for name in ("mine", "greedy") for size in range(7, 12)]
    lows = [(*it, rng.randrange(9) / 10) for it in rng.sample(settings, rng.randint(1, 7))]
    return _results(*lows), rng.choice(["mine", "greedy"]), rng.randint(1, 8) / 10


def _promise(function: Function, results: list[Result], strategy: str, wanted: float) -> Any:
    try:
        return function(results, strategy, wanted)
    except KeyError as error:
        keys = ", ".join(map(repr, _results(("", 0, 0))[0]))
        raise Wrong(f"It looked up {error}, which is not there. A result has {keys}.") from None


def _explain_promise(
    size: int | None, answer: object, results: list[Result], strategy: str, wanted: float
) -> str:
    lows = {it["size"]: it["low"] for it in results if it["strategy"] == strategy}
    if answer is None:
        return f'Size {size} is safe: its "low" is {lows[size]}, and that is at least {wanted}.'
    if type(answer) is not int:
        return ""
    if answer not in lows:
        return f"{strategy!r} has no result at size {answer}."
    if lows[answer] < wanted:
        return f'At size {answer}, the "low" of {strategy!r} is only {lows[answer]}.'
    return f"Size {answer} is safe, but so is {size}, which is smaller."


@exercise(
    cases=[
        (_results(("random", 11, 0.8)), "random", 0.8),
        (_results(("random", 11, 0.7)), "random", 0.8),
        (_results(("greedy", 10, 0.8), ("random", 11, 0.8)), "random", 0.8),
        (_results(("mine", 9, 0.6), ("mine", 8, 0.8)), "mine", 0.5),
        (_results(("mine", 9, 0.8), ("mine", 8, 0.6), ("mine", 7, 0.1)), "mine", 0.5),
    ],
    random_case=_any_results,
    hints=[
        'Keep `result["size"]` for each result with the right strategy and a high enough `"low"`.',
        "Collect those sizes in a list. Return its `min`, or `None` if it is empty.",
    ],
    run=_promise,
    explain=_explain_promise,
)
def safe_size(results: list[Result], strategy: str, wanted: float) -> int | None:
    """The smallest size at which this strategy's "low" is at least `wanted`, or None."""
    sizes: list[int] = []
    for result in results:
        if result["strategy"] == strategy and result["low"] >= wanted:
            sizes.append(result["size"])
    return min(sizes, default=None)


def _several_tries(
    function: Function, strategy: Scripted, words: list[str], size: Size, tries: int, rng: Random
) -> Any:
    watched = strategy.watched(words, size, rng, "the `rng` that your function is given")
    answer = function(watched, words, size, tries, rng)
    made = strategy[: watched.calls]
    if watched.calls > tries or (watched.calls < tries and len(words) not in made):
        raise Wrong(f"It should have {tries} tries, and it had {watched.calls}.")
    if not isinstance(answer, Mapping) or answer not in watched.answers:
        raise Wrong(f"Return the dict of paths from one of the tries, not {answer!r:.60}.")
    if len(answer) < max(made):
        raise Wrong(f"It kept a try that placed {len(answer)}, but another placed {max(made)}.")
    return len(answer)


def _any_tries(rng: Random) -> Case:
    words, tries = any_words(rng, rng.randint(1, 5)), rng.randint(1, 6)
    counts = [rng.randint(0, len(words)) for _ in range(tries)]
    return Scripted(counts), words, (rng.randint(5, 8), 9), tries, Random(rng.randrange(100))


@exercise(
    cases=[
        (Scripted(counts), ["OX", "EEL", "COD"], (3, 4), len(counts), Random(1))
        for counts in ([2], [0], [1, 2], [2, 1], [1, 3, 2], [2, 0, 1])
    ],
    random_case=_any_tries,
    trials=40,
    hints=[
        "Keep the best dict so far in a variable, which starts as `{}`. Its `len` is its score.",
        "In the loop, call `strategy(make_grid(size), words, rng)`, and keep a longer dict.",
    ],
    run=_several_tries,
)
def best_try(
    strategy: Function, words: list[str], size: Size, tries: int, rng: Random
) -> dict[str, Path]:
    """The paths from whichever try placed the most words."""
    best: dict[str, Path] = {}
    for _ in range(tries):
        paths = strategy(make_grid(size), words, rng)
        if len(paths) > len(best):
            best = paths
    return best


Count = tuple[int, int]  # (fits, trials)


def _any_count(rng: Random) -> Count:
    trials = rng.choice([1, 3, 10, 10, 40, 200])
    return rng.randint(0, trials), trials


def _average_of_shares(counts: list[Count]) -> float:
    total = 0.0
    for fits, trials in counts:
        total += fits / trials
    return total / len(counts)


def _explain_pooled(share: float, _: object, counts: list[Count]) -> str:
    fits, trials = map(sum, zip(*counts, strict=True))
    return f"Altogether, {fits} of the {trials} trials fitted: a share of {share:.3g}."


@exercise(
    cases=[([(1, 1), (0, 3)],), ([(1, 3)],), ([(4, 10), (4, 10), (9, 20)],)],
    random_case=lambda rng: ([_any_count(rng) for _ in range(rng.randint(1, 6))],),
    hints=[
        "Try `[(1, 1), (0, 3)]` by hand. How many trials were there, and how many fitted?",
        "Keep two totals, one of fits and one of trials. Divide just once, after the loop.",
    ],
    buggy=_average_of_shares,
    explain=_explain_pooled,
)
def pooled_share(counts: list[Count]) -> float:
    """The share of all the trials that fitted. Each count is a pair (fits, trials)."""
    all_fits = 0
    all_trials = 0
    for fits, trials in counts:
        all_fits += fits
        all_trials += trials
    return all_fits / all_trials


def _any_outcomes(rng: Random) -> Case:
    seeds = [f"{name} {n}" for name in ("Owl", "Fox") for n in (1, 2, 3)]
    lucky = rng.sample(seeds, rng.randint(0, 6))
    return ([(seed, seed in lucky) for seed in rng.choices(seeds, k=rng.randint(0, 9))],)


def _explain_once(count: Count, _: object, outcomes: list[tuple[str, bool]]) -> str:
    return f"Different seeds: {count[1]}. Those of them that fitted: {count[0]}."


@exercise(
    cases=[
        ([("Owl 1", True), ("Owl 2", False)],),
        ([("Owl 1", True), ("Owl 1", True)],),
        ([("Owl 1", False), ("Fox 1", True), ("Owl 1", False)],),
        ([],),
    ],
    random_case=_any_outcomes,
    hints=[
        "You need to remember which seeds you have met. A set would do it, and so would a dict.",
        "Loop with `for seed, fitted in outcomes`. Count a trial only if its seed is new to you.",
    ],
    explain=_explain_once,
)
def count_once(outcomes: list[tuple[str, bool]]) -> Count:
    """The pair (fits, trials), with each seed counted once. Each outcome is (seed, fitted)."""
    seen = set()
    fits = 0
    for seed, fitted in outcomes:
        if seed not in seen:
            seen.add(seed)
            if fitted:
                fits += 1
    return fits, len(seen)


def _judge_table(answer: Any, counts: dict[str, Count]) -> str:
    names = plain(answer)
    if not isinstance(names, tuple) or sorted(map(repr, names)) != sorted(map(repr, counts)):
        return "It has to return a list with each of the names once, and nothing else."
    lows = {name: confidence_interval(*count)[0] for name, count in counts.items()}
    for above, below in pairwise(names):
        if lows[above] < lows[below]:
            return (
                f"{below!r} can promise {lows[below]:.1%}, and {above!r} only {lows[above]:.1%}, "
                f"so {below!r} comes first."
            )
    return ""


@exercise(
    cases=[
        ({"edges": (2, 10), "middle": (8, 10)},),
        ({"edges": (3, 3), "middle": (90, 100)},),
        ({"edges": (9, 10), "middle": (20, 100)},),
        ({"edges": (5, 10), "middle": (1, 10), "rare": (5, 10)},),
    ],
    random_case=lambda rng: ({it.lower(): _any_count(rng) for it in any_words(rng, 4)},),
    hints=[
        "Inside your function, write another, `promise(name)`, that returns that name's low end.",
        "`sorted(counts, key=promise)` puts the names in order of their lows. Is it the right way?",
    ],
    judge=_judge_table,
)
def league_table(counts: dict[str, Count]) -> list[str]:
    """A list of the names, from the one whose interval has the highest low end downwards."""

    def promise(name: str) -> float:
        fits, trials = counts[name]
        return confidence_interval(fits, trials)[0]

    return sorted(counts, key=promise, reverse=True)


one_size_too_small = Question(
    "A 7 by 7 grid has 49 cells, and the words have 52 letters. How often will they all fit?",
    {
        "Never": "That would be so if every letter needed a cell of its own. Does it?",
        "Sometimes": "A crossing hides two letters in one cell, but it takes luck to get enough.",
        "Always": "Crossings do help, but your program has to be lucky to find enough of them.",
    },
    answer="Sometimes",
)

ten_out_of_ten = Question(
    "The words fit in 10 trials out of 10. How low could the true chance plausibly be?",
    {
        "100%: it never failed": "A chance of 90% gives ten fits in a row about one time in three.",
        "About 95%": "To say that, you would need over seventy fits in a row.",
        "About 70%": "Ten trials are not many. Even a poor chance can have a lucky run.",
    },
    answer="About 70%",
)

width_of_the_edge = Question(
    "As the side grows, how many sizes does it take to go from hardly ever to nearly always?",
    {
        "About two": "A row and a column more is a lot of room for the last few words.",
        "About five": "It is more sudden than that.",
        "Ten or more": "Most people expect a gentle slope. Look for a cliff.",
    },
    answer="About two",
)

double_the_side = Question(
    "We double the side of a roomy grid. What happens to the number of accidental words?",
    {
        "It stays about the same": "The words are the same, but there is far more filler.",
        "It roughly doubles": "The side doubles. What happens to the number of cells?",
        "It grows about four times": "Any cell can start one, and there are four times as many.",
    },
    answer="It grows about four times",
)

fewer_directions = Question(
    'We allow "random" only two directions, across and down. In a tight grid, the words fit...',
    {
        "less often": "Each word does lose most of its spots. But think of the words after it.",
        "just as often": "A few trials would not show a difference, but a few hundred do.",
        "more often": "Fewer choices, and yet better results. The reason is below.",
    },
    answer="more often",
)

luckiest_and_unluckiest = Question(
    "Twenty pupils run one program ten times each. How far apart are the best and worst counts?",
    {
        "One fit at most": "The program is the same, but each pupil's luck is their own.",
        "About five fits": "With twenty pupils, somebody is lucky and somebody is unlucky.",
        "All ten fits": "It could happen, but hardly ever. Luck has its limits.",
    },
    answer="About five fits",
)

twenty_copies = Question(
    "Twenty pupils all use the same ten seeds, and we add up their counts. The interval is...",
    {
        "as wide as one pupil's": "It ought to be. But the formula sees only the two totals.",
        "narrow, and right 19 times in 20": "Has anyone learned more than the first pupil did?",
        "narrow, and often wrong": "It has the width of 200 trials, and the luck of 10.",
    },
    answer="narrow, and often wrong",
)

the_champion_again = Question(
    "The pupil with the most fits runs the same program again, with new seeds. Their share...",
    {
        "stays about as high": "It would if their program were better. What made them champion?",
        "falls back to the room's": "They won by luck, and luck does not carry over.",
        "falls below the room's": "New seeds do not know that the old ones were lucky.",
    },
    answer="falls back to the room's",
)
