"""What all games share: phases, the clock, hints, undo, giving up and a log of moves."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import wraps
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from wordgames.errors import PuzzleError, listed
from wordgames.fallback import OwnCode, call_checked
from wordgames.seeds import Seed

Clock = Callable[[], float]  # seconds, from any starting point
State = TypeVar("State")
Method = TypeVar("Method", bound=Callable[..., Any])

_TYPED_STEPS = 20_000_000  # enough to search a dictionary many times over


class Phase(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"


def minutes(seconds: float) -> str:
    """A time as a stopwatch shows it: 1:05."""
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


class LoggedMove(NamedTuple):
    seconds: float  # of play, when it was made
    method: str
    arguments: tuple[Any, ...]
    options: dict[str, Any]


def move(method: Method) -> Method:
    """Mark a method of a `Game` as a move. Calls that change the game are logged, to replay."""

    @wraps(method)
    def logged(game: "Game[Any]", *arguments: Any, **options: Any) -> Any:
        attributes, state, count = dict(vars(game)), game.state, len(game.log)
        made = LoggedMove(game.seconds_played, method.__name__, arguments, options)
        answer = method(game, *arguments, **options)
        changed = any(value is not attributes.get(name) for name, value in vars(game).items())
        if changed or game.state is not state:
            game.log[count:] = [made]  # in place of any moves that this one made for itself
        return answer

    logged.is_move = True  # type: ignore[attr-defined]
    return cast(Method, logged)


class Game(ABC, Generic[State]):
    """A game is a series of immutable states, so undo is a step back along a list.

    Each move of a subclass asks `_begin_move()` and then hands its result to `_advance()`.
    If its moves are marked `@move`, a game that is unfinished can be carried on another day.
    """

    name: str
    hint_cost: ClassVar[int] = 10  # seconds
    has_answers: ClassVar[bool] = True  # which would spoil a second go at the same deal
    hurried: ClassVar[bool] = False  # its moves come too fast for each to be kept at once
    phase: Phase
    deal = ""  # a name for this puzzle or word, given by its dealer
    seed: Seed | None = None
    subtitle = ""
    subject = ""  # what the next few games should not repeat, such as hangman's word
    own_code: tuple[OwnCode, ...] = ()  # a learner's functions that it uses

    def __init__(self, state: State, clock: Clock = time.monotonic) -> None:
        self._clock = clock
        self._opening = state
        self._rewind()

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @property
    @abstractmethod
    def progress(self) -> str:
        """How far the player has got, in a few words: "3 of 8 found"."""

    @property
    def lost(self) -> bool:
        return False

    @property
    def state(self) -> State:
        return self._states[-1]

    @property
    def under_way(self) -> bool:
        """Whether the player has made a move, and has not finished."""
        moved = bool(self.log) or self.state is not self._opening
        return moved and self.phase in (Phase.PLAYING, Phase.PAUSED)

    @property
    def standing(self) -> str:
        """What the same moves must come to again, when they are replayed."""
        return self.progress

    @property
    def mostly_hinted(self) -> bool:
        """Whether hints gave away more than half of the answer."""
        return False

    @property
    def seconds_played(self) -> float:
        running = self._clock() - self._resumed_at if self.phase is Phase.PLAYING else 0
        return self._banked + running

    @property
    def elapsed(self) -> float:
        """Seconds of play, with the cost of hints."""
        return self.seconds_played + self.hints * self.hint_cost

    @property
    def event(self) -> str:
        """Games whose results can fairly be compared share this name in the records."""
        return self.name

    def result(self) -> float | None:
        """What a finished game adds to the records, if anything."""
        return self.elapsed if self.won else None

    def restart(self) -> None:
        """Go back to before the first move."""
        self._rewind()

    def start(self) -> None:
        """Start the clock, or let it go on after a pause. Any move does this too."""
        if self.phase in (Phase.READY, Phase.PAUSED):
            self.phase, self._resumed_at = Phase.PLAYING, self._clock()

    def pause(self) -> None:
        """Stop the clock until the next move."""
        if self.phase is Phase.PLAYING:
            self._stop_clock(Phase.PAUSED)

    def replay(self, log: Iterable[LoggedMove], seconds: float) -> None:
        """Make the moves in another game's `log`, and then pause with `seconds` played."""
        clock, self._clock = self._clock, lambda: 0.0
        try:
            for made_at, name, arguments, options in log:
                if not any(hasattr(vars(it).get(name), "is_move") for it in type(self).__mro__):
                    raise PuzzleError(f"{name!r} is not a move in this game.")
                self._banked = made_at
                if made_at:
                    self.start()
                getattr(self, name)(*arguments, **options)
            self.pause()
        finally:
            self._clock, self._banked = clock, seconds

    @move
    def undo(self) -> bool:
        """Take back the last move, if there is one. The clock runs on."""
        if len(self._states) == 1 or not self._begin_move():
            return False
        self._states.pop()
        self.message = "Took back the last move."
        return True

    def give_up(self) -> None:
        """End the game, with no result."""
        if self._begin_move():
            self.gave_up = True
            self.message = "Here are the answers."
            self._stop_clock(Phase.FINISHED)

    def _rewind(self) -> None:
        self._states = [self._opening]
        self.log: list[LoggedMove] = []
        self.phase = Phase.READY
        self.message = ""  # what the last move did
        self.hints = 0
        self.gave_up = False
        self._banked = self._resumed_at = 0.0

    def _begin_move(self) -> bool:
        """Whether a move may be made now."""
        self.start()
        return self.phase is Phase.PLAYING

    def _advance(self, state: State, message: str, *, undoable: bool = True) -> None:
        if not undoable:
            self._states.clear()
        self._states.append(state)
        self.message = message
        if self.won or self.lost:
            self._stop_clock(Phase.FINISHED)

    def _charge_hint(self, message: str) -> None:
        self.hints += 1
        self.message = f"{message} (+{self.hint_cost} s)"

    def _stop_clock(self, phase: Phase) -> None:
        self._banked += self._clock() - self._resumed_at
        self.phase = phase


class Turn(NamedTuple):
    moves: int
    shown: str
    won: bool
    lost: bool


class TypedGame(Game[Turn]):
    """Gives a clock and records to any `plain` object with `show()`, `move(text)` and `won()`."""

    def __init__(self, plain: Any) -> None:
        self.plain = plain
        if missing := [name for name in ("show", "move", "won") if not hasattr(plain, name)]:
            raise PuzzleError(
                f"Your {type(plain).__name__} has no {listed(missing)}. A typed game needs the "
                "methods show(), move(text) and won()."
            )
        super().__init__(self._turn(0))

    @property
    def won(self) -> bool:
        return self.state.won

    @property
    def lost(self) -> bool:
        return self.state.lost

    @property
    def progress(self) -> str:
        return "1 move" if self.state.moves == 1 else f"{self.state.moves} moves"

    @property
    def standing(self) -> str:
        return self.state.shown

    @move
    def move(self, text: str) -> bool:
        """Pass on what was typed, without spaces at its ends. Returns whether it was a move."""
        if not text.strip() or not self._begin_move():
            return False
        message = self._ask("move", text.strip())
        turn = self._turn(self.state.moves + 1)
        if not message:
            message = "You won!" if turn.won else ""
        self._advance(turn, str(message), undoable=False)
        return True

    def give_up(self) -> None:
        super().give_up()
        if self.gave_up:
            self.message = f"You gave up. {self._ask('answer') or ''}".strip()

    def _turn(self, moves: int) -> Turn:
        if not isinstance(shown := self._ask("show"), str):
            raise PuzzleError(f"Your show must return the text to show, not {shown!r:.60}.")
        return Turn(moves, shown, bool(self._ask("won")), bool(self._ask("lost")))

    def _ask(self, name: str, *arguments: str) -> object:
        """A method's answer, an attribute's value, or None if the game has neither."""
        part = getattr(self.plain, name, None)
        if not callable(part):
            return part
        return call_checked("method", part, arguments, _TYPED_STEPS, lambda answer: answer)
