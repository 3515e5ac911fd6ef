"""Sets of cells kept as the bits of one big integer, so that one `&` tests every cell at once.

Cell (row, column) is bit number `row * width + column`. The width is one more than the number of
columns: no cell is ever in that guard column, so a line cannot wrap round to the next row.
A step is then a single number, its stride: 1 is right, `width` is down, and `-1` is left.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random


def bitboard(indexes: Iterable[int]) -> int:
    """Written out as binary digits, since adding up 40,000 huge integers would be slow."""
    chosen = list(indexes)
    digits = ["0"] * (max(chosen, default=0) + 1)
    for index in chosen:
        digits[index] = "1"
    return int("".join(reversed(digits)), 2)


def shift(bits: int, distance: int) -> int:
    """The cells from which a jump of `distance` lands on one of `bits`."""
    return bits >> distance if distance >= 0 else bits << -distance


def legal_starts(word: Sequence[str], stride: int, free: int, holding: Mapping[str, int]) -> int:
    """Every start from which each letter lands on a free cell, or on the same letter."""
    starts = -1  # every bit is set
    for i, letter in enumerate(word):
        starts &= shift(free | holding.get(letter, 0), i * stride)
        if not starts:
            break
    return starts


def clear_starts(length: int, stride: int, clear: int) -> int:
    """Every start of `length` clear cells in a line. Each AND doubles the length that is known."""
    starts, known = clear, 1
    while known < length:
        more = min(known, length - known)
        starts &= shift(starts, more * stride)
        known += more
    return starts


def by_score(starts: int, points: Iterable[int]) -> list[int]:
    """Sort starts by how many of the bitboards in `points` have them: item 2 has those with 2."""
    scoring = [starts]
    for point in points:
        if point & starts:
            scoring.append(0)
            for score in reversed(range(len(scoring) - 1)):
                promoted = scoring[score] & point
                scoring[score] ^= promoted
                scoring[score + 1] |= promoted
            if not scoring[-1]:
                scoring.pop()
    return scoring


def ones(bits: int) -> Iterator[int]:
    """The index of each bit that is set, from the lowest."""
    return (index for index, digit in enumerate(reversed(f"{bits:b}")) if digit == "1")


def random_one(bits: int, rng: Random) -> int:
    """The index of a set bit, each as likely as any other."""
    count = bits.bit_count()
    return one_from_top(bits, count - 1 - rng.randrange(count))


def one_from_top(bits: int, above: int) -> int:
    """The index of the set bit that has `above` others above it. Halving saves listing them all."""
    index = 0
    while above > 4:  # keep the half that has it
        half = bits.bit_length() // 2
        upper = bits >> half
        count = upper.bit_count()
        if count > above:
            bits, index = upper, index + half
        else:
            bits, above = bits ^ upper << half, above - count
    for _ in range(above):
        bits ^= 1 << bits.bit_length() - 1
    return index + bits.bit_length() - 1
