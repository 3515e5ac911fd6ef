"""What holds for every notebook, and what holds for every lesson. nbval compares the outputs."""

import ast
import re
import tempfile
from collections import Counter
from pathlib import Path

import nbformat
import pytest

from wordgames.course.catalogue import everything
from wordgames.course.editions import current_source, exercises_in, read_notebook, saved_blocks
from wordgames.course.exercise import Exercise
from wordgames.course.program.blocks import split
from wordgames.course.progress import verdicts
from wordgames.course.refresh import TIMING_TAG, WIDGET_VIEW
from wordgames.course.sources import finished_source, function_source
from wordgames.course.topics import FILES, TOPICS
from wordgames.files import shipped

NOTEBOOKS = sorted(shipped("notebooks").glob("*.ipynb"))
LESSONS = [path for path in NOTEBOOKS if re.match("0[1-9]|10", path.name)]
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


def functions(source):
    tree = ast.parse(re.sub(r"\A%%save_to.*", "", source))
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def body(function):
    return [ast.unparse(line) for line in function.body[bool(ast.get_docstring(function)) :]]


@each(NOTEBOOKS)
def test_cells_with_a_source_have_not_drifted(path):
    for cell in cells(path, "code"):
        assert cell.source == current_source(cell), "Run `wordgames refresh`."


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
    """A learner's folder holds the notebooks, and copies of the package's files that they link."""
    for link in links(path):
        assert re.fullmatch(r"\w+\.ipynb|\.\./wordgames/[\w/]+\.py", link)
        assert (path.parent / link).is_file(), link


@each(NOTEBOOKS)
def test_only_cells_that_show_timings_are_exempt_from_nbval(path):
    for cell in cells(path, "code"):
        tags = cell.metadata.get("tags", [])
        assert set(tags) <= {TIMING_TAG, "raises-exception", "sitting"}
        assert "NBVAL_" not in cell.source
        if TIMING_TAG in tags:
            shown = [it.get("text") or it.data["text/plain"] for it in cell.outputs]
            assert re.search(r"second|\b[mµn]?s\b|\btime|faster|slower", " ".join(shown), re.I)


@each(LESSONS)
def test_it_has_the_shape_of_a_lesson(path):
    code = cells(path, "code")
    exercises = [exercise for cell in code for exercise in exercises_in(cell)]
    parts = [exercise for exercise in exercises if exercise.file]
    assert len(parts) >= 4 and len(exercises) - len(parts) <= 2, "Warm-ups are few."
    assert any(exercise.buggy for exercise in exercises)
    assert html(path).count("<img") >= 4
    assert any(cell.source.startswith("predict(") for cell in code)
    assert any("my_program(" in cell.source for cell in code)
    assert any(link.startswith(f"{int(path.name[:2]) + 1:02}_") for link in links(path))
    assert any(link.startswith("../wordgames/") for link in links(path))
    sittings = [cell for cell in code if "sitting" in cell.metadata.get("tags", ())]
    assert len(sittings) == 2 and sittings[0] == code[0]
    assert all("open_mygames()" in cell.source for cell in sittings)


@each(WITH_EXERCISES)
def test_exercises_start_untried_and_no_earlier_cell_gives_one_away(path):
    assert set(verdicts(read_notebook(path)).values()) == {"not tried yet"}
    assert re.search(r"open_mygames\(|import .*solution", cells(path, "code")[0].source)
    earlier, lines_shown = [], set()
    for cell in cells(path, "code"):
        for exercise in exercises_in(cell):
            solution = functions(function_source(exercise.solution))[0]
            assert body(solution) not in earlier, exercise.name
            lines = {line.strip() for line in "\n".join(body(solution)).splitlines()}
            assert len(lines) < 3 or len(lines & lines_shown) < 0.7 * len(lines), exercise.name
        earlier += map(body, functions(cell.source))
        lines_shown |= {line.strip() for line in cell.source.splitlines()}


def test_every_exercise_is_set_in_one_notebook_unless_it_is_retired():
    set_in_notebooks = [name for path in NOTEBOOKS for name in verdicts(read_notebook(path))]
    retired = "wordgames.course.retired."
    current = [name for name, it in everything(Exercise) if retired not in it.solution.__module__]
    assert sorted(set_in_notebooks) == sorted(current)


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{FILES[file]}-{file}")
def test_each_definition_of_a_finished_file_is_in_one_cell(file):
    saved = (saved_blocks(cell.source) for path in NOTEBOOKS for cell in cells(path, "code"))
    in_cells = Counter(block.name for name, blocks in saved if name == file for block in blocks)
    for block in split(finished_source(file)):
        assert in_cells.pop(block.name, 0) == 1 or isinstance(block.node, ast.ClassDef), block.name
    assert not in_cells


def test_each_lesson_has_a_topic():
    assert len([path for path in NOTEBOOKS if re.match("0[1-9]|1", path.name)]) == len(TOPICS)
