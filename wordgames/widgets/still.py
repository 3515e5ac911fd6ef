"""The base of every widget: one style sheet, and a still picture for when there is no kernel."""

from functools import cache
from pathlib import Path
from typing import Any

from ipywidgets import HTML, VBox, Widget

from wordgames.drawing.pictures import Picture
from wordgames.widgets.parts import styled

# What ipywidgets cannot do from the kernel. With a button in focus, JupyterLab takes "a" or "x" as
# a command to edit the notebook, and a screen reader keeps the arrow keys from a canvas: attributes
# cure both. And a canvas swallows every key, so Tab has to be kept from it.
_ON_LOAD = """const box = this.closest('.wg');
box.addEventListener('focusin', ({target}) => {
  target.setAttribute('data-lm-suppress-shortcuts', '');
  if (target.tagName == 'CANVAS') Object.assign(target, {role: 'application', ariaLabel: 'Board'});
});
box.addEventListener('keydown', event => event.key == 'Tab' && event.stopPropagation(), true)"""


class Still(VBox):
    """A box that can stand in a stored notebook as the picture that `still` returns."""

    def __init__(self, children: list[Widget] | tuple[Widget, ...] = (), **options: Any) -> None:
        self._style = styled(HTML(f'<style onload="{_ON_LOAD}">{_css()}</style>'), "wg-hidden")
        super().__init__(**options)
        self.add_class("wg")
        self.hold(*children)

    def hold(self, *children: Widget) -> None:
        """Set the children, keeping the style sheet."""
        self.children = (*children, self._style)

    def still(self) -> Picture:
        raise NotImplementedError

    def close(self) -> None:
        """Close everything inside too, since ipywidgets keeps a widget until it is closed."""
        if self.comm is not None:
            for part in (*self.children, self.layout):
                discard(part)
        super().close()

    def __repr__(self) -> str:
        return f"<Live in JupyterLab: {self.still().alt}>"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        live: dict[str, Any] = super()._repr_mimebundle_(**options)
        return self.still()._repr_mimebundle_() | live


def discard(widget: Widget) -> None:
    """Close a widget with all its parts."""
    if not isinstance(widget, Still):
        looks = getattr(widget, "layout", None), getattr(widget, "style", None)
        for part in (*getattr(widget, "children", ()), *filter(None, looks)):
            discard(part)
    widget.close()


@cache
def _css() -> str:
    return Path(__file__).with_name("style.css").read_text(encoding="utf-8")
