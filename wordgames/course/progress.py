"""Which exercises are solved, read from the verdicts that saved notebooks hold. No code is run."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from pathlib import Path

from nbformat import NotebookNode

from wordgames.course import retired
from wordgames.course.catalogue import everything
from wordgames.course.editions import builds_mygames, exercises_in, notebook_from, read_notebook
from wordgames.course.exercise import Exercise
from wordgames.course.feedback import Verdict
from wordgames.course.notes import table
from wordgames.course.pupils import NOTEBOOKS, Pupil, find_pupils
from wordgames.course.releases import is_old, release_of
from wordgames.errors import PuzzleError, listed
from wordgames.files import FileName, shipped

Verdicts = dict[str, str]  # by the name of the exercise
Lessons = dict[str, list[str]]  # the names of each one's exercises

KINDS = *NOTEBOOKS, ".py"  # the files that hold a learner's work

OTHER = "Other_notebooks"  # in place of a lesson, for the exercises that none of them sets

_CAVEAT = "An exercise counts once it is checked and saved. `wordgames mark` runs the code itself."


def report(places: Sequence[FileName]) -> str:
    """Every exercise for one learner, or a line for each pupil when there are several."""
    pupils, notes = class_in(places, KINDS)
    saved: dict[str, Verdicts] = {}
    builders = set()
    for pupil in pupils:
        saved[pupil.name] = {}
        notebooks = notebooks_of(pupil)
        if any(is_old(release_of(it, Path(path).stem)) for path, it in notebooks.items()):
            pupil.notes.append("Has an old copy, which `wordgames course --update` would renew.")
        for notebook in notebooks.values():
            _add(saved[pupil.name], verdicts(notebook))
            if builds_mygames(notebook):
                builders.add(pupil.name)
    checked = {name for theirs in saved.values() for name in theirs}
    lessons = lessons_for(checked, present_course=bool(builders))
    text = _one(lessons, *saved.values()) if len(saved) == 1 else _several(lessons, saved, builders)
    notes += (f"{pupil.name}: {note}" for pupil in pupils for note in pupil.notes)
    return "\n".join([text, "", *notes, _CAVEAT])


def class_in(places: Sequence[FileName], kinds: Sequence[str]) -> tuple[list[Pupil], list[str]]:
    """As `find_pupils`, unless there is no work at all."""
    pupils, notes = find_pupils(places, kinds)
    if not any(pupil.files for pupil in pupils):
        first = next((f" {it.name}: {it.notes[0]}" for it in pupils), "")
        raise PuzzleError(
            f"{listed(map(str, places))} holds no notebooks. "
            f"Give the folder that the lessons are in.{first}"
        )
    return pupils, notes


def notebooks_of(pupil: Pupil) -> dict[str, NotebookNode]:
    """By path. A damaged one goes in the pupil's notes, and does not hide the rest."""
    notebooks = {}
    for path, read in pupil.files.items():
        try:
            if path.lower().endswith(NOTEBOOKS):
                notebooks[path] = notebook_from(read(), path)
        except PuzzleError as error:
            pupil.notes.append(f"Not counted: {error.problem[0]}")
    return notebooks


def verdicts(notebook: NotebookNode) -> Verdicts:
    """The verdict of each check in a notebook. Where there are several, a correct one counts."""
    found: Verdicts = {}
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            match output:
                case {"metadata": {"wordgames": {"exercise": str(name), "verdict": str(verdict)}}}:
                    _add(found, {name: verdict})
    return found


def lessons_for(met: Collection[str], *, present_course: bool) -> Lessons:
    """The lessons of this course or of version 1, and then any other exercises that were met."""
    first_lessons = {lesson: names.split() for lesson, names in retired.LESSONS.items()}
    lessons = _present_lessons() if present_course else first_lessons
    in_lessons = {name for names in lessons.values() for name in names}
    others = [name for name, _ in everything(Exercise) if name in met and name not in in_lessons]
    return lessons | ({OTHER: others} if others else {})


def out_of(lessons: Lessons, met: Collection[str], *, present_course: bool) -> list[str]:
    """The exercises that make one pupil's total: the numbered lessons of their own edition.

    `lessons` are their class's, which serve for a pupil who has `met` no exercise at all.
    """
    if met:
        lessons = lessons_for((), present_course=present_course)
    return [name for lesson, names in lessons.items() if lesson != OTHER for name in names]


@cache
def _present_lessons() -> Lessons:
    lessons = {}
    for path in sorted(shipped("notebooks").glob("[0-9]*.ipynb")):
        if names := [it.name for cell in read_notebook(path).cells for it in exercises_in(cell)]:
            lessons[path.stem] = list(dict.fromkeys(names))
    return lessons


def _add(found: Verdicts, more: Verdicts) -> None:
    for name, verdict in more.items():
        if verdict == Verdict.CORRECT or found.get(name, Verdict.NOT_TRIED) == Verdict.NOT_TRIED:
            found[name] = verdict


def _score(names: Iterable[str], saved: Verdicts) -> str:
    solved = [saved.get(name) == Verdict.CORRECT for name in names]
    return f"{sum(solved)}/{len(solved)}"


def _one(lessons: Lessons, saved: Verdicts) -> str:
    lines = []
    for lesson, names in lessons.items():
        lines.append(f"{lesson}: {_score(names, saved)} solved")
        lines += (f"  {saved.get(name, Verdict.NOT_TRIED):15}{name}" for name in names)
    every = [name for lesson, names in lessons.items() if lesson != OTHER for name in names]
    return "\n".join([*lines, f"In all: {_score(every, saved)} solved"])


def _several(lessons: Lessons, pupils: dict[str, Verdicts], builders: set[str]) -> str:
    rows = []
    for pupil, saved in pupils.items():
        every = out_of(lessons, saved, present_course=pupil in builders)
        rows.append([pupil, *(_score(names, saved) for names in (*lessons.values(), every))])
    return table(rows, ["Pupil", *(lesson.split("_")[0] for lesson in lessons), "All"]).text
