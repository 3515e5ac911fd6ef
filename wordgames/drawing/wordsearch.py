"""How a word search looks."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from wordgames.drawing import boards
from wordgames.drawing.colours import INK, TILE, word_colour
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Layer, Oval, Text, centre
from wordgames.grid.geometry import Rows, all_cells, size_of
from wordgames.puzzles.base import Puzzle
from wordgames.puzzles.wordsearch.puzzle import Placement, WordSearch
from wordgames.words.languages import reads_leftwards

_LIST_TEXT = 0.4
_LIST_LINE = 0.62


def draw_word_search(puzzle: WordSearch, answers: bool = False) -> Picture:
    """The grid alone, with or without its answers."""
    marks = capsules(puzzle.placements + puzzle.bonus) + message_rings(puzzle)
    return draw_marked(puzzle, marks if answers else ())


def draw_marked(puzzle: WordSearch, *marks: Layer) -> Picture:
    """The grid, with layers of marks beneath its letters."""
    rows, columns = puzzle.size
    ground, letters = _unchanging(puzzle.rows)
    alt = f"A word search of {rows} rows and {columns} columns, with {len(puzzle.placements)} words"
    return boards.board(puzzle.size, ground + marks[0], *marks[1:], letters, alt=alt)


def capsules(words: Iterable[Placement]) -> Layer:
    return tuple(boards.capsule(word.cells, word_colour(i)) for i, word in enumerate(words))


def message_rings(puzzle: WordSearch) -> Layer:
    return tuple(Oval(*centre(cell), 0.84, 0.84, outline=INK) for cell in puzzle.message_cells)


def with_word_list(grid: Picture, puzzle: Puzzle, words: Iterable[str]) -> Picture:
    """The picture of a grid, with some words in columns beneath it."""
    words = list(words)
    column_width = 0.62 * _LIST_TEXT * max(map(len, words), default=0) + 0.6
    width = max(grid.width, column_width)
    columns = int(width // column_width)
    lines = -(-len(words) // columns)
    leftwards = reads_leftwards(puzzle.language)
    texts = []
    for index, word in enumerate(words):
        column, line = divmod(index, lines)
        x, y = 0.3 + column * width / columns, grid.height + 0.65 + line * _LIST_LINE
        x, align = (width - x, "right") if leftwards else (x, "left")
        texts.append(Text(word, x, y, _LIST_TEXT, align=align))
    return replace(grid.over(*texts), width=width, height=grid.height + 0.3 + lines * _LIST_LINE)


@lru_cache(maxsize=8)  # a drag redraws many times, and these never change
def _unchanging(rows: Rows) -> tuple[Layer, Layer]:
    """A tint that shows the outline of a shaped puzzle, and the letters."""
    cells = all_cells(size_of(rows))
    lettered = [(row, column) for row, column in cells if rows[row][column]]
    tinted = lettered if len(lettered) < len(cells) else []
    return tuple(boards.square(cell, TILE, inset=0.03) for cell in tinted), boards.letters(rows)
