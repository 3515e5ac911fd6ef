"""Frames for the steppers. They show the nodes and answers of whichever trie they are given."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import replace

from wordgames.course.steppers import Frame
from wordgames.course.trie.figures import AnyTrie, answer_name, draw_trie, grow, nodes_of, spelt_for
from wordgames.drawing.colours import ACCENT, GOOD
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Text
from wordgames.words.trie import END, Node, follow, require_list


def insert_steps(trie: AnyTrie, words: Iterable[str]) -> Iterator[Frame]:
    """Insert the words, and then show what each insertion changed, a letter at a time."""
    words = [spelt_for(trie, word) for word in require_list(words)]
    states = [deepcopy(trie.root)]
    for word in words:
        trie.insert(word)
        states.append(deepcopy(trie.root))
    room: Node = {}  # every node that there has been, in case an edited insert loses some
    for state in states:
        for path, node in nodes_of(state).items():
            grow(room, path).update({END: node[END]} if END in node else {})

    yield draw_trie(states[0], room_for=room), "We start at the root."
    for word, before, after in zip(words, states, states[1:], strict=False):
        old, new = nodes_of(before), nodes_of(after)
        for prefix in _prefixes(word):
            if prefix not in new:
                what = f"no node was made for {prefix[-1]}"
            elif prefix in old:
                what = f"there is already a branch for {prefix[-1]}, so follow it"
            else:
                what = f"there is no branch for {prefix[-1]}, so make a new node"
                grow(before, prefix)
            yield draw_trie(before, prefix, room_for=room), f"{word}: {what}."
        if END in old.get(word, {}):
            what = "It was marked as a word already, so nothing changes"
        elif END in new.get(word, {}):
            what = "Mark this node as the end of a word"
        else:
            what = "This node was not marked as the end of a word"
        yield draw_trie(after, word, room_for=room), f"{word}: no letters are left. {what}."


def lookup_steps(trie: AnyTrie, texts: Iterable[str]) -> Iterator[Frame]:
    """Walk down the trie for each text, and end on the answer that its own lookup gives."""
    for text in require_list(texts):
        text = spelt_for(trie, text)
        yield draw_trie(trie), f"{text}: start at the root."
        for prefix in _prefixes(text):
            if not follow(trie.root, prefix):
                why = f"there is no branch for {prefix[-1]}, so stop here"
                break
            yield draw_trie(trie, prefix), f"{text}: follow the branch for {prefix[-1]}."
        else:
            ending = "a word" if END in follow(trie.root, text) else "no word"
            why = f"no letters are left, and {ending} ends here"
        answer = answer_name(trie.lookup(text))
        yield draw_trie(trie, text), f"{text}: {why}. The answer is `{answer}`."


def collect_steps(trie: AnyTrie, prefix: str) -> Iterator[Frame]:
    """Gather the words below a prefix, and show the stack of waiting nodes after each visit."""
    prefix, nodes = spelt_for(trie, prefix), nodes_of(trie.root)
    if prefix not in nodes:
        yield draw_trie(trie, prefix), f"No word starts with {prefix}, so no node is waiting."
        return
    waiting, found = [prefix], list[str]()

    def picture(path: str) -> Picture:
        drawn = draw_trie(trie, path)
        top = drawn.height + 0.5
        stack, noted = ", ".join(it or "the root" for it in waiting), ", ".join(found)
        return replace(drawn, width=max(drawn.width, 10), height=top + 1).over(
            Text(f"Nodes waiting: {stack or 'none'}", 0, top, 0.38, ACCENT, align="left"),
            Text(f"Words found: {noted or 'none'}", 0, top + 0.7, 0.38, GOOD, align="left"),
        )

    yield picture(prefix), "Follow the prefix. Its node is the only one that is waiting."
    while waiting:
        path = waiting.pop()
        node = nodes[path]
        below = [path + key for key in node if key != END]
        waiting += below
        found += [path] * (END in node)
        noting = "A word ends here, so note it" if END in node else "No word ends here"
        adding = f"Put {', '.join(below)} on the stack" if below else "No branch leads on"
        yield picture(path), f"Take {path or 'the root'} off the stack. {noting}. {adding}."
    yield (
        picture(prefix),
        f"Nothing is waiting. In order, the words are {', '.join(sorted(found))}.",
    )


def _prefixes(word: str) -> list[str]:
    return [word[:length] for length in range(1, len(word) + 1)]
