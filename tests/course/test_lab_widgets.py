import asyncio
import threading

import pytest
from ipywidgets import HTML, Button

from tests.widgets.page import deliver, parts, press
from wordgames.course.finished.placing import place_words
from wordgames.course.lab import fit_sweep, line_up, sweep_panel, workbench
from wordgames.course.lab.panel import EXPERIMENTS, parse_sizes
from wordgames.games.wordsearch.make import word_search

POND = ["otter", "heron", "newt", "toad"]


def shown(widget):
    own = widget.value if isinstance(widget, HTML) and "<style" not in widget.value else ""
    return own + "".join(map(shown, getattr(widget, "children", ())))


def play_button(bench):
    return next(it for it in parts(bench, Button) if it.description == "Play this puzzle")


def run_to_the_end(panel):
    panel.run.click()
    while not panel.stop.disabled:
        panel.work()


def test_every_control_reaches_the_puzzle():
    bench = workbench(POND)
    bench.square.value = False
    bench.rows.slider.value, bench.columns.number.value, bench.count.slider.value = 6, 45, 3
    bench.directions.value, bench.strategy.value = "forwards", "greedy"
    bench.filler.value, bench.seed.value = "uniform", "7"
    options = {"directions": "forwards", "strategy": "greedy", "filler": "uniform", "seed": 7}
    assert bench.puzzle == word_search(POND[:3], size=(6, 45), **options)
    assert f"<b>{bench.puzzle.density:.2f}</b>density" in shown(bench)


def test_a_typed_list_is_used_whole_and_a_theme_keeps_the_count():
    bench = workbench(POND)
    bench.box.text.value += "\nsnail\nreed"
    assert bench.words == [*POND, "snail", "reed"]
    bench.list.value = "space"
    assert len(bench.puzzle.words) == 6 and "otter" not in bench.words


def test_a_slider_follows_its_box_and_leaves_a_number_past_its_end_alone():
    bench = workbench(POND)
    bench.rows.number.value = 80
    assert (bench.rows.slider.value, bench.columns.slider.value) == (30, 30)
    assert bench.puzzle.size == (80, 80)
    bench.columns.slider.value = 29
    assert bench.puzzle.size == (29, 29)


def test_a_large_grid_says_that_it_is_being_made():
    def watching(spots, rows, rng):
        labels.add(play.description)
        return spots[0]

    bench, labels = workbench(["ox"], strategies=["rows", watching]), set()
    play = play_button(bench)
    bench.rows.number.value = 61
    bench.strategy.value = "watching"
    assert labels == {"Making the puzzle…"}
    assert play.description == "Play this puzzle"


def test_a_strategy_that_fails_during_a_sweep_stops_it_and_says_why():
    panel = sweep_panel(workbench(POND, strategies={"rows": "rows", "bug": lambda *_: 1 / 0}))
    run_to_the_end(panel)
    assert "ZeroDivisionError" in panel.status.value and not panel.run.disabled
    assert {row["strategy"] for row in panel.rows} == {"rows"} and not panel.save.disabled


@pytest.mark.parametrize("ending", [lambda panel: panel.stop.click(), lambda panel: panel.work()])
def test_a_chart_that_cannot_be_drawn_stops_the_sweep_and_says_why(ending, monkeypatch):
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *_, **__: 1 / 0)
    panel = sweep_panel(workbench(POND))
    panel.trials.value = 1000
    panel.run.click()
    panel.work()
    while not panel.stop.disabled:
        ending(panel)
    assert "ZeroDivisionError" in panel.status.value and not panel.run.disabled
    assert panel.rows and not panel.save.disabled


def test_words_that_are_left_out_are_named_as_text():
    bench = workbench(["<i>otter</i>"])
    bench.rows.number.value = 2
    assert "Left out: &lt;i&gt;otter&lt;/i&gt;." in shown(bench)


@pytest.mark.parametrize(
    ("control", "value", "complaint"),
    [
        (lambda bench: bench.rows.number, -3, "from 2 to 200, not -3"),
        (lambda bench: bench.count.number, 9, "from 1 to 4, not 9"),
        (lambda bench: bench.box.text, "", "no words yet"),
        (lambda bench: bench.box.text, "owl\n???", "Line 2"),
        (lambda bench: bench.box.text, "z" * 500, "limit of 200 letters"),
    ],
)
def test_nonsense_gets_a_message_in_both_widgets_and_can_be_undone(control, value, complaint):
    bench = workbench(POND)
    before, puzzle = control(bench).value, bench.puzzle
    control(bench).value = value
    assert bench.puzzle is None and complaint in shown(bench) and complaint in bench.still().alt
    if control(bench) is not bench.rows.number:
        panel = sweep_panel(bench)
        run_to_the_end(panel)
        assert complaint in panel.status.value and not panel.run.disabled
    control(bench).value = before
    assert bench.puzzle == puzzle


@pytest.mark.parametrize("experiment", EXPERIMENTS.values())
def test_the_panel_plots_every_sweep(experiment):
    panel = sweep_panel(workbench(POND))
    panel.experiment.value, panel.sizes.value, panel.trials.value = experiment, "2-3", 5
    run_to_the_end(panel)
    assert "Finished" in panel.status.value and "<img" in shown(panel)
    assert {row["size"] for row in panel.rows} == {2, 3}


def test_the_panel_agrees_with_the_function_and_never_saves_over_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bench = workbench(POND, strategies=["random"])
    bench.directions.value, bench.seed.value = "across and down", "9"
    panel = sweep_panel(bench)
    panel.sizes.value = "5"
    run_to_the_end(panel)
    options = {"directions": "across and down", "seed": 9, "strategies": "random"}
    assert panel.rows == fit_sweep(POND, sizes=[5], **options)
    panel.save.click()
    panel.save.click()
    assert sorted(path.name for path in tmp_path.glob("*.csv")) == [
        "sweep-fit-1.csv",
        "sweep-fit-2.csv",
    ]
    panel.save_chart.click()
    assert (tmp_path / "sweep-fit-1.png").read_bytes().startswith(b"\x89PNG")


def test_a_stop_from_another_thread_leaves_the_status_and_the_results_agreeing():
    async def kernel():
        panel = sweep_panel(workbench(POND))
        panel.trials.value = 1000
        await asyncio.to_thread(deliver, panel.run, {"event": "click"})
        while "of" not in panel.status.value:
            await asyncio.sleep(0.01)
        threads = []
        panel.stop.on_click(lambda _: threads.append(threading.current_thread()))
        await asyncio.to_thread(deliver, panel.stop, {"event": "click"})
        panel.work()  # a tick that was already due
        await asyncio.sleep(0.2)
        assert threads == [threading.main_thread()]
        return panel

    panel = asyncio.run(kernel())
    assert f"Stopped after {sum(it['trials'] for it in panel.rows):,} of" in panel.status.value


def test_the_learners_placement_runs_in_both_widgets():
    bench = workbench(POND, strategies=line_up({"mine": place_words}))
    assert bench.strategy.value == "mine" and bench.puzzle.words == tuple(POND)
    panel = sweep_panel(bench, strategies=line_up({"other": place_words}))
    panel.sizes.value, panel.trials.value = "5", 5
    run_to_the_end(panel)
    assert [it["strategy"] for it in panel.rows] == ["other", "random", "greedy", "repair"]
    panel.experiment.label = "spots tried"
    run_to_the_end(panel)
    assert len(panel.rows) == 3 and "cannot count the spots tried inside" in panel.status.value


def test_a_new_puzzle_in_the_game_is_the_workbenchs_next():
    bench = workbench([*POND, "snail", "reed"])
    bench.rows.number.value = 5
    press(bench, "Play this puzzle")
    game, verdicts = bench.game, set()
    for seed in range(2, 8):
        game.new_game()
        assert bench.game is game and game.game.puzzle is bench.puzzle
        assert bench.seed.value == str(seed) == str(bench.puzzle.seed)
        [report] = [it.value for it in parts(bench, HTML) if "ensity" in it.value]
        assert ", ".join(bench.puzzle.left_out) in report
        verdicts.add(report)
    press(bench, "Back to the answers")
    last = shown(bench)
    bench.seed.value = "1"
    bench.seed.value = "7"
    assert len(verdicts) > 1 and bench.game is None and shown(bench) == last


def test_typed_sizes():
    assert parse_sizes(" ") is None
    assert parse_sizes("8 to 10, 20") == [8, 9, 10, 20]
    wide = parse_sizes("200-2")
    assert (wide[0], wide[-1]) == (2, 200) and len(wide) <= 30
    for text in ("big", "-4", "1-9", "2.5"):
        with pytest.raises(ValueError, match="size"):
            parse_sizes(text)


def test_a_grid_too_fine_to_read_is_not_offered_as_a_game():
    bench = workbench(["owl", "bat"])
    for side, refused in (61, True), (60, False):
        bench.rows.number.value = side
        assert play_button(bench).disabled is refused
