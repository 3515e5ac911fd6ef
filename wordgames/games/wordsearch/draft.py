"""A grid while words are being placed in it, and the words that it must not spell by accident."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from wordgames.grid.bitboards import bitboard, clear_starts, legal_starts
from wordgames.grid.geometry import Cell, Path, Rows, Size, Step
from wordgames.words.blocklist import blocked_cells
from wordgames.words.cells import Letters
from wordgames.words.trie import END, Node, grown
from wordgames.words.wordlists import Word


class ForbiddenWords:
    """A trie of words, forwards and backwards, so that four directions do the work of eight.

    Those in `base` are forbidden as well. An error calls a word by the `alias`, if there is one.
    """

    def __init__(
        self,
        words: Iterable[Letters] = (),
        base: "ForbiddenWords | None" = None,
        *,
        alias: str = "",
    ) -> None:
        names = {word: alias or "".join(word) for word in words}
        both_ways = ((way, name) for word, name in names.items() for way in (word, word[::-1]))
        self.root: Node = grown(base.root if base else {}, both_ways)
        self.longest: int = max([base.longest if base else 0, *map(len, names)])

    def copies(self, letters: list[str], first: int, last: int, stride: int) -> Iterator[range]:
        """Each forbidden word that uses a cell from `first` to `last`, along a positive stride."""
        root, start, earliest = self.root, first, first - (self.longest - 1) * stride
        while start > earliest and letters[start - stride]:
            start -= stride
        for begin in range(start, last + 1, stride):
            end = begin + stride  # every word has two letters, and few starts get past them
            node = root.get(letters[begin], {}).get(letters[end])
            while node:
                if END in node:
                    if end >= first:
                        yield range(begin, end + stride, stride)
                    if not letters[end + stride]:  # an empty cell would be taken for END
                        break
                end += stride
                node = node.get(letters[end])

    def name_of(self, spelling: Letters) -> str:
        """What to call the forbidden word that these letters spell from one end or the other."""
        node = self.root
        for letter in spelling:
            node = node[letter]
        return str(node[END])


@cache
def block_list(language: str | None) -> ForbiddenWords:
    words = blocked_cells(language)
    return ForbiddenWords(words, alias="a blocked word")  # an error may end up on a projector


Line = range  # the indexes of a word's cells in reading order; its `step` is the stride


class Draft:
    """Every strategy places words through `try_at`, which is what keeps the guarantees.

    Cells are numbered as in a bitboard. `spare` cells are always left free, for a message.
    """

    def __init__(
        self,
        size: Size,
        cells: Iterable[Cell],
        directions: Iterable[Step],
        forbidden: ForbiddenWords,
        spare: int = 0,
    ) -> None:
        self.size, self.forbidden, self.spare = size, forbidden, spare
        self.width = size[1] + 1
        self.directions = list(directions)
        self.strides = [self.index(step) for step in self.directions]
        self.axes = (1, self.width - 1, self.width, self.width + 1)
        self.indexes = [row * self.width + column for row, column in cells]
        self.shape = self.free = bitboard(self.indexes)
        self.holding: dict[str, int] = {}  # for each letter, a bitboard of the cells that hold it
        # The empty row at the end stops a line at the bottom and, as index -1, at the top.
        self.letters = [""] * ((size[0] + 1) * self.width + 1)
        self.lines: dict[Word, Line] = {}
        self.words_at: dict[int, list[Word]] = {}
        self.steps = 0

    def index(self, cell: Cell) -> int:
        return cell[0] * self.width + cell[1]

    def path(self, indexes: Iterable[int]) -> Path:
        return tuple(divmod(index, self.width) for index in indexes)

    def rows(self) -> Rows:
        starts = range(0, self.size[0] * self.width, self.width)
        return tuple(tuple(self.letters[start : start + self.size[1]]) for start in starts)

    def starts(self, word: Word, stride: int) -> int:
        """A bitboard of the cells from which the word would clash with no letter."""
        return legal_starts(word.letters, stride, self.free, self.holding)

    def has_room(self, word: Word) -> bool:
        """Whether the word would fit if it had the grid to itself."""
        return any(clear_starts(len(word.letters), stride, self.shape) for stride in self.strides)

    def missing(self, words: Iterable[Word]) -> list[Word]:
        return [word for word in words if word not in self.lines]

    def try_at(self, word: Word, start: int, stride: int) -> bool:
        """Place a word at a legal spot, unless that would break a guarantee."""
        line = range(start, start + len(word.letters) * stride, stride)
        fresh = [index for index in line if index not in self.words_at]
        crosses = len(fresh) < len(line)
        if crosses and (self._inside_a_word(line) or self._covers_a_word(line)):
            return False
        self.write(word, line)
        unused = len(self.indexes) - len(self.words_at)
        if unused < self.spare or self._makes_a_copy(line, fresh):
            self.lift(word)
            return False
        return True

    def write(self, word: Word, line: Line) -> None:
        self.lines[word] = line
        for index, letter in zip(line, word.letters, strict=True):
            if index in self.words_at:
                self.words_at[index].append(word)
            else:
                self.words_at[index] = [word]
                self.letters[index] = letter
                self._flip(index, letter)

    def lift(self, word: Word) -> Line:
        """Take a word out, leaving the letters that it shares with others."""
        line = self.lines.pop(word)
        for index, letter in zip(line, word.letters, strict=True):
            self.words_at[index].remove(word)
            if not self.words_at[index]:
                del self.words_at[index]
                self.letters[index] = ""
                self._flip(index, letter)
        return line

    def accidents_on(self, line: Line) -> Iterator[Line]:
        """The accidental copies that run along a line and use any of its cells."""
        rising = line if line.step > 0 else line[::-1]
        for copy in self.forbidden.copies(self.letters, rising[0], rising[-1], rising.step):
            if not self._inside_a_word(copy):
                yield copy

    def accident_among(self, indexes: Iterable[int], axes: Sequence[int] = ()) -> Line | None:
        """An accidental copy that uses one of these cells, along some `axes` or else along any."""
        letters = self.letters
        for index in indexes:
            for axis in axes or self.axes:
                if letters[index - axis] or letters[index + axis]:
                    for copy in self.forbidden.copies(letters, index, index, axis):
                        if not self._inside_a_word(copy):
                            return copy
        return None

    def _makes_a_copy(self, line: Line, fresh: list[int]) -> bool:
        """Whether a word that has just been written spells a copy, along its line or across."""
        across = [axis for axis in self.axes if axis != abs(line.step)]
        return any(self.accidents_on(line)) or self.accident_among(fresh, across) is not None

    def _inside_a_word(self, line: Line) -> bool:
        return any(line[-1] in self.lines[word] for word in self.words_at.get(line[0], ()))

    def _covers_a_word(self, line: Line) -> bool:
        met = (self.lines[word] for index in line for word in self.words_at.get(index, ()))
        return any(other[0] in line and other[-1] in line for other in met)

    def _flip(self, index: int, letter: str) -> None:
        """Move a cell from `free` to its letter's bitboard, or back again."""
        bit = 1 << index
        self.free ^= bit
        self.holding[letter] = self.holding.get(letter, 0) ^ bit
