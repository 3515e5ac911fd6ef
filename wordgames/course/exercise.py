"""An exercise: how a lesson declares one, and how it judges a learner's function."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from random import Random
from typing import Any

from wordgames.course import finished
from wordgames.course.answers import difference, input_size, wrong_form
from wordgames.course.attempts import Attempt, Function, Wrong, attempt, explain_crash
from wordgames.course.attempts import Case as Case
from wordgames.course.crashes import crash_advice, crash_facts
from wordgames.course.feedback import Feedback, Verdict, brief
from wordgames.course.figures import side_by_side
from wordgames.course.habits import bad_habit, lasting_values
from wordgames.course.sources import body_of, statements_in
from wordgames.drawing.pictures import Picture

_REPEATS = 10  # how many cases are tried a second time, to see that the answers stay the same


@dataclass(kw_only=True)
class Exercise:
    """A function for the learner to write. docs/writing-lessons.md explains each field."""

    solution: Function
    cases: Sequence[Case] | Callable[[], Iterable[Case]]
    hints: Sequence[str]
    random_case: Callable[[Random], Case] | None = None
    trials: int = 100
    noun: str = "item"
    any_order: bool = False
    exact_form: bool = False
    explain: Callable[..., str | None] | None = None  # (expected, answer, *case)
    judge: Callable[..., str | None] | None = None  # (answer, *case): a complaint, or ""
    changes: str = ""
    run: Function | None = None  # (function, *case): the answer to judge
    call: str = ""
    draw: Callable[..., Picture] | None = None  # (answer, *case)
    buggy: Function | str | None = None
    starter: Function | str | None = None
    steps: int = 200_000

    @property
    def name(self) -> str:
        """Such as "walk" or "Trie.insert"."""
        return self.solution.__qualname__.rpartition("<locals>.")[2]

    @property
    def file(self) -> str:
        """The file of mygames that this is a part of, or "" if it stays in the notebook."""
        package, _, module = self.solution.__module__.rpartition(".")
        return f"{module}.py" if package == finished.__name__ else ""

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        """A recursive solution calls itself by its name, which the decorator has given to this."""
        return self.solution(*arguments, **options)

    def is_untried(self, function: Function | str) -> bool:
        """Whether a function, or the text of its body, is empty or still as the lesson gave it."""
        body = statements_in(body_of(function))
        return body == [] or body == statements_in(body_of(self.buggy or self.starter or "..."))

    def check(self, function: Function) -> Feedback:
        """The verdict on a function, with the smallest case that it fails."""
        untried = self.is_untried(function)
        if untried and not self.buggy:
            message = "Write your code in place of the `...`, then run this code cell again."
            return Feedback(self.name, Verdict.NOT_TRIED, message, hints=self.hints)
        failure = self._first_failure(function)
        if failure is None:
            passed = f"all {len(self._cases):,} cases" if len(self._cases) > 1 else "the check"
            return Feedback(self.name, Verdict.CORRECT, f"Your code passed {passed}.")
        if untried:
            message = f"The bug is still there. {failure.message}"
            return replace(failure, verdict=Verdict.NOT_TRIED, message=message)
        return failure

    @cached_property
    def _cases(self) -> list[Case]:
        chosen = self.cases() if callable(self.cases) else self.cases
        rng, make = Random(self.name), self.random_case
        more = [make(rng) for _ in range(self.trials)] if make else []
        return sorted(chosen, key=input_size) + sorted(more, key=input_size)

    @cached_property
    def _solved(self) -> dict[int, Attempt]:
        return {}

    def _ours(self, number: int) -> Attempt:
        """The solution's attempt at a case, made once."""
        if number not in self._solved:
            ours = self._attempt(self.solution, self._cases[number], None)
            if ours.error:
                raise RuntimeError(f"The lesson's own solution failed. {explain_crash(ours.error)}")
            self._solved[number] = ours
        return self._solved[number]

    def _attempt(self, function: Function, case: Case, steps: int | None) -> Attempt:
        owner = self.name.rpartition(".")[0]
        subject = inspect.unwrap(function).__globals__[owner] if owner else function
        made = attempt(partial(self.run, subject) if self.run else subject, case, steps)
        if self.changes and not made.error:
            return made._replace(answer=made.arguments[self._parameters.index(self.changes)])
        return made

    def _first_failure(self, function: Function) -> Feedback | None:
        at_first, answers = lasting_values(function), []
        for number, case in enumerate(self._cases):
            ours, theirs = self._ours(number), self._attempt(function, case, self.steps)
            if complaint := self._complaint(ours, theirs, case):
                kept = [name for name, now in lasting_values(function).items() - at_first.items()]
                if kept and number:
                    complaint += f" `{min(kept)}` is not made afresh for each call. Should it be?"
                return self._failure(function, complaint, ours, theirs, case)
            answers.append(theirs.answer)
        for number in range(0, len(answers), len(answers) // _REPEATS + 1):
            case, ours = self._cases[number], self._ours(number)
            again = self._attempt(function, case, self.steps)
            if complaint := self._instability(answers[number], again, ours, case):
                return self._failure(function, complaint, ours, again, case)
        return None

    def _instability(self, first: Any, again: Attempt, ours: Attempt, case: Case) -> str:
        if again.answer == first and not again.error:
            return ""
        if self._attempt(self.solution, case, None).answer != ours.answer:
            return ""  # answers of this kind cannot be compared
        if any(isinstance(argument, Random) for argument in case):
            return "The same seed gave two different answers. Take all of your luck from `rng`."
        return "The same call gave two different answers. Does something last from call to call?"

    def _complaint(self, ours: Attempt, theirs: Attempt, case: Case) -> str:
        if theirs.error:
            return explain_crash(theirs.error)
        names = self._parameters if len(self._parameters) == len(case) else []
        return (
            bad_habit(ours, theirs, case, names, self.changes)
            or self._wrong_answer(ours.answer, theirs, case)
            or (self._wrong_form(ours, theirs) if self.exact_form else "")
        )

    def _wrong_answer(self, expected: Any, theirs: Attempt, case: Case) -> str:
        answer = theirs.answer
        if self.judge:
            judged = attempt(partial(self.judge, answer), case, None)
            # A judge is written for answers of the right shape.
            wrong_shape = "That is not the kind of answer that the exercise asks for."
            complaint = wrong_shape if judged.error else judged.answer
        elif complaint := difference(expected, answer, self.noun, self.any_order):
            told = self.explain and attempt(partial(self.explain, expected, answer), case, None)
            complaint = (told and told.answer) or complaint
        may_be_none = "None" in str(inspect.signature(self.solution).return_annotation)
        if complaint and answer is None and not self.run and not may_be_none:
            printing = " Printing an answer does not return it." * bool(theirs.printed)
            return f"Your function returned None. Is a `return` missing?{printing}"
        return complaint or ""

    @staticmethod
    def _wrong_form(ours: Attempt, theirs: Attempt) -> str:
        if ours.was_iterator and not theirs.was_iterator:
            return "The values are right, but it has to hand them out one at a time, with `yield`."
        if theirs.was_iterator and not ours.was_iterator:
            wanted = type(ours.answer).__name__
            return f"The values are right, but the code that uses them needs a {wanted}."
        return wrong_form(ours.answer, theirs.answer)

    def _failure(
        self, function: Function, complaint: str, ours: Attempt, theirs: Attempt, case: Case
    ) -> Feedback:
        crashed = theirs.error is not None and not isinstance(theirs.error, Wrong)
        answers = {"One answer" if self.judge else "Expected": brief(ours.answer)}
        answers |= {} if theirs.error else {"Got": brief(theirs.answer)}
        # Two equal answers are not the fault, and a `run` that does its own judging has none.
        no_answer = self.run and ours.answer is None and theirs.error
        telling = len(set(answers.values())) == len(answers) and not no_answer
        facts = {"Call": self._call_text(case), **(answers if telling else {})}
        if theirs.error and crashed:
            facts |= crash_facts(theirs.error, function, facts["Call"])
            advice = crash_advice(theirs.error, function, self.solution, self.file)
            complaint = f"{complaint} {advice}".strip()
        facts["Printed"] = theirs.printed
        return Feedback(
            self.name,
            Verdict.CRASHED if crashed else Verdict.WRONG,
            complaint,
            {label: value for label, value in facts.items() if value},
            self._picture(ours.answer, theirs, case),
            self.hints,
        )

    @property
    def _parameters(self) -> list[str]:
        return [name for name in inspect.signature(self.solution).parameters if name != "self"]

    def _call_text(self, case: Case) -> str:
        """The call, with its arguments named. With `run`, a case may be more than arguments."""
        if self.call:
            return self.call.format(*map(brief, case))
        names = self._parameters
        labels = [f"{name}=" for name in names] if len(names) == len(case) > 1 else [""] * len(case)
        arguments = (label + brief(value) for label, value in zip(labels, case, strict=True))
        return f"{self.name}({', '.join(arguments)})"

    def _picture(self, expected: Any, theirs: Attempt, case: Case) -> Picture | None:
        if self.draw is None:
            return None
        expected_picture = {"One answer" if self.judge else "Expected": self.draw(expected, *case)}
        if not theirs.error:
            try:
                both = side_by_side(expected_picture | {"Got": self.draw(theirs.answer, *case)})
                both.svg()  # nonsense may get as far as this before it fails
                return both
            except Exception:
                pass
        return side_by_side(expected_picture)


def exercise(**options: Any) -> Callable[[Function], Exercise]:
    """Turn the solution beneath it into an exercise. The options are the fields of `Exercise`."""
    return lambda function: Exercise(solution=function, **options)
