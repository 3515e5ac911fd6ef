"""Each player's best results, daily streaks and settings, kept in one SQLite file."""

import json
import os
import sqlite3
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import date, timedelta
from html import escape
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from wordgames.errors import must_be
from wordgames.games.base import minutes

# The tables that each version of the format added.
_TABLES = (
    {
        # A new best is a new row, so that two kernels can never overwrite each other's.
        "bests": "player TEXT, event TEXT, value REAL, higher_is_better INTEGER",
        "dailies": "player TEXT, game TEXT, day TEXT, PRIMARY KEY (player, game, day)",
        "settings": "player TEXT, name TEXT, json TEXT, PRIMARY KEY (player, name)",
    },
    {"deals": "player TEXT, deal TEXT, finished INTEGER, json TEXT, PRIMARY KEY (player, deal)"},
)
_PATIENCE = 1.0  # seconds to wait for another kernel, whose write takes a few thousandths
# SQLite quotes a damaged schema in its error, which Python may then be unable to decode.
_FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)


@dataclass
class _Backlog:
    """What a store has not taken yet. Every game in the kernel shares it."""

    # For each row, the statement that writes it and its values. Only the latest is needed.
    writes: dict[object, tuple[str, tuple[object, ...]]] = field(default_factory=dict)
    locked: bool = False  # it has kept us waiting once, so we do not wait again

    def apply(self, store: sqlite3.Connection) -> sqlite3.Connection:
        """Bring the store up to the present version, and write to it."""
        version = _version_of(store)
        for number, tables in enumerate(_TABLES[version:], version + 1):
            for name, columns in tables.items():
                store.execute(f"CREATE TABLE {name} ({columns})")
            store.execute(f"PRAGMA user_version = {number}")
        for statement, values in self.writes.values():
            store.execute(statement, values)
        return store


_backlogs: defaultdict[Path, _Backlog] = defaultdict(_Backlog)


def home() -> Path:
    """The folder for all that is kept for this user."""
    folder = os.environ.get("WORDGAMES_HOME") or user_data_path("wordgames", appauthor=False)
    return Path(folder).expanduser().absolute()


class Records:
    """The records of the player with this name, in any letter case. They are kept in `path`.

    As the last line of a cell, they show as tables of streaks and bests.
    A store that cannot be used is left alone, and `problem` says why. New results are then kept
    in memory, and go in with the next one that the store takes.
    """

    def __init__(self, player: str = "") -> None:
        if not isinstance(player, str):
            raise must_be("player", "a name, as text", player)
        self._player = unicodedata.normalize("NFC", " ".join(player.split()).casefold())
        self.path = home() / "records.sqlite3"
        self.problem = ""

    def best(self, event: str) -> float | None:
        """The best result in an event, such as "typing medium", or None if there is none yet."""
        query = "SELECT value + 0.0, higher_is_better FROM bests WHERE player = ? AND event = ?"
        rows = self._read(f"{query} AND value NOT NULL", event)
        best = max if rows and rows[0][1] else min
        return best((value for value, _ in rows), default=None)

    def add(self, event: str, value: float, *, higher_is_better: bool = False) -> bool:
        """Offer a result, and learn whether it is a new best."""
        best = self.best(event)
        better = best is None or (value > best if higher_is_better else value < best)
        if better:
            self._write("bests", (event, value), higher_is_better)
        return better

    def add_daily(self, game: str, day: date) -> None:
        """Note that the daily puzzle of a game, such as "hangman", was done on this day."""
        self._write("dailies", (game, f"{day:%Y-%m-%d}"))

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
        """What `set_setting` last kept under this name, or else `default`."""
        query = "SELECT json FROM settings WHERE player = ? AND name = ? AND json_valid(json)"
        rows = self._read(query, name)
        return json.loads(rows[-1][0]) if rows else default

    def set_setting(self, name: str, value: object) -> None:
        """Keep anything that JSON can hold."""
        self._write("settings", (name,), json.dumps(value))

    def _repr_html_(self) -> str:
        return tables_html(self) or "There are no records yet."

    def _read(self, query: str, *keys: str, since_version: int = 1) -> list[Any]:
        """The rows in the store, and then those that could not be put there."""
        values, stored = (self._player, *keys), []
        try:
            if self.path.exists():
                with self._transaction("DEFERRED") as store:
                    if _version_of(store) >= since_version:
                        stored = store.execute(query, values).fetchall()
        except _FAILURES as error:
            self._note(error)
        if not _backlogs[self.path].writes:
            return stored
        with closing(sqlite3.connect(":memory:")) as unsaved:
            return stored + _backlogs[self.path].apply(unsaved).execute(query, values).fetchall()

    def _write(self, table: str, key: tuple[object, ...], *rest: object) -> None:
        row = (self._player, *key, *rest)
        statement = f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})"
        _backlogs[self.path].writes[table, self._player, key] = statement, row
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._transaction("IMMEDIATE") as store:  # waits for any other writer to finish
                _backlogs[self.path].apply(store)
        except _FAILURES as error:
            self._note(error)
        else:
            del _backlogs[self.path]
            self.problem = ""

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[sqlite3.Connection]:
        """All of it happens or none of it does, even if the process is killed."""
        wait = 0 if _backlogs[self.path].locked else _PATIENCE
        with closing(sqlite3.connect(self.path, timeout=wait, isolation_level=None)) as store:
            store.execute(f"BEGIN {kind}")
            yield store
            store.execute("COMMIT")

    def _note(self, error: Exception) -> None:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            _backlogs[self.path].locked = True
        reason = error.strerror if isinstance(error, OSError) else str(error)
        if isinstance(error, UnicodeDecodeError):
            reason = "it is damaged"
        self.problem = (
            f"Your records cannot be saved in {self.path} ({reason}). Nothing there has been "
            "changed, and new results will last until the kernel stops."
        )


def _version_of(store: sqlite3.Connection) -> int:
    """0 for an empty store, and an error for one that is not safe to write to."""
    (version,) = store.execute("PRAGMA user_version").fetchone()
    if version > len(_TABLES):
        raise sqlite3.DatabaseError("it is from a newer release of wordgames")
    if store.execute("PRAGMA quick_check").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("it is damaged")
    if version < 1 and store.execute("SELECT * FROM sqlite_master").fetchone():
        raise sqlite3.DatabaseError("it belongs to another program")
    return max(int(version), 0)


def tables_html(records: Records) -> str:
    """A player's streaks and bests, or "" if there are none."""
    days = defaultdict(set)
    for game, day in records._read("SELECT game, day FROM dailies WHERE player = ?"):
        days[game].add(day)
    today = f"{date.today():%Y-%m-%d}"
    streaks = [
        (game, records.streak(game), len(done), "done" if today in done else "to do")
        for game, done in sorted(days.items())
    ]
    query = "SELECT event, higher_is_better, value + 0.0 FROM bests WHERE player = ?"
    rows = records._read(f"{query} AND value NOT NULL")
    rows.sort(key=lambda row: (row[0], row[2] if row[1] else -row[2]))  # an event's best is last
    bests = {event: round(value) if higher else minutes(value) for event, higher, value in rows}
    streak_table = _table_html(("Daily puzzle", "Streak", "In all", "Today"), streaks)
    return streak_table + _table_html(("Game", "Best"), bests.items())


def _table_html(headings: tuple[str, ...], rows: Iterable[tuple[object, ...]]) -> str:
    def line(tag: str, cells: tuple[object, ...]) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(str(it))}</{tag}>' for it in cells)}</tr>"

    body = "".join(line("td", row) for row in rows)
    return f"<table>{line('th', headings)}{body}</table>" if body else ""
