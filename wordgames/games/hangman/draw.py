"""How hangman looks: the word, under a balloon that shrinks, sinks and frets as it loses air."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from wordgames.drawing import boards
from wordgames.drawing.colours import GOOD, INK, MISS, SKY, SOFT_INK, TILE, WHITE, word_colour
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Layer, Oval, Point, Polygon, Shape, Stroke, Text
from wordgames.games.hangman.rules import BLANK, LIVES, HangmanGame, is_letter, misses
from wordgames.words.languages import reads_leftwards

WIDTH, HORIZON, HEIGHT = 10, 5, 7.9
_WORD_TOP = 5.7


def draw_hangman(game: HangmanGame) -> Picture:
    return draw_position(
        game.shown,
        misses(game.cells, game.state),
        answer=game.cells if game.lost or game.gave_up else (),
        leftwards=reads_leftwards(game.language),
        notes=game.notes,
    )


def draw_position(
    shown: Sequence[str],
    missed: Sequence[str],
    *,
    answer: Sequence[str] = (),
    leftwards: bool = False,
    notes: str = "",
) -> Picture:
    """The balloon over the word. With an `answer` the game is lost, and the blanks are filled."""
    lives = 0 if answer else max(LIVES - len(missed), 0)
    layers = (
        boards.landscape(WIDTH, HORIZON),
        balloon(WIDTH / 2, HORIZON, lives / LIVES, delighted=BLANK not in shown),
        _crossed_out(missed),
        (*_word(shown, answer, leftwards), *_notes(notes)),
    )
    alt = f"Hangman: a balloon with {lives} of {LIVES} lives, over the word {' '.join(shown)}"
    return Picture(WIDTH, HEIGHT, layers, alt, scale=42, margin=0.25)


def _notes(notes: str) -> Iterator[Text]:
    if notes:
        yield Text(notes, WIDTH / 2, HEIGHT, min(0.4, 1.6 * WIDTH / len(notes)), SOFT_INK)


def _word(shown: Sequence[str], answer: Sequence[str], leftwards: bool) -> Iterator[Shape]:
    """The word in tiles, as large as will fit."""
    unbroken = max(len(list(run)) for _, run in groupby(shown, lambda cell: cell == " "))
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
    breaks = [i for i in range(1, len(cells)) if cells[i] == " " or cells[i - 1] == "-"]
    lines, start = [], 0
    while len(cells) - start > columns:
        end = max((i for i in breaks if start < i <= start + columns), default=start + columns)
        lines.append(range(start, end))
        start = end + 1 if cells[end] == " " else end
    return [*lines, range(start, len(cells))]


def _crossed_out(missed: Sequence[str]) -> Layer:
    shapes: Layer = ()
    for index, letter in enumerate(missed):
        x, y = 0.6 + 0.75 * (index % 3), HORIZON - 1.25 + 0.75 * (index // 3)
        text = boards.letter((0, 0), letter, SOFT_INK)
        strike = Stroke(((x - 0.24, y + 0.2), (x + 0.24, y - 0.2)), MISS, 0.05, 0.8)
        shapes += (text._replace(x=x, y=y, size=0.85 * text.size), strike)
    return shapes


RUBBER, SHADE, CHEEK = "#ee5a5f", "#c93a47", "#ffa3a0"


def balloon(x: float, ground: float, air: float, *, delighted: bool = False) -> Layer:
    """Tied to the ground at `x`, with `air` from 1 (full, and 5 units tall) down to 0."""
    peg = Stroke(((x, ground - 0.12), (x, ground + 0.12)), "#8a6a44", 0.14)
    if air == 0:
        return (*_flat(x, ground), peg)
    radius = 0.42 + 1.0 * air
    slack = 1 - air
    centre = x + 0.9 * slack, ground - 0.35 - 0.95 * air - 1.25 * radius
    knot = centre[0], centre[1] + 1.25 * radius
    return (
        _string(knot, (x, ground), slack),
        peg,
        *(_confetti(centre) if delighted else _puffs(knot) if slack else ()),
        *_body(centre, radius, slack),
        *_face(centre, radius, 1 if delighted else 2 * air - 1.1, delighted),
    )


def _body(centre: Point, radius: float, slack: float) -> Layer:
    """An egg, narrow end down, whose outline puckers as it slackens."""
    x, y = centre
    outline = []
    for step in range(72):
        angle = math.tau * step / 72
        reach = radius * (1 + 0.055 * slack**2 * math.cos(9 * angle))
        width = reach * (1 - 0.13 * math.sin(angle))
        outline.append((x + width * math.cos(angle), y + 1.15 * reach * math.sin(angle)))
    neck, lip = y + 1.05 * radius, y + 1.15 * radius + 0.17
    return (
        Polygon(((x, neck), (x - 0.16, lip), (x + 0.16, lip)), SHADE),
        Polygon(tuple(outline), RUBBER),
        Stroke(_arc(centre, 0.8 * radius, 0.93 * radius, 205, 245), WHITE, 0.11 * radius, 0.6),
    )


def _face(centre: Point, radius: float, mood: float, delighted: bool) -> Layer:
    """A mood of 1 is a broad smile, and -1 a deep frown."""

    def at(across: float, down: float) -> Point:
        return centre[0] + across * radius, centre[1] + down * radius

    pen = 0.03 + 0.035 * radius
    face: Layer = ()
    for side in (-1, 1):
        eye = at(0.32 * side, -0.1)
        face += (Oval(*at(0.56 * side, 0.2), 0.28 * radius, 0.18 * radius, CHEEK),)
        if delighted:
            face += (Stroke(_arc(eye, 0.13 * radius, 0.13 * radius, 180, 360), INK, pen),)
        else:
            face += (
                Oval(*eye, 0.3 * radius, 0.36 * radius, WHITE),
                Oval(*at(0.3 * side, -0.06), 0.16 * radius, 0.2 * radius, INK),
            )
        if mood < 0.3:
            face += (Stroke((at(0.46 * side, -0.36), at(0.2 * side, -0.46 + mood / 9)), INK, pen),)
    mouth = _arc(at(0, 0.36 - 0.1 * mood), 0.26 * radius, 0.24 * radius * mood, 0, 180)
    return (*face, Polygon(mouth, INK) if delighted else Stroke(mouth, INK, pen))


def _string(top: Point, bottom: Point, slack: float) -> Stroke:
    points = []
    for step in range(21):
        along = step / 20
        sway = (0.05 + 0.25 * slack) * math.sin(math.tau * along)
        x, y = (start + (end - start) * along for start, end in zip(top, bottom, strict=True))
        points.append((x + sway, y))
    return Stroke(tuple(points), SOFT_INK, 0.04)


def _puffs(knot: Point) -> Layer:
    x, y = knot
    return tuple(
        Oval(x + 0.3 + 0.33 * n, y + 0.05 - 0.05 * n * n, size, size, WHITE)
        for n, size in enumerate((0.14, 0.24, 0.34))
    )


def _confetti(centre: Point) -> Layer:
    pieces = []
    for n in range(30):
        angle, reach = 2.4 * n, 1.9 + n / 15  # the golden angle scatters them evenly
        x, y = centre[0] + reach * math.cos(angle), 2.4 + 0.53 * reach * math.sin(angle)
        tip = x + 0.16 * math.cos(n), y + 0.16 * math.sin(n)
        pieces.append(Stroke(((x, y), tip), word_colour(n), 0.12))
    return tuple(pieces)


def _flat(x: float, ground: float) -> Layer:
    """Empty, and asleep on the grass."""
    left = x + 1.1
    snores = [(left + 1.6, ground - 0.75, 0.16), (left + 1.95, ground - 1.25, 0.26)]
    return (
        _string((left, ground + 0.05), (x, ground), 0.6),
        Polygon(((left + 0.25, ground), (left, ground - 0.12), (left, ground + 0.16)), SHADE),
        Oval(left + 0.95, ground - 0.03, 1.6, 0.5, RUBBER),
        *(Stroke(_arc((left + d, ground - 0.1), 0.1, 0.08, 0, 180), INK, 0.05) for d in (0.8, 1.2)),
        *(
            Stroke(((a, b), (a + s, b), (a, b + s), (a + s, b + s)), SOFT_INK, 0.05)
            for a, b, s in snores
        ),
    )


def _arc(centre: Point, across: float, down: float, start: int, end: int) -> tuple[Point, ...]:
    """Part of an ellipse, between two angles in degrees, clockwise from the right."""
    angles = map(math.radians, range(start, end + 1, 10))
    return tuple((centre[0] + across * math.cos(a), centre[1] + down * math.sin(a)) for a in angles)


def icon() -> Layer:
    return (Box(0, 0, 4, 4, SKY, corner=0.25), *balloon(1.8, 3.85, 0.7))
