"""Word searches: hiding words in a grid, and finding them again."""

from wordgames.puzzles.wordsearch.making import word_search

__all__ = ["word_search"]
