"""What a beginner needs to see of a crash: the line, its values, and the call that it made."""

import inspect
import linecache
import re
import traceback
from difflib import get_close_matches
from types import FrameType

from wordgames.course.attempts import Function
from wordgames.course.feedback import brief
from wordgames.course.program.blocks import Kind, split
from wordgames.course.sources import finished_source, function_source
from wordgames.course.topics import FILES

_PLAIN = str, int, float, tuple, list, dict, set, range, type(None)
_LONGEST_VALUE = 80


def crash_facts(error: BaseException, function: Function, call: str) -> dict[str, str]:
    """Where the learner's `function` stopped. Values that `call` shows are not repeated."""
    own, deeper = _frames(error, function)
    if not own:
        return {}
    frame, number = own[0]
    line = linecache.getline(frame.f_code.co_filename, number).strip()
    known = {name: value for each, _ in own for name, value in each.f_locals.items()}
    values = [
        f"{name} = {_short(known[name])}"
        for name in dict.fromkeys(re.findall(r"(?<![.\w])\w+", line))
        if name in known and isinstance(known[name], _PLAIN)
        if f"{name}={brief(known[name])}" not in call
    ]
    facts = {"Stopped at": line, "With": "\n".join(values)}
    if deeper and _is_the_programs(deeper[0], frame):
        facts["Inside"] = _call_of(deeper[0])
    return facts


def crash_advice(error: BaseException, function: Function, solution: Function, file: str) -> str:
    """A sentence for a slip that Python's own message does not explain, or ""."""
    if type(error) is NameError and file:
        return _where_to_find(error, function, solution, file)
    if isinstance(error, TypeError) and inspect.isfunction(function):
        try:
            inspect.signature(function).bind(*inspect.signature(solution).parameters)
        except TypeError:
            first_line = function_source(solution).splitlines()[0]
            return f"Keep the first line as the lesson gave it: `{first_line}`"
    return ""


def _where_to_find(error: NameError, function: Function, solution: Function, file: str) -> str:
    name = error.name or ""
    owner = solution.__globals__.get(solution.__qualname__.rpartition(".")[0])
    if owner and name in (*vars(owner), *owner.__init__.__code__.co_names):
        return f"Did you mean `self.{name}`?"
    if home := _home_of(name, file):
        return (
            f"`{name}` is in another file, so add `from mygames.{home} import {name}` to this "
            "code cell, on the line after `%%save_to`."
        )
    own, _ = _frames(error, function)
    nearby = [it for frame, _ in own for it in (*frame.f_locals, *frame.f_globals)]
    meant = "".join(f"Did you mean `{it}`? " for it in get_close_matches(name, nearby, 1, 0.75))
    return (
        f"{meant}mygames/{file} cannot see the notebook's names. If the name is spelt right, "
        "import it or define it in this code cell, above the function."
    )


def _home_of(name: str, file: str) -> str:
    """The module of mygames that defines a name. A later lesson's could not be imported."""
    in_order = ["wordlist.py", *FILES]
    for earlier in in_order[: in_order.index(file)]:
        blocks = split(finished_source(earlier))
        if any(it.name == name and it.kind is not Kind.IMPORT for it in blocks):
            return earlier.removesuffix(".py")
    return ""


def _frames(
    error: BaseException, function: Function
) -> tuple[list[tuple[FrameType, int]], list[FrameType]]:
    """The last call of `function` with the comprehensions inside it, and the calls that it made.

    A crash in a callback has no such call, so there the last frame of the same file serves.
    """
    code = getattr(inspect.unwrap(function), "__code__", None)
    frames = list(traceback.walk_tb(error.__traceback__))
    in_file = [
        place
        for place, (frame, _) in enumerate(frames)
        if code and frame.f_code.co_filename == code.co_filename
    ]
    if not in_file:
        return [], []
    first = max(in_file, key=lambda place: (frames[place][0].f_code is code, place))
    end = first + 1
    while end in in_file and frames[end][0].f_code.co_name.startswith("<"):
        end += 1
    return frames[first:end], [frame for frame, _ in frames[end:]]


def _is_the_programs(called: FrameType, caller: FrameType) -> bool:
    """Whether it is a function that the learner knows, and not a library's or a check's."""
    module = called.f_globals.get("__name__", "")
    is_near = called.f_globals is caller.f_globals or module.startswith("mygames.")
    return is_near and called.f_code is not caller.f_code


def _call_of(frame: FrameType) -> str:
    names, values = inspect.getargs(frame.f_code).args, frame.f_locals
    shown = (f"{it}={_short(values[it])}" for it in names if it in values and it != "self")
    return f"{frame.f_code.co_name}({', '.join(shown)})"


def _short(value: object) -> str:
    text = brief(value)
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."
