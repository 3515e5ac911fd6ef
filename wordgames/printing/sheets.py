"""What a puzzle's sheet and its answer sheet say, in any format."""

from collections.abc import Sequence
from typing import NamedTuple

from wordgames.errors import PuzzleError, listed
from wordgames.grid.geometry import DIRECTIONS
from wordgames.puzzles.base import Puzzle
from wordgames.puzzles.codeword.puzzle import Codeword
from wordgames.puzzles.wordsearch.puzzle import WordSearch
from wordgames.puzzles.zearch.puzzle import Zearch
from wordgames.words.languages import reads_leftwards

_TITLES = {WordSearch: "Word search", Codeword: "Codeword", Zearch: "Word Zearch"}


class Sheet(NamedTuple):
    puzzle: WordSearch | Codeword | Zearch
    answers: bool = False
    number: int = 0  # a lone puzzle has none

    @property
    def title(self) -> str:
        return self.puzzle.title.strip() or _TITLES[type(self.puzzle)]

    @property
    def label(self) -> str:
        if self.number:
            return f"{'Answers' if self.answers else 'Puzzle'} {self.number}"
        return "Answers" if self.answers else ""

    @property
    def instructions(self) -> str:
        if isinstance(self.puzzle, WordSearch):
            return _how_to_search(self.puzzle)
        if isinstance(self.puzzle, Zearch):
            return (
                f"Join touching tiles to spell words of {self.puzzle.min_length} letters or more. "
                "A word may use each tile once."
            )
        given = len(self.puzzle.given)
        start = f" {given} {'is' if given == 1 else 'are'} given to start you off." if given else ""
        return f"Each number stands for one letter.{start} Crack the code and fill the grid."

    @property
    def words(self) -> tuple[str, ...]:
        """The list to show. In any puzzle but a word search, it would give the game away."""
        if isinstance(self.puzzle, Codeword) and self.puzzle.style == "newspaper":
            return ()
        return self.puzzle.words if self.answers or isinstance(self.puzzle, WordSearch) else ()

    @property
    def secrets(self) -> dict[str, str]:
        """What else there is to find: the label of a line to write it on, and its answer."""
        if not isinstance(self.puzzle, WordSearch):
            return {}
        bonus = ", ".join(placement.word for placement in self.puzzle.bonus)
        secrets = {"Bonus words": bonus, "Message": self.puzzle.message}
        return {label: answer for label, answer in secrets.items() if answer}

    @property
    def notes(self) -> list[str]:
        """The last lines of an answer sheet."""
        told = [*map(": ".join, self.secrets.items()), *_cautions(self.puzzle)]
        return told if self.answers else []


def sheets_of(puzzles: Sequence[object], answers: bool) -> list[Sheet]:
    """The order of a pack: every puzzle, and then every one solved."""
    sheets = []
    for number, puzzle in enumerate(puzzles, 1):
        if not isinstance(puzzle, WordSearch | Codeword | Zearch):
            raise PuzzleError(f"Give a puzzle to print, not {puzzle!r:.60}.")
        sheets.append(Sheet(puzzle, number=number if len(puzzles) > 1 else 0))
    return sheets + [sheet._replace(answers=True) for sheet in sheets if answers]


def cautions_for(puzzles: Sequence[Puzzle]) -> list[str]:
    """What whoever hands a pack out should be told, each once, with the puzzles it is about."""
    numbers: dict[str, list[str]] = {}
    for number, puzzle in enumerate(puzzles, 1):
        for caution in _cautions(puzzle):
            numbers.setdefault(caution, []).append(str(number))
    told = []
    for caution, some in numbers.items():
        which = f"Puzzle{'s' * (len(some) > 1)} {listed(some)}: "
        told.append(caution if len(some) == len(puzzles) else which + caution)
    return told


def _cautions(puzzle: Puzzle) -> tuple[str, ...]:
    if isinstance(puzzle, WordSearch) and puzzle.left_out:
        return (f"Left out for lack of room: {listed(puzzle.left_out)}.",)
    return puzzle.notes if isinstance(puzzle, Codeword) else ()


def _how_to_search(puzzle: WordSearch) -> str:
    """Instructions that name only the directions that this puzzle allows."""
    across = -1 if reads_leftwards(puzzle.language) else 1
    names = {(0, across): "across", (1, 0): "down", (0, -across): "backwards", (-1, 0): "up"}
    used = {names.get(DIRECTIONS[name], "diagonally") for name in puzzle.directions}
    ways = listed(way for way in (*names.values(), "diagonally") if way in used)
    count, bonus = len(puzzle.placements), len(puzzle.bonus)
    sentences = [f"Find the {count} words. They can run {ways}." if count > 1 else "Find the word."]
    if bonus:
        sentences.append(f"Look for {bonus} bonus word{'s' * (bonus > 1)} too, not on the list.")
    if puzzle.message:
        sentences.append("The first letters left over spell a message.")
    return " ".join(sentences)
