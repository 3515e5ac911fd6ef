import pytest

from wordgames import PuzzleError, codeword, play, theme
from wordgames.drawing.shapes import Box, Polygon, Stroke, Text
from wordgames.games.codeword.draw import code_cells, key_cells
from wordgames.grid.geometry import filled_cells


def tap_key(view, label):
    cell = next(cell for cell, text in key_cells(view.game.puzzle).items() if text == label)
    view.action(view.press_keypad)(cell)


def choose_unknown(view, skip=0):
    puzzle = view.game.puzzle
    number = [number for number in puzzle.solution if number not in puzzle.given][skip]
    cells = [cell for cell, there in filled_cells(puzzle.numbers).items() if there == number]
    view.action(view.press)(cells[0])
    return number, cells


def shapes(board, kind):
    return [shape for shape in board.picture.shapes if isinstance(shape, kind)]


def test_a_letter_fills_every_cell_of_its_number_and_both_strips():
    view = play("codeword", seed=4)
    _, cells = choose_unknown(view)
    assert len([box for box in shapes(view.board, Box) if box.opacity < 1]) == len(cells)
    tap_key(view, "Q")
    written = [(int(t.y), int(t.x)) for t in shapes(view.board, Text) if t.text == "Q"]
    assert written == cells
    assert [text.text for text in shapes(view.keypad, Text)].count("Q") == 2
    assert len(shapes(view.keypad, Stroke)) == 4  # crossed off, with the three given

    _, others = choose_unknown(view, 1)
    view.action(view.key)("q")
    assert len(shapes(view.board, Polygon)) == len(cells) + len(others)
    tap_key(view, "Erase")
    assert shapes(view.board, Polygon) == []


@pytest.mark.parametrize("words", [None, "red, green, blue, yellow, purple, orange"])
def test_arrows_reach_every_cell_and_letter_keys_never_move(words):
    view = play("codeword", words=words, seed=4)
    view.key("ArrowDown")
    reached = [view.pen.cell]
    for cell in reached:
        for arrow in ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"):
            view.press(cell)
            view.key(arrow)
            if view.pen.cell not in reached:
                reached.append(view.pen.cell)
    assert set(reached) == set(filled_cells(view.game.puzzle.numbers))
    number, cells = choose_unknown(view)
    view.key("d")
    view.key("Shift")
    assert view.pen.cell == cells[0] and view.game.state[number] == "D"


def test_a_digraph_is_typed_as_two_keys():
    view = play("codeword", words="ijsbeer, vrijheid, bever", language="nl", given=1, seed=1)
    number, _ = choose_unknown(view)
    for key, expected in [("i", "I"), ("j", "IJ"), ("j", "J")]:
        view.key(key)
        assert view.game.state[number] == expected


def test_the_code_strip_chooses_a_number():
    view = play("codeword", seed=4)
    cell = next(cell for cell, number in code_cells(view.game.puzzle).items() if number == 17)
    view.press_keypad(cell)
    assert filled_cells(view.game.puzzle.numbers)[view.pen.cell] == 17


def test_a_left_out_word_is_named_as_text():
    view = play("codeword", words=["red", "green", "orange", "<bzz>"], seed=1)
    assert "&lt;bzz&gt;" in view.panel()


def test_a_new_puzzle_is_like_the_one_given():
    view = play(codeword(size=9, given=5, seed=1))
    before = view.game.puzzle
    view.action(view.new_game)()
    assert view.game.puzzle != before
    assert (view.game.puzzle.size, len(view.game.puzzle.given)) == ((9, 9), 5)
    with pytest.raises(PuzzleError, match="already made"):
        play(before, size=11)


def test_a_theme_gives_some_of_its_words_and_then_others():
    view = play("codeword", theme="ocean", size=11, seed=1)
    first = view.game.puzzle
    assert set(first.words) < set(theme("ocean")) and max(first.size) <= 11
    assert "Ocean" in view.subtitle and first.left_out == ()
    assert play("codeword", theme="ocean", size=11, seed=1).game.puzzle == first
    view.new_game()
    assert set(view.game.puzzle.words) != set(first.words)
