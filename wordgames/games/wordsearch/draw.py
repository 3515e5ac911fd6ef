"""How a word search looks, on a screen, on paper and as a web page."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from math import ceil
from pathlib import Path
from string import Template

from wordgames.drawing import boards, colours
from wordgames.drawing.colours import INK, RULE, SOFT_INK, TILE, WHITE, word_colour
from wordgames.drawing.pictures import Picture, svg_element, svg_text
from wordgames.drawing.shapes import Box, Layer, Oval, Stroke, Text, centre
from wordgames.errors import listed
from wordgames.games.base import Phase
from wordgames.games.wordsearch.puzzle import Placement, WordSearch, to_find, with_clue
from wordgames.games.wordsearch.rules import WordSearchGame
from wordgames.grid.geometry import COMPASS, Cell, Grid, Rows, Size, filled_cells
from wordgames.printing.sheets import Sheet, TableRows
from wordgames.words.cells import Letters, is_cell, small_letters, to_pieces
from wordgames.words.languages import language_named, reads_leftwards

_PEN = 0.035  # the thickness of a printed outline, as a share of a cell
_LISTING_ADVICE = {
    "clues": "Work each one out from its clue.",
    "scrambled": "Unscramble them first.",
    "first letters": "You are given their first letters.",
    "count": "Write them down as you find them.",
}
_ARROWS = {
    "right": "→",
    "left": "←",
    "down": "↓",
    "up": "↑",
    "down-right": "↘",
    "up-right": "↗",
    "down-left": "↙",
    "up-left": "↖",
}
_READABLE_RUN = 5  # letters of a message, side by side
_DENSEST = 1.25  # hidden letters to a cell, past which a grid is not worth trying
_STORAGE_VERSION = 1  # of the finds that a browser keeps


def draw_word_search(puzzle: WordSearch, answers: bool = False) -> Picture:
    """The grid alone, with or without its answers."""
    marks = capsules(puzzle.hidden) + message_rings(puzzle)
    return draw_marked(puzzle, marks if answers else ())


def ready_to_solve(puzzle: WordSearch) -> Picture:
    """A word search is no use without its list."""
    words = [
        *filter(None, puzzle.prompts.values()),
        *(f"({word}: left out)" for word in puzzle.left_out),
    ]
    return boards.with_word_list(draw_word_search(puzzle), puzzle.language, words)


def draw_game(game: WordSearchGame, cursor: Cell | None = None) -> Picture:
    marks, path = capsules(game.state), game.selection.path
    live: Layer = (boards.capsule(path, INK, 0.25),) if path else ()
    if game.gave_up:
        marks += tuple(boards.capsule(word.cells, SOFT_INK, 0.25) for word in game.remaining)
    if game.phase is Phase.FINISHED:
        marks += message_rings(game.puzzle)
    elif cursor:
        live += (boards.cursor(cursor),)
    return draw_marked(game.puzzle, marks, live)


def draw_marked(puzzle: WordSearch, *marks: Layer) -> Picture:
    """The grid, with layers of marks beneath its letters."""
    rows, columns = puzzle.size
    ground, letters = _unchanging(puzzle.rows)
    alt = f"A word search of {rows} rows and {columns} columns, with {len(puzzle.placements)} words"
    return boards.board(puzzle.size, ground + marks[0], *marks[1:], letters, alt=alt)


def capsules(words: Iterable[Placement]) -> Layer:
    return tuple(boards.capsule(word.cells, word_colour(i)) for i, word in enumerate(words))


def message_rings(puzzle: WordSearch) -> Layer:
    return tuple(Oval(*centre(cell), 0.84, 0.84, outline=INK) for cell in puzzle.message_cells)


@lru_cache(maxsize=8)  # a drag redraws many times, and these never change
def _unchanging(rows: Rows) -> tuple[Layer, Layer]:
    """A tint that shows the outline of a shaped puzzle, and the letters."""
    tinted = {} if _is_rectangle(rows) else filled_cells(rows)
    return tuple(boards.square(cell, TILE, inset=0.03) for cell in tinted), boards.letters(rows)


def _is_rectangle(rows: Rows) -> bool:
    return all(all(row) for row in rows)


def icon() -> Layer:
    cells = boards.spaced_cells("P E T O", "N L K W", "I R A L", "S H E Y")
    return (
        Box(0, 0, 4, 4, WHITE, RULE, corner=0.25),
        boards.capsule([(0, 0), (3, 3)], word_colour(0)),
        boards.capsule([(0, 3), (2, 3)], word_colour(1)),
        *(boards.letter(cell, text) for cell, text in cells.items()),
    )


class WordSearchSheet(Sheet[WordSearch]):
    letter_scale = 1.14  # paper has no pointer to leave room for
    board_shows_answers = True

    def board(self) -> Picture:
        """On paper, a line round the edge is clearer than tinted cells."""
        board = super().board()
        marks = [shape for shape in board.shapes if not isinstance(shape, Box)]
        if self.answers and self.hide_filler:
            kept = {centre(cell) for cell in self._answer_cells() | set(self.puzzle.message_cells)}
            marks = [it for it in marks if not isinstance(it, Text) or (it.x, it.y) in kept]
        return replace(board, layers=(tuple(marks), _outline(self.puzzle.rows)))

    def instructions(self) -> str:
        """They name only the directions that this puzzle allows. Other languages show arrows."""
        puzzle, steps = self.puzzle, [COMPASS[name] for name in self.puzzle.directions]
        across = -1 if reads_leftwards(puzzle.language) else 1
        names = {(0, across): "across", (1, 0): "down", (0, -across): "backwards", (-1, 0): "up"}
        used = {names.get(step, "diagonally") for step in steps}
        ways = listed(way for way in (*names.values(), "diagonally") if way in used)
        arrows = " ".join(arrow for name, arrow in _ARROWS.items() if name in puzzle.directions)
        count, bonus = len(puzzle.placements), len(puzzle.bonus)
        task = "Find the {count} words. They can run {ways}." if count > 1 else "Find the word."
        sentences = [self.say(task, count=count, ways=ways, arrows=arrows)]
        if puzzle.listing in _LISTING_ADVICE:
            sentences.append(self.say(_LISTING_ADVICE[puzzle.listing]))
        if bonus:
            extra = "Look for {bonus} bonus word{s} too, not on the list."
            sentences.append(self.say(extra, bonus=bonus, s="s" if bonus > 1 else ""))
        if puzzle.message:
            sentences.append(self.say("The first letters left over spell a message."))
        return " ".join(sentences)

    def words(self) -> tuple[str, ...]:
        """Small answers have no room for clues, and no need of a list that the sheet had."""
        if self.brief:
            return () if self.puzzle.listing == "words" else self.puzzle.words
        if self.answers:
            return tuple(with_clue(self.puzzle, word) for word in self.puzzle.words)
        return tuple(self.puzzle.prompts.values())

    def roomy_words(self) -> tuple[str, ...]:
        """The blanks after a first letter are made wide enough to write in."""
        if self.answers or self.puzzle.listing != "first letters":
            return self.words()
        return tuple(it.replace(" _", " __" if self.large_print else " ___") for it in self.words())

    def room_to_write(self) -> int:
        if self.answers or self.puzzle.listing in ("words", "first letters"):
            return 0
        return max((len(hidden.cells) for hidden in self.puzzle.placements), default=0)

    def secrets(self) -> dict[str, str]:
        bonus = ", ".join(placement.word for placement in self.puzzle.bonus)
        secrets = {"Bonus words": bonus, "Message": self.puzzle.message}
        return {self.say(label): answer for label, answer in secrets.items() if answer}

    def blanks(self) -> dict[str, Letters]:
        pieces = to_pieces(self.puzzle.message.replace("_", " "), self.puzzle.language)
        return {
            self.say("Message"): tuple("_" if is_cell(it) else it for it in pieces if it != "|")
        }

    def cautions(self) -> list[str]:
        puzzle, cautions = self.puzzle, []
        if puzzle.left_out:
            caution = "Left out for lack of room: {words}."
            cautions.append(self.say(caution, words=self.series(puzzle.left_out)))
        bare = [word for word in puzzle.words if word not in puzzle.clues]
        if bare and puzzle.listing == "clues":
            caution = "Listed as they are, for lack of a clue: {words}."
            cautions.append(self.say(caution, words=self.series(bare)))
        beside = "".join(
            "x" if a[0] == b[0] and abs(a[1] - b[1]) == 1 else " "
            for a, b in pairwise(puzzle.message_cells)
        )
        if "x" * (_READABLE_RUN - 1) in beside:
            caution = "Part of the message shows without solving. More words would hide it."
            cautions.append(self.say(caution))
        return cautions

    def cells(self) -> Grid:
        """With the answers, the filler gives way to dots."""
        if not self.answers:
            return self.puzzle.rows
        grid = [["." if cell else "" for cell in row] for row in self.puzzle.rows]
        for row, column in self._answer_cells():
            grid[row][column] = self.puzzle.rows[row][column]
        return grid

    def listing(self) -> tuple[str, TableRows]:
        puzzle = self.puzzle
        if not self.answers:
            text = f"Find: {to_find(puzzle, puzzle.words)}"
            return text, [["Word"], *([prompt or "?"] for prompt in puzzle.prompts.values())]
        headings = ["Word", "Row", "Column", "Direction"]
        if puzzle.clues:
            headings.append("Clue")
        lines = []
        table: TableRows = [headings]
        for hidden in puzzle.hidden:
            clue = [puzzle.clues[hidden.word]] if hidden.word in puzzle.clues else []
            lines.append(" – ".join([hidden.where(), *clue]))
            table.append([*hidden.position(), *clue])
        return "\n".join(lines), table

    def sizes_within(self, room: Size) -> list[Size]:
        """With no more cells than it has now, if that leaves a row long enough for each word."""
        rows, columns = self.size
        letters = sum(len(word.cells) for word in self.puzzle.hidden)
        height = min(room[0], max(rows, ceil(rows * columns / room[1])))
        width = min(room[1], max(columns, ceil(rows * columns / height)))
        hopeless = letters > _DENSEST * height * width or 2.2 * height < width
        return [] if hopeless else [(height, width)]

    def _answer_cells(self) -> set[Cell]:
        return {cell for it in self.puzzle.hidden for cell in it.cells}


def _outline(rows: Rows) -> Layer:
    """A frame round a full grid, or a line round the edge of a shaped one."""
    if _is_rectangle(rows):
        return (Box(0, 0, len(rows[0]), len(rows), outline=INK, thickness=_PEN, corner=0.3),)
    inside = {(x, y) for y, x in filled_cells(rows)}
    tops = inside ^ {(x, y + 1) for x, y in inside}  # cells that differ from the one above
    lefts = inside ^ {(x + 1, y) for x, y in inside}
    edges = [((x, y), (x + 1, y)) for x, y in tops] + [((x, y), (x, y + 1)) for x, y in lefts]
    return tuple(Stroke(edge, INK, _PEN) for edge in sorted(edges))


def web_page(sheet: Sheet[WordSearch], lower_case: bool) -> str:
    """One HTML file to send home, which web.js makes playable.

    The grid and its list are plain HTML, so they show even where no script may run.
    """
    puzzle = drawn = sheet.puzzle
    if lower_case:
        rows = (tuple(small_letters(cell, puzzle.language) for cell in row) for row in puzzle.rows)
        drawn = replace(puzzle, rows=tuple(rows))
    board = draw_word_search(drawn, sheet.answers)
    prompts = [prompt or "? ? ?" for prompt in puzzle.prompts.values()]
    shown = sheet.words() if sheet.answers else prompts
    language = language_named(sheet.language or "en").base
    return Template(_source("web.html")).substitute(
        vars(colours),
        language=language if len(language) == 2 else "en",
        direction="rtl" if reads_leftwards(puzzle.language) else "ltr",
        title=svg_text(": ".join(filter(None, [sheet.label, sheet.title]))),
        rules=svg_text(" ".join(sheet.notes) if sheet.answers else sheet.rules),
        width=board.outer_size[0],
        height=board.outer_size[1],
        board=board.svg(),
        word_width=min(max(map(len, shown), default=0) + 2, 40),
        words="".join(f'<li dir="auto">{svg_text(text)}</li>' for text in shown),
        status="" if sheet.answers else sheet.say("To play, open this file in a web browser."),
        script="" if sheet.answers else _script(sheet),
    )


def _script(sheet: Sheet[WordSearch]) -> str:
    puzzle, say = sheet.puzzle, sheet.say
    hidden = [
        {"ends": [it.cells[0], it.cells[-1]], "answer": with_clue(puzzle, it.word)}
        for it in puzzle.hidden
    ]
    fingerprint = hashlib.sha256(json.dumps([puzzle.rows, hidden]).encode()).hexdigest()[:16]
    facts = {
        "key": f"wordgames finds {_STORAGE_VERSION} {fingerprint}",
        "rows": puzzle.rows,
        "hidden": hidden,
        "listed": len(puzzle.placements),
        "colours": colours.WORD_COLOURS,
        "marks": {
            "found": svg_element(boards.capsule([(0, 0)], colours.INK)),
            "selected": svg_element(boards.capsule([(0, 0)], colours.INK, 0.25)),
            "missed": svg_element(boards.capsule([(0, 0)], colours.MISS, 0.5)),
            "cursor": svg_element(boards.cursor((0, 0))),
            "message": "".join(map(svg_element, message_rings(puzzle))),
        },
        "phrases": {
            "how": say("Drag along a word, or tap its first and last letters."),
            "keys": say("Keys: arrows and Space."),
            "again": say("Start again"),
            "won": say("You found them all!"),
            "message": puzzle.message and f"{say('Message')}: {puzzle.message}",
            "unkept": say("This browser cannot keep your words."),
        },
    }
    data = json.dumps(facts, separators=(",", ":")).replace("<", r"\u003c")  # or </script> ends it
    return f"<script>\nconst puzzle = {data};\n{_source('web.js')}</script>"


def _source(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")
