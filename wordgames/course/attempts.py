"""Running a learner's function on one case, whatever it does."""

import ast
import inspect
import io
import textwrap
import traceback
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from copy import deepcopy
from itertools import islice
from typing import Any, NamedTuple

from wordgames.steps import OutOfSteps, within_steps

Function = Callable[..., Any]

_PLACEHOLDERS = ("pass", "raise NotImplementedError", "raise NotImplementedError()")
_PRINTED_LINES = 8


class Attempt(NamedTuple):
    answer: Any = None
    printed: str = ""
    crash: str = ""  # why there is no answer
    line: str = ""  # the learner's line of code where that happened


def attempt(run: Function, function: Function, case: tuple[Any, ...], steps: int | None) -> Attempt:
    """`run(function, *case)` on a copy of the case, so that the function cannot spoil it."""
    arguments, output = deepcopy(case), io.StringIO()

    def work() -> Any:
        answer = run(function, *arguments)
        return list(islice(answer, steps)) if isinstance(answer, Iterator) else answer

    try:
        with redirect_stdout(output):
            answer = work() if steps is None else within_steps(steps, work)
    except (Exception, OutOfSteps, SystemExit) as error:
        return Attempt(None, _first_lines(output), _explain(error), _last_line(error, function))
    return Attempt(answer, _first_lines(output))


def is_unchanged(function: Function, starter: Function | None) -> bool:
    """Whether the function is empty or still the starter, apart from comments and layout."""
    try:
        body = _statements(function)
    except (OSError, TypeError, SyntaxError):  # it has no source to read, so it is no stub
        return False
    return not body or (starter is not None and body == _statements(starter))


def _statements(function: Function) -> list[str]:
    """The body without its docstring, `...` or any other placeholder."""
    definition = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    if not isinstance(definition, ast.FunctionDef):
        raise TypeError("Only a def can be a stub.")
    return [
        ast.unparse(statement)
        for statement in definition.body
        if not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant))
        and ast.unparse(statement) not in _PLACEHOLDERS
    ]


def _explain(error: BaseException) -> str:
    if isinstance(error, OutOfSteps):
        return f"The check stopped your function. {error} Is there a loop that never ends?"
    if isinstance(error, RecursionError):
        return "Your function kept calling itself. Does every call get closer to a case that stops?"
    return f"Your function raised `{type(error).__name__}: {str(error)[:300]}`"


def _last_line(error: BaseException, function: Function) -> str:
    file = getattr(getattr(function, "__code__", None), "co_filename", None)
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file
    ]
    return (frames[-1].line or "") if frames else ""


def _first_lines(output: io.StringIO) -> str:
    lines = output.getvalue()[:2000].splitlines()
    return "\n".join(lines[:_PRINTED_LINES] + ["..."] * (len(lines) > _PRINTED_LINES))
