"""Watching a run: a stepper to move through it afterwards, and a bar to show how far it has got."""

from collections.abc import Callable, Iterable, Iterator, Sized
from itertools import islice
from typing import TypeVar

from IPython.display import display
from ipywidgets import HTML, Button, HBox, IntProgress, IntSlider

from wordgames.course.figures import captioned
from wordgames.course.notes import prose
from wordgames.drawing.colours import ACCENT, SOFT_INK
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Stroke, Text
from wordgames.errors import PuzzleError, whole_number
from wordgames.widgets.still import Still, styled
from wordgames.widgets.ticker import Ticker

Frame = tuple[Picture, str]  # how things stand, and a sentence on what just happened
Item = TypeVar("Item")

MAX_FRAMES = 2000


class Stepper(Still):
    def __init__(self, frames: list[Frame], still: int, seconds: float) -> None:
        self._frames, self._still = frames, still
        self._ticker = Ticker(self._tick, seconds)
        self.slider = IntSlider(1, min=1, max=len(frames), readout=False, tooltip="Step")
        self.slider.layout.flex = "0 1 260px"
        self.slider.observe(lambda _: self._show(), "value")
        self._back = _button("Back", lambda: self._step(-1))
        self._play = _button("Play", self._play_or_pause)
        self._next = _button("Next", lambda: self._step(1))
        self._count, self._picture = styled(HTML(), "wg-note"), HTML()
        self._sentence = styled(HTML(layout={"max_width": "720px"}), "wg-status")
        controls = HBox([self._back, self._play, self._next, self.slider, self._count])
        # The controls go on top, where a picture that grows cannot move them from the pointer.
        super().__init__([styled(controls, "wg-row"), self._sentence, self._picture])
        self._show()

    def still(self) -> Picture:
        picture, sentence = self._frames[self._still]
        step = f"Step {self._still % len(self._frames) + 1} of {len(self._frames)}"
        return captioned(picture, f"{step}. {sentence.replace('`', '')}")

    def close(self) -> None:
        self._ticker.stop()
        super().close()

    def _show(self) -> None:
        picture, sentence = self._frames[self.slider.value - 1]
        self._count.value = f"Step {self.slider.value} of {self.slider.max}"
        self._sentence.value = f'<div aria-live="polite">{prose(sentence)}</div>'
        self._picture.value = picture.html()

    def _step(self, by: int) -> None:
        self._pause()
        self.slider.value += by  # the slider keeps it in range

    def _play_or_pause(self) -> None:
        if self._play.description == "Pause":
            self._pause()
            return
        if self.slider.value == self.slider.max:
            self.slider.value = 1
        self._play.description = "Pause"
        self._ticker.start()

    def _pause(self) -> None:
        self._ticker.stop()
        self._play.description = "Play"

    def _tick(self) -> None:
        self.slider.value += 1
        if self.slider.value == self.slider.max:
            self._pause()


def stepper(frames: Iterable[Frame], *, still: int = -1, seconds: float = 0.8) -> Stepper:
    """A slider through a run. Play takes `seconds` a step. A stored notebook shows `still`."""
    kept = list(islice(frames, MAX_FRAMES + 1))
    if not 0 < len(kept) <= MAX_FRAMES:
        raise PuzzleError(f"A stepper shows 1 to {MAX_FRAMES:,} steps. Try a different example.")
    # A learner's edit may shorten the run, which is no reason to fail.
    return Stepper(kept, min(max(still, -len(kept)), len(kept) - 1), seconds)


class ProgressBar(Still):
    def __init__(self, label: str, total: int) -> None:
        self._label, self._total = label, total
        self._bar = IntProgress(0, max=total, style={"bar_color": ACCENT})
        self._count = styled(HTML(), "wg-note")
        super().__init__([styled(HBox([HTML(prose(label)), self._bar, self._count]), "wg-row")])
        self.reach(0)

    def reach(self, done: int) -> None:
        self._bar.value, self._count.value = done, f"{done:,} of {self._total:,}"

    def still(self) -> Picture:
        """The bar as it ends up, since a stored notebook shows a finished run."""
        text = f"{self._label}: {self._total:,} of {self._total:,}"
        shapes = (
            Text(text, 0, 7, 13, SOFT_INK, align="left"),
            Stroke(((4, 26), (396, 26)), ACCENT, 8),
        )
        return Picture(400, 30, (shapes,), f"A full progress bar. {text}", 1, 10)


def progress_bar(items: Iterable[Item], label: str, *, total: int | None = None) -> Iterator[Item]:
    """The items, with a bar that fills as a loop takes them. Give `total` if they have no len."""
    total = whole_number("total", len(items) if isinstance(items, Sized) else total, 0, 10**12)
    bar, done = ProgressBar(label, total), 0
    display(bar)
    for done, item in enumerate(items, 1):
        yield item
        if done % max(total // 100, 1) == 0:  # each update is a message to the browser
            bar.reach(done)
    bar.reach(done)


def _button(label: str, action: Callable[[], None]) -> Button:
    button = Button(description=label, layout={"min_width": "66px"})
    button.on_click(lambda _: action())
    return button
