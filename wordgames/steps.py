"""A limit on the steps of a learner's function, which may never stop by itself."""

import dis
import io
import sys
import time
import weakref
from collections.abc import Callable
from contextlib import redirect_stderr
from types import FrameType
from typing import Any, TypeVar

Result = TypeVar("Result")

# Of work. Python is several times slower in a browser, and often on a slower computer.
MAX_SECONDS = 20 if sys.platform == "emscripten" else 5
_PATIENCE = 4  # times as long by the clock, since a busy computer keeps work waiting
MAX_MEGABYTES = 300
_WATCH_MEMORY_AFTER = 0.25  # seconds of work: watching slows everything down
_LOOK_EVERY = 0.01  # seconds
_work_clock = getattr(time, "thread_time", time.process_time)  # a browser has no threads

# Python 3.11 compiles `while True: pass` to this, and reports no lines while it spins.
_JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])


class OutOfSteps(BaseException):
    """It is not an Exception, so that a learner's `except Exception` lets it through."""


def within_steps(limit: int, work: Callable[[], Result]) -> Result:
    """The result of `work()`, or OutOfSteps once it has run `limit` lines of Python.

    One line can be slow or greedy, so time and memory are limited too.
    """
    import tracemalloc  # slow to import, and only a learner's code needs it

    left, running, watching_memory = limit, True, False
    started, reason = time.monotonic(), f"It was still running after {limit:,} steps."
    worked_before, look_at = _work_clock(), started + _WATCH_MEMORY_AFTER

    def count(frame: FrameType, event: str, _: object) -> Any:
        nonlocal left
        if event == "call" and _JUMP_TO_ITSELF in frame.f_code.co_code:
            frame.f_trace_opcodes = True
        left -= 1
        if (left < 0 or time.monotonic() > look_at) and is_over() and running:
            raise stop(frame)
        return count

    def is_over() -> bool:
        nonlocal left, reason, watching_memory, look_at
        if left >= 0 and running:
            now, worked = time.monotonic(), _work_clock() - worked_before
            look_at = now + max(_WATCH_MEMORY_AFTER - worked, _LOOK_EVERY)
            if worked > _WATCH_MEMORY_AFTER and not tracemalloc.is_tracing():
                watching_memory = True
                tracemalloc.start()
            if max(worked, (now - started) / _PATIENCE) > MAX_SECONDS:
                left, reason = -1, f"It was still running after {MAX_SECONDS} seconds."
            elif watching_memory and tracemalloc.get_traced_memory()[0] > MAX_MEGABYTES * 10**6:
                left, reason = -1, f"It had filled {MAX_MEGABYTES} MB of memory."
        return left < 0

    def stop(frame: FrameType) -> OutOfSteps:
        """Raising turns tracing off, so turn it on again if a bare `except:` drops the error."""
        error = OutOfSteps(reason)
        weakref.finalize(error, resume, frame)
        return error

    def resume(frame: FrameType | None) -> None:
        if running:
            while frame is not None and frame.f_code is not within_steps.__code__:
                frame.f_trace, frame = count, frame.f_back
            sys.settrace(count)

    previous = sys.gettrace()  # a debugger's, perhaps
    _trace_with(count)
    try:
        return work()
    finally:
        running = False
        _trace_with(previous)
        if watching_memory:
            tracemalloc.stop()


def uncounted(work: Callable[[], Result]) -> Result:
    """The result of `work()`, whose steps count towards no limit."""
    counter = sys.gettrace()
    if getattr(counter, "__module__", None) != __name__:
        return work()
    _trace_with(None)
    try:
        return work()
    finally:
        _trace_with(counter)


def _trace_with(function: Any) -> None:
    with redirect_stderr(io.StringIO()):  # Jupyter's debugger warns anyone who calls settrace
        sys.settrace(function)
