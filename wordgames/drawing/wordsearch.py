"""How a word search looks."""

from wordgames.drawing import boards
from wordgames.drawing.colours import word_colour
from wordgames.drawing.pictures import Picture
from wordgames.puzzles.wordsearch.puzzle import WordSearch


def draw_word_search(puzzle: WordSearch, answers: bool = False) -> Picture:
    shown = puzzle.placements + puzzle.bonus if answers else ()
    marks = tuple(boards.capsule(word.cells, word_colour(i)) for i, word in enumerate(shown))
    return boards.board(puzzle.size, marks, boards.letters(puzzle.rows), alt="A word search")
