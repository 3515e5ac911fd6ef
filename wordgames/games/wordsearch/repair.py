"""Making room for the words that did not fit, by lifting a few others and placing them again.

Most rounds come to nothing. So each is tried first on a `Sketch`, which is only bitboards and
checks no guarantee, and the draft itself is touched only if the sketch turns out well.
"""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import lru_cache, reduce
from itertools import chain
from operator import or_
from random import Random
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from wordgames.games.wordsearch.draft import Draft, Line
from wordgames.games.wordsearch.place import greedily, place, spread_out, tightest
from wordgames.words.wordlists import Word

if TYPE_CHECKING:
    from tqdm import tqdm

MEAN_SETBACK = 1.0  # letters by which a round may make things worse and still be kept, on average
WORTH_OF_A_PAIR = 0.07  # in letters. Free cells side by side are more use than scattered ones
LONG_SEARCH = 100_000  # steps, after which a search shows its progress

_MOST_SPOTS = 30  # in each direction. A tight grid seldom has three


class Repair(NamedTuple):
    lifted: dict[Word, Line]  # where they were
    placed: dict[Word, Line]  # those of them, and of the missing words, that then found a spot
    kept: bool


def with_repair(draft: Draft, words: list[Word], rng: Random, effort: int) -> None:
    """Spread the words out if there is room. If not, pack them tightly and repair the rest."""
    if spread_out(draft, words, rng):
        return
    for word in list(draft.lines):
        draft.lift(word)
    greedily(draft, words, rng, effort)
    slowness = 1 + len(draft.indexes) // 2_000  # a step takes longer on a big grid
    repair(draft, words, rng, effort * 1_000 // slowness)


def repair(draft: Draft, words: list[Word], rng: Random, steps: int) -> None:
    """Repair until every word is in. If the steps run out, go back to the fullest draft seen."""
    first, best, bar = draft.steps, dict(draft.lines), None
    with ExitStack() as closing:
        rounds = repair_rounds(draft, words, rng)
        while draft.steps - first < steps and (latest := next(rounds, None)):
            changed = latest.kept and latest.placed != latest.lifted
            if changed and _worth(draft.lines) > _worth(best):
                best = dict(draft.lines)
            if changed and draft.steps - first > LONG_SEARCH:
                news = f"{len(best)} of {len(words)} words fit"
                if bar is None:
                    bar = closing.enter_context(_progress_bar(news, draft.steps - first, steps))
                bar.set_description_str(news, refresh=False)
                bar.update(draft.steps - first - bar.n)
    if best != draft.lines:
        _replace(draft, list(draft.lines), best)


def repair_rounds(draft: Draft, words: list[Word], rng: Random) -> Iterator[Repair]:
    """Round after round, until every word is in. It is for the caller to give up."""
    missing = [word for word in draft.missing(words) if draft.has_room(word)]
    cells_of = {word: _bits(line) for word, line in draft.lines.items()}
    while missing:
        waiting = rng.sample(missing, 3) if len(missing) > 3 else list(missing)
        lifted = {word: draft.lines[word] for word in _neighbouring_words(draft, rng)}
        staying = cells_of.copy()
        for word in lifted:
            del staying[word]
        sketch = Sketch(draft, reduce(or_, staying.values(), 0))
        latest = _one_round(draft, sketch, lifted, waiting, rng)
        if latest.kept and latest.placed != lifted:
            missing = draft.missing([*missing, *lifted])
            cells_of = staying | {word: _bits(line) for word, line in latest.placed.items()}
        yield latest


class Sketch:
    """The draft's bitboards as they would be if only the cells in `filled` had letters."""

    def __init__(self, draft: Draft, filled: int) -> None:
        self.free = draft.shape ^ filled
        self.holding = {letter: cells & filled for letter, cells in draft.holding.items()}
        self.gaps = [(abs(stride), stride > 0) for stride in draft.strides]

    def tightest(self, word: Word, rng: Random) -> Line | None:
        """One of the spots that take the fewest free cells. A long search spends its time here."""
        free, holding, length = self.free, self.holding, len(word.letters)
        in_order = [free | holding.get(letter, 0) for letter in word.letters]
        last_first, best, fewest = in_order[::-1], None, length + 1.0
        for gap, forwards in self.gaps:
            lows = -1  # each spot's lowest cell: its last, if it runs backwards
            for allowed in last_first if forwards else in_order:
                lows = lows >> gap & allowed
                if not lows:
                    break
            else:
                run = _run(length, gap)
                for _ in range(_MOST_SPOTS):
                    low = lows.bit_length() - 1
                    lows ^= 1 << low
                    taken = (free >> low & run).bit_count() + rng.random()
                    if 1 <= taken < fewest:  # with no cell of its own, it would be inside a word
                        line = range(low, low + length * gap, gap)
                        best, fewest = line if forwards else line[::-1], taken
                    if not lows:
                        break
        return best

    def write(self, word: Word, line: Line) -> None:
        self.free &= ~_bits(line)
        holding = self.holding
        for index, letter in zip(line, word.letters, strict=True):
            holding[letter] = holding.get(letter, 0) | 1 << index


def _one_round(
    draft: Draft, sketch: Sketch, lifted: dict[Word, Line], waiting: list[Word], rng: Random
) -> Repair:
    # Keeping a worse draft now and then is the way out of one that no single round improves.
    allowance = _worth(waiting) + rng.expovariate(1 / MEAN_SETBACK)
    planned, lost = {}, 0
    for word in sorted([*lifted, *waiting], key=lambda w: -len(w.letters) * (2 + rng.random())):
        draft.steps += 1
        if line := sketch.tightest(word, rng):
            sketch.write(word, line)
            planned[word] = line
        else:
            lost += _worth([word])
            if lost > allowance + 1:
                return Repair(lifted, planned, kept=False)
    allowance += WORTH_OF_A_PAIR * (_pairs(draft, sketch.free) - _pairs(draft, draft.free))
    if lost > allowance or not _carry_out(draft, lifted, planned, allowance - lost, rng):
        return Repair(lifted, planned, kept=False)
    return Repair(lifted, {w: draft.lines[w] for w in planned if w in draft.lines}, kept=True)


def _carry_out(
    draft: Draft, lifted: dict[Word, Line], planned: dict[Word, Line], spare: float, rng: Random
) -> bool:
    """Move the words in the draft. One whose spot breaks a guarantee may still find another."""
    moved = {word: draft.lift(word) for word, old in lifted.items() if planned.get(word) != old}
    arriving = draft.missing(planned)
    for word in arriving:
        start, stride = planned[word][0], planned[word].step
        first = [(start, stride)] if draft.starts(word, stride) >> start & 1 else []
        if not place(draft, word, chain(first, tightest(draft, word, rng))):
            spare -= _worth([word])
    # A copy that was allowed inside a lifted word may still be spelt by those that crossed it.
    if spare >= 0 and not any(any(draft.accidents_on(old)) for old in moved.values()):
        return True
    _replace(draft, [word for word in arriving if word in draft.lines], moved)
    return False


def _neighbouring_words(draft: Draft, rng: Random) -> list[Word]:
    """A few words met on a random stroll, so that lifting them opens one large space."""
    most = min(2 + len(draft.lines) // 5, 10)
    wanted, index = rng.randint(max(most * 2 // 5, 2), most), rng.choice(draft.indexes)
    met: dict[Word, None] = {}
    strides = [*draft.axes, *(-axis for axis in draft.axes)]
    for _ in range(12 * wanted):
        for word in draft.words_at.get(index, ()):
            met[word] = None
        if len(met) >= wanted:
            break
        beside = index + strides[rng.getrandbits(3)]
        if beside >= 0 and draft.shape >> beside & 1:
            index = beside
    return list(met)[:most]


def _replace(draft: Draft, words: list[Word], lines: dict[Word, Line]) -> None:
    for word in words:
        draft.lift(word)
    for word, line in lines.items():
        draft.write(word, line)


def _worth(words: Iterable[Word]) -> int:
    """Their letters, and one more for each: it is better to have one word left out than two."""
    return sum(len(word.letters) + 1 for word in words)


def _pairs(draft: Draft, free: int) -> int:
    return sum((free & free >> axis).bit_count() for axis in draft.axes)


def _bits(line: Line) -> int:
    return _run(len(line), abs(line.step)) << min(line[0], line[-1])


@lru_cache(maxsize=1_000)
def _run(length: int, gap: int) -> int:
    """A bitboard of `length` cells in a line from cell 0."""
    return sum(1 << i * gap for i in range(length))


def _progress_bar(news: str, spent: int, steps: int) -> "tqdm[NoReturn]":
    from tqdm import tqdm  # slow to import

    look = "{desc}. {percentage:.0f}% of the effort is spent. Interrupt to stop."
    return tqdm(desc=news, initial=spent, total=steps, bar_format=look, leave=False, mininterval=1)
