import io
import wave
from datetime import date

import pytest

from tests.widgets.page import drag, open_widgets, press, text_of
from wordgames import arcade, play
from wordgames.errors import PuzzleError
from wordgames.games.kinds import LEVELS, all_kinds
from wordgames.games.records import Records
from wordgames.widgets.arcade import OWN, SIZES, note

KINDS = {kind.name: kind for kind in all_kinds()}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDGAMES_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.mark.parametrize("game", ["word search", "codeword", "hangman", "typing"])
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"words": ["cat"], "theme": "space"}, "not both"),
        ({"theme": "cheese"}, "theme must be one of"),
        ({"theme": "space", "language": "de"}, "To play in German"),
        ({"words": []}, "no words"),
        ({"words": 7}, "must be a list"),
    ],
)
def test_bad_options_are_explained(game, options, message):
    with pytest.raises(PuzzleError, match=message):
        play(game, **options)


@pytest.mark.parametrize("game", ["word search", "hangman", "typing"])
def test_english_words_are_never_dealt_for_another_language(game):
    with pytest.raises(PuzzleError, match="To play in German"):
        play(game, language="de")


def test_a_screen_reader_hears_the_instructions_once_and_then_each_move():
    view = play("word search", seed=1)
    assert 'role="alert">Click the grid' in text_of(view)
    view.action(view.key)("ArrowRight")
    assert "Click the grid" in text_of(view) and 'role="alert">Click' not in text_of(view)
    press(view, "Hint")
    assert 'role="alert">A word starts' in text_of(view)


def test_a_damaged_store_is_reported_and_the_game_goes_on(home):
    home.mkdir()
    Records().path.write_text("rubbish" * 50)
    hall = arcade()
    hall.choose("hangman")
    press(hall, *set(hall.view.game.cells) - set(" -'"))
    assert hall.view.game.won and "cannot be saved" in text_of(hall)


@pytest.mark.parametrize("game", KINDS)
def test_every_size_and_difficulty_deals_and_each_differs(game):
    hall = arcade()
    hall.seed.value = "race"
    hall.choose(game)
    dealt = set()
    kind = KINDS[game]
    choices = [(size, "easy") for size in SIZES] + [("small", level) for level in LEVELS[1:]]
    for hall.size.value, hall.difficulty.value in choices:
        assert hall.view.game.name and hall.view.seed == "race", text_of(hall)
        dealt.add((hall.view.event, hall.view.still().shapes))
    assert len(dealt) == 1 + len(kind.sizes[1:]) + len(kind.difficulties[1:])
    hall.daily.value = True
    assert hall.view.seed == f"daily {date.today()}"


@pytest.mark.parametrize("game", ["word search", "codeword", "hangman", "typing"])
def test_own_words_reach_the_game_with_their_language(game):
    hall = arcade()
    hall.choose(game)
    hall.words.value = OWN
    assert hall.view is None and "Put some words" in text_of(hall)
    hall.language.value, hall.box.text.value = "de", "Füße, Süden, Grüße"
    press(hall, "Play these words")
    assert hall.box.layout.display == "none"
    press(hall, "Change words")
    assert hall.box.layout.display is None
    rules = hall.view.game
    assert getattr(rules, "puzzle", rules).language == "de"


def test_own_words_bring_their_clues():
    hall = arcade()
    hall.box.text.value, hall.words.value = "otter - it swims", OWN
    assert hall.view.game.puzzle.prompts == {"otter": "it swims (5)"}
    hall.listing.value = "first letters"
    assert hall.view.game.puzzle.prompts == {"otter": "O _ _ _ _"}
    hall.choose("hangman")
    assert "it swims" in text_of(hall.view) and hall.listing.layout.display == "none"
    hall.choose("typing")
    assert hall.view is not None, text_of(hall)


@pytest.mark.parametrize("game", ["word search", "zearch", "codeword", "hangman", "typing"])
def test_a_theme_reaches_every_game_that_takes_words(game):
    hall = arcade()
    hall.words.value = "ocean"
    hall.choose(game)
    assert ("ocean" in hall.view.subtitle.lower()) == (game != "zearch")


def test_choices_are_kept_for_each_player_and_opening_writes_nothing(home):
    hall = arcade()
    assert not home.exists()
    hall.player.value = "One"
    hall.choose("typing")
    hall.words.value, hall.sound.value = "space", True
    hall.player.value = "Two"
    hall.choose("hangman")
    assert (arcade().player.value, arcade().game) == ("Two", "hangman")
    again = arcade(player="one")
    assert (again.game, again.words.value, again.sound.value) == ("typing", "space", True)
    assert again.still() == hall.still()


def test_a_choice_that_this_release_lacks_is_passed_over():
    Records().set_setting("arcade", {"game": "chess", "words": "dragons", "size": "large"})
    hall = arcade()
    assert (hall.game, hall.view.game.puzzle.size) == ("word search", (15, 15))


def test_the_note_sounds_for_a_success_only_when_asked_for():
    hall = arcade()
    hall.box.text.value, hall.words.value = "cat", OWN
    hall.choose("hangman")
    press(hall, "C")
    hall.sound.value = True
    press(hall, "X", "A")
    assert hall.chime.rings == 1
    with wave.open(io.BytesIO(note())) as sound:
        samples = memoryview(sound.readframes(sound.getnframes())).cast("h")
    assert 1000 < max(samples) < 8000 and abs(samples[-1]) < 50


def test_switching_games_leaves_no_widgets_behind():
    hall = arcade()
    hall.seed.value, counts = "1", []
    for _ in range(2):
        for game in KINDS:
            hall.choose(game)
        counts.append(len(open_widgets()))
    assert counts[0] == counts[1]


def find_words(view, count):
    for word in view.game.remaining[:count]:
        drag(view.board, word.cells[0], word.cells[-1])


def is_waiting(hall):
    (line,) = (it for it in hall.children if "wg-caution" in it._dom_classes)
    return line.layout.display is None


@pytest.mark.parametrize(
    ("control", "value"),
    [
        ("words", "space"),
        ("words", OWN),
        ("size", "small"),
        ("difficulty", "hard"),
        ("seed", "race"),
        ("daily", True),
        ("player", "Two"),
    ],
)
def test_a_choice_waits_for_the_game_that_is_under_way(control, value):
    hall = arcade()
    view, before = hall.view, getattr(hall, control).value
    find_words(view, 3)
    press(hall, "Word search")
    assert not is_waiting(hall)
    getattr(hall, control).value = value
    assert hall.view is view and view.game.phase == "playing" and is_waiting(hall)
    getattr(hall, control).value = before
    assert hall.view is view and not is_waiting(hall)


@pytest.mark.parametrize("label", ["Deal it now", "New puzzle"])
def test_the_next_game_takes_the_new_choices_and_the_last_can_be_had_again(label):
    hall = arcade()
    find_words(hall.view, 3)
    hall.size.value = "small"
    press(hall, label)
    assert hall.view.game.puzzle.size == arcade().view.game.puzzle.size == (8, 8)
    assert not is_waiting(hall)
    hall.size.value = "medium"
    hall.view.carry_on()
    assert hall.view.game.progress == "3 of 10 found"


def test_own_words_can_be_typed_during_a_game_which_is_kept():
    hall = arcade()
    find_words(hall.view, 3)
    hall.words.value = OWN
    hall.box.text.value = "otter, heron, vole"
    press(hall, "Play these words")
    find_words(hall.view, 1)
    press(hall, "Change words", "Play these words")  # but they have not changed
    assert hall.view.game.progress == "1 of 3 found" and hall.box.layout.display == "none"
    hall.words.value = "surprise me"
    press(hall, "Deal it now")
    hall.view.carry_on()
    assert hall.view.game.progress == "3 of 10 found"


def test_each_tab_keeps_its_game_and_so_does_the_next_arcade():
    hall = arcade()
    search = hall.view
    find_words(search, 3)
    press(hall, "Hangman", "Two players")
    hall.view.secret.value = "quokka"
    press(hall, "K", "Word search")
    assert hall.view is search and search.game.phase == "paused"
    press(hall, "Hangman")
    assert hall.view.game.shown.count("K") == 2

    hall.words.value = "space"
    later = arcade()
    press(later, "Word search")
    assert (later.view.game.puzzle, later.view.game.state) == (
        search.game.puzzle,
        search.game.state,
    )
    assert is_waiting(later) and arcade(player="another").view.game.phase == "ready"


def test_a_kept_game_whose_theme_has_gone_is_reported_once():
    hall = arcade()
    hall.view.keeper.arcade_options = {"theme": "dragons"}
    find_words(hall.view, 1)
    assert "dragons" in text_of(arcade()) and arcade().view.game.phase == "ready"


@pytest.mark.parametrize(("control", "value"), [("daily", True), ("seed", "race")])
def test_new_puzzle_clears_a_seed_that_no_longer_holds(control, value):
    hall = arcade()
    getattr(hall, control).value = value
    view, seed = hall.view, hall.view.seed
    find_words(view, 1)
    press(hall, "New puzzle")
    assert hall.view is view and view.seed != seed
    assert (hall.daily.value, hall.seed.value, hall.seed.disabled) == (False, "", False)


def test_a_new_name_does_not_inherit_a_list():
    hall = arcade(player="One")
    hall.box.text.value, hall.words.value, hall.size.value = "private, words", OWN, "small"
    hall.player.value = "Two"
    assert (hall.box.text.value, hall.words.value, hall.size.value) == ("", "surprise me", "small")
    hall.player.value = "One"
    assert hall.view.game.puzzle.words == ("private", "words")
