import re
from pathlib import Path

from wordgames.course.catalogue import everything
from wordgames.course.exercise import Exercise

GUIDE = Path(__file__).parents[2] / "docs/teachers-guide.md"


def test_the_guide_has_a_line_for_every_exercise_and_marks_the_bug_hunts():
    lines = re.findall(r"^\| `([a-z_]+)`( \(bug hunt\))? \|", GUIDE.read_text("utf-8"), re.M)
    in_the_guide = {name: bool(mark) for name, mark in lines}
    assert in_the_guide == {name: bool(it.buggy) for name, it in everything(Exercise)}
