"""Joining words by a rule that the learner supplies, and showing what goes wrong."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from wordgames.course.figures import side_by_side
from wordgames.drawing import boards
from wordgames.drawing.colours import INK, MISS, WHITE
from wordgames.drawing.pictures import Picture
from wordgames.games.codeword.place import ACROSS, DOWN
from wordgames.games.codeword.puzzle import runs
from wordgames.grid.geometry import Cell, Grid, Path, Step, all_cells, letters_at, size_of, walk

Rule = Callable[[dict[Cell, str], str, Cell, Step], object]


def animal_grid() -> list[list[str]]:
    """Six animals that cross, with "" in each empty cell."""
    rows = "....R.B", "..P.O.A", ".RABBIT", "..R.I..", "HERON..", "..O....", "..TOAD."
    return [[letter.strip(".") for letter in row] for row in rows]


def join_words(words: Sequence[str], rule: Rule, *, seed: int) -> list[list[str]]:
    """Each word in turn, across a letter that is there, at a random spot that the rule allows."""
    rng, letters = Random(seed), _written(words[0], (0, 0), ACROSS)
    for word in words[1:]:
        spots = [
            ((row - i * down, column - i * right), (down, right))
            for (row, column), there in letters.items()
            for i, letter in enumerate(word)
            for down, right in (ACROSS, DOWN)
            if letter == there
        ]
        if allowed := [spot for spot in spots if rule(letters, word, *spot)]:
            letters |= _written(word, *rng.choice(allowed))
    return _rows(letters)


def stray_runs(rows: Grid, words: Sequence[str]) -> dict[Path, str]:
    """What is spelt across or down that is not one of the words."""
    spelt = {path: "".join(letters_at(rows, path)) for path in runs(rows)}
    return {path: text for path, text in spelt.items() if text not in words}


def draw_joins(rows: Grid, words: Sequence[str]) -> Picture:
    """A grid of letters, with each stray run in red."""
    strays, size = stray_runs(rows, words), size_of(rows)
    squares = tuple(boards.square((r, c), WHITE, INK) for r, c in all_cells(size) if rows[r][c])
    marks = tuple(boards.capsule(path, MISS, 0.35) for path in strays)
    alt = f"Words that cross. Stray runs: {', '.join(strays.values()) or 'none'}"
    return boards.board(size, squares, marks, boards.letters(rows), alt=alt, cell_pixels=32)


def draw_refusals() -> Picture:
    """Three spots for a new word where no letter clashes, and each is still no good."""
    heron, toad = _written("HERON", (0, 0), ACROSS), _written("TOAD", (-1, 3), DOWN)
    words = ["HERON", "TOAD", "BAT", "ROBIN", "NEWT"]
    cases = {
        "HERON runs on into BAT": heron | toad | _written("BAT", (0, 5), DOWN),
        "NEWT overlaps HERON": heron | toad | _written("NEWT", (0, 4), ACROSS),
        "ROBIN brushes past TOAD": heron | toad | _written("ROBIN", (0, 2), DOWN),
    }
    return side_by_side({name: draw_joins(_rows(it), words) for name, it in cases.items()})


def _written(word: str, start: Cell, step: Step) -> dict[Cell, str]:
    return dict(zip(walk(start, step, len(word)), word, strict=True))


def _rows(letters: Mapping[Cell, str]) -> list[list[str]]:
    rows, columns = (range(min(each), max(each) + 1) for each in zip(*letters, strict=True))
    return [[letters.get((row, column), "") for column in columns] for row in rows]
