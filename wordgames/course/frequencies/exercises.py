"""The exercises and questions of lesson 3."""

from collections import Counter
from random import Random
from typing import Any

from wordgames.course.exercise import exercise
from wordgames.course.frequencies.figures import draw_tickets
from wordgames.course.questions import Question
from wordgames.words.frequencies import Bag


@exercise(
    cases=[(Counter(word),) for word in ["AT", "TOO", "SKY", "TREE", "BANANA", "EDUCATION"]],
    hints=[
        'Add up `counts[vowel]` for each vowel in `"AEIOU"`. A Counter gives 0 for a missing one.',
        "Divide by the number of letters counted, `counts.total()`. "
        "`len(counts)` is only the number of different letters.",
    ],
)
def vowel_share(counts: Counter[str]) -> float:
    vowels = sum([counts[vowel] for vowel in "AEIOU"])
    return vowels / counts.total()


def _skips_pairs(word: str) -> list[str]:
    pairs = []
    for start in range(0, len(word), 2):
        pairs.append(word[start : start + 2])
    return pairs


@exercise(
    cases=[(word,) for word in ["AT", "CAT", "TREE", "HERON", "BANANA"]],
    buggy=_skips_pairs,
    hints=[
        "The third number in `range` is how far it jumps. Where do overlapping pairs start?",
        "A pair starts at every letter but one. Which letter has nothing after it?",
    ],
)
def pairs_in(word: str) -> list[str]:
    pairs = []
    for start in range(len(word) - 1):
        pairs.append(word[start : start + 2])
    return pairs


_PAIRS = [{"AT": 1}, {"AS": 1, "AT": 2}, {"AS": 3, "AT": 2, "TA": 9}, {"TO": 4, "AT": 7, "TE": 2}]


@exercise(
    cases=[(pairs, letter) for pairs in _PAIRS for letter in "AT"],
    hints=[
        "First make a list of the pairs whose first letter is the right one. "
        "If it is empty, you are done.",
        "`max(those, key=lambda pair: pairs[pair])` is the commonest of them. "
        "You want its second letter.",
    ],
)
def likeliest_after(pairs: dict[str, int], letter: str) -> str:
    starting_so = [pair for pair in pairs if pair[0] == letter]
    if not starting_so:
        return ""
    return max(starting_so, key=lambda pair: pairs[pair])[1]


_WEIGHTS = [{"E": 2, "T": 1}, {"B": 1, "E": 3}, {"A": 2, "Q": 0, "S": 2}, {"E": 5, "T": 3, "Z": 1}]


@exercise(
    cases=[(weights, ticket) for weights in _WEIGHTS for ticket in range(sum(weights.values()))],
    draw=lambda tile, weights, ticket: draw_tickets(weights, ticket, tile),
    hints=[
        "Go through `weights.items()`, keeping a running total of the tickets given out so far.",
        "When E has its 5 tickets the total is 5, and they are numbered 0 to 4. "
        "So return the first tile that makes the total greater than the ticket.",
    ],
)
def ticket_holder(weights: dict[str, int], ticket: int) -> str:
    given_out = 0
    for tile, weight in weights.items():
        given_out += weight
        if ticket < given_out:
            return tile
    return ""


_BAGS = {1: Bag({"E": 3, "T": 2}), 2: Bag({"IN": 2, "ER": 1}), 3: Bag({"ING": 1})}
_MIXES = [{1: 2}, {1: 2, 2: 1}, {1: 0, 3: 2}, {1: 9, 2: 6, 3: 2}, {1: 17, 2: 6, 3: 2}]


def _judge_tiles(tiles: Any, bags: dict[int, Bag], mix: dict[int, int], seed: int) -> str:
    if not isinstance(tiles, list) or not all(isinstance(tile, str) for tile in tiles):
        return "The answer should be one flat list of tiles, each a string."
    sizes = [len(tile) for tile in tiles]
    if Counter(sizes) != Counter(mix):
        return "The numbers of single, double and triple tiles are not those in the mix."
    if any(tile not in bags[len(tile)].weights for tile in tiles):
        return "One of those tiles is in none of the bags."
    if len(tiles) > 10 and sizes in (sorted(sizes), sorted(sizes, reverse=True)):
        return "The tiles are still in order of size. Shuffle them all together."
    return ""


@exercise(
    cases=[(_BAGS, mix, seed) for mix in _MIXES for seed in (1, 2)],
    judge=_judge_tiles,
    hints=[
        "Make `rng = Random(seed)`, and loop over `mix.items()`. The size says which bag to use.",
        "`tiles += bags[size].draw(how_many, rng)` keeps the list flat. "
        "After the loop, call `rng.shuffle(tiles)` on a line of its own.",
    ],
)
def mixed_tiles(bags: dict[int, Bag], mix: dict[int, int], seed: int) -> list[str]:
    rng = Random(seed)
    tiles = []
    for size, how_many in mix.items():
        tiles += bags[size].draw(how_many, rng)
    rng.shuffle(tiles)
    return tiles


commonest_in_spanish = Question(
    "E is the commonest letter in our English words. Which is the commonest in Spanish ones?",
    {
        "E again": "E comes second. Think how many Spanish words you know that end in A.",
        "A": "It ends a great many Spanish words, and begins a good many too.",
        "O": "O is far commoner than in English, but it is not at the top.",
    },
    answer="A",
)

th_among_pairs = Question(
    "TH is famously common in English. Will it be among our 20 commonest pairs?",
    {
        "Yes, at or near the top": "It would be if we were counting the pages of a book, where "
        "THE, THAT and THIS come round again and again.",
        "No": "A dictionary has THE, THAT and THIS only once each.",
    },
    answer="No",
)

weighted_gain = Question(
    "The only change is how likely each letter is. How many words will a typical board have now?",
    {
        "About a quarter more": "A word needs all its letters, so the gains on each multiply.",
        "About twice as many": "Every letter of a word is now likelier, and those gains multiply.",
        "About five times as many": "A modest gain on each letter multiplies along the word.",
    },
    answer="About five times as many",
)

favour_common_letters = Question(
    "Suppose that we favour the common letters even more than the dictionary does. "
    "What happens to the number of words?",
    {
        "It falls: the dictionary's own weights are best": "It is natural to think so. "
        "But we want any words at all, and are happy to lose those with a J in them.",
        "It rises, and then falls": "Rare letters mostly get in the way, "
        "but a board with too few different letters cannot spell much.",
        "It goes on rising": "Think where that would end: a board of nothing but E.",
    },
    answer="It rises, and then falls",
)
