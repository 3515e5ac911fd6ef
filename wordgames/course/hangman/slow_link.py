"""A model of a text field and a kernel whose messages to each other take time to arrive."""

from collections.abc import Iterator, Sequence

from wordgames.course.steppers import Frame
from wordgames.drawing.colours import ACCENT, GOOD, MISS, RULE, SOFT_INK, TILE, WHITE
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Layer, Stroke, Text


def wiping_frames(words: Sequence[str]) -> Iterator[Frame]:
    """A player types a letter a beat, a message takes a beat, and each word earns a wipe."""
    keys, field, heard = "".join(words), "", ""
    to_kernel = to_page = ""  # the messages that are on their way
    cleared: list[str] = []
    while keys or to_kernel or to_page:
        news, report = [], to_kernel
        if to_page:
            news.append(f"The order arrives, and wipes out {field}.")
            field = ""
        to_kernel = to_page = ""
        if keys:
            news.append(f"The player types {keys[0]}.")
            field, keys = field + keys[0], keys[1:]
            to_kernel = field
        if report:
            heard = report
            news.append(f"The kernel hears {heard}.")
        if report in words:
            cleared.append(heard)
            news.append("That is a word, so it orders a wipe.")
            to_page = "wipe!"
        yield _draw(field, heard, to_kernel, to_page, cleared), " ".join(news)


def _draw(field: str, heard: str, to_kernel: str, to_page: str, cleared: list[str]) -> Picture:
    shapes: Layer = (
        Text("The field", 1.6, 0.3, 0.38, bold=True),
        Box(0, 0.9, 3.2, 1.4, WHITE, ACCENT, corner=0.15),
        Text(field, 1.6, 1.6, 0.5),
        Text("The kernel has heard", 11.4, 0.3, 0.38, bold=True),
        Box(9.8, 0.9, 3.2, 1.4, TILE, corner=0.15),
        Text(heard, 11.4, 1.6, 0.5),
        Text(f"Cleared: {' '.join(cleared) or 'nothing'}", 11.4, 2.85, 0.36, GOOD),
        *_lane(to_kernel, 1.15, "{} →", ACCENT),
        *_lane(to_page, 2.05, "← {}", MISS),
    )
    alt = f"The field holds {field or 'nothing'}, and the kernel has heard {heard or 'nothing'}"
    return Picture(13.7, 3.2, (shapes,), alt)


def _lane(message: str, y: float, label: str, colour: str) -> Layer:
    wire = Stroke(((3.4, y), (9.6, y)), RULE, 0.06)
    if not message:
        return (wire,)
    envelope = Box(5.2, y - 0.3, 2.6, 0.6, WHITE, SOFT_INK, 0.02, corner=0.3)
    return wire, envelope, Text(label.format(message), 6.5, y, 0.36, colour, bold=True)
