"""One class, with every sort of hand-in, is marked once."""

import csv
import json
import zipfile

import psutil
import pytest
from click.testing import CliRunner
from nbformat.v4 import new_output
from openpyxl import load_workbook

from tests.course.class_work import RELEASED, answer, cell_of, code, lesson, old_lesson, save
from wordgames.cli import main
from wordgames.course.cells import Notebook
from wordgames.course.editions import code_of, read_notebook
from wordgames.course.marking import supervisor
from wordgames.course.program.blocks import split
from wordgames.course.program.folder import Folder
from wordgames.course.program.loader import BORROWED
from wordgames.course.progress import lessons_for, report
from wordgames.files import shipped

WALK = "def walk(start, step, length):\n    {}"
RIGHT = "return [(start[0] + i * step[0], start[1] + i * step[1]) for i in range(length)]"
ODD_NAME = "=1+1 & Zoë"


def grids(walk=RIGHT):
    return answer(lesson("01_grids", answered=False), "walk", WALK.format(walk))


def program(folder, text, *, from_a_cell=False):
    (folder / "mygames").mkdir(parents=True)
    mygames = Folder(folder / "mygames")
    mygames.write("grid.py", text)
    if from_a_cell:
        mygames.record_saved("grid.py", split(text))


def mark(*arguments):
    return CliRunner().invoke(main, ["mark", *map(str, arguments)], catch_exceptions=False)


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["Pupil"]: row for row in csv.DictReader(file)}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    top = tmp_path_factory.mktemp("marking") / "class"
    save(top / ODD_NAME / "renamed.ipynb", lesson("01_grids"))
    (top / "empty").mkdir()
    spoiled = grids("return ['<script>']")
    passed = {"wordgames": {"version": 1, "exercise": "walk", "verdict": "correct"}}
    cell_of(spoiled, "walk").outputs = [new_output("display_data", metadata=passed)]
    save(top / "spoiled/01.ipynb", spoiled)
    program(top / "spoiled", WALK.format(RIGHT), from_a_cell=True)
    save(top / "mistyped/01.ipynb", grids("return ["))
    program(top / "mistyped", WALK.format(RIGHT), from_a_cell=True)
    save(top / "by hand/01.ipynb", grids())
    program(top / "by hand", WALK.format("return []"))
    save(top / "broken file/01.ipynb", grids())
    program(top / "broken file", "def inside(cell, size):\n    return (")
    (top / "broken file/02.ipynb").write_text('{"cells": [')
    program(top / "notepad", "")
    (top / "notepad/mygames/grid.py").write_bytes(f"# café\n{WALK.format(RIGHT)}".encode("cp1252"))
    program(top / "borrowed", f"{BORROWED}\n{WALK.format(RIGHT)}")
    (top / "one_1_234_grid-1.py").write_text(WALK.format(f"open('a', 'w').close(); {RIGHT}"))

    messy = grids()
    messy.cells += [code("1 / 0"), code("while True: pass"), code("def oops(:")]
    messy.cells.append(cell_of(grids("return 1"), "walk"))
    messy.cells.append(code("def inside(c, s):\n    return 0 <= c[0] < s[0] and 0 <= c[1] < s[1]"))
    save(top / "messy/01.ipynb", messy)

    old = old_lesson("01_grids", "word_fits")
    answer(old, "letter_in", "def letter_in(rows, cell):\n    return at(rows, cell)")
    answer(old, "read_column", "def read_column(rows, column):\n    return 7")
    old.cells.append(code("%time 1\nBY = {}\nBY['row'] = 0\nBY['column'] = 1\nBY[1 / 0] = 2"))
    old.cells.append(
        code("def at(rows, cell):\n    return rows[cell[BY['row']]][cell[BY['column']]]")
    )
    for cell in old.cells:
        cell.source = cell.source.replace("\ncheck(", "\n(")
    save(top / "old/01.ipynb", old)
    save(top / "old/08.ipynb.txt", old_lesson("08_hangman_and_typing", "biggest_family"))

    before = contents(top)
    result = mark(top, "-o", top.with_name("marks.csv"))
    assert result.exit_code == 0 and contents(top) == before
    return top.parent, rows_of(top.with_name("marks.csv")), result.output


@pytest.mark.parametrize(
    ("pupil", "verdicts", "total", "note"),
    [
        (f"'{ODD_NAME}", {"make_grid": "correct", "Trie.insert": "not tried yet"}, 9, ""),
        ("empty", {}, 0, "Handed in nothing"),
        ("spoiled", {"walk": "wrong"}, 0, ""),
        ("mistyped", {"walk": "crashed"}, 0, ""),
        ("by hand", {"walk": "wrong"}, 0, "differs in mygames/grid.py"),
        ("broken file", {"walk": "correct", "inside": "crashed"}, 1, "02.ipynb is not a notebook"),
        ("notepad", {"walk": "crashed"}, 0, "grid.py is not UTF-8 text"),
        ("borrowed", {"walk": "not tried yet"}, 0, ""),
        ("one", {"walk": "correct"}, 1, ""),
        ("messy", {"walk": "correct", "inside": "correct"}, 2, ""),
        (
            "old",
            {"letter_in": "correct", "read_column": "wrong", "walk": "not tried yet"},
            3,
            "1 / 0",
        ),
    ],
)
def test_the_code_decides_each_verdict(marked, pupil, verdicts, total, note):
    _, rows, said = marked
    row = rows[pupil]
    assert {name: row[name] for name in verdicts} == verdicts and row["Total"] == str(total)
    assert note in row["Notes"] and note in said and bool(note) == bool(row["Notes"])


def test_nobodys_total_is_out_of_more_for_what_somebody_else_tried(marked):
    _, rows, _ = marked
    out_of = {pupil: row["Out of"] for pupil, row in rows.items()}
    assert out_of == dict.fromkeys(rows, "90") | {"old": "50"}


def test_optional_work_has_a_column_and_is_no_part_of_the_total(tmp_path):
    save(tmp_path / "class/keen/01.ipynb", grids())
    save(tmp_path / "class/keen/extra.ipynb", lesson("extra_whole_room"))
    save(tmp_path / "class/steady/01.ipynb", grids())
    mark(tmp_path / "class", "-o", tmp_path / "marks.csv")
    columns = "Other_notebooks (of 3)", "Total", "Out of"
    marks = [[row[it] for it in columns] for row in rows_of(tmp_path / "marks.csv").values()]
    assert marks == [["3", "1", "90"], ["0", "1", "90"]]


def test_progress_finds_the_same_pupils_and_believes_what_was_saved(marked):
    folder, rows, _ = marked
    lines = report([folder / "class"]).split("\n\n")[0].splitlines()[1:]
    scores = {line.split("  ")[0]: line.split()[-1].split("/")[0] for line in lines}
    assert scores == {name.lstrip("'"): "0" for name in rows} | {"spoiled": "1"}


def test_each_pupil_has_a_page_with_the_failing_case_as_text(marked):
    folder, rows, said = marked
    pages = {it.stem: it.read_text("utf-8") for it in (folder / "marks-feedback").iterdir()}
    assert len(pages) == len(rows) == 11 and "11 of 11" in said and "encoding=" not in said
    assert "<h1>=1+1 &amp; Zoë</h1>" in pages[ODD_NAME]
    assert "walk(start=" in pages["spoiled"] and "&lt;script&gt;" in pages["spoiled"]
    assert "<script>" not in pages["spoiled"] and "<img" in pages["spoiled"]
    assert "1. Grids: 2 of 5" in pages["old"] and "1. Grids: 2 of 9" in pages["messy"]


@pytest.mark.parametrize(
    ("method", "body", "reason"),
    [
        (supervisor.START_METHOD, "return sum(range(10**15))", "still running after 2 seconds"),
        (supervisor.START_METHOD, "return 'x' * 400_000_000, sum(range(10**15))", "300 MB"),
        ("spawn", "import os; os._exit(1)", "made Python itself stop"),
    ],
)
def test_what_a_check_cannot_stop_costs_one_answer(tmp_path, monkeypatch, method, body, reason):
    monkeypatch.setattr(supervisor, "START_METHOD", method)
    monkeypatch.setattr(supervisor, "MAX_MEGABYTES", 300)
    notebook = old_lesson("01_grids", "letter_in", "last_cell")
    answer(notebook, "read_column", f"def read_column(rows, column):\n    {body}")
    with zipfile.ZipFile(tmp_path / "=007.zip", "w") as archive:
        archive.writestr("a.ipynb", json.dumps(notebook))
    seconds = 2 if "seconds" in reason else 30
    mark(tmp_path / "=007.zip", "-o", tmp_path / "marks.xlsx", "--seconds", seconds)
    heading, row = load_workbook(tmp_path / "marks.xlsx", data_only=True).active.values
    assert heading[:4] == ("Pupil", "letter_in", "read_column", "last_cell")
    assert row[:4] == ("=007", "correct", "crashed", "correct") and reason in row[-1]
    servers = [it for it in psutil.Process().children() if "forkserver" in " ".join(it.cmdline())]
    assert not [it for server in servers for it in server.children()]


def test_the_zip_that_a_pupil_takes_home_earns_only_their_own_parts(tmp_path, cell):
    cell(f"%%save_to mygames/grid.py\n{WALK.format(RIGHT)}")
    cell("from wordgames.course.take_away import zip_mygames\nzip_mygames()")
    mark(tmp_path / "mygames.zip", "-o", tmp_path / "marks.csv")
    [row] = rows_of(tmp_path / "marks.csv").values()
    assert [name for name, it in row.items() if it in ("correct", "wrong", "crashed")] == ["walk"]


def test_a_part_that_never_ends_is_borrowed_by_those_that_call_it(tmp_path):
    notebook = grids("return sum(range(10**15))")
    cell_of(notebook, "write").source = cell_of(lesson("01_grids"), "write").source
    save(tmp_path / "one/a.ipynb", notebook)
    mark(tmp_path / "one", "-o", tmp_path / "marks.csv", "--seconds", 2)
    row = rows_of(tmp_path / "marks.csv")["one"]
    assert (row["walk"], row["write"]) == ("crashed", "correct")


def test_every_exercise_of_the_lessons_is_found_once_it_is_answered():
    for name, exercises in lessons_for([], present_course=True).items():
        found = [it.exercise.name for it in Notebook(code_of(lesson(name))).answers()]
        assert set(found) == set(exercises)


def test_no_notebook_of_any_release_gives_an_answer_away():
    paths = [*shipped("notebooks").glob("*.ipynb"), *RELEASED.glob("notebooks-*/*.ipynb")]
    notebooks = {path: Notebook(code_of(read_notebook(path))) for path in paths}
    given = [(it.name, one.exercise.name) for it in paths for one in notebooks[it].answers()]
    assert len(paths) > 40 and given == []


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [(["missing"], "no folder"), (["."], "holds no notebooks"), ([".", "-o", "a.pdf"], ".xlsx")],
)
def test_a_mistake_is_named_before_anything_is_written(tmp_path, monkeypatch, arguments, complaint):
    monkeypatch.chdir(tmp_path)
    result = mark(*arguments)
    assert result.exit_code == 1 and complaint in result.output and not any(tmp_path.iterdir())
