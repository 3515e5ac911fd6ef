"""Word Zearch, on screen."""

from functools import lru_cache
from html import escape
from typing import Any
from urllib.parse import quote

from ipywidgets import HTML

from wordgames.drawing.boards import with_word_list
from wordgames.drawing.colours import MISS
from wordgames.drawing.pictures import Picture
from wordgames.games.base import minutes
from wordgames.games.zearch.draw import discs, draw_game, path_colours, spotlight
from wordgames.games.zearch.puzzle import letter_count
from wordgames.games.zearch.rules import Find, Trace, ZearchGame
from wordgames.grid.geometry import Cell, Rows
from wordgames.grid.snapping import Pointer
from wordgames.widgets.base import styled
from wordgames.widgets.board import CHOOSE_KEYS, MOVE_KEYS, moved
from wordgames.widgets.frame import GameView
from wordgames.words.cells import small_letters
from wordgames.words.languages import is_english

_GOAL = "Use every tile to win. Which word you take, and by which path, matters. "


class ZearchView(GameView[ZearchGame]):
    instructions = (
        "Spell a listed word by clicking or dragging through tiles that touch. "
        "Keys: arrows move, Space chooses, Backspace takes back, Tab leaves."
    )

    def __init__(self, game: ZearchGame, **frame: Any) -> None:
        super().__init__(game, **frame)
        self._lights = styled(HTML(), "wg-lights")
        self.main.children += (self._lights,)
        self.add_class("wg-zearch")
        self.add_moves("Hint")
        self.add_button("Undo", lambda: self.game.undo(), self._can_undo)
        self.add_moves("Give up")
        self.add_button("Replay", self._replay)
        self.add_button("New board", self.new_game)

    def reset(self) -> None:
        self._trace: Trace | None = None
        self._cursor: Cell | None = None
        self._finds_seen = 0
        goal = _GOAL if self.game.puzzle.clearable else ""
        self.instructions = goal + type(self).instructions

    def draw(self) -> Picture:
        return draw_game(self.game, self._cursor)

    def still(self) -> Picture:
        return with_word_list(self.draw(), self.game.puzzle.language, self.game.targets)

    def panel(self) -> str:
        return self._targets_html() + finds_html(self.game.finds, self.game.puzzle.language)

    def refresh(self) -> None:
        super().refresh()
        self._lights.value = lights_html(self.game.puzzle.rows, self.game.finds)
        if len(self.game.finds) > self._finds_seen:
            self.on_success()
        if len(self.game.finds) != self._finds_seen and self.game.targets:
            self.announce(f"Now find {' or '.join(self.game.targets)}.")
        self._finds_seen = len(self.game.finds)

    def press(self, pointer: Pointer) -> None:
        self._cursor = None
        self.game.start()
        self._trace = Trace(self.game, pointer)

    def drag(self, pointer: Pointer) -> None:
        if self._trace:
            self._trace.drag(pointer)

    def release(self, pointer: Pointer) -> None:
        if self._trace and (dropped := self._trace.release()):
            self.flash(*discs(dropped, MISS))
        self._trace = None

    def key(self, key: str) -> None:
        game = self.game
        if key in ("Escape", "Backspace"):
            game.spell(game.path[:-1] if key == "Backspace" else ())
        elif self.unfinished() and (key in MOVE_KEYS or key in CHOOSE_KEYS):
            game.start()
            self._cursor = cursor = self._cursor or (game.path[-1] if game.path else (0, 0))
            if key in CHOOSE_KEYS:
                game.choose(cursor)
            else:
                self._cursor = row, column = moved(cursor, MOVE_KEYS[key], game.puzzle.size)
                used = ", used" if self._cursor in game.used else ""
                self.read_out(self._cursor, game.puzzle.rows[row][column] + used)

    def _replay(self) -> None:
        self.game.restart()
        self.begin(self.game)

    def _can_undo(self) -> bool:
        return self.unfinished() and bool(self.game.finds)

    def _targets_html(self) -> str:
        """The words on offer, with the part that the path has spelt underlined."""
        targets, text = self.game.targets, self.game.text
        if not targets:
            return ""
        items = "".join(
            f'<li dir="auto"><u>{escape(text)}</u>{escape(word.removeprefix(text))}</li>'
            if word.startswith(text)
            else f'<li dir="auto" class="wg-faded">{escape(word)}</li>'
            for word in targets
        )
        task = "Find this word" if len(targets) == 1 else "Find any one of these"
        task = task if self.unfinished() else "Not found"
        heading = f"{task} ({letter_count(targets[0])} letters)"
        return f'<div class="wg-note">{heading}</div><ul class="wg-targets">{items}</ul>'


def finds_html(finds: tuple[Find, ...], language: str | None) -> str:
    colours = path_colours(find.path for find in finds)
    items = "".join(
        f'<li class="wg-find-{i}" tabindex="-1" style="--colour:{colours[i]}">'
        f'<b dir="auto">{escape(word)}</b><span>{minutes(seconds)}</span>'
        f'<a href="{wiktionary(word, language)}" target="_blank" rel="noopener noreferrer" '
        f'aria-label="{escape(word)} on Wiktionary">meaning</a></li>'
        for i, (word, _, seconds) in enumerate(finds)
    )
    heading = '<div class="wg-note">Found: point at one to see its path</div>'
    return f'{heading}<ol class="wg-finds">{items}</ol>' if finds else ""


@lru_cache(maxsize=8)
def lights_html(rows: Rows, finds: tuple[Find, ...]) -> str:
    """A hidden picture for each find. The kernel never hears of a hover, so CSS shows them."""
    colours = path_colours(find.path for find in finds)
    return "".join(
        f"<style>.wg-zearch:has(.wg-find-{i}:focus-within) .wg-light-{i} {{ display: block }}"
        "@media (hover: hover) {"  # on a touch screen, a hover never ends
        f".wg-zearch:has(.wg-find-{i}:hover) .wg-light-{i} {{ display: block !important }}"
        "}</style>"
        f'<div class="wg-light-{i}" hidden>{spotlight(rows, path, colours[i]).html()}</div>'
        for i, (_, path, _) in enumerate(finds)
    )


def wiktionary(word: str, language: str | None) -> str:
    """Other languages' words may have lost accents or a capital, which a search forgives."""
    page = "" if language and is_english(language) else "Special:Search/"
    return f"https://en.wiktionary.org/wiki/{page}{quote(small_letters(word, language), safe='')}"
