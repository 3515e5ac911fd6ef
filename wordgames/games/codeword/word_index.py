"""Words arranged so that "which of them fit?" takes a few ANDs of big integers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, pairwise
from string import ascii_uppercase

from wordgames.errors import PuzzleError
from wordgames.games.codeword.puzzle import Entry, Pattern, pattern
from wordgames.words.cells import Letters, to_cells
from wordgames.words.dictionary import Dictionary, dictionary
from wordgames.words.languages import alphabet_for, is_english
from wordgames.words.notes import without_notes

Bits = int  # a set of the words in one index: bit i stands for word i
Spelling = Sequence[str]  # a word's cells. As plain text, it takes far less room than `Letters`
EDGE = ""  # what comes before a word's first letter, and after its last


class WordIndex:
    """Words of one length, with the set of them that has each letter at each position."""

    def __init__(self, words: Iterable[Spelling], length: int) -> None:
        self.words = list(words)
        self.everything: Bits = (1 << len(self.words)) - 1
        self.having = [_by_letter([word[place] for word in self.words]) for place in range(length)]
        self.anywhere: dict[str, Bits] = defaultdict(int)
        for having in self.having:
            for letter, bits in having.items():
                self.anywhere[letter] |= bits

    def __contains__(self, word: Spelling) -> bool:
        bits = self.everything
        for having, letter in zip(self.having, word, strict=True):
            bits &= having.get(letter, 0)
        return bits != 0

    def containing(self, letters: Iterable[str]) -> Bits:
        """The words with any of these letters, anywhere."""
        bits = 0
        for letter in letters:
            bits |= self.anywhere[letter]
        return bits

    def words_in(self, bits: Bits) -> Iterator[Letters]:
        while bits:
            lowest = bits & -bits
            yield tuple(self.words[lowest.bit_length() - 1])
            bits ^= lowest


def _by_letter(column: list[str]) -> dict[str, Bits]:
    """Where each letter is. Binary digits can be changed in place, and a big integer cannot."""
    digits = {letter: bytearray(b"0" * len(column)) for letter in dict.fromkeys(column)}
    one = ord("1")
    for index, letter in enumerate(column):
        digits[letter][index] = one
    return {letter: int(row[::-1], 2) for letter, row in digits.items()}


class Vocabulary:
    """Words indexed by pattern, each index built when an entry first asks for it.

    One vocabulary can stand on another, so adding a few words to a dictionary costs little.
    """

    def __init__(
        self,
        words: Iterable[Spelling],
        base: "Vocabulary | None" = None,
        language: str | None = None,
    ) -> None:
        self.base, self.language = base, language
        self._words = list(dict.fromkeys(words))
        self._by_pattern: dict[Pattern, list[Spelling]] = defaultdict(list)
        for word in self._words:
            self._by_pattern[pattern(word)].append(word)
        self._word_indexes: dict[Pattern, WordIndex] = {}

    def __contains__(self, word: object) -> bool:
        return isinstance(word, Sequence) and word in self.index_for(word)

    @cached_property
    def alphabet(self) -> list[str]:
        """Every letter that belongs with its own words, whether or not they use it."""
        return list(alphabet_for(chain(*self._words), self.language))

    @cached_property
    def counts(self) -> Counter[str]:
        """How often each letter comes in its own words, and an EDGE for each word."""
        return Counter(chain(*self._words, [EDGE] * len(self._words)))

    @cached_property
    def pairs(self) -> Counter[tuple[str, str]]:
        """How often one of those follows another."""
        return Counter(pairwise(chain([EDGE], *((*word, EDGE) for word in self._words))))

    def index_for(self, entry: Entry | Spelling) -> WordIndex:
        """The words whose letters repeat just where the entry's numbers do."""
        shape = pattern(entry)
        if shape not in self._word_indexes:
            below = self.base.index_for(entry) if self.base else WordIndex([], len(entry))
            own = self._by_pattern.get(shape, [])
            if below.words:
                own = [word for word in own if word not in below]
            self._word_indexes[shape] = WordIndex(own + below.words, len(entry)) if own else below
        return self._word_indexes[shape]


@lru_cache(maxsize=6)
def vocabulary_of(source: Dictionary, base: Vocabulary | None, /) -> Vocabulary:
    return Vocabulary(map(source.cells, source.words), base, source.language)


def vocabulary_for(words: object, language: str | None) -> Vocabulary:
    """The vocabulary of a caller's `Dictionary` or list of words."""
    if isinstance(words, Dictionary):
        return vocabulary_of(words, None)
    if isinstance(words, Iterable) and not isinstance(words, str):
        texts = sorted(words, key=str)
        if all(isinstance(text, str) for text in texts):
            return Vocabulary(
                (to_cells(without_notes(text), language) for text in texts), None, language
            )
    raise PuzzleError("words must be a list of words, or a dictionary such as dictionary('full').")


def known_words(
    own: Iterable[Letters],
    alphabet: Iterable[str],
    language: str | None,
    source: Dictionary | None = None,
) -> Vocabulary:
    """What a player might think of: a puzzle's own words and, if it may be English, all English."""
    english = is_english(language) and set(alphabet) >= set(ascii_uppercase)
    base = vocabulary_of(dictionary("full", language=language), None) if english else None
    return Vocabulary(own, base if source is None else vocabulary_of(source, base))
