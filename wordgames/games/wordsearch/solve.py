"""Finding words in a grid. It shares no search with placement, so each can check the other."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from wordgames.errors import PuzzleError, Setting
from wordgames.games.kinds import TypedGrid
from wordgames.games.wordsearch.puzzle import Placement, WordSearch
from wordgames.grid.geometry import COMPASS, Cell, Path, Step, in_words, letters_at, walk
from wordgames.words.blocklist import blocked_cells
from wordgames.words.cells import to_cells, to_pieces
from wordgames.words.trie import END, Node, grown
from wordgames.words.wordlists import Word, parse_words


def find_words(
    rows: Iterable[Sequence[str]], words: Iterable[str], *, language: str | None = None
) -> list[Placement]:
    """A `Placement` for every straight-line occurrence of the `words`, in any direction.

    `rows` is a list such as ["CAT", "DOG"]. `language` is a code such as "es", for that language's
    conventions. A palindrome counts once.
    """
    return _search(_letters_by_cell(rows, language), parse_words(words, language) if words else [])


def accidental_words(puzzle: WordSearch, words: Iterable[str] | None = None) -> list[Placement]:
    """The copies of `words` that do not lie wholly inside one hidden word.

    Without `words`, it looks for the puzzle's own words and those on the block list.
    """
    hidden, language = puzzle.hidden, puzzle.language
    if words is None:
        own = [Word(word.word, letters_at(puzzle.rows, word.cells)) for word in hidden]
        sought = [Word(word, cells) for cells, word in blocked_cells(language).items()] + own
    else:
        sought = parse_words(words, language)
    words_at: defaultdict[Cell, set[int]] = defaultdict(set)
    for number, word in enumerate(hidden):
        for cell in word.cells:
            words_at[cell].add(number)
    copies = _search(_letters_by_cell(puzzle.rows, language), sought)
    return [copy for copy in copies if not words_at[copy.cells[0]] & words_at[copy.cells[-1]]]


def solve_typed(grid: TypedGrid) -> str | None:
    """Letters with words to find are a word search."""
    if grid.words is None or grid.is_numbers:
        return None
    if not grid.words:
        raise PuzzleError("The list of words to find is empty.")
    digits = any(map(str.isdecimal, "".join(grid.words)))
    for cell, text in _letters_by_cell(grid.rows, grid.language).items():
        # Such a cell would only hide a word, or shift its row or its column.
        if len(to_cells(text, grid.language)) > 1 or (text.isdecimal() and not digits):
            raise PuzzleError(
                f"{text!r} at {in_words(cell)} is not one letter.",
                remedy=["If it is one in your language, give ", Setting("language"), "."],
            )
    found = find_words(grid.rows, grid.words, language=grid.language)
    present = {placement.word for placement in found}
    absent = [w.text for w in parse_words(grid.words, grid.language) if w.text not in present]
    return "\n".join([*map(Placement.where, found), *(f"{w}: not in the grid" for w in absent)])


def _search(letters: dict[Cell, str], words: list[Word]) -> list[Placement]:
    root = grown({}, ((word.letters, word) for word in words))
    paths: dict[Word, list[Path]] = {word: [] for word in words}
    for start, step in product(letters, COMPASS.values()):
        for word in _words_along(letters, start, step, root):
            backwards = step < (0, 0)
            if not (backwards and word.letters == word.letters[::-1]):
                paths[word].append(walk(start, step, len(word.letters)))
    return [Placement(word.text, path) for word in paths for path in paths[word]]


def _words_along(letters: dict[Cell, str], cell: Cell, step: Step, node: Node) -> Iterator[Word]:
    """Follow the trie along a line, for as long as some word starts that way."""
    while cell in letters and letters[cell] in node:
        node = node[letters[cell]]
        if END in node:
            yield node[END]
        cell = (cell[0] + step[0], cell[1] + step[1])


def _letters_by_cell(rows: Iterable[Sequence[str]], language: str | None) -> dict[Cell, str]:
    """The capital in each cell. A blank or a mark of punctuation is a gap in the grid."""
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise PuzzleError(f"The rows must be a list, such as ['CAT', 'DOG'], not {rows!r:.60}.")
    letters = {}
    for row, cells in enumerate(rows):
        if not isinstance(cells, Sequence) or not all(isinstance(cell, str) for cell in cells):
            raise PuzzleError(f"Row {row} must be text or a list of letters, not {cells!r:.60}.")
        pieces = to_pieces(cells, language) if isinstance(cells, str) else cells
        for column, cell in enumerate(pieces):
            if letter := "".join(to_cells(cell, language)):
                letters[row, column] = letter
    return letters
