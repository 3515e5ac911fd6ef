"""Puzzles and games as pictures made of shapes, and the painters that show them."""

from wordgames.drawing.codeword import draw_codeword
from wordgames.drawing.pictures import Picture
from wordgames.drawing.wordsearch import draw_word_search, with_word_list
from wordgames.drawing.zearch import draw_zearch
from wordgames.errors import PuzzleError
from wordgames.puzzles.base import Puzzle
from wordgames.puzzles.codeword.puzzle import Codeword
from wordgames.puzzles.wordsearch.puzzle import WordSearch
from wordgames.puzzles.zearch.puzzle import Zearch


def picture(puzzle: Puzzle, *, answers: bool = False) -> Picture:
    """Any puzzle's board, with its answers if you ask for them."""
    match puzzle:
        case WordSearch():
            return draw_word_search(puzzle, answers)
        case Zearch():
            return draw_zearch(puzzle, answers)
        case Codeword():
            return draw_codeword(puzzle, answers)
    raise PuzzleError(f"picture takes a puzzle, not {puzzle!r:.60}.")


def ready_to_solve(puzzle: Puzzle) -> Picture:
    """A puzzle as a notebook shows it. A word search is no use without its list."""
    if not isinstance(puzzle, WordSearch):
        return picture(puzzle)
    left_out = [f"({word}: left out)" for word in puzzle.left_out]
    return with_word_list(picture(puzzle), puzzle, [*puzzle.words, *left_out])
