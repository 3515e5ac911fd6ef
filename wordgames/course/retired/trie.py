"""The exercises that only the trie lesson of 1.0.0 sets."""

from collections.abc import Callable
from enum import Enum
from typing import Any

from wordgames.course.exercise import exercise
from wordgames.course.trie.cases import (
    LISTS,
    QUESTIONS,
    answer_explained,
    nodes_explained,
    random_question,
    random_words,
    with_root,
)
from wordgames.course.trie.figures import draw_trie
from wordgames.drawing.colours import MISS
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Text
from wordgames.words.trie import END, Match, Node, follow


def _as_our_match(function: Callable[..., Any], words: list[str], text: str) -> Any:
    """The notebook defines a Match of its own, whose members are not equal to the package's."""
    answer = function(words, text)
    return Match.__members__.get(answer.name, answer) if isinstance(answer, Enum) else answer


def _match_explained(expected: Match, answer: object, words: list[str], text: str) -> str:
    if not isinstance(answer, Match):
        return "The answer should be `Match.FOUND`, `Match.PARTIAL` or `Match.NOT_FOUND`."
    return answer_explained(expected, answer, words, text)


@exercise(
    cases=[(words, text) for words, text in QUESTIONS if text],
    random_case=random_question,
    explain=_match_explained,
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
    cases=[(words,) for words in LISTS],
    random_case=lambda rng: (random_words(rng),),
    explain=nodes_explained,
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


def _draw_next(letters: list[str], root: Node, prefix: str) -> Picture:
    picture = draw_trie(root, prefix, also_lit=[prefix + letter for letter in letters])
    note = "END is not a letter" if END in letters else ""
    return picture.over(Text(note, 0.1, 0.1, 0.32, MISS, align="left"))


def _next_explained(expected: list[str], answer: Any, root: Node, prefix: str) -> str:
    if END in list(answer):
        return "`END` is not a letter: it only marks the end of a word."
    if sorted(answer) == expected:
        return "Those are the right letters, but they should be in a list, in alphabetical order."
    return f"After `{prefix!r}` can come {' or '.join(expected) or 'no letter at all'}."


@exercise(
    cases=[with_root(question) for question in QUESTIONS],
    random_case=lambda rng: with_root(random_question(rng)),
    explain=_next_explained,
    draw=_draw_next,
    hints=[
        "`follow(root, prefix)` takes you to the right node. What are its keys?",
        "One key may not be a letter. Leave out `END`, and put the others through `sorted`.",
    ],
)
def next_letters(root: Node, prefix: str) -> list[str]:
    node = follow(root, prefix)
    return sorted([key for key in node if key != END])
