import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from datetime import date
from itertools import combinations
from string import ascii_uppercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.benchmarks.codewords import newspaper_faults, spelt
from tests.benchmarks.measure import word_list
from wordgames import (
    PuzzleError,
    check_codeword,
    codeword,
    dictionary,
    load,
    picture,
    save,
    solve_codeword,
)
from wordgames.files import shipped
from wordgames.games.codeword import make as making
from wordgames.games.codeword.fill import fill_words_for
from wordgames.games.codeword.make import LetterGrid

COLOURS = ["red", "green", "blue", "yellow", "purple", "orange", "black", "white"]


def pieces(puzzle):
    """How many separate groups of touching cells there are."""
    rest = {(r, c) for r, row in enumerate(puzzle.numbers) for c, n in enumerate(row) if n}
    count = 0
    while rest:
        count, frontier = count + 1, [rest.pop()]
        for r, c in frontier:
            touching = rest & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}
            rest -= touching
            frontier += touching
    return count


@pytest.mark.parametrize("size", [9, 11, 13, 15])
def test_newspaper_grids_are_sound_varied_and_familiar(size):
    puzzles = [codeword(size=size, given=1 + seed % 6, seed=seed) for seed in range(12)]
    for seed, puzzle in enumerate(puzzles):
        assert newspaper_faults(puzzle, size) == []
        assert len(puzzle.given) == 1 + seed % 6
        assert sorted(puzzle.key.values()) == list(ascii_uppercase)
        uses = Counter(number for row in puzzle.numbers for number in row if number)
        tenth = sorted(uses.values(), reverse=True)[9]
        assert all(uses[number] >= tenth for number in puzzle.given)
    words = [word for puzzle in puzzles for word in spelt(puzzle)]
    assert sum(word in dictionary("familiar") for word in words) > 0.8 * len(words)
    assert sum(len(word) >= 7 for word in words) > 0.25 * len(words)
    assert len({tuple(puzzle.paths) for puzzle in puzzles}) >= 9


def test_sombre_words_are_never_filled_in():
    sombre = set((shipped("data") / "sombre.txt").read_text("utf-8").upper().split())
    assert "MURDER" in sombre
    assert sombre.isdisjoint(map("".join, fill_words_for(None).words))


def test_theme_words_are_worked_in_and_the_rest_named():
    with pytest.warns(UserWarning, match="Io and extraterrestrial"):
        puzzle = codeword(
            include=["Saturn", "comet", "Milky Way", "Io", "extraterrestrial"], seed=1
        )
    assert {"SATURN", "COMET", "MILKYWAY"} <= set(spelt(puzzle))
    assert puzzle.left_out == ("Io", "extraterrestrial")
    assert "Milky Way" in puzzle.words
    assert len(puzzle.solution) == 26
    words = [*dictionary("full"), "Saturn", "Milky Way"]
    assert list(solve_codeword(puzzle.entries, puzzle.given, words)) == [puzzle.solution]


@pytest.mark.parametrize("name", ["months", "twenty", "nato", "states"])
def test_a_list_is_joined_whole_and_compactly(name):
    words = word_list(name)
    puzzle = codeword(words, seed=1)
    assert sorted(spelt(puzzle)) == sorted(map(str.upper, words))
    assert pieces(puzzle) == 1 and puzzle.unique and puzzle.notes == ()
    rows, columns = puzzle.size
    assert rows * columns < 2.7 * sum(map(len, words))


@pytest.mark.filterwarnings("ignore:Could not be joined")
@settings(max_examples=25)
@given(st.sets(st.text("ABCDE", min_size=2, max_size=6), max_size=10), st.integers(6, 12))
def test_any_list_spells_only_its_words_and_loses_none(extra, size):
    words = sorted(extra | {"FACE", "BEAD"})
    puzzle = codeword(words, size=size, given=1, seed=0, language="fr")
    assert sorted([*spelt(puzzle), *puzzle.left_out]) == words
    assert check_codeword(puzzle.numbers, puzzle.key, puzzle.given, words) == []
    assert pieces(puzzle) == 1 and max(puzzle.size) <= size


def test_a_word_that_cannot_be_joined_is_named_even_if_it_is_the_longest():
    with pytest.warns(UserWarning, match="zzzzzzzzzz"):
        puzzle = codeword(["zzzzzzzzzz", *COLOURS], seed=1)
    assert puzzle.left_out == ("zzzzzzzzzz",)


@pytest.mark.parametrize("count", [1, 2, 3])
@pytest.mark.parametrize("words", [COLOURS[:4], COLOURS[3:], ["kitten", "rabbit", "otter", "bee"]])
def test_a_list_is_unique_whenever_some_given_letters_make_it_so(words, count):
    puzzle = codeword(words, given=count, seed=1)

    def settles(letters):
        keys = solve_codeword(puzzle.entries, dict(letters), dictionary("full"))
        return next(keys, None) is not None and next(keys, None) is None

    assert puzzle.unique == settles(puzzle.given)
    assert puzzle.unique == any(map(settles, combinations(puzzle.solution.items(), count)))
    assert puzzle.unique != any("More than one answer" in note for note in puzzle.notes)


def test_a_list_that_english_leaves_open_is_at_least_settled_among_its_own_words():
    words = ["cat", "tan", "nod"]
    puzzle = codeword(words, given=1, seed=1)
    assert not puzzle.unique
    assert list(solve_codeword(puzzle.entries, puzzle.given, words)) == [puzzle.solution]


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_a_grade_can_be_asked_for(grade):
    for seed in range(3):
        puzzle = codeword(grade=grade.title(), seed=seed)
        assert puzzle.grade == grade and newspaper_faults(puzzle, 13) == []


@pytest.mark.parametrize(
    ("language", "words", "letters", "expected"),
    [
        ("es", "niño, canción, montaña, año", 27, {"NIÑO", "CANCION"}),
        ("de", "Füße, Straße, Bäume", 26, {"FUESSE", "BAEUME"}),
        ("nl", "ijsbeer, vrijheid, bi|jou, bever", 27, {"IJSBEER", "BIJOU"}),
        ("tr", "kir, kır, kitap", 29, {"KİR", "KIR"}),
        ("el", "θάλασσα, ήλιος, σπίτι", 24, {"ΗΛΙΟΣ"}),
        ("he", "שלום, ילד, מים, שמש", 22, {"שלומ", "ילד"}),
        (None, "кошка, собака, корова", 33, {"КОШКА"}),
    ],
)
def test_a_language_brings_its_alphabet_and_conventions(language, words, letters, expected):
    puzzle = codeword(words, language=language, given=1, seed=1)
    assert sorted(puzzle.key) == list(range(1, letters + 1))
    assert expected <= set(spelt(puzzle))
    listed = words.split(", ")
    assert check_codeword(puzzle.numbers, puzzle.key, puzzle.given, listed, language=language) == []


def test_hebrew_runs_leftwards():
    puzzle = codeword(["שלום", "ילד", "מים", "שמש"], language="he", given=1, seed=1)
    across = [path for path in puzzle.paths if path[0][0] == path[1][0]]
    assert across and all(path[0][1] > path[-1][1] for path in across)


def test_a_newspaper_grid_can_come_from_another_dictionary():
    puzzle = codeword(dictionary="spanish", size=9, seed=1)
    assert puzzle.language == "es" and len(puzzle.key) == 27
    keys = solve_codeword(puzzle.entries, puzzle.given, dictionary("spanish"))
    assert list(keys) == [puzzle.solution]


def test_a_seed_gives_the_same_puzzle_in_any_process():
    code = (
        "from wordgames import codeword\n"
        f"for words in (None, set({COLOURS})): print(codeword(words, seed='week 4'))"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "1"}, text=True
    )
    assert printed == f"{codeword(seed='week 4')}\n{codeword(set(COLOURS), seed='week 4')}\n"
    assert codeword(daily=date(2030, 1, 2)) == codeword(seed="daily 2030-01-02")
    unseeded = codeword()
    assert unseeded == codeword(seed=unseeded.seed)


def test_showing_a_puzzle_gives_nothing_away():
    puzzle = codeword(COLOURS, seed=1)
    shown = (str(puzzle) + repr(puzzle) + picture(puzzle).alt).upper().replace(" ", "")
    assert not any(word.upper() in shown for word in COLOURS)
    # Two puzzles that differ only in their hidden letters look the same.
    a, b = [number for number in puzzle.solution if number not in puzzle.given][:2]
    other = replace(puzzle, key=puzzle.key | {a: puzzle.key[b], b: puzzle.key[a]}, words=())
    assert (str(other), repr(other), picture(other)) == (str(puzzle), repr(puzzle), picture(puzzle))
    assert picture(other, answers=True) != picture(puzzle, answers=True)


def test_a_saved_puzzle_loads_unchanged(tmp_path):
    for puzzle in (codeword(seed=1), codeword(COLOURS, seed="x", title="Colours")):
        save(puzzle, tmp_path / "puzzle.json")
        assert load(tmp_path / "puzzle.json") == puzzle


def test_the_checker_stops_a_faulty_layout(monkeypatch):
    faulty = LetterGrid((tuple("RED"), tuple("BLU")), (), ())
    monkeypatch.setattr(making, "from_list", lambda *_: faulty)
    with pytest.raises(PuzzleError, match="not a listed word"):
        codeword(COLOURS, seed=1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"words": ["cat", "dog"]}, "No two of these words share a letter"),
        ({"words": ["cat"]}, "'cat' is only one"),
        ({"words": ["cat", "CAT"]}, "is only one"),
        ({"words": []}, "no words"),
        ({"words": ["cat", "act"]}, "only 3 different letters"),
        ({"words": COLOURS, "size": 3}, "within 3 x 3"),
        ({"words": COLOURS, "include": ["pink"]}, "words or include"),
        ({"words": list(dictionary())[:201]}, "at most 200 words"),
        ({"given": 0}, "from 1 to 6, not 0"),
        ({"given": 7}, "from 1 to 6, not 7"),
        ({"size": 12}, "odd size: one of 9, 11, 13 and 15, not 12"),
        ({"size": 17}, "odd size"),
        ({"size": 13.0}, "odd size"),
        ({"grade": "fiendish"}, "'easy', 'medium' and 'hard'"),
        ({"words": ["cat", "tan", "nod"], "given": 1, "grade": "easy"}, "never easy"),
        ({"language": "fr"}, "French needs its words"),
        ({"dictionary": ["cat", "dog"], "size": 9}, "larger dictionary"),
    ],
)
def test_what_cannot_be_done_is_explained(options, message):
    with pytest.raises(PuzzleError, match=message):
        codeword(**options, seed=1)
