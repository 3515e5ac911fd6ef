"""How a check treats all the things that a learner might hand it."""

import itertools
import sys
from collections import Counter
from random import Random

import pytest

from wordgames.course import check, draw_grid, hint, solution
from wordgames.course.answers import difference
from wordgames.course.exercise import exercise
from wordgames.course.feedback import Verdict, brief


def forgets_the_last(numbers):
    return sum(numbers[:-1])


@exercise(cases=[([5, 6, 7],), ([4],), ([],), ([1, 2],)], hints=[], buggy=forgets_the_last)
def total(numbers):
    return sum(numbers)


def html(feedback):
    return feedback._repr_mimebundle_()[0]["text/html"]


def test_a_wrong_answer_gets_the_smallest_failing_case_and_what_it_printed():
    def chatty(numbers):
        print("<b>", numbers)
        return len(numbers)

    feedback = total.check(chatty)
    assert feedback.verdict is Verdict.WRONG
    assert feedback.facts == {
        "Call": "total([4])",
        "Expected": "4",
        "Got": "1",
        "Printed": "<b> [4]",
    }
    assert "&lt;b&gt; [4]" in html(feedback)


def test_a_solution_may_call_itself():
    @exercise(cases=[(3,)], hints=[])
    def triangle(n):
        return n and n + triangle(n - 1)

    assert triangle.check(lambda n: 6).verdict is Verdict.CORRECT


def test_a_bug_hunt_is_untried_until_its_code_changes():
    def reworded(numbers):
        """A new docstring."""
        return sum(numbers[:-1])  # and a comment

    def changed(numbers):
        return sum(numbers[1:])

    assert total.check(reworded).verdict is Verdict.NOT_TRIED
    assert total.check(reworded).facts["Call"] == "total([4])"
    assert total.check(changed).verdict is Verdict.WRONG


def spins(numbers):
    while True: pass  # fmt: skip  # noqa: E701


def swallows_everything(numbers):
    while True:
        try:
            for _ in range(50):
                print("again")
        except:  # noqa: E722
            continue


def yields_for_ever(numbers):
    while True:
        yield 1


def recurses(numbers):
    return recurses(numbers)


@pytest.mark.parametrize(
    ("function", "explanation"),
    [
        (spins, "never ends"),
        (swallows_everything, "never ends"),
        (yields_for_ever, "never ends"),
        (recurses, "kept calling itself"),
        (lambda numbers: numbers[3], "IndexError"),
        (lambda numbers: sys.exit(), "SystemExit"),
        (lambda: 0, "TypeError"),
    ],
)
def test_a_crash_is_explained_and_never_raised(function, explanation):
    tracer = sys.gettrace()
    feedback = total.check(function)
    assert feedback.verdict is Verdict.CRASHED
    assert explanation in feedback.message
    assert len(repr(feedback)) < 600
    assert sys.gettrace() is tracer


def test_a_crash_shows_the_learners_line():
    def divides(numbers):
        return 1 / len(numbers)

    assert total.check(divides).facts["Stopped at"] == "return 1 / len(numbers)"


def test_a_missing_return_is_suggested_unless_none_is_a_possible_answer():
    @exercise(cases=[([1],)], hints=[])
    def first(numbers) -> int | None:
        return numbers[0] if numbers else None

    assert "`return` missing" in total.check(lambda numbers: None).message
    assert "None where there should be" in first.check(lambda numbers: None).message


def test_an_endless_iterator_is_cut_short():
    assert total.check(lambda numbers: itertools.count()).verdict is Verdict.WRONG


def test_changing_the_arguments_spoils_nothing():
    assert total.check(lambda numbers: numbers.clear() or 0).facts["Call"] == "total([4])"
    assert total.check(total.solution).verdict is Verdict.CORRECT


def test_a_judge_takes_any_right_answer_and_survives_nonsense():
    @exercise(
        cases=[(["AA"],)],
        hints=[],
        judge=lambda cell, rows: "" if rows[cell[0]][cell[1]] == "A" else "No A there.",
        draw=lambda cell, rows: draw_grid(rows, [cell]),
    )
    def find_a(rows):
        return 0, 0

    assert find_a.check(lambda rows: (0, 1)).verdict is Verdict.CORRECT
    for nonsense in (None, "x", (9, 9), ("a", "b"), 3.5):
        feedback = find_a.check(lambda rows, answer=nonsense: answer)
        assert feedback.verdict is Verdict.WRONG
        assert "<img" in html(feedback)


@pytest.mark.parametrize(
    ("expected", "answer", "complaint"),
    [
        ((1, 2), [1, 2], "a list where there should be a tuple"),
        ((1, 2), (1.0, 2.0), "a float where there should be a whole number"),
        (True, 1, "should be True or False"),
        ([1, 2], [1], "a list whose length is 1, not 2"),
        ({"A": [1]}, {"A": [2]}, "gets wrong"),
        (0.3, float("nan"), "A number"),
    ],
)
def test_differences_are_named(expected, answer, complaint):
    assert complaint in difference(expected, answer)


@pytest.mark.parametrize(
    ("expected", "answer"), [(0.3, 0.1 + 0.2), ((2.0,), (2,)), ({"A": 2}, Counter("AA"))]
)
def test_harmless_differences_are_not(expected, answer):
    assert difference(expected, answer) == ""


def test_values_read_the_same_in_every_run():
    shown = brief([{"C", "A", "B"}, Random(), object(), len])
    assert shown == "[{'A', 'B', 'C'}, Random(...), <object object>, len]"
    assert brief({"Z": {"B": 1, "A": 2}, "E": {}}) == "{'Z': {'B': 1, 'A': 2}, 'E': {}}"


@pytest.mark.parametrize("thing", [None, 3, "letter_in", lambda: 0, print, int])
def test_checking_something_that_is_no_exercise_says_what_to_do(thing):
    feedback = check(thing)
    assert feedback.verdict is Verdict.NOT_TRIED
    assert "the function" in feedback.message


def test_hints_come_one_at_a_time_and_then_point_to_the_solution():
    first, second, third = (hint("read_column").text for _ in range(3))
    assert "1. " in first and "2. " not in first and "solution(" not in first
    assert "2. " in second and "solution(read_column)" in second
    assert third == second
    assert solution("read_column").text.startswith("def read_column(grid")
    assert "No exercise" in hint("nothing").text
