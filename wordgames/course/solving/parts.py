"""The checks of mygames/solving.py."""

from random import Random
from typing import Any

from wordgames.course.answers import plain
from wordgames.course.attempts import Function, Wrong
from wordgames.course.exercise import Case, Exercise
from wordgames.course.figures import blank, captioned, draw_grid
from wordgames.course.finished import solving
from wordgames.course.finished._types import Cell, Grid, Path, Size
from wordgames.course.finished.trie import Trie
from wordgames.course.solving import faults
from wordgames.course.solving.faults import random_rows, random_words, straight_paths
from wordgames.course.solving.figures import draw_reach
from wordgames.drawing.pictures import Picture
from wordgames.games.zearch.draw import draw_tiles
from wordgames.grid.geometry import all_cells, size_of


def _grid(rows: str) -> Grid:
    return [[letter.strip(".") for letter in row] for row in rows.split()]


find_word = Exercise(
    solution=solving.find_word,
    cases=[
        (_grid(rows), word)
        for rows, word in (
            ("AT", "AT"),
            ("TA", "AT"),
            ("A.", "AT"),
            ("TAT", "AT"),
            ("AXT", "AT"),
            ("A.T", "AT"),
            ("EYE", "EYE"),
            ("AX XT", "AT"),
            ("TO AX CX", "CAT"),
            ("COWL OOXW WXWO", "COW"),
            ("TXTXT XAAAX TACAT XAAAX TXTXT", "CAT"),
        )
    ],
    random_case=lambda rng: (random_rows(rng, [*"ANTANT", ""]), *random_words(rng, 1)),
    trials=15,
    run=faults.listing,
    noun="path",
    any_order=True,
    explain=faults.explain_paths,
    draw=lambda paths, grid, word: draw_grid(grid, *paths),
    hints=[
        "The word can only be at a spot where it fits, so loop over `legal_spots(grid, word)`.",
        "`walk(start, step, len(word))` is the spot's path. Keep it if its spelling is the word.",
    ],
)


def _draw_verdict(fair: bool, grid: Grid, words: list[str]) -> Picture:
    paths = [path for word in words for path in straight_paths(grid, word)]
    return captioned(draw_grid(grid, *paths), f"Fair: {fair}")


is_fair = Exercise(
    solution=solving.is_fair,
    cases=[
        (_grid(rows), words.split())
        for rows, words in (
            ("AT", "AT"),
            ("AT", "OX"),
            ("AT", "AT OX"),
            ("AT", "OX AT"),
            ("TAT", "AT"),
            ("TAT", "AT OX"),
            ("EYE", "EYE"),
            ("EYE", "EWE"),
            ("EYEYE", "EYE"),
            ("TEST", "TEST"),
            ("TESTSET", "TEST"),
            ("CAT DOG OWL", ""),
            ("AT OX", "AT OX"),
            ("EYE CAT", "EYE CAT"),
        )
    ],
    random_case=lambda rng: (random_rows(rng), random_words(rng, rng.randint(1, 2))),
    trials=20,
    explain=faults.explain_fairness,
    draw=_draw_verdict,
    buggy="""
        for word in words:
            return len(find_word(grid, word)) == 1
    """,
    hints=[
        "How many of the words does it look at before it returns? One bad word settles the "
        "matter, but one good word does not.",
        "A palindrome, for which `word == word[::-1]`, should have exactly 2 paths. Return "
        "`False` inside the loop if a count is wrong, and `True` only after the loop.",
    ],
)

# One list is too long for its grid. The other's filler can only make more copies of its word.
_HOPELESS = [(["AT"], (1, 1)), (["OO"], (1, 3))]


def _judge_puzzle(puzzle: Any, words: list[str], size: Size, rng: Random) -> str:
    if (words, size) in _HOPELESS:
        return "" if puzzle is None else "These words make no fair puzzle here, so return None."
    if puzzle is None:
        return "It gave None, but these words make a fair puzzle well within `TRIES` tries."
    if len(puzzle) != 2 or not isinstance(puzzle[1], dict):
        return "Return both the grid and its paths, as `make_puzzle` does."
    grid, paths = puzzle
    if size_of(grid) != size or not all(map(all, grid)):
        return f"The grid should be {size[0]} high and {size[1]} wide, with no empty cell."
    if why := faults.unfairness(grid, words):
        return f"{why}, so this puzzle is not fair. Is it the very one that `is_fair` passed?"
    for word in words:
        if plain(paths.get(word)) not in straight_paths(grid, word):
            return f"The paths do not say where {word} is in this grid."
    return ""


def _draw_puzzle(puzzle: Any, words: list[str], size: Size, rng: Random) -> Picture:
    if puzzle is None:
        return captioned(draw_grid(blank(size)), "No puzzle")
    return draw_grid(puzzle[0], *(it for word in words for it in straight_paths(puzzle[0], word)))


make_fair_puzzle = Exercise(
    solution=solving.make_fair_puzzle,
    cases=[(*case, Random(1)) for case in [*_HOPELESS, (["AT", "OX"], (1, 5))]],
    # Half of these puzzles are unfair, so an answer that gives up early is soon found out.
    random_case=lambda rng: (["AT"], rng.choice([(1, 3), (3, 1)]), Random(rng.random())),
    trials=12,
    judge=_judge_puzzle,
    draw=_draw_puzzle,
    steps=600_000,
    hints=[
        "Loop `TRIES` times, and make a new puzzle each time round. Keep it in one variable "
        "until you know that it is not `None`.",
        "The puzzle's grid is `puzzle[0]`. Return the puzzle as soon as `is_fair` passes that.",
    ],
)


def _random_cell(rng: Random) -> Case:
    size = rng.randint(1, 6), rng.randint(1, 6)
    return rng.choice(all_cells(size)), size


def _explain_neighbours(expected: Path, answer: Path, cell: Cell, size: Size) -> str:
    if cell in plain(answer):
        return f"{cell} is in the answer, but a cell is not its own neighbour."
    outside = [other for other in plain(answer) if len(other) == 2 and other not in all_cells(size)]
    return f"{outside[0]} is not on a board of {size[0]} by {size[1]}." if outside else ""


neighbours = Exercise(
    solution=solving.neighbours,
    cases=[((0, 0), (1, 1)), ((0, 0), (1, 2)), ((0, 0), (2, 3)), ((1, 1), (3, 3))],
    random_case=_random_cell,
    noun="neighbour",
    any_order=True,
    exact_form=True,
    explain=_explain_neighbours,
    draw=lambda around, cell, size: draw_reach(cell, around, size),
    hints=[
        "A neighbour is one step away, and `DIRECTIONS.values()` has all eight steps.",
        "Add each step's `down` to the row and its `right` to the column. "
        "Keep the new cell if it is `inside`.",
    ],
)

_BOARDS = [([list(row) for row in rows], words) for rows, words in faults.BOARDS]


def _solve(solver: Function, board: Grid, words: list[str], *more: Any) -> Any:
    trie = Trie(words)
    answer = faults.pruning(board, lambda: solver(board, trie, *more))
    if trie.root != Trie(words).root:
        raise Wrong("It changed the trie, which the next search will need.")
    return answer


def _search(search_from: Function, board: Grid, words: list[str], path: Path) -> Any:
    found: dict[str, Path] = {}
    given = list(path)
    _solve(search_from, board, words, given, found)
    if given != path:
        raise Wrong(f"It changed `path` to {given}. Give each call a new, longer list.")
    if board != faults.BIG_BOARD and not faults.judge_words(found, board, words, path):
        shared = {"EARLIER": [(0, 0)]}
        _solve(search_from, board, words, path, shared)
        if shared.keys() != {"EARLIER", *found}:
            raise Wrong("When `found` has a word in it already, it should keep that, and add more.")
    return found


def _random_board(rng: Random) -> Case:
    return random_rows(rng, [*"ANTEX", "AN"]), random_words(rng, 4, longest=5)


search_from = Exercise(
    solution=solving.search_from,
    cases=[
        *((board, words, [(0, 0)]) for board, words in _BOARDS),
        (_grid("TACA"), ["CAT"], [(0, 2)]),
        (_grid("CAT ORS"), ["CAT", "CAR", "COAT", "CA", "CAC"], [(0, 0), (0, 1)]),
    ],
    random_case=lambda rng: (*_random_board(rng), [(0, 0)]),
    trials=50,
    run=_search,
    judge=faults.judge_words,
    call="search_from({0}, Trie({1}), {2}, found)",
    draw=lambda found, board, *case: draw_tiles(board, *found.values()),
    hints=[
        "Begin by asking `trie.lookup` about `spelling_of(board, path)`. On `NOT_FOUND`, "
        "`return`. On `FOUND`, put the word in `found`, but do not stop: CAT may go on to CATS.",
        "The last cell is `path[-1]`. Loop over its `neighbours`, and for each `cell` that is "
        "not in the path, call `search_from` again with `path + [cell]`.",
    ],
)

board_words = Exercise(
    solution=solving.board_words,
    cases=_BOARDS,
    random_case=_random_board,
    trials=20,
    run=_solve,
    judge=faults.judge_words,
    call="board_words({0}, Trie({1}))",
    draw=lambda found, board, words: draw_tiles(board, *found.values()),
    hints=[
        "Make one empty dict, before any loop, and let `search_from` fill it.",
        "Search from every cell in turn. A path of one cell is `[(row, column)]`.",
    ],
)
