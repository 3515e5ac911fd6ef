"""What every widget is made from: a styled box, buttons, a clock, and knowing when it is seen."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from html import escape
from pathlib import Path
from typing import Any
from weakref import WeakSet

from IPython.display import publish_display_data
from ipywidgets import HTML, Box, Button, VBox, Widget

from wordgames.drawing.pictures import Picture

STANDBY = {"wordgames": {"standby": True}}  # marks the output that shows when a widget cannot

_LAST_MESSAGES = 5.0  # seconds
# JupyterLab gives the class jupyter-widgets to an output whose widget it cannot find. In a notebook
# that is not trusted it drops this style, and shows the widget's own picture above the sentence.
_STANDBY_HTML = """<style>
.jp-OutputArea-child:has(> * > .wg-standby):not(.jp-OutputArea-child:has(> .jupyter-widgets) + *),
.jp-OutputArea-child:has(> .jupyter-widgets):has(+ * > * > .wg-standby) { display: none }
.wg-standby span { display: block !important; opacity: 0.6 }
</style><div class="wg-standby"><p><b>This is only a picture.</b> To start it again, click its cell
and press Shift+Enter, or choose Run &gt; Run All Cells. A game will offer to carry on.</p>
<span style="display: none">PICTURE</span></div>"""

_answering: WeakSet[Widget] = WeakSet()
_waiting: deque[object] = deque()  # messages on their way to the main loop, which none may overtake


class BaseWidget(VBox):
    """A box that can stand in a stored notebook as the picture that `still` returns."""

    def __init__(self, children: list[Widget] | tuple[Widget, ...] = (), **options: Any) -> None:
        self._style = styled(HTML(_style_and_script()), "wg-hidden")
        super().__init__(**options)
        self.add_class("wg")
        answer_on_main_loop(self)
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

    def _ipython_display_(self) -> None:
        """A saved widget is only an error message in another kernel, so a picture stands by."""
        if self.comm is not None:
            publish_display_data(self._repr_mimebundle_())
            html = _STANDBY_HTML.replace("PICTURE", self.still().html())
            publish_display_data({"text/html": html}, STANDBY)


def discard(widget: Widget) -> None:
    """Close a widget with all its parts."""
    if not isinstance(widget, BaseWidget):
        looks = getattr(widget, "layout", None), getattr(widget, "style", None)
        for part in (*getattr(widget, "children", ()), *filter(None, looks)):
            discard(part)
    widget.close()


def discard_soon(widget: Widget) -> None:
    """Discard a widget that has just left the page, whose last messages may be on their way."""
    if loop := _running_loop():
        loop.call_later(_LAST_MESSAGES, discard, widget)
    else:
        discard(widget)


@cache
def _style_and_script() -> str:
    """The shared style sheet, and then that of any game which has its own."""
    here = Path(__file__).parent
    sheets = [here / "style.css", *sorted(here.parent.glob("games/*/style.css"))]
    style = "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    script = "".join(file.read_text(encoding="utf-8") for file in sorted(here.glob("*.js")))
    return f'<style onload="{escape(script)}">{style}</style>'


def answer_on_main_loop(widget: Widget) -> None:
    """Run the callbacks of a widget, and of all that it holds now or later, where cells run.

    JupyterLab 4.6 delivers their messages on another thread, where they would race with a Ticker
    and with each other's drawing.
    """
    if widget.comm is None or widget in _answering or (loop := _running_loop()) is None:
        return
    _answering.add(widget)

    def receive(message: object) -> None:
        if _running_loop() is loop and not _waiting:
            widget._handle_msg(message)
        else:
            _waiting.append(message)
            loop.call_soon_threadsafe(answer, message)

    def answer(message: object) -> None:
        _waiting.popleft()
        widget._handle_msg(message)

    def adopt_parts(_: object = None) -> None:
        for part in getattr(widget, "children", None) or getattr(widget, "_canvases", ()):
            answer_on_main_loop(part)

    widget.comm.on_msg(receive)
    if widget.has_trait("children"):
        widget.observe(adopt_parts, "children")
    adopt_parts()


def _running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:  # a plain script, which has no screen to keep up to date
        return None


def styled(widget: Widget, *classes: str) -> Any:
    """The widget, with these classes from the style sheet."""
    for name in classes:
        widget.add_class(name)
    return widget


def row(*parts: Widget) -> Any:
    """Widgets side by side, which take more lines on a narrow screen."""
    return styled(Box(parts), "wg-row")


def show_if(wanted: object, *parts: Widget) -> None:
    for part in parts:
        part.layout.display = None if wanted else "none"


def problem_html(text: str) -> str:
    """A problem as every widget shows it, and as a screen reader announces it."""
    return f'<div class="wg-problem" role="alert">{escape(text)}</div>'


def button(label: str, action: Callable[[], object], **options: Any) -> Button:
    made = Button(description=label, **options)
    made.on_click(lambda _: action())
    return made


class Ticker:
    """Calls `tick` every so many `seconds`, between `start()` and `stop()`."""

    def __init__(self, tick: Callable[[], object], seconds: float) -> None:
        self._tick, self.seconds = tick, seconds
        self._task: Future[None] | None = None
        self._loop = _running_loop()

    @property
    def running(self) -> bool:
        return self._task is not None and not self._task.done()

    def start(self) -> None:
        if self._loop is not None and not self.running:
            self._task = asyncio.run_coroutine_threadsafe(self._run(), self._loop)

    def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()

    async def _run(self) -> None:
        spent = 0.0
        while True:
            await asyncio.sleep(max(self.seconds - spent, self.seconds / 4))
            started = time.monotonic()
            self._tick()
            spent = time.monotonic() - started


class Presence(Button):
    """A hidden part, which presence.js presses when its game goes out of sight.

    `on_leave()` is called then, and when the cell is run again or its output is cleared.
    `on_arrive(left_at)` is called as a page shows it, with the time when one last took it away.
    """

    def __init__(
        self, on_leave: Callable[[], object], on_arrive: Callable[[float | None], object]
    ) -> None:
        super().__init__(_view_count=0)
        self.add_class("wg-presence").add_class("wg-hidden")
        self._on_leave, self._on_arrive = on_leave, on_arrive
        self._left_at: float | None = None
        self.on_click(lambda _: on_leave())
        self.observe(self._counted, "_view_count")

    def _counted(self, change: dict[str, int]) -> None:
        """Only the change can be trusted, since a page that is reloaded never counts down."""
        self._on_leave()
        if change["new"] < change["old"]:
            self._left_at = time.time()
        else:
            left_at, self._left_at = self._left_at, None
            self._on_arrive(left_at)
