"""Whether a dealt board will do: it has a long enough game, and no blocked word."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from wordgames.grid.geometry import DIRECTIONS, Cell, Path, Rows, walk
from wordgames.puzzles.zearch.solving import TooManyPaths, words_on
from wordgames.puzzles.zearch.tiles import MAX_SIDE, letter_count, tiles_of
from wordgames.words.blocking import blocked_trie, unwelcome_in
from wordgames.words.dictionary import Dictionary
from wordgames.words.trie import END, Node

MAX_MOVES = 50_000
MAX_GAMES = 2000


class Move(NamedTuple):
    word: str
    length: int
    cells: frozenset[Cell]


def every_move(rows: Rows, source: Dictionary, min_length: int) -> list[Move]:
    """Every way to spell a word that the game may ask for, longest first."""
    moves: dict[Move, None] = {}
    unwelcome = unwelcome_in(source)

    def keep_move(path: Path, node: Node) -> None:
        if END in node and letter_count(node[END]) >= min_length and node[END] not in unwelcome:
            moves[Move(node[END], letter_count(node[END]), frozenset(path))] = None
            if len(moves) > MAX_MOVES:
                raise TooManyPaths

    words_on(rows, source.trie, keep_move)
    return sorted(moves, key=lambda move: -move.length)


def lasts(moves: list[Move], rounds: int) -> bool:
    """Whether the game goes on for that many rounds, whichever words and paths are chosen."""
    return all(islice(_games(moves, rounds), MAX_GAMES))


def _games(moves: list[Move], rounds: int) -> Iterator[bool]:
    """For each way of playing, whether it reaches the last of the rounds."""
    if rounds == 1 or not moves:
        yield bool(moves)
        return
    for word, length, cells in moves:
        if length == moves[0].length:
            left = [move for move in moves if move.word != word and cells.isdisjoint(move.cells)]
            yield from _games(left, rounds - 1)


def blocked_starts(rows: Rows, language: str | None) -> list[Cell]:
    """The tiles in which a blocked word begins, reading along a row, a column or a diagonal."""
    tiles, root = tiles_of(rows), blocked_trie(language).root
    starts = []
    for cell, tile in tiles.items():
        lines = (walk(cell, step, MAX_SIDE) for step in DIRECTIONS.values())
        texts = ["".join(tiles.get(other, "") for other in line) for line in lines]
        if any(_opens_with_word(text[i:], root) for text in texts for i in range(len(tile))):
            starts.append(cell)
    return starts


def _opens_with_word(text: str, node: Node) -> bool:
    for letter in text:
        node = node.get(letter, {})
        if END in node or not node:
            break
    return END in node
