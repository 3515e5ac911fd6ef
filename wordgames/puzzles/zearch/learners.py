"""Checking what a learner's own solver has found."""

from collections.abc import Mapping

from wordgames.errors import PuzzleError
from wordgames.grid.geometry import Path, Rows
from wordgames.puzzles.zearch.tiles import path_fault, spelt
from wordgames.words.trie import Trie


def vetted(found: object, rows: Rows, trie: Trie) -> dict[str, Path]:
    """What someone else's solver found, if each word is in the trie and its path spells it."""
    if not isinstance(found, Mapping):
        raise PuzzleError("It should be a dict from each word to a path of cells.")
    paths = {word: tuple((row, column) for row, column in path) for word, path in found.items()}
    for word, path in paths.items():
        if word not in trie:
            raise PuzzleError(f"It gave {word}, which is not a word in the trie.")
        if fault := path_fault(rows, path):
            raise PuzzleError(f"Its path for {word} breaks a rule. {fault}")
        if spelt(rows, path) != word:
            raise PuzzleError(f"Its path for {word} spells {spelt(rows, path) or 'nothing'}.")
    return paths
