"""A model of a text field and a kernel whose messages to each other take time to arrive."""

from collections.abc import Iterator, Sequence

from wordgames.drawing.colours import ACCENT, GOOD, MISS, RULE, SOFT_INK, TILE, WHITE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Layer, Stroke, Text

_WIPE = "wipe!"

Link = list[str | None]  # one place for each beat of delay; a message joins at the end


def wiping_frames(words: Sequence[str], *, delay: int = 1) -> Iterator[tuple[Picture, str]]:
    """A player types the words, a letter a beat, and the kernel wipes the field after each."""
    keys, field, heard = list("".join(words)), "", ""
    cleared: list[str] = []
    to_kernel: Link = [None] * delay
    to_page: Link = [None] * delay
    while keys or any(to_kernel + to_page):
        news, report, order = [], to_kernel.pop(0), to_page.pop(0)
        if order:
            news.append(f"The order arrives, and wipes out {field}.")
            field = ""
        if keys:
            field += keys[0]
            news.append(f"The player types {keys[0]}.")
        to_kernel.append(field if keys else None)
        keys = keys[1:]
        if report:
            heard = report
            news.append(f"The kernel hears {heard}.")
        to_page.append(_WIPE if report in words else None)
        if report in words:
            cleared.append(heard)
            news.append("That is a word, so it orders a wipe.")
        yield _draw(field, heard, to_kernel, to_page, cleared), " ".join(news)


def _draw(field: str, heard: str, to_kernel: Link, to_page: Link, cleared: list[str]) -> Picture:
    shapes: Layer = (
        Text("The field", 1.6, 0.3, 0.38, bold=True),
        Box(0, 0.9, 3.2, 1.4, WHITE, ACCENT, corner=0.15),
        Text(field, 1.6, 1.6, 0.5),
        Text("The kernel has heard", 11.4, 0.3, 0.38, bold=True),
        Box(9.8, 0.9, 3.2, 1.4, TILE, corner=0.15),
        Text(heard, 11.4, 1.6, 0.5),
        Text(f"Cleared: {' '.join(cleared) or 'nothing'}", 11.4, 2.85, 0.36, GOOD),
        *_lane(to_kernel[::-1], 1.15, "{} →", ACCENT),
        *_lane(to_page, 2.05, "← {}", MISS),
    )
    alt = f"The field holds {field or 'nothing'}, and the kernel has heard {heard or 'nothing'}"
    return Picture(13.7, 3.2, (shapes,), alt)


def _lane(messages: Link, y: float, label: str, colour: str) -> Layer:
    shapes: Layer = (Stroke(((3.4, y), (9.6, y)), RULE, 0.06),)
    for place, message in enumerate(messages):
        if message:
            x = 3.4 + 6.2 * (place + 0.5) / len(messages)
            shapes += (
                Box(x - 1.3, y - 0.3, 2.6, 0.6, WHITE, SOFT_INK, 0.02, corner=0.3),
                Text(label.format(message), x, y, 0.36, colour, bold=True),
            )
    return shapes
