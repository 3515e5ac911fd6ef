"""The rules of the codeword."""

import time
from collections import Counter
from functools import cached_property

from wordgames.errors import PuzzleError, listed
from wordgames.games.base import Clock, Game, minutes, move
from wordgames.games.codeword.puzzle import Codeword, Key
from wordgames.games.codeword.solve import easiest, first_state
from wordgames.games.codeword.word_index import Vocabulary, known_words
from wordgames.grid.geometry import Cell, Path, Step, filled_cells, walk
from wordgames.words.cells import to_cells


class CodewordGame(Game[Key]):
    """A `puzzle` in play. The state is the player's key so far, which starts as the given letters.

    `clock` is a function that returns seconds.
    """

    name = "codeword"
    hint_cost = 30

    def __init__(self, puzzle: Codeword, *, clock: Clock = time.monotonic) -> None:
        self.puzzle = puzzle
        self._solution, self._entries = puzzle.solution, puzzle.entries
        self.subtitle = " · ".join(filter(None, [puzzle.title, puzzle.grade]))
        self._found_wrong: set[tuple[int, str]] = set()
        self._hinted: tuple[Key, list[Path]] = {}, []
        self._revealed: set[int] = set()  # the numbers that hints have filled in
        super().__init__(dict(puzzle.given), clock)

    def restart(self) -> None:
        super().restart()
        self._found_wrong.clear()
        self._revealed.clear()

    @property
    def won(self) -> bool:
        """Where several keys fit, the player cannot know which was meant, so any of them wins."""
        if self.puzzle.unique or len(self.state) < len(self._solution) or self.clashes:
            return self.state == self._solution
        return all(tuple(self.state[n] for n in entry) in self._words for entry in self._entries)

    @property
    def progress(self) -> str:
        return f"{len(self.state)} of {len(self._solution)} letters"

    @property
    def event(self) -> str:
        puzzle = self.puzzle
        rows, columns = puzzle.size
        extent = f"{len(puzzle.words)} words" if puzzle.style == "list" else f"{rows}x{columns}"
        return f"codeword {extent} {puzzle.grade}"

    @property
    def mostly_hinted(self) -> bool:
        return len(self._revealed) > (len(self._solution) - len(self.puzzle.given)) / 2

    @property
    def shown(self) -> Key:
        return self._solution if self.gave_up else self.state

    @property
    def hinted(self) -> set[Cell]:
        """Where the last hint said to look, until the key next changes."""
        state, paths = self._hinted
        return {cell for path in paths for cell in path} if state is self.state else set()

    @property
    def clashes(self) -> set[int]:
        """The numbers that share their letter with another."""
        uses = Counter(self.state.values())
        return {number for number, letter in self.state.items() if uses[letter] > 1}

    @property
    def marked_wrong(self) -> set[int]:
        """The numbers that still hold a letter which a check has found wrong."""
        return {number for number, letter in self._found_wrong if self.state.get(number) == letter}

    @move
    def guess(self, number: int, text: str) -> bool:
        """Write a letter in every cell with that number. Returns whether anything changed."""
        if not self._may_change(number):
            return False
        letters = to_cells(text, self.puzzle.language)
        if len(letters) > 1:
            self.message = f"{text} is {listed(letters)} here, and a cell takes one letter."
        elif not letters or letters[0] not in self.puzzle.key.values():
            self.message = f"{text} is not in this puzzle's alphabet."
        elif self.state.get(number) != letters[0]:
            self._write({number: letters[0]}, f"{number} is {letters[0]}.")
            return True
        return False

    @move
    def erase(self, number: int) -> bool:
        """Take out that number's letter. Returns whether it had one."""
        if not self._may_change(number) or number not in self.state:
            return False
        self._advance(self._without(number), f"Erased {number}.")
        return True

    @move
    def check(self) -> list[int]:
        """Pay for a hint to learn which numbers are wrong, though not what they should be."""
        if not self._begin_move():
            return []
        if self.state == self.puzzle.given:
            self.message = "There is nothing to check yet."
            return []
        wrong = self._wrong()
        self._found_wrong |= {(number, self.state[number]) for number in wrong}
        named = listed(f"{number} is not {self.state[number]}" for number in wrong)
        self._charge_hint(f"{named}." if wrong else "Everything so far is right.")
        return wrong

    @move
    def hint(self) -> list[Path]:
        """Take out a wrong letter, or else make the easiest deduction. Returns where to look."""
        if not self._begin_move():
            return []
        if wrong := self._wrong():
            reason = f"{wrong[0]} is not {self.state[wrong[0]]}, so it has been erased."
            self._charge_hint(reason)
            self._advance(self._without(wrong[0]), self.message)
            return []
        if step := easiest(first_state(self._entries, self.state, self._words)):
            scope = "" if self._words.base else "Going by this puzzle's own words. "
            self._charge_hint(scope + step.reason)
            self._reveal(step.letters)
            self._hinted = self.state, [self.puzzle.paths[index] for index in step.entries]
            return self._hinted[1]
        number = next(n for entry in self._entries for n in entry if n not in self.state)
        letter = self._solution[number]
        self._charge_hint(f"More than one answer fits from here. In ours, {number} is {letter}.")
        self._reveal({number: letter})
        return []

    @cached_property
    def _words(self) -> Vocabulary:
        own = (tuple(self._solution[number] for number in entry) for entry in self._entries)
        return known_words(own, self.puzzle.key.values(), self.puzzle.language)

    def _may_change(self, number: int) -> bool:
        if number not in self._solution:
            raise PuzzleError(f"{number!r} is not one of the numbers in the grid.")
        if not self._begin_move():
            return False
        if number in self.puzzle.given:
            self.message = f"{number} is given as {self.puzzle.given[number]}, and cannot change."
        return number not in self.puzzle.given

    def _reveal(self, letters: Key) -> None:
        self._revealed.update(letters)
        self._write(letters, self.message)

    def _write(self, letters: Key, message: str) -> None:
        self._advance({**self.state, **letters}, message)
        if self.won:
            self.message = f"You cracked the code in {minutes(self.elapsed)}."
        elif twice := [self.state[number] for number in letters if number in self.clashes]:
            numbers = sorted(number for number, letter in self.state.items() if letter == twice[0])
            self.message = f"{twice[0]} is in {listed(map(str, numbers))}, but has only one number."
        elif len(self.state) == len(self._solution):
            self.message += " The grid is full, but something is wrong."

    def _wrong(self) -> list[int]:
        return sorted(n for n, letter in self.state.items() if letter != self._solution[n])

    def _without(self, erased: int) -> Key:
        return {number: letter for number, letter in self.state.items() if number != erased}

    def __str__(self) -> str:
        return f"{self.puzzle.grid_text(self.shown)}\n\n{self.progress}\n{self.message}".rstrip()


class Pen:
    """Where the player is writing. Keys and taps in, guesses out."""

    def __init__(self, game: CodewordGame) -> None:
        self._game, self.numbers = game, filled_cells(game.puzzle.numbers)
        self.cell: Cell | None = None
        self._typed = ""  # the keys that made the cell's letter: Dutch IJ takes two

    @property
    def number(self) -> int | None:
        return self.cell and self.numbers[self.cell]

    def choose(self, cell: Cell) -> None:
        self._game.start()
        if cell in self.numbers:
            self.cell, self._typed = cell, ""

    def choose_number(self, number: int) -> None:
        if cells := [cell for cell, there in self.numbers.items() if there == number]:
            self.choose(cells[0])
        else:
            self._game.message = f"{number} is not in this grid."

    def move(self, step: Step) -> None:
        """Go to the next open cell that way, over any blocks."""
        if self.cell is None:
            self.choose(min(self.numbers))
        else:
            beyond = walk(self.cell, step, max(self._game.puzzle.size))[1:]
            self.choose(next((cell for cell in beyond if cell in self.numbers), self.cell))

    def type(self, key: str) -> None:
        """Write a key, joined to the one before it if the two make one letter."""
        joined = self._typed + key
        letter = joined if len(to_cells(joined, self._game.puzzle.language)) == 1 else key
        self.write(letter)
        self._typed = letter

    def write(self, letter: str) -> None:
        """Write a whole letter, or with "" erase one."""
        self._typed = ""
        if self.number is None:
            self._game.message = "Choose a cell first: click one, or press an arrow key."
        elif letter:
            self._game.guess(self.number, letter)
        else:
            self._game.erase(self.number)
