"""A class set: 30 word searches and their answers, from a list to PDF on disk."""

import compileall
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.measure import seconds, table, word_list
from tests.benchmarks.peer import PEER, SKIPPED, peer_python, run_in_peer

ROOT = Path(__file__).parents[2]
COPIES = 30
LISTS = {"twenty": 15, "states": 27}  # sizes at which the peer places every word
RUNS = 9


def ours(words, size, seed, folder):
    from wordgames import export, pack

    export(pack(words, copies=COPIES, size=size, seed=seed), folder / "class.pdf", answers=True)


def theirs(words, size, seed, folder):
    """The peer writes one puzzle to a file, so it writes 30 files. They are not merged."""
    import random

    from word_search_generator import WordSearch

    random.seed(seed)
    for copy in range(COPIES):
        puzzle = WordSearch(",".join(words), level=3, size=size, validators=None)
        puzzle.save(folder / f"{seed}-{copy}.pdf", solution=True)


def first_and_later(side, words, size):
    """Seconds for a process's first class set, imports included, and for the next one."""
    work = {"ours": ours, "theirs": theirs}[side]
    with tempfile.TemporaryDirectory() as folder:
        return [
            seconds(lambda seed: work(words, size, seed, Path(folder)), [run]) for run in (1, 2)
        ]


def in_a_new_process(*arguments):
    code = f"from {__name__} import first_and_later; print(*first_and_later{arguments!r})"
    output = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT)
    return list(map(float, output.split()))


def main():
    # pip compiled the peer when it installed it, and a checkout may never have been compiled.
    compileall.compile_dir(ROOT / "wordgames", quiet=1)
    rows = []
    for name, size in LISTS.items():
        words, own, peer = word_list(name), [], []
        for _ in range(RUNS):
            own.append(in_a_new_process("ours", words, size))
            if peer_python():
                peer.append(run_in_peer(first_and_later, "theirs", words, size))
        for index, when in enumerate(("first, with imports", "later")):
            mine = statistics.median(run[index] for run in own)
            row = [f"{name}, {size} x {size}", when, f"{mine:.2f}", "-", "-"]
            if peer:
                other = statistics.median(run[index] for run in peer)
                row[3:] = f"{other:.2f}", f"{other / mine:.1f}x"
            rows.append(row)
    header = ["List", "Class set", "wordgames (s)", f"{PEER} (s)", "Faster by"]
    table(f"{COPIES} word searches with answers, as PDF", header, rows)
    print(
        f"\nMedian processor time over {RUNS} new processes a side, taking turns, to make the "
        "puzzles with eight directions and write them. wordgames writes one file with embedded "
        f"fonts; the peer writes {COPIES} files with none, in its own Python environment."
    )
    if not peer_python():
        print(SKIPPED)
