"""Every exercise of every lesson: its solution, its starter and some plausible mistakes."""

from importlib import import_module

import pytest

from wordgames.course.catalogue import declared, everything, topics
from wordgames.course.exercise import Exercise
from wordgames.course.feedback import Verdict
from wordgames.course.questions import Question

EXERCISES = [
    pytest.param(topic, exercise, id=f"{topic}-{name}")
    for topic in topics()
    for name, exercise in declared(Exercise, topic).items()
]


def stub(*arguments):
    """Not written yet."""
    ...


@pytest.mark.parametrize(("topic", "exercise"), EXERCISES)
def test_the_solution_is_correct_and_the_starter_is_not_tried(topic, exercise):
    feedback = exercise.check(exercise.solution)
    assert feedback.verdict is Verdict.CORRECT, feedback
    assert exercise.check(exercise.buggy or exercise.starter or stub).verdict is Verdict.NOT_TRIED
    assert len(exercise.hints) >= 2


@pytest.mark.parametrize(("topic", "exercise"), EXERCISES)
def test_plausible_mistakes_are_caught(topic, exercise):
    mistakes = import_module(f"tests.course.mistakes.{topic}").MISTAKES[exercise.name]
    feedbacks = [exercise.check(mistake) for mistake in mistakes]
    verdicts = [feedback.verdict for feedback in feedbacks]
    assert set(verdicts) <= {Verdict.WRONG, Verdict.CRASHED}, feedbacks
    assert verdicts.count(Verdict.WRONG) >= 2, feedbacks
    assert all((feedback.picture is None) == (exercise.draw is None) for feedback in feedbacks)


@pytest.mark.parametrize("kind", [Exercise, Question])
def test_no_two_lessons_use_one_name(kind):
    names = [name for name, _ in everything(kind)]
    assert not {name for name in names if names.count(name) > 1}
