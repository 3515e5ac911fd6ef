"""The typing game, on screen."""

from typing import Any

from wordgames.drawing.pictures import Picture
from wordgames.games.base import Phase
from wordgames.games.typing.draw import draw_typing
from wordgames.games.typing.rules import TypingGame, difference
from wordgames.grid.snapping import Pointer
from wordgames.widgets.fields import Tape
from wordgames.widgets.frame import GameView

_SWITCH = dict.fromkeys(Phase, "Pause") | {Phase.READY: "Start", Phase.PAUSED: "Go on"}


class TypingView(GameView[TypingGame]):
    """The kernel only reads the text field during a game, and never empties it.

    An order to empty it would take time to reach the page, and would wipe out whatever had been
    typed in that time, or an accent that was half composed. So old words just scroll away.
    """

    instructions = "Type each word into the box before it lands. Your first letter starts the game."
    tick_seconds = 1 / 30
    higher_is_better = True

    def __init__(self, game: TypingGame, **frame: Any) -> None:
        super().__init__(game, **frame)
        start = self.action(lambda: self.game.start())
        self._tape = Tape("Type here", self.action(self._edited), start)
        self.field = self._tape.field
        self.main.children = (self.board, self._tape, *self.main.children[1:])
        switch = self.add_button(lambda: _SWITCH[self.game.phase], self._switch, self.unfinished)
        switch.add_class("wg-on-escape")
        self.add_moves("Give up")
        self.add_button("New game", self.new_game)

    def reset(self) -> None:
        self._tape.clear()

    def draw(self) -> Picture:
        return draw_typing(self.game)

    def panel(self) -> str:
        figures = {
            "words a minute": f"{self.game.words_a_minute:.0f}",
            "accuracy": f"{self.game.accuracy:.0%}",
            "lives": self.game.state.lives,
        }
        dials = "".join(f"<li><b>{value}</b> {name}</li>" for name, value in figures.items())
        return f'<ul class="wg-dials">{dials}</ul>'

    def tick(self) -> None:
        self.game.tick()

    def release(self, pointer: Pointer) -> None:
        self._go_on()

    def key(self, key: str) -> None:
        if key == "Enter":
            self._go_on()

    def focus(self) -> None:
        self.field.focus()

    def _edited(self, old: str, new: str) -> None:
        erased, added = difference(old, new)
        if self.game.type(added, erasing=erased):
            self.on_success()

    def _go_on(self) -> None:
        self.game.start()
        self.focus()

    def _switch(self) -> None:
        self.game.tick()
        if self.game.phase is Phase.PLAYING:
            self.game.pause()
        else:
            self.game.start()
