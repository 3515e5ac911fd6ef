import datetime
import os
import subprocess
import sys
from collections import Counter

import pytest

from wordgames import PuzzleError, dictionary, find_words, solve_board, zearch
from wordgames.games.zearch.rules import one_game
from wordgames.games.zearch.solve import Move, blocked_starts, lasts
from wordgames.words.blocklist import blocked_words, sombre_words

GREEK = "θάλασσα ήλιος βουνό δέντρο σπίτι νερό ψωμί βιβλίο γάτα σκύλος μήλο πόρτα δρόμος"


def mix_of(puzzle):
    lengths = Counter(len(tile) for row in puzzle.rows for tile in row)
    return lengths[1], lengths[2], lengths[3]


def test_the_default_board():
    for seed in range(25):
        puzzle = zearch(seed=seed)
        assert (puzzle.size, mix_of(puzzle)) == ((7, 7), (33, 11, 5))
        on_board = set(solve_board(puzzle.rows, dictionary("familiar")))
        assert set(puzzle.words) == on_board - sombre_words()
        assert len(one_game(puzzle)) >= 5


@pytest.mark.parametrize("size", [*range(2, 13), (2, 12), (12, 3)])
def test_every_size_has_a_game_and_the_mix_in_proportion(size):
    puzzle = zearch(size=size, seed=1)
    tiles = puzzle.size[0] * puzzle.size[1]
    assert puzzle.size == (size if isinstance(size, tuple) else (size, size))
    assert mix_of(puzzle) == pytest.approx([n * tiles / 49 for n in (33, 11, 5)], abs=0.99)
    assert one_game(puzzle)


@pytest.mark.parametrize(
    ("mix", "dealt"), [((1, 0, 0), (25, 0, 0)), ((20, 3, 2), (20, 3, 2)), ((4, 1, 0), (20, 5, 0))]
)
def test_a_mix_is_a_proportion(mix, dealt):
    assert mix_of(zearch(size=5, mix=mix, seed=1)) == dealt


def test_a_game_must_last_whichever_path_is_chosen():
    def move(word, *cells):
        return Move(word, len(word), frozenset(cells))

    moves = [move("LONGER", 1, 2), move("TINY", 3, 4)]
    assert lasts(moves, 2)
    assert not lasts(moves, 3)
    assert not lasts([moves[0], move("LONGER", 2, 3), moves[1]], 2)
    assert not lasts([moves[0], move("LONGER", 5, 6)], 2)


def test_no_blocked_word_lies_along_a_line():
    for seed in range(6):
        assert not find_words(zearch(size=12, mix=(1, 0, 0), seed=seed).rows, blocked_words())
    word = next(word.upper() for word in blocked_words() if len(word) == 4)
    upwards = ((word[3] + "Q", "Q"), (word[1:3], "Q"), ("Q" + word[0], "Q"))
    assert (2, 0) in blocked_starts(upwards, "en")


def test_a_blocked_word_is_never_asked_for():
    blocked = [word for word in blocked_words() if len(word) == 4]
    puzzle = zearch(dictionary=[*blocked, *dictionary("easy")], seed=0, size=12, mix=(1, 0, 0))
    assert not {word.upper() for word in blocked} & set(puzzle.words)


def test_a_small_dictionary_in_another_script(tmp_path):
    (tmp_path / "greek.txt").write_text(GREEK.replace(" ", "\n"), encoding="utf-8")
    puzzle = zearch(dictionary=tmp_path / "greek.txt", language="el", seed=1)
    assert mix_of(puzzle) == (33, 11, 5)
    assert len(one_game(puzzle)) >= 5
    assert set(puzzle.words) <= set(dictionary(GREEK.split(), language="el"))


def test_spanish_needs_only_its_language():
    assert zearch(language="es", seed=1).dictionary == "spanish"


def test_seeds_and_days():
    day = datetime.date(2030, 1, 2)
    assert zearch(daily=day) == zearch(daily=day) != zearch(daily=day.replace(day=3))
    fresh = zearch()
    assert zearch(seed=fresh.seed) == fresh
    code = "import wordgames; print(repr(wordgames.zearch(seed='owl')))"
    env = os.environ | {"PYTHONHASHSEED": "5"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    assert printed.strip() == repr(zearch(seed="owl"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"size": 13}, "from 2 to 12"),
        ({"size": (7, 1)}, "from 2 to 12"),
        ({"mix": (1, 2)}, "singles, doubles, triples"),
        ({"mix": (5, -1, 0)}, "whole number"),
        ({"mix": (0, 0, 0)}, "no tiles"),
        ({"dictionary": []}, "no usable words"),
        ({"dictionary": ["cat", "dog"]}, "0 words of 4 letters or more"),
        ({"dictionary": ["ox", "ax"], "min_length": 2, "size": 3}, "too short"),
        ({"dictionary": ["abcdefghij"], "size": 2}, "more words of 4 to 7 letters"),
        ({"language": "ru"}, "in that language"),
    ],
)
def test_bad_settings_are_explained(options, cause):
    with pytest.raises(PuzzleError, match=cause):
        zearch(seed=1, **options)


def test_a_sombre_word_is_asked_for_only_from_your_own_dictionary():
    boards = [zearch(seed=seed) for seed in range(25)]
    assert any("CANCER" in solve_board(board.rows, dictionary()) for board in boards)
    assert not any("CANCER" in board.words for board in boards)
    assert zearch(size=3, mix=(1, 0, 0), dictionary=["cancer"], seed=1).words == ("CANCER",)
