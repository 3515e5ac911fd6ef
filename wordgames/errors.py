"""The one error that wordgames raises, and the checks on settings that raise it."""

import traceback
from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import TypeVar

Option = TypeVar("Option")

# The folders of this package and of Python's own library.
_NOT_THE_USERS = __file__.removesuffix("errors.py"), traceback.__file__.removesuffix("traceback.py")


class PuzzleError(ValueError):
    """Something cannot be done. The message names the cause and what would work."""

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows: the user's own lines, without the package's."""
        frames = traceback.extract_tb(self.__traceback__)[1:]  # the first is IPython's
        if self.__cause__:  # a learner's own function, which the package called
            frames += traceback.extract_tb(self.__cause__.__traceback__)
        own = (frame for frame in frames if not frame.filename.startswith(_NOT_THE_USERS))
        return [*(f"Line {frame.lineno}: {frame.line}" for frame in own), f"\nPuzzleError: {self}"]


def whole_number(name: str, value: object, low: int, high: int) -> int:
    """The setting called `name`, if it is a whole number from `low` to `high`."""
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        raise PuzzleError(f"{name} must be a whole number from {low:,} to {high:,}, not {value!r}.")
    return int(value)


def one_of(name: str, value: object, options: Mapping[str, Option]) -> Option:
    """The option that the setting called `name` chooses, in any letter case."""
    for label, option in options.items():
        if isinstance(value, str) and label.casefold() == value.casefold():
            return option
    raise PuzzleError(f"{name} must be one of {listed(map(repr, options))}, not {value!r}.")


def listed(items: Iterable[str]) -> str:
    """Items as a sentence lists them: 'a, b and c'."""
    *first, last = list(items) or [""]
    return f"{', '.join(first)} and {last}" if first else last


def explain(error: Exception) -> str:
    return str(error) if isinstance(error, PuzzleError) else f"{type(error).__name__}: {error}"
