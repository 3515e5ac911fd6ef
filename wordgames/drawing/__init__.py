"""Puzzles and games as pictures made of shapes, and the painters that show them."""

from importlib import import_module

from wordgames.drawing.pictures import Picture
from wordgames.puzzles.base import Puzzle

__all__ = ["Picture", "picture"]


def picture(puzzle: Puzzle, *, answers: bool = False) -> Picture:
    kind = type(puzzle).__module__.split(".")[2]
    draw = getattr(
        import_module(f"wordgames.drawing.{kind}"),
        "draw_" + kind.replace("wordsearch", "word_search"),
    )
    return draw(puzzle, answers)  # type: ignore[no-any-return]
