"""Trying out a learner's Word Zearch by typing."""

import re
from copy import copy
from random import Random

from wordgames.course.attempts import Wrong, swapped
from wordgames.course.finished._types import Grid, Size
from wordgames.course.finished.grid import fill, make_grid
from wordgames.course.finished.letters import make_bag
from wordgames.course.finished.trie import Trie
from wordgames.course.finished.zearch import Zearch, cross_out
from wordgames.course.game.painting import naming_fault
from wordgames.course.game.typists import Play, as_typed, converse

Weights = dict[str, int]

TOY = [["P", "L", "A", "N"], ["O", "R", "E", "T"], ["ST", "A", "D", "O"]]


class _Typist:
    """Types these lines first. Then it claims a word each round, unless the last was empty."""

    def __init__(self, words: list[str], *lines: str) -> None:
        self._words, self._lines = words, list(lines)
        self.game: Zearch | None = None  # how the game ought to stand
        self._last: str | None = None

    def reply(self, board: Grid, question: str) -> str:
        game = self.game = self.game or self._begin(board)
        if self._last == "" or not game.offered:
            why = "The player typed an empty line" if game.offered else "No word is left"
            raise Wrong(f"{why}, but the game asked again.")
        if board != cross_out(game.board, game.used):
            raise Wrong(
                f"The player typed `{self._last}`. The board that they see next should be the "
                f"same one, with # on the tiles used so far: `{sorted(game.used)}`."
            )
        if fault := naming_fault(question, game.offered, self._words, "on offer"):
            raise Wrong(fault)
        if self._lines:
            self._last = self._lines.pop(0)
        else:
            path = game.offered[max(game.offered)]
            game.claim(path)
            self._last = as_typed(path)
        return self._last

    def play(self, play: Play, rng: Random) -> str:
        with swapped(play.__globals__, deal_board=self._deal):
            ending = converse(play, self._words, rng, self.reply)
        if self.game and self.game.offered and self._last != "":
            raise Wrong(f"The player typed `{self._last}`, and the game ended with words on offer.")
        return ending

    def _deal(self, size: Size, singles: Weights, pairs: Weights, rng: Random) -> Grid:
        """Stands in for `deal_board`, with the toy among tiles that spell nothing: a short game."""
        if singles != make_bag(self._words, 1) or pairs.keys() - make_bag(self._words, 2).keys():
            raise Wrong("`deal_board` needs a bag of the words' letters, and then one of pairs.")
        if not pairs:
            raise Wrong("No pair is that common in so few words. Try `len(words) // 20`.")
        board = make_grid(size)
        for row, tiles in zip(board, TOY, strict=False):
            row[: len(tiles)] = tiles
        fill(board, "JQXZ", rng)
        return board

    def _begin(self, board: Grid) -> Zearch:
        if (len(board), len(board[0])) != (6, 6):
            raise Wrong(f"The board is {len(board)} by {len(board[0])}, and should be 6 by 6.")
        return Zearch(board, Trie(self._words))


def type_a_game(play: Play, words: list[str], rng: Random) -> None:
    finisher, quitter, same_rng = _Typist(words, "frog", "00 99"), _Typist(words, ""), copy(rng)
    ending = finisher.play(play, rng)
    if finisher.game is None:
        raise Wrong("The game ended without asking the player for anything.")
    if str(len(finisher.game.used)) not in re.findall(r"\d+", ending):
        raise Wrong(
            f"The game is over. Tell the player that {len(finisher.game.used)} tiles were used."
        )
    unused = rng.getstate() == same_rng.getstate()
    quitter.play(play, same_rng)
    if unused or quitter.game is None or quitter.game.board != finisher.game.board:
        raise Wrong("The board should come from `rng`, so that the same seed gives the same game.")
