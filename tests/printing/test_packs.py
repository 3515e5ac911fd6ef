import csv

import pytest
from click.testing import CliRunner

from tests.benchmarks.measure import word_list
from wordgames import (
    Codeword,
    GameKind,
    PuzzleError,
    WordSearch,
    WordSearchGame,
    codeword,
    export,
    load,
    pack,
    word_search,
    worksheet,
)
from wordgames.cli import main

WORDS = ["cat", "tiger", "otter", "crate", "react", "goat"]
SMALL_AND_CLEAR = {"paper": "A5", "print_size": "large"}


def test_a_pack_is_different_puzzles_from_one_seed():
    steps = []
    puzzles = pack(iter(WORDS), copies=30, seed="week4", progress=lambda *step: steps.append(step))
    assert len({puzzle.rows for puzzle in puzzles}) == 30
    assert steps == [(done, 30) for done in range(1, 31)]
    assert pack(WORDS, copies=3, seed="week4") == puzzles[:3]
    assert [puzzle.seed for puzzle in puzzles[:2]] == ["week4", "week4-2"]
    assert [puzzles[7]] == pack(WORDS, seed=puzzles[7].seed)


def test_a_bar_is_shown_only_when_asked_for(capsys):
    pack(WORDS, copies=2)
    assert not capsys.readouterr().out
    pack(WORDS, copies=2, progress=True)
    assert capsys.readouterr().out.endswith(f"\rMaking [{'#' * 30}] 2 of 2\n")


def test_kinds_take_turns_with_their_own_options():
    kinds = {"word search": {"size": 7}, "codeword": {}}
    puzzles = pack(WORDS, copies=3, kinds=kinds, given=2, title="Pets", seed=1)
    assert list(map(type, puzzles)) == [WordSearch, Codeword, WordSearch]
    assert (puzzles[2].size, len(puzzles[1].given)) == ((7, 7), 2)
    assert {puzzle.title for puzzle in puzzles} == {"Pets"}


def test_a_repeat_is_made_again_until_there_are_no_more():
    options = {"size": (1, 3), "seed": 1}
    assert {str(p)[:5] for p in pack(["cat"], copies=2, **options)} == {"C A T", "T A C"}
    with pytest.raises(PuzzleError, match="Only 2 of the 3 puzzles could be made different"):
        pack(["cat"], copies=3, **options)


def test_one_unlucky_seed_does_not_spoil_a_pack():
    def unlucky(words, seed):
        return word_search(words, seed=seed, size=3 if seed == "a-2" else 8)

    kind = GameKind("unlucky", WordSearchGame, puzzle=WordSearch, make=unlucky)
    assert [puzzle.seed for puzzle in pack(WORDS, copies=3, kinds=kind, seed="a")] == [
        "a",
        "a-2.1",
        "a-3",
    ]


@pytest.mark.parametrize(
    ("kind", "words", "style"),
    [
        ("word search", word_list("twenty"), SMALL_AND_CLEAR),
        (
            "word search",
            word_list("twenty") + WORDS,
            SMALL_AND_CLEAR | {"orientation": "landscape"},
        ),
        ("word search", word_list("states"), {"paper": "A5", "margin": 25}),
        ("codeword", [*WORDS, "parrot", "terrier", "rooster", "toad"], SMALL_AND_CLEAR),
        ("codeword", None, SMALL_AND_CLEAR),
    ],
)
def test_an_automatic_size_suits_the_paper_and_loses_no_word(kind, words, style):
    with pytest.raises(PuzzleError, match="too large"):
        for puzzle in pack(words, copies=3, kinds=kind, seed=1):
            worksheet(puzzle, **style)
    for puzzle in pack(words, copies=3, kinds=kind, seed=1, fit=style):
        assert worksheet(puzzle, answers=True, **style) and not puzzle.left_out


def test_the_paper_changes_neither_a_grid_that_fits_nor_a_size_that_was_given():
    for options in {}, {"size": 30}:
        usual = pack(WORDS, copies=2, seed=1, **options)
        assert pack(WORDS, copies=2, seed=1, fit=SMALL_AND_CLEAR, **options) == usual


@pytest.mark.parametrize("kind", ["word search", "codeword"])
def test_a_word_is_never_dropped_to_suit_the_paper(kind):
    with pytest.raises(PuzzleError, match=r"on A5 in large print.*would not hold every word"):
        pack([*WORDS, "characterisation"], copies=1, kinds=kind, seed=1, fit=SMALL_AND_CLEAR)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"copies": 1001}, "from 1 to 1,000"),
        ({"kinds": "sudoku"}, "kinds must be"),
        ({"given": 2}, "no option 'given'. It has copies.*directions"),
        ({"kinds": {"codeword": {"shape": "star"}}}, "no option 'shape'. It has words"),
        ({"words": None}, "needs words"),
        ({"size": 3}, "no room for"),
    ],
)
def test_refusals(options, complaint):
    with pytest.raises(PuzzleError, match=complaint):
        pack(**{"words": WORDS, "copies": 2} | options)


def test_text_has_the_puzzle_and_then_where_each_word_is(tmp_path):
    puzzle = word_search(["café"], size=(1, 4), directions=["left"], seed=1, title="Drinks")
    [path] = export(puzzle, tmp_path / "a.txt", answers=True)
    assert path.read_text(encoding="utf-8") == (
        "Drinks\n\nÉ F A C\n\nFind: café\n\n\n"
        "Answers: Drinks\n\nÉ F A C\n\ncafé: row 1, column 4, left\n"
    )


def test_the_command_line_suits_the_paper_only_when_it_prints_on_paper(tmp_path):
    def made(name):
        command = ["search", "-", "--paper", "A5", "--print-size", "large", "-o", tmp_path / name]
        assert not CliRunner().invoke(main, list(map(str, command)), "hippopotamus, cat").exit_code
        return tmp_path / name

    assert " rows and 13 columns" in made("a.svg").read_text(encoding="utf-8")
    assert load(made("a.json")).size == (14, 14)


def test_csv_has_a_cell_to_a_cell_and_no_formulas(tmp_path):
    puzzle = word_search(["=cat", "dog, hot"], size=6, seed=1, title="@home")
    [path] = export(puzzle, tmp_path / "a.csv")
    rows = list(csv.reader(path.read_text(encoding="utf-8-sig").splitlines()))
    assert rows == [["'@home"], *map(list, puzzle.rows), [], ["Word"], ["'=cat"], ["dog, hot"]]


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_a_codeword_keeps_its_secret_unless_answers_are_asked_for(tmp_path, name):
    puzzle = codeword(WORDS, seed=1)

    def letters(answers):
        [path] = export(puzzle, tmp_path / name, answers=answers)
        cells = path.read_text(encoding="utf-8-sig").replace(",", " ").split()
        return {cell for cell in cells if len(cell) == 1 and cell.isalpha()}

    assert letters(False) == set(puzzle.given.values())
    assert letters(True) == set(puzzle.key.values())
