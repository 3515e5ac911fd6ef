"""Running a learner's code on one case, whatever it does."""

import builtins
import io
import random
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stderr, redirect_stdout
from copy import copy, deepcopy
from itertools import islice
from typing import Any, NamedTuple

from wordgames.steps import OutOfSteps, within_steps

Function = Callable[..., Any]
Case = tuple[Any, ...]  # the arguments of one call

MAX_PRINTED = 2_000_000  # characters
_SHOWN_LINES = 8


class Wrong(BaseException):
    """Ends a case with a complaint. A learner's `except Exception` lets it through."""


class _Stopped(BaseException):
    """The code did what a check cannot sit through."""


class Attempt(NamedTuple):
    answer: Any
    arguments: Case  # as the code left them
    printed: str
    error: BaseException | None = None  # why there is no answer
    was_iterator: bool = False
    used_shared_random: bool = False

    def last_line_in(self, file: str) -> traceback.FrameSummary | None:
        """Where in a file the code was when it stopped."""
        frames = traceback.extract_tb(self.error.__traceback__) if self.error else []
        return next((frame for frame in reversed(frames) if frame.filename == file), None)


def attempt(work: Function, case: Case, steps: int | None) -> Attempt:
    """`work(*case)` on a copy of the case, stopped after `steps` lines unless that is None."""
    quick_copies = {id(each): copy(each) for each in case if isinstance(each, random.Random)}
    arguments, screen, dice = deepcopy(case, quick_copies), _Screen(), random.getstate()

    def finish() -> tuple[Any, bool]:
        answer = work(*arguments)
        lazy = isinstance(answer, Iterator)
        return list(islice(answer, steps)) if lazy else answer, lazy

    try:
        with redirect_stdout(screen), redirect_stderr(screen), keyboard(_refuse_input):
            answer, lazy = finish() if steps is None else within_steps(steps, finish)
    except (Exception, OutOfSteps, SystemExit, Wrong, _Stopped) as error:
        return Attempt(None, arguments, screen.first_lines(), error)
    return Attempt(answer, arguments, screen.first_lines(), None, lazy, random.getstate() != dice)


def typed(lines: Iterable[str] | Callable[[str], str | None], work: Callable[[], object]) -> str:
    """All that `work` prints while a player answers `input`: from lines, or from what they see."""
    screen, script = _Screen(echo=sys.stdout), None if callable(lines) else iter(lines)

    def answer(prompt: object = "") -> str:
        screen.write(str(prompt))
        line = lines(screen.getvalue()) if callable(lines) else next(script or iter(()), None)
        if line is None:
            raise Wrong("It was still asking for input when the game should have been over.")
        screen.write("\n")
        return line

    with redirect_stdout(screen), keyboard(answer):
        work()
    return screen.getvalue()


@contextmanager
def swapped(names: dict[str, Any], /, **stand_ins: Any) -> Iterator[None]:
    """Within this block, some of a module's or an object's names mean something else."""
    usual = {name: names[name] for name in stand_ins if name in names}
    names.update(stand_ins)
    try:
        yield
    finally:
        for name in stand_ins:
            del names[name]
        names.update(usual)


def keyboard(answer: Callable[..., str]) -> AbstractContextManager[None]:
    """Within this block, `input` calls `answer`."""
    return swapped(vars(builtins), input=answer)


def explain_crash(error: BaseException) -> str:
    if isinstance(error, OutOfSteps):
        return f"The check stopped your code. {error} Is there a loop that never ends?"
    if isinstance(error, _Stopped | Wrong):
        return str(error)
    if isinstance(error, RecursionError):
        return "Your function kept calling itself. Does every call get closer to a case that stops?"
    raised = f"Your code raised `{type(error).__name__}: {str(error)[:300]}`"
    if isinstance(error, KeyError):
        return f"{raised}: it asked a dict for a key that is not in it."
    if isinstance(error, IndexError):
        return f"{raised}: it asked for an item that is not there."
    return " ".join([f"{raised}.", *getattr(error, "__notes__", ())])


class _Screen(io.StringIO):
    def __init__(self, echo: Any = None) -> None:
        super().__init__()
        self._echo = echo

    def write(self, text: str) -> int:
        if self.tell() > MAX_PRINTED:
            raise _Stopped(
                f"The check stopped your code. It had printed {MAX_PRINTED:,} characters. "
                "Is there a loop that never ends?"
            )
        if self._echo is not None:
            self._echo.write(text)
        return super().write(text)

    def first_lines(self) -> str:
        lines = [line[:100] for line in self.getvalue()[:5000].splitlines()]
        return "\n".join(lines[:_SHOWN_LINES] + ["..."] * (len(lines) > _SHOWN_LINES))


def _refuse_input(prompt: object = "") -> str:
    raise _Stopped(
        "Your code calls `input`, but nobody is there to type during a check. "
        "All that the function needs is in its arguments."
    )
