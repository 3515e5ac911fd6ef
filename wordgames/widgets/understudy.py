"""Letting a learner's function into a game without letting it end the game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from wordgames.errors import PuzzleError
from wordgames.steps import ask

Result = TypeVar("Result")


@dataclass
class Understudied(Generic[Result]):
    """Calls the learner's function until it fails, and from then on the package's."""

    role: str
    learners: Callable[..., object] | None
    packages: Callable[..., Result]
    vet: Callable[..., Result]  # (answer, *arguments): the answer as the game needs it, or raises
    report: Callable[[str], object]
    steps: int = 200_000  # lines of Python allowed for one call

    def __call__(self, *arguments: Any) -> Result:
        def vet(answer: object) -> Result:
            return self.vet(answer, *arguments)

        if self.learners is not None:
            try:
                return ask(self.role, self.learners, arguments, self.steps, vet)
            except PuzzleError as error:
                self.learners = None
                self.report(f"{error} The game goes on with the package's {self.role}.")
        return self.packages(*arguments)
