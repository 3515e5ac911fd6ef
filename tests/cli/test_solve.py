"""`wordgames solve` on grids as people type them."""

import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from wordgames import codeword, export, word_search
from wordgames.cli import main

PETS = "cat: row 1, column 1, right\nowl: row 2, column 2, right\ndog: row 3, column 1, right\n"
# B O O K
# E . . I
# E . . T
BOOK = "7 4 4 12\n1 # # 2\n1 # # 3"
SOLVED = "B O O K\nE # # I\nE # # T\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("few.txt").write_text("book\nbee\nkit")


def solve(typed, options=""):
    command = ["solve", "-", *shlex.split(options)]
    return CliRunner().invoke(main, command, input=typed, catch_exceptions=False)


@pytest.mark.parametrize(
    "typed",
    [
        "CATX\nZOWL\n\nDOGM\nFind: cat, owl, dog",
        "CATX\n\nZOWL\n\nDOGM\n\nFind: cat, owl,\ndog",
        "CATX\nZOWL\nDOGM\nfind: cat\nowl, dog",
        "CATX\nZOWL\nDOGM\n\nWORDS:\n\ncat\nowl\n\ndog",
        "CATX\nZOWL\nDOGM\n\nWords to find\ncat    owl    dog",
        "Words: cat, owl\ndog\n\n  c a t x\n  z o w l\n  d o g m",
        "Pets\nFind: cat, owl, dog\n\nCATX\nZOWL\nDOGM",
        "C\xa0A\xa0T\xa0X\t\n Z O W L\t\nD  O  G  M\t\nFind: cat; owl; dog",
        ',,,,,\n,C,A,T,X,\n,Z,O,W,L,\n,,,,,\n,D,O,G,M,\n"Find: cat, owl",dog,,,,',
        '"C";"A";"T";"X"\n"Z";"O";"W";"L"\n"D";"O";"G";"M"\n\nWord;Clue\ncat;purrs\nowl\ndog',
        "```text\nCATX\nZOWL\nDOGM\nHidden words: cat, owl, dog\n```",
        "CATX\nZOWL\nDOGM\n\nLook for:\n1. cat\n2. owl\n3. dog",
        "| C | A | T | X |\n|---|---|---|---|\n|Z|O|W|L|\n|D|O|G|M|\nFind: cat,owl,dog",
    ],
)
def test_a_word_search_is_read_however_it_is_typed(typed):
    assert solve(typed).stdout == PETS


@pytest.mark.parametrize("title", ["Pets", "MY PETS", "Week 4", "Cats, dogs\nBy Class 2", "ZOO\n"])
@pytest.mark.parametrize("between", ["", " ", ",", "\t"])
def test_a_title_is_not_a_row_and_is_named(title, between):
    grid = "\n".join(map(between.join, ["CATX", "ZOWL", "DOGM"]))
    result = solve(f"{title}\n{grid}\nFind: cat, owl, dog")
    assert result.stdout == PETS and "Line 1 is taken for a title" in result.stderr


@pytest.mark.parametrize("title", ["No 12", "A to Z"])
@pytest.mark.parametrize("between", [",", "\t"])
@pytest.mark.parametrize("shape", [None, "diamond"])
def test_a_title_of_short_words_is_not_a_row_of_a_table(title, between, shape):
    rows = word_search(["cat", "owl"], shape=shape, size=9, seed=1).rows
    typed = "\n".join(map(between.join, rows)) + "\nFind: cat, owl"
    result = solve(f"{title}\n{typed}")
    assert result.stdout == solve(typed).stdout != ""
    assert "Line 1 is taken for a title" in result.stderr


def test_a_line_that_could_be_a_row_or_a_title_is_named():
    result = solve("CATX\n\nZOWL\nDOGM\nFind: cat, owl, dog")
    assert result.stdout == PETS and "Line 1 is taken for the first row" in result.stderr


@pytest.mark.parametrize("below", ["cat, owl, dog", "CAT\nOWL\nDOG", "Palabras:\nlion", "lion,,,"])
@pytest.mark.parametrize("between", ["", " ", ","])
@pytest.mark.parametrize("title", ["", "Pets"])
def test_a_list_without_its_label_is_not_taken_for_rows(title, between, below):
    grid = "\n".join(map(between.join, ["CATX", "ZOWL", "DOGM"]))
    result = solve(f"{title}\n{grid}\n\n{below}")
    assert "Line 6 is not like the rows" in result.stderr and not result.stdout


@pytest.mark.parametrize("below", ["\nCat\nDog", "\n\nCAT, DOG", "\n\n" + "horse\nzebra\n" * 6])
@pytest.mark.parametrize("between", ["", " "])
def test_a_list_without_its_label_is_refused_under_a_shape_too(between, below):
    rows = word_search(["cat", "owl"], shape="diamond", size=9, seed=1).rows
    grid = "\n".join(between.join(cell or " " for cell in row) for row in rows)
    result = solve(grid + below, "few.txt")
    assert "is not like the rows" in result.stderr and not result.stdout


def test_a_row_that_was_taken_for_a_title_is_named_even_if_nothing_fits():
    result = solve("about 7,4,4,12\n1,,,2\n1,,,3", "few.txt")
    assert result.exit_code == 1 and "Line 1 is taken for a title" in result.stderr


def test_a_given_number_that_is_not_in_the_grid_is_named():
    assert "21 is given, but is not in the grid" in solve(BOOK, "few.txt --given 21=Z").stdout


def test_a_row_may_spell_a_label():
    assert solve("CATX\nWORD\nFIND\nFind: word").stdout == "word: row 2, column 1, right\n"


@pytest.mark.parametrize("grid", ["CATX\nZOWL\nDOG", "C,A,T,X\nZ,O,W,L\nD,O,G,"])
def test_a_short_row_is_mentioned(grid):
    result = solve(f"{grid}\nFind: cat, owl, dog")
    assert (result.stdout, result.stderr) == (PETS, "Row 3 has 3 cells, where others have 4.\n")


@pytest.mark.parametrize("suffix", [".csv", ".txt"])
@pytest.mark.parametrize("title", ["", "Pets, week 4"])
@pytest.mark.parametrize(
    "look", [{}, {"shape": "star", "size": 10}, {"shape": "diamond", "size": (12, 20)}]
)
def test_our_own_word_searches_get_their_own_answers(look, title, suffix):
    puzzle = word_search(["cat", "owl", "a dog"], seed=1, title=title, **look)
    [file] = export(puzzle, f"puzzle{suffix}")
    assert solve(file.read_bytes()).stdout.splitlines() == [it.where() for it in puzzle.placements]


def test_a_number_search_is_not_a_codeword():
    answer = solve("1066\n2345\nFind: 1066", "--language numbers").stdout
    assert answer == "1066: row 1, column 1, right\n"


@pytest.mark.parametrize("block", ["x", "X", "-", "--", "_", "*", "0", "00", ".", "##", "■"])
def test_a_block_is_typed_in_many_ways(block):
    assert solve(BOOK.replace("#", block), "few.txt").stdout.startswith(SOLVED)


@pytest.mark.parametrize(
    "typed",
    [
        "07 04 04 12\n01 00 00 02\n01 00 00 03",
        "7,4,4,12\n1,,,2\n1,,,3",
        "Codeword 12;;;;\n;;;;\n;7;4;4;12\n;1;;;2\n;1;;;3\n;;;;",
        "7\t4\t4\t12\n\n1\t\t\t2\n1\t\t\t3",
        "B,4,4,12\n1,,,2\n1,,,3\n\n Number , Letter\n1 ,\n7 , B",
        "given: B=7\n12: k\nB 4 4 K\n1 x x 2\n1 x x 3",
    ],
)
def test_a_codeword_is_read_however_it_is_typed(typed):
    assert solve(typed, "few.txt").stdout.startswith(SOLVED)


@pytest.mark.parametrize("grid", ["1 2 X\n3 # #\n3 # #", "1 2 9\n3 x x\n3 x x"])
def test_x_can_be_a_given_letter(grid):
    Path("x.txt").write_text("box\nbee")
    assert solve(grid, "x.txt --given 9=X").stdout.startswith("B O X\nE # #\n")


def test_an_empty_row_of_a_table_is_a_row_of_blocks():
    assert solve("7,4,4,12\n,,,\n12,2,3,", "few.txt").stdout.startswith("B O O K\n# # # #\nK I T #")


def test_our_own_codeword_is_solved_from_its_table():
    puzzle = codeword(size=9, seed=1, title="Week 4")
    [file] = export(puzzle, "puzzle.csv")
    key = ", ".join(f"{n} = {letter}" for n, letter in puzzle.solution.items())
    assert solve(file.read_bytes()).stdout.endswith(f"Key: {key}\n")


def test_unknown_entries_are_shown_and_guesses_are_marked():
    Path("two.txt").write_text("book\nbee\nskies")
    answer = solve(BOOK, "two.txt --given 7=B,4=O,12=K,1=E").stdout
    assert "2 = I?, 3 = S?, 4 = O," in answer and "E  #  #  I?" in answer
    assert "KIS: 12-2-3, down from row 1, column 4" in answer


@pytest.mark.parametrize("crossed", [True, False])
def test_a_mistyped_number_is_pointed_at(crossed):
    puzzle = codeword(seed=1)
    cells = [cell for path in puzzle.paths for cell in path]
    row, column = next(it for it in max(puzzle.paths, key=len) if cells.count(it) == 1 + crossed)
    numbers = [list(each) for each in puzzle.numbers]
    right = numbers[row][column]
    numbers[row][column] = wrong = right % 26 + 1
    answer = solve("\n".join(" ".join(map(str, each)) for each in numbers)).stdout
    assert answer.count(" from row ") == 1 + crossed
    [question] = [line for line in answer.splitlines() if "mistyped" in line]
    assert question.startswith(f"Is the {wrong} at row {row + 1}, column {column + 1} mistyped?")
    assert f" {puzzle.key[right]} would make" in question


@pytest.mark.parametrize(
    ("typed", "options", "complaint"),
    [
        ("\n0 0 0\n".join(f"{n} {n + 1} {n + 2}" for n in range(1, 28, 3)), "", "27 at row 17,"),
        (" ".join(map(str, range(1, 27))), "--given 71=E", "Check the given 71"),
        ("CAT\nDOG\n\nFind: cat, 42", "", "Line 4"),
        ("7 4 4 12\n1 # 2\n1 # # 3", "", "Row 2 has 3 cells"),
        (BOOK.replace("12", "l2"), "", "'l2' at row 1, column 4"),
        (BOOK, "--given 7=B,7=C", "two letters"),
        (BOOK, "--given 7=B,4=B", "two numbers"),
        (BOOK, "--given 7=BO", "like '7=E, 12=T'"),
        (BOOK, "few.txt --given 7=Z", "No key fits"),
        ("1 2 x\n3 x x\n3 x x", "--given 9=X", "type its number"),
        ("1 0\n0 2", "", "no entries"),
        ("C A T\nDO G X\nFind: dog", "", "'DO' at row 2, column 1"),
        ("1 C A T\n2 D O G\nFind: dog", "", "'1' at row 1, column 1"),
        ("CAT\nDOG\nFind:", "", "empty"),
        ("CATX\nZOWL\nDOGM\ncat\nowl\ndog", "", "Line 4 is not like the rows"),
        ("CATX\nZOWL\nDOGM\nFind cat, owl, dog", "", "Line 4 is not like the rows"),
        ("Find: cat\nCAT\nDOG", "", "Leave a blank line"),
        ("CAT\nDOG\nFind: cat\n\nOWL\nEMU\nFind: owl", "", "Line 7 begins a second list"),
    ],
)
def test_what_cannot_be_solved_is_named_in_one_line(typed, options, complaint):
    result = solve(typed, options)
    [line] = result.stderr.splitlines()
    assert result.exit_code == 1 and complaint in line and not result.stdout
