"""How a codeword looks: a grid, a code strip and an alphabet strip."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import TypeVar

from wordgames.drawing import boards
from wordgames.drawing.colours import ACCENT, HINT, INK, MISS, RULE, SOFT_INK, TILE, WHITE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Layer, Polygon, Shape, Stroke, Text, placed
from wordgames.games.base import Phase
from wordgames.games.codeword.fill import SIZES
from wordgames.games.codeword.puzzle import Codeword, Key, caution_phrases, paired
from wordgames.games.codeword.rules import CodewordGame, Pen
from wordgames.grid.geometry import Cell, Grid, Size, filled_cells
from wordgames.printing.sheets import Sheet, TableRows
from wordgames.words.languages import reads_leftwards

Item = TypeVar("Item")
Colours = Mapping[int, str] | None  # for the letters of some numbers; the rest are ink

ERASE = "Erase"
_CELL_PIXELS = 36
_KEYPAD_COLUMNS = 9  # few enough for a thumb on a phone
_NUMBER, _ALPHABET, _LARGE_PRINT = 0.33, 0.42, 0.53  # sizes of text, as shares of a cell
_FULLEST = 0.62  # the share of its cells that a list's grid could hope to fill


def draw_codeword(puzzle: Codeword, answers: bool = False) -> Picture:
    """The grid above its strips: as it is handed out, or filled in with the whole key."""
    key = puzzle.key if answers else puzzle.given
    whole = with_strips(draw_progress(puzzle, key), puzzle, key)
    return boards.with_word_list(whole, puzzle.language, puzzle.bank) if puzzle.bank else whole


def draw_game(game: CodewordGame, pen: Pen) -> Picture:
    glow = (boards.square(cell, HINT)._replace(opacity=0.4) for cell in sorted(game.hinted))
    marks = (*glow, *_marks(game, pen, pen.numbers))
    if pen.cell and game.phase is not Phase.FINISHED:
        marks += (boards.cursor(pen.cell),)
    return draw_progress(game.puzzle, game.shown, marks, _colours(game))


def draw_progress(
    puzzle: Codeword, key: Key, marks: Layer = (), colours: Colours = None
) -> Picture:
    """The grid with the letters of `key` written in, over a layer of marks."""
    (rows, columns), cells = puzzle.size, filled_cells(puzzle.numbers)
    # A list's grid is mostly blocks, which would cost a great deal of ink.
    blocks = (Box(0, 0, columns, rows, INK, INK, 0.06),) if puzzle.style == "newspaper" else ()
    known = len(set(cells.values()) & set(key))
    alt = f"A codeword of {rows} rows and {columns} columns, with {known} of its letters known"
    layers = blocks + boxes(cells, puzzle.given), marks, written(cells, key, colours)
    return boards.board(puzzle.size, *layers, alt=alt, cell_pixels=_CELL_PIXELS)


def with_strips(grid: Picture, puzzle: Codeword, key: Key) -> Picture:
    """The picture of a grid, with the strips centred beneath it."""
    strips = draw_strips(puzzle, key, 13 if grid.width < 26 else 26)
    width, top = max(grid.width, strips.width), grid.height + 0.5
    above = placed(grid.shapes, (width - grid.width) / 2, 0)
    below = placed(strips.shapes, (width - strips.width) / 2, top)
    return replace(grid, width=width, height=top + strips.height, layers=(above, below))


def draw_keypad(game: CodewordGame, pen: Pen) -> Picture:
    """The strips as a player uses them: letters to press, above the numbered code."""
    puzzle, key = game.puzzle, game.shown
    keys, code = key_cells(puzzle), code_cells(puzzle)
    tiles = tuple(boards.square(cell, TILE, RULE, inset=0.05) for cell in keys)
    labels: list[Shape] = []
    for cell, text in keys.items():
        label = boards.letter(cell, text)
        labels += _tally(label._replace(size=0.28) if text == ERASE else label, key)
    top = min(row for row, _ in code)
    caption = Text("The code so far", _KEYPAD_COLUMNS / 2, top - 0.35, 0.36, SOFT_INK)
    ground = (*tiles, caption, *boxes(code, puzzle.given))
    layers = ground, _marks(game, pen, code), (*labels, *written(code, key, _colours(game)))
    height = max(row for row, _ in code) + 1
    return Picture(_KEYPAD_COLUMNS, height, layers, "Letters to press", _CELL_PIXELS, 0.2)


def key_cells(puzzle: Codeword) -> dict[Cell, str]:
    return _spread((*puzzle.alphabet, ERASE), _KEYPAD_COLUMNS, puzzle)


def code_cells(puzzle: Codeword) -> dict[Cell, int]:
    top = len(puzzle.key) // _KEYPAD_COLUMNS + 2
    return _spread(sorted(puzzle.key), _KEYPAD_COLUMNS, puzzle, top)


def boxes(cells: Mapping[Cell, int], given: Key) -> Layer:
    """A square for each cell, with its number in the corner. Given letters have a tint."""
    shapes: list[Shape] = []
    for (row, column), number in cells.items():
        shapes.append(boards.square((row, column), TILE if number in given else WHITE, INK))
        shapes.append(Text(str(number), column + 0.06, row + 0.21, _NUMBER, INK, align="left"))
    return tuple(shapes)


def written(cells: Mapping[Cell, int], key: Key, colours: Colours = None) -> Layer:
    """The known letters, set low and to the right, clear of the numbers."""
    texts = []
    for cell, number in cells.items():
        if number in key:
            text = boards.letter(cell, key[number], (colours or {}).get(number, INK), bold=True)
            texts.append(text._replace(x=text.x + 0.06, y=text.y + 0.15, size=text.size * 0.96))
    return tuple(texts)


def flag(cell: Cell) -> Polygon:
    """A turned-down corner, so that a mistake does not show by colour alone."""
    row, column = cell
    return Polygon(((column + 0.6, row), (column + 1, row), (column + 1, row + 0.4)), MISS)


def draw_strips(puzzle: Codeword, key: Key, columns: int) -> Picture:
    """The code strip and, while any letter is still to find, the alphabet to cross off."""
    code = _spread(sorted(puzzle.key), columns, puzzle)
    top = height = max(row for row, _ in code) + 1.0
    shapes = boxes(code, puzzle.given) + written(code, key)
    if key != puzzle.key:
        for (row, column), letter in _spread(puzzle.alphabet, columns, puzzle).items():
            height = top + 0.9 + 0.7 * row
            shapes += _tally(Text(letter, column + 0.5, height - 0.3, _ALPHABET), key)
    alt = f"A strip of boxes numbered 1 to {len(puzzle.key)}, for the letters of the code"
    return Picture(columns, height, (shapes,), alt, _CELL_PIXELS)


def _spread(
    items: Iterable[Item], columns: int, puzzle: Codeword, top: int = 0
) -> dict[Cell, Item]:
    """Items in rows, in the direction that the puzzle's language is read."""
    order = range(columns)[:: -1 if reads_leftwards(puzzle.language) else 1]
    return {(top + i // columns, order[i % columns]): item for i, item in enumerate(items)}


def _tally(letter: Text, key: Key) -> Layer:
    """A letter of the alphabet, crossed off once the key uses it."""
    if letter.text not in key.values():
        return (letter,)
    slash = (letter.x - 0.25, letter.y + 0.2), (letter.x + 0.25, letter.y - 0.2)
    return letter._replace(colour=SOFT_INK), Stroke(slash, SOFT_INK, 0.04)


def _colours(game: CodewordGame) -> dict[int, str]:
    """Given letters keep the printer's ink, and the player's are in pen."""
    own = {number: ACCENT for number in game.shown if number not in game.puzzle.given}
    if game.gave_up:
        return own | {n: SOFT_INK for n in own if game.state.get(n) != game.puzzle.key[n]}
    return own | dict.fromkeys(game.clashes | game.marked_wrong, MISS)


def _marks(game: CodewordGame, pen: Pen, cells: dict[Cell, int]) -> Layer:
    """A tint on the chosen number, and a flag that does not rely on colour on each mistake."""
    if game.phase is Phase.FINISHED:
        return ()
    flagged = game.clashes | game.marked_wrong
    tints = (boards.square(cell, ACCENT) for cell in cells if cells[cell] == pen.number)
    flags = (flag(cell) for cell in cells if cells[cell] in flagged)
    return (*(tint._replace(opacity=0.22) for tint in tints), *flags)


def icon() -> Layer:
    shapes: Layer = ()
    for cell, text in boards.spaced_cells("C O D E", "4 # 7 #", "5 4 5 E", "E # 8 #").items():
        shapes += (boards.square(cell, INK if text == "#" else WHITE, INK),)
        if text.isdigit():
            shapes += (Text(text, cell[1] + 0.24, cell[0] + 0.27, 0.36),)
        elif text != "#":
            shapes += (boards.letter(cell, text, ACCENT),)
    return shapes


class CodewordSheet(Sheet[Codeword]):
    numbered_cells = True

    @property
    def known(self) -> Key:
        return self.puzzle.key if self.answers else self.puzzle.given

    def board(self) -> Picture:
        """Answers that share a page are too small for numbers."""
        board = draw_progress(self.puzzle, self.known)
        if self.brief:
            cells = filled_cells(self.puzzle.numbers)
            squares = tuple(it for it in board.shapes if isinstance(it, Box))
            letters = tuple(boards.letter(cell, self.known[cells[cell]]) for cell in cells)
            return replace(board, layers=(squares, letters))
        return self._enlarged(board)

    def strips(self, most: int) -> Picture | None:
        """In rows that are as alike as they can be."""
        count = len(self.puzzle.key)
        strips = draw_strips(self.puzzle, self.known, ceil(count / ceil(count / most)))
        return None if self.brief else self._enlarged(strips)

    def _enlarged(self, picture: Picture) -> Picture:
        """In large print a number is as large as a letter, which makes way for it."""

        def enlarged(shape: Shape) -> Shape:
            if not isinstance(shape, Text):
                return shape
            if shape.bold:
                return shape._replace(x=shape.x + 0.06, y=shape.y + 0.08)
            drop = 0.05 if shape.align == "left" else 0
            return shape._replace(y=shape.y + drop, size=_LARGE_PRINT)

        shapes = tuple(map(enlarged, picture.shapes))
        return replace(picture, layers=(shapes,)) if self.large_print else picture

    def instructions(self) -> str:
        sentences = [self.say("Each number stands for one letter.")]
        if given := len(self.puzzle.given):
            start = "{given} {are} given to start you off."
            sentences.append(self.say(start, given=given, are="is" if given == 1 else "are"))
        if self.puzzle.word_bank:
            sentences.append(self.say("Fit in the words from the list."))
        else:
            sentences.append(self.say("Crack the code and fill the grid."))
        return " ".join(sentences)

    def words(self) -> Sequence[str]:
        """The answers are in the grid, so a list of them is not worth a second page."""
        return () if self.answers else self.roomy_words()

    def roomy_words(self) -> Sequence[str]:
        if self.brief or self.puzzle.style == "newspaper":
            return ()
        return self.puzzle.bank or super().words()

    def cautions(self) -> Sequence[str]:
        words = self.series(self.puzzle.left_out)
        return [self.say(note, words=words) for note in caution_phrases(self.puzzle)]

    def flaws(self) -> tuple[int, int]:
        """A newspaper's grid is always sound, and is not expected to have every word offered."""
        puzzle = self.puzzle
        return (len(puzzle.left_out), not puzzle.unique) if puzzle.style == "list" else (0, 0)

    def seeds_to_try(self) -> int:
        """Fewer for a long list, which is slow to join and is seldom left to luck."""
        return min(max(400 // len(self.puzzle.words), 2), 20) if self.puzzle.style == "list" else 1

    def sizes_within(self, room: Size) -> Sequence[object]:
        if self.puzzle.style == "newspaper":
            return [side for side in reversed(SIZES) if side <= min(*room, self.size[0])][:1]
        return (
            [room] if len(filled_cells(self.puzzle.numbers)) < _FULLEST * room[0] * room[1] else []
        )

    def cells(self) -> Grid:
        shown = {0: "##" if self.puzzle.style == "newspaper" else ".", **self.known}
        return [[shown.get(n, str(n)).rjust(2) for n in row] for row in self.puzzle.numbers]

    def listing(self) -> tuple[str, TableRows]:
        rows = ([number, self.known.get(number, "")] for number in sorted(self.puzzle.key))
        label = "Key" if self.answers else "Given"
        bank = [] if self.answers else self.puzzle.bank
        text = f"{label}: {paired(self.known)}"
        if bank:
            text += f"\nWords: {', '.join(bank)}"
        return text, [["Number", "Letter"], *rows, *([word] for word in bank)]
