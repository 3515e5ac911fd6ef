"""What holds for every notebook, and what holds for every lesson. nbval compares the outputs."""

import ast
import re
import tempfile
from pathlib import Path

import nbformat
import pytest

from wordgames.course.catalogue import everything, find
from wordgames.course.exercise import Exercise
from wordgames.course.listings import function_source
from wordgames.course.progress import read_notebook, verdicts
from wordgames.course.refresh import TIMING_TAG, WIDGET_VIEW, execute, package_code
from wordgames.files import shipped

NOTEBOOKS = sorted(shipped("notebooks").glob("*.ipynb"))
LESSONS = [path for path in NOTEBOOKS if re.match("0[1-9]", path.name)]
WITH_EXERCISES = [path for path in NOTEBOOKS if verdicts(read_notebook(path))]


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def cells(path, kind):
    return [cell for cell in read_notebook(path).cells if cell.cell_type == kind]


def outputs(path):
    return [output for cell in cells(path, "code") for output in cell.outputs]


def html(path):
    return "".join(output.get("data", {}).get("text/html", "") for output in outputs(path))


def links(path):
    prose = "\n".join(cell.source for cell in cells(path, "markdown"))
    return re.findall(r"\]\((?!https?:|#)([^)#]+)[^)]*\)", prose)


def checked_in(cell):
    found = re.search(r"^check\((\w+)\)\Z", cell.source, re.MULTILINE)
    return found and find(Exercise, found[1])


def functions(source):
    return [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]


def body(function):
    return [ast.unparse(line) for line in function.body[bool(ast.get_docstring(function)) :]]


@each(NOTEBOOKS)
def test_package_backed_cells_have_not_drifted(path):
    for cell in cells(path, "code"):
        assert cell.source == (package_code(cell) or cell.source), "Run `wordgames refresh`."


@each(NOTEBOOKS)
def test_it_reads_well_unexecuted(path):
    notebook = read_notebook(path)
    nbformat.validate(notebook)
    assert notebook.cells[0].source.startswith("# ")
    assert "widgets" not in notebook.metadata
    counts = [cell.execution_count for cell in cells(path, "code")]
    assert counts == list(range(1, len(counts) + 1)), "nbval does not compare an unrun cell."
    for output in outputs(path):
        data = output.get("data", {})
        assert output.get("name") != "stderr"
        assert WIDGET_VIEW not in data
        assert "image/png" not in data, "Use `chart`, which gives a figure alt text."
        text = output.get("text", data.get("text/plain", ""))
        assert not re.search(r"Box\(children=| at 0x|site-packages", text)
        assert tempfile.gettempdir() not in text
        assert str(Path.home()) + "/" not in text
    for image in re.findall(r"<img[^>]*>", html(path)):
        assert re.search(r'alt="[^"]{10,}"', image), image[:80]


@each(NOTEBOOKS)
def test_its_links_stay_within_the_course_and_lead_somewhere(path):
    """A learner's working folder holds the notebooks and nothing else."""
    assert not set(links(path)) - {notebook.name for notebook in NOTEBOOKS}


@each(NOTEBOOKS)
def test_only_cells_that_show_timings_are_exempt_from_nbval(path):
    for cell in cells(path, "code"):
        tags = cell.metadata.get("tags", [])
        assert set(tags) <= {TIMING_TAG, "raises-exception"}
        assert "NBVAL_" not in cell.source
        if TIMING_TAG in tags:
            shown = [it.get("text") or it.data["text/plain"] for it in cell.outputs]
            assert re.search(r"second|\b[mµn]?s\b|\btime|faster|slower", " ".join(shown), re.I)


@each(LESSONS)
def test_it_has_the_shape_of_a_lesson(path):
    exercises = list(filter(None, map(checked_in, cells(path, "code"))))
    assert len(exercises) >= 4
    assert any(exercise.buggy for exercise in exercises)
    assert html(path).count("<img") >= 4
    assert any(cell.source.startswith("predict(") for cell in cells(path, "code"))
    following = f"{int(path.name[:2]) + 1:02}_"
    assert any(link.startswith(following) for link in links(path))


@each(WITH_EXERCISES)
def test_exercises_start_untried_and_no_earlier_cell_gives_one_away(path):
    assert set(verdicts(read_notebook(path)).values()) == {"not tried yet"}
    earlier = []
    for cell in cells(path, "code"):
        if exercise := checked_in(cell):
            assert body(functions(function_source(exercise.solution))[0]) not in earlier
        earlier += map(body, functions(cell.source))


@each(WITH_EXERCISES)
def test_it_runs_with_every_solution_typed_in(path):
    notebook = read_notebook(path)
    names = verdicts(notebook)
    for cell in notebook.cells:
        if cell.cell_type == "code" and (exercise := checked_in(cell)):
            [stub] = [it for it in functions(cell.source) if it.name == exercise.name]
            lines = cell.source.splitlines()
            lines[stub.lineno - 1 : stub.end_lineno] = [function_source(exercise.solution)]
            cell.source = "\n".join(lines)
    execute(notebook, path.name)
    assert verdicts(notebook) == dict.fromkeys(names, "correct")


def test_every_exercise_is_set_in_one_notebook():
    set_in_notebooks = [name for path in NOTEBOOKS for name in verdicts(read_notebook(path))]
    assert sorted(set_in_notebooks) == sorted(name for name, _ in everything(Exercise))
