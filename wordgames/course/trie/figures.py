"""A trie as a picture: the root on the left, and each word reading to the right."""

from collections.abc import Iterable, Iterator
from typing import Any, Protocol

from wordgames.course.figures import side_by_side
from wordgames.drawing.colours import ACCENT, GOOD, INK, MISS, SOFT_INK, TILE, WHITE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Oval, Point, Shape, Stroke, Text
from wordgames.errors import PuzzleError
from wordgames.words.cells import capitals
from wordgames.words.trie import END, Node, Trie, spelling

MAX_NODES = 300
ACROSS, DOWN = 1.5, 1.25  # from one node to the next
_BRANCH = "#b8bfc7"


class AnyTrie(Protocol):
    """What the learner's trie and the package's have in common."""

    root: Node

    def insert(self, word: str) -> None: ...

    def lookup(self, text: str) -> Any: ...


def spelt_for(trie: AnyTrie, text: str) -> str:
    """The text in capitals. Only the package's trie has a language."""
    return spelling(text, getattr(trie, "language", None))


def answer_name(answer: object) -> str:
    """FOUND, PARTIAL or NOT_FOUND, whether a lookup answers with a string or an enum."""
    if answer in ("found", "partial", "not found"):
        return str(answer).upper().replace(" ", "_")
    return str(getattr(answer, "name", repr(answer)))


def draw_trie(
    trie: AnyTrie | Node,
    prefix: str = "",
    *,
    also_lit: Iterable[str] = (),
    room_for: Node | None = None,
    alt: str = "",
) -> Picture:
    """The trie with `prefix` lit, and a dead end marked if `prefix` leaves it.

    A growing trie stays still from picture to picture if each has `room_for` the finished one.
    """
    root = trie if isinstance(trie, dict) else trie.root
    prefix, nodes, places = capitals(prefix), nodes_of(root), _places(room_for or root)
    lit = [prefix[:length] for length in range(len(prefix) + 1) if prefix[:length] in nodes]
    reached = lit[-1]
    lit += [path for path in also_lit if path in nodes]
    shapes: list[Shape] = [_branch(places, path, _BRANCH, 0.05) for path in nodes if path]
    shapes += [_branch(places, path, ACCENT, 0.11) for path in lit if path]
    if prefix not in nodes:
        shapes += dead_end(places[reached], prefix[len(reached)])
    for path, node in nodes.items():
        is_lit = bool(prefix) and path in lit
        shapes += draw_node(places[path], path[-1:], lit=is_lit, ends_word=END in node)

    words = {path: str(node[END]) for path, node in nodes.items() if END in node}
    left = max(x for x, _ in places.values()) + 1.2
    for y, label in _labels(words, places).items():
        shapes.append(Text(label, left, y, 0.36, GOOD, bold=True, align="left"))
    all_words = {path: path for path, node in nodes_of(room_for or root).items() if END in node}
    width = left + 0.27 * max(map(len, _labels(all_words, places).values()), default=0)
    height = max(y for _, y in places.values()) + 0.5
    alt = alt or _describe(list(words.values()), prefix, reached)
    return Picture(width, height, (tuple(shapes),), alt, scale=38, margin=0.3)


def draw_growth(words: list[str]) -> Picture:
    """The trie after each word has gone in, with that word lit."""
    finished, trie, stages = Trie(words), Trie(), {}
    for number, word in enumerate(words, 1):
        trie.insert(word)
        stages[f"{number}. Add {word}"] = draw_trie(trie, word, room_for=finished.root)
    return side_by_side(stages, columns=2)


def grow(node: Node, path: str) -> Node:
    """The node at the end of the path, which is made if it is missing. No word is marked."""
    for letter in path:
        node = node.setdefault(letter, {})
    return node


def nodes_of(root: Node) -> dict[str, Node]:
    """Every node, under the prefix that leads to it, in alphabetical order."""
    nodes, waiting = {}, [("", root)]
    while waiting:
        path, node = waiting.pop()
        nodes[path] = node
        waiting += [(path + key, node[key]) for key in sorted(node, reverse=True) if key != END]
        if len(nodes) > MAX_NODES:
            raise PuzzleError(f"A picture has room for {MAX_NODES} nodes. Draw fewer words.")
    return nodes


def draw_node(
    place: Point, letter: str, *, lit: bool = False, ends_word: bool = False
) -> Iterator[Shape]:
    """A node shows the letter that leads to it, inside a green ring if a word ends there."""
    if ends_word:
        yield Oval(*place, 0.96, 0.96, WHITE, GOOD, 0.09)
    yield Oval(*place, 0.74, 0.74, ACCENT if lit else TILE, ACCENT if lit else SOFT_INK, 0.02)
    size = 0.42 if letter else 0.26
    yield Text(letter or "root", *place, size, WHITE if lit else INK, bold=bool(letter))


def dead_end(place: Point, letter: str) -> Iterator[Shape]:
    """The branch that is not there. It points up, because real ones go right and down."""
    x, y = place[0] + 0.72, place[1] - 0.62
    yield Stroke((place, (x, y)), MISS, 0.07)
    yield Oval(x, y, 0.56, 0.56, MISS)
    yield Text(letter, x, y, 0.34, WHITE, bold=True)
    for lean in (-0.09, 0.09):
        yield Stroke(((x + 0.36, y - lean), (x + 0.54, y + lean)), MISS, 0.055)


def _places(root: Node) -> dict[str, Point]:
    """A first child sits beside its parent, and every other child starts a new row."""
    places, row, previous = {}, 0, ""
    for path in nodes_of(root):
        if path[:-1] != previous:
            row += 1
        places[path] = (0.5 + ACROSS * len(path), 0.9 + DOWN * row)
        previous = path
    return places


def _branch(places: dict[str, Point], path: str, colour: str, thickness: float) -> Stroke:
    parent, child = places[path[:-1]], places[path]
    return Stroke((parent, (parent[0], child[1]), child), colour, thickness)


def _labels(words: dict[str, str], places: dict[str, Point]) -> dict[float, str]:
    """The words that end in each row."""
    rows: dict[float, list[str]] = {}
    for path, word in words.items():
        rows.setdefault(places[path][1], []).append(word)
    return {y: ", ".join(row) for y, row in rows.items()}


def _describe(words: list[str], prefix: str, reached: str) -> str:
    text = f"A trie of {', '.join(words)}" if words else "A trie with no word marked"
    if reached:
        text += f", with {reached} lit"
    return text if reached == prefix else f"{text}, and a dead end at {prefix[len(reached)]}"
