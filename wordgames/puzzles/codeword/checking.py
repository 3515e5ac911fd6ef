"""The checker. It sees only what a solver could hand in, and shares no code with the makers."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator

from wordgames.puzzles.codeword.entries import Key, Numbers, dashed, decode
from wordgames.words.cells import Letters, to_cells
from wordgames.words.languages import reads_leftwards
from wordgames.words.trie import several


def check_codeword(
    numbers: Numbers, key: Key, given: Key, words: Iterable[str], *, language: str | None = None
) -> list[str]:
    """Everything that is wrong with a codeword, a sentence each. A sound one gives []."""
    listed = {to_cells(word, language) for word in several(words)}
    return faults(numbers, key, given, listed, reads_leftwards(language))


def faults(
    numbers: Numbers, key: Key, given: Key, listed: Container[Letters], leftwards: bool
) -> list[str]:
    return list(code_faults(numbers, key, given)) or list(
        _word_faults(numbers, key, listed, leftwards)
    )


def code_faults(numbers: Numbers, key: Key, given: Key) -> Iterator[str]:
    """What is wrong with the code, whatever the words are."""
    used = {number for row in numbers for number in row if number}
    if not used or len({len(row) for row in numbers}) > 1:
        yield "The grid must be a rectangle with some numbers in it."
    for number in sorted(used):
        if not key.get(number):
            yield f"{number} is in the grid, but the key has no letter for it."
    for letter, count in Counter(key.values()).items():
        if count > 1:
            yield f"{letter} has {count} numbers in the key."
    for number, letter in given.items():
        if number not in used:
            yield f"{number} is given, but it is not in the grid."
        elif key.get(number) != letter:
            yield f"{number} is given as {letter}, but the key disagrees."


def _word_faults(
    numbers: Numbers, key: Key, listed: Container[Letters], leftwards: bool
) -> Iterator[str]:
    across = [row[::-1] if leftwards else row for row in numbers]
    for line in [*across, *zip(*numbers, strict=True)]:
        run: list[int] = []
        for number in (*line, 0):  # the extra block ends a run that reaches the edge
            if number:
                run.append(number)
                continue
            if len(run) > 1 and tuple(key[each] for each in run) not in listed:
                yield f"{dashed(run)} decodes to {decode(run, key)}, which is not a listed word."
            run = []
