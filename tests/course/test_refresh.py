import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from wordgames import PuzzleError
from wordgames.course import add_to
from wordgames.course.listings import listing
from wordgames.course.refresh import TIMING_TAG, refresh


def test_refresh_mends_drift_stores_clean_outputs_and_then_changes_nothing(tmp_path):
    path = tmp_path / "lesson.ipynb"
    symbols = [f"wordgames.grid.geometry:{name}" for name in ("Cell", "Size", "inside")]
    cells = [
        new_code_cell("stale", metadata={"wordgames": {"source": symbols}}),
        new_code_cell("inside((0, 3), (2, 2))"),
        new_code_cell("from wordgames.course import *\nstepper([(draw_grid(['A']), 'An A.')])"),
        new_code_cell("import time; print(time.time(), 's')", metadata={"tags": [TIMING_TAG]}),
        new_code_cell("import json; json.loads('')", metadata={"tags": ["raises-exception"]}),
    ]
    nbformat.write(new_notebook(cells=cells), path)
    assert refresh([tmp_path]) == [path]
    stored, text = nbformat.read(path, 4), path.read_text("utf-8")
    assert "from 0\nSize = " in stored.cells[0].source and "\n\n\ndef in" in stored.cells[0].source
    assert stored.cells[1].outputs[0].data["text/plain"] == "False"
    assert "<img" in stored.cells[2].outputs[0].data["text/html"]
    assert not [word for word in ("widget", "iopub", "decoder.py") if word in text]
    assert refresh([path]) == [] and path.read_text("utf-8") == text


def test_a_notebook_that_fails_is_named_and_left_alone(tmp_path):
    path = tmp_path / "broken.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell("1 / 0")]), path)
    before = path.read_bytes()
    with pytest.raises(PuzzleError, match=r"broken\.ipynb does not run"):
        refresh([path])
    assert path.read_bytes() == before


def test_a_class_grows_a_method_at_a_time():
    names = {"add_to": add_to}
    exec("from wordgames.course.feedback import *", names)
    exec(listing(["wordgames.course.feedback:Feedback[html]"]), names)
    assert not hasattr(names["Feedback"], "advice")
    names["advice"] = "the notebook's own"
    exec(listing(["wordgames.course.feedback:Feedback.advice"]), names)
    assert "`hint(f)`" in names["Feedback"]("f", "wrong", "No.", hints=["Look."]).advice
    assert names["advice"] == "the notebook's own"


@pytest.mark.parametrize("symbol", ["walk", "wordgames.grid.geometry:run", "os:getcwd"])
def test_an_unknown_symbol_is_refused(symbol):
    with pytest.raises(PuzzleError, match=symbol):
        listing([symbol])
