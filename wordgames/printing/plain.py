"""Puzzles as plain text and as rows for a spreadsheet."""

from collections.abc import Iterator, Sequence

from wordgames.grid.geometry import DIRECTIONS, as_text
from wordgames.printing.contents import cautions
from wordgames.printing.packs import numbered_sheets
from wordgames.puzzles.base import Puzzle
from wordgames.puzzles.codeword.puzzle import Codeword
from wordgames.puzzles.wordsearch.puzzle import Placement, WordSearch
from wordgames.puzzles.zearch.puzzle import Zearch
from wordgames.words.cells import small_letters

Table = list[Sequence[object]]

_DIRECTION_NAMES = {step: name for name, step in DIRECTIONS.items()}


def text_of(puzzles: Sequence[Puzzle], answers: bool = False, lower_case: bool = False) -> str:
    sheets = []
    for heading, puzzle, solved in _sheets(puzzles, answers):
        grid = _grid(puzzle, solved, lower_case)
        if isinstance(puzzle, Codeword):  # numbers line up on the right, and blocks need a mark
            block = "##" if puzzle.style == "newspaper" else "."
            grid = [[(cell or block).rjust(2) for cell in row] for row in grid]
        elif solved and isinstance(puzzle, WordSearch):
            grid = [[cell or "." * bool(own) for cell, own in zip(*rows, strict=True)]
                    for rows in zip(grid, puzzle.rows, strict=True)]  # fmt: skip
        parts = [heading, as_text(grid), *_beneath(puzzle, solved, lower_case)]
        sheets.append("\n\n".join(filter(None, parts)))
    return "\n\n\n".join(sheets) + "\n"


def table_of(puzzles: Sequence[Puzzle], answers: bool = False, lower_case: bool = False) -> Table:
    """Each grid with a cell to a cell, then an empty row, then its words or its code."""
    table: Table = []
    for heading, puzzle, solved in _sheets(puzzles, answers):
        table += [[heading]] * bool(heading)
        table += [*_grid(puzzle, solved, lower_case), []]
        if isinstance(puzzle, Codeword):
            code = _code(puzzle, solved, lower_case)
            table += [["Number", "Letter"], *([n, code.get(n, "")] for n in sorted(puzzle.key))]
        elif isinstance(puzzle, WordSearch) and solved:
            table.append(["Word", "Row", "Column", "Direction"])
            table += [[each.word, *_position(each)] for each in puzzle.placements + puzzle.bonus]
        elif isinstance(puzzle, WordSearch) or (isinstance(puzzle, Zearch) and solved):
            table += [["Word"], *([word] for word in puzzle.words)]
        table += [[note] for note in cautions(puzzle) if solved] + [[]]
    return table[:-1]


def where(placement: Placement) -> str:
    row, column, direction = _position(placement)
    return f"{placement.word}: row {row}, column {column}, {direction}"


def _sheets(puzzles: Sequence[Puzzle], answers: bool) -> Iterator[tuple[str, Puzzle, bool]]:
    for puzzle, solved, number in numbered_sheets(puzzles, answers):
        label = "Answers" * solved
        if number:
            label = f"{label or 'Puzzle'} {number}"
        yield ": ".join(filter(None, [label, puzzle.title])), puzzle, solved


def _grid(puzzle: Puzzle, solved: bool, lower_case: bool) -> list[list[str]]:
    if isinstance(puzzle, Codeword):
        shown = {0: ""} | _code(puzzle, solved, lower_case)
        return [[shown.get(number, str(number)) for number in row] for row in puzzle.numbers]
    assert isinstance(puzzle, WordSearch | Zearch)
    grid = [[_cased(cell, puzzle, lower_case) for cell in row] for row in puzzle.rows]
    if solved and isinstance(puzzle, WordSearch):
        used = {cell for each in puzzle.placements + puzzle.bonus for cell in each.cells}
        return [[x * ((r, c) in used) for c, x in enumerate(row)] for r, row in enumerate(grid)]
    return grid


def _beneath(puzzle: Puzzle, solved: bool, lower_case: bool) -> Iterator[str]:
    if isinstance(puzzle, Codeword):
        code = (f"{n} = {letter}" for n, letter in _code(puzzle, solved, lower_case).items())
        yield f"{'Key' if solved else 'Given'}: {', '.join(code)}"
    elif isinstance(puzzle, WordSearch) and solved:
        yield "\n".join(map(where, puzzle.placements + puzzle.bonus))
        yield puzzle.message and f"Message: {puzzle.message}"
    elif isinstance(puzzle, WordSearch) or (isinstance(puzzle, Zearch) and solved):
        yield f"{'Words' if solved else 'Find'}: {', '.join(puzzle.words)}"
    if solved:
        yield from cautions(puzzle)


def _code(puzzle: Codeword, solved: bool, lower_case: bool) -> dict[int, str]:
    known = puzzle.key if solved else puzzle.given
    return {number: _cased(known[number], puzzle, lower_case) for number in sorted(known)}


def _cased(cell: str, puzzle: Puzzle, lower_case: bool) -> str:
    return small_letters(cell, puzzle.language) if lower_case else cell


def _position(placement: Placement) -> tuple[int, int, str]:
    """Where a word starts, counting from 1 as people do, and the way it goes."""
    (row, column), (next_row, next_column) = placement.cells[:2]
    return row + 1, column + 1, _DIRECTION_NAMES[next_row - row, next_column - column]
