"""Judging finders and solvers, whose answers are paths."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from wordgames.course.answers import plain
from wordgames.course.attempts import Function, Wrong
from wordgames.course.feedback import brief
from wordgames.course.solving.steps import paths_from
from wordgames.games.zearch.puzzle import parse_board, path_fault, spelt
from wordgames.grid.geometry import DIRECTIONS, Cell, Grid, Path, all_cells, inside, size_of, walk
from wordgames.steps import OutOfSteps, within_steps
from wordgames.words.trie import Trie

BIG_BOARD = [list(row) for row in ("STARE", "LINOT", "EPUSH", "DRAMC")]
BIG_BOARD_WORDS = ["STAR", "STARE", "PUSH", "DRAM", "LINE", "PIPE", "STARETHSUP"]

# Each board, with the words to look for, shows up one way of going wrong.
BOARDS: list[tuple[Grid, list[str]]] = [
    (["AT"], ["AT"]),
    (["TA"], ["AT"]),
    (["AT"], ["ATE"]),
    (["NO"], ["NON"]),
    (["AXT"], ["AT"]),
    (["ANT"], ["AN", "ANT"]),
    (["AI"], ["A"]),
    (["TACA"], ["CAT"]),
    (["CT", "AX"], ["CAT"]),
    (["AT", "XN"], ["ATNA"]),
    (["X", "A", "T"], ["TA"]),
    ([["QU", "I"], ["Z", "T"]], ["QUIT", "QUIZ", "QI"]),
    (BIG_BOARD, BIG_BOARD_WORDS),
]


def random_rows(rng: Random, letters: Sequence[str] = "ANT") -> list[list[str]]:
    height, width = rng.choice([(1, 4), (4, 1), (2, 3), (3, 2), (3, 3)])
    return [rng.choices(letters, k=width) for _ in range(height)]


def random_words(rng: Random, how_many: int, longest: int = 3) -> list[str]:
    words = ("".join(rng.choices("ANT", k=rng.randint(2, longest))) for _ in range(how_many))
    return list(dict.fromkeys(words))


def straight_paths(grid: Grid, word: str) -> list[Path]:
    size = size_of(grid)
    lines = (walk(it, step, len(word)) for it in all_cells(size) for step in DIRECTIONS.values())
    return [path for path in lines if inside(path[-1], size) and spelt(grid, path) == word]


def explain_paths(expected: Any, answer: Any, grid: Grid, word: str) -> str:
    wanted, given = plain(expected), plain(answer)
    for path in given:
        if path not in wanted:
            outside = [cell for cell in path if not inside(cell, size_of(grid))]
            if outside:
                return f"The path {brief(list(path))} leaves the grid at {outside[0]}."
            return f"The path {brief(list(path))} does not spell {word} in a straight line."
    for path in wanted:
        if path not in given:
            return f"{word} runs from {path[0]} to {path[-1]}, but that path is not in the answer."
    return ""


def listing(find: Function, grid: Grid, word: str) -> Any:
    paths = find(grid, word)
    if paths is None:
        raise Wrong("Your function returned None. It should return a list, even an empty one.")
    if isinstance(paths, Iterator):
        raise Wrong("The code that uses the paths has to count them, so return them in a list.")
    return paths


def unfairness(grid: Grid, words: list[str]) -> str:
    """Why a puzzle is unfair, or "" if it is fair."""
    for word in words:
        places = len({frozenset(path) for path in straight_paths(grid, word)})
        if places != 1:
            return f"{word} is in {places} places" if places else f"{word} is not in the grid"
    return ""


def explain_fairness(expected: bool, answer: object, grid: Grid, words: list[str]) -> str:
    if not isinstance(answer, bool):
        return ""
    if not expected:
        return f"{unfairness(grid, words)}, so the puzzle is not fair."
    both_ways = [word for word in words if word == word[::-1]]
    why = f" {both_ways[0]} has two paths, but over the same cells." if both_ways else ""
    return f"Every word is in exactly one place, so the puzzle is fair.{why}"


def pruning(board: Grid, search: Callable[[], Any]) -> Any:
    """An endless loop shows on a small board. To stall only on the big one is not to prune."""
    if board != BIG_BOARD:
        return search()
    with suppress(OutOfSteps):
        return within_steps(100_000, search)
    raise Wrong(
        "It solves the small boards, but it does not prune, and this one has too many paths to "
        "try. At `NOT_FOUND`, return before trying any neighbour."
    )


def judge_words(found: Any, board: Grid, words: list[str], start: Sequence[Cell] = ()) -> str:
    """What is wrong with a dict of the words on a board, or of those whose paths begin so."""
    if not isinstance(found, Mapping):
        return f"The answer should be a dict from each word to a path, not {brief(found)}."
    for word, path in found.items():
        if word not in words:
            return f"{brief(word)} is not one of the words. Keep a path only at `FOUND`."
        if complaint := _bad_path(board, word, plain(path), tuple(start)):
            return complaint
    trie = Trie(words)
    starts = [tuple(start)] if start else [(cell,) for cell in all_cells(size_of(board))]
    for path in (path for first in starts for path in paths_from(board, first, trie)):
        word = spelt(board, path)
        if word in words and word not in found:
            return _missed(word, path, found)
    return ""


def _bad_path(board: Grid, word: str, path: Any, start: Path) -> str:
    cells = all_cells(size_of(board))
    if not isinstance(path, tuple) or not all(cell in cells for cell in path):
        return f"The path for {word} should be a list of the board's cells, not {brief(path)}."
    if fault := path_fault(parse_board(board), path):
        return f"The path for {word} breaks a rule. {fault}"
    if spelt(board, path) != word:
        spelling = spelt(board, path) or "nothing"
        return f"The path for {word} spells {spelling}. Was that list changed after it was kept?"
    if path[: len(start)] != start:
        return f"The path for {word} does not begin with the path that the search was given."
    return ""


def _missed(word: str, path: Path, found: Mapping[str, object]) -> str:
    missed = f"The word {word!r} is on the board, starting at {path[0]}, but was not found."
    if len(path) == 1:
        return f"{missed} A single tile can be a word."
    shorter = [other for other in found if word.startswith(other)]
    return f"{missed} Does the search go on after {shorter[0]!r}?" if shorter else missed
