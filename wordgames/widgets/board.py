"""A picture on a canvas, which reports the mouse, a finger and the keyboard alike."""

from collections.abc import Callable
from typing import Any

from ipycanvas import MultiCanvas
from ipywidgets import HTML

from wordgames.drawing.canvas import CanvasPainter, batch
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Layer
from wordgames.errors import explain
from wordgames.grid.geometry import COMPASS, Cell, Size, Step, clamp
from wordgames.grid.snapping import Pointer
from wordgames.widgets.base import BaseWidget, discard_soon, problem_html, styled

_SHARPNESS = 2  # canvas pixels to a screen pixel, for high-density screens
_MAX_CANVAS_PIXELS = 4000  # along a side; phones refuse much larger canvases

OnPointer = Callable[[Pointer], object]


def _ignore(*_: object) -> None:
    pass


class Board(BaseWidget):
    """Pointers are (row, column) in the picture's units, whole numbers at the centres of cells."""

    def __init__(
        self,
        picture: Picture | None,
        *,
        on_press: OnPointer = _ignore,
        on_drag: OnPointer = _ignore,
        on_release: OnPointer = _ignore,
        on_key: Callable[[str], object] = _ignore,
    ) -> None:
        super().__init__()
        self.add_class("wg-board")
        self._on_press, self._on_drag, self._on_release = on_press, on_drag, on_release
        self._on_key = on_key
        self._held: Pointer | None = None  # where the button or finger is, while it is down
        self._problem = styled(HTML(), "wg-hidden")
        self._note = styled(HTML(), "wg-hidden")
        self.picture = Picture(0, 0, (), "")  # there is no canvas until there is something to show
        self._painters: list[CanvasPainter] = []
        self._shown: list[Layer] = []  # what each layer of the canvas has on it now
        self.hold(self._problem, self._note)
        if picture is not None:
            self.show(picture)

    def show(self, picture: Picture) -> None:
        """Repaint the layers that have changed, in one message."""
        if _frame_of(picture) != _frame_of(self.picture) or len(picture.layers) > len(self._shown):
            self._discard_canvas()
            self._build(picture)
        spare = len(self._shown) - len(picture.layers)
        layers = [*picture.layers, *(() for _ in range(spare))]
        with batch():
            for painter, old, new in zip(self._painters, self._shown, layers, strict=True):
                if new is not old and new != old:
                    painter.repaint(new)
        self.picture, self._shown = picture, layers

    def still(self) -> Picture:
        return self.picture

    def focus(self) -> None:
        self.canvas.focus()

    def report(self, problem: str) -> None:
        """Show a problem under the board, or with "" take it away."""
        _fill(self._problem, problem_html(problem) if problem else "")

    def note(self, html: str) -> None:
        """Show something under the board that a new problem does not replace."""
        _fill(self._note, html)

    def guarded(self, callback: Callable[..., object]) -> Callable[..., None]:
        """The callback, with its errors shown: ipywidgets would hide them in a log."""

        def run(*arguments: Any) -> None:
            try:
                callback(*arguments)
            except Exception as error:
                self.report(explain(error))

        return run

    def close(self) -> None:
        if self.comm is not None:
            self._discard_canvas()
        super().close()

    def _build(self, picture: Picture) -> None:
        """Make a canvas to fit. Resizing the old one could wipe what is drawn just after."""
        width, height = picture.outer_size
        self._scale = min(picture.scale * _SHARPNESS, _MAX_CANVAS_PIXELS / max(width, height))
        count = max(len(picture.layers), 1)
        self.picture = picture
        self.layout.width = f"{width * picture.scale:.0f}px"
        self.canvas = canvas = MultiCanvas(
            count,
            width=round(width * self._scale),
            height=round(height * self._scale),
            layout={"width": "100%", "height": "auto"},
        )
        self._painters = [
            CanvasPainter(canvas[i], self._scale, picture.margin) for i in range(count)
        ]
        self._shown = [()] * count
        for listen, callback in (
            (canvas.on_client_ready, self._repaint),
            (canvas.on_mouse_down, self._press),
            (canvas.on_mouse_move, self._move),
            (canvas.on_mouse_up, self._release),
            (canvas.on_mouse_out, self._release),  # a release outside the canvas never arrives
            (canvas.on_touch_start, self._touch_start),
            (canvas.on_touch_move, lambda fingers: self._move(*fingers[0])),
            (canvas.on_touch_end, self._touch_end),
            (canvas.on_touch_cancel, self._touch_end),
            (canvas.on_key_down, self._key),
        ):
            listen(self.guarded(callback))
        self.hold(canvas, self._problem, self._note)

    def _discard_canvas(self) -> None:
        if self._painters:
            discard_soon(self.canvas)
        for index in range(len(self._painters)):
            discard_soon(self.canvas[index])

    def _repaint(self) -> None:
        """A page that has just loaded has a blank canvas."""
        self._shown = [()] * len(self._shown)
        self.show(self.picture)

    def _pointer(self, x: float, y: float) -> Pointer:
        offset = self.picture.margin + 0.5
        return y / self._scale - offset, x / self._scale - offset

    def _press(self, x: float, y: float) -> None:
        self._held = self._pointer(x, y)
        self._on_press(self._held)

    def _move(self, x: float, y: float) -> None:
        if self._held is not None:
            self._held = self._pointer(x, y)
            self._on_drag(self._held)

    def _release(self, x: float, y: float) -> None:
        if self._held is not None and self._held != self._pointer(x, y):
            self._move(x, y)
        self._let_go()

    def _let_go(self) -> None:
        pointer, self._held = self._held, None
        if pointer is not None:
            self._on_release(pointer)

    def _touch_start(self, fingers: list[tuple[float, float]]) -> None:
        self.focus()  # a tap, unlike a click, does not move the focus
        if len(fingers) == 1:
            self._press(*fingers[0])

    def _touch_end(self, fingers: list[tuple[float, float]]) -> None:
        if not fingers:
            self._let_go()

    def _key(self, key: str, shift: bool, control: bool, meta: bool) -> None:
        if not (control or meta):
            self._on_key(key)


def _fill(line: HTML, html: str) -> None:
    line.value = html
    if html:
        line.remove_class("wg-hidden")
    else:
        line.add_class("wg-hidden")


def _frame_of(picture: Picture) -> tuple[float, ...]:
    return picture.width, picture.height, picture.scale, picture.margin


ARROW_KEYS = {f"Arrow{name.title()}": COMPASS[name] for name in ("up", "left", "down", "right")}
_WASD = dict(zip("wasd", ARROW_KEYS.values(), strict=True))
MOVE_KEYS = ARROW_KEYS | _WASD | {key.upper(): step for key, step in _WASD.items()}
CHOOSE_KEYS = (" ", "Enter")


def moved(cursor: Cell, step: Step, size: Size) -> Cell:
    return clamp((cursor[0] + step[0], cursor[1] + step[1]), size)
