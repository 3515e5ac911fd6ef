"""Keeping a puzzle for good, or a set of them, as JSON that every later release will open."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from numbers import Integral
from pathlib import Path
from typing import Any, NamedTuple

from wordgames.errors import PuzzleError, check_options, listed
from wordgames.files import FileName, decode, read_limited, within_limit, write_whole
from wordgames.games.dealer import parameters_of
from wordgames.games.kinds import GameKind, Options, Puzzle, kept, kind_of, puzzle_kinds
from wordgames.printing.export import paths_for
from wordgames.printing.sheets import run_of
from wordgames.printing.style import STYLE_OPTIONS, Style
from wordgames.words.dictionary import SHIPPED
from wordgames.words.languages import language_named

FORMAT = "wordgames puzzle"
VERSION = 2  # version 1 had no request
SET_FORMAT = "wordgames set"  # several puzzles, with how they were printed
SET_VERSION = 1

_SET_OPTIONS = ["answers", *(name for name in STYLE_OPTIONS if name != "font")]  # it names no file


class PuzzleSet(NamedTuple):
    """Print it again with export(it.puzzles, "again.pdf", **it.options).

    `form` is what the teachers' form held, if it made the set.
    """

    puzzles: list[Puzzle]
    options: Options
    form: Options


def save(puzzle: Puzzle, path: FileName) -> None:
    """Write a `puzzle` of any kind to the JSON file `path`, with its answers and its request."""
    saved = _fields_of(puzzle, "save takes one puzzle and then a file name")
    if puzzle.request is not None:  # a file cannot hold a learner's function
        saved["request"] = {name: it for name, it in puzzle.request.items() if not callable(it)}
    lines = (
        f' "{name}": {json.dumps(value, ensure_ascii=False, default=_plain)}'
        for name, value in saved.items()
    )
    content = ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace")
    puzzle_in(content, "This puzzle")  # never write what could not be opened again
    write_whole(path, content)


def load(path: FileName) -> Puzzle:
    """The puzzle that `save` wrote to `path`. A damaged file is refused, with the reason."""
    return puzzle_in(read_limited(path), str(path))


def save_set(puzzles: Iterable[Puzzle], path: FileName, **options: Any) -> None:
    """Write `puzzles` to the JSON file `path`, with `options` for `export` to print them by.

    A font is not kept: give it again when you print.
    """
    write_whole(path, set_bytes(PuzzleSet(run_of(puzzles), options, {})))


def load_set(path: FileName) -> PuzzleSet:
    """The `puzzles` and `options` in the file at `path`, from `save_set`, `save` or the form."""
    return set_in(read_limited(path), str(path))


def set_bytes(saved: PuzzleSet) -> bytes:
    options = {name: it for name, it in saved.options.items() if name != "font"}
    _check_print_options(options, "save_set")
    if isinstance(own := options.get("instructions"), dict):  # a kind may be given as its record
        options["instructions"] = {getattr(kind, "name", kind): own[kind] for kind in own}
    puzzles = [_fields_of(it, "save_set takes a list of puzzles") for it in saved.puzzles]
    about = {"format": SET_FORMAT, "version": SET_VERSION, "options": options, "form": saved.form}
    text = json.dumps(about | {"puzzles": puzzles}, ensure_ascii=False, separators=(",", ":"))
    content = text.encode(errors="backslashreplace")
    set_in(content, "This set")  # never write what could not be opened again
    return content


def set_in(content: bytes, name: str) -> PuzzleSet:
    """One saved puzzle is a set too."""
    formats = {SET_FORMAT: SET_VERSION, FORMAT: VERSION}
    saved = _object_in(content, name, "a saved puzzle or set", formats)
    if saved["format"] != SET_FORMAT:
        return PuzzleSet([puzzle_in(content, name)], {}, {})
    try:
        for field, kind in {"puzzles": list, "options": dict, "form": dict}.items():
            if not isinstance(saved.get(field), kind):
                raise PuzzleError(f"Its {field} must be a {kind.__name__}.")
        _check_print_options(saved["options"], "A set")
        numbered = enumerate(run_of(saved["puzzles"]), 1)
    except PuzzleError as error:
        raise PuzzleError(f"{name} is damaged. {error}") from None
    puzzles = [puzzle_in(json.dumps(it).encode(), f"Puzzle {n} of {name}") for n, it in numbered]
    return PuzzleSet(puzzles, saved["options"], saved["form"])


def _check_print_options(options: Options, taker: str) -> None:
    check_options(taker, options, _SET_OPTIONS)
    paths_for(Path("set.pdf"), options.get("answers", False))
    Style(**{name: it for name, it in options.items() if name != "answers"})


def _fields_of(puzzle: Puzzle, refusal: str) -> dict[str, Any]:
    """A puzzle as JSON holds it, without its request."""
    kind = kind_of(puzzle, refusal)
    fields = _adapter(kind).dump_python(puzzle, mode="json", exclude={"request"})
    return {"format": FORMAT, "version": VERSION, "kind": kind.name, **fields}


def _object_in(content: bytes, name: str, what: str, newest: dict[str, int]) -> dict[str, Any]:
    """The JSON in a file, if its format is a key of `newest` and its version is no newer."""
    text = decode(within_limit(content, name), name)
    try:
        saved = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise PuzzleError(f"{name} is not {what}, or is cut short: {error}.") from None
    if not isinstance(saved, dict) or saved.get("format") not in list(newest):
        is_set = isinstance(saved, dict) and saved.get("format") == SET_FORMAT
        instead = "a set, for load_set or wordgames print" if is_set else "some other kind of file"
        raise PuzzleError(f"{name} is not {what}: it is {instead}.")
    if type(version := saved.get("version")) is not int or version < 1:
        raise PuzzleError(f"{name} is damaged. Its version must be a number, not {version!r}.")
    if version > newest[saved["format"]]:
        raise PuzzleError(f"{name} is from a newer wordgames (version {version}): upgrade.")
    return saved


def puzzle_in(content: bytes, name: str) -> Puzzle:
    from pydantic import ValidationError

    kind = _kind(_object_in(content, name, "a saved puzzle", {FORMAT: VERSION}), name)
    try:
        puzzle: Puzzle = _adapter(kind).validate_json(decode(content, name), strict=True)
        fault = next(_faults(kind, puzzle), "")
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raised = first.get("ctx", {}).get("error")  # by the puzzle's own checks
        fault = f"{place}: {first['msg']}." if place else str(raised or first["msg"])
    except PuzzleError as error:
        fault = str(error)
    if fault:
        raise PuzzleError(f"{name} is damaged. {fault}")
    return replace(puzzle, request=puzzle.request and kept(puzzle.request))


@lru_cache
def _adapter(kind: GameKind) -> Any:
    from pydantic import TypeAdapter  # slow to import

    return TypeAdapter(kind.puzzle or Puzzle)


def _kind(saved: dict[str, Any], name: str) -> GameKind:
    kind = saved.get("kind")
    kinds = {each.name: each for each in puzzle_kinds()}
    if not isinstance(kind, str) or kind not in kinds:
        known = listed(map(repr, kinds))
        raise PuzzleError(
            f"{name} holds a {kind!r}, but the kinds are {known}. Add its game first."
        )
    fields = getattr(kinds[kind].puzzle, "__dataclass_fields__", ())
    if unknown := set(saved) - {"format", "version", "kind", *fields}:
        raise PuzzleError(f"{name} is damaged. A {kind} has no {min(unknown)!r}.")
    return kinds[kind]


def _faults(kind: GameKind, puzzle: Puzzle) -> Iterator[str]:
    """What would make a puzzle unplayable, though every field has the right type."""
    if puzzle.language is not None:
        language_named(puzzle.language)
    if puzzle.request and kind.make:
        options = [name for name in parameters_of(kind.make) if name not in ("seed", "daily")]
        check_options("Its request", puzzle.request, options)
        source = puzzle.request.get("dictionary")
        if isinstance(source, str) and source.lower() not in SHIPPED:
            yield "Its request names a file, which a saved puzzle may not."
    yield from kind.faults(puzzle)


def _plain(value: object) -> object:
    """What stands in JSON for a NumPy number, or for a user's own dictionary."""
    if isinstance(value, Iterable):
        return list(value)
    if isinstance(value, Integral):
        return int(value)
    raise PuzzleError(f"This puzzle was made with {value!r:.60}, which a file cannot hold.")
