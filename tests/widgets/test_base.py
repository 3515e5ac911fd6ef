import asyncio
import threading

from ipywidgets import VBox

from tests.widgets.page import deliver, mouse
from wordgames import HangmanGame
from wordgames.drawing import boards
from wordgames.games.base import Game
from wordgames.widgets.base import BaseWidget, button
from wordgames.widgets.board import Board
from wordgames.widgets.frame import GameView


def test_messages_from_another_thread_are_answered_in_order_on_the_main_one():
    heard = []

    def note(name):
        return lambda *_: heard.append((name, threading.current_thread()))

    async def kernel():
        first, later, inner = button("First", note("first")), button("Later", note("later")), VBox()
        board = Board(boards.board((2, 2), alt="Small"), on_press=note("canvas"))
        BaseWidget([VBox([first, inner]), board])
        inner.children = (VBox([later]),)
        board.show(boards.board((3, 3), alt="Larger, and so on a new canvas"))

        def subshell():
            for each in first, later:
                deliver(each, {"event": "click"})
            mouse(board, "down", (0, 0))

        thread = threading.Thread(target=subshell)
        thread.start()
        thread.join()  # so its messages are all still waiting when the last one comes
        deliver(first, {"event": "click"})
        await asyncio.sleep(0)

    asyncio.run(kernel())
    names = ["first", "later", "canvas", "first"]
    assert heard == [(name, threading.main_thread()) for name in names]


def test_no_method_of_a_subclass_is_called_before_its_init_has_finished():
    class Rules(Game):
        name, won, progress = "late", False, ""

        def __init__(self):
            super().__init__(())
            self.restarts = 0

        def restart(self):
            self.restarts += 1

    class View(GameView):
        def __init__(self, game):
            super().__init__(game)
            self.calls = []

        def reset(self):
            self.calls.append("reset")

        def draw(self):
            self.calls.append("draw")
            return boards.board((1, 1), (), alt="Made")

    assert Rules().restarts == 0
    view = View(HangmanGame("cat"))
    assert (view.calls, view.board.picture.alt) == (["reset", "draw"], "Made")
