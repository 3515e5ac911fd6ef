"""What each kind of puzzle puts on its sheet and on its answer sheet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil

from wordgames.drawing import picture
from wordgames.drawing.codeword import draw_progress, draw_strips
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Layer, Stroke
from wordgames.errors import PuzzleError, listed
from wordgames.grid.geometry import DIRECTIONS, Rows
from wordgames.printing.ink import BLACK, PEN, in_ink
from wordgames.printing.style import Style
from wordgames.puzzles.base import Puzzle
from wordgames.puzzles.codeword.puzzle import Codeword
from wordgames.puzzles.wordsearch.puzzle import WordSearch
from wordgames.puzzles.zearch.puzzle import Zearch
from wordgames.words.languages import reads_leftwards

_BOLDER = 1.14  # paper has no pointer to leave room for, so letters can fill more of their cells


@dataclass(frozen=True)
class Contents:
    title: str
    instructions: str
    grid: Picture
    smallest_cell: float
    words: tuple[str, ...] = ()
    strips: Callable[[int], Picture] | None = None  # given the most boxes that fit in a row
    secrets: tuple[tuple[str, str], ...] = ()  # the label of a line to write on, and its answer


def contents_of(puzzle: Puzzle, answers: bool, style: Style) -> Contents:
    match puzzle:
        case WordSearch():
            return _word_search(puzzle, answers, style)
        case Codeword():
            return _codeword(puzzle, answers, style)
        case Zearch():
            return _zearch(puzzle, answers, style)
    raise PuzzleError(f"{puzzle!r} is not a puzzle: make one with word_search or codeword.")


def cautions(puzzle: Puzzle) -> tuple[str, ...]:
    """What whoever hands the puzzle out should be told."""
    if isinstance(puzzle, WordSearch) and puzzle.left_out:
        return (f"Left out for lack of room: {listed(puzzle.left_out)}.",)
    return puzzle.notes if isinstance(puzzle, Codeword) else ()


def cautions_for(puzzles: Sequence[Puzzle]) -> list[str]:
    """The cautions of a whole pack, each said once, with the puzzles that it is about."""
    numbers: dict[str, list[str]] = {}
    for number, puzzle in enumerate(puzzles, 1):
        for caution in cautions(puzzle):
            numbers.setdefault(caution, []).append(str(number))
    told = []
    for caution, some in numbers.items():
        which = f"Puzzle{'s' * (len(some) > 1)} {listed(some)}: "
        told.append(caution if len(some) == len(puzzles) else which + caution)
    return told


def _word_search(puzzle: WordSearch, answers: bool, style: Style) -> Contents:
    board = picture(puzzle, answers=answers)
    marks = (shape for shape in board.shapes if not isinstance(shape, Box))  # an outline is clearer
    shapes = (*marks, *_outline(puzzle.rows))
    bonus = ", ".join(placement.word for placement in puzzle.bonus)
    secrets = ("Bonus words", bonus), ("Message", puzzle.message)
    return Contents(
        "Word search",
        _how_to_search(puzzle),
        in_ink(replace(board, layers=(shapes,)), style, puzzle.language, _BOLDER),
        style.sizes.smallest_cell,
        words=puzzle.words,
        secrets=tuple((label, answer) for label, answer in secrets if answer),
    )


def _how_to_search(puzzle: WordSearch) -> str:
    """Instructions that name only the directions that this puzzle allows."""
    across = -1 if reads_leftwards(puzzle.language) else 1
    names = {(0, across): "across", (1, 0): "down", (0, -across): "backwards", (-1, 0): "up"}
    used = {names.get(DIRECTIONS[name], "diagonally") for name in puzzle.directions}
    ways = listed(way for way in (*names.values(), "diagonally") if way in used)
    count, bonus = len(puzzle.placements), len(puzzle.bonus)
    sentences = [f"Find the {count} words. They can run {ways}." if count > 1 else "Find the word."]
    if bonus:
        sentences.append(f"Look for {bonus} bonus word{'s' * (bonus > 1)} too, not on the list.")
    if puzzle.message:
        sentences.append("The first letters left over spell a message.")
    return " ".join(sentences)


def _outline(rows: Rows) -> Layer:
    """A frame round a full grid, or a line round the edge of a shaped one."""
    if all(map(all, rows)):
        return (Box(0, 0, len(rows[0]), len(rows), outline=BLACK, thickness=PEN, corner=0.3),)
    inside = {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell}
    return tuple(
        Stroke(edge, BLACK, PEN)
        for x, y in sorted(inside)
        for neighbour, edge in (
            ((x, y - 1), ((x, y), (x + 1, y))),
            ((x, y + 1), ((x, y + 1), (x + 1, y + 1))),
            ((x - 1, y), ((x, y), (x, y + 1))),
            ((x + 1, y), ((x + 1, y), (x + 1, y + 1))),
        )
        if neighbour not in inside
    )


def _codeword(puzzle: Codeword, answers: bool, style: Style) -> Contents:
    key = puzzle.key if answers else puzzle.given

    def strips(most: int) -> Picture:
        rows = ceil(len(puzzle.key) / most)
        columns = ceil(len(puzzle.key) / rows)  # so that the rows are alike
        return in_ink(draw_strips(puzzle, key, columns), style, puzzle.language)

    given = len(puzzle.given)
    start = f" {given} {'is' if given == 1 else 'are'} given to start you off." if given else ""
    return Contents(
        "Codeword",
        f"Each number stands for one letter.{start} Crack the code and fill the grid.",
        in_ink(draw_progress(puzzle, key), style, puzzle.language),
        style.sizes.smallest_numbered_cell,
        words=puzzle.words if answers and puzzle.style == "list" else (),
        strips=strips,
    )


def _zearch(puzzle: Zearch, answers: bool, style: Style) -> Contents:
    return Contents(
        "Word Zearch",
        f"Join touching tiles to spell words of {puzzle.min_length} letters or more. "
        "A word may use each tile once.",
        in_ink(picture(puzzle), style, puzzle.language),
        1.5 * style.sizes.smallest_cell,  # a tile may hold three letters
        words=puzzle.words if answers else (),
    )
