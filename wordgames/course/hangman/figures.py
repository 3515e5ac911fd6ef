"""Pictures of a guesser at work, and of words on a rope."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from string import ascii_uppercase

from wordgames.course.figures import arrow, side_by_side
from wordgames.course.finished import hangman
from wordgames.course.steppers import Frame
from wordgames.drawing.colours import ACCENT, GRASS, HINT, INK, PAPER, RULE, SKY, SOFT_INK
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Layer, Stroke, Text
from wordgames.games.hangman.draw import draw_position
from wordgames.games.hangman.rules import BLANK, LIVES, masked, misses

_BARS, _LISTED = 6, 12


def guesser_frames(
    word: str, guesser: Callable[[str, list[str]], str], words: Sequence[str]
) -> Iterator[Frame]:
    """A frame for each turn of a game that `guesser(shown, guessed)` plays."""
    guessed: list[str] = []
    news, left = f"The secret has {len(word)} letters.", list(words)
    for _ in ascii_uppercase:
        shown = hangman.masked(word, guessed)
        left = hangman.candidates(left, shown, guessed)
        picture = turn_frame(word, guessed, left, per_word=True)
        if hangman.game_over(word, guessed):
            yield picture, f"{news} The end."
            return
        letter = guesser(shown, list(guessed))
        yield picture, f"{news} The next guess is {letter}."
        hangman.add_guess(word, guessed, letter)
        news = f"{letter} was a {'hit' if letter in word else 'miss'}."


def turn_frame(
    word: str, guessed: Sequence[str], left: Sequence[str], *, per_word: bool = False
) -> Picture:
    """A position, beside the candidates that are `left` and their letters, perhaps once a word."""
    shown, missed = masked(word, guessed), misses(word, guessed)
    position = draw_position(shown, missed, answer=word if len(missed) == LIVES else ())
    votes = (dict.fromkeys(each) if per_word else each for each in left)
    counts = Counter(letter for each in votes for letter in each if letter not in guessed)
    bars: Layer = ()
    for row, (letter, count) in enumerate(counts.most_common(_BARS)):
        y, width = 0.7 + 0.7 * row, 6 * count / max(counts.values())
        bars += (
            Text(letter, 0.5, y, 0.5, bold=True),
            Box(1, y - 0.25, width, 0.5, ACCENT, corner=0.08),
            Text(f"{count:,}", 1.2 + width, y, 0.44, SOFT_INK, align="left"),
        )
    sample = left[:: -(-len(left) // _LISTED)] if left else ()
    listing = tuple(
        Text(
            text, 0.3 + 3.2 * (i % 3), 5.5 + 0.6 * (i // 3), min(0.44, 4 / len(text)), align="left"
        )
        for i, text in enumerate(sample)
    )
    alt = "The commonest untried letters: " + ", ".join(c for c, _ in counts.most_common(_BARS))
    evidence = Picture(9.8, 7.9, (bars, listing), alt if BLANK in shown else "No blanks", 30, 0.25)
    caption = f"{len(left):,} candidate{'s' * (len(left) != 1)}"
    return side_by_side({"The game": replace(position, scale=30), caption: evidence})


def draw_rope(words: Sequence[str], distance: float, gap: float) -> Picture:
    """Words on a rope that has been lowered by `distance`, through a sky that is 1 deep."""
    top, depth, middle = 2.4, 5, 5

    def y(level: float) -> float:
        return top + depth * level

    shapes: Layer = (
        Box(2.6, y(0), 4.8, depth, SKY),
        Box(2.6, y(1), 4.8, 0.4, GRASS),
        Text("depth 0", 2.4, y(0), 0.36, SOFT_INK, align="right"),
        Text("depth 1", 2.4, y(1), 0.36, SOFT_INK, align="right"),
        Stroke(((middle, 0), (middle, y(distance))), SOFT_INK, 0.05),
        *arrow((7.8, y(0)), (7.8, y(distance))),
        Text(f"fallen: {distance:g}", 8.1, y(distance / 2), 0.36, ACCENT, align="left"),
    )
    for number, word in enumerate(words):
        level = distance - number * gap
        if y(level) > 0.3:
            fill, edge, ink = (HINT, HINT, INK) if level >= 0 else (PAPER, RULE, SOFT_INK)
            shapes += (
                Box(middle - 1.7, y(level) - 0.32, 3.4, 0.64, fill, edge, corner=0.32),
                Text(f"{number}  {word}", middle, y(level), 0.36, ink),
            )
    alt = "Numbered words hang a fixed gap apart on one rope. The first are in the sky, and the "
    return Picture(10.4, y(1) + 0.4, (shapes,), alt + "rest wait above it", scale=36)
