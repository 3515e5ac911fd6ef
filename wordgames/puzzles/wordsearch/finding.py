"""Finding words in a grid. It shares no code with placement, so each can check the other."""

from collections.abc import Iterable, Iterator, Sequence

from wordgames.errors import PuzzleError
from wordgames.grid.geometry import DIRECTIONS, Cell, Path, Step, walk
from wordgames.puzzles.wordsearch.puzzle import Placement, WordSearch
from wordgames.words.cells import parse_words, to_cells, to_pieces
from wordgames.words.languages import blocked_words
from wordgames.words.trie import END, Node

__all__ = ["accidental_words", "find_words"]


def find_words(
    rows: Iterable[Sequence[str]], words: Iterable[str], *, language: str | None = None
) -> list[Placement]:
    """Every straight-line occurrence of the words, in any direction. A palindrome counts once."""
    letters = _letters_by_cell(rows, language)
    places: dict[str, list[Path]] = {}
    root: Node = {}
    for word in parse_words(words, language) if words else ():
        node = root
        for letter in word.letters:
            node = node.setdefault(letter, {})
        node[END] = word
        places[word.text] = []
    for start in letters:
        for step in DIRECTIONS.values():
            for node in _nodes_along(letters, start, step, root):
                if END in node:
                    text, spelling = node[END]
                    if step > (0, 0) or spelling != spelling[::-1]:
                        places[text].append(walk(start, step, len(spelling)))
    return [Placement(text, path) for text, paths in places.items() for path in paths]


def accidental_words(puzzle: WordSearch, words: Iterable[str] | None = None) -> list[Placement]:
    """The copies of `words` that do not lie wholly inside one hidden word.

    Without `words`, it looks for the puzzle's own words and those on the block list.
    """
    hidden = puzzle.placements + puzzle.bonus
    if words is None:
        words = [word.word for word in hidden] + list(blocked_words(puzzle.language))
    words_at: dict[Cell, set[int]] = {}
    for number, word in enumerate(hidden):
        for cell in word.cells:
            words_at.setdefault(cell, set()).add(number)
    return [
        copy
        for copy in find_words(puzzle.rows, words, language=puzzle.language)
        if words_at.get(copy.cells[0], set()).isdisjoint(words_at.get(copy.cells[-1], ()))
    ]


def _nodes_along(letters: dict[Cell, str], cell: Cell, step: Step, node: Node) -> Iterator[Node]:
    """Follow the trie along a line, for as long as some word starts that way."""
    while cell in letters and letters[cell] in node:
        node = node[letters[cell]]
        yield node
        cell = (cell[0] + step[0], cell[1] + step[1])


def _letters_by_cell(rows: Iterable[Sequence[str]], language: str | None) -> dict[Cell, str]:
    """The capital in each cell. A blank or a mark of punctuation is a gap in the grid."""
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise PuzzleError(f"The rows must be a list, such as ['CAT', 'DOG'], not {rows!r:.60}.")
    letters = {}
    for row, cells in enumerate(rows):
        if not isinstance(cells, Sequence) or not all(isinstance(cell, str) for cell in cells):
            raise PuzzleError(f"Row {row} must be text or a list of letters, not {cells!r:.60}.")
        for column, cell in enumerate(
            to_pieces(cells, language) if isinstance(cells, str) else cells
        ):
            if letter := "".join(to_cells(cell, language)):
                letters[row, column] = letter
    return letters
