"""The workbench: one puzzle, made again whenever a control moves."""

from collections.abc import Iterable
from dataclasses import replace
from html import escape
from typing import Any

from ipywidgets import HTML, Box, Checkbox, Dropdown, Text, VBox

from wordgames.course.figures import captioned
from wordgames.course.lab.controls import Dial, field, form
from wordgames.course.lab.settings import EFFORT, Named, Strategies, named
from wordgames.drawing import boards
from wordgames.drawing.pictures import Picture
from wordgames.drawing.wordsearch import capsules, draw_word_search
from wordgames.errors import PuzzleError, explain, whole_number
from wordgames.puzzles.wordsearch.filling import FILLERS
from wordgames.puzzles.wordsearch.making import MAX_WORDS, PRESETS, word_search
from wordgames.puzzles.wordsearch.puzzle import WordSearch
from wordgames.puzzles.wordsearch.sizing import MAX_SIDE
from wordgames.seeds import Seed, random_for
from wordgames.widgets.frame import GameView
from wordgames.widgets.parts import button, problem_html, styled
from wordgames.widgets.play import play
from wordgames.widgets.still import Still
from wordgames.widgets.ticker import Ticker
from wordgames.widgets.wordbox import WordBox
from wordgames.words.parsing import parse_words
from wordgames.words.themes import theme, themes

_OWN = "your own"
_PICTURE_PIXELS = 480
_READABLE_SIDE = 60


class Workbench(Still):
    def __init__(self, words: list[str], strategies: Named, language: str | None) -> None:
        self.strategies, self._language = strategies, language
        self.puzzle: WordSearch | None = None
        self.game: GameView[Any] | None = None
        self._ticker = Ticker(self._redraw, 0.05)
        self._list_is_new = True
        self._make_controls(words)
        self._picture, self._report = HTML(), HTML()
        self._play = button("Play this puzzle", self._play_or_stop, button_style="primary")
        self._stage = styled(VBox([self._picture]), "wg-stage")
        dials = [self.rows, self.columns, self.square, self.count]
        side = styled(VBox([*dials, self._report, self._play]), "wg-side")
        choices = form(self.list, self.directions, self.strategy, self.filler, self.seed)
        super().__init__([choices, styled(Box([side, self._stage]), "wg-body"), self.box])
        self.add_class("wg-lab")
        self._redraw()

    @property
    def all_words(self) -> list[str]:
        """The whole list. A theme's is shuffled, or its first few would all start with A."""
        if self.list.value == _OWN:
            return self.box.words(self._language)
        words = theme(self.list.value)
        return random_for(self.list.value).sample(words, len(words))

    @property
    def words(self) -> list[str]:
        """The words in use: as many from the top of the list as the control says."""
        if not (words := self.all_words):
            raise PuzzleError("There are no words yet: type some in the box, or choose a theme.")
        most = min(len(words), MAX_WORDS)
        return words[: whole_number("The number of words", self.count.number.value, 1, most)]

    @property
    def options(self) -> dict[str, Any]:
        """What the controls say that a sweep does not vary."""
        typed = self.seed.value.strip()
        seed: Seed = int(typed) if typed.isdecimal() and len(typed) < 20 else typed
        chosen = {"directions": self.directions.value, "filler": self.filler.value}
        return chosen | {"seed": seed, "language": self._language}

    def still(self) -> Picture:
        if self.puzzle is None:
            return captioned(boards.board((1, 1), alt="An empty workbench"), self._problem)
        return captioned(_draw(self.puzzle), f"{_figures(self.puzzle)}. {_verdict(self.puzzle)}")

    def _make_controls(self, words: list[str]) -> None:
        def choice(label: str, options: Iterable[str], value: str) -> Any:
            return field(Dropdown(description=label, options=list(options), value=value))

        self.list = choice("Word list", [_OWN, *themes()], _OWN if words else "animals")
        self.directions = choice("Directions", PRESETS, "all")
        first = "random" if "random" in self.strategies else next(iter(self.strategies))
        self.strategy = choice("Strategy", self.strategies, first)
        self.filler = choice("Filler", FILLERS, "words")
        self.seed = field(Text("1", description="Seed"))
        self.rows, self.columns = Dial("Rows", 12, 2, 30), Dial("Columns", 12, 2, 30)
        self.square = Checkbox(True, description="Keep it square", indent=False)
        self.count = Dial("Words", 12, 1, 12)
        self.box = WordBox(words, on_change=self._new_list)
        self.box.add_class("wg-own")
        self.list.observe(self._new_list, "value")
        for dial in (self.rows, self.columns):
            dial.number.observe(lambda change: self._resize(change["new"]), "value")
        self.square.observe(lambda _: self._resize(self.rows.number.value), "value")
        for control in (self.directions, self.strategy, self.filler, self.seed, self.count.number):
            control.observe(self._changed, "value")

    def _resize(self, side: int) -> None:
        if self.square.value:
            self.rows.number.value = self.columns.number.value = side
        self._changed()

    def _new_list(self, *_: object) -> None:
        self._list_is_new = True
        self._changed()

    def _changed(self, *_: object) -> None:
        """A slider sends changes faster than a large puzzle is made, so gather them up."""
        self._ticker.start()
        if not self._ticker.running:  # a plain script, which has no loop to wait in
            self._redraw()

    def _redraw(self) -> None:
        self._stop_game()
        self.box.layout.display = None if self.list.value == _OWN else "none"
        try:
            self._fit_count_to_list()
            self.puzzle = self._make()
        except Exception as error:  # ipywidgets would hide it in a log
            self.puzzle, self._problem = None, explain(error)
            self._picture.value, self._report.value = "", problem_html(self._problem)
        else:
            self._picture.value = _draw(self.puzzle).html()
            self._report.value = _report(self.puzzle)
        self._play.disabled = not (self.puzzle and self.puzzle.placements)
        self._ticker.stop()

    def _fit_count_to_list(self) -> None:
        """A list that has just been typed is used whole."""
        if self._list_is_new and (length := len(self.all_words)):
            self._list_is_new = False
            wanted = length if self.list.value == _OWN else self.count.slider.value
            self.count.number.value = min(wanted, length)
            self.count.follow(length)

    def _make(self) -> WordSearch:
        rows = whole_number("Rows", self.rows.number.value, 2, MAX_SIDE)
        columns = whole_number("Columns", self.columns.number.value, 2, MAX_SIDE)
        options: dict[str, Any] = {"partial": True, "effort": EFFORT, **self.options}
        strategy = self.strategies[self.strategy.value]
        return word_search(self.words, size=(rows, columns), strategy=strategy, **options)

    def _play_or_stop(self) -> None:
        if self.game is not None or self.puzzle is None:
            self._stop_game()
            return
        self.game = play(self.puzzle)
        self._stage.children = [self.game]
        self._play.description = "Back to the answers"

    def _stop_game(self) -> None:
        if self.game is not None:
            self._stage.children = [self._picture]
            self.game.close()
            self.game, self._play.description = None, "Play this puzzle"


def workbench(
    words: Iterable[str] = (), *, strategies: Strategies = None, language: str | None = None
) -> Workbench:
    """Controls for a word search, beside the puzzle that they make."""
    texts = [word.text for word in parse_words(words, language)] if words else []
    return Workbench(texts, named(strategies), language)


def _draw(puzzle: WordSearch) -> Picture:
    """Any grid takes up the same room, so that the page keeps still while a slider moves."""
    if max(puzzle.size) <= _READABLE_SIDE:
        picture = draw_word_search(puzzle, answers=True)
    else:
        alt = f"Where the words lie in a grid of {puzzle.size[0]} by {puzzle.size[1]}"
        picture = boards.board(puzzle.size, capsules(puzzle.placements), alt=alt)
    return replace(picture, scale=min(_PICTURE_PIXELS / max(picture.outer_size), 60))


def _figures(puzzle: WordSearch) -> str:
    return f"Density {puzzle.density:.2f}, crossings {puzzle.crossings:,}"


def _verdict(puzzle: WordSearch) -> str:
    if puzzle.left_out:
        return f"Left out: {', '.join(puzzle.left_out)}."
    return "Every word fits."


def _report(puzzle: WordSearch) -> str:
    figures = {
        "density": f"{puzzle.density:.2f}",
        "crossings": f"{puzzle.crossings:,}",
        "left out": f"{len(puzzle.left_out):,}",
    }
    dials = "".join(f"<li><b>{value}</b>{name}</li>" for name, value in figures.items())
    small = " The letters are too small to draw." * (max(puzzle.size) > _READABLE_SIDE)
    return (
        f'<ul class="wg-dials">{dials}</ul><div class="wg-verdict'
        f'{" wg-problem" * bool(puzzle.left_out)}" role="alert">{escape(_verdict(puzzle))}</div>'
        f'<div class="wg-note">{small}</div>'
    )
