"""Each player's best results, daily streaks and settings, kept in one SQLite file."""

import json
import os
import sqlite3
import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from wordgames.errors import PuzzleError

_VERSION = 1
_SCHEMA = (
    # A new best is a new row, so that two kernels can never overwrite each other's.
    "CREATE TABLE bests (player TEXT, event TEXT, value REAL, higher_is_better INTEGER)",
    "CREATE TABLE dailies (player TEXT, game TEXT, day TEXT, PRIMARY KEY (player, game, day))",
    "CREATE TABLE settings (player TEXT, name TEXT, json TEXT, PRIMARY KEY (player, name))",
    f"PRAGMA user_version = {_VERSION}",
)


class Records:
    """One player's records. A store that cannot be used is left alone, and `problem` says why."""

    def __init__(self, player: str = "") -> None:
        if not isinstance(player, str):
            raise PuzzleError(f"player must be a name, as text, not {player!r}.")
        self._player = unicodedata.normalize("NFC", " ".join(player.split()).casefold())
        folder = os.environ.get("WORDGAMES_HOME") or user_data_path("wordgames", appauthor=False)
        self.path = Path(folder).expanduser().absolute() / "records.sqlite3"
        self.problem = ""

    def best(self, event: str) -> float | None:
        query = "SELECT value, higher_is_better FROM bests WHERE player = ? AND event = ?"
        rows = self._read(query, event)
        best = max if rows and rows[0][1] else min
        return best((float(value) for value, _ in rows), default=None)

    def add(self, event: str, value: float, *, higher_is_better: bool = False) -> bool:
        """Offer a result, and learn whether it is a new best."""
        best = self.best(event)
        better = best is None or (value > best if higher_is_better else value < best)
        if better:
            self._write("INSERT INTO bests VALUES (?, ?, ?, ?)", event, value, higher_is_better)
        return better

    def add_daily(self, game: str, day: date) -> None:
        self._write("REPLACE INTO dailies VALUES (?, ?, ?)", game, f"{day:%Y-%m-%d}")

    def streak(self, game: str, today: date | None = None) -> int:
        """Daily puzzles done in a row, up to today, or to yesterday if today's is still to do."""
        query = "SELECT day FROM dailies WHERE player = ? AND game = ?"
        done = {day for (day,) in self._read(query, game)}
        last = today or date.today()
        if f"{last:%Y-%m-%d}" not in done:
            last -= timedelta(days=1)
        length = 0
        while f"{last - timedelta(days=length):%Y-%m-%d}" in done:
            length += 1
        return length

    def setting(self, name: str, default: Any = None) -> Any:
        query = "SELECT json FROM settings WHERE player = ? AND name = ? AND json_valid(json)"
        rows = self._read(query, name)
        return json.loads(rows[-1][0]) if rows else default

    def set_setting(self, name: str, value: object) -> None:
        """Keep anything that JSON can hold."""
        self._write("REPLACE INTO settings VALUES (?, ?, ?)", name, json.dumps(value))

    def _read(self, query: str, key: str) -> list[Any]:
        """The rows in the store, and then those that could not be put there."""
        values, stored = (self._player, key), []
        try:
            if self.path.exists():
                with self._transaction("DEFERRED") as store:
                    stored = store.execute(query, values).fetchall() if _is_set_up(store) else []
        except (sqlite3.Error, OSError) as error:
            self._note(error)
        return stored + _unsaved(self.path).execute(query, values).fetchall()

    def _write(self, statement: str, *values: object) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._transaction("IMMEDIATE") as store:  # waits for any other writer to finish
                if not _is_set_up(store):
                    _set_up(store)
                store.execute(statement, (self._player, *values))
        except (sqlite3.Error, OSError) as error:
            self._note(error)
            _unsaved(self.path).execute(statement, (self._player, *values))

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[sqlite3.Connection]:
        """All of it happens or none of it does, even if the process is killed."""
        with closing(sqlite3.connect(self.path, timeout=10, isolation_level=None)) as store:
            store.execute(f"BEGIN {kind}")
            yield store
            store.execute("COMMIT")

    def _note(self, error: Exception) -> None:
        reason = error.strerror if isinstance(error, OSError) else error
        self.problem = (
            f"Your records cannot be saved in {self.path} ({reason}). Nothing there has been "
            "changed, and new results will last until the kernel stops."
        )


def _is_set_up(store: sqlite3.Connection) -> bool:
    """False for an empty store, and an error for one that is not safe to write to."""
    (version,) = store.execute("PRAGMA user_version").fetchone()
    if version > _VERSION:
        raise sqlite3.DatabaseError("it is from a newer release of wordgames")
    if store.execute("PRAGMA quick_check").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("it is damaged")
    if version != _VERSION and store.execute("SELECT * FROM sqlite_master").fetchone():
        raise sqlite3.DatabaseError("it belongs to another program")
    return bool(version == _VERSION)


def _set_up(store: sqlite3.Connection) -> None:
    for statement in _SCHEMA:
        store.execute(statement)


@cache
def _unsaved(path: Path) -> sqlite3.Connection:
    """A store in memory, shared by every game in this kernel, for what `path` would not take."""
    store = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    _set_up(store)
    return store
