import re
from pathlib import Path

import pytest

from wordgames import (
    CodewordGame,
    accidental_words,
    codeword,
    dictionary,
    find_words,
    theme,
    themes,
    to_cells,
    word_search,
    zearch,
)
from wordgames.course.frequencies import dealer
from wordgames.course.grids import first_puzzle
from wordgames.course.hangman import easy_words
from wordgames.course.program.folder import first_words
from wordgames.course.snapping import POND
from wordgames.words.blocklist import blocked_cells, blocked_words, sombre_words, unwelcome_in
from wordgames.words.languages import languages
from wordgames.words.themes import everyday_words

LINES = Path(__file__).with_name("rude_samples.txt").read_text(encoding="utf-8").splitlines()
SAMPLES = {code: words for code, *words in map(str.split, LINES[1:])}


def lines_of(rows):
    """What a child reads along each row, column and diagonal, in both directions."""
    lines = {}
    for r, row in enumerate(rows):
        for c, cell in enumerate(row):
            for line in ("row", r), ("column", c), ("down", r - c), ("up", r + c):
                lines.setdefault(line, []).append(cell)
    return " ".join("".join(cells[::way]) for cells in lines.values() for way in (1, -1))


def spelt(word, language):
    return "".join(to_cells(word, language))


def tempting_grid(rude, language, seed, **options):
    """A grid whose filler is nothing but the letters of a rude word, over and over."""
    cells = to_cells(rude, language)
    alphabet = languages()[language].alphabet
    own = " ".join([letter for letter in alphabet if letter not in cells][-3:])
    letters = iter(cells * 10_000)
    options |= {"filler": lambda *_: next(letters), "language": language, "seed": seed}
    return word_search([own], size=(2, 2 * len(cells)), directions="across", **options).rows


def test_a_grid_of_plain_letters_needs_only_the_english_list():
    assert {run for run in blocked_cells(None) if "".join(run).isascii()} == set(
        blocked_cells("en")
    )


def test_every_language_has_samples():
    assert set(SAMPLES) == {language.base for language in languages().values()}


@pytest.mark.parametrize("language", SAMPLES)
def test_no_sample_is_spelt_even_by_a_filler_that_tries(language):
    english = [] if language in ("el", "ru", "uk", "he", "ar", "numbers") else ["sex", "wtf"]
    for rude in SAMPLES[language] + english:
        text = spelt(rude, language)
        assert text in lines_of(tempting_grid(rude, language, 1, blocked=False))
        assert text not in lines_of(tempting_grid(rude, language, 1))


@pytest.mark.parametrize(
    ("language", "words", "rude"),
    [
        ("de", "Hexe Taxi Sonne Maus", "SEX"),
        ("es", "gato pato tomate tortuga", "TETA PUTO"),
        ("tr", "sıra tık kıt ıtır", "TIT"),  # with the I that has no dot
        ("hu", "asztal szalma sas", "ASS"),  # in A, S, SZ
        ("en+sh+th", "thin ship hit sit", "SHIT TIT"),  # in SH, I, TH and so on
        (None, "мех ухо река хор", "ХЕР"),  # with no language, the script's own list applies
    ],
)
def test_ordinary_lists_spell_nothing_rude(language, words, rude):
    def spoilt(**options):
        grids = (
            word_search(words.split(), language=language, seed=n, **options) for n in range(25)
        )
        return [word for grid in grids for word in rude.split() if word in lines_of(grid.rows)]

    assert spoilt(blocked=False)
    assert not spoilt()


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", "dick hell Klasse Sextant Wasser"),
        ("sv", "slut fart sex kock skola"),
        ("es", "computadora disputa verano piscina"),
        ("fr", "retard concombre calcul"),
        ("cy", "tintin cacen cant"),
    ],
)
def test_a_teachers_own_word_may_be_or_hold_a_blocked_one(language, words):
    words = words.split()
    for seed in range(5):
        puzzle = word_search(words, language=language, seed=seed)
        assert len(find_words(puzzle.rows, words, language=language)) == len(words)
        assert not accidental_words(puzzle)
    assert set(codeword(words, language=language, seed=1, given=1).words) == set(words)


def test_spanish_games_ask_only_for_vetted_words():
    spanish = dictionary("spanish")
    vetted = set(spanish) - unwelcome_in(spanish)
    assert {"VIOLADOR", "ORGASMO", "CERVEZA"} <= set(spanish) - vetted
    assert {"GATO", "NIÑO", "ARBOL"} <= vetted and len(vetted) < 15_000
    for seed in range(2):
        assert set(codeword(dictionary="spanish", seed=seed).words) <= vetted
        assert set(zearch(language="es", seed=seed).words) <= vetted


@pytest.mark.parametrize("language", [None, "en-GB"])
def test_english_games_keep_off_drink_guns_and_insults(language):
    unfit = {"GIN", "GUN", "BEER", "RIFLE", "WHISKY", "WHISKEY", "TUMOUR", "NONCE", "DIMWIT"}
    assert unfit <= set(dictionary("full"))
    assert unfit <= unwelcome_in(dictionary("common", language=language))
    shown = everyday_words("easy", language) + everyday_words("hard", language) + first_words()
    assert unfit.isdisjoint(map(str.upper, shown + easy_words()))


def test_the_courses_own_grids_and_boards_spell_nothing_blocked():
    def grids(picture, columns):
        letters = "".join(re.findall(r">([A-Z])</text>", picture.svg()))
        return re.findall(f".{{{columns}}}", letters)

    tempting, boards = dealer({"A": 1, "S": 2, "R": 2, "E": 3, "N": 2}), []
    for _ in range(8):
        rows = grids(tempting.still(), 5)
        boards += [rows[:5], rows[5:]]
        tempting.button.click()
    for rows in POND.rows, grids(first_puzzle().still(), 8), *boards:
        assert len(rows) >= 5 and not find_words(rows, blocked_words())


def test_no_theme_holds_an_unwelcome_word():
    words = {word.upper() for name in themes() for word in theme(name)}
    assert words.isdisjoint(sombre_words() | set(map(str.upper, blocked_words())))


def test_a_blocked_word_of_the_dictionary_is_sombre_too_so_that_no_hint_names_it():
    assert set(map(str.upper, blocked_words())) & set(dictionary("full")) <= sombre_words()


def test_hints_name_no_sombre_word():
    said = set()
    for seed in range(4):
        game = CodewordGame(codeword(seed=seed, given=1))
        while not game.won:
            game.hint()
            said |= {word.strip(".,:") for word in game.message.split()}
    assert len(said & set(dictionary("full"))) > 20
    assert said.isdisjoint(sombre_words())
