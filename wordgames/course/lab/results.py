"""Rows of results: summing trials up into one, and showing or saving many."""

from math import sqrt
from statistics import fmean
from typing import Any

from wordgames.course.notes import Note, table
from wordgames.errors import PuzzleError
from wordgames.files import FileName, csv_bytes, write_whole

Row = dict[str, Any]


def confidence_interval(fits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval: the chances that could plausibly give `fits` out of `trials`."""
    z = 1.96  # this is what makes it 95%; 2.58 would make it 99%
    middle = (fits + z**2 / 2) / (trials + z**2)
    reach = z * sqrt(fits * (trials - fits) / trials + z**2 / 4) / (trials + z**2)
    return round(abs(middle - reach), 3), round(middle + reach, 3)


def chances(outcomes: list[Row]) -> Row:
    fitted = [outcome["fitted"] for outcome in outcomes]
    low, high = confidence_interval(sum(fitted), len(fitted))
    return {"fits": sum(fitted), "chance": round(fmean(fitted), 3), "low": low, "high": high}


def averages(outcomes: list[Row]) -> Row:
    return {name: round(fmean(it[name] for it in outcomes), 2) for name in outcomes[0]}


def headings(rows: list[Row]) -> list[str]:
    if not (isinstance(rows, list) and rows and all(isinstance(row, dict) for row in rows)):
        raise PuzzleError(f"Give the list of rows that a sweep returned, not {rows!r:.60}.")
    return list(dict.fromkeys(name for row in rows for name in row))


def tabulate(rows: list[Row]) -> Note:
    """A sweep's rows as a table."""
    names = headings(rows)
    return table([[row.get(name, "") for name in names] for row in rows], names)


def save_csv(rows: list[Row], path: FileName) -> None:
    """Write a sweep's rows to a file that a spreadsheet can open."""
    names = headings(rows)
    write_whole(path, csv_bytes([names, *([row.get(name, "") for name in names] for row in rows)]))
