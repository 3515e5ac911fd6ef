"""The checks of `mygames/codeword.py`."""

import inspect
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from itertools import product
from random import Random
from string import ascii_uppercase
from typing import Any

from wordgames.course.answers import plain
from wordgames.course.attempts import Wrong, swapped
from wordgames.course.exercise import Exercise
from wordgames.course.figures import draw_grid
from wordgames.course.finished import codeword
from wordgames.course.finished._types import CodedGrid, Entry, Grid, Key
from wordgames.course.finished.grid import fits, make_grid, write
from wordgames.course.finished.placing import count_crossings
from wordgames.course.hangman.rehearsal import screens_of
from wordgames.games.codeword.puzzle import dashed

Function = Callable[..., Any]
Candidates = dict[Entry, list[str]]

_WORDS = [
    "AN", "AT", "ON", "NO", "TO", "ANT", "TAN", "TOT", "TOO", "NOT",
    "OAT", "NAN", "BAT", "TAB", "BOB", "TOOT", "NOON", "BOOT", "BOAT",
]  # fmt: skip


def _grid(*rows: str) -> Grid:
    return [[letter.strip(".") for letter in row] for row in rows]


def _spelt(entry: Sequence[object]) -> str:
    return ("" if all(isinstance(item, str) for item in entry) else "-").join(map(str, entry))


@contextmanager
def _calling(function: Function, **stand_ins: Function) -> Iterator[None]:
    """Within this block, the function calls the stand-ins in place of its file's own."""
    with swapped(inspect.unwrap(function).__globals__, **stand_ins):
        yield


@contextmanager
def _nothing_explained(reminder: str) -> Iterator[None]:
    """Adds a reminder to what may be a crash on the `None` of a function that works in place."""
    try:
        yield
    except TypeError as error:
        error.add_note(f"Remember that {reminder}")
        raise


def _make_codes(function: Function, rng: Random, count: int) -> object:
    with _nothing_explained("`shuffle` changes its list, and returns nothing."):
        codes = [function(rng) for _ in range(count)]
    for code in codes:
        if not isinstance(code, dict) or set(code) != set(ascii_uppercase):
            raise Wrong("A code is a dict from each of the 26 capitals to its number.")
        for number, times in Counter(code.values()).items():
            if not isinstance(number, int) or not 1 <= number <= 26:
                raise Wrong(f"A letter has `{number!r}`, but the numbers go from 1 to 26.")
            if times > 1:
                raise Wrong(f"{times} letters have the number {number}.")
    if count > 1:
        for letter in ascii_uppercase:
            if len({code[letter] for code in codes}) < 12:
                raise Wrong(f"In {count} codes, {letter} only ever had a few of the numbers.")
        if len({(code["B"] - code["A"]) % 26 for code in codes}) < 12:
            raise Wrong("Knowing A's number gives B's away. Shuffle all 26.")
    return codes[0]


make_code = Exercise(
    solution=codeword.make_code,
    cases=[(Random(1), 1), (Random(2), 50)],
    random_case=lambda rng: (Random(rng.random()), 1),
    trials=30,
    run=_make_codes,
    call="make_code(rng)",
    judge=lambda *_: "",
    hints=[
        "A string cannot be shuffled, but `list(ALPHABET)` can.",
        "After shuffling, `enumerate` gives each letter its place. Places start from 0, and the "
        "numbers have to start from 1.",
    ],
)


def _any_grid(rng: Random) -> CodedGrid:
    items: list[Any] = rng.choice([["A", "B", "T", ""], [1, 2, 12, ""]])
    width = rng.randint(1, 6)
    return [rng.choices(items, k=width) for _ in range(rng.randint(1, 5))]


def _translate(function: Function, grid: CodedGrid, swaps: dict[Any, Any]) -> object:
    before = deepcopy(grid)
    answer = function(grid, swaps)
    if grid != before:
        raise Wrong(f"The old grid was `{before}`, and now it is `{grid}`. It should not change.")
    if answer is None:
        raise Wrong("Your function returned None. Is a `return` missing?")
    if any(row is old for row in answer for old in grid):
        raise Wrong("The new grid shares a row with the old, so writing in one would change both.")
    if len(set(map(id, answer))) < len(answer):
        raise Wrong(f"The rows of the new grid are all one list, `{answer[0]}`.")
    return answer


translate = Exercise(
    solution=codeword.translate,
    cases=[
        ([["A", "", "B"]], {"A": 7}),
        ([["A"], ["B"], ["B"], ["A"]], {}),
        ([[7, 4], [4, ""]], {4: "O"}),
    ],
    random_case=lambda rng: (
        _any_grid(rng),
        dict(rng.sample([("A", 7), ("B", 1), (1, "T"), (12, "A"), ("T", "B")], rng.randrange(5))),
    ),
    run=_translate,
    exact_form=True,
    noun="row",
    buggy="""
new_grid, new_row = [], []
for row in grid:
    for item in row:
        new_row.append(swaps.get(item, item))
    new_grid.append(new_row)
return new_grid
""",
    hints=[
        "How many rows does the new grid need? And how many times is `new_row` made?",
        "Start a fresh `new_row` for each row, inside the outer loop.",
    ],
)


def _explain_entries(expected: list[Entry], answer: Any, grid: CodedGrid) -> str:
    if not all(isinstance(entry, tuple | list) for entry in answer):
        return "The answer is a list, in which each entry is a tuple: use `tuple(run)`."
    answer = plain(answer)
    for entry in Counter(answer) - Counter(expected):
        if len(entry) < 2:
            return f"`{entry}` is not an entry: that takes two or more filled cells."
        if entry in expected:
            return f"{_spelt(entry)} is listed too many times."
        return f"`{entry}` is not a whole run of filled cells, across or down."
    across = [entry for row in grid for entry in codeword.entries_in([row])]
    for entry in Counter(expected) - Counter(answer):
        if entry in answer:
            return f"{_spelt(entry)} is in the grid {expected.count(entry)} times."
        way = "across" if entry in across else "down"
        lines = grid if entry in across else zip(*grid, strict=True)
        at_edge = any(tuple(line[-len(entry) :]) == entry for line in lines)
        edge = " It ends at the edge, with no empty cell after it." * at_edge
        return f"The entry {_spelt(entry)}, going {way}, is missing.{edge}"
    return ""


entries_in = Exercise(
    solution=codeword.entries_in,
    cases=[
        (_grid(*rows),)
        for rows in (
            ["."],
            ["A."],
            ["AT."],
            ["AT"],
            ["AT.A"],
            ["A", "T"],
            ["AT", "T."],
            ["OX.A.UP"],
            ["TOT"],
        )
    ]
    + [([[12, 4, ""], ["", 4, 12]],)],
    random_case=lambda rng: (_any_grid(rng),),
    any_order=True,
    exact_form=True,
    noun="entry",
    explain=_explain_entries,
    hints=[
        "The lines to read are `grid + list(zip(*grid))`: the rows, and then the columns.",
        "In each line, keep a list `run`. At an empty cell, save it if it is long enough, and "
        "start a new one.",
        'The edge ends a run too. Looping over `list(line) + [""]` puts an empty cell there.',
    ],
)


def _written(grid: Grid, word: str) -> Iterator[tuple[Grid, int]]:
    """The grid with the word at each spot across or down where it fits, and its crossings."""
    for start in product(range(len(grid)), range(len(grid[0]))):
        for step in ((0, 1), (1, 0)):
            if fits(grid, word, start, step):
                trial = deepcopy(grid)
                write(trial, word, start, step)
                yield trial, count_crossings(grid, word, start, step)


def _judge_join(answer: Any, grid: Grid, word: str, rng: Random) -> str:
    if not isinstance(answer, list) or list(map(len, answer)) != list(map(len, grid)):
        return "The answer is a grid, of the same size as the old one."
    wanted = Counter([*codeword.entries_in(grid), tuple(word)])
    crossing = [trial for trial, crossings in _written(grid, word) if crossings]
    good = [trial for trial in crossing if Counter(codeword.entries_in(trial)) == wanted]
    if answer == grid:
        return f"{word} was left out, but it has a good spot." if good else ""
    found = Counter(codeword.entries_in(answer))
    for entry in found - wanted:
        return f"The new grid says {_spelt(entry)}, which is neither {word} nor an old entry."
    for entry in wanted - found:
        return f"The new grid should still say {_spelt(entry)}, as a whole entry, and does not."
    return "" if answer in good else f"{word} has to cross a letter that is there already."


_TWO_WAYS = _grid("TOT", "...", "...")


def _join(function: Function, grid: Grid, word: str, rng: Random) -> object:
    with _nothing_explained("`write` changes its grid, and returns nothing."):
        answer = function(grid, word, rng)
    had_a_choice = grid == _TWO_WAYS and not _judge_join(answer, grid, word, rng)
    if had_a_choice and all(function(grid, word, rng) == answer for _ in range(14)):
        raise Wrong(f"{word} has two good spots, but always gets the same. Choose with `rng`.")
    return answer


def _some_joins(rng: Random) -> tuple[Grid, str, Random]:
    grid, words = make_grid((4, rng.randint(4, 5))), rng.sample(_WORDS[5:], 3)
    write(grid, words[0], (rng.randrange(4), 0), (0, 1))
    return codeword.join_word(grid, words[1], rng), words[2], Random(rng.random())


join_word = Exercise(
    solution=codeword.join_word,
    cases=[
        (_grid(*rows), word, Random(0))
        for rows, word in [
            (["AT", ".."], "TO"),
            (["AT", ".."], "OX"),
            (["AT", "..", ".."], "OX"),
            (["AT", ".."], "OAT"),
            (["AT."], "ATE"),
            (["T.B", "O.O", "TAB"], "TAB"),
            ([".A", ".T"], "IT"),
            (["AT", ".."], "IT"),
            (["TOT", "...", "..."], "TAB"),
            (["TAB", "O..", "O.."], "ANT"),
            (["HEN..", "....."], "NET"),
        ]
    ]
    + [(_grid("AT", ".."), "AT", Random(seed)) for seed in range(4)],
    random_case=_some_joins,
    trials=12,
    run=_join,
    judge=_judge_join,
    draw=lambda answer, *_: draw_grid(answer),
    hints=[
        "Before the loop, work out what the new grid should say: the old grid's entries and "
        "`tuple(word)`, sorted.",
        "For each legal spot with a crossing, make a fresh copy of the grid, `write` the word in "
        "it, and compare its sorted entries with what you want.",
        "Collect the copies that pass in a list. Return `rng.choice` of it, unless it is empty.",
    ],
)


def _explain_pattern(expected: list[int], answer: Any, items: Sequence[object]) -> str:
    if not isinstance(plain(answer), tuple) or len(answer) != len(items):
        return f"A pattern is a list with a place for each item, so here it has {len(items)}."
    at = next(place for place, first in enumerate(expected) if answer[place] != first)
    return f"The item at place {at} is {items[at]}, which first appears at place {expected[at]}."


pattern = Exercise(
    solution=codeword.pattern,
    cases=[("A",), ("EEL",), ("BOOK",), ((7, 4, 4, 12),), ([12, 1, 2, 12],)],
    random_case=lambda rng: (
        rng.choice([tuple, list])(rng.choices([1, 2, 12, 21], k=rng.randint(1, 14)))
        if rng.random() < 0.5
        else "".join(rng.choices("ABNOT", k=rng.randint(1, 14))),
    ),
    explain=_explain_pattern,
    hints=["Go through the items, and make a list.", "For each, append `items.index(item)`."],
)


def _clash(key: Key, entry: Entry, word: str) -> str:
    """Why the word cannot be the entry, or "" if it can."""
    if len(word) != len(entry):
        return f"it has {len(word)} letters, and the entry has {len(entry)}"
    pairs = [*key.items(), *zip(entry, word, strict=True)]
    for (number, letter), (other_number, other_letter) in product(pairs, repeat=2):
        if number == other_number and letter != other_letter:
            return f"{number} would be both {letter} and {other_letter}"
        if letter == other_letter and number != other_number:
            return f"{letter} would be both {number} and {other_number}"
    return ""


def _explain_fit(expected: list[str], answer: Any, key: Key, entry: Entry, words: list[str]) -> str:
    for word in words:
        if word in answer and word not in expected:
            return f"{word} cannot be {dashed(entry)}: {_clash(key, entry, word)}."
        if word in expected and word not in answer:
            return f"{word} is missing: nothing stops it from being {dashed(entry)}."
    return ""


def _coded(rng: Random, count: int) -> tuple[Key, list[Entry]]:
    """Some words in one code, and a piece of its key."""
    code = dict(zip("ABNOT", rng.sample(range(1, 27), 5), strict=True))
    key = {code[letter]: letter for letter in rng.sample("ABNOT", rng.randrange(3))}
    return key, [tuple(code[letter] for letter in word) for word in rng.sample(_WORDS, count)]


def _some_fits(rng: Random) -> tuple[Key, Entry, list[str]]:
    key, (entry,) = _coded(rng, 1)
    return key, entry, rng.sample(_WORDS, rng.randrange(14))


words_that_fit = Exercise(
    solution=codeword.words_that_fit,
    cases=[
        *(
            ({}, entry, [word])
            for entry in [(5, 9, 2), (5, 9, 9)]
            for word in ("OWL", "BEE", "EEL", "ON")
        ),
        *(({20: "R", 2: "T"}, (22, 7, 2), [word]) for word in ("BAT", "BAD", "RAT", "BOAT")),
        ({1: "A"}, (1, 2), ["AN", "AT", "ON", "ANT"]),
    ],
    random_case=_some_fits,
    any_order=True,
    noun="word",
    explain=_explain_fit,
    hints=[
        "Before the loop, find the `pattern` of the key's numbers followed by the entry's.",
        "`list(key) + list(entry)` is one long list of numbers. Make the same for the letters.",
        "Keep a word if it has the right length, and the key's letters followed by the word's "
        "have that pattern.",
    ],
)


def _search(function: Function, key: Key, options: Candidates) -> object:
    """The keys, unless finding them tries far more words than it need."""
    words_that_fit, tried, allowed = codeword.words_that_fit, 0, float("inf")

    def counting(key: Key, entry: Entry, words: list[str]) -> list[str]:
        nonlocal tried
        tried += len(words)
        if tried > allowed:
            raise Wrong(
                f"It tried over {allowed:,} words, which is far more than it needs. Does it hand "
                "on only the words that fit, and always take the entry with the fewest words, "
                "which need not be the shortest entry?"
            )
        return words_that_fit(key, entry, words)

    if sum(map(len, options.values())) > 60:  # in a small search, ties make too much difference
        with _calling(codeword.every_key, words_that_fit=counting):
            codeword.every_key(key, options)
        tried, allowed = 0, 4 * tried
    with _calling(function, words_that_fit=counting):
        answer = function(key, options)
        return list(answer) if isinstance(answer, Iterator) else answer


def _judge_keys(answer: Any, key: Key, options: Candidates) -> str:
    if not isinstance(answer, list | tuple) or not all(isinstance(it, dict) for it in answer):
        return "The answer is a list of keys, each a dict, even when there is only one, or none."
    expected = codeword.every_key(key, options)
    for found in answer:
        if not key.items() <= found.items():
            return f"`{found}` has lost some of the key that it started from."
        for entry, words in options.items():
            if (text := "".join(found.get(number, "?") for number in entry)) not in words:
                return (
                    f"With `{found}`, {dashed(entry)} reads {text}, which is not one of its words."
                )
        if len(set(found.values())) < len(found):
            return f"`{found}` gives one letter to two numbers."
        if found not in expected or answer.count(found) > 1:
            return f"`{found}` is one key too many."
    return next(
        (f"The key `{it}` fits too, and is missing." for it in expected if it not in answer), ""
    )


def _some_searches(rng: Random) -> tuple[Key, Candidates]:
    key, entries = _coded(rng, rng.randint(1, 3))
    return key, {entry: rng.sample(_WORDS, 15) for entry in entries}


def _pairs(firsts: str, seconds: str) -> list[str]:
    return [first + second for first in firsts for second in seconds]


every_key = Exercise(
    solution=codeword.every_key,
    cases=[
        ({1: "A"}, {}),
        ({}, {(1, 2): []}),
        ({}, {(1, 2): ["AN", "AT"]}),
        ({3: "N"}, {(1, 2): ["AN", "AT"]}),
        ({1: "A"}, {(1, 2): ["AN", "AT", "ON"], (2, 3): ["TO"]}),
        ({}, {(1, 2): ["AN", "AT"], (3, 4): ["ON", "TO"]}),
        # The dead end is the entry with the most words, but the fewest that fit.
        (
            {},
            {
                (1, 2): _pairs("ABCD", "EFGH"),
                (3, 3): _pairs("QRSTU", "VWXYZ"),
                (4, 5): _pairs("IJKL", "MNOP"),
                (6, 7): _pairs("ABCD", "MNOP"),
            },
        ),
        # Nearly all of the second entry's words can be thrown out once and for all.
        ({}, {(1, 2): _pairs("AB", "CDEF"), (3, 3): _pairs("GHIJKLMNOP", "GHIJKLMNOP")}),
    ],
    random_case=_some_searches,
    trials=40,
    run=_search,
    judge=_judge_keys,
    hints=[
        "With no options, return `[key]`: a list with one key in it.",
        "Build the new dict with `words_that_fit`. As you go, remember the entry whose list is "
        "the shortest so far.",
        "After `pop`, the new dict holds just the other entries. Call `every_key` on it for each "
        "popped word, and add each list that comes back to yours with `+=`.",
    ],
)

_NUMBERS: CodedGrid = [[14, 21, 9], ["", "", 23], ["", "", 23]]
_ANSWER = {14: "B", 21: "A", 9: "T", 23: "O"}


def _screen_fault(screen: str, key: Key) -> str:
    lines = [re.findall("[A-Za-z0-9]+", line) for line in screen.splitlines()]
    for row in codeword.translate(_NUMBERS, key):
        items = [str(item) for item in row if item != ""]
        if items not in lines:
            return f"the grid should have a line that reads `{' '.join(items)}`"
        lines = lines[lines.index(items) + 1 :]
    if not set(map(str, key)) <= set(re.findall(r"\d+", screen)):
        return f"the player should be shown their key, `{key}`"
    return ""


def _play(function: Function, lines: list[str]) -> None:
    """A game of one small puzzle, which a stand-in for `make_codeword` supplies."""
    key, arguments = {9: "T"}, (list(_WORDS), Random(0))

    def make_codeword(words: list[str], rng: Random) -> tuple[CodedGrid, Key, Key]:
        if (words, rng) != arguments:
            raise Wrong("Hand `words` and `rng` on to `make_codeword`.")
        return deepcopy(_NUMBERS), {9: "T"}, dict(_ANSWER)

    with _calling(function, make_codeword=make_codeword):
        screens, finished = screens_of(lambda: function(*arguments), lines)
    for turn, screen in enumerate(screens):
        when = (
            f"After the player types {', '.join(map(repr, lines[:turn]))}" if turn else "At first"
        )
        ended = finished and turn == len(screens) - 1
        if key == _ANSWER:
            if not ended:
                raise Wrong(f"{when}, the puzzle is solved, but the game asks for another move.")
            if not screen.strip():
                raise Wrong("When the puzzle is solved, tell the player so.")
        elif ended:
            raise Wrong(f"{when}, the puzzle is not solved, but the game has ended.")
        elif fault := _screen_fault(screen, key):
            raise Wrong(f"{when}, {fault}.")
        elif turn < len(lines):
            move = re.fullmatch(r" *(14|21|9|23) +(\S) *", lines[turn].upper())
            if move:
                number = int(move[1])
                key[number] = _ANSWER[number] if move[2] == "?" else move[2]


_BAD_MOVES = ["", "14", "b 14", "5 Z", "14 B 21", "? ?"]
_MOVES = ["14 B", "21 a", "23 o", "14 ?", "23 ?", "21 E", "23 x"]

play_codeword = Exercise(
    solution=codeword.play_codeword,
    cases=[
        (["14 B", "21 A", "23 O"],),
        (["14 b", "21 ?", "23 ?"],),
        (["14 C", "21 A", "23 O", "14 B"],),
        *(([bad, "21 A", "23 O", "14 B"],) for bad in _BAD_MOVES),
    ],
    random_case=lambda rng: (rng.choices(_MOVES * 2 + _BAD_MOVES, k=rng.randrange(14)),),
    trials=30,
    run=_play,
    call="play_codeword(words, rng), on a puzzle of BAT and TOO, typing {0}",
    hints=[
        "`numbers, key, answer = make_codeword(words, rng)`, and then loop `while key != answer`.",
        "`translate(numbers, key)` is the grid as the player sees it. Build a string for each row.",
        "`move = input(...).upper().split()`. Test its length first, then `move[0].isdigit()`, "
        "and only then whether `int(move[0])` is in the answer.",
    ],
)
