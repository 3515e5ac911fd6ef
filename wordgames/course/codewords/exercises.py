"""The exercises and questions of lesson 9."""

from itertools import combinations, product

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
        "Still only two": "Each entry has hundreds of candidates, but hardly any of them agree.",
        "A few dozen": "Fewer. A wrong word in one entry usually leaves another with no word.",
        "Thousands": "That is so for one or two entries, but all six have to share their letters.",
    },
    answer="Still only two",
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


@exercise(
    cases=[
        ([1], {1: "A"}),
        ([1], {}),
        ([2, 1], {1: "T", 2: "A"}),
        ([7, 4, 4, 12], {4: "O", 9: "X"}),
    ],
    hints=[
        "Make one character for each number in the entry, and then join them.",
        '`key.get(number, "?")` is the letter for a number, or "?" if the key has none.',
    ],
)
def decode_entry(entry: list[int], key: dict[int, str]) -> str:
    return "".join(key.get(number, "?") for number in entry)


def _forgets_the_edge(row: list[int]) -> list[list[int]]:
    entries, run = [], []
    for number in row:
        if number != 0:
            run.append(number)
        else:
            if len(run) > 1:
                entries.append(run)
            run = []
    return entries


@exercise(
    cases=[([1, 2, 0],), ([1, 0],), ([1, 2],), ([1, 2, 0, 3],), ([0, 0, 1, 2, 0, 3, 4, 5],)],
    hints=[
        "An entry is saved only when the loop meets a 0. Does every entry have a 0 after it?",
        "Either look at `run` once more after the loop, or loop over `[*row, 0]`.",
    ],
    buggy=_forgets_the_edge,
)
def entries_in_row(row: list[int]) -> list[list[int]]:
    entries, run = [], []
    for number in [*row, 0]:
        if number != 0:
            run.append(number)
        else:
            if len(run) > 1:
                entries.append(run)
            run = []
    return entries


@exercise(
    cases=[
        *product(["ON", "EEL", "EYE", "OWL"], [[5, 9], [5, 5, 9], [5, 9, 5], [5, 9, 2]]),
        *product(["TOOT", "PAPA", "BOOK"], [[1, 2, 2, 1], [1, 2, 1, 2]]),
    ],
    hints=[
        "Take any two positions. The letters there must be equal exactly when the numbers are.",
        "Check the lengths. Then, for every `i` and `j`, compare `word[i] == word[j]` with "
        "`entry[i] == entry[j]`.",
    ],
)
def same_pattern(word: str, entry: list[int]) -> bool:
    if len(word) != len(entry):
        return False
    positions = range(len(word))
    return all((word[i] == word[j]) == (entry[i] == entry[j]) for i in positions for j in positions)


@exercise(
    cases=[
        ([5, 9], ["ON"]),
        ([5, 9], ["ON", "OX"]),
        ([5, 9], ["ON", "NO"]),
        ([5, 9, 2], ["BAT", "BAD", "BIT"]),
        ([7, 4, 4, 12], ["BOOK", "LOOK", "BOOT", "HOOK"]),
    ],
    hints=[
        "Take one position at a time, and collect the letters that the words have there in a set.",
        "If `{word[i] for word in words}` has one member, `entry[i]` stands for `words[0][i]`.",
    ],
)
def letters_agreed(entry: list[int], words: list[str]) -> dict[int, str]:
    agreed = {}
    for i, number in enumerate(entry):
        if len({word[i] for word in words}) == 1:
            agreed[number] = words[0][i]
    return agreed


def _rivals(answer: str, *others: str) -> tuple[dict[int, str], list[dict[int, str]]]:
    return dict(enumerate(answer, start=1)), [dict(enumerate(each, start=1)) for each in others]


def _judge_given(chosen: object, answer: dict[int, str], rivals: list[dict[int, str]]) -> str:
    if not isinstance(chosen, list | tuple | set) or not all(n in list(answer) for n in chosen):
        return "The answer should be a list of numbers from the key."
    for rival in rivals:
        if all(rival[number] == answer[number] for number in chosen):
            return f"The rival `{rival}` agrees with all of those, so it still fits."
    fewest = len(fewest_given.solution(answer, rivals))
    return f"That rules out every rival, but {fewest} would do." if len(chosen) > fewest else ""


@exercise(
    cases=[
        _rivals("CAT"),
        _rivals("CAT", "COT"),
        _rivals("CAT", "BAT", "CAP"),
        _rivals("CAT", "BAD", "COD"),
        # The number that rules out the most rivals is not in the best answer.
        _rivals("CAT", "BAT", "CAP", "BOT", "BUT", "COP", "CUP"),
    ],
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
            if all(any(rival[n] != answer[n] for n in chosen) for rival in rivals):
                return list(chosen)
    return list(answer)
