"""The questions of lesson 10, and the exercises of its optional notebook."""

from itertools import combinations, product
from random import Random
from typing import Any

from wordgames.course.exercise import exercise
from wordgames.course.questions import Question

stray_share = Question(
    "We join these six words 200 times, at random, and never let two letters clash. "
    "How many of the grids will spell something that is not on the list?",
    {
        "Hardly any": "Crossing is not the only way for two words to touch.",
        "About half": "That would be bad enough, but each new word is another chance to go wrong.",
        "Nearly all": "One bad neighbour spoils a grid, and each word has many neighbours.",
    },
    answer="Nearly all",
)

telling_entry = Question(
    "With no letters known, which of these entries do the fewest words fit?",
    {
        "1-2-3": "It is short, but English has hundreds of three-letter words.",
        "1-2-3-4-5-6-7-8-9": "Few long words have no repeats, but there are very many long words.",
        "1-2-3-2-3-2": "Every repeat is a demand that most words cannot meet.",
    },
    answer="1-2-3-2-3-2",
)

how_many_keys = Question(
    "Our six animals, with no letters given at all, and any English word allowed. "
    "How many keys are there?",
    {
        "Only two": "Each entry has hundreds of candidates, but hardly any of them agree.",
        "A few dozen": "Fewer. A wrong word in one entry usually leaves another with no word.",
        "Thousands": "That is so for one or two entries, but all six have to share their letters.",
    },
    answer="Only two",
)

letters_needed = Question(
    "We take away all the given letters from 20 newspaper-style puzzles. "
    "How many still have exactly one key?",
    {
        "None": "Think how nearly six animals managed it, and these have four times the entries.",
        "A few": "There are more than that. Every entry is one more test for a wrong key to fail.",
        "All or nearly all": "A wrong key has to spell a word in every entry, and hardly any can.",
    },
    answer="All or nearly all",
)


def _some_candidates(rng: Random) -> tuple[list[int], list[str]]:
    numbers = rng.sample(range(1, 27), 4)
    shape = rng.choices(range(4), k=rng.randint(2, 6))
    spellings = [
        [rng.choice(pair) for pair in ("BBBC", "AAO", "TTTN", "EI")]
        for _ in range(rng.randint(1, 5))
    ]
    words = dict.fromkeys("".join(letters[i] for i in shape) for letters in spellings)
    return [numbers[i] for i in shape], list(words)


def _explain_agreed(
    expected: dict[int, str], answer: Any, entry: list[int], words: list[str]
) -> str:
    if not isinstance(answer, dict) or not set(answer) <= set(entry):
        return "The answer is a key: a dict from some of the entry's numbers to their letters."
    at = next(
        i for i, number in enumerate(entry) if answer.get(number, 0) != expected.get(number, 0)
    )
    letters = " or ".join(sorted({word[at] for word in words}))
    if entry[at] in expected:
        return f"Every candidate has {letters} for {entry[at]}."
    return f"{entry[at]} could be {letters}, so it should not be in the key."


@exercise(
    cases=[
        ([5, 9], ["ON"]),
        ([5, 9], ["ON", "OX"]),
        ([5, 9], ["ON", "NO"]),
        ([5, 9, 2], ["BAT", "BAD", "BIT"]),
        ([7, 4, 4, 12], ["BOOK", "LOOK", "BOOT", "HOOK"]),
    ],
    random_case=_some_candidates,
    explain=_explain_agreed,
    hints=[
        "Take one position at a time, and collect the letters that the words have there in a set.",
        "If the set for position `i` has just one letter, `entry[i]` stands for `words[0][i]`.",
    ],
)
def letters_agreed(entry: list[int], words: list[str]) -> dict[int, str]:
    agreed = {}
    for i, number in enumerate(entry):
        letters = set()
        for word in words:
            letters.add(word[i])
        if len(letters) == 1:
            agreed[number] = words[0][i]
    return agreed


def _rivals(answer: str, *others: str) -> tuple[dict[int, str], list[dict[int, str]]]:
    return dict(enumerate(answer, start=1)), [dict(enumerate(each, start=1)) for each in others]


def _some_rivals(rng: Random) -> tuple[dict[int, str], list[dict[int, str]]]:
    numbers = rng.sample(range(1, 27), 5)
    spellings = list(product("CB", "RL", "AO", "NM", "ES"))
    answer, *rivals = (
        dict(zip(numbers, it, strict=True)) for it in rng.sample(spellings, rng.randint(1, 20))
    )
    return answer, rivals


def _judge_given(chosen: object, answer: dict[int, str], rivals: list[dict[int, str]]) -> str:
    if not isinstance(chosen, list | tuple | set) or not all(n in list(answer) for n in chosen):
        return "The answer should be a list of numbers from the key."
    for rival in rivals:
        if all(rival[number] == answer[number] for number in chosen):
            return f"The rival `{rival}` agrees with all of those, so it still fits."
    fewest = len(fewest_given.solution(answer, rivals))
    if len(chosen) > fewest:
        return f"That rules out every rival, but a list of length {fewest} would do."
    return ""


@exercise(
    cases=[
        _rivals("CAT"),
        _rivals("CAT", "COT"),
        _rivals("CAT", "BAT", "CAP"),
        _rivals("CAT", "BAD", "COD"),
        _rivals("CAT", "BAT", "COT", "CAP"),
        _rivals("CATS", "BATS", "COTS", "CAPS"),
        # The number that rules out the most rivals is not in the best answer.
        _rivals("CAT", "BAT", "CAP", "BOT", "BUT", "COP", "CUP"),
    ],
    random_case=_some_rivals,
    trials=40,
    judge=_judge_given,
    hints=[
        "Some numbers rule out a rival if it differs from the answer at any one of them.",
        "Try every choice of 0 numbers, then of 1, and so on, with `combinations(answer, count)`. "
        "Return the first that rules out all the rivals.",
    ],
)
def fewest_given(answer: dict[int, str], rivals: list[dict[int, str]]) -> list[int]:
    for count in range(len(answer)):
        for chosen in combinations(answer, count):
            left = rivals
            for number in chosen:
                left = [rival for rival in left if rival[number] == answer[number]]
            if not left:
                return list(chosen)
    return list(answer)
