"""Dealing a game from its record, and then another from the same request with a new seed."""

import warnings
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from inspect import Parameter, signature
from typing import Any

from wordgames.errors import PuzzleError, check_options, listed
from wordgames.fallback import OwnCode
from wordgames.games.base import Game, TypedGame
from wordgames.games.kinds import GameKind, Options, Puzzle, kept, with_clues
from wordgames.seeds import Seed, random_for, settle_seed
from wordgames.words.cells import to_cells
from wordgames.words.notes import without_notes
from wordgames.words.themes import everyday_words, own_or_themed

_CHANCES = 5  # a request that has worked once deserves more seeds, as a tight grid takes luck
_TRIES_FOR_A_NEW_SUBJECT = 200
_LONGEST_WORD = 100


def options_of(kind: GameKind) -> list[str]:
    """What `play` takes with this game's name."""
    names = [*parameters_of(kind.deal), *parameters_of(kind.make), *_rule_options(kind)]
    if "words" in names:
        names += ["theme", "language"]
    names += ["seed", "daily", "player"]
    return [name for name in dict.fromkeys(names) if name != "rng"]


class Dealer:
    """`first` is the game that was asked for, and `again` gives each one after it.

    `request_name` is the same, in any process, for dealers that differ only in their seeds.
    """

    def __init__(self, kind: GameKind, puzzle: Puzzle | None, options: Options) -> None:
        check_options(f"The game {kind.name!r}", options, options_of(kind))
        self.kind, self._puzzle, self._seen = kind, puzzle, set[str]()
        request = kept(with_clues(options, options_of(kind)))
        playing = _rule_options(kind) if kind.make else ()
        self._playing = {name: request.pop(name) for name in playing if name in request}
        if puzzle is None:
            seed = settle_seed(request.pop("seed", None), request.pop("daily", False))
            self._make = kind.deal or kind.make
            self._request = with_plain_words(request, self._make or kind.rules)
            self.first = self._deal(seed)
        elif request:
            raise PuzzleError(f"This puzzle is already made, so {listed(request)} cannot apply.")
        else:
            self._make = kind.make
            self._request = kind.guess_request(puzzle) if puzzle.request is None else puzzle.request
            self.first = self._begin(puzzle.seed, self._playing, puzzle)
        asked = sorted((self._request | self._playing).items())
        by_name = [(option, getattr(value, "__name__", value)) for option, value in asked]
        self.request_name = _digest(kind.name, by_name)

    def with_seed(self, seed: Seed) -> Game[Any]:
        """The game that this request dealt, or would deal, with that seed."""
        if self._puzzle is not None and seed == self._puzzle.seed:
            return self._begin(seed, self._playing, self._puzzle)
        return self._deal(seed)

    def again(self, last: Game[Any]) -> Game[Any]:
        """A game with a `subject`, such as a hidden word, repeats none until it runs out."""
        self._seen.add(last.subject)
        for _ in range(_TRIES_FOR_A_NEW_SUBJECT):
            game = self._with_a_new_seed()
            if not game.subject or game.subject not in self._seen:
                return game
        self._seen = {last.subject}
        return game

    def _with_a_new_seed(self) -> Game[Any]:
        for _ in range(_CHANCES - 1):
            with suppress(PuzzleError):
                return self._deal(settle_seed(None))
        return self._deal(settle_seed(None))

    def _deal(self, seed: Seed) -> Game[Any]:
        """If a learner's function spoils the puzzle, it is made again without, and that is said."""
        if self._make is None:
            return self._begin(seed, self._request)
        own = {name: value for name, value in self._request.items() if callable(value)}
        code = OwnCode(listed(own), *own.values())
        with warnings.catch_warnings(action="ignore"):  # the game names any word that is left out
            try:
                puzzle = call_with_seed(self._make, self.kind, seed, self._request)
            except PuzzleError as error:
                if not own:
                    raise
                code.give_way(error)
                rest = {name: value for name, value in self._request.items() if name not in own}
                puzzle = call_with_seed(self._make, self.kind, seed, rest)
        game = self._begin(seed, self._playing, puzzle)
        if own:
            game.own_code += (code,)
        return game

    def _begin(self, seed: Seed, options: Options, *puzzle: Puzzle) -> Game[Any]:
        rules = call_with_seed(self.kind.rules, self.kind, seed, options, *puzzle)
        game = rules if isinstance(rules, Game) else TypedGame(rules)
        game.name, game.seed = self.kind.name, seed
        dealt = _answers_of(puzzle[0]) if puzzle else game.state
        game.deal = _digest(game.name, str(seed), game.subject, dealt)
        game.subtitle = game.subtitle or (puzzle[0].title if puzzle else "")
        return game


def call_with_seed(
    function: Callable[..., Any], kind: GameKind, seed: Seed, options: Options, *puzzle: Puzzle
) -> Any:
    """A game's maker or rules get the seed, or a random stream made from it, if they ask."""
    supplied = {"seed": seed, "rng": random_for(seed, kind.name)}
    # A game may shuffle its list of words, and the next deal must not see that.
    fresh = {name: list(it) if isinstance(it, list) else it for name, it in options.items()}
    wanted = {name: supplied[name] for name in parameters_of(function) if name in supplied}
    return function(*puzzle, **(fresh | wanted))


def with_plain_words(options: Options, function: Callable[..., Any]) -> Options:
    """A function that takes `words` but no `theme` gets a list, in capitals and without spaces."""
    takes, others, language = parameters_of(function), dict(options), options.get("language")
    if "words" not in takes or "theme" in takes:
        return options
    given, theme = others.pop("words", None), others.pop("theme", None)
    words = own_or_themed(given, theme, language, _LONGEST_WORD)
    if "language" not in takes:
        others.pop("language", None)
    if not words and takes["words"].default is not Parameter.empty:
        return others
    words = words or everyday_words("medium", language)
    return others | {"words": ["".join(to_cells(without_notes(word), language)) for word in words]}


def _answers_of(puzzle: Puzzle) -> object:
    """Its grid, which more given letters or a list of clues would not change, or else its text."""
    return getattr(puzzle, "rows", None) or getattr(puzzle, "numbers", None) or str(puzzle)


def _digest(*values: object) -> str:
    return sha256(ascii(values).encode()).hexdigest()[:20]


def _rule_options(kind: GameKind) -> list[str]:
    names = [name for name in parameters_of(kind.rules) if name != "clock"]
    return names[1:] if kind.make else names  # the first is the puzzle, in a game that has them


def parameters_of(function: Callable[..., Any] | None) -> dict[str, Parameter]:
    found = signature(function).parameters.values() if function else ()
    return {it.name: it for it in found if it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD)}
