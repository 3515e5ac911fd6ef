"""What opening a game costs one pupil's kernel, in memory and in start-up time."""

import os
import statistics
import sys
from tempfile import TemporaryDirectory

import psutil
from jupyter_client.manager import start_new_kernel

from tests.benchmarks.measure import table

ALLOWED_MEGABYTES = 100
KERNELS = 5
GAMES = ["word search", "zearch", "codeword", "hangman", "typing"]
CANVAS = "from ipycanvas import Canvas\nCanvas()"
LAB = """from wordgames.course.lab import fit_sweep, plot, workbench
display(bench := workbench())
plot(fit_sweep(bench.words))"""


def cost_of(code):
    """The megabytes that a fresh kernel holds after one cell, and the cell's processor time."""
    with TemporaryDirectory() as home:
        manager, client = start_new_kernel(
            env=os.environ | {"WORDGAMES_HOME": home}, extra_arguments=["--log-level=ERROR"]
        )
        try:
            kernel = psutil.Process(manager.provisioner.pid)
            before = sum(kernel.cpu_times()[:2])
            reply = client.execute_interactive(code, timeout=300, output_hook=lambda _: None)
            assert reply["content"]["status"] == "ok", reply["content"]
            return kernel.memory_info().rss / 1e6, sum(kernel.cpu_times()[:2]) - before
        finally:
            client.stop_channels()
            manager.shutdown_kernel(now=True)


def main():
    games = {
        f'`play("{game}")`': f"from wordgames import play\nplay({game!r}, seed=1)" for game in GAMES
    }
    cells = {"Bare": "pass", "An empty canvas": CANVAS, **games, "The lab, with a sweep": LAB}
    turns = [{name: cost_of(code) for name, code in cells.items()} for _ in range(KERNELS)]
    megabytes, seconds = (
        {name: statistics.median(turn[name][part] for turn in turns) for name in cells}
        for part in (0, 1)
    )
    bare, canvas = megabytes["Bare"], seconds["An empty canvas"]
    rows = [
        [name, f"{mb:.0f}", f"{mb - bare:.0f}", f"{taken:.2f}", f"{taken / canvas:.1f}"]
        for name, mb, taken in zip(cells, megabytes.values(), seconds.values(), strict=True)
    ]
    header = ["First code cell", "MB", "MB above bare", "Seconds", "Times the empty canvas"]
    table("One pupil's kernel", header, rows)
    print(
        f"\nMedians of {KERNELS} fresh IPython kernels, taking turns, with no browser attached: "
        "resident memory after the cell, and its processor time, imports included. A game is "
        f"allowed {ALLOWED_MEGABYTES} MB above a bare kernel."
    )
    if (most := max(megabytes[name] for name in games) - bare) > ALLOWED_MEGABYTES:
        sys.exit(f"A game took {most:.0f} MB more than a bare kernel.")
