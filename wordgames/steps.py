"""Calling a learner's function, which may be wrong, or never stop by itself."""

import dis
import reprlib
import sys
import weakref
from collections.abc import Callable
from functools import partial
from types import FrameType
from typing import Any, TypeVar

from wordgames.errors import PuzzleError, explain

Result = TypeVar("Result")

# Python 3.11 compiles `while True: pass` to this, and reports no lines while it spins.
_JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])


class OutOfSteps(BaseException):
    """It is not an Exception, so that a learner's `except Exception` lets it through."""


def ask(
    role: str,
    function: Callable[..., object],
    arguments: tuple[object, ...],
    steps: int,
    vet: Callable[[Any], Result],
) -> Result:
    """`vet(function(*arguments))`, or a PuzzleError that says what the function did instead."""
    yours = f"Your {role} {getattr(function, '__name__', 'function')}"
    try:
        answer = within_steps(steps, partial(function, *arguments))
    except OutOfSteps:
        raise PuzzleError(f"{yours} never finished: look at its loops.") from None
    except Exception as error:
        raise PuzzleError(f"{yours} raised {explain(error).rstrip(':. ')}.") from error
    try:
        return vet(answer)
    except Exception as error:
        raise PuzzleError(f"{yours} returned {reprlib.repr(answer)}. {explain(error)}") from None


def within_steps(limit: int, work: Callable[[], Result]) -> Result:
    """The result of `work()`, or OutOfSteps once it has run `limit` lines of Python."""
    left, running = limit, True

    def count(frame: FrameType, event: str, _: object) -> Any:
        nonlocal left
        if event == "call" and _JUMP_TO_ITSELF in frame.f_code.co_code:
            frame.f_trace_opcodes = True
        left -= 1
        if left < 0 and running:
            raise stop(frame)
        return count

    def stop(frame: FrameType) -> OutOfSteps:
        """Raising turns tracing off, so turn it on again if a bare `except:` drops the error."""
        error = OutOfSteps(f"It was still running after {limit:,} steps.")
        weakref.finalize(error, resume, frame)
        return error

    def resume(frame: FrameType | None) -> None:
        if running:
            while frame is not None and frame.f_code is not within_steps.__code__:
                frame.f_trace, frame = count, frame.f_back
            sys.settrace(count)

    previous = sys.gettrace()  # a debugger's, perhaps
    sys.settrace(count)
    try:
        return work()
    finally:
        running = False
        sys.settrace(previous)
