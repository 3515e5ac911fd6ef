"""Whether a puzzle that has come from a file can be played."""

from collections.abc import Iterator

from wordgames.errors import listed
from wordgames.grid.geometry import DIRECTIONS, Path, inside, letters_at, line
from wordgames.puzzles.base import Puzzle
from wordgames.puzzles.codeword.puzzle import Codeword
from wordgames.puzzles.wordsearch.making import MAX_WORDS
from wordgames.puzzles.wordsearch.puzzle import WordSearch
from wordgames.puzzles.wordsearch.sizing import MAX_SIDE
from wordgames.puzzles.zearch.puzzle import Zearch
from wordgames.puzzles.zearch.solving import solve_board
from wordgames.words.cells import to_cells
from wordgames.words.languages import language_named
from wordgames.words.trie import Trie


def faults(puzzle: Puzzle) -> Iterator[str]:
    """What would make a puzzle unplayable, though every field has the right type."""
    if puzzle.language is not None:
        language_named(puzzle.language)
    if isinstance(puzzle, WordSearch):
        yield from _word_search_faults(puzzle)
    elif isinstance(puzzle, Codeword):
        if max(puzzle.size) > MAX_SIDE:
            yield f"Its grid is past the limit of {MAX_SIDE} x {MAX_SIDE}."
        words = {"".join(to_cells(word, puzzle.language)) for word in puzzle.words}
        for entry in puzzle.entries:
            if (word := "".join(puzzle.key[number] for number in entry)) not in words:
                yield f"Its key turns an entry into {word}, which is not one of its words."
    elif isinstance(puzzle, Zearch):
        trie = Trie(puzzle.words, language=puzzle.language)
        found = solve_board(puzzle.rows, trie, min_length=puzzle.min_length)
        yield from (f"Its tiles do not spell {w!r}." for w in puzzle.words if w not in found)


def _word_search_faults(puzzle: WordSearch) -> Iterator[str]:
    hidden = puzzle.placements + puzzle.bonus
    widths = set(map(len, puzzle.rows))
    if len(widths) != 1 or not all(0 < side <= MAX_SIDE for side in puzzle.size):
        yield f"Its rows must make a rectangle of at most {MAX_SIDE} x {MAX_SIDE} cells."
    if not puzzle.placements and not puzzle.left_out:
        yield "It has no words."
    if len(hidden) > MAX_WORDS:
        yield f"It is past the limit of {MAX_WORDS:,} words."
    if not puzzle.directions or not set(puzzle.directions) <= set(DIRECTIONS):
        yield f"Its directions must be among {listed(DIRECTIONS)}."
    for each in hidden:
        cells = each.cells
        spelt = len(cells) > 1 and _spells(puzzle, cells, each.word)
        if not spelt or cells != line(cells[0], cells[-1]):
            yield f"The grid does not spell {each.word!r} in a line where it should."
    if len({frozenset(each.cells) for each in hidden}) < len(hidden):
        yield "Two of its words are in the same place."
    if not _spells(puzzle, puzzle.message_cells, puzzle.message):
        yield "The grid does not spell its message where it should."


def _spells(puzzle: WordSearch, cells: Path, text: str) -> bool:
    if not all(inside(cell, puzzle.size) for cell in cells):
        return False
    letters = letters_at(puzzle.rows, cells)
    return all(letters) and "".join(letters) == "".join(to_cells(text, puzzle.language))
