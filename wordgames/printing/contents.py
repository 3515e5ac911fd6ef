"""What each kind of puzzle puts on its sheet and on its answer sheet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from wordgames.drawing import picture
from wordgames.drawing.codeword import draw_code_grid, draw_strips
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Layer, Shape, Stroke, Text
from wordgames.errors import PuzzleError, listed
from wordgames.grid.geometry import DIRECTIONS, Rows
from wordgames.printing.ink import BLACK, fitted, in_ink
from wordgames.printing.style import Style
from wordgames.puzzles.base import Puzzle
from wordgames.puzzles.codeword.puzzle import Codeword
from wordgames.puzzles.wordsearch.puzzle import WordSearch
from wordgames.puzzles.zearch.puzzle import Zearch
from wordgames.words.cells import small_letters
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
    blanks: tuple[str, ...] = ()  # labels for lines to write on, at the foot
    notes: tuple[str, ...] = ()


def contents_of(puzzle: Puzzle, answers: bool, style: Style) -> Contents:
    if isinstance(puzzle, WordSearch):
        contents = _word_search(puzzle, answers, style)
    elif isinstance(puzzle, Codeword):
        contents = _codeword(puzzle, answers, style)
    elif isinstance(puzzle, Zearch):
        contents = _zearch(puzzle, answers, style)
    else:
        raise PuzzleError(f"{puzzle!r} is not a puzzle: make one with word_search or codeword.")
    instructions = contents.instructions if style.instructions is None else style.instructions
    return replace(
        contents,
        title=puzzle.title.strip() or contents.title,
        instructions="" if answers else instructions,
        blanks=() if answers else contents.blanks,
        notes=contents.notes + cautions(puzzle) if answers else (),
    )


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
    return [
        caution
        if len(some) == len(puzzles)
        else f"Puzzle{'s' * (len(some) > 1)} {listed(some)}: {caution}"
        for caution, some in numbers.items()
    ]


def _word_search(puzzle: WordSearch, answers: bool, style: Style) -> Contents:
    board = picture(puzzle, answers=answers)
    marks = (shape for shape in board.shapes if not isinstance(shape, Box))  # an outline is clearer
    shapes = (*marks, *_outline(puzzle.rows))
    bonus = [placement.word for placement in puzzle.bonus]
    notes = [f"Bonus words: {', '.join(bonus)}"] * bool(bonus)
    notes += [f"Message: {puzzle.message}"] * bool(puzzle.message)
    return Contents(
        "Word search",
        _how_to_search(puzzle),
        _for_paper(replace(board, layers=(shapes,)), puzzle, style, _BOLDER),
        style.sizes.smallest_cell,
        words=puzzle.words,
        blanks=("Bonus",) * bool(bonus) + ("Message",) * bool(puzzle.message),
        notes=tuple(notes),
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
        return (Box(0, 0, len(rows[0]), len(rows), outline=BLACK, thickness=0.035, corner=0.3),)
    inside = {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell}
    return tuple(
        Stroke(edge, BLACK, 0.035)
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
    def strips(most: int) -> Picture:
        rows = -(-len(puzzle.key) // most)
        drawn = draw_strips(puzzle, answers, columns=-(-len(puzzle.key) // rows))
        return _for_paper(drawn, puzzle, style)

    given = len(puzzle.given)
    start = f" {given} {'is' if given == 1 else 'are'} given to start you off." if given else ""
    return Contents(
        "Codeword",
        f"Each number stands for one letter.{start} Crack the code and fill the grid.",
        _for_paper(draw_code_grid(puzzle, answers), puzzle, style),
        style.sizes.smallest_numbered_cell,
        words=puzzle.words if answers and puzzle.style == "list" else (),
        strips=strips,
    )


def _zearch(puzzle: Zearch, answers: bool, style: Style) -> Contents:
    return Contents(
        "Word Zearch",
        f"Join touching tiles to spell words of {puzzle.min_length} letters or more. "
        "A word may use each tile once.",
        _for_paper(picture(puzzle), puzzle, style),
        1.5 * style.sizes.smallest_cell,  # a tile may hold three letters
        words=puzzle.words if answers else (),
    )


def _for_paper(board: Picture, puzzle: Puzzle, style: Style, enlarge: float = 1) -> Picture:
    def lettered(shape: Shape) -> Shape:
        if not isinstance(shape, Text):
            return shape
        text, x, y, size = shape[:4]
        if style.lower_case and text != (small := small_letters(text, puzzle.language)):
            text, y = small, y - 0.1 * size  # small letters sit lower, and have tails
        return fitted(Text(text, x, y, size * enlarge, *shape[4:]), style.fonts, 0.74)

    return replace(board, layers=(tuple(map(lettered, in_ink(board.shapes))),))
