"""The course with every solution typed in: the lessons in order, and the optional notebooks cold.

nbval runs each one as it is shipped, in an empty folder, so this is the only other whole run.
"""

import os

import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_notebook

from wordgames.course.editions import exercises_in, read_notebook, solved
from wordgames.course.progress import verdicts
from wordgames.course.sources import finished_source
from wordgames.course.topics import FILES
from wordgames.files import shipped

NOTEBOOKS = [
    path
    for path in sorted(shipped("notebooks").glob("*.ipynb"))
    if any(map(exercises_in, read_notebook(path).cells))
]
LESSONS = [path for path in NOTEBOOKS if path.name[0].isdigit()]
OPTIONAL = [path for path in NOTEBOOKS if path not in LESSONS]


def run(cells, folder):
    """Runs some cells in a new kernel, and returns all that they said."""
    notebook = new_notebook(cells=cells)
    client = NotebookClient(notebook, kernel_name="python3", timeout=300)
    client.execute(cwd=folder, env=os.environ | {"WORDGAMES_HOME": str(folder)})
    names = [exercise.name for cell in cells for exercise in exercises_in(cell)]
    assert verdicts(notebook) == dict.fromkeys(names, "correct")
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    said = "\n".join(output.get("data", {}).get("text/plain", "") for output in outputs)
    assert not [it for it in ("Nothing was saved", "Not saved:", "is broken") if it in said]
    return said


def sittings(notebook):
    groups = [[]]
    for cell in notebook.cells:
        if "sitting" in cell.metadata.get("tags", ()) and any(map(exercises_in, groups[-1])):
            groups.append([])
        groups[-1].append(cell)
    return groups


def take(path, folder):
    """Runs a solved notebook with a new kernel for each sitting, and returns what each said."""
    return [run(cells, folder) for cells in sittings(solved(read_notebook(path)))]


@pytest.mark.parametrize("path", OPTIONAL, ids=lambda path: path.stem)
def test_an_optional_notebook_runs_cold(path, tmp_path):
    assert "Your work is back" not in "".join(take(path, tmp_path))


def test_in_order_the_program_ends_up_as_the_teachers_with_nothing_borrowed(tmp_path):
    for path in LESSONS:
        said = take(path, tmp_path)
        for number, sitting in enumerate(said):
            is_the_very_first = path == LESSONS[0] and number == 0
            assert ("Your work is back" in sitting) != is_the_very_first, path.name
            assert "not right yet" not in sitting, path.name
        after_the_last_exercise = "\n".join(said).rpartition(": correct")[2]
        assert "borrowed" not in after_the_last_exercise.lower(), path.name
    for file in FILES:
        assert (tmp_path / "mygames" / file).read_text(encoding="utf-8") == finished_source(file)
