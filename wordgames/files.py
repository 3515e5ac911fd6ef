"""Where the shipped data is, and how users' files are read and written."""

import csv
import io
import os
import secrets
from collections.abc import Iterable
from pathlib import Path

from wordgames.errors import PuzzleError

FileName = str | os.PathLike[str]

MAX_FILE_BYTES = 20_000_000


def shipped(folder: str) -> Path:
    """`data` or `notebooks`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    in_wheel = package / "_shipped" / folder
    return in_wheel if in_wheel.is_dir() else package.parent / folder


def read_limited(path: FileName) -> bytes:
    """A user's file, unless it is past the size limit."""
    try:
        with Path(path).open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise PuzzleError(f"Cannot read {path}: {error.strerror}.") from None
    return within_limit(content, str(path))


def within_limit(content: bytes, name: str) -> bytes:
    if len(content) > MAX_FILE_BYTES:
        raise PuzzleError(f"{name} is larger than the limit of {MAX_FILE_BYTES // 10**6} MB.")
    return content


def write_whole(path: FileName, content: bytes) -> None:
    """Write beside the target and then rename, so that a failure never leaves half a file."""
    target = Path(path)
    draft = target.parent / f".{secrets.token_hex(8)}.part"
    try:
        try:
            draft.write_bytes(content)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise PuzzleError(f"Cannot write {path}: {error.strerror}.") from None


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """A table for a spreadsheet, with the mark that tells Excel it is UTF-8."""
    table = io.StringIO()
    csv.writer(table).writerows(map(_never_a_formula, row) for row in rows)
    return table.getvalue().encode("utf-8-sig")


def _never_a_formula(value: object) -> object:
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return "'" + value
    return value


def decode(content: bytes, name: str, encoding: str = "utf-8") -> str:
    """A file's text, without a byte-order mark. The encoding is never guessed."""
    try:
        text = content.decode(encoding)
    except LookupError:
        raise PuzzleError(f"{encoding!r} is not an encoding: try 'utf-8' or 'cp1252'.") from None
    except UnicodeDecodeError as error:
        line = len(content[: error.start + 1].splitlines())
        raise _not_text(name, encoding, line) from None
    if "\0" in text:  # UTF-16 can pass for UTF-8 with gaps
        raise _not_text(name, encoding, text.count("\n", 0, text.index("\0")) + 1)
    return text.removeprefix("\ufeff")


def _not_text(name: str, encoding: str, line: int) -> PuzzleError:
    return PuzzleError(
        f"{name} is not {encoding.upper()} text (see line {line}). Save it again as UTF-8 (in "
        "Excel, as 'CSV UTF-8' or .xlsx; in Notepad, with Encoding: UTF-8), "
        "or say what it is, such as encoding='cp1252'."
    )
