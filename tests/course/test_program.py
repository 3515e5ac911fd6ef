"""mygames, as a learner meets it in a notebook: saving, borrowing, and files changed by hand."""

import ast
import json
import subprocess
import sys

import pytest

from wordgames.course.program.blocks import join, merge, split
from wordgames.course.program.folder import Folder

SAVE = "%%save_to mygames/grid.py\n"
WALK = """\
def walk(start, step, length):
    # Mine.
    return [(start[0] + i * step[0], start[1] + i * step[1]) for i in range(length)]
"""
WRONG_WALK = "def walk(start, step, length):\n    return [start] * length\n"
STUB = 'def walk(start, step, length):\n    """To do."""\n    ...\n'
WRITE = """\
def write(grid, word, start, step):
    for i, (row, column) in enumerate(walk(start, step, len(word))):
        grid[row][column] = word[i]
"""
INSERT = """\
%%save_to mygames/trie.py
class Trie:
  def insert(self, word):
    node = self.root
    for letter in word:
      node = node.setdefault(letter, {})
    node[END] = word
"""
USE, RIGHT = "walk((0, 0), (0, 1), 2)", "[(0, 0), (0, 1)]"


@pytest.fixture
def grid_py(tmp_path):
    return tmp_path / "mygames/grid.py"


@pytest.mark.filterwarnings("ignore:'mygames.__main__' found in")
def test_the_program_is_run_from_a_cell(cell, tmp_path):
    main = "if __name__ == '__main__':\n    open('ran', 'w').close()"
    cell(f"%%save_to mygames/__main__.py\n{main}")
    assert not (tmp_path / "ran").exists()
    cell("%run -m mygames")
    assert (tmp_path / "ran").exists()


def test_a_cell_run_twice_leaves_one_copy_that_plain_python_can_import(cell, grid_py, tmp_path):
    for _ in range(2):
        shown = cell(SAVE + WALK)
        assert "walk: correct" in shown and "Saved in `mygames/grid.py`: `walk`" in shown
    assert grid_py.read_text().count(WALK) == grid_py.read_text().count("def ") == 1
    assert cell(USE) == RIGHT
    bare = [sys.executable, "-S", "-c", f"from mygames.grid import walk; print({USE})"]
    assert subprocess.check_output(bare, cwd=tmp_path, text=True).strip() == RIGHT


def test_a_stub_is_borrowed_where_it_is_used_and_is_never_written(cell, grid_py):
    assert "walk: not tried yet" in cell(SAVE + STUB)
    assert cell(USE) == f"{RIGHT}\nBorrowed from the course: `walk` (not written yet)."
    assert cell("1 + 1") == "2"
    assert not grid_py.exists()


def test_a_part_whose_cell_was_skipped_is_borrowed_too(cell):
    cell(SAVE + '"""Grids."""')
    assert cell(USE).startswith(f"{RIGHT}\nBorrowed")


def test_a_fresh_copy_of_a_lesson_does_not_wipe_an_answer(cell, grid_py):
    cell(SAVE + WALK)
    assert "walk: correct" in cell(SAVE + STUB)
    assert WALK in grid_py.read_text()


def test_a_wrong_part_is_kept_and_borrowed_except_by_the_lines_that_try_it(cell, grid_py):
    shown = cell(f"{SAVE}{WRONG_WALK}\npath = {USE}\npath")
    assert "walk: wrong" in shown and shown.endswith("lines 5, 6.\n[(0, 0), (0, 0)]")
    assert grid_py.read_text().endswith(WRONG_WALK)
    assert cell(USE) == f"{RIGHT}\nBorrowed from the course: `walk` (not right yet)."
    assert "walk: wrong" in cell("check(walk)")
    cell("open_mygames(even_if_wrong=True)")
    assert cell(USE) == "[(0, 0), (0, 0)]"


def test_a_right_part_is_not_blamed_for_the_one_that_it_calls(cell):
    cell(SAVE + WRONG_WALK)
    shown = cell(SAVE + WRITE)
    assert "write: correct" in shown and "It calls your `walk`, which is not right yet" in shown


def test_a_widget_says_whose_parts_it_can_reach(cell):
    cell(SAVE + WRITE)
    widget = "from ipywidgets import Label\nLabel(write.__name__)"
    assert "1 of 2 parts is yours here. Borrowed from the course: `walk`" in cell(widget)
    cell(SAVE + WALK)
    assert cell(widget).endswith("This runs on your own code: `walk`, `write`.")


def test_an_edit_by_hand_is_taken_up_and_replaced_only_on_request(cell, grid_py):
    cell(SAVE + WALK)
    cell("from mygames.grid import walk as stroll")
    edited = grid_py.read_text().replace("# Mine.", '"By hand."') + "\n# A note.\nSIDE = 9\n"
    grid_py.write_bytes(edited.replace("\n", "\r\n").encode("utf-8-sig"))
    assert cell("stroll.__doc__") == "'By hand.'"
    assert "Not saved: `walk`" in cell(SAVE + WALK)
    assert "By hand" in grid_py.read_text()
    assert "Saved in" in cell(SAVE.replace("\n", " --replace\n") + WALK)
    assert WALK in grid_py.read_text() and grid_py.read_text().endswith("# A note.\nSIDE = 9\n")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"x = (", "never closed"),
        (b"import nothing_at_all", "ModuleNotFoundError"),
        (b"input()", "calls `input`"),
        (b"while True: print('again')", "never ends"),
        (b"# caf\xe9", "not UTF-8"),
    ],
)
def test_a_broken_file_gives_its_line_and_the_lesson_goes_on(cell, grid_py, line, cause):
    cell(SAVE + WALK)
    good = grid_py.read_bytes()
    grid_py.write_bytes(good + line)
    shown = cell(USE)
    assert shown.startswith(RIGHT) and cause in shown and "(its file is broken)" in shown
    assert f"line {len(good.splitlines()) + 1}" in shown
    assert "Nothing was saved" in cell(SAVE + WRITE)
    assert grid_py.read_bytes() == good + line
    grid_py.write_bytes(good)
    assert cell(USE) == RIGHT


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (SAVE + "def walk(start:\n    pass", "Line 2 of this code cell"),
        (SAVE + "import nothing_at_all\n" + WALK, "ModuleNotFoundError"),
        ("%%save_to ../grid.py\n" + WALK, "such as `mygames/grid.py`"),
        ("%%save_to mygames/Grid.py\n" + WALK, "spells that file `mygames/grid.py`"),
    ],
)
def test_a_cell_that_would_break_its_file_is_not_saved(cell, grid_py, source, words):
    shown = cell(source)
    assert shown.startswith("Nothing was saved") and words in shown
    assert not grid_py.exists()


def test_the_usual_slips_are_named(cell):
    assert "Did you mean `walk`?" in cell(SAVE + WALK.replace("walk", "wlak"))
    outside_its_class = "%%save_to mygames/trie.py\ndef insert(self, word):\n    self.root = 1"
    assert "indented under `class Trie:`" in cell(outside_its_class)
    assert "Begin this code cell with `%%save_to mygames/grid.py`" in cell(WALK)
    assert "Did you mean `self.root`?" in cell(INSERT.replace("self.root", "root"))
    cell("length_ = 2")
    assert "cannot see the notebook's names" in cell(SAVE + WALK.replace("(length)", "(length_)"))


def test_a_crash_in_an_earlier_part_shows_what_that_part_was_given(cell):
    top = "%%save_to mygames/placing.py\ndef legal_spots(grid, word):\n"
    inside = "Inside:     fits(grid=[['', '']], word='OX', start=(0, 0), step='right')"
    shown = cell(top + "    for step in DIRECTIONS:\n        fits(grid, word, (0, 0), step)")
    assert "With:       step = 'right'\n" in shown and inside in shown
    # From Python 3.12 a comprehension's variable is gone after a crash, so only the call shows it.
    assert inside in cell(top + "    [fits(grid, word, (0, 0), step) for step in DIRECTIONS]")


def test_a_crash_says_what_to_type(cell):
    dealing = "def deal_board(size, singles, pairs, rng):\n    return size_of([[size]])"
    shown = cell(f"%%save_to mygames/letters.py\n{dealing}")
    assert "add `from mygames.grid import size_of`" in shown
    assert "from mygames" not in cell(SAVE + WALK.replace("(length)", "(pattern)"))  # a later part
    assert "Did you mean `length`?" in cell(SAVE + WALK.replace("(length)", "(lenght)"))
    shown = cell(f"{SAVE}def make_grid(height, width):\n    return []")
    assert "as the lesson gave it: `def make_grid(size):`" in shown


@pytest.mark.parametrize("maker", ["placing.make_puzzle", "solving.make_fair_puzzle"])
def test_a_page_may_be_made_by_any_of_their_makers(cell, maker):
    file, name = maker.split(".")
    shown = cell(
        f"%%save_to mygames/__main__.py\nfrom mygames.{file} import {name}\n"
        f"def puzzle_page(words, rng):\n    made = {name}(words, (12, 12), rng)\n"
        "    return grid_text(made[0]) + '\\n' + str(words) if made else 'No room.'"
    )
    assert "puzzle_page: correct" in shown


def test_a_value_that_a_function_needs_is_saved_with_it(cell, grid_py):
    source = "counts = list(range(99))\n" + WALK.replace("range(length)", "counts[:length]")
    assert "walk: correct" in cell(f"{SAVE}{source}length = len(counts)")
    assert "counts = " in grid_py.read_text() and "length = " not in grid_py.read_text()


def test_a_class_grows_a_method_at_a_time_and_old_objects_get_it(cell):
    assert "`Trie.insert` (not" in cell("from mygames.trie import Trie\ntrie = Trie(['A'])")
    assert "Trie.insert: correct" in cell(INSERT)
    assert cell("trie.insert('B')\nsorted(trie.root)") == "['A', 'B']"
    assert "`Trie.lookup` (not written yet)" in cell("trie.lookup('B')")


def test_a_file_of_their_own_has_no_checks_and_can_use_the_rest(cell):
    own = "from mygames.grid import walk\n\ndef two():\n    return " + USE
    assert cell(f"%%save_to mygames/mine.py\n{own}") == "Saved in `mygames/mine.py`: `two`."
    assert "Borrowed" in cell("two()")
    cell(SAVE + WALK)
    assert cell("two()") == RIGHT


@pytest.mark.parametrize("ledger", [None, "", "[]", '{"version": 1}'])
def test_the_view_and_the_welcome_hold_with_or_without_the_ledger(cell, tmp_path, ledger):
    cell(SAVE + WALK)
    cell(SAVE + WRITE.replace("word[i]", "word[0]"))
    stored = tmp_path / "mygames/.saved.json"
    assert json.loads(stored.read_text())["version"] == 1
    if ledger is not None:
        stored.write_text(ledger)
    assert "1 part is yours. Not right yet: `write`." in cell("open_mygames()")
    heading, line = cell("my_program('grid.py')").splitlines()
    assert heading.startswith("Your program so far: 1 of") and "`write`" in line
    assert "`walk`" not in line


def test_a_check_shows_once_wherever_it_stands(cell):
    cell(SAVE + WALK)
    for source in ("check(walk)", "check(walk)\nx = 1", "result = check(walk)", "result"):
        [output] = cell.outputs(source)
        assert output["metadata"]["wordgames"]["verdict"] == "correct"


@pytest.mark.parametrize(
    "source",
    [
        "class Oops(Exception): pass\nA = 1; B = 2",
        "@dataclass\nclass P:\n\t# why\n\tx: int\n\n\t@property\n\tdef y(self):\n\t\treturn 'é'",
        'def f():\n    return """\n  art\n"""\n    # after\n\n# the end',
    ],
)
def test_merging_code_into_itself_keeps_its_meaning_and_its_comments(source):
    merged = join(merge(split(source), split(source)))
    assert ast.dump(ast.parse(merged)) == ast.dump(ast.parse(source))
    assert merged.count("#") == source.count("#")


def test_parts_take_the_order_of_the_finished_file():
    old = split('def c(): 1\nif __name__ == "__main__": c()')
    new = split("def d(): 1") + split("def helper(): 1\ndef a(): 1\nimport math")
    merged = merge(merge(old, new[:1], "abcd"), new[1:], "abcd")
    assert [it.name for it in merged] == ["import math", "helper", "a", "c", "d", "__main__"]


def test_a_later_releases_ledger_is_neither_believed_nor_changed(tmp_path):
    later = '{"version": 2, "saved": {}, "passed": {"walk": "a"}}'
    (tmp_path / ".saved.json").write_text(later)
    Folder(tmp_path).record_pass("inside", "b")
    assert Folder(tmp_path).passes() == {} and (tmp_path / ".saved.json").read_text() == later
