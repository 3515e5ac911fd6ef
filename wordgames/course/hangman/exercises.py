"""The questions of lesson 9, and the exercises of its optional notebooks."""

from collections import Counter
from itertools import product
from random import Random
from typing import Any

from wordgames.course.exercise import exercise
from wordgames.course.finished.hangman import masked
from wordgames.course.questions import Question


def _judge_keys(answer: Any, old: str, new: str) -> str:
    if not isinstance(answer, list | tuple):
        return "The answer is a list of keys."
    text = old
    for key in answer:
        if key != "Backspace" and len(key) != 1:
            return f'`{key!r}` is not a key. Each is `"Backspace"` or one character.'
        text = text[:-1] if key == "Backspace" else text + key
    if text != new:
        return f"Those keys turn `{old!r}` into `{text!r}`, and not into `{new!r}`."
    fewest = len(keys_between(old, new))
    return f"That takes {len(answer)} keys, but {fewest} would do." if len(answer) > fewest else ""


@exercise(
    cases=list(product(["", "A", "AT", "IT", "CAT", "COT"], repeat=2)),
    random_case=lambda rng: tuple("".join(rng.choices("AAB", k=rng.randrange(7))) for _ in "12"),
    judge=_judge_keys,
    hints=[
        "First count how many characters at the start are the same in both. Those can stay.",
        "Stop counting at the first difference, or when either text runs out.",
        "The rest of `old` takes a Backspace each, and the rest of `new` is a slice.",
    ],
)
def keys_between(old: str, new: str) -> list[str]:
    same = 0
    while same < min(len(old), len(new)) and old[same] == new[same]:
        same += 1
    return ["Backspace"] * (len(old) - same) + list(new[same:])


def _explain_accuracy(expected: float, answer: object, word: str, keys: str) -> str:
    letters = len(keys.replace("<", ""))
    good = round(expected * letters)
    return (
        f"Letters typed: {letters}. On course for {word}: {good}. So the share is {expected:.3g}."
    )


def _some_typing(rng: Random) -> tuple[str, str]:
    word = rng.choice(["A", "CAT", "TOOT"])
    keys = list(word * rng.randint(1, 2))
    for _ in range(rng.randrange(5)):
        keys.insert(rng.randint(0, len(keys)), rng.choice(["<", "X<", "T", "<<"]))
    return word, "".join(keys)


@exercise(
    cases=[
        ("CAT", keys)
        for keys in ("C", "X", "CA", "CT", "XA", "X<C", "<CA", "CA<A", "CX<AT", "XCA<<<CAT")
    ],
    random_case=_some_typing,
    explain=_explain_accuracy,
    hints=[
        "Keep a string of what has been typed so far. A `<` cuts off its last letter, if any.",
        "After adding a letter, it is a good one if `word.startswith(typed)`. Count those, and "
        "divide by the number of keys that were not `<`.",
    ],
)
def typing_accuracy(word: str, keys: str) -> float:
    typed, good, letters = "", 0, 0
    for key in keys:
        if key == "<":
            typed = typed[:-1]
        else:
            typed += key
            letters += 1
            if word.startswith(typed):
                good += 1
    return good / letters


def _judge_family(answer: object, words: list[str], letter: str) -> str:
    if not isinstance(answer, list | tuple | set) or not answer or not set(answer) <= set(words):
        return "The answer is a list of some of the words."
    if len(set(answer)) < len(answer):
        return "It has a word twice."
    looks = sorted({masked(word, [letter]) for word in answer})
    if len(looks) > 1:
        return f"The player could tell these apart: one shows {looks[0]}, and another {looks[1]}."
    ((look, size),) = Counter(masked(word, [letter]) for word in words).most_common(1)
    return f"Answering {look} would keep {size} words." if len(answer) < size else ""


# Its solution joins, since `masked` gives a list in the notebooks of 1.0.0.
@exercise(
    cases=[
        (["AT", "IT", "IN"], "A"),
        (["AT", "IT", "IN"], "T"),
        (["EAR", "TEA", "TOE", "CAT", "DOG"], "E"),
        (["CAT", "BEE", "SEE", "TEN", "FEE", "DOG"], "E"),
        (["BILL", "FILL", "HILL", "MILL", "PILL"], "F"),
    ],
    hints=[
        "Two words are in one family if `masked(word, [letter])` is the same for both.",
        "Sort the words into a dict of lists, under how they look as a string.",
        "`max(families.values(), key=len)` is the longest of the lists.",
    ],
    random_case=lambda rng: (
        ["".join(word) for word in rng.sample(list(product("AET", repeat=3)), rng.randint(1, 12))],
        rng.choice("AETZ"),
    ),
    judge=_judge_family,
)
def biggest_family(words: list[str], letter: str) -> list[str]:
    families: dict[str, list[str]] = {}
    for word in words:
        look = "".join(masked(word, [letter]))
        if look not in families:
            families[look] = []
        families[look].append(word)
    return max(families.values(), key=len)


common_letters_win = Question(
    "A guesser tries the letters in order of how common they are. How many games does it win?",
    {
        "Fewer than one in three": "One rare letter in the word is enough to beat it.",
        "About half": "It would need half of all words to be made of common letters alone.",
        "Most of them": "Its first guesses do hit often. But it has to find every letter.",
    },
    answer="Fewer than one in three",
)

stranger_words = Question(
    "The secret is a word that the guesser has never seen. What happens to its win rate?",
    {
        "It hardly changes": "Its strength is ruling out, and it ends by ruling out everything.",
        "It falls a long way, but not to nothing": "It is left guessing, which sometimes works.",
        "It never wins": "It does not have to name the word, only to hit on its letters.",
    },
    answer="It falls a long way, but not to nothing",
)

slow_frames = Question(
    "A word moves the same distance in every frame. What happens on a computer that is slower?",
    {
        "The word is jerky, but lands on time": "Only if it moved further as the frames got fewer.",
        "The word lands later": "Fewer frames are fewer moves, so the game is easier there.",
        "The word lands sooner": "That would take more moves a second, or longer ones.",
    },
    answer="The word lands later",
)

hardest_length = Question(
    "Which words cost our guesser the most lives?",
    {
        "Long ones": "There are more letters to find, but each guess is far more likely to hit.",
        "Middling ones": "They have the most candidates, but a hit or two thins those out fast.",
        "Short ones": "Most guesses miss, and a hit tells the guesser little.",
    },
    answer="Short ones",
)
