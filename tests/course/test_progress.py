import json

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from wordgames import PuzzleError
from wordgames.course.launch import copy_course
from wordgames.course.progress import report


def save(path, **verdicts):
    """A notebook as version 1 left it. Whatever else changes, these have to be read."""
    outputs = [
        {
            "output_type": "display_data",
            "data": {},
            "metadata": {"wordgames": {"version": 1, "exercise": name, "verdict": verdict}},
        }
        for name, verdict in verdicts.items()
    ]
    cell = {"cell_type": "code", "source": "", "metadata": {}, "execution_count": 1}
    notebook = {"nbformat": 4, "nbformat_minor": 4, "metadata": {}}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook | {"cells": [cell | {"outputs": outputs}]}))


def test_one_folder_lists_each_exercise_whatever_its_notebook_is_called(tmp_path):
    save(tmp_path / "a copy.ipynb", letter_in="correct", read_column="wrong")
    save(tmp_path / "b.ipynb", letter_in="crashed", read_column="not tried yet", last_cell=[])
    lines = [" ".join(line.split()) for line in report([tmp_path]).splitlines()]
    assert lines[:4] == [
        "01_grids: 1/5 solved",
        "correct letter_in",
        "wrong read_column",
        "not tried yet last_cell",
    ]


ODD_CELL = nbformat.writes(new_notebook(cells=[new_code_cell()])).replace('"code"', '"Code"')


@pytest.mark.parametrize(
    "damage", ["{", "[]", "{}", '{"nbformat": 4}', '{"nbformat": 99}', ODD_CELL]
)
def test_a_class_gets_a_line_each_and_a_damaged_file_is_named(tmp_path, damage):
    save(tmp_path / "pupil1/01.ipynb", letter_in="correct", last_cell="correct")
    save(tmp_path / "pupil2/course/01.ipynb", letter_in="wrong")
    save(tmp_path / "pupil1/.ipynb_checkpoints/01.ipynb", read_column="correct")
    (tmp_path / "pupil1/broken.ipynb").write_text(damage)
    text = report([tmp_path])
    assert [line.split()[1] for line in text.splitlines()[:3]] == ["01", "2/5", "0/5"]
    assert "broken.ipynb is not a notebook" in text and "checkpoints" not in text


def test_beside_the_present_course_an_earlier_ones_exercises_still_count(tmp_path):
    copy_course(tmp_path)
    save(tmp_path / "mine.ipynb", walk="correct", letter_in="correct", read_column="wrong")
    text = report([tmp_path])
    assert "01_grids: 1/9 solved" in text and "Other_notebooks: 1/2 solved" in text
    assert "In all: 1/90 solved" in text


def test_a_folder_without_lessons_is_refused(tmp_path):
    with pytest.raises(PuzzleError, match="holds no notebooks"):
        report([tmp_path])
    with pytest.raises(PuzzleError, match="no folder"):
        report([tmp_path / "missing"])
