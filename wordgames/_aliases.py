"""Paths and names that an earlier release promised, and where each is now. Nothing here is new."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec
from types import ModuleType

# A module that has gone or has lost names, and those that now hold them. A folder needs none.
_MODULES = {
    "games.hangman": ("games.hangman.rules",),
    "games.typing": ("games.typing.rules",),
    "puzzles": (),
    "puzzles.codeword": (),
    "puzzles.codeword.entries": ("games.codeword.puzzle",),
    "puzzles.codeword.interlocking": ("games.codeword.place",),
    "puzzles.wordsearch": (),
    "puzzles.wordsearch.bitboards": ("grid.bitboards",),
    "puzzles.zearch": (),
    "puzzles.zearch.hunting": ("games.zearch.hunt",),
    "puzzles.zearch.rounds": ("games.zearch.rules",),
    "puzzles.zearch.solving": ("games.zearch.solve",),
    "puzzles.zearch.tiles": ("games.zearch.puzzle", "grid.geometry"),
    "widgets.still": ("widgets.base",),
}
# A module and a name that it had, with what that is called now.
_NAMES = {
    ("course.lab", "effort_sweep"): "work_sweep",
    ("course.lab.results", "Row"): "Result",
    ("course.lab.sweeps", "effort_sweep"): "work_sweep",
    ("puzzles.zearch.solving", "Choices"): "NextTiles",
    ("widgets.still", "Still"): "BaseWidget",
    ("words.trie", "several"): "require_list",
}


def install() -> None:
    """Let the old imports work. Nothing is loaded until something imports it."""
    sys.meta_path.insert(0, _Importer)


class _Importer(SourceFileLoader):
    """Loads a module so that it also answers for its old names. One that has gone starts empty."""

    @classmethod
    def find_spec(
        cls, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        package, _, old = name.partition(".")
        if package != "wordgames" or not _homes(old):
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None and old in _MODULES:
            spec = ModuleSpec(name, None, is_package=not _MODULES[old])
        if spec is not None:
            spec.loader = cls(name, spec.origin or "")
        return spec

    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
        vars(module)["__getattr__"] = self._look_up

    def _look_up(self, name: str) -> object:
        old = self.name.removeprefix("wordgames.")
        current = _NAMES.get((old, name), name)
        for home in [] if name.startswith("__") else _homes(old):
            if home == old or find_spec(f"wordgames.{home}"):
                names = vars(import_module(f"wordgames.{home}"))
                if current in names:
                    return names[current]
        raise AttributeError(f"module {self.name!r} has no attribute {name!r}")


def _homes(old: str) -> list[str]:
    """Where to look for a name that a module no longer has: nowhere, if it has lost none."""
    match old.split("."):
        case ["course", "game", "exercises"]:
            return ["course.retired.game", "course.game.parts", "course.zearch.exercises"]
        case ["course", topic, "exercises"]:
            return [f"course.retired.{topic}", f"course.{topic}.parts"]
    if old in _MODULES or any(module == old for module, _ in _NAMES):
        return [old, *_MODULES.get(old, ())]
    return []
