"""`play`, which opens any game in its view, and the view for a game that has none of its own."""

from pkgutil import resolve_name
from typing import Any

from ipywidgets import Text

from wordgames.drawing.boards import text_picture
from wordgames.drawing.pictures import Picture
from wordgames.games.base import TypedGame
from wordgames.games.dealer import Dealer
from wordgames.games.kinds import GameKind, Puzzle, all_kinds, game_named, kind_of
from wordgames.grid.snapping import Pointer
from wordgames.widgets.base import styled
from wordgames.widgets.frame import GameView


def play(game: Puzzle | GameKind | str | None = None, /, **options: Any) -> GameView[Any]:
    """A widget to play in a notebook: play("word search", theme="space", size=12, seed=1).

    game     a puzzle that you made, a `GameKind`, or a name: "word search" (if not given),
             "zearch", "codeword", "hangman", "typing", or one given to `add_game`
    options  `player`, whose records to use. With a name: `seed` or `daily`; `theme`, or `words`
             and their `language`; and those of the game's maker. A wrong one lists them all

    The word search also takes `hard` and `snap`, Word Zearch `solver`, hangman `guesser`, and
    typing `difficulty`. The widget's `.game` is the rules, with the state of play. For a game
    whose moves are typed, your own object is `.game.plain`. If you left a game with the same
    options unfinished, a button offers to carry on.
    """
    if isinstance(game, Puzzle):
        kind, puzzle = kind_of(game, "play takes a puzzle"), game
    else:
        kind, puzzle = all_kinds()[0] if game is None else game_named(game), None
    player = options.pop("player", "")
    dealer = Dealer(kind, puzzle, options)
    view = resolve_name(kind.view) if isinstance(kind.view, str) else kind.view
    opened: GameView[Any] = view(dealer.first, player=player, dealer=dealer)
    return opened


class TypedView(GameView[TypedGame]):
    """For a game whose moves are typed: its text, above a box to type in."""

    def __init__(self, game: TypedGame, **frame: Any) -> None:
        super().__init__(game, **frame)
        self.instructions = self.instructions or "Type a move, and press Enter."
        self.field = Text(
            description="Your move", placeholder="then Enter", continuous_update=False
        )
        styled(self.field, "wg-field", "wg-on-enter")
        self.field.observe(self.action(self._entered), "value")
        self.main.children = (self.board, self.field, *self.main.children[1:])
        self.add_moves("Give up")
        self.add_button("New game", self.new_game)

    def draw(self) -> Picture:
        return text_picture(self.game.state.shown)

    def release(self, pointer: Pointer) -> None:
        self.focus()

    def focus(self) -> None:
        self.field.focus()

    def _entered(self, change: dict[str, str]) -> None:
        if change["new"]:
            self.field.value = ""
            self.report("")
            if self.game.move(change["new"]) and self.game.won:
                self.on_success()
