"""Making a codeword: lay out some words, encode them, give a few letters, and prove the result."""

import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, combinations, islice
from numbers import Integral
from random import Random
from typing import Any, Literal, get_args

from wordgames.errors import PuzzleError, Setting, listed, one_of, whole_number
from wordgames.games.codeword.fill import SIZES, LatticeSearch, PlacedWords, fill_words_for, lattice
from wordgames.games.codeword.place import interlock
from wordgames.games.codeword.puzzle import (
    Codeword,
    Grade,
    Key,
    Numbers,
    all_faults,
    encode,
    entries_of,
)
from wordgames.games.codeword.solve import SolverState, first_state, grade_of, keys_from
from wordgames.games.codeword.word_index import Vocabulary, known_words
from wordgames.games.kinds import Options, dictionary_request, maker
from wordgames.grid.geometry import Path, Rows, Size, parse_size
from wordgames.seeds import Day, Seed, random_for, settle_seed
from wordgames.words import themes
from wordgames.words.cells import Letters
from wordgames.words.dictionary import TOP_TIERS, Dictionary, Source, dictionary_for
from wordgames.words.dictionary import dictionary as open_dictionary
from wordgames.words.languages import (
    alphabet_for,
    is_english,
    is_numbers,
    language_named,
    reads_leftwards,
)
from wordgames.words.wordlists import Word, parse_words

Ambiguity = frozenset[int]  # numbers that could all change together and still spell words

MAX_WORDS = 200
MAX_SIZE = 60
_LATTICES = 300
_MOST_INCLUDED = 12
_PATIENCE = 120  # failed lattices, over which the aim falls from every theme word to none
_GRADES: dict[str, Grade] = {grade: grade for grade in get_args(Grade)}
_HANDFUL = 20  # words of a theme
_DRAWS = {"newspaper": 3, "list": 20}  # of given letters for one grid, in search of a grade
_SPARE_CHOICES = 4  # given letters are drawn from this many more than are needed


@dataclass(frozen=True)
class LetterGrid:
    rows: Rows  # "" for a block
    words: tuple[str, ...]
    left_out: tuple[str, ...]


def from_list(words: list[Word], size: int | Size | None, rng: Random) -> LetterGrid:
    largest = parse_size(MAX_SIZE if size is None else size, 2, MAX_SIZE)
    if len(words) < 2:
        raise PuzzleError(f"A codeword needs words that cross, and {words[0].text!r} is only one.")
    placed = interlock([word.letters for word in words], largest, rng)
    if len(placed) > 1:
        return _letter_grid(placed, words)
    if all(set(a.letters).isdisjoint(b.letters) for a, b in combinations(words, 2)):
        raise PuzzleError(
            "No two of these words share a letter, so none can cross. Add more words."
        )
    raise PuzzleError(
        f"No two words can cross within {largest[0]} x {largest[1]} cells: they are too long."
    )


def newspaper(
    size: int | Size | None,
    include: list[Word],
    source: Dictionary | None,
    language: str | None,
    rng: Random,
) -> Iterator[LetterGrid]:
    """One filled lattice after another, each with as many of `include` as would go in."""
    size = 13 if size is None else size
    if not isinstance(size, Integral) or size not in SIZES:
        sizes = listed(map(str, SIZES))
        raise PuzzleError(f"A newspaper-style grid has an odd size: one of {sizes}, not {size!r}.")
    fill_words = fill_words_for(source, language)
    every_letter = size >= 13 and (source is None or source.name in TOP_TIERS)
    hopefuls = [word.letters for word in include if 3 <= len(word.letters) <= size]
    most, failures = min(len(hopefuls), _MOST_INCLUDED), 0
    for _ in range(_LATTICES):
        aim = max(most - most * failures // _PATIENCE, 0)
        search = LatticeSearch(_lattice_for(hopefuls, size, rng), fill_words, rng, every_letter)
        worked_in = filter(search.work_in, rng.sample(hopefuls, len(hopefuls)))
        if len(list(islice(worked_in, aim))) == aim and (placed := search.fill()):
            yield _letter_grid(placed, include)
        else:
            failures += 1


def _lattice_for(hopefuls: list[Letters], size: int, rng: Random) -> list[Path]:
    """Of a few lattices, the one with slots of the right length for the most words."""
    lengths = Counter(map(len, hopefuls))
    choices = [lattice(size, rng) for _ in range(4 if hopefuls else 1)]
    return max(choices, key=lambda paths: (lengths & Counter(map(len, paths))).total())


def _letter_grid(placed: PlacedWords, asked_for: Iterable[Word]) -> LetterGrid:
    letters = {cell: word[i] for path, word in placed.items() for i, cell in enumerate(path)}
    rows, columns = (range(min(each), max(each) + 1) for each in zip(*letters, strict=True))
    typed = {word.letters: word.text for word in asked_for}
    return LetterGrid(
        rows=tuple(tuple(letters.get((row, column), "") for column in columns) for row in rows),
        words=tuple(typed.get(placed[path], "".join(placed[path])) for path in sorted(placed)),
        left_out=tuple(text for word, text in typed.items() if word not in placed.values()),
    )


@maker
def codeword(
    words: Iterable[str] | None = None,
    *,
    size: int | Size | None = None,
    given: int = 3,
    grade: str | None = None,
    include: Iterable[str] | None = None,
    dictionary: Source | None = None,
    seed: Seed | None = None,
    daily: Day = False,
    language: str | None = None,
    title: str = "",
    word_bank: bool = False,
) -> Codeword:
    """A codeword of your `words` or, without any, a newspaper's with `include` worked into it.

    size        a newspaper grid's side: 9, 11, 13 (if not given) or 15. For a list, its limit:
                a number or (rows, columns)
    given       how many letters the player starts with, from 1 to 6
    grade       "easy", "medium" or "hard", or None for any
    dictionary  the words to fill from: "common" if not given, another's name, a file or a list
    seed        a number or text: the same seed and options give the same puzzle
    daily       True or a date, to take the seed from the day
    language    a code such as "es", for that language's conventions and alphabet
    title       the heading of its sheet
    word_bank   True shows the player your words, to fit into the grid

    A word that cannot be joined is named in a warning and in the puzzle's `left_out`.
    """
    if is_numbers(language):
        raise PuzzleError("A codeword needs letters to encode. Numbers are for a word search.")
    wanted = None if grade is None else one_of("grade", grade, _GRADES)
    source = None if dictionary is None else open_dictionary(dictionary, language=language)
    if language is None and source is not None:
        language = source.language
    if word_bank and words is None:
        raise PuzzleError(
            Setting("word_bank"), " shows your own words, so it needs a list of them."
        )
    plan = _Plan(
        style="newspaper" if words is None else "list",
        words=_own_words(words, include, language),
        given=whole_number("given", given, 1, 6),
        source=source,
        seed=settle_seed(seed, daily),
        language=None if language is None else language_named(language).code,
        title=title,
        word_bank=bool(word_bank),
    )
    grades = set()
    for puzzle in plan.puzzles(size):
        if wanted in (None, puzzle.grade):
            if puzzle.left_out:
                warnings.warn(puzzle.notes[0], stacklevel=3)  # past `maker`
            return puzzle
        grades.add(puzzle.grade)
    if not grades:
        raise PuzzleError("No grid with one answer could be filled. Try a larger dictionary.")
    found = listed(each for each in _GRADES if each in grades)
    raise PuzzleError(
        "With ",
        Setting("given", given),
        f" these puzzles came out {found}, but never {wanted}. "
        "More given letters make a puzzle easier, and fewer make it harder.",
    )


def deal(*, theme: str | None = None, seed: Seed, **options: Any) -> Codeword:
    """With a theme, as many as will fit of a handful of its words. Nobody will miss the others."""
    if theme is None:
        return codeword(seed=seed, **options)
    themes.check_source(options.pop("words", None), theme, options.get("language"))
    words = themes.theme(theme, language=options.get("language"))
    handful = random_for(seed, "theme").sample(words, _HANDFUL)
    options = {"size": 13, "title": theme.title(), **options}
    return replace(codeword(handful, seed=seed, **options), left_out=())


def levels(options: Options) -> list[Options]:
    if options.get("words") is None:
        return [{"given": 5, "size": 9}, {"given": 3, "size": 11}, {"given": 2, "size": 13}]
    return [{"given": 4, "word_bank": True}, {"given": 4}, {"given": 2}]


def guess_request(puzzle: Codeword) -> Options:
    """A new newspaper grid where the words for one are to hand, or else the same words afresh."""
    same = {"given": len(puzzle.given), "language": puzzle.language, "title": puzzle.title}
    source = dictionary_for(puzzle.language, "") or None
    if puzzle.style == "newspaper" and (source or is_english(puzzle.language)):
        return same | {"size": puzzle.size[0], "dictionary": source}
    return same | {"words": puzzle.words + puzzle.left_out, "word_bank": puzzle.word_bank}


def _own_words(
    words: Iterable[str] | None, include: Iterable[str] | None, language: str | None
) -> list[Word]:
    if words is not None and include is not None:
        raise PuzzleError("include works words into a newspaper-style grid: give words or include.")
    own = words if words is not None else include or None
    parsed = [] if own is None else parse_words(own, language)
    if len(parsed) > MAX_WORDS:
        raise PuzzleError(f"A codeword takes at most {MAX_WORDS} words, not {len(parsed):,}.")
    return parsed


@dataclass(frozen=True)
class _Plan:
    style: Literal["newspaper", "list"]
    words: list[Word]
    given: int
    source: Dictionary | None
    seed: Seed
    language: str | None
    title: str
    word_bank: bool

    def puzzles(self, size: int | Size | None) -> Iterator[Codeword]:
        """Sound puzzles, one after another, for the caller to choose among."""
        rng = random_for(self.seed, "codeword")
        if self.style == "list":
            yield from self._encode(from_list(self.words, size, rng), rng)
            return
        if self.source is None and self.language and not is_english(self.language):
            raise PuzzleError(
                f"A newspaper-style grid in {language_named(self.language).name} needs its words. "
                "Make a codeword of your own list instead.",
                remedy=["Or give ", Setting("dictionary"), " a file of them, or 'spanish'."],
            )
        for grid in newspaper(size, self.words, self.source, self.language, rng):
            yield from self._encode(grid, rng)

    def _encode(self, grid: LetterGrid, rng: Random) -> Iterator[Codeword]:
        """The grid in numbers, with one choice of given letters after another."""
        leftwards = reads_leftwards(self.language)
        alphabet = list(alphabet_for(filter(None, chain(*grid.rows)), self.language))
        key = dict(enumerate(rng.sample(alphabet, len(alphabet)), start=1))
        numbers = encode([row[::-1] if leftwards else row for row in grid.rows], key)
        own = [word.letters for word in self.words]
        if self.word_bank:  # no other word can be an answer
            vocabulary = Vocabulary(own)
        else:
            vocabulary = known_words(own, alphabet, self.language, self.source)
        entries = entries_of(numbers, leftwards)
        solution = {number: key[number] for number in chain(*entries)}
        blank = first_state(entries, {}, vocabulary)
        # A list may be beyond settling in the dictionary, and can then still be settled in itself.
        allowed = Vocabulary(own) if self.style == "list" else vocabulary
        to_settle = [blank, first_state(entries, {}, allowed)] if self.style == "list" else []
        for _ in range(_DRAWS[self.style]):
            ranked = most_used(numbers, self.given, rng)
            given = choose_given(to_settle, solution, ranked, self.given)
            state = blank.learn(given)
            unique = rival(state, solution) is None
            if self.style == "newspaper" and not unique:
                return  # another grid is better than giving away a rare letter
            for fault in all_faults(numbers, key, given, allowed, leftwards):
                raise PuzzleError(f"The checker refused the puzzle of seed {self.seed!r}. {fault}")
            yield Codeword(
                numbers=numbers,
                key=key,
                given=given,
                words=grid.words,
                left_out=grid.left_out,
                style=self.style,
                grade=grade_of(state),
                unique=unique,
                seed=self.seed,
                language=self.language,
                title=self.title,
                word_bank=self.word_bank,
                request=None if self.source is None else dictionary_request(self.source),
            )


def most_used(numbers: Numbers, count: int, rng: Random) -> list[int]:
    """The grid's numbers from most used to least, but with the first few shuffled."""
    uses = Counter(number for row in numbers for number in row if number)
    ranked = [number for number, _ in uses.most_common()]
    favourites = ranked[: min(count + _SPARE_CHOICES, max(count, len(ranked) // 2))]
    return rng.sample(favourites, len(favourites)) + ranked[len(favourites) :]


def rival(state: SolverState, solution: Key) -> Key | None:
    """A second key that fits, if there is one."""
    return next((key for key in keys_from(state) if key != solution), None)


def choose_given(
    blanks: Iterable[SolverState], solution: Key, ranked: list[int], count: int
) -> dict[int, str]:
    """Letters that settle the first of `blanks` that can be settled, or else the most used."""
    if len(solution) <= count:
        raise PuzzleError(
            f"The grid has only {len(solution)} different letters, so giving {count} would leave "
            "nothing to solve. Give fewer letters, or more words."
        )
    for blank in blanks:
        if chosen := _settling(blank, solution, ranked, count):
            return chosen
    return {number: solution[number] for number in sorted(ranked[:count])}


def _settling(
    blank: SolverState, solution: Key, ranked: list[int], count: int
) -> dict[int, str] | None:
    """`count` letters that leave one key, from early in `ranked`. None proves there are none.

    Each rival key shows some numbers of which at least one has to be given.
    """
    ambiguities: list[Ambiguity] = []
    while (needed := next(_covers(ambiguities, ranked, count), None)) is not None:
        chosen = list(dict.fromkeys(needed + ranked))[:count]
        given = {number: solution[number] for number in sorted(chosen)}
        state = blank.learn(given)
        other = rival(state, solution)
        if other is None:
            return given
        ambiguities.append(_ambiguity(state, solution, other, ranked))
    return None


def _ambiguity(state: SolverState, solution: Key, other: Key, ranked: list[int]) -> Ambiguity:
    """Where a rival differs, after making it agree on as many numbers as it can."""
    for number in ranked:
        agreed = state.learn({number: solution[number]})
        closer = other if other[number] == solution[number] else rival(agreed, solution)
        if closer is not None:
            state, other = agreed, closer
    return frozenset(number for number in solution if other[number] != solution[number])


def _covers(ambiguities: list[Ambiguity], ranked: list[int], count: int) -> Iterator[list[int]]:
    """Ways to choose at most `count` numbers with one in every ambiguity."""
    if not ambiguities:
        yield []
    elif count:
        smallest = min(ambiguities, key=len)
        for number in (number for number in ranked if number in smallest):
            rest = [ambiguity for ambiguity in ambiguities if number not in ambiguity]
            yield from ([number, *others] for others in _covers(rest, ranked, count - 1))
