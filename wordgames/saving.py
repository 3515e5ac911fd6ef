"""Keeping a puzzle for good, as JSON that every later release will open."""

import json

from wordgames.errors import PuzzleError, listed
from wordgames.files import FileName, decode, read_limited, within_limit, write_whole
from wordgames.puzzles.base import Puzzle
from wordgames.puzzles.codeword.puzzle import Codeword
from wordgames.puzzles.soundness import faults
from wordgames.puzzles.wordsearch.puzzle import WordSearch
from wordgames.puzzles.zearch.puzzle import Zearch

FORMAT = "wordgames puzzle"
VERSION = 1
KINDS: dict[str, type[Puzzle]] = {"word search": WordSearch, "codeword": Codeword, "zearch": Zearch}


def save(puzzle: Puzzle, path: FileName) -> None:
    """Write a puzzle of any kind, with its answers, to a JSON file."""
    from pydantic import TypeAdapter  # slow to import

    kind = next((name for name, own in KINDS.items() if type(puzzle) is own), None)
    if kind is None:
        raise PuzzleError(f"save takes one puzzle and then a file name, not {puzzle!r:.60}.")
    fields = TypeAdapter(KINDS[kind]).dump_python(puzzle, mode="json")
    saved = {"format": FORMAT, "version": VERSION, "kind": kind, **fields}
    lines = (f' "{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in saved.items())
    content = ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace")
    puzzle_in(content, "This puzzle")  # never write what could not be opened again
    write_whole(path, content)


def load(path: FileName) -> Puzzle:
    """The puzzle that `save` wrote. A file that has been damaged is refused, with the reason."""
    return puzzle_in(read_limited(path), str(path))


def puzzle_in(content: bytes, name: str) -> Puzzle:
    from pydantic import TypeAdapter, ValidationError

    text = decode(within_limit(content, name), name)
    kind = _kind(text, name)
    try:
        puzzle = TypeAdapter(kind).validate_json(text, strict=True)
        fault = next(faults(puzzle), "")
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        fault = f"{place}: {first['msg']}." if place else first["msg"].removeprefix("Value error, ")
    except PuzzleError as error:
        fault = str(error)
    if fault:
        raise PuzzleError(f"{name} is damaged. {fault}")
    return puzzle


def _kind(text: str, name: str) -> type[Puzzle]:
    try:
        saved = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise PuzzleError(f"{name} is not a saved puzzle, or is cut short: {error}.") from None
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise PuzzleError(f"{name} is not a saved puzzle: load opens the files that save writes.")
    version, kind = saved.get("version"), saved.get("kind")
    if type(version) is not int or version < 1:
        raise PuzzleError(f"{name} is damaged. Its version must be a number, not {version!r}.")
    if version > VERSION:
        raise PuzzleError(f"{name} is from a newer wordgames (version {version}): upgrade.")
    if not isinstance(kind, str) or kind not in KINDS:
        raise PuzzleError(f"{name} holds a {kind!r}, but the kinds are {listed(map(repr, KINDS))}.")
    if unknown := set(saved) - {"format", "version", "kind", *KINDS[kind].__dataclass_fields__}:
        raise PuzzleError(f"{name} is damaged. A {kind} has no {min(unknown)!r}.")
    return KINDS[kind]
