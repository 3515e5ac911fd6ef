"""How much memory one pupil's kernel takes, beside a bare kernel."""

import os
import sys
from tempfile import TemporaryDirectory

import psutil
from jupyter_client.manager import start_new_kernel

from tests.benchmarks.measure import table

ALLOWED_MEGABYTES = 100
GAMES = ["word search", "zearch", "codeword", "hangman", "typing"]
LAB = """from wordgames.course.lab import fit_sweep, plot, workbench
display(bench := workbench())
plot(fit_sweep(bench.words))"""


def megabytes_after(code):
    with TemporaryDirectory() as home:
        manager, client = start_new_kernel(
            env=os.environ | {"WORDGAMES_HOME": home}, extra_arguments=["--log-level=ERROR"]
        )
        try:
            reply = client.execute_interactive(code, timeout=300, output_hook=lambda _: None)
            assert reply["content"]["status"] == "ok", reply["content"]
            return psutil.Process(manager.provisioner.pid).memory_info().rss / 1e6
        finally:
            client.stop_channels()
            manager.shutdown_kernel(now=True)


def main():
    bare = megabytes_after("pass")
    used = {
        f'`play("{game}")`': megabytes_after(f"from wordgames import play\nplay({game!r}, seed=1)")
        for game in GAMES
    }
    most = max(used.values()) - bare
    used = {"Bare": bare, **used, "The lab, with a sweep plotted": megabytes_after(LAB)}
    rows = [
        [name, f"{mb:.0f}", f"{mb - bare:.0f}", f"{mb / bare:.2f}"] for name, mb in used.items()
    ]
    table("One pupil's kernel", ["Kernel", "MB", "MB above bare", "Times bare"], rows)
    print(
        "\nResident memory of a fresh IPython kernel after one code cell, with no browser "
        f"attached. A game is allowed {ALLOWED_MEGABYTES} MB above a bare kernel."
    )
    if most > ALLOWED_MEGABYTES:
        sys.exit(f"A game took {most:.0f} MB more than a bare kernel.")
