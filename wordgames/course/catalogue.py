"""The lessons' exercises and questions by name."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TypeVar

from wordgames.course.exercise import Exercise
from wordgames.course.topics import FILES, TOPICS

Kind = TypeVar("Kind")


def declared(kind: type[Kind], topic: str) -> dict[str, Kind]:
    """One topic's exercises or questions, by name."""
    modules = f"{topic}.parts", f"{topic}.exercises", f"retired.{topic}"
    return {name: it for module in modules for name, it in _declared_in(kind, module).items()}


def everything(kind: type[Kind]) -> Iterator[tuple[str, Kind]]:
    for topic in TOPICS:
        yield from declared(kind, topic).items()


def find(kind: type[Kind], name: str) -> Kind | None:
    return next((value for its_name, value in everything(kind) if its_name == name), None)


@cache
def parts_of(file: str) -> dict[str, Exercise]:
    """What the learner writes in one file of their program, in the order of the finished file."""
    parts = _declared_in(Exercise, f"{FILES[file]}.parts").values() if file in FILES else ()
    in_order = sorted(parts, key=lambda part: part.solution.__code__.co_firstlineno)
    return {part.name: part for part in in_order if part.file == file}


def _declared_in(kind: type[Kind], module: str) -> dict[str, Kind]:
    if not find_spec(f"wordgames.course.{module}"):  # a topic need not have all three
        return {}
    names = vars(import_module(f"wordgames.course.{module}"))
    return {getattr(it, "name", name): it for name, it in names.items() if isinstance(it, kind)}
