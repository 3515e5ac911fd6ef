"""Many confidence intervals in one picture, each on a line of its own."""

from collections.abc import Mapping

from wordgames.course.lab.results import confidence_interval
from wordgames.drawing.colours import ACCENT, INK, MISS, RULE, SOFT_INK
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Shape, Stroke, Text
from wordgames.errors import PuzzleError, whole_number

_LINE, _AXIS, _COUNTS, _LONGEST_LABEL = 21, 260, 100, 48  # pixels, and then characters


def draw_intervals(counts: Mapping[str, tuple[int, int]], *, line: float | None = None) -> Picture:
    """A dot and its 95% interval for each name in `counts`, which maps it to (fits, trials).

    `line` is a chance, from 0 to 1, to draw through them all. Bars that miss it are red.
    """
    from wcwidth import wcswidth  # slow to import

    pairs = counts.values() if isinstance(counts, Mapping) else ()
    if not pairs or not all(isinstance(it, tuple | list) and len(it) == 2 for it in pairs):
        raise PuzzleError('Give a dict of one or more counts, such as {"mine": (4, 10)}.')
    labels = [_shortened(str(name)) for name in counts]
    left, foot = 8 * max(map(wcswidth, labels)) + 12, _LINE * len(counts)
    shapes: list[Shape] = []
    for quarter in range(5):
        x = left + _AXIS * quarter / 4
        shapes += Stroke(((x, 0), (x, foot)), RULE, 1), Text(f"{25 * quarter}%", x, foot + 12, 12)
    said = []
    for row, (label, (fits, trials)) in enumerate(zip(labels, pairs, strict=True)):
        whole_number("fits", fits, 0, whole_number("trials", trials, 1, 10**9))
        y, (low, high) = _LINE * (row + 0.5), confidence_interval(fits, trials)
        missed = line is not None and not low <= line <= high
        bar = (left + _AXIS * low, y), (left + _AXIS * high, y)
        shapes += (
            Text(label, left - 12, y, 13, align="right"),
            Stroke(bar, MISS if missed else ACCENT, 4),
            Stroke(((left + _AXIS * fits / trials, y),), INK, 8),
            Text(f"{fits:,} of {trials:,}", left + _AXIS + 14, y, 12, SOFT_INK, align="left"),
        )
        said.append(f"{label}, {low:.0%} to {high:.0%}{' (a miss)' * missed}")
    if line is not None:
        shapes.append(Stroke(((left + _AXIS * line, 0), (left + _AXIS * line, foot)), INK, 1.2))
    alt = f"Confidence intervals: {'; '.join(said)}"
    return Picture(left + _AXIS + _COUNTS, foot + 20, (tuple(shapes),), alt, 1, 12)


def _shortened(label: str) -> str:
    label = "".join(it if it.isprintable() else " " for it in label)
    half = _LONGEST_LABEL // 2
    return label if len(label) <= _LONGEST_LABEL else f"{label[:half]}…{label[1 - half :]}"
