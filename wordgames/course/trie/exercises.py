"""The exercises and questions of lesson 2."""

from collections.abc import Callable
from enum import Enum
from typing import Any

from wordgames.course.exercise import exercise
from wordgames.course.questions import Question
from wordgames.course.trie.drawing import draw_trie
from wordgames.drawing.colours import MISS
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Text
from wordgames.words.trie import END, Match, Node, Trie, follow

_TOY = ["CAR", "CART", "CAT", "DO", "DOG"]
_LISTS = [["AT"], ["DOG", "DO"], ["DO", "DOG"], ["AT", "TO"], ["AT", "AS"], ["ADDER", "AD"], _TOY]
_TEXTS = ["A", "T", "AT", "AX", "AD", "ADD", "DO", "DOGS", "CA", "CAR", "CART", "CARTOON", "CXAT"]


def _as_our_match(function: Callable[..., Any], words: list[str], text: str) -> Any:
    """The notebook defines a Match of its own, whose members are not equal to the package's."""
    answer = function(words, text)
    return Match.__members__.get(answer.name, answer) if isinstance(answer, Enum) else answer


@exercise(
    cases=[(words, text) for words in _LISTS for text in _TEXTS],
    run=_as_our_match,
    hints=[
        "Ask the two questions in turn: is it a word, and if not, does any word start with it?",
        "Begin with `if text in words`. Then loop over the words with `word.startswith(text)`.",
        "You know that the answer is `Match.NOT_FOUND` only when the loop has finished, "
        "so that `return` goes after the loop and not inside it.",
    ],
)
def look_up_in_list(words: list[str], text: str) -> Match:
    if text in words:
        return Match.FOUND
    for word in words:
        if word.startswith(text):
            return Match.PARTIAL
    return Match.NOT_FOUND


@exercise(
    cases=[(words,) for words in _LISTS],
    hints=[
        "Use one loop over the words, and another inside it over the lengths.",
        "`word[:length]` is a prefix. The lengths run from 1 up to and including `len(word)`.",
    ],
)
def all_prefixes(words: list[str]) -> set[str]:
    prefixes = set()
    for word in words:
        for length in range(1, len(word) + 1):
            prefixes.add(word[:length])
    return prefixes


def _loses_words(words: list[str]) -> Node:
    root: Node = {}
    for word in words:
        node = root
        for letter in word:
            node[letter] = {}
            node = node[letter]
        node[END] = word
    return root


@exercise(
    cases=[(words,) for words in _LISTS],
    buggy=_loses_words,
    draw=lambda root, words: draw_trie(root),
    hints=[
        "The first word always goes in properly. What happens to it when the second one "
        "starts with the same letter?",
        "`node[letter] = {}` throws away whatever that branch led to. "
        "Do it only if the branch is not there yet.",
    ],
)
def grow_trie(words: list[str]) -> Node:
    root: Node = {}
    for word in words:
        node = root
        for letter in word:
            if letter not in node:
                node[letter] = {}
            node = node[letter]
        node[END] = word
    return root


def _trie_cases() -> list[tuple[Node, str]]:
    return [(Trie(words).root, text) for words in _LISTS for text in _TEXTS]


def _draw_next(letters: list[str], root: Node, prefix: str) -> Picture:
    picture = draw_trie(root, prefix, also_lit=[prefix + letter for letter in letters])
    note = "END is not a letter" if END in letters else ""
    return picture.over(Text(note, 0.1, 0.1, 0.32, MISS, align="left"))


@exercise(
    cases=_trie_cases,
    draw=_draw_next,
    hints=[
        "`follow(root, prefix)` takes you to the right node. What are its keys?",
        "One key may not be a letter. Leave out `END`, and put the others through `sorted`.",
    ],
)
def next_letters(root: Node, prefix: str) -> list[str]:
    node = follow(root, prefix)
    return sorted([key for key in node if key != END])


@exercise(
    cases=_trie_cases,
    draw=lambda word, root, text: draw_trie(root, word),
    hints=[
        "Walk down from the root as `follow` does, but look at each node as you pass it.",
        'Keep a variable for the best word so far, starting at `""`. '
        "Replace it whenever `END in node`.",
        "When the next letter has no branch, `break` out of the loop. The last node that "
        "you reached need not be a word, so return the best so far.",
    ],
)
def longest_word_at_start(root: Node, text: str) -> str:
    longest = ""
    node = root
    for letter in text:
        if letter not in node:
            break
        node = node[letter]
        if END in node:
            longest = node[END]
    return longest


nodes_for_five_words = Question(
    "CAR, CART, CAT, DO and DOG have 15 letters between them. "
    "How many nodes does their trie have, not counting the root?",
    {
        "5, one for each word": "C, CA and D are not words, but each needs a node on the way.",
        "8, one for each different prefix": "They are C, CA, CAR, CART, CAT, D, DO and DOG.",
        "15, one for each letter": "That would be so if no two words started alike.",
    },
    answer="8, one for each different prefix",
)

race_winner = Question(
    "The trie was made for this very question. Which will answer it fastest?",
    {
        "The trie": "It takes few steps, but each one is a turn of a loop written in Python.",
        "The prefix set": "It asks a set once or twice, and sets are built into Python.",
        "The sorted list": "`bisect` does well, but it has to compare strings at every halving.",
    },
    answer="The prefix set",
)

four_random_letters = Question(
    "Pick four letters at random. How likely is it that some familiar word starts with them?",
    {
        "About 1 in 3": "There are many words, but far more ways to pick four letters.",
        "About 1 in 10": "That is nearer the mark for three letters.",
        "About 1 in 100": "Nearly every string of four letters is a dead end.",
    },
    answer="About 1 in 100",
)
