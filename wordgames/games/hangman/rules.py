"""The rules of hangman."""

import time
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from wordgames.errors import PuzzleError
from wordgames.fallback import Fallback
from wordgames.games.base import Clock, Game, Phase, move
from wordgames.games.hangman.solve import of_difficulty
from wordgames.seeds import Seed, random_for
from wordgames.words import themes
from wordgames.words.cells import Letters, is_cell, to_cells
from wordgames.words.clues import clues_for
from wordgames.words.languages import alphabet_for, is_numbers, languages
from wordgames.words.notes import around_notes, without_notes
from wordgames.words.wordlists import parse_word

LIVES = 6
BLANK = "_"
LONGEST = 60  # letters, spaces and hyphens: any more would be too small to read

Guesser = Callable[[list[str], list[str]], object]

_MOST_KEYS = 64
_MOST_MEASURED = 90
_STEPS = 5_000_000  # enough for a guesser to go through a dictionary
_OWN_WORDS, _SECRET = "your words", "a secret word"


@cache
def is_letter(cell: str) -> bool:
    return is_cell(cell) and not cell.isdecimal()


def masked(word: Sequence[str], guessed: Collection[str]) -> list[str]:
    """What the player sees: a blank for each letter that has not been guessed."""
    return [cell if cell in guessed or not is_letter(cell) else BLANK for cell in word]


def misses(word: Sequence[str], guessed: Iterable[str]) -> list[str]:
    """The guesses that are not in the word."""
    return [letter for letter in guessed if letter not in word]


class HangmanGame(Game[Letters]):
    """Hangman for a `word`. The state is the letters guessed so far, in order.

    language  a code such as "es", for that language's alphabet and conventions
    among     words whose letters join the alphabet, so that a lone É does not give the word away
    guesser   a function(shown, guessed) -> letter, for `ask_guesser` to play
    clock     a function that returns seconds
    """

    name = "hangman"
    source = ""  # the theme that the word came from, "your words" or "a secret word"
    difficulty = ""  # if one was asked for
    own_clue = ""  # the word's own, which `clue` gives in place of its theme

    def __init__(
        self,
        word: str,
        *,
        language: str | None = None,
        among: Iterable[str] = (),
        guesser: Guesser | None = None,
        clock: Clock = time.monotonic,
    ) -> None:
        if is_numbers(language):
            raise PuzzleError("Hangman needs letters to guess. Numbers are for a word search.")
        self.word, self.language = parse_word(word, language).text, language
        self.cells = themes.as_shown(word, language, LONGEST)
        self.notes = around_notes(self.word)
        others = tuple(cell for other in among for cell in to_cells(without_notes(other), language))
        self.alphabet = alphabet_for(filter(is_letter, self.cells + others), language)
        if len(self.alphabet) > _MOST_KEYS:
            self.alphabet = alphabet_for(filter(is_letter, self.cells), language)
        self.subject, self.guesser = self.word, guesser
        if guesser is not None:
            self._guesser = Fallback("guesser", guesser, self._commonest, self._untried, _STEPS)
            self.own_code = (self._guesser,)
        super().__init__((), clock)

    @property
    def shown(self) -> list[str]:
        return masked(self.cells, self.state)

    @property
    def lives(self) -> int:
        return LIVES - len(misses(self.cells, self.state))

    @property
    def won(self) -> bool:
        return BLANK not in self.shown

    @property
    def lost(self) -> bool:
        return self.lives == 0

    @property
    def progress(self) -> str:
        return f"{self.lives} of {LIVES} lives"

    @property
    def event(self) -> str:
        name = "hangman own words" if self.source == _OWN_WORDS else "hangman"
        return f"{name} {self.difficulty}".strip()

    @property
    def clue(self) -> str:
        return self.own_clue or ("" if self.source in (_OWN_WORDS, _SECRET) else self.source)

    @property
    def mostly_hinted(self) -> bool:
        return self.hints > len(set(filter(is_letter, self.cells))) / 2

    def result(self) -> float | None:
        """A second player's word may be no secret, and a guesser's win is not the player's."""
        return None if self.source == _SECRET or self.guesser else super().result()

    def with_secret(self, word: str) -> "HangmanGame":
        """A game like this one, for a word that a second player has typed."""
        try:
            return _SecretGame(word, self.language, self.guesser)
        except PuzzleError:  # its message would show the secret
            problem = f"A secret word needs two letters or more, and at most {LONGEST} characters."
            raise PuzzleError(problem) from None

    def ask_guesser(self) -> bool:
        """Let the guesser move, or with none, guess the commonest letter that is left."""
        choose = self._commonest if self.guesser is None else self._guesser
        return self.phase is not Phase.FINISHED and self.guess(choose(self.shown, list(self.state)))

    @move
    def guess(self, key: str) -> bool:
        """Try a letter, and learn whether it filled a blank. In German, ä tries A and then E."""
        if not isinstance(key, str):
            raise PuzzleError(f"A guess must be a letter, as text, not {key!r}.")
        if self.phase is Phase.FINISHED:
            return False
        letters = to_cells(key, self.language)
        if not letters or (len(letters) > 1 and len(key) > 1):
            self.message = "Guess one letter."
            return False
        hits = [self._try(letter) for letter in dict.fromkeys(letters)]
        return any(hits)

    @move
    def hint(self) -> str | None:
        """Pay some seconds to have the first blank filled."""
        if not self._begin_move():
            return None
        letter = self.cells[self.shown.index(BLANK)]
        self._charge_hint(f"Have the letter {letter}.")
        self._keep(letter, self.message)
        return letter

    def give_up(self) -> None:
        super().give_up()
        if self.gave_up:
            self.message = f"The word was {self.word}."

    def _try(self, letter: str) -> bool:
        if not self._begin_move():
            return False
        if letter not in self.alphabet:
            self.message = f"{letter} is not in this word's alphabet."
        elif letter in self.state:
            self.message = f"You have already tried {letter}."
        else:
            news = f"{'Yes, it has' if letter in self.cells else 'No'} {letter}."
            self._keep(letter, news + self._reminder(letter))
            return letter in self.cells
        return False

    def _reminder(self, letter: str) -> str:
        """A Dutch player who types I may well have meant IJ, and a Welsh one's L may be LL."""
        wider = (cell for cell in self.alphabet if cell.startswith(letter)) if self.language else ()
        untried = (cell for cell in wider if cell != letter and cell not in self.state)
        return "".join(f" {cell} is a letter of its own, with its own button." for cell in untried)

    def _keep(self, letter: str, message: str) -> None:
        self._advance((*self.state, letter), message, undoable=False)
        if self.won:
            self.message = f"You got it: {self.word}."
        elif self.lost:
            self.message = f"Out of air. The word was {self.word}."

    def _commonest(self, shown: list[str], guessed: list[str]) -> str:
        return max((c for c in self.alphabet if c not in self.state), key=self.alphabet.__getitem__)

    def _untried(self, guess: Any, shown: list[str], guessed: list[str]) -> str:
        letter = "".join(to_cells(guess, self.language)) if isinstance(guess, str) else ""
        if letter not in self.alphabet:
            raise PuzzleError("It should be one letter of the word's alphabet.")
        if letter in self.state:
            raise PuzzleError("That letter has been tried already.")
        return letter

    def __str__(self) -> str:
        missed = " ".join(misses(self.cells, self.state))
        lives = f"{self.progress}, missed {missed}" if missed else self.progress
        lines = [self.own_clue, self.notes, " ".join(self.shown), lives, self.message]
        return "\n".join(filter(None, lines))


class _SecretGame(HangmanGame):
    """Its keys are whole alphabets, since a lone Ñ would give the word away. There, N finds Ñ."""

    source, subtitle = _SECRET, _SECRET.capitalize()

    def __init__(self, word: str, language: str | None, guesser: Guesser | None) -> None:
        super().__init__(word, language=language, guesser=guesser)
        bare = [_unaccented(cell) for cell in self.cells if is_letter(cell)]
        alphabets = [alphabet_for((), language), *(it.alphabet for it in languages().values())]
        whole = [cell for letter in bare for cell in _first_with(letter, alphabets)]
        self.alphabet = alphabet_for(bare + whole, language)
        self._spelling, self.cells = self.cells, tuple(map(self._key_for, self.cells))

    @property
    def shown(self) -> list[str]:
        pairs = zip(super().shown, self._spelling, strict=True)
        return [BLANK if key == BLANK else cell for key, cell in pairs]

    def _try(self, letter: str) -> bool:
        return super()._try(self._key_for(letter))

    def _key_for(self, cell: str) -> str:
        return _unaccented(cell) if is_letter(cell) and cell not in self.alphabet else cell


def _unaccented(cell: str) -> str:
    return unicodedata.normalize("NFD", cell)[0]


def _first_with(letter: str, alphabets: Iterable[Collection[str]]) -> Collection[str]:
    return next((alphabet for alphabet in alphabets if letter in alphabet), ())


def deal(
    *,
    words: Iterable[str] | None = None,
    theme: str | None = None,
    language: str | None = None,
    guesser: Guesser | None = None,
    clues: Mapping[str, str] | None = None,
    difficulty: str | None = None,
    seed: Seed,
) -> HangmanGame:
    """A word, with its theme or its entry in `clues`. The seed picks a theme if the player has not.

    `difficulty` is "easy", "medium" or "hard", for that third of the words.
    """
    among, rng = themes.own_or_themed(words, theme, language, LONGEST), random_for(seed, "hangman")
    source = _OWN_WORDS if words is not None else theme or rng.choice(themes.themes())
    choices = among or themes.theme(source, language=language)
    if difficulty is not None:  # every word is measured, which a dictionary's worth would make slow
        choices = of_difficulty(
            rng.sample(choices, min(len(choices), _MOST_MEASURED)), difficulty, language
        )
    word = rng.choice(choices)
    game = HangmanGame(word, language=language, among=among, guesser=guesser)
    game.source, game.difficulty = source.lower(), (difficulty or "").lower()
    game.subtitle = " · ".join(filter(None, [source.capitalize(), game.difficulty]))
    game.own_clue = clues_for([parse_word(word, language)], clues, language).get(game.word, "")
    return game
