"""Trying out a learner's word search with events: from the mouse, and typed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from random import Random
from typing import Any

from wordgames.course.attempts import Wrong, explain_crash, swapped
from wordgames.course.finished._types import Grid, Path, Pointer, Size
from wordgames.course.finished.grid import fill, make_grid, walk, write
from wordgames.course.finished.snapping import nearest_cell, pointer_at
from wordgames.course.finished.wordsearch import CELL, WordSearch
from wordgames.course.game.painting import naming_fault
from wordgames.course.game.recorder import RecordingCanvas
from wordgames.course.game.typists import Play, as_typed, converse, straight_paths
from wordgames.drawing.canvas import batch

Event = tuple[str, int, int]  # as in ("down", x, y)

_METHODS = {"down": "press", "move": "drag", "up": "release", "out": "release"}


@contextmanager
def few_cells_explained(selection: Path) -> Iterator[None]:
    """Turns the usual crash of an event's method into a sentence."""
    try:
        yield
    except IndexError:
        if len(selection) > 1:
            raise
        has = "only one cell" if selection else "no cells"
        raise Wrong(
            f"The selection has {has}, and your code asked for one that is not there."
        ) from None


def press_afresh(game: Any, pointer: Pointer) -> None:
    """A second button may go down in the middle of a drag."""
    first = copy(game.selection)
    game.press(pointer)
    if game.selection != first:
        raise Wrong(
            f"After a second press there, the selection is `{game.selection}`. A press should "
            "begin a new selection, and not add to the old one."
        )


class _Game:
    """Notes what it is told. Like Word Zearch, it changes its selection in place."""

    def __init__(self) -> None:
        self.selection: Path = []
        self.calls: list[str] = []
        self.pointer: Pointer | None = None

    def press(self, pointer: Pointer) -> None:
        self._note("press", pointer)
        self.selection[:] = [nearest_cell(pointer)]

    def drag(self, pointer: Pointer) -> None:
        self._note("drag", pointer)
        if self.selection:
            self.selection[1:] = [nearest_cell(pointer)]

    def release(self) -> None:
        self._note("release", None)
        self.selection.clear()

    def draw(self, canvas: object) -> None:
        self.calls.append("draw")

    def _note(self, method: str, pointer: Pointer | None) -> None:
        self.calls.append(method)
        self.pointer = pointer


def use_the_mouse(connect: Callable[[Any, Any], object], events: list[Event]) -> None:
    game, canvas = _Game(), RecordingCanvas(300, 350)
    with batch():  # so that an error inside `hold_canvas` does not stop every other canvas
        connect(game, canvas)
        if set(game.calls) - {"draw"}:
            raise Wrong("The game heard of an event before the mouse did anything.")
        for kind, x, y in events:
            callbacks = canvas.callbacks[f"on_mouse_{kind}"]
            if not callbacks or not all(map(callable, callbacks)):
                raise Wrong(f"`canvas.on_mouse_{kind}` has not been handed a function.")
            game.calls, before = [], list(game.selection)
            for callback in callbacks:
                callback(x, y)
            if fault := _event_fault(game, before, _METHODS[kind], pointer_at(x, y, CELL, 0)):
                raise Wrong(f"At mouse {kind}, with x = {x} and y = {y}, {fault}")


def _event_fault(game: _Game, before: Path, method: str, pointer: Pointer) -> str:
    told = [call for call in game.calls if call != "draw"]
    may_skip = method != "press" and not before
    if told != [method] and (told or not may_skip):
        return f"the game should {method}, but it was told: {', '.join(told) or 'nothing'}."
    if told and game.pointer is not None:
        got, wanted = (tuple(round(it, 2) for it in point) for point in (game.pointer, pointer))
        if got != wanted:
            return f"the pointer should be {wanted}, but the game was given {got}."
    if game.selection != before and "draw" not in game.calls:
        return "the selection changed, but the game was not redrawn." + (
            " Is the selection from before a copy, or the very same list?" * (method == "drag")
        )
    if game.selection != before and game.calls[-1] != "draw":
        return f"the game was redrawn before the {method}, so its picture is out of date."
    if game.selection == before and method == "drag" and "draw" in game.calls:
        return "the game was redrawn, though the selection had not changed."
    return ""


def _quick_puzzle(words: list[str], size: Size, rng: Random) -> tuple[Grid, dict[str, Path]] | None:
    """Stands in for the learner's placement, which has its own checks and may be slow."""
    height, width = size
    if max(map(len, words)) > width:
        return None
    grid, paths = make_grid(size), {}
    for word, row in zip(words, rng.sample(range(height), len(words)), strict=True):
        write(grid, word, (row, 0), (0, 1))
        paths[word] = walk((row, 0), (0, 1), len(word))
    fill(grid, "BDGHQ", rng)
    return grid, paths


class _Typist:
    """Makes some mistakes and then finds every word, or else finds one and stops."""

    def __init__(self, words: list[str], *, stops: bool) -> None:
        self.words, self._stops = words, stops
        self.game: WordSearch | None = None  # how the game ought to stand
        self.last = "nothing"
        self._moves: list[Path | str] = []

    def reply(self, grid: Grid, question: str) -> str:
        game = self.game = self.game or self._begin(grid)
        if grid != game.grid:
            raise Wrong("The grid changed in the middle of the game.")
        if game.won() or not self._moves:
            why = "found the last word" if game.won() else "typed an empty line"
            raise Wrong(f"The player {why}, but the game asked again.")
        if fault := naming_fault(question, game.left, self.words, "still to find"):
            raise Wrong(f"After the player has typed {self.last}: {fault}")
        move = self._moves.pop(0)
        if isinstance(move, list):
            game.press(move[0])
            game.drag(move[-1])
            game.release()
            move = as_typed(move)
        self.last = f"`{move}`" if move else "an empty line"
        return move

    def play(self, play: Play, rng: Random) -> str:
        try:
            with swapped(play.__globals__, make_fair_puzzle=_quick_puzzle):
                ending = converse(play, self.words, rng, self.reply)
        except (IndexError, TypeError) as error:
            when = f"The player had typed {self.last}"
            if max(map(len, self.words)) > 10:
                when = "These words do not fit, so the puzzle is `None`"
            raise Wrong(f"{when}. {explain_crash(error)}") from None
        if self.game and self._moves and not self.game.won():
            raise Wrong(f"The player typed {self.last}, and the game ended with words to find.")
        return ending

    def _begin(self, grid: Grid) -> WordSearch:
        if (len(grid), len(grid[0])) != (10, 10):
            raise Wrong(f"The grid is {len(grid)} by {len(grid[0])}, and should be 10 by 10.")
        places = {word: straight_paths(grid, word) for word in self.words}
        if missing := [word for word in places if not places[word]]:
            raise Wrong(f"{missing[0]} is not hidden in the grid that the player sees.")
        first, *rest = (paths[0] for paths in places.values())
        ends = [first[-1], first[0]]
        whole: list[Path | str] = ["frog", first[:1], first[:2], ends, ends, *rest]
        self._moves = [first[:2], ""] if self._stops else whole
        return WordSearch(grid, self.words)


def type_a_game(play: Play, words: list[str], rng: Random) -> None:
    winner, quitter, same_rng = _Typist(words, stops=False), _Typist(words, stops=True), copy(rng)
    ending = winner.play(play, rng)
    if max(map(len, words)) > 10:
        if not ending:
            raise Wrong("These words do not fit, and the player should be told so.")
        return
    if winner.game is None:
        raise Wrong("The game ended without asking the player for anything.")
    if not ending:
        raise Wrong("The player found the last word, and was told nothing. Use `print`.")
    unused = rng.getstate() == same_rng.getstate()
    if quitter.play(play, same_rng) == ending:
        raise Wrong("A player who stops with an empty line is told the same as one who wins.")
    if unused or quitter.game is None or quitter.game.grid != winner.game.grid:
        raise Wrong("The grid should come from `rng`, so that the same seed gives the same game.")
