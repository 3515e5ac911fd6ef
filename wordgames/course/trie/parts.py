"""The checks of `mygames/trie.py`."""

from collections.abc import Callable
from typing import Any

from wordgames.course.attempts import Wrong
from wordgames.course.exercise import Exercise
from wordgames.course.finished.trie import END, Trie
from wordgames.course.trie.cases import (
    LISTS,
    QUESTIONS,
    answer_explained,
    nodes_explained,
    random_question,
    random_words,
)
from wordgames.course.trie.figures import draw_trie
from wordgames.words.trie import Node


def _root_of(kind: type[Trie], words: list[str]) -> Node:
    trie = kind([])
    root = trie.root
    for word in words:
        trie.insert(word)
        if trie.root is not root:
            raise Wrong(
                f"After inserting {word}, `self.root` is a different node, so the start of the "
                "trie is lost. Move a variable of your own along the branches."
            )
    return root


def _asking(method: str) -> Callable[[type[Trie], list[str], str], Any]:
    """A way to run a method that only asks: it must neither change the trie nor remember."""

    def run(kind: type[Trie], words: list[str], text: str) -> Any:
        trie = kind(words)
        before = repr(trie.root)
        answer = getattr(trie, method)(text)
        if repr(trie.root) != before:
            raise Wrong(
                f"The trie is different after `{method}`, which should only look at it. "
                "Does it add a key, remove one, or move `self.root`?"
            )
        if len(words) > 1 and isinstance(answer, str | list | dict | None):
            growing = kind(words[:-1])
            getattr(growing, method)(text)
            growing.insert(words[-1])
            if getattr(growing, method)(text) != answer:
                raise Wrong(
                    f"The answer is different if the same trie was asked before {words[-1]} went "
                    "in. Does something stay on `self` from one call to the next?"
                )
        return answer

    return run


def _node_explained(expected: Node | None, answer: object, words: list[str], prefix: str) -> str:
    trie = Trie(words)
    if expected is None:
        lost = next(it for n, it in enumerate(prefix, 1) if trie.follow(prefix[:n]) is None)
        return (
            f"No word starts with {prefix}: the way runs out at {lost}. "
            "So the answer should be `None`."
        )
    wanted = f"the node for {prefix}" if prefix else "the root"
    if answer is None:
        return f"The way does not run out, so the answer should be {wanted}, but it is `None`."
    for length in range(len(prefix)):
        if answer == trie.follow(prefix[:length]):
            got = f"the node for {prefix[:length]}" if length else "the root"
            return f"That is {got}. The walk should go on to {wanted}."
    return f"The answer should be {wanted}: the very dict that the finger ends on."


def _words_explained(expected: list[str], answer: object, words: list[str], prefix: str) -> str:
    if not isinstance(answer, list):
        if answer is None and not expected:
            return f"No word starts with {prefix}, so the answer should be an empty list."
        return ""
    for word in answer:
        if word not in words:
            return f"`{word!r:.40}` is not one of the trie's words."
        if word not in expected:
            return f"{word} does not start with {prefix}."
        if answer.count(word) > 1:
            return f"{word} is in the list more than once."
    for word in expected:
        if word not in answer:
            return f"{word} is missing, and it starts with `{prefix!r}`."
    return "Those are the right words, but they are not in order from A to Z."


def _completion_explained(expected: str, answer: object, words: list[str], prefix: str) -> str:
    if not isinstance(answer, str):
        return "The answer should always be a string: the prefix, and any letters added to it."
    if not answer.startswith(prefix):
        return f"The answer should still start with {prefix}, which has been typed already."
    node = Trie(words).follow(expected)
    if node is None:
        return f"No word starts with {prefix}, so there is nothing to add."
    if expected.startswith(answer):
        return f"It stops too soon: after `{answer!r}`, only {expected[len(answer)]} can come next."
    if not answer.startswith(expected):
        return f"The only way on from `{prefix!r}` leads to {expected}."
    if END in node:
        return f"It goes too far: {expected} is a word, and may be the one that was meant."
    return f"It goes too far: after `{expected!r}` can come {' or '.join(sorted(node))}."


insert = Exercise(
    solution=Trie.insert,
    cases=[(words,) for words in [*LISTS, ["AT", "AT"], ["AT", "A", "AT"]]],
    random_case=lambda rng: (random_words(rng) + random_words(rng)[:2],),
    run=_root_of,
    call="Trie({0}).root",
    explain=nodes_explained,
    draw=lambda root, words: draw_trie(root),
    hints=[
        "Start with `node = self.root`, and loop over the letters of the word.",
        "A letter needs a new node, `{}`, only `if letter not in node`.",
        "Move on with `node = node[letter]` for every letter, whether its node is new or not. "
        "After the loop, `node` is where the word ends, so mark it there.",
    ],
)

follow = Exercise(
    solution=Trie.follow,
    cases=QUESTIONS,
    random_case=random_question,
    run=_asking("follow"),
    call="Trie({0}).follow({1})",
    explain=_node_explained,
    hints=[
        "Start from your `insert`. What should happen now where that made a new node?",
        "Inside the loop, `return None` if the letter is not in the node, and otherwise move on.",
        "You have the right node only when the loop has finished, so that `return` goes after it.",
    ],
)

lookup = Exercise(
    solution=Trie.lookup,
    cases=QUESTIONS,
    random_case=random_question,
    run=_asking("lookup"),
    call="Trie({0}).lookup({1})",
    explain=answer_explained,
    hints=[
        "Keep what `self.follow(text)` returns. There are three things that it can be.",
        "Deal with `None` first, because `in` cannot look inside `None`.",
        "A node is the end of a word if `END in node`, whatever other keys it has.",
    ],
)

starting_with = Exercise(
    solution=Trie.starting_with,
    cases=QUESTIONS,
    random_case=random_question,
    run=_asking("starting_with"),
    call="Trie({0}).starting_with({1})",
    exact_form=True,
    noun="word",
    explain=_words_explained,
    hints=[
        "`self.follow(prefix)` gives the first node to visit. If it is `None`, you are done.",
        "Keep two lists: the words found, and the nodes waiting, which starts with that one node. "
        "While any are waiting, `pop` one.",
        "Loop `for key in node`. If `key == END`, then `node[key]` is a word to note. "
        "Otherwise it is a node, and joins those that are waiting.",
    ],
)

complete = Exercise(
    solution=Trie.complete,
    cases=QUESTIONS,
    random_case=random_question,
    run=_asking("complete"),
    call="Trie({0}).complete({1})",
    explain=_completion_explained,
    draw=lambda text, words, prefix: draw_trie(Trie(words), text),
    hints=[
        "Follow the prefix to its node. What is true of a node from which there is just one way?",
        "It has exactly one key, and that key is not `END`. Go on `while` that is so.",
        "`list(node)[0]` is the one letter. Add it to the prefix, and move along its branch.",
    ],
)
