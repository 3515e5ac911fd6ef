"""A box to type in, which shows where the text leads in a trie and what can come next."""

from itertools import takewhile
from math import ceil
from typing import Any

from ipywidgets import HTML
from ipywidgets import Text as TextBox

from wordgames.course.trie.figures import AnyTrie, answer_name, dead_end, draw_node, spelt_for
from wordgames.drawing.colours import ACCENT, GOOD, MISS, SOFT_INK
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Shape, Stroke, Text
from wordgames.errors import explain
from wordgames.widgets.base import BaseWidget, problem_html
from wordgames.words.trie import END, Match, follow

_WIDTH, _PER_ROW, _EXAMPLES = 17.0, 14, 5
_COLOURS = {"FOUND": GOOD, "PARTIAL": ACCENT, "NOT_FOUND": MISS}


class Explorer(BaseWidget):
    def __init__(self, trie: AnyTrie, text: str) -> None:
        self._trie, self._picture = trie, HTML()
        self.box = TextBox(text, description="Type here:")
        self.box.observe(lambda _: self._show(), "value")
        super().__init__([self.box, self._picture])
        self._show()

    def still(self) -> Picture:
        return draw_lookup(self._trie, self.box.value.strip())

    def _show(self) -> None:
        try:
            self._picture.value = self.still().html()
        except Exception as error:  # Jupyter shows nothing of an error in a callback
            self._picture.value = problem_html(f"Asking the trie failed with {explain(error)}")


def explorer(trie: AnyTrie, text: str = "") -> Explorer:
    """Type some letters, and see the trie's answer change with each one."""
    return Explorer(trie, text)


def draw_lookup(trie: AnyTrie, text: str) -> Picture:
    text = spelt_for(trie, text)
    answer, words, completed = _ask(trie, text)
    verdict = f"{answer}: {Match[answer].value}" if answer in _COLOURS else answer
    if completed != text:
        verdict += f". Completed: {completed}"
    prefixes = (text[:length] for length in range(1, len(text) + 1))
    paths = ["", *takewhile(lambda prefix: follow(trie.root, prefix), prefixes)]
    shapes = [
        *_trail(trie, text, paths, completed),
        Text(verdict, 0, 2, 0.42, _COLOURS.get(answer, SOFT_INK), bold=True, align="left"),
        Text(_examples(words), 0, 2.75, 0.34, align="left"),
    ]
    node = follow(trie.root, text)
    letters = sorted(key for key in node if key != END)
    if letters:
        caption = "What can come next, and how many words go that way:"
        shapes.append(Text(caption, 0, 3.6, 0.34, SOFT_INK, align="left"))
    for index, letter in enumerate(letters):
        row, column = divmod(index, _PER_ROW)
        x, y = 0.5 + 1.2 * column, 4.5 + 1.5 * row
        shapes += draw_node((x, y), letter, ends_word=END in node[letter])
        how_many = sum(word.startswith(text + letter) for word in words)
        shapes.append(Text(f"{how_many:,}", x, y + 0.72, 0.28, SOFT_INK))
    height = 4 + 1.5 * max(1, ceil(len(letters) / _PER_ROW))
    alt = f"Looking up {text!r} gives {verdict}. {_examples(words)}"
    width = max(_WIDTH, 1.1 * (len(paths) + len(completed) - len(text)) + 0.9)
    return Picture(width, height, (tuple(shapes),), alt, 38)


def _ask(trie: Any, text: str) -> tuple[str, list[str], str]:
    """The trie's own answer, words and completion. The package's trie does not complete."""
    answer = answer_name(trie.lookup(text))
    if hasattr(trie, "starting_with"):
        return answer, trie.starting_with(text), trie.complete(text)
    return answer, trie.words(text), text


def _trail(trie: AnyTrie, text: str, paths: list[str], completed: str) -> list[Shape]:
    """The nodes that the text passes through, in one line, and then those that complete it."""
    added = [completed[: end + 1] for end in range(len(text), len(completed))]
    places = [(0.5 + 1.1 * len(path), 0.9) for path in paths + added]
    shapes: list[Shape] = [
        Stroke(tuple(places), SOFT_INK, 0.04),
        Stroke(tuple(places[: len(paths)]), ACCENT, 0.11),
    ]
    if paths[-1] != text:
        shapes += dead_end(places[-1], text[len(paths[-1])])
    for path, place in zip(paths + added, places, strict=True):
        ends_word = END in follow(trie.root, path)
        shapes += draw_node(place, path[-1:], lit=path in paths, ends_word=ends_word)
    return shapes


def _examples(words: list[str]) -> str:
    if not words:
        return "No word starts like this."
    count = "1 word starts" if len(words) == 1 else f"{len(words):,} words start"
    shown = words[:_EXAMPLES]
    while len(shown) > 1 and len(", ".join(shown)) > 42:
        shown.pop()
    return f"{count} like this: {', '.join(shown)}{', ...' if len(shown) < len(words) else ''}"
