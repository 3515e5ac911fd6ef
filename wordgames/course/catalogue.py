"""Finding exercises and questions by name. Each lesson keeps its own in TOPIC/exercises.py."""

import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import TypeVar

Kind = TypeVar("Kind")


def topics() -> list[str]:
    return sorted(path.parent.name for path in Path(__file__).parent.glob("*/exercises.py"))


def declared(kind: type[Kind], topic: str) -> dict[str, Kind]:
    module = import_module(f"wordgames.course.{topic}.exercises")
    return {name: value for name, value in vars(module).items() if isinstance(value, kind)}


def everything(kind: type[Kind]) -> Iterator[tuple[str, Kind]]:
    """The open lesson's come first, so that finding one of them loads no other lesson."""
    for topic in sorted(topics(), key=lambda topic: f"wordgames.course.{topic}" not in sys.modules):
        yield from declared(kind, topic).items()


def find(kind: type[Kind], name: str) -> Kind | None:
    return next((value for its_name, value in everything(kind) if its_name == name), None)
