"""The questions of lesson 2 and of its race, and the exercises that stay in their notebooks."""

from wordgames.course.exercise import exercise
from wordgames.course.finished.trie import END, FOUND, NOT_FOUND, PARTIAL
from wordgames.course.questions import Question
from wordgames.course.trie.cases import (
    LISTS,
    QUESTIONS,
    answer_explained,
    random_question,
    random_words,
    with_root,
)
from wordgames.course.trie.figures import draw_trie
from wordgames.words.trie import Node, follow


def _first_word_decides(words: list[str], text: str) -> str:
    for word in words:
        if word == text:
            return FOUND
        if word.startswith(text):
            return PARTIAL
    return NOT_FOUND


@exercise(
    cases=QUESTIONS,
    random_case=random_question,
    explain=answer_explained,
    buggy=_first_word_decides,
    hints=[
        "Follow the failing case by hand. Which words does the loop never get to?",
        "You may answer `PARTIAL` only once you know that the text is none of the words.",
        "Ask `if text in words` before the loop, and leave the loop to look for a prefix.",
    ],
)
def scan_list(words: list[str], text: str) -> str:
    if text in words:
        return FOUND
    for word in words:
        if word.startswith(text):
            return PARTIAL
    return NOT_FOUND


@exercise(
    cases=[(words,) for words in [[], *LISTS]],
    random_case=lambda rng: (random_words(rng),),
    noun="prefix",
    exact_form=True,  # the race would time a list, and call it a set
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


def _longest_explained(expected: str, answer: object, root: Node, text: str) -> str:
    if not isinstance(answer, str):
        return ""
    if not text.startswith(answer):
        return f"{text} does not start with {answer}."
    if answer and END not in follow(root, answer):
        return f"{answer} is not a word in this trie."
    return f"{text} starts with the word {expected}, which is longer than `{answer!r}`."


@exercise(
    cases=[with_root(question) for question in QUESTIONS],
    random_case=lambda rng: with_root(random_question(rng)),
    explain=_longest_explained,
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
    "Pick four letters at random. How likely is it that some word starts with them?",
    {
        "About 1 in 3": "There are many words, but far more ways to pick four letters.",
        "About 1 in 10": "That is nearer the mark for three letters.",
        "About 1 in 100": "Nearly every string of four letters is a dead end.",
    },
    answer="About 1 in 100",
)
