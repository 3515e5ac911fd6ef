"""The rules of Word Zearch: each round crosses out the used tiles and offers the longest words."""

import math
import time
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from itertools import islice
from typing import NamedTuple

from wordgames.errors import PuzzleError, listed
from wordgames.fallback import Fallback
from wordgames.games.base import Clock, Game, minutes, move
from wordgames.games.zearch.puzzle import (
    Zearch,
    letter_count,
    parse_board,
    path_fault,
    spelt,
)
from wordgames.games.zearch.solve import Way, every_move, solve_board, way_to_clear
from wordgames.grid.geometry import (
    Cell,
    Grid,
    Path,
    Rows,
    as_text,
    filled_cells,
    in_words,
    inside,
    neighbours,
)
from wordgames.grid.snapping import Pointer, nearest_cell
from wordgames.words.cells import capitals
from wordgames.words.trie import Trie

Solver = Callable[[Rows, Trie], dict[str, Path]]

ANY_LENGTH: Solver = partial(solve_board, min_length=1)  # a puzzle lists no word that is too short
USED = "#"  # no word has this in it, so the trie prunes every path that touches it


def cross_out(rows: Grid, used: Collection[Cell]) -> Rows:
    """The board with a # in place of each tile that has been used."""
    return tuple(
        tuple(USED if (r, c) in used else tile for c, tile in enumerate(row))
        for r, row in enumerate(rows)
    )


def longest_words(found: dict[str, Path]) -> dict[str, Path]:
    """The words that are tied for longest, from A to Z, each with its path."""
    most = max(map(letter_count, found), default=0)
    return {word: found[word] for word in sorted(found) if letter_count(word) == most}


def next_round(
    rows: Grid, trie: Trie, used: Collection[Cell], solver: Solver = solve_board
) -> dict[str, Path]:
    """The words to offer the player. When there are none, the game is over."""
    return longest_words(solver(cross_out(rows, used), trie))


def round_after(
    puzzle: Zearch, found: dict[str, Path], solver: Solver = ANY_LENGTH
) -> dict[str, Path]:
    """A puzzle's next round. No word is asked for twice, even if other tiles could spell it."""
    trie = Trie(word for word in map(capitals, puzzle.words) if word not in found)
    used = {cell for path in found.values() for cell in path}
    return next_round(parse_board(puzzle.rows), trie, used, solver) if trie else {}


def one_game(puzzle: Zearch) -> dict[str, Path]:
    """The words of a whole game: one that clears the board, or else always the first on offer."""
    if puzzle.clearable:
        board = parse_board(puzzle.rows)
        return {spelt(board, path): path for path in puzzle.solution}
    found: dict[str, Path] = {}
    while offered := round_after(puzzle, found):
        found[min(offered)] = offered[min(offered)]
    return found


class Find(NamedTuple):
    word: str
    path: Path
    seconds: float  # since the find before it


class Round(NamedTuple):
    finds: tuple[Find, ...]
    targets: dict[str, Path]  # the words on offer, each with one of the paths that spell it


class ZearchGame(Game[Round]):
    """A `puzzle` in play: `spell` a whole path, or build `path` a tile at a time with `choose`.

    `solver` is a function(rows, trie) -> {word: path}, and `clock` one that returns seconds.
    A `clearable` puzzle is won only by using every tile. Short of that, a player can be `stuck`.
    """

    name = "zearch"
    path: Path = ()  # the tiles chosen so far
    hinted: Path = ()  # the tiles that hints have shown in this round
    _wrong_turn: Find | None = None  # the find that a hint has said to take back

    def __init__(
        self, puzzle: Zearch, *, solver: Solver = ANY_LENGTH, clock: Clock = time.monotonic
    ) -> None:
        self.puzzle, self._solver = puzzle, solver
        self._rows = parse_board(puzzle.rows)
        super().__init__(self._round_after(()), clock)
        if not self.targets:
            raise PuzzleError("None of this puzzle's words can be spelt on its board.")
        if puzzle.clearable:
            self.way_on()  # refuses a puzzle that was put together with a false solution
            self.subtitle = " · ".join(filter(None, [puzzle.title, "Clear the board"]))

    @property
    def finds(self) -> tuple[Find, ...]:
        return self.state.finds

    @property
    def targets(self) -> tuple[str, ...]:
        """Every word tied for longest among those that can still be spelt."""
        return tuple(self.state.targets)

    @property
    def used(self) -> set[Cell]:
        return {cell for find in self.finds for cell in find.path}

    @property
    def text(self) -> str:
        """What `path` spells so far."""
        return spelt(self._rows, self.path)

    @property
    def astray(self) -> bool:
        """Whether no word on offer begins as `path` does."""
        return not any(word.startswith(self.text) for word in self.targets)

    @property
    def stuck(self) -> bool:
        """Whether the words have run out on a board that was to be cleared, so that undo is due."""
        return self.puzzle.clearable and not self.targets and self._tiles_left > 0

    @property
    def won(self) -> bool:
        return not self.targets and not self.stuck

    @property
    def progress(self) -> str:
        count, tiles = len(self.finds), len(filled_cells(self._rows))
        words = "1 word" if count == 1 else f"{count} words"
        return f"{words}, {len(self.used)} of {tiles} tiles"

    @property
    def event(self) -> str:
        puzzle = self.puzzle
        (rows, columns), mix = puzzle.size, "/".join(map(str, puzzle.mix))
        goal = " clearable" if puzzle.clearable else ""
        return f"zearch {rows}x{columns} {mix} {puzzle.dictionary} {puzzle.min_length}+{goal}"

    @property
    def mostly_hinted(self) -> bool:
        return self.hints > len(self.used) / 2

    def result(self) -> float | None:
        """A solver that misses words makes a shorter game, which is no record."""
        return super().result() if self._solver is ANY_LENGTH else None

    def way_on(self) -> Way:
        """What hints lead to, and giving up shows: a way to clear the board, or the next word."""
        if self.puzzle.clearable:
            return way_to_clear(self.puzzle, [find.path for find in self.finds])
        return Way(len(self.finds), dict(islice(self.state.targets.items(), 1)))

    def choose(self, cell: Cell) -> str | None:
        """Add a tile to the path, or take back the last. Returns the word if that completes one."""
        if self.path and cell == self.path[-1]:
            return self.spell(self.path[:-1])
        if cell in self.path:
            return self.spell(self.path[: self.path.index(cell) + 1])
        if cell in self.used or not path_fault(self._rows, (*self.path, cell)):
            return self.spell((*self.path, cell))
        before, word = self.path, self.spell((cell,))
        if before and self.path == (cell,):
            self.message = f"{self.text} does not touch the last tile, so it starts a new path."
        return word

    @move
    def spell(self, path: Iterable[Cell]) -> str | None:
        """Make this the path, if it is allowed. Returns the word if it is one of those on offer."""
        path = tuple((row, column) for row, column in path)
        fault = path_fault(self._rows, path)
        if not self._begin_move():
            return None
        if owner := next((find for find in self.finds if set(find.path) & set(path)), None):
            fault = f"That tile is already part of {owner.word}."
        if fault:
            self.message = fault
            return None
        self.path = path
        word = self.text
        if word not in self.targets:
            self.message = self._feedback()
            return None
        self._find(word)
        return word

    @move
    def hint(self) -> Path:
        """Pay some seconds to see one more tile of a word on offer, or to hear how far to undo."""
        if not self._begin_move():
            return self.hinted
        kept, paths = self.way_on()
        word, path = next(iter(paths.items()))
        if kept < len(self.finds):
            is_news, self._wrong_turn = self._wrong_turn != self.finds[kept], self.finds[kept]
            self.message = self._undo_advice(self._wrong_turn)
            if self._wrong_turn.word in paths:
                self.message += " It needs another path."
            if is_news:
                self._charge_hint(self.message)
        elif word not in self.targets:
            self.message = f"{word} would lead to a clear board, but your solver has missed it."
        elif self.hinted != path:
            self.hinted = path[: len(self.hinted) + 1]
            row, column = cell = self.hinted[-1]
            verb = "goes on to" if len(self.hinted) > 1 else "starts at"
            where = f"{self._rows[row][column]} in {in_words(cell)}"
            self._charge_hint(f"{word} {verb} the {where}.{self._caution(word)}")
        return self.hinted

    @move
    def undo(self) -> bool:
        undone = super().undo()
        if undone:
            self._clear()
            if self._wrong_turn and self._wrong_turn in self.finds:
                self.message = self._undo_advice(self._wrong_turn)
            else:
                self._wrong_turn = None
        return undone

    def give_up(self) -> None:
        super().give_up()
        if self.gave_up:
            self._clear()
            kept, paths = self.way_on()
            shown = f"Here is {listed(paths)}."
            if self.puzzle.clearable:
                turn = f"The wrong turn was {self.finds[kept].word}. " if self.finds[kept:] else ""
                shown = f"{turn}{', then '.join(paths)} would clear the board."
            self.message = f"{shown} You had {self.progress}."

    def restart(self) -> None:
        super().restart()
        self._clear()
        self._wrong_turn = None

    @property
    def _tiles_left(self) -> int:
        return len(filled_cells(self._rows)) - len(self.used)

    def _clear(self) -> None:
        self.path = self.hinted = ()

    def _round_after(self, finds: tuple[Find, ...]) -> Round:
        found = {find.word: find.path for find in finds}
        return Round(finds, round_after(self.puzzle, found, self._solver))

    def _find(self, word: str) -> None:
        seconds = self.elapsed - sum(find.seconds for find in self.finds)
        finds = (*self.finds, Find(word, self.path, seconds))
        self._advance(self._round_after(finds), f"Found {word}.")
        self._clear()
        if self.won:
            ending = "You cleared the board!" if self.puzzle.clearable else "No word is left."
            self.message = f"{ending} {self.progress}, in {minutes(self.elapsed)}."
        elif self.stuck:
            self.message += f" {self._feedback()}"

    def _undo_advice(self, wrong_turn: Find) -> str:
        count = len(self.finds) - self.finds.index(wrong_turn)
        words = f"{count} words, back to and including " if count > 1 else ""
        return f"To clear the board, undo {words}{wrong_turn.word}."

    def _caution(self, word: str) -> str:
        """Half a hint could lead a player along the wrong one of a word's paths."""
        if not self.puzzle.clearable:
            return ""
        moves = every_move(cross_out(self._rows, self.used), Trie([word]))
        rivals = sum(move.cells.issuperset(self.hinted) for move in moves) - 1
        return " Take care: it can go on by more than one path." if rivals > 0 else ""

    def _feedback(self) -> str:
        if self.stuck:
            left = "1 tile is" if self._tiles_left == 1 else f"{self._tiles_left} tiles are"
            return f"No word is left, but {left}. Undo and try another way: a hint says how far."
        if not self.path:
            return "Choose the first tile of a word."
        if not self.astray:
            return f"{self.text}…"
        shorter = letter_count(self.text) < letter_count(self.targets[0])
        if shorter and self.text in self.puzzle.words:
            return f"{self.text} is a word, but not one of the longest."
        return f"No word on the list starts with {self.text}."

    def __str__(self) -> str:
        """The board with the used tiles crossed out, and the words on offer."""
        offer = f"Find one of: {', '.join(self.targets)}" if self.targets else ""
        notes = filter(None, [self.progress, offer, self.message])
        return "\n".join([as_text(cross_out(self._rows, self.used)), "", *notes])


def begin(puzzle: Zearch, *, solver: Callable[[Rows, Trie], object] | None = None) -> ZearchGame:
    """A game that checks a learner's `solver`, and goes on without it if it fails."""
    if solver is None:
        return ZearchGame(puzzle)
    own = Fallback("solver", solver, ANY_LENGTH, _words_and_paths, steps=3_000_000)
    game = ZearchGame(puzzle, solver=own)
    game.own_code = (own,)
    return game


def _words_and_paths(found: object, rows: Rows, trie: Trie) -> dict[str, Path]:
    """What a learner's solver returned, if each word is in the trie and its path spells it."""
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
    if not paths and not any(USED in row for row in rows):
        raise PuzzleError("There are words on this board, but it found none.")
    return paths


_REACH = 0.42  # from a tile's centre. The corners are left out, so that a diagonal can pass
_STRIDE = 0.2  # a fast drag reports few points, so we look this often along the way


class Trace:
    """One press of the mouse or a finger."""

    def __init__(self, game: ZearchGame, pointer: Pointer) -> None:
        self._game, self._pointer, self._finds = game, pointer, game.finds
        self._first = self._cell = nearest_cell(pointer)
        self._dragged = False
        # A press on the last tile may be a click that takes it back, or a drag that goes on.
        self._on_last = game.path[-1:] == (self._first,)
        if inside(self._first, game.puzzle.size) and not self._on_last:
            game.choose(self._first)

    def drag(self, pointer: Pointer) -> None:
        (row, column), (to_row, to_column) = self._pointer, pointer
        strides = math.ceil(math.dist(self._pointer, pointer) / _STRIDE)
        for i in range(1, strides + 1):
            part = i / strides
            point = row + part * (to_row - row), column + part * (to_column - column)
            cell = nearest_cell(point)
            if cell != self._cell and math.dist(point, cell) <= _REACH:
                self._enter(cell)
        self._pointer = pointer

    def release(self) -> Path:
        """A drag that ends on a wrong path drops it. Returns the path that was dropped, if any."""
        if self._on_last and not self._dragged:
            self._game.choose(self._first)
        if not (self._dragged and self._game.astray):
            return ()
        dropped, self._game.path = self._game.path, ()
        return dropped

    def _enter(self, cell: Cell) -> None:
        game, self._cell = self._game, cell
        if game.finds != self._finds or not inside(cell, game.puzzle.size):
            return  # overshooting the end of a word does not begin another
        self._dragged = True
        onwards = not game.path or cell in neighbours(game.path[-1], game.puzzle.size)
        if game.path[-2:-1] == (cell,) or (onwards and cell not in game.path):
            game.choose(cell)
