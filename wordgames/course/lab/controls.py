"""The labelled controls that the workbench and the sweep panel are made of."""

from typing import Any

from ipywidgets import Box, IntSlider, IntText, Widget

from wordgames.widgets.parts import styled


class Dial(Box):
    """A slider for the usual numbers, and a box in which to type any other."""

    def __init__(self, label: str, value: int, low: int, high: int) -> None:
        self.number = field(IntText(value, description=label))
        self.slider = IntSlider(value, min=low, max=high, readout=False, tooltip=label)
        super().__init__([self.number, self.slider])
        self.add_class("wg-dial")
        self._following = False
        self.number.observe(lambda _: self.follow(self.slider.max), "value")
        self.slider.observe(self._slid, "value")

    def follow(self, high: int) -> None:
        """Make `high` the end of the slider, and move the slider to match the box."""
        self._following = True  # a number past the slider's end must stay as it was typed
        self.slider.max = high
        self.slider.value = self.number.value
        self._following = False

    def _slid(self, _: object) -> None:
        if not self._following:
            self.number.value = self.slider.value


def field(control: Widget) -> Any:
    return styled(control, "wg-field")


def form(*controls: Widget) -> Any:
    return styled(Box(controls), "wg-row", "wg-form")
