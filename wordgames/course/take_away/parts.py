"""The checks of __main__.py. What is printed is the learner's choice, so they judge behaviour."""

import re
from collections.abc import Callable
from random import Random
from typing import Any

from wordgames.course.answers import unfair
from wordgames.course.attempts import Wrong, swapped, typed
from wordgames.course.exercise import Exercise
from wordgames.course.finished import __main__ as main
from wordgames.course.finished._types import Grid, Path, Size
from wordgames.course.finished.grid import puzzle_in_rows
from wordgames.games.wordsearch.solve import find_words

_BY_LENGTH = ["OX", "EEL", "TOAD", "HERON", "BEAVER", "MALLARD", "MOORHENS", "DRAGONFLY", "NEWT"]


def _pick_many(pick: Callable[..., Any], words: list[str], count: int, rng: Random) -> list[str]:
    suitable, picks = [word for word in words if 4 <= len(word) <= 8], []
    for _ in range(120):
        picked = pick(words, count, rng)
        if not isinstance(picked, list):
            raise Wrong(f"It has to return a list of words, not {picked!r}.")
        if unsuitable := [word for word in picked if word not in suitable]:
            raise Wrong(f"It picked {unsuitable[0]!r}, which is not a word of 4 to 8 letters.")
        if len(picked) != count or len(set(picked)) != count:
            raise Wrong(f"It picked {picked}, where {count} different words are wanted.")
        picks += picked
    if uneven := unfair(picks, dict.fromkeys(suitable, 1), "pick"):
        raise Wrong(f"Every word of 4 to 8 letters should have the same chance. {uneven}")
    return picked  # type: ignore[no-any-return]


pick_words = Exercise(
    solution=main.pick_words,
    cases=[(_BY_LENGTH[first : first + 3], 1, Random(1)) for first in (1, 5)],
    random_case=lambda rng: (rng.sample(_BY_LENGTH, 8), rng.randint(1, 4), Random(rng.random())),
    trials=12,
    run=_pick_many,
    judge=lambda *_: "",
    hints=[
        "First make a new list of the words that have the right length. Then choose from that.",
        "`rng.sample(items, count)` gives a list of `count` different items.",
    ],
)


def _quick_puzzle(words: list[str], size: Size, rng: Random) -> tuple[Grid, dict[str, Path]] | None:
    """Stands in for a maker of puzzles, which is slow while its every line is being counted."""
    if max(map(len, words)) > size[1]:
        return None
    rows = puzzle_in_rows(words + ["X"] * (size[0] - len(words)), size[1], rng)
    return rows, {word: [(row, "".join(rows[row]).index(word))] for row, word in enumerate(words)}


def _make_page(page: Callable[..., Any], words: list[str], rng: Random) -> object:
    makers = {"make_puzzle", "make_fair_puzzle", "make_tidy_puzzle"} & page.__globals__.keys()
    with swapped(page.__globals__, **dict.fromkeys(makers, _quick_puzzle)):
        return page(words, rng)


def _judge_page(page: object, words: list[str], rng: Random) -> str:
    if not isinstance(page, str):
        return "It has to return the page as one string."
    rows = [row.split() for row in re.findall(r"(?m)^ *[A-Z](?: +[A-Z])+ *$", page)]
    if max(map(len, words)) > 12:
        return "" if page.strip() and not rows else "Those words cannot fit. Say so, in a sentence."
    if [len(row) for row in rows] == [12] * 11:
        return 'A row of the grid runs into other text. Put `"\\n"` between them.'
    if [len(row) for row in rows] != [12] * 12:
        return "The page should have a grid of 12 by 12, as `grid_text` lays it out."
    for word in words:
        if not find_words(rows, [word]):
            return f"{word} is not hidden in the grid."
        if not re.search(rf"\b{word}\b", page):
            return f"The page does not tell the player to find {word}."
    return "The page gives away where the words are." if re.search(r"\(\d+, \d+\)", page) else ""


puzzle_page = Exercise(
    solution=main.puzzle_page,
    cases=[(words, Random(1)) for words in (["OX"], ["HIPPOPOTAMUS"], ["PTERODACTYLUS"])],
    random_case=lambda rng: (rng.sample(_BY_LENGTH, 2), Random(rng.random())),
    trials=15,
    judge=_judge_page,
    run=_make_page,
    hints=[
        "`make_tidy_puzzle(words, (12, 12), rng)` gives a grid and its paths, or else None.",
        'Join the pieces with `+`. `"\\n"` starts a new line, and `", ".join(words)` lists words.',
    ],
)


class _Countdown:
    """A pretend game, which ends after some moves, and notes what is done to it."""

    def __init__(self, moves: int, ending: str) -> None:
        self.left, self.ending = moves, ending
        self.moves: list[str] = []

    def show(self) -> str:
        return f"<position {len(self.moves)}>"

    def move(self, text: str) -> str:
        self.moves.append(text)
        return f"<reply {len(self.moves)}>"

    def won(self) -> bool:
        return len(self.moves) >= self.left and self.ending == "won"

    def lost(self) -> bool:
        return len(self.moves) >= self.left and self.ending == "lost"


def _play_countdown(play: Callable[..., Any], ending: str, moves: int, typing: list[str]) -> None:
    game, waiting = _Countdown(moves, ending), list(typing)

    def type_next(screen: str) -> str | None:
        if game.won() or game.lost():
            raise Wrong(f"It asked for another move after the game was {ending}.")
        if game.show() not in screen:
            raise Wrong("It asked for a move without printing what `game.show()` now returns.")
        return waiting.pop(0) if waiting else None

    screen = typed(type_next, lambda: play(game))
    expected = [line for line in typing if line][:moves]
    if [move.upper() for move in game.moves] != expected:
        raise Wrong(f"The game should have been given the moves {expected}, not {game.moves}.")
    if any(f"<reply {number + 1}>" not in screen for number in range(len(expected))):
        raise Wrong("It did not print the message that `game.move` returned.")


play_typed = Exercise(
    solution=main.play_typed,
    cases=[("won", 1, ["A"]), ("lost", 1, ["A"]), ("won", 2, [""]), ("won", 3, ["A", "B", ""])],
    random_case=lambda rng: (
        rng.choice(["won", "lost"]),
        rng.randint(1, 5),
        [*rng.choices(["CAT", "X", "12"], k=rng.randint(0, 6)), ""],
    ),
    trials=30,
    run=_play_countdown,
    call="play_typed(a game that is {0} after {1} moves), while the player types {2}",
    hints=[
        "Use a `while` loop that goes on as long as the game is neither won nor lost.",
        "Each time round: print `game.show()`, call `input`, `return` if the line is empty, and "
        "otherwise print what `game.move` returns.",
    ],
)


def _use_menu(menu: Callable[..., Any], names: list[str], typing: list[str]) -> None:
    played: list[str] = []
    waiting, words, rng = list(typing), ["CAT"], Random(1)

    def game_called(name: str) -> Callable[..., None]:
        def play(*given: object) -> None:
            if given != (words, rng):
                raise Wrong(f"It has to pass `words` and then `rng` on to {name}.")
            played.append(name)

        return play

    def type_next(screen: str) -> str | None:
        for number, name in enumerate(names, 1):
            if not re.search(rf"\b{number}\b\W*{name}|{name}\W*\b{number}\b(?!\W*[A-Z])", screen):
                raise Wrong(f"The menu should show {name} with the number {number}.")
        return waiting.pop(0) if waiting else None

    typed(type_next, lambda: menu({name: game_called(name) for name in names}, words, rng))
    by_number = {str(number): name for number, name in enumerate(names, 1)}
    expected = [by_number[line] for line in typing if line in by_number]
    if played != expected:
        raise Wrong(f"It should have played {expected or 'nothing'}, not {played or 'nothing'}.")
    if waiting:
        raise Wrong("It stopped before the player had typed an empty line.")


_NAMES = ["Snap", "Ghost", "Ladder", "Jumble"]

menu = Exercise(
    solution=main.menu,
    cases=[
        (_NAMES[:2], [*typing, ""])
        for typing in ([], ["1"], ["2"], ["2", "1"], ["0"], ["3"], ["x", "1"], ["-1"])
    ],
    random_case=lambda rng: (
        rng.sample(_NAMES, rng.randint(1, 4)),
        [*rng.choices(["0", "1", "2", "3", "4", "5", "?"], k=rng.randint(0, 5)), ""],
    ),
    trials=30,
    run=_use_menu,
    call="menu(with the games {0}), while the player types {1}",
    hints=[
        '`input` gives a string, so the player\'s 1 is `"1"`. A `for` over a dict gives its keys.',
        "As you print the list, fill a new dict from each number, as a string, to that game's "
        "function. Then `choice in` that dict says whether the choice makes sense.",
    ],
)
