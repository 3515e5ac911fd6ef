"""Puzzles as plain text and as rows for a spreadsheet."""

from collections.abc import Sequence

from wordgames.grid.geometry import DIRECTIONS, as_text
from wordgames.printing.contents import cautions
from wordgames.printing.packs import Sheet, sheets_of
from wordgames.puzzles.base import Puzzle
from wordgames.puzzles.codeword.puzzle import Codeword
from wordgames.puzzles.wordsearch.puzzle import Placement, WordSearch
from wordgames.puzzles.zearch.puzzle import Zearch
from wordgames.words.cells import small_letters

_DIRECTION_NAMES = {step: name for name, step in DIRECTIONS.items()}


def text_of(puzzles: Sequence[Puzzle], answers: bool = False, lower_case: bool = False) -> str:
    texts = []
    for sheet in sheets_of(puzzles, answers):
        puzzle, solved, _ = sheet
        parts = [_heading(sheet), as_text(_grid(sheet, lower_case))]
        if isinstance(puzzle, Codeword):
            code = sorted((puzzle.key if solved else puzzle.given).items())
            pairs = ", ".join(f"{number} = {letter}" for number, letter in code)
            parts.append(f"{'Key' if solved else 'Given'}: {pairs}")
        elif isinstance(puzzle, WordSearch) and solved:
            parts.append("\n".join(map(where, puzzle.placements + puzzle.bonus)))
        elif isinstance(puzzle, WordSearch) or (isinstance(puzzle, Zearch) and solved):
            parts.append(f"{'Words' if solved else 'Find'}: {', '.join(puzzle.words)}")
        texts.append("\n\n".join(filter(None, parts + _notes(sheet))))
    return "\n\n\n".join(texts) + "\n"


def table_of(puzzles: Sequence[Puzzle], answers: bool, lower_case: bool) -> list[Sequence[object]]:
    """Each grid with a cell to a cell, then an empty row, then its words or its code."""
    table: list[Sequence[object]] = []
    for sheet in sheets_of(puzzles, answers):
        puzzle, solved, _ = sheet
        if heading := _heading(sheet):
            table.append([heading])
        table += [[cell.strip(" .#") for cell in row] for row in _grid(sheet, lower_case)]
        table.append([])
        if isinstance(puzzle, Codeword):
            code = puzzle.key if solved else puzzle.given
            table += [["Number", "Letter"], *([n, code.get(n, "")] for n in sorted(puzzle.key))]
        elif isinstance(puzzle, WordSearch) and solved:
            table.append(["Word", "Row", "Column", "Direction"])
            table += [[each.word, *_position(each)] for each in puzzle.placements + puzzle.bonus]
        elif isinstance(puzzle, WordSearch) or (isinstance(puzzle, Zearch) and solved):
            table += [["Word"], *([word] for word in puzzle.words)]
        table += [[note] for note in _notes(sheet)] + [[]]
    return table[:-1]


def where(placement: Placement) -> str:
    row, column, direction = _position(placement)
    return f"{placement.word}: row {row}, column {column}, {direction}"


def _heading(sheet: Sheet) -> str:
    return ": ".join(filter(None, [sheet.label, sheet.puzzle.title]))


def _grid(sheet: Sheet, lower_case: bool) -> list[list[str]]:
    """A codeword's blocks, and the filler of a solved word search, are marked with # or a dot."""
    puzzle = sheet.puzzle
    assert isinstance(puzzle, Codeword | WordSearch | Zearch)
    if isinstance(puzzle, Codeword):
        block = "##" if puzzle.style == "newspaper" else "."
        shown = {0: block, **(puzzle.key if sheet.answers else puzzle.given)}
        grid = [[shown.get(n, str(n)).rjust(2) for n in row] for row in puzzle.numbers]
    elif isinstance(puzzle, WordSearch) and sheet.answers:
        grid = [["." if cell else "" for cell in row] for row in puzzle.rows]
        for placement in puzzle.placements + puzzle.bonus:
            for row, column in placement.cells:
                grid[row][column] = puzzle.rows[row][column]
    else:
        grid = [list(row) for row in puzzle.rows]
    if lower_case:
        return [[small_letters(cell, puzzle.language) for cell in row] for row in grid]
    return grid


def _notes(sheet: Sheet) -> list[str]:
    notes = list(cautions(sheet.puzzle))
    if isinstance(sheet.puzzle, WordSearch) and sheet.puzzle.message:
        notes.insert(0, f"Message: {sheet.puzzle.message}")
    return notes if sheet.answers else []


def _position(placement: Placement) -> tuple[int, int, str]:
    """Where a word starts, counting from 1 as people do, and the way it goes."""
    (row, column), (next_row, next_column) = placement.cells[:2]
    return row + 1, column + 1, _DIRECTION_NAMES[next_row - row, next_column - column]
