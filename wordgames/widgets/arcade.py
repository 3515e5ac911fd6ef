"""The arcade: every game in one widget, with a form to choose among them."""

import io
import json
import math
import struct
import wave
from contextlib import suppress
from functools import cache, partial
from typing import Any

from ipywidgets import HTML, Checkbox, Dropdown, Text, VBox
from traitlets import TraitError

from wordgames.drawing import shapes
from wordgames.drawing.colours import ACCENT, TILE
from wordgames.drawing.pictures import Picture
from wordgames.errors import PuzzleError, explain, listed
from wordgames.files import data_url
from wordgames.games.dealer import options_of
from wordgames.games.keeper import Keeper, Unfinished
from wordgames.games.kinds import (
    LEVELS,
    Options,
    all_kinds,
    kind_named,
    with_clues,
)
from wordgames.games.records import Records
from wordgames.seeds import Seed, settle_seed
from wordgames.widgets.base import (
    BaseWidget,
    Presence,
    button,
    discard,
    discard_soon,
    problem_html,
    row,
    show_if,
    styled,
)
from wordgames.widgets.frame import GameView
from wordgames.widgets.play import play
from wordgames.widgets.wordbox import WordBox
from wordgames.words.clues import LISTINGS
from wordgames.words.languages import languages
from wordgames.words.themes import themes

SIZES = ("small", "medium", "large")
ANY, OWN = "surprise me", "my own words"
_LISTINGS = [("clues, if any", "clues"), *((it, it) for it in LISTINGS if it != "clues")]

_WAITING = "These choices are for your next game. This one is kept."
_CARD = 5  # cells from one game's picture on the poster to the next


def arcade(*, player: str | None = None) -> "Arcade":
    """Every game in one widget. With no `player`, it opens for whoever played last."""
    return Arcade(str(Records().setting("player", "")) if player is None else player)


class Arcade(BaseWidget):
    """The game on show is `view`. A new choice deals another, unless this one is under way."""

    def __init__(self, player: str) -> None:
        super().__init__()
        self.add_class("wg-arcade")
        self._records = Keeper(player)
        self.view: GameView[Any] | None = None
        self._kinds = {kind.name: kind for kind in all_kinds()}
        self.game = next(iter(self._kinds))
        self._owner = (player, self.game)  # whose game `view` is, and on which tab
        self._parked: dict[tuple[str, str], GameView[Any]] = {}  # unfinished, and not on show
        self._restoring = False
        self._make_controls(player)
        self._lay_out()
        self._restore()
        self._open()
        self.player.observe(self._change_player, "value")
        self.sound.observe(lambda _: self._remember(), "value")
        choices = self.words, self.language, self.size, self.difficulty, self.seed, self.daily
        for control in (*choices, self.listing, self.challenge):
            control.observe(self._changed, "value")

    def choose(self, game: str) -> None:
        """Go to a game's tab, and to any game that was left unfinished there."""
        name = kind_named(game, "game", list(self._kinds.values())).name
        if name != self.game:
            self.game = name
            self._remember()
            self._open()

    def close(self) -> None:
        for view in self._parked.values():
            discard(view)
        super().close()

    def still(self) -> Picture:
        """A poster: one small, unchanging picture of each game."""
        cards: shapes.Layer = ()
        for number, kind in enumerate(self._kinds.values()):
            initial = shapes.Text(kind.title[0], 2, 2, 2.2, ACCENT, bold=True)
            tile = shapes.Box(0, 0, 4, 4, TILE, corner=0.25)
            icon = kind.icon() if kind.icon else (tile, initial)
            title = shapes.Text(kind.title, 2, 4.7, min(0.52, 7 / len(kind.title)), bold=True)
            cards += shapes.placed((*icon, title), number * _CARD, 0)
        alt = f"The arcade's games: {listed(kind.title for kind in self._kinds.values())}"
        return Picture(len(self._kinds) * _CARD - 1, 5, (cards,), alt, scale=30)

    def _make_controls(self, player: str) -> None:
        self._tabs = {
            game: button(kind.title, partial(self.choose, game))
            for game, kind in self._kinds.items()
        }
        spellings = [("as typed", ""), *((it.name, code) for code, it in languages().items())]
        self.words = Dropdown(description="Words", options=[ANY, *themes(), OWN])
        self.language = Dropdown(description="Language", options=spellings)
        self.listing = Dropdown(description="List", options=_LISTINGS)
        self.size = Dropdown(description="Size", options=SIZES, value="medium")
        self.difficulty = Dropdown(description="Difficulty", options=LEVELS, value="medium")
        self.seed = Text(
            description="Seed", placeholder="to race a friend", continuous_update=False
        )
        self.player = Text(player, description="Your name", continuous_update=False)
        self.daily = Checkbox(description="Today's puzzle", indent=False)
        self.challenge = Checkbox(indent=False)
        self.sound = Checkbox(description="Sound", indent=False)
        self.box = WordBox()
        self.chime = Chime()
        self._kept = {
            "words": self.words,
            "own words": self.box.text,
            "language": self.language,
            "listing": self.listing,
            "size": self.size,
            "difficulty": self.difficulty,
            "challenge": self.challenge,
            "sound": self.sound,
        }

    def _lay_out(self) -> None:
        self._use = button("", self._play_or_edit_words, button_style="primary")
        menus = self.words, self.language, self.listing, self.size, self.difficulty
        fields = *menus, self.seed, self.player
        ticks = row(self.challenge, self.daily, self.sound)
        form = styled(row(*(styled(field, "wg-field") for field in fields), ticks), "wg-form")
        self._own = styled(VBox([self.box, row(self._use)]), "wg-own")
        self._problem, self._stage = HTML(), VBox()
        tabs = styled(row(*self._tabs.values()), "wg-tabs")
        notice = HTML(f'<span role="alert">{_WAITING}</span>')
        self._waiting = styled(row(notice, button("Deal it now", self._deal)), "wg-caution")
        hidden = self.chime, Presence(lambda: None, self._catch_up)
        self.hold(tabs, form, self._own, self._waiting, self._problem, self._stage, *hidden)

    def _changed(self, _: object = None) -> None:
        if self._restoring:
            return
        self._remember()
        if view := self._in_play():
            self._show_what_applies()
            self._fold_words("words" in (view.keeper.arcade_options or {}))
        else:
            self._deal()

    def _in_play(self) -> GameView[Any] | None:
        """The view on show, if its game is under way."""
        return self.view if self.view and self.view.game.under_way else None

    def _open(self) -> None:
        """Show the tab's unfinished game, from this kernel or from the records, or deal one."""
        self._clear_stage()
        if parked := self._parked.pop(self._owner, None):
            self._show(parked)
        elif kept := self._records.left_in_arcade(self.game):
            self._deal(kept)
        else:
            self._deal()

    def _deal(self, kept: Unfinished | None = None) -> None:
        self._clear_stage()
        try:
            options = self._options() if kept is None else kept.arcade_options or {}
            seed = self._seed() if kept is None else kept.seed
            view = play(self._kinds[self.game], player=self.player.value, seed=seed, **options)
        except Exception as error:  # ipywidgets would hide it in a log
            self._problem.value = problem_html(explain(error))
            self._show(None)
            if kept is not None:  # or the tab would open on this error for ever
                self._records.forget(kept)
            return
        view.keeper.arcade_options = options
        if kept or (view.offer and view.offer.deal == view.game.deal):
            view.offer = kept or view.offer
            view.carry_on()
        view.on_success, view.on_deal = self._ring, self._drop_other_seeds
        self._show(view)

    def _show(self, view: GameView[Any] | None) -> None:
        self.view, self._stage.children = view, () if view is None else (view,)
        self._show_what_applies()
        self._fold_words(view is not None)

    def _clear_stage(self) -> None:
        """A game whose tab or player has changed is parked. One that is replaced is only kept."""
        owner, self._owner = self._owner, (self.player.value, self.game)
        if (view := self.view) is not None:
            if view.game.under_way and owner != self._owner:
                self._parked[owner] = view
                view.pause()
            else:
                view.keeper.arcade_options = None
                view.pause()
                discard_soon(view)
        self.view, self._stage.children, self._problem.value = None, (), ""

    def _catch_up(self, left_at: float | None) -> None:
        """A reloaded page may show an arcade that a later run of its cell had replaced."""
        if left_at is not None:
            for view in filter(None, [self.view, *self._parked.values()]):
                discard_soon(view)
            self.view, self._parked = None, {}
            self._restore()
            self._open()

    def _drop_other_seeds(self) -> None:
        """The game has dealt for itself, so the form must not claim that it is the same one."""
        if self.view is not None and str(self._seed()) != str(self.view.seed):
            self._restoring = True
            self.seed.value, self.daily.value = "", False
            self._restoring = False
        self._show_what_applies()

    def _seed(self) -> Seed | None:
        return settle_seed(None, True) if self.daily.value else self.seed.value.strip() or None

    def _choices_differ(self, view: GameView[Any]) -> bool:
        then = json.dumps(view.keeper.arcade_options, default=repr)  # as the records keep them
        try:
            now = json.dumps(self._options(), default=repr)
        except PuzzleError:
            return True
        other_seed = self._seed() not in (None, str(view.seed))
        return then != now or other_seed or self._owner[0] != self.player.value

    def _options(self) -> Options:
        """What to pass to `play`. A player's own words set the size, so that all of them fit."""
        kind, level = self._kinds[self.game], LEVELS.index(self.difficulty.value)
        source = self.words.value if "words" in options_of(kind) else ANY
        options = dict(kind.difficulties[level]) if kind.difficulties else {}
        if kind.challenge and self.challenge.value:
            options |= kind.challenge[1]
        if source == OWN:
            language = self.language.value or None
            if not (words := self.box.lists(language)[0]):
                raise PuzzleError("Put some words in the box, and press Play these words.")
            own = with_clues({"words": words, "language": language}, options_of(kind))
            if "listing" in options_of(kind) and (words.clues or self.listing.value != "clues"):
                own["listing"] = self.listing.value
            return options | own | {"words": words.words}
        if kind.sizes:
            options |= kind.sizes[SIZES.index(self.size.value)]
        if source != ANY:
            return options | {"theme": source}
        return options | (kind.graded[level] if kind.graded else {})

    def _show_what_applies(self) -> None:
        kind = self._kinds[self.game]
        takes_words = "words" in options_of(kind)
        own = takes_words and self.words.value == OWN
        waiting = self.view is not None and self._choices_differ(self.view)
        if self.view is not None:
            self.view.instead_of_new_game = self._deal if waiting else None
        show_if(waiting, self._waiting)
        show_if(takes_words, self.words)
        show_if(own, self.language, self._own)
        show_if(own and "listing" in options_of(kind), self.listing)
        show_if(kind.sizes and not own, self.size)
        show_if(kind.difficulties, self.difficulty)
        show_if(kind.challenge, self.challenge)
        self.challenge.description = kind.challenge[0] if kind.challenge else ""
        self.seed.disabled = self.daily.value
        for game, tab in self._tabs.items():
            tab.button_style = "primary" if game == self.game else ""

    def _fold_words(self, folded: bool) -> None:
        """The list would give hangman and codewords away, so it is hidden during play."""
        show_if(not folded, self.box)
        self._use.description = "Change words" if folded else "Play these words"

    def _play_or_edit_words(self) -> None:
        view = self._in_play()
        if self.box.layout.display == "none":
            self._fold_words(False)
        elif view and not self._choices_differ(view):
            self._fold_words(True)
        else:
            self._remember()
            self._deal()

    def _ring(self) -> None:
        if self.sound.value:
            self.chime.ring()

    def _change_player(self, _: object) -> None:
        Records().set_setting("player", self.player.value)
        self._records = Keeper(self.player.value)
        game = self.game
        self._restore(another_player=True)
        if self._in_play():
            self.game = game
            self._show_what_applies()
        else:
            self._open()
        self._remember()

    def _remember(self) -> None:
        if not self._restoring:
            choices = {name: control.value for name, control in self._kept.items()}
            self._records.set_setting("arcade", choices | {"game": self.game})

    def _restore(self, another_player: bool = False) -> None:
        """Go back to the player's last choices. A new name keeps those on show, but not a list."""
        saved = self._records.setting("arcade", {})
        if another_player and not saved:
            words = ANY if self.words.value == OWN else self.words.value
            saved = {"words": words, "own words": "", "language": ""}
        self._restoring = True
        self.game = saved["game"] if saved.get("game") in self._kinds else self.game
        for name in self._kept.keys() & saved.keys():
            with suppress(TraitError):  # a theme, say, that this release does not have
                self._kept[name].value = saved[name]
        self._restoring = False


class Chime(HTML):
    """A soft note, for a success."""

    def __init__(self) -> None:
        super().__init__()
        self.add_class("wg-hidden")
        self.rings = 0

    def ring(self) -> None:
        self.rings += 1  # the page plays only a sound that is new
        source = data_url(note(), "audio/wav")
        self.value = f'<audio autoplay data-ring="{self.rings}" src="{source}"></audio>'


@cache
def note() -> bytes:
    """A WAV file of a sine wave that swells quickly, to avoid a click, and then dies away."""
    rate, hertz, seconds = 8000, 660, 0.35
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, rate, 0, "NONE", ""))
        for sample in range(int(rate * seconds)):
            time = sample / rate
            loudness = 6000 * min(time / 0.01, 1) * math.exp(-16 * time)
            level = round(loudness * math.sin(math.tau * hertz * time))
            sound.writeframes(struct.pack("h", level))
    return file.getvalue()
