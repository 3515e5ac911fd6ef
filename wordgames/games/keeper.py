"""Following a player's games: keeping one that is unfinished, and judging one that is finished."""

import json
import time
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from wordgames.errors import PuzzleError
from wordgames.games.base import Game, LoggedMove, Phase, minutes
from wordgames.games.dealer import Dealer
from wordgames.games.kinds import Options
from wordgames.games.records import Records
from wordgames.seeds import Seed, day_of

_BETWEEN_WRITES = 1.0  # seconds, so that a typist does not wait for the disk at each letter
_CLOCK_STEP = 5  # seconds of play with no move, after which the time alone is worth keeping


class Unfinished(NamedTuple):
    """Enough to deal a game again and bring it back to where it was."""

    game: str
    request: str
    deal: str
    seed: Seed
    log: tuple[LoggedMove, ...]
    seconds: float
    standing: str
    summary: str  # for the player: "3 of 8 found, 1:05"
    begun: str  # the day of the first move
    first_go: bool
    kept_at: float
    arcade_options: Options | None  # what dealt it, if the arcade should open on it

    def beyond(self, game: Game[Any]) -> bool:
        """Of two goes at one deal, the one that has got further is kept."""
        return len(self.log) > len(game.log)


class Keeper(Records):
    """The records, as one board uses them. With no `dealer`, no unfinished game is kept."""

    def __init__(self, player: str, dealer: Dealer | None = None) -> None:
        super().__init__(player)
        self._dealer = dealer
        self.arcade_options: Options | None = None
        self.follow()

    def follow(self, carried_on: Unfinished | None = None) -> None:
        """Another game is on the board."""
        self._begun = date.fromisoformat(carried_on.begun) if carried_on else None
        self._first_go = carried_on is None or carried_on.first_go
        self._written: object = None
        self._written_at = -_BETWEEN_WRITES

    def keep(self, game: Game[Any]) -> None:
        """Write down a game that is under way, if it has changed. It can be called at each tick."""
        news = len(game.log), game.phase, game.seconds_played // _CLOCK_STEP, self.arcade_options
        too_soon = time.monotonic() < self._written_at + _BETWEEN_WRITES
        if news == self._written or (game.hurried and too_soon and game.phase is Phase.PLAYING):
            return
        if game.deal and game.under_way:
            self._written, self._written_at = news, time.monotonic()
            finished, other = self._meet(game)
            ours = self._snapshot(game)
            if not (ours and other and other.request == ours.request and other.beyond(game)):
                self._write_deal(game.deal, finished, ours)

    def abandon(self, game: Game[Any]) -> Unfinished | None:
        """Stop keeping a game. Returns what would bring it back, in case that was a slip."""
        if not (game.deal and game.under_way):
            return None
        self._write_deal(game.deal, self._meet(game)[0], None)
        return self._snapshot(game)

    def unfinished(self, game: Game[Any]) -> Unfinished | None:
        """What to offer in place of `game`: a further go at its deal, or else the latest other."""
        same = self._all_with("request", self._dealer.request_name) if self._dealer else []
        offers = [kept for kept in same if kept.deal != game.deal or kept.beyond(game)]
        return max(offers, key=lambda it: (it.deal == game.deal, it.kept_at), default=None)

    def left_in_arcade(self, game: str) -> Unfinished | None:
        left = [kept for kept in self._all_with("game", game) if kept.arcade_options is not None]
        return max(left, key=lambda kept: kept.kept_at, default=None)

    def restore(self, kept: Unfinished) -> Game[Any]:
        """The game as it was left, and paused. One that cannot be had is not offered again."""
        with suppress(Exception):  # the rules may be a learner's, and rewritten since
            assert self._dealer is not None
            game = self._dealer.with_seed(kept.seed)
            game.replay(kept.log, kept.seconds)
            if (game.deal, game.standing, game.under_way) == (kept.deal, kept.standing, True):
                return game
        self.forget(kept)
        raise PuzzleError(
            f"Your unfinished game ({kept.summary}) cannot be carried on: its seed and moves no "
            "longer give the same game. Its rules or its words may have changed."
        )

    def forget(self, kept: Unfinished) -> None:
        self._write_deal(kept.deal, self._read_deal(kept.deal)[0], None)

    def finish(self, game: Game[Any], event: str, result: float | None, highest: bool) -> str:
        """Record a finished game as far as it deserves, and say what came of it."""
        seen_before = self._meet(game)[0]
        if game.deal:
            self._write_deal(game.deal, True, None)
        if result is None:
            return ""
        if game.mostly_hinted:
            return "Hints gave most of it, so it sets no record."
        if game.has_answers and seen_before:
            return "You had seen the answers, so it sets no record."
        news = []
        if game.has_answers and not self._first_go:
            news.append("A second go sets no best.")
        elif self.add(event, result, higher_is_better=highest):
            news.append("A new best!")
        if day := day_of(game.seed):
            if day == self._begun and (date.today() - day).days <= 1:  # midnight spoils nothing
                self.add_daily(game.name, day)
                news.append(f"Daily streak: {self.streak(game.name)}.")
            else:
                news.append("It is another day's puzzle, so it adds nothing to a streak.")
        return " ".join(news)

    def _meet(self, game: Game[Any]) -> tuple[bool, Unfinished | None]:
        """What is known of the game's deal. The first time, that settles whose go this is."""
        finished, kept = self._read_deal(game.deal)
        if self._begun is None:
            self._begun, self._first_go = date.today(), finished is None
        return bool(finished), kept

    def _snapshot(self, game: Game[Any]) -> Unfinished | None:
        if self._dealer is None or game.seed is None or not game.log:
            return None
        return Unfinished(
            game=game.name,
            request=self._dealer.request_name,
            deal=game.deal,
            seed=game.seed,
            log=tuple(game.log),
            seconds=game.seconds_played,
            standing=game.standing,
            summary=f"{game.progress}, {minutes(game.elapsed)}",
            begun=str(self._begun),
            first_go=self._first_go,
            kept_at=time.time(),
            arcade_options=self.arcade_options,
        )

    def _all_with(self, field: str, value: str) -> list[Unfinished]:
        query = "SELECT deal, json FROM deals WHERE player = ? AND json_valid(json)"
        rows = self._read(
            f"{query} AND json_extract(json, '$.{field}') = ?", value, since_version=2
        )
        # Each is read again, as a write that is still waiting may have finished it.
        return [kept for deal in dict(rows) if (kept := self._read_deal(deal)[1])]

    def _read_deal(self, deal: str) -> tuple[bool | None, Unfinished | None]:
        """Whether it was ever finished (None if it was never begun), and any unfinished go."""
        query = "SELECT finished, json FROM deals WHERE player = ? AND deal = ?"
        rows = self._read(query, deal, since_version=2)
        finished, text = rows[-1] if rows else (None, None)
        try:
            kept = Unfinished(**json.loads(text or ""))
            return finished, kept._replace(log=tuple(LoggedMove(*_tuples(it)) for it in kept.log))
        except (TypeError, ValueError):  # there is none, or it is damaged
            return finished, None

    def _write_deal(self, deal: str, finished: bool | None, kept: Unfinished | None) -> None:
        text = json.dumps(kept._asdict(), separators=(",", ":"), default=repr) if kept else None
        self._write("deals", (deal,), bool(finished), text)


def _tuples(value: Any) -> Any:
    """JSON has only lists, and a cell must be a tuple."""
    return tuple(map(_tuples, value)) if isinstance(value, list) else value
