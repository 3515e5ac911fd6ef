"""The exercises and questions of lesson 7."""

from itertools import product

from wordgames.course.exercise import exercise
from wordgames.course.figures import captioned, draw_grid
from wordgames.course.questions import Question
from wordgames.drawing.colours import ACCENT, RULE, SOFT_INK
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Shape, Stroke, Text
from wordgames.grid.geometry import Cell, Path


def _draw_box(box: tuple[int, int, int, int], cell: Cell, cell_pixels: int, gap: int) -> Picture:
    side = 3 * cell_pixels
    shapes: list[Shape] = []
    for at in range(0, side + 1, cell_pixels):
        rules = Stroke(((at, 0), (at, side)), RULE, 1), Stroke(((0, at), (side, at)), RULE, 1)
        shapes += [*rules, Text(str(at), at, -10, 9, SOFT_INK), Text(str(at), -14, at, 9, SOFT_INK)]
    layers = tuple(shapes), (Box(*box, ACCENT, opacity=0.5),)
    return Picture(side, side, layers, f"A box at {box} on cells of {cell_pixels} pixels", 1.2, 26)


@exercise(
    cases=list(product([(0, 0), (0, 2), (1, 0), (2, 1)], [40, 50], [0, 5])),
    hints=[
        "Without a gap, the left edge is `column` whole cells from the left. And the top edge?",
        "The gap moves the corner right and down once, but it comes off the width on both sides.",
    ],
    draw=_draw_box,
)
def cursor_box(cell: Cell, cell_pixels: int, gap: int) -> tuple[int, int, int, int]:
    row, column = cell
    side = cell_pixels - 2 * gap
    return column * cell_pixels + gap, row * cell_pixels + gap, side, side


@exercise(
    cases=list(
        product(["ready", "playing", "paused", "finished"], ["press", "pause", "last word"])
    ),
    hints=[
        "The diagram has four arrows. Each is a phase, an event and the phase that they lead to.",
        "Keep the arrows in a dict with `(phase, event)` keys. `get` can supply a default.",
    ],
)
def phase_after(phase: str, event: str) -> str:
    arrows = {
        ("ready", "press"): "playing",
        ("playing", "pause"): "paused",
        ("paused", "press"): "playing",
        ("playing", "last word"): "finished",
    }
    return arrows.get((phase, event), phase)


def _counts_repeats(words: list[str], selections: list[str]) -> bool:
    count = 0
    for letters in selections:
        if letters in words or letters[::-1] in words:
            count += 1
    return count == len(words)


@exercise(
    cases=[
        (words, list(selections))
        for words in (["OX"], ["OX", "EMU"])
        for length in range(4)
        for selections in product(["OX", "XO", "EMU", "QZ"], repeat=length)
    ],
    hints=[
        "What does the count do when the player selects a word that they have already found?",
        "A count cannot remember which words it has seen. Keep a set of the words, the right "
        "way round, and compare its size with the list's.",
    ],
    buggy=_counts_repeats,
)
def has_won(words: list[str], selections: list[str]) -> bool:
    found = set()
    for letters in selections:
        for word in words:
            if word in (letters, letters[::-1]):
                found.add(word)
    return len(found) == len(words)


@exercise(
    cases=[
        (times[:count], 90) for times in ([10, 25, 40, 42, 70], [0, 1, 5]) for count in range(6)
    ],
    hints=[
        "Take the times in pairs, a start and a stop, and add up the length of each stretch.",
        "If there is an odd number of times, the clock is still running: `now` is the last stop.",
    ],
)
def seconds_played(switches: list[int], now: int) -> int:
    times = [*switches, now]
    return sum(times[i + 1] - times[i] for i in range(0, len(switches), 2))


_TILES = [["T", "O", "P"], ["S", "TE", "A"], ["R", "N", "T"]]
_ATTEMPTS: list[tuple[Path, str]] = [
    (((0, 0), (0, 1)), "TO"),
    (((0, 1), (0, 0)), "TO"),
    (((1, 1), (1, 2)), "TEA"),
    (((0, 1), (2, 0)), "OR"),
    (((1, 2), (1, 0)), "AS"),
    (((0, 0), (0, 1), (0, 2)), "TO"),
    (((0, 0), (0, 1), (0, 1)), "TOO"),
    (((0, 2), (0, 1), (0, 2)), "POP"),
    (((1, 2), (2, 1), (2, 2)), "ANT"),
    (((1, 2), (2, 1), (0, 0)), "ANT"),
    (((1, 0), (1, 1), (0, 2)), "STEP"),
]


def _draw_attempt(
    fair: bool, rows: list[list[str]], path: Path, word: str, used: set[Cell]
) -> Picture:
    alt = f"A path for {word}, with used tiles in grey"
    picture = draw_grid(rows, path, shaded=dict.fromkeys(sorted(used), "#c4c9cf"), alt=alt)
    return captioned(picture, f"This path for {word} is {'fair' if fair else 'not fair'}.")


@exercise(
    cases=[(_TILES, *attempt, used) for attempt in _ATTEMPTS for used in (set(), {(1, 2)})],
    hints=[
        "Test the four rules one at a time, and return False as soon as one is broken.",
        "Two cells touch if neither their rows nor their columns differ by more than 1. A path "
        "has a repeat if `set(path)` is shorter than it.",
    ],
    draw=_draw_attempt,
)
def is_fair_path(rows: list[list[str]], path: Path, word: str, used: set[Cell]) -> bool:
    if len(set(path)) < len(path) or any(cell in used for cell in path):
        return False
    for i in range(1, len(path)):
        (row, column), (last_row, last_column) = path[i], path[i - 1]
        if abs(row - last_row) > 1 or abs(column - last_column) > 1:
            return False
    return "".join(rows[row][column] for row, column in path) == word


paint_stays = Question(
    "You press, drag to the right, and then swing round to drag downwards. What is on the canvas?",
    {
        "One capsule, pointing down": "That is what we want, but nothing takes the others away.",
        "A fan of capsules": "A canvas keeps only pixels, so every capsule stays where it fell.",
        "Nothing until you let go": "Each movement calls the callback, and it paints at once.",
    },
    answer="A fan of capsules",
)

drawing_messages = Question(
    "Each command is a message to the browser. How many does one drawing of this small grid send?",
    {
        "One": "Not unless we ask for that. The canvas cannot know when a drawing is complete.",
        "About five": "That is how many functions we call, but each of them gives many commands.",
        "About fifty": "There is one for each letter, and one for each change of colour or font.",
    },
    answer="About fifty",
)

who_waits = Question(
    "In what order will the lines be printed?",
    {
        "Three ticks, then the click": "That is what happened when the clock would not let go.",
        "The click between two ticks": "At each `await` the clock steps aside for other work.",
        "The click, then three ticks": "The clock is started first, and prints before it waits.",
    },
    answer="The click between two ticks",
)

stale_paths = Question(
    "The player has used the tiles of one word. Does the shortcut list all the words that remain?",
    {
        "Yes": "It would, if every word could be spelt in only one way.",
        "No, it misses some": "The solver keeps one path for a word, and there may be another.",
        "No, it lists too many": "Each word that it keeps has a path of free tiles.",
    },
    answer="No, it misses some",
)

choice_matters = Question(
    "Two players get the same board. Whenever words tie, one takes the first and the other the "
    "last. How often do their games have the same number of rounds?",
    {
        "Always": "Tied words have the same length, but they do not take the same tiles.",
        "On some boards": "One choice can cut a patch of tiles off, and another leave it whole.",
        "Never": "The games differ, but a board has room for only so many words.",
    },
    answer="On some boards",
)
