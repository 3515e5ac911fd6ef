"""Pictures of codes, patterns and shelves of words."""

from collections.abc import Iterable, Mapping, Sequence

from wordgames.drawing import boards
from wordgames.drawing.colours import ACCENT, GOOD, HINT, INK, RULE, SOFT_INK, WHITE, word_colour
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Shape, Text
from wordgames.games.codeword.draw import boxes, written
from wordgames.games.codeword.puzzle import Key, Numbers, decode, entries_of
from wordgames.grid.geometry import Path, filled_cells, size_of

CodedRows = Sequence[Sequence[int | str]]  # an empty cell is 0 in the package, and "" in mygames


def with_zeros(numbers: CodedRows) -> Numbers:
    return tuple(tuple(int(number or 0) for number in row) for row in numbers)


def draw_code(
    numbers: CodedRows,
    key: Key,
    *paths: Path,
    new: Iterable[int] = (),
    colour: str = HINT,
    blocks: str = "",
) -> Picture:
    """A grid of numbers with the key's letters in it, the paths lit and the new letters in blue."""
    numbers = with_zeros(numbers)
    cells, (rows, columns) = filled_cells(numbers), size_of(numbers)
    ground = (Box(0, 0, columns, rows, blocks), *boxes(cells, {}))
    lit = tuple(
        boards.square(cell, colour)._replace(opacity=0.4) for path in paths for cell in path
    )
    letters = written(cells, key, dict.fromkeys(new, ACCENT))
    alt = f"A grid in code, reading {', '.join(decode(e, key) for e in entries_of(numbers))}"
    return boards.board((rows, columns), ground, lit, letters, alt=alt, cell_pixels=36)


def draw_patterns(*items: Sequence[object]) -> Picture:
    """Words and entries, a row each, with a colour for each thing that comes more than once."""
    shapes: list[Shape] = []
    for row, item in enumerate(items):
        repeated = [symbol for symbol in dict.fromkeys(item) if list(item).count(symbol) > 1]
        for column, symbol in enumerate(item):
            shapes.append(boards.square((row, column), WHITE, RULE, inset=0.05))
            if symbol in repeated:
                tint = boards.square((row, column), word_colour(repeated.index(symbol)), inset=0.05)
                shapes.append(tint._replace(opacity=0.55))
            shapes.append(boards.letter((row, column), str(symbol))._replace(size=0.48))
    named = ", ".join("-".join(map(str, item)) for item in items)
    size = len(items), max(map(len, items))
    return boards.board(size, tuple(shapes), alt=f"{named}, with their repeats coloured")


def draw_shelf(words: Sequence[str], wanted: Mapping[int, str]) -> Picture:
    """A row of bits for each wanted letter and its position, and the AND of them all."""
    rows = {
        f"{letter} at position {at}": [word[at] == letter for word in words]
        for at, letter in wanted.items()
    }
    rows["AND"] = [all(bits) for bits in zip(*rows.values(), strict=True)]
    shapes: list[Shape] = [Text(word, 4.5 + 2 * i, 0.5, 0.38, INK) for i, word in enumerate(words)]
    for row, (label, bits) in enumerate(rows.items(), start=1):
        last = label == "AND"
        shapes.append(Text(label, 3.3, row + 0.5, 0.38, INK, bold=last, align="right"))
        for i, bit in enumerate(bits):
            cell = (row, 4 + 2 * i)
            fill = (GOOD if last else HINT) if bit else RULE
            shapes.append(boards.square(cell, fill, inset=0.08)._replace(opacity=0.55))
            shapes.append(boards.letter(cell, str(int(bit)), INK if bit else SOFT_INK))
    kept = ", ".join(word for word, bit in zip(words, rows["AND"], strict=True) if bit)
    alt = f"A bit for each of {len(words)} words, in a row for each letter. Their AND keeps {kept}"
    return Picture(3.5 + 2 * len(words), len(rows) + 1, (tuple(shapes),), alt, 36)
