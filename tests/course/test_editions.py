"""The course as it is handed out: the learner's copy, the teacher's, and the program taken away."""

import ast
import re
import shutil
import subprocess
import sys
import zipfile
from collections import Counter

import pytest

from wordgames import PuzzleError, find_words
from wordgames.course.catalogue import parts_of
from wordgames.course.editions import exercises_in, read_notebook
from wordgames.course.launch import copy_course
from wordgames.course.program.blocks import Kind, split
from wordgames.course.sources import body_of, worked_game_files
from wordgames.words.blocklist import blocked_words


@pytest.fixture(scope="module")
def solved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("solved")
    copy_course(folder, solved=True)
    return folder


def terminal(folder, *words, typing=""):
    """`python -m mygames`, on a Python that has nothing installed."""
    command = [sys.executable, "-S", "-E", "-m", "mygames", *words]
    done = subprocess.run(command, cwd=folder, input=typing, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def grid_in(text):
    return [row.split() for row in re.findall(r"(?m)^[A-Z](?: [A-Z]){11}$", text)]


def statements(source):
    """The first line of each statement, apart from docstrings and `...`."""
    return Counter(
        ast.unparse(node).splitlines()[0]
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.stmt)
        and not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
    )


def written_and_total(folder):
    """Imports, given code, a part's `def` line and what its stub has already are not written."""
    written = total = 0
    for path in (folder / "mygames").glob("*.py"):
        text, parts = path.read_text(encoding="utf-8"), parts_of(path.name)
        total += statements(text).total()
        written += statements(text).total() * (path.name in worked_game_files())
        for block in split(text):
            if block.kind is Kind.FUNCTION and (part := parts.get(block.name)):
                stub = body_of(part.buggy or part.starter or "")
                written += (statements(body_of(part.solution)) - statements(stub)).total()
    return written, total


def test_a_learners_copy_gives_nothing_away_and_its_links_work(tmp_path):
    copy_course(tmp_path)
    cells = [cell for path in tmp_path.glob("*.ipynb") for cell in read_notebook(path).cells]
    assert not any(cell.get("outputs") for cell in cells)
    links = [link for cell in cells for link in re.findall(r"\]\(([^)#:]+\.py)\)", cell.source)]
    assert len(links) >= 10 and all((tmp_path / link).is_file() for link in links)
    assert not any(".." in link for link in links) and not (tmp_path / "mygames").exists()


def test_notebooks_of_an_earlier_course_are_kept_and_named(tmp_path, request):
    old = request.config.rootpath / "tests/released/notebooks-1.0.0/01_grids.ipynb"
    shutil.copy(old, tmp_path)
    assert "1 notebook here is from release 1.0.0" in copy_course(tmp_path)
    assert (tmp_path / old.name).read_bytes() == old.read_bytes()


@pytest.mark.parametrize("prepare", [copy_course, lambda folder: (folder / "mygames").mkdir()])
def test_solutions_never_go_into_a_learners_folder(tmp_path, prepare):
    prepare(tmp_path)
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(PuzzleError, match="holds a learner's work"):
        copy_course(tmp_path, solved=True)
    assert sorted(tmp_path.rglob("*")) == before


def test_the_teachers_edition_has_every_answer_and_can_be_copied_again(solved):
    assert copy_course(solved, solved=True).startswith("Copied 0 of")
    cells = [cell for path in solved.glob("*.ipynb") for cell in read_notebook(path).cells]
    assert not [cell for cell in cells if exercises_in(cell) and "    ...\n" in cell.source + "\n"]
    assert not [it for it in (solved / "mygames").glob("*.py") if "wordgames" in it.read_text()]


def test_the_learner_writes_at_least_seven_statements_in_ten(solved):
    written, total = written_and_total(solved)
    print(f"{written} of {total}")
    assert written >= 0.7 * total


def test_with_no_input_the_program_prints_a_puzzle_and_ends(solved):
    assert len(grid_in(terminal(solved))) == 12
    grid = grid_in(terminal(solved, "otter,", "heron", "Otter"))
    assert {it.word for it in find_words(grid, ["OTTER", "HERON"])} == {"OTTER", "HERON"}


def test_a_printed_puzzle_has_each_word_once_and_no_rude_filler(solved):
    words = ["HATS", "TIPS"]  # whose letters spell both words again, and worse, in most grids
    script = (
        "from random import Random; from mygames.__main__ import puzzle_page\n"
        f"for seed in range(8): print(puzzle_page({words}, Random(seed)), end='#')"
    )
    command = [sys.executable, "-S", "-E", "-c", script]
    pages = subprocess.check_output(command, cwd=solved, text=True).split("#")[:-1]
    assert len(pages) == 8
    for grid in map(grid_in, pages):
        found = find_words(grid, words)
        assert sorted(it.word for it in found) == words
        hidden = {cell for it in found for cell in it.cells}
        assert all(set(it.cells) <= hidden for it in find_words(grid, blocked_words("en")))


def test_the_learners_folder_does_not_spell_out_the_blocked_words(solved):
    assert all(map(str.isdigit, (solved / "mygames/blocked.txt").read_text().split()))


@pytest.mark.parametrize(
    ("number", "moves", "words"),
    [
        ("1", "00 01", "Find"),
        ("2", "00 01", "Find"),
        ("3", "e", "_"),
        ("4", "1 e", "Your key"),
        ("5", "zzzz", "ZZZZ is not a word"),
    ],
)
def test_each_game_on_the_menu_takes_a_move(solved, number, moves, words):
    played = terminal(solved, typing=f"{number}\n{moves}\n").partition("My own game")[2]
    assert words in played


def test_a_part_that_is_broken_shows_in_the_game(solved, tmp_path):
    shutil.copytree(solved / "mygames", tmp_path / "mygames")
    grid_py = tmp_path / "mygames/grid.py"
    grid_py.write_text(grid_py.read_text() + "\n\ndef write(grid, word, start, step):\n    pass\n")
    assert find_words(grid_in(terminal(solved, "kingfisher")), ["KINGFISHER"])
    assert not find_words(grid_in(terminal(tmp_path, "kingfisher")), ["KINGFISHER"])


def test_an_unfinished_program_is_zipped_with_what_it_borrows_marked(cell, tmp_path):
    mine = "def inside(cell, size):\n    return all(0 <= a < b for a, b in zip(cell, size))\n"
    cell(f"%%save_to mygames/grid.py\n{mine}")
    before = {path: path.read_bytes() for path in (tmp_path / "mygames").glob("*.py")}
    shown = cell("from wordgames.course.take_away import zip_mygames\nzip_mygames()")
    assert "You wrote 1 of its" in shown
    assert before == {path: path.read_bytes() for path in (tmp_path / "mygames").glob("*.py")}
    zipfile.ZipFile(tmp_path / "mygames.zip").extractall(tmp_path / "home")
    grid_py = (tmp_path / "home/mygames/grid.py").read_text()
    assert f"\n\n{mine}" in grid_py and "# Borrowed from the course.\ndef walk" in grid_py
    notice, _, rest = terminal(tmp_path / "home", typing="5\n").partition("\n")
    total = int(re.search(r"1 of its (\d+)", shown)[1])
    assert notice == f"Borrowed from the course: {total - 1} parts, each marked in its file."
    assert len(grid_in(rest)) == 12 and "not ready" in rest
    assert "1 part is yours" in cell("os.chdir('home')\nopen_mygames()")


def test_their_own_tests_are_run_and_one_that_cannot_fail_does_not_pass(cell):
    run = "from wordgames.course.own_game import run_tests\nrun_tests()"
    assert "No tests were run" in cell(run)
    for file, text in worked_game_files().items():
        cell(f"%%save_to mygames/{file}\n{text}")
    assert cell(run).startswith("5 of 5 tests passed")
    cell("%%save_to mygames/my_game.py\nclass Ladder:\n    def won(self):\n        return True")
    cell("%%save_to mygames/my_tests.py\ndef test_nothing():\n    cold_to_ward()")
    shown = cell(run)
    assert "4 of 6" in shown and "`assert not game.won()` was not true" in shown
    assert "could never fail" in shown


def test_a_failed_test_shows_the_value_and_a_method_that_is_not_called_fails(cell):
    cell(f"%%save_to mygames/my_game.py\n{worked_game_files()['my_game.py']}")
    cell(f"%%save_to mygames/my_tests.py\n{worked_game_files()['my_tests.py']}")
    for name, claim in {"goal": "game.goal == 'WARM'", "win": "game.won"}.items():
        test = f"def test_{name}():\n    game = cold_to_ward()\n    assert {claim}"
        cell(f"%%save_to mygames/my_tests.py\n{test}")
    shown = cell("from wordgames.course.own_game import run_tests\nrun_tests()")
    assert "5 of 7" in shown and "`game.goal` was `'WARD'`" in shown
    assert "`game.won` needs `()`" in shown
