import math
import re
from itertools import combinations, product

import pytest

from tests.widgets.page import html_of, press, text_of
from wordgames import PuzzleError, Zearch, picture, play, solve_board, zearch
from wordgames.drawing.shapes import Stroke
from wordgames.games.zearch.rules import one_game
from wordgames.games.zearch.view import wiktionary


def problem(view):
    return text_of(view.board)


def test_links_and_words_stay_text():
    assert wiktionary("TOAD", "en") == "https://en.wiktionary.org/wiki/toad"
    assert wiktionary("KIZ", "tr").endswith("/k%C4%B1z")
    assert wiktionary('Я"/?#', "ru").endswith("/Special:Search/%D1%8F%22%2F%3F%23")
    view = play(Zearch(rows=(("<B>", "&"), ("<I>", "X")), words=("<B>&", "<I>X"), seed=0))
    view.game.spell([(0, 0), (0, 1)])
    assert "&lt;B&gt;&amp;" in view.panel()
    assert "<B>" not in view.panel() and "<I>" not in view.panel()


def test_a_learners_solver_decides_the_rounds():
    def short_words(rows, trie):
        return {word: list(path) for word, path in solve_board(rows, trie).items() if len(word) < 5}

    view = play("zearch", seed=3, solver=short_words)
    assert {len(word) for word in view.game.targets} == {4}
    assert "the solver that you gave it: short_words" in problem(view)


def endless(rows, trie):
    while True:
        pass


@pytest.mark.parametrize(
    ("solver", "complaint"),
    [
        (lambda rows, trie: 1 / 0, "ZeroDivisionError"),
        (lambda rows, trie: None, "should be a dict"),
        (lambda rows, trie: {}, "found none"),
        (lambda rows, trie: {"XYZZY": [(0, 0)]}, "not a word in the trie"),
        (lambda rows, trie: {min(trie): [(0, 0), (5, 5)]}, "has to touch"),
        (lambda rows, trie: {min(trie): [(0, 0)]}, "spells"),
        (lambda rows, trie: {min(trie): [(9, 9)]}, "outside the board"),
        (endless, "endless never finished"),
    ],
)
def test_a_broken_solver_is_reported_and_the_game_goes_on(solver, complaint):
    view = play("zearch", seed=3, solver=solver)
    assert complaint in problem(view)
    assert view.game.targets == play("zearch", seed=3).game.targets
    press(view, "Replay")
    assert "goes on with the package" in problem(view)


def test_a_new_board_still_says_that_a_broken_solver_is_not_running():
    view = play("zearch", size=4, solver=lambda rows, trie: 1 / 0)
    press(view, "New board")
    assert "goes on with the package" in problem(view) and "you gave it" not in problem(view)


def test_a_new_board_keeps_the_settings():
    for view in (play("zearch", size=(4, 5), daily=True), play(zearch(size=(4, 5), seed=1))):
        before = view.game.puzzle
        view.new_game()
        assert view.game.puzzle.size == (4, 5)
        assert view.game.puzzle.seed != before.seed
    with pytest.raises(PuzzleError, match="already made"):
        play(before, size=3)


def test_the_answers_are_one_whole_game():
    puzzle = zearch(seed=3)
    assert all(word in picture(puzzle, answers=True).alt for word in one_game(puzzle))
    assert len(picture(puzzle).shapes) < len(picture(puzzle, answers=True).shapes)


@pytest.mark.parametrize("seed", range(3))
def test_words_that_touch_have_different_colours_and_the_list_agrees(seed):
    puzzle = zearch(size=8, seed=seed, clearable=True)
    trails = [it for it in picture(puzzle, answers=True).shapes if isinstance(it, Stroke)]
    assert len(trails) > len({trail.colour for trail in trails})
    for one, other in combinations(trails, 2):
        if any(math.dist(*pair) < 1.5 for pair in product(one.points, other.points)):
            assert one.colour != other.colour
    view = play(puzzle)
    for path in puzzle.solution:
        view.game.spell(path)
    assert re.findall(r"--colour:(#\w+)", view.panel()) == [trail.colour for trail in trails]


def test_a_screen_reader_is_told_the_words_of_each_new_round():
    view = play("zearch", seed=3)
    first = view.game.targets
    view.action(view.game.spell)(view.game.state.targets[first[0]])
    assert f'role="alert">Now find {" or ".join(view.game.targets)}.' in html_of(view)
    view.action(view.game.undo)()
    assert f"Now find {' or '.join(first)}." in html_of(view)
