from collections import Counter
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordgames import PuzzleError, check_codeword, codeword, dictionary, solve_codeword
from wordgames.games.codeword.fill import any_index
from wordgames.games.codeword.solve import deductions, easiest, first_state, grade_of
from wordgames.games.codeword.word_index import Vocabulary, vocabulary_of

# B O O K
# E . . I
# E . . T
NUMBERS = ((7, 4, 4, 12), (1, 0, 0, 2), (1, 0, 0, 3))
KEY = {7: "B", 4: "O", 12: "K", 1: "E", 2: "I", 3: "T", 5: "Z"}
WORDS = ["book", "bee", "kit"]


def notes_for(entries, known, words):
    return first_state(entries, known, Vocabulary(map(tuple, words.split())))


def test_the_checker_passes_a_sound_puzzle():
    assert check_codeword(NUMBERS, KEY, {7: "B"}, WORDS) == []


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"key": KEY | {5: "B"}}, "B has 2 numbers"),
        ({"key": {n: letter for n, letter in KEY.items() if n != 3}}, "no letter for it"),
        ({"key": KEY | {3: "Z", 5: "T"}}, "12-2-3 decodes to KIZ"),
        ({"given": {7: "O"}}, "7 is given as O"),
        ({"given": {5: "Z"}}, "5 is given, but it is not in the grid"),
        ({"words": ["book", "kit"]}, "decodes to BEE"),
        ({"numbers": (*NUMBERS[:2], (1, 3, 0, 3))}, "1-3 decodes to ET"),
        ({"numbers": (*NUMBERS[:2], (1, 0, 0))}, "rectangle"),
        ({"numbers": ((0, 0), (0, 0))}, "some numbers"),
        ({"language": "he"}, "decodes to KOOB"),
    ],
)
def test_the_checker_names_each_kind_of_fault(change, fault):
    sound = {"numbers": NUMBERS, "key": KEY, "given": {7: "B"}, "words": WORDS}
    assert fault in " ".join(check_codeword(**sound | change))


def test_the_checker_notices_any_one_changed_cell():
    puzzle = codeword(size=9, seed=1)
    for row in range(9):
        for column in range(9):
            numbers = [list(line) for line in puzzle.numbers]
            numbers[row][column] = numbers[row][column] % 26 + 1
            assert check_codeword(numbers, puzzle.key, puzzle.given, puzzle.words)


def test_an_unsound_codeword_cannot_exist():
    puzzle = codeword(size=9, seed=1)
    with pytest.raises(PuzzleError, match="has 2 numbers"):
        replace(puzzle, key=puzzle.key | {1: puzzle.key[2]})
    with pytest.raises(PuzzleError, match="numbered from 1"):
        replace(puzzle, key=puzzle.key | {99: "Ñ"})


@given(
    st.lists(st.lists(st.integers(1, 4), min_size=2, max_size=3), max_size=3),
    st.dictionaries(st.integers(1, 4), st.sampled_from("ABCDE"), max_size=2),
    st.integers(),
)
def test_the_solver_finds_just_the_keys_that_brute_force_does(entries, known, seed):
    rng = Random(seed)
    words = ["".join(rng.choices("ABCDE", k=rng.randint(2, 3))) for _ in range(90)]
    numbers = sorted(set(known).union(*entries))
    keys = (dict(zip(numbers, each, strict=True)) for each in permutations("ABCDE", len(numbers)))
    expected = [
        key
        for key in keys
        if known.items() <= key.items() and all("".join(map(key.get, e)) in words for e in entries)
    ]
    found = solve_codeword(entries, known, words)
    assert sorted(found, key=lambda key: sorted(key.items())) == expected


def test_the_solver_ignores_case_and_knows_digraphs():
    assert list(solve_codeword([[7, 4, 4, 12]], {7: "b"}, ["Book", "look", "boob"])) == [
        {4: "O", 7: "B", 12: "K"}
    ]
    assert list(solve_codeword([[1, 2]], {}, ["ijs"], language="nl")) == [{1: "IJ", 2: "S"}]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([1, 2], {}, WORDS), "entries must be"),
        (([[1, 0]], {}, WORDS), "entries must be"),
        (([[1, 2]], {1: "AB"}, WORDS), "single letters"),
        (([[1, 2]], {"1": "A"}, WORDS), "single letters"),
        (([[1, 2]], {}, "full"), "list of words"),
    ],
)
def test_the_solver_refuses_bad_input_at_once(arguments, message):
    with pytest.raises(PuzzleError, match=message):
        solve_codeword(*arguments)


@pytest.mark.parametrize(
    ("entries", "words", "reason"),
    [
        ([(7, 4, 4, 12)], "BOOK BEAK LOOK", "Only one word fits 7-4-4-12 (B???): BOOK."),
        ([(7, 4, 4, 12)], "BOOK BOOT", "7-4-4-12 (B???) could be BOOK or BOOT, so 4 is O."),
        (
            [(7, 1, 2, 3, 4)],
            "BOWEL BOWED",
            "All 2 words that fit 7-1-2-3-4 (B????) agree that 1 is O, 2 is W and 3 is E.",
        ),  # a hint names no sombre word
        (
            [(7, 1), (1, 7)],
            "BE BY AB EB",
            "Only one letter suits both 7-1 (B?) and 1-7 (?B): 1 is E.",
        ),
        (
            # Each number suits its two entries in two ways, but only ACE goes all the way round.
            [(1, 2), (2, 3, 7), (7, 7, 3, 1)],
            "AC DF GH CEB FIB HJB BBEA BBIG BBJD",
            "1-2 (??) could be AC or DF or GH. "
            "Try each: all but AC lead to an entry that no word fits.",
        ),
    ],
)
def test_each_rule_gives_its_reason(entries, words, reason):
    assert easiest(notes_for(entries, {7: "B"}, words)).reason == reason


def test_deduction_never_guesses():
    notes = notes_for([(7, 4, 4, 12)], {7: "B"}, "BOOK BOOT")
    assert [step.letters for step in deductions(notes)] == [{4: "O"}]
    assert grade_of(notes) == "hard"


def test_deduction_reaches_the_key_and_more_letters_make_it_easier():
    vocabulary = vocabulary_of(dictionary("full"), None)
    easy = Counter()
    for seed in range(10):
        for count in (1, 6):
            puzzle = codeword(given=count, seed=seed)
            found = dict(puzzle.given)
            for step in deductions(first_state(puzzle.entries, puzzle.given, vocabulary)):
                assert found.keys().isdisjoint(step.letters)
                found |= step.letters
            assert found == puzzle.solution
            easy[count] += puzzle.grade == "easy"
    assert easy[6] >= 8 and easy[1] <= 2


def test_any_index_is_fair_however_the_bits_are_spaced():
    rng = Random(1)
    drawn = Counter(any_index(1 << 900 | 0b11, rng) for _ in range(900))
    assert sorted(drawn) == [0, 1, 900] and min(drawn.values()) > 250
