"""One palette for every game and lesson. A board brings its own paper, so it suits any theme."""

PAPER = "#fffdf7"
WHITE = "#ffffff"
INK = "#1f2933"
SOFT_INK = "#616e7c"
RULE = "#e4dfd1"
TILE = "#f3ecd9"
ACCENT = "#0072b2"
GOOD = "#009e73"
HINT = "#f0b400"
MISS = "#d7263d"
SKY = "#dceefa"
GRASS = "#9fd3a8"

# Okabe and Ito's colours, which stay distinct under the common kinds of colour blindness.
WORD_COLOURS = ("#e69f00", "#56b4e9", "#009e73", "#cc79a7", "#e0cf1b", "#0072b2", "#d55e00")


def word_colour(index: int) -> str:
    return WORD_COLOURS[index % len(WORD_COLOURS)]
