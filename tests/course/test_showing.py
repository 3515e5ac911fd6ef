"""Steppers, bars, charts, tables, questions and combined pictures."""

import asyncio
import gc
import itertools

import pytest
from matplotlib.backends.backend_agg import RendererAgg

from wordgames import PuzzleError
from wordgames.course import chart, draw_grid, predict, progress_bar, side_by_side, stepper, table
from wordgames.drawing.shapes import Text

FRAMES = [(draw_grid([letter]), f"Now <{letter}>.") for letter in "ABC"]


def test_a_stepper_steps_within_its_run_and_plays_to_the_end():
    asyncio.run(asyncio.wait_for(step_and_play(), 60))


async def step_and_play():
    widget = stepper(FRAMES, still=1, seconds=0.01)
    back, play, forward = widget.children[0].children[:3]
    back.click()
    forward.click()
    assert "Now &lt;B&gt;." in widget.children[1].value
    assert widget.children[2].value == FRAMES[1][0].html()
    play.click()
    assert play.description == "Pause"
    while play.description == "Pause":
        await asyncio.sleep(0.01)
    assert (widget.slider.value, play.description) == (3, "Play")
    assert "Step 2 of 3. Now <B>." in widget.still().alt


@pytest.mark.parametrize("frames", [[], itertools.cycle(FRAMES)])
def test_a_stepper_refuses_an_empty_or_endless_run(frames):
    with pytest.raises(PuzzleError, match="1 to 2,000 steps"):
        stepper(frames)


def test_a_progress_bar_passes_its_items_on_and_counts_them(capsys):
    assert list(progress_bar(iter(range(251)), "Trying", total=251)) == list(range(251))
    assert capsys.readouterr().out.endswith(f"\rTrying [{'#' * 30}] 251 of 251\n")


def test_a_chart_is_an_image_with_alt_text():
    shown = []
    with chart('Two "bars"', panels=2, zoom=2, show=shown.append) as (left, right):
        left.bar(["A"], [1])
        right.bar(["B"], [2])
    assert shown[0].html.startswith('<img alt="Two &quot;bars&quot;" width="1344"')
    assert "base64,iVBOR" in shown[0].html


def test_a_table_lines_up_numbers_and_keeps_text_as_text():
    shown = table([["<i>", 12000], ["b", 5]], ["Word", "N"])
    assert shown.text == "Word       N\n<i>   12,000\nb          5"
    assert "<i>" not in shown.html


def test_a_question_keeps_its_answer_folded_away():
    asked = predict("same_seed")
    assert asked.html.count("<details") == 3 and asked.html.count("Yes.") == 1
    assert "Yes." not in asked.text


def test_pictures_side_by_side_keep_their_size_and_wrap_into_rows():
    both = side_by_side({name: draw_grid([name.upper()]) for name in "abc"}, columns=2)
    a, b, c = (it for it in both.shapes if isinstance(it, Text) and it.text in ("A", "B", "C"))
    assert a.y == b.y < c.y < both.height and a.x == c.x < b.x < both.width
    assert a.size * both.scale == pytest.approx(0.56 * 40)


def test_a_chart_lets_go_of_its_pixels():
    def canvases():
        return sum(isinstance(it, RendererAgg) for it in gc.get_objects())

    gc.collect()
    before = canvases()
    with chart("A line", title="Up", show=lambda _: None) as axes:
        axes.plot([1, 2], label="one")
        axes.legend()
    assert canvases() == before
