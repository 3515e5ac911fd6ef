"""The frame around every game: title, scoreboard, board, status line and buttons."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any, ClassVar, Generic, TypeVar, cast

from ipywidgets import HTML, Box, Button, VBox
from traitlets import MetaHasTraits

from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Layer, Shape
from wordgames.errors import PuzzleError, explain
from wordgames.games.base import Game, Phase, minutes
from wordgames.games.dealer import Dealer
from wordgames.games.keeper import Keeper, Unfinished
from wordgames.games.records import tables_html
from wordgames.grid.geometry import Cell
from wordgames.grid.snapping import Pointer
from wordgames.widgets import base
from wordgames.widgets.base import BaseWidget, Presence, Ticker, problem_html, row, show_if, styled
from wordgames.widgets.board import Board

Rules = TypeVar("Rules", bound=Game[Any])

_IDLE_SECONDS = 1800  # a browser that crashes says no goodbye
_PAUSED = "Paused. Your next move starts the clock again."


class _DrawnOnceMade(MetaHasTraits):
    """A view is first drawn after its own `__init__` has finished, so `draw` can rely on it."""

    def __call__(cls, *arguments: Any, **options: Any) -> Any:
        view = super().__call__(*arguments, **options)
        view.begin(view.game)
        view.refresh()
        return view


class GameView(BaseWidget, Generic[Rules], metaclass=_DrawnOnceMade):
    """A game's view says how to `draw` it, and what input does. The frame does the rest.

    After each press, drag, release, key or button, the frame brings the screen up to date.
    """

    title = ""
    instructions = ""  # the status line until the first move
    tick_seconds: ClassVar[float] = 0.1
    higher_is_better: ClassVar[bool] = False  # for a result that is a score, not a time

    offer: Unfinished | None  # what Carry on would bring back
    _flash: Layer

    def __init__(self, game: Rules, *, player: str = "", dealer: Dealer | None = None) -> None:
        super().__init__()
        self.add_class("wg-game")
        self.on_success: Callable[[], object] = lambda: None
        self.on_deal: Callable[[], object] = lambda: None  # the player has asked for another
        self.instead_of_new_game: Callable[[], object] | None = None
        self.keeper = Keeper(player, dealer)
        self._read_for: object = None  # the game and phase for which the records were last read
        self._buttons: dict[Button, tuple[Callable[[], str], Callable[[], bool]]] = {}
        self.game, self._dealer = game, dealer
        if dealer is not None:
            self.title = dealer.kind.title
            self.instructions = self.instructions or dealer.kind.instructions
        self.board = Board(
            None,
            on_press=self.action(self.press),
            on_drag=self.action(self.drag),
            on_release=self.action(self.release),
            on_key=self.action(self.key),
        )
        self._ticker = Ticker(self.board.guarded(self._tick), self.tick_seconds)
        self._title, self._status, self._panel = HTML(), HTML(), HTML()
        self._scoreboard, self._tables = HTML(), styled(HTML(), "wg-records")
        self._spoken = styled(HTML(), "wg-spoken")
        self._button_row = styled(row(), "wg-buttons")
        self.main = styled(VBox([self.board, self._status]), "wg-main")
        self.side = styled(VBox([self._panel]), "wg-side")
        body = styled(Box([self.main, self._button_row, self.side]), "wg-body")
        self._carry_on = styled(self.button("", self.carry_on), "wg-carry-on", "mod-primary")
        heading = styled(row(self._title, self._carry_on), "wg-heading")
        presence = Presence(self.pause, self.action(self._catch_up))
        self.hold(heading, self._scoreboard, body, self._tables, self._spoken, presence)

    # What each game supplies.

    def deal(self) -> Rules:
        """Another game like this one. A view that `play` did not open has to supply this."""
        if self._dealer is None:
            raise PuzzleError(f"{type(self).__name__} needs a deal method, or a GameKind to play.")
        return cast(Rules, self._dealer.again(self.game))

    def draw(self) -> Picture:
        raise NotImplementedError

    def panel(self) -> str:
        """HTML to stand beside the board."""
        return ""

    def reset(self) -> None:
        """A game is beginning: forget any half-made move."""

    def press(self, pointer: Pointer) -> None: ...
    def drag(self, pointer: Pointer) -> None: ...
    def release(self, pointer: Pointer) -> None: ...
    def key(self, key: str) -> None: ...

    def tick(self) -> None:
        """Time has passed."""

    @property
    def event(self) -> str:
        return self.game.event

    def result(self) -> float | None:
        return self.game.result()

    # What the frame offers.

    def action(self, handler: Callable[..., object]) -> Callable[..., None]:
        """An input handler, followed by a refresh. An error in either is shown under the board."""

        def run(*arguments: Any) -> None:
            self._last_input = time.monotonic()
            try:
                handler(*arguments)
                self.refresh()
            except Exception as error:
                self.board.report(explain(error))

        return run

    def button(self, label: str, handler: Callable[[], object]) -> Button:
        """A button that makes a move, and hands the keyboard back to the game."""

        def clicked() -> None:
            self.action(handler)()
            self.focus()

        return base.button(label, clicked)

    def add_button(
        self,
        label: str | Callable[[], str],
        handler: Callable[[], object],
        enabled: Callable[[], bool] = lambda: True,
    ) -> Button:
        """Put a button in the row under the game. A label that changes is a function."""
        wording: Callable[[], str] = label if callable(label) else lambda: label
        button = self.button(wording(), handler)
        button.disabled = not enabled()
        self._buttons[button] = wording, enabled
        self._button_row.children += (button,)
        return button

    def add_moves(self, *labels: str) -> None:
        """Buttons that call the game's methods of the same names: "Give up" is `give_up()`."""
        for label in labels:
            self.add_button(label, partial(self._make_move, label), self.unfinished)

    def report(self, problem: str) -> None:
        """Show a problem under the board, or with "" take it away."""
        self.board.report(problem)

    def unfinished(self) -> bool:
        return self.game.phase is not Phase.FINISHED

    def flash(self, *shapes: Shape, seconds: float = 0.5) -> None:
        self._flash, self._flash_ends = shapes, time.monotonic() + seconds

    def read_out(self, cell: Cell, contents: str) -> None:
        """Tell a screen reader where the keyboard's cursor has got to."""
        self.announce(f"{contents or 'Blank'}, row {cell[0] + 1}, column {cell[1] + 1}")

    def announce(self, text: str) -> None:
        """Tell a screen reader something that everyone else can see."""
        self._spoken.value = f'<span role="alert">{escape(text)}</span>'

    def new_game(self) -> None:
        if self.instead_of_new_game is not None:
            self.instead_of_new_game()
            return
        game = self.deal()
        abandoned = self.keeper.abandon(self.game) or self.offer
        self.game = game  # so that `begin` has nothing to keep
        self.begin(game)
        self.offer = abandoned
        self.on_deal()

    def carry_on(self) -> None:
        """Bring back the unfinished game that is on `offer`, and keep the one that is here."""
        kept, self.offer = self.offer, None
        if kept is not None:
            try:
                self.begin(cast(Rules, self.keeper.restore(kept)), kept)
            except PuzzleError as error:
                self.report(str(error))
            self.on_deal()
            self.refresh()

    def pause(self) -> None:
        self.game.pause()
        self.refresh()

    def begin(self, game: Rules, carried_on: Unfinished | None = None) -> None:
        """Put a game on the board, in place of the one that is there."""
        if game is not self.game:
            self.game.pause()
            self.keeper.keep(self.game)
        self.keeper.follow(carried_on)
        self.offer = self.keeper.unfinished(game)
        self.game, self.seed, self.subtitle = game, game.seed, game.subtitle
        self._flash = ()
        self._verdict: str | None = None  # what the records say, once the game is over
        self._last_input = time.monotonic()
        self.report("")
        self.reset()

    def focus(self) -> None:
        self.board.focus()

    def refresh(self) -> None:
        if self.comm is None:  # closed, with input still on its way
            return
        playing = self.game.phase is Phase.PLAYING
        if not playing:
            self._flash = ()
        self.board.show(self._picture())  # first, because a moving pointer is waiting for it
        self._update_records()
        self._carry_on.description = f"Carry on: {self.offer.summary}" if self.offer else ""
        show_if(self.offer, self._carry_on)
        for button, (wording, enabled) in self._buttons.items():
            button.description, button.disabled = wording(), not enabled()
        self._title.value = self._title_html()
        self._scoreboard.value = self._scoreboard_html()
        self._status.value = self._status_html()
        self._panel.value = self.panel()
        self.main.layout.width = self.board.layout.width
        self.board.note(self._notes_html())
        if playing:
            self._ticker.start()
        else:
            self._ticker.stop()

    def still(self) -> Picture:
        return self.draw()

    def close(self) -> None:
        if hasattr(self, "_ticker"):  # ipywidgets also closes a view whose making failed
            self.game.pause()
            self._ticker.stop()
        super().close()

    def _make_move(self, label: str) -> None:
        getattr(self.game, label.lower().replace(" ", "_"))()

    def _picture(self) -> Picture:
        picture = self.draw()
        *below, top = picture.layers  # the top one has the letters, which a flash should not veil
        return replace(picture, layers=(*below, self._flash, top))

    def _tick(self) -> None:
        if self._flash and time.monotonic() > self._flash_ends:
            self._flash = ()
        if time.monotonic() - self._last_input > _IDLE_SECONDS:
            self.game.pause()
        self.tick()
        self.refresh()

    def _catch_up(self, left_at: float | None) -> None:
        """A reloaded page may show an older output, whose game has been replaced since it left."""
        self.offer = self.keeper.unfinished(self.game) or self.offer
        if self.offer and left_at and self.offer.kept_at > left_at:
            self.carry_on()

    def _update_records(self) -> None:
        """Write down what has changed. The store is read only as a game begins and as it ends."""
        game, keeper, finished = self.game, self.keeper, not self.unfinished()
        if finished and self._verdict is None:
            self._verdict = keeper.finish(game, self.event, self.result(), self.higher_is_better)
        keeper.keep(game)
        if self.offer and self.offer.deal == game.deal and not self.offer.beyond(game):
            self.offer = None
        if self._read_for != (game, self.event, finished):
            self._read_for = game, self.event, finished
            self._best, self._streak = keeper.best(self.event), keeper.streak(game.name)
            tables = tables_html(keeper)
            folded = f"<details><summary>Your records</summary>{tables}</details>"
            self._tables.value = folded if tables else ""

    def _scoreboard_html(self) -> str:
        worded = round if self.higher_is_better else minutes
        best = "–" if self._best is None else worded(self._best)
        streak = f'<span class="wg-streak">Streak {self._streak}</span>' if self._streak else ""
        return (
            f'<div class="wg-figures"><b class="wg-progress">{escape(self.game.progress)}</b>'
            f'<span class="wg-clock">Time {minutes(self.game.elapsed)}</span>'
            f'<span class="wg-best">Best {best}</span>{streak}</div>'
        )

    def _notes_html(self) -> str:
        """Whose code the game is running, and any trouble with that or with the records."""
        html = ""
        for code in self.game.own_code:
            running = f'<div class="wg-note">{escape(str(code))}</div>'
            html += problem_html(code.problem) if code.problem else running
        return html + problem_html(self.keeper.problem) if self.keeper.problem else html

    def _title_html(self) -> str:
        notes = [self.subtitle, "" if self.seed is None else f"seed {self.seed}"]
        note = escape(" · ".join(filter(None, notes)))
        return (
            f'<div class="wg-title">{escape(self.title)} <span class="wg-note">{note}</span></div>'
        )

    def _status_html(self) -> str:
        game = self.game
        text = _PAUSED if game.phase is Phase.PAUSED else game.message or self.instructions
        text = f"{text} {self._verdict}" if self._verdict else text
        # ipywidgets replaces the element, and screen readers announce every alert that is new.
        heard_already = game.phase is Phase.PLAYING and not game.message
        return (
            f'<div class="wg-status{" wg-won" if game.won else ""}" data-phase="{game.phase}" '
            f'role="{"note" if heard_already else "alert"}">{escape(text)}</div>'
        )
