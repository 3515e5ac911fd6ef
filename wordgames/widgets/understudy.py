"""Letting a learner's function into a game without letting it end the game."""

import reprlib
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from wordgames.widgets.board import explain

Result = TypeVar("Result")


class Understudied(Generic[Result]):
    """Calls the learner's function until it fails, and from then on the package's.

    `vet(result, *arguments)` returns the result as the game needs it, or raises to say what is
    wrong with it.
    """

    def __init__(
        self,
        role: str,
        learners: Callable[..., object] | None,
        packages: Callable[..., Result],
        vet: Callable[..., Result],
        report: Callable[[str], object],
    ) -> None:
        self._role, self._learners, self._packages = role, learners, packages
        self._vet, self._report = vet, report

    def __call__(self, *arguments: Any) -> Result:
        if self._learners is not None:
            mistake = "raised"
            try:
                result = self._learners(*arguments)
                mistake = f"returned {reprlib.repr(result)}."
                return self._vet(result, *arguments)
            except Exception as error:
                self._learners = None
                self._report(
                    f"Your {self._role} {mistake} {explain(error).rstrip('.')}. "
                    f"The game goes on with the package's {self._role}."
                )
        return self._packages(*arguments)
