"""Letting a learner's function into a game without letting it end the game."""

import reprlib
from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from wordgames.steps import OutOfSteps, within_steps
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
        steps: int = 200_000,  # lines of Python allowed for one call
    ) -> None:
        self._role, self._learners, self._packages = role, learners, packages
        self._vet, self._report, self._steps = vet, report, steps

    def __call__(self, *arguments: Any) -> Result:
        if self._learners is not None:
            mistake = "raised"
            try:
                result = within_steps(self._steps, partial(self._learners, *arguments))
                mistake = f"returned {reprlib.repr(result)}."
                return self._vet(result, *arguments)
            except OutOfSteps as error:
                self._step_in(f"did not finish. {error}")
            except Exception as error:
                self._step_in(f"{mistake} {explain(error).rstrip('.')}.")
        return self._packages(*arguments)

    def _step_in(self, mistake: str) -> None:
        self._learners = None
        self._report(
            f"Your {self._role} {mistake} The game goes on with the package's {self._role}."
        )
