"""Every exercise of every lesson: its solution, right answers, mistakes and mutants."""

import ast
from importlib import import_module

import pytest

from tests.course.marking import Says, feedback_on, mutants, program_with
from wordgames.course.catalogue import declared, everything, parts_of
from wordgames.course.exercise import Exercise
from wordgames.course.feedback import Verdict
from wordgames.course.habits import names_used
from wordgames.course.questions import Question
from wordgames.course.sources import finished_source, function_source
from wordgames.course.topics import FILES, TOPICS

each_exercise = pytest.mark.parametrize(
    ("topic", "exercise"),
    [
        pytest.param(topic, exercise, id=f"{topic}-{name}")
        for topic in TOPICS
        for name, exercise in declared(Exercise, topic).items()
    ],
)


def answers(topic, kind, exercise):
    module = import_module(f"tests.course.answers.{topic}")
    return getattr(module, kind, {}).get(exercise.name, ())


def callers_of(part):
    """The parts whose solutions name this one."""
    name = part.name.rpartition(".")[2]
    others = (it for file in FILES for it in parts_of(file).values() if it is not part)
    return [other for other in others if name in names_used(other.solution.__code__)]


@each_exercise
def test_the_solution_is_correct_and_has_random_cases_and_hints(topic, exercise):
    feedback = feedback_on(exercise, function_source(exercise.solution))
    assert feedback.verdict is Verdict.CORRECT, feedback
    assert exercise.random_case
    assert len(exercise.hints) >= 2


@each_exercise
def test_differently_written_right_answers_are_correct_and_can_be_built_on(topic, exercise):
    assert answers(topic, "RIGHT", exercise)
    for answer in answers(topic, "RIGHT", exercise):
        if not exercise.file:
            feedback = feedback_on(exercise, answer)
            assert feedback.verdict is Verdict.CORRECT, (answer, feedback)
            continue
        with program_with(exercise, answer) as program:
            assert not program.status(exercise.name).is_borrowed, (answer, program.check(exercise))
            for caller in callers_of(exercise):
                feedback = caller.check(program.running(caller))
                assert feedback.verdict is Verdict.CORRECT, (answer, feedback)


@each_exercise
def test_plausible_mistakes_are_caught(topic, exercise):
    verdicts = []
    for mistake in answers(topic, "MISTAKES", exercise):
        answer, words = mistake if isinstance(mistake, Says) else (mistake, "")
        feedback = feedback_on(exercise, answer)
        assert feedback.verdict in (Verdict.WRONG, Verdict.CRASHED), (answer, feedback)
        assert words in feedback.message, (answer, feedback)
        assert (feedback.picture is None) == (exercise.draw is None)
        verdicts.append(feedback.verdict)
    assert verdicts.count(Verdict.WRONG) >= 2


@each_exercise
def test_no_mutant_of_the_solution_passes_unless_it_is_right(topic, exercise):
    tried = mutants(exercise)
    passed = {
        change
        for change, text in tried.items()
        if feedback_on(exercise, text).verdict is Verdict.CORRECT
    }
    assert tried
    assert passed == set(answers(topic, "EQUIVALENT", exercise))


@pytest.mark.parametrize("kind", [Exercise, Question])
def test_no_two_lessons_use_one_name(kind):
    names = [name for name, _ in everything(kind)]
    assert not {name for name in names if names.count(name) > 1}


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{FILES[file]}-{file}")
def test_a_finished_file_reaches_the_learner_as_plain_python(file):
    source = finished_source(file)
    assert parts_of(file)
    assert "wordgames." not in source and "_types" not in source
    for node in ast.walk(ast.parse(source)):
        assert not (getattr(node, "annotation", None) or getattr(node, "returns", None))
