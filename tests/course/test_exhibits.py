"""A learner's bare canvas on the page, and the stand-in that records one."""

import pytest
from ipycanvas import Canvas, hold_canvas

from tests.widgets.page import deliver
from wordgames.course.game import exhibit, messages_sent
from wordgames.course.game.recorder import RecordingCanvas


def test_an_error_in_a_callback_is_shown_and_drawing_goes_on():
    def broken(x, y):
        with hold_canvas():
            raise KeyError("<b>")

    canvas = Canvas()
    canvas.on_mouse_down(broken)
    shown = exhibit(canvas, lambda canvas: None, alt="Nothing at all")
    assert not shown.problem.value
    deliver(canvas, {"event": "mouse_down", "x": 1, "y": 2})
    assert "KeyError" in shown.problem.value and "<b>" not in shown.problem.value
    assert messages_sent(canvas.fill_rect, 0, 0, 5) > 0


def test_a_drawing_that_fails_shows_its_error_and_what_it_had_painted():
    def half_done(canvas):
        canvas.fill_text("A", 5, 5)
        canvas.fill_text("B")

    shown = exhibit(Canvas(), half_done, alt="Half a drawing")
    assert "TypeError" in shown.problem.value
    assert [shape.text for shape in shown.still().shapes] == ["A"]


@pytest.mark.parametrize(
    ("cap", "painted"),
    [("butt", [True, False, False]), ("round", [True, True, False]), ("square", [True] * 3)],
)
def test_a_recorded_line_ends_as_its_cap_says(cap, painted):
    canvas = RecordingCanvas(100, 100)
    canvas.line_width, canvas.line_cap = 20, cap
    canvas.stroke_line(20, 50, 60, 50)
    assert [bool(canvas.colour_at(point)) for point in [(59, 59), (69, 50), (69, 59)]] == painted
    assert not canvas.colour_at((71, 50)) and not canvas.colour_at((40, 61))


def test_a_recording_refuses_what_a_canvas_would():
    canvas = RecordingCanvas(100, 100)
    with pytest.raises(ValueError, match="'ivry' as its fill_style"):
        canvas.fill_style = "ivry"
    with pytest.raises(AttributeError, match="fill_txt"):
        canvas.fill_txt("A", 0, 0)
