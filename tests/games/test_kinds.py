"""A record from outside the package works wherever ours do."""

import subprocess
import sys
from dataclasses import replace

import pdfplumber
import pytest

from tests.games import outside
from tests.games.outside import BACKWARDS, GAPS, Backwards, Gaps, gaps
from tests.widgets.page import html_of, press, text_of
from wordgames import (
    GameKind,
    PuzzleError,
    Records,
    add_game,
    arcade,
    export,
    load,
    pack,
    picture,
    play,
    save,
    theme,
    worksheet,
    worksheet_form,
)
from wordgames.drawing.shapes import Text
from wordgames.games.kinds import remove_game

WORDS = ["tiger", "otter", "sea lion", "goat", "parrot"]


@pytest.fixture(autouse=True)
def added(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDGAMES_HOME", str(tmp_path))
    for kind in BACKWARDS, GAPS:
        add_game(kind)
    yield
    for kind in BACKWARDS, GAPS:
        remove_game(kind.name)


def test_a_plain_class_is_played_with_a_clock_records_and_a_streak():
    view = play("Backwards", words=["sea lion"], daily=True)
    assert "NOILAES" in view.board.picture.alt and "right way round" in text_of(view)
    view.field.value = "<b>seal"
    assert "Not <b>seal." in text_of(view) and "<b>seal" not in html_of(view)
    view.field.value = " sealion "
    assert "Yes! A new best! Daily streak: 1." in text_of(view) and "2 moves" in text_of(view)
    assert Records().best("backwards") is not None and view.field.value == ""


def test_it_can_be_lost_or_given_up():
    view = play("backwards", words=["cat"])
    for view.field.value in ["a", "b", "c", "cat"]:
        pass
    assert view.game.lost and not view.game.won
    press(view, "New game", "Give up")
    assert "It was CAT." in text_of(view) and Records().best("backwards") is None


def test_a_seed_repeats_it_and_a_theme_supplies_its_words():
    def word(**options):
        return play(BACKWARDS, **options).game.plain.word

    assert word(seed=1) == word(seed="1") != word(seed=2)
    assert word(theme="space") in {each.upper().replace(" ", "") for each in theme("space")}


def test_a_game_that_changes_its_list_does_not_change_the_next_one():
    view = play(GameKind("takes", lambda words, rng: Backwards([words.pop()], rng)), words=["ox"])
    press(view, "New game")
    assert view.game.plain.word == "OX" and "Error" not in text_of(view)


def test_it_stands_in_the_arcade_with_the_choices_that_apply_to_it():
    hall = arcade()
    assert hall.still().alt.endswith("Typing, Backwards and Vowel gaps")
    press(hall, "Backwards")
    assert hall.size.layout.display == "none" and hall.words.layout.display is None
    hall.box.text.value, hall.words.value = "otter", "my own words"
    assert hall.view.game.plain.word == "OTTER"
    hall.words.value, hall.size.value = "ocean", "large"
    press(hall, "Vowel gaps")
    assert len(hall.view.game.plain.puzzle.words) == 4


def test_its_puzzle_is_saved_opened_played_and_dealt_again(tmp_path):
    save(puzzle := gaps(WORDS, count=3, seed=1, title="Zoo"), tmp_path / "a.json")
    assert load(tmp_path / "a.json") == puzzle
    view = play(load(tmp_path / "a.json"))
    for view.field.value in puzzle.words:
        pass
    assert view.game.won and "You won!" in text_of(view)
    press(view, "New game")
    again = view.game.plain.puzzle
    assert again == gaps(WORDS, count=3, seed=again.seed, title="Zoo") != puzzle


def test_its_puzzles_are_printed_among_ours(tmp_path):
    puzzles = pack(WORDS, copies=2, kinds=["word search", "vowel gaps"], seed=1, fit={})
    export(puzzles, tmp_path / "a.pdf", answers=True)
    _, sheet, _, answers = (
        page.extract_text() for page in pdfplumber.open(tmp_path / "a.pdf").pages
    )
    word, gapped = puzzles[1].words[0], str(puzzles[1]).splitlines()[0]
    assert "Put back the vowels." in sheet and gapped.replace(" ", "") in sheet.replace(" ", "")
    assert word in answers and word not in sheet
    assert gapped in picture(puzzles[1]).svg()
    for name in "a.txt", "a.csv":
        assert gapped in export(puzzles, tmp_path / name)[0].read_text(encoding="utf-8")


def test_its_text_is_printed_in_columns_at_one_size():
    [page] = worksheet(Gaps(words=("WMW", "CROCODILE"), seed=1), labels=[])
    texts = [it for it in page.shapes if isinstance(it, Text) and len(it.text) == 1]
    assert len(texts) == 12 and len({it.size for it in texts}) == 1
    assert [it.x for it in texts[:3]] == [it.x for it in texts[3:6]]


def test_pack_and_play_hand_it_the_same_words():
    given = []

    def make(words, seed):
        given.append(sorted(words))
        return GAPS.make(words, seed=seed)

    kind = replace(GAPS, make=make)
    pack(["Sea lion", "goat"], kinds=kind)
    play(kind, words=["Sea lion", "goat"]).close()
    assert given == [["GOAT", "SEALION"]] * 2


@pytest.mark.parametrize("name", ["VOWEL GAPS", "vowelGaps", "Word Search", "SEARCH"])
def test_pack_and_play_know_a_name_whatever_its_capitals(name):
    [puzzle], view = pack(WORDS, kinds=name), play(name, words=WORDS)
    view.close()
    assert type(puzzle).__name__ == (
        "WordSearch" if "search" in name.lower() else GAPS.puzzle.__name__
    )
    assert isinstance(getattr(view.game, "plain", view.game).puzzle, type(puzzle))


def test_the_teachers_form_offers_it():
    form = worksheet_form(WORDS, seed=1)
    form.choices.kind.label = "Vowel gaps"
    assert "Worksheet: Vowel gaps" in form.still().alt
    assert form.choices.shape.layout.display == "none"


def test_the_command_line_makes_prints_and_solves_it(tmp_path):
    def run(*arguments, typed=""):
        command = [sys.executable, "-c", "from wordgames.cli import main; main()"]
        command += ["--game", outside.__file__, *arguments]
        return subprocess.check_output(command, input=typed, text=True, cwd=tmp_path)

    run("pack", "-", "--kind", "vowel gaps", "--copies", "1", "-o", "a.json", typed="tiger, goat")
    assert {"T_G_R", "G__T"} <= set(run("print", "a.json").split())
    assert run("solve", "-", typed="G__T") == "It has gaps.\n"


class Crashes(Backwards):
    def move(self, text):
        return 1 / 0


def test_a_crash_in_a_move_is_shown_and_the_game_goes_on():
    view = play(replace(BACKWARDS, rules=Crashes))
    view.field.value = "cat"
    assert "move raised ZeroDivisionError" in text_of(view) and view.unfinished()


class Prints(Backwards):
    def show(self):
        pass


@pytest.mark.parametrize(
    ("mistake", "complaint"),
    [
        (lambda: GameKind("mine", 3), "without brackets"),
        (lambda: GameKind(Backwards, "mine"), "name must be text"),
        (lambda: GameKind("mine", Backwards, make=gaps), "both puzzle= and make="),
        (lambda: add_game(Backwards), "takes a GameKind"),
        (lambda: add_game(GameKind("Hangman", Backwards)), "try 'my Hangman'"),
        (lambda: play(GameKind("mine", lambda: [])), "has no show, move and won"),
        (lambda: play(GameKind("mine", Prints)), "must return the text"),
        (lambda: play("backwards", size=3), "no option 'size'. It has words, theme"),
        (lambda: pack(WORDS, copies=1, kinds=BACKWARDS), "no puzzles to print"),
        (
            lambda: pack(WORDS, levels="easy", kinds=replace(GAPS, sizes=())),
            "no levels, sizes or difficulties",
        ),
    ],
)
def test_a_beginners_mistake_is_named(mistake, complaint):
    with pytest.raises(PuzzleError, match=complaint):
        mistake()


def test_a_drawing_that_is_not_a_picture_is_named():
    add_game(replace(GAPS, draw=lambda puzzle, answers: []))
    with pytest.raises(PuzzleError, match=r"draw must return a Picture, not \[\]"):
        worksheet(gaps(WORDS, seed=1))
