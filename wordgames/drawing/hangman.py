"""How hangman looks."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from wordgames.drawing import boards
from wordgames.drawing.balloon import balloon
from wordgames.drawing.colours import GOOD, INK, MISS, SOFT_INK, TILE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.scenery import landscape
from wordgames.drawing.shapes import Box, Layer, Shape, Stroke
from wordgames.games.hangman import BLANK, LIVES, HangmanGame, is_letter, misses
from wordgames.words.languages import reads_leftwards

WIDTH, HORIZON, HEIGHT = 10, 5, 7.9
_WORD_TOP = 5.7


def draw_hangman(game: HangmanGame) -> Picture:
    return draw_position(
        game.shown,
        misses(game.cells, game.state),
        answer=game.cells if game.lost or game.gave_up else (),
        leftwards=reads_leftwards(game.language),
    )


def draw_position(
    shown: Sequence[str],
    missed: Sequence[str],
    *,
    answer: Sequence[str] = (),
    leftwards: bool = False,
) -> Picture:
    """The balloon over the word. With an `answer` the game is lost, and the blanks are filled."""
    lives = 0 if answer else max(LIVES - len(missed), 0)
    layers = (
        landscape(WIDTH, HORIZON),
        balloon(WIDTH / 2, HORIZON, lives / LIVES, delighted=BLANK not in shown),
        _crossed_out(missed),
        tuple(_word(shown, answer, leftwards)),
    )
    alt = f"Hangman: a balloon with {lives} of {LIVES} lives, over the word {' '.join(shown)}"
    return Picture(WIDTH, HEIGHT, layers, alt, scale=42, margin=0.25)


def _word(shown: Sequence[str], answer: Sequence[str], leftwards: bool) -> Iterator[Shape]:
    """The word in tiles, as large as will fit."""
    unbroken = max(len(list(run)) for _, run in groupby(shown, " ".__eq__))
    columns = min(max(unbroken, 9), 16)
    while len(lines := _wrap(shown, columns)) * WIDTH / columns > HEIGHT - _WORD_TOP:
        columns += 1
    side = WIDTH / columns
    top = (_WORD_TOP + HEIGHT - len(lines) * side) / 2
    for row, line in enumerate(lines):
        left = (WIDTH - len(line) * side) / 2
        for column, index in enumerate(line[::-1] if leftwards else line):
            x, y, blank = left + column * side, top + row * side, shown[index] == BLANK
            if blank or is_letter(shown[index]):
                yield from _tile(x, y, side, blank, won=BLANK not in shown)
            if answer or not blank:
                cell, colour = (answer[index], MISS) if blank else (shown[index], INK)
                text = boards.letter((0, 0), cell, colour, bold=True)
                yield text._replace(x=x + side / 2, y=y + side / 2, size=text.size * side)


def _tile(x: float, y: float, side: float, blank: bool, won: bool) -> Iterator[Shape]:
    face = Box(x + 0.05 * side, y + 0.05 * side, 0.9 * side, 0.9 * side, TILE, corner=0.15 * side)
    yield face._replace(fill=GOOD, opacity=0.3) if won else face
    if blank:
        line = y + 0.8 * side
        yield Stroke(((x + 0.25 * side, line), (x + 0.75 * side, line)), SOFT_INK, 0.05 * side)


def _wrap(cells: Sequence[str], columns: int) -> list[range]:
    """The places in `cells` on each line. A line ends at a space or a hyphen if it can."""
    lines, start = [], 0
    while len(cells) - start > columns:
        ends = [i for i in range(start + 1, start + columns + 1) if _may_break(cells, i)]
        end = max(ends, default=start + columns)
        lines.append(range(start, end))
        start = end + (cells[end] == " ")
    return [*lines, range(start, len(cells))]


def _may_break(cells: Sequence[str], index: int) -> bool:
    return cells[index] == " " or cells[index - 1] == "-"


def _crossed_out(missed: Sequence[str]) -> Layer:
    shapes: Layer = ()
    for index, letter in enumerate(missed):
        x, y = 0.6 + 0.75 * (index % 3), HORIZON - 1.25 + 0.75 * (index // 3)
        text = boards.letter((0, 0), letter, SOFT_INK)
        strike = Stroke(((x - 0.24, y + 0.2), (x + 0.24, y - 0.2)), MISS, 0.05, 0.8)
        shapes += (text._replace(x=x, y=y, size=0.85 * text.size), strike)
    return shapes
