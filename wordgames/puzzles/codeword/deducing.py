"""Solving in steps that a person could follow. The steps are the hints, and give the grade."""

from collections.abc import Iterator
from dataclasses import dataclass

from wordgames.errors import listed
from wordgames.puzzles.codeword.entries import Grade, dashed, decode
from wordgames.puzzles.codeword.solving import Notes, keys_from
from wordgames.words.blocking import sombre_words

# Of total effort. One blank at a time would come to 23, and a step with five blanks is 256 alone.
EASY_UP_TO = 40
MEDIUM_UP_TO = 90

_MOST_NAMED = 4  # words that a reason spells out


@dataclass(frozen=True)
class Deduction:
    letters: dict[int, str]  # what it discovers
    entries: tuple[int, ...]  # where to look, as indexes into the puzzle's entries
    effort: int
    reason: str


def deductions(notes: Notes) -> Iterator[Deduction]:
    """The easiest step, again and again, until the key is whole or nothing more follows."""
    while step := easiest(notes):
        yield step
        notes = notes.learn(step.letters)


def easiest(notes: Notes) -> Deduction | None:
    """The step that takes the least effort. Trial and error is the last resort."""
    if not all(notes.fitting) or not notes.unfinished():
        return None
    efforts = {index: effort_of(notes, index) for index in notes.unfinished()}
    best = None
    seen: list[int] = []
    for index in sorted(efforts, key=efforts.__getitem__):
        if best and best.effort <= efforts[index]:
            break
        steps = [best, _from_one(notes, index), *(_from_two(notes, i, index) for i in seen)]
        best = min(filter(None, steps), key=lambda step: step.effort, default=None)
        seen.append(index)
    return best or _by_trial(notes)


def effort_of(notes: Notes, index: int) -> int:
    """Every word that fits has to be thought of, and each blank makes a word harder to see."""
    per_word: int = 4 ** (len(_blanks(notes, index)) - 1)
    return notes.count(index) * per_word


def grade_of(notes: Notes) -> Grade:
    """A puzzle that deduction cannot finish is hard, since it takes a guess."""
    steps = list(deductions(notes))
    effort = sum(step.effort for step in steps)
    found = {number: letter for step in steps for number, letter in step.letters.items()}
    if effort > MEDIUM_UP_TO or notes.learn(found).unfinished():
        return "hard"
    return "easy" if effort <= EASY_UP_TO else "medium"


def _from_one(notes: Notes, index: int) -> Deduction | None:
    """The letters on which all the words that fit an entry agree."""
    options = {number: notes.letters_for(index, number) for number in _blanks(notes, index)}
    letters = {number: min(each) for number, each in options.items() if len(each) == 1}
    if not letters:
        return None
    count, named = notes.count(index), _named(notes, index)
    if count == 1:
        reason = f"Only one word fits {named}: {_words(notes, index)}."
    elif _can_name(notes, index):
        reason = f"{named} could be {_words(notes, index)}, so {_said(letters)}."
    else:
        reason = f"All {count:,} words that fit {named} agree that {_said(letters)}."
    return Deduction(letters, (index,), effort_of(notes, index), reason)


def _from_two(notes: Notes, first: int, second: int) -> Deduction | None:
    """A number that two entries share, when just one letter suits them both."""
    for number in _blanks(notes, first):
        if number in notes.entries[second]:
            both = notes.letters_for(first, number) & notes.letters_for(second, number)
            if len(both) == 1:
                letters = {number: both.pop()}
                reason = (
                    f"Only one letter suits both {_named(notes, first)} and "
                    f"{_named(notes, second)}: {_said(letters)}."
                )
                effort = effort_of(notes, first) + effort_of(notes, second)
                return Deduction(letters, (first, second), effort, reason)
    return None


def _by_trial(notes: Notes) -> Deduction | None:
    """Follow up each word that fits the tightest entry, in case all but one come to nothing."""
    index = min(notes.unfinished(), key=notes.count)
    possible = (w for w in notes.candidates(index) if any(keys_from(notes.suppose(index, w))))
    word, rival = next(possible, None), next(possible, None)
    if word is None or rival is not None:
        return None
    spelt = dict(zip(notes.entries[index], word, strict=True))
    letters = {number: spelt[number] for number in _blanks(notes, index)}
    reason = (
        f"{_named(notes, index)} could be {_words(notes, index)}. "
        f"Try each: all but {''.join(word)} lead to an entry that no word fits."
    )
    effort = sum(effort_of(notes, each) for each in notes.unfinished())
    return Deduction(letters, (index,), effort, reason)


def _blanks(notes: Notes, index: int) -> list[int]:
    return [number for number in dict.fromkeys(notes.entries[index]) if number not in notes.key]


def _named(notes: Notes, index: int) -> str:
    entry = notes.entries[index]
    return f"{dashed(entry)} ({decode(entry, notes.key)})"


def _words(notes: Notes, index: int) -> str:
    if not _can_name(notes, index):
        return f"any of {notes.count(index):,} words"
    return " or ".join(sorted(map("".join, notes.candidates(index))))


def _can_name(notes: Notes, index: int) -> bool:
    """The answer itself always can be. A choice has to be short, with no sombre word in it."""
    count, words = notes.count(index), map("".join, notes.candidates(index))
    return count == 1 or (count <= _MOST_NAMED and sombre_words().isdisjoint(words))


def _said(letters: dict[int, str]) -> str:
    return listed(f"{number} is {letter}" for number, letter in letters.items())
