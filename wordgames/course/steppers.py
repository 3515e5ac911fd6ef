"""A stepper: a slider that moves through a run, one move at a time."""

from collections.abc import Iterable
from itertools import islice

from ipywidgets import HTML, HBox, IntSlider

from wordgames.course.figures import captioned
from wordgames.course.notes import prose
from wordgames.drawing.pictures import Picture
from wordgames.errors import PuzzleError
from wordgames.widgets.base import BaseWidget, Ticker, button, styled

Frame = tuple[Picture, str]  # how things stand, and a sentence on what just happened

MAX_FRAMES = 2000


class Stepper(BaseWidget):
    def __init__(self, frames: list[Frame], still: int, seconds: float) -> None:
        self._frames, self._still = frames, still
        self._ticker = Ticker(self._tick, seconds)
        self.slider = IntSlider(1, min=1, max=len(frames), readout=False, tooltip="Step")
        self.slider.layout.flex = "0 1 260px"
        self.slider.observe(lambda _: self._show(), "value")
        self._back = button("Back", lambda: self._step(-1))
        self._play = button("Play", self._play_or_pause, layout={"min_width": "66px"})
        self._next = button("Next", lambda: self._step(1))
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
    """A slider through the `frames` of a run, each a pair (picture, caption).

    Play takes `seconds` a step. A stored notebook shows the frame whose index is `still`.
    """
    kept = list(islice(frames, MAX_FRAMES + 1))
    if not 0 < len(kept) <= MAX_FRAMES:
        raise PuzzleError(f"A stepper shows 1 to {MAX_FRAMES:,} steps. Try a different example.")
    # A learner's edit may shorten the run, which is no reason to fail.
    return Stepper(kept, min(max(still, -len(kept)), len(kept) - 1), seconds)
