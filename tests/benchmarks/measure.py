"""Measuring and reporting, for every benchmark."""

import statistics
import time
import tracemalloc
from pathlib import Path


def topics():
    files = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    return [path.stem for path in files if "\ndef main(" in path.read_text(encoding="utf-8")]


def word_list(name):
    return (Path(__file__).parent / "lists" / f"{name}.txt").read_text(encoding="utf-8").split()


def seconds(work, cases=range(5)):
    """The median processor time of `work(case)`."""
    times = []
    for case in cases:
        started = time.process_time()
        work(case)
        times.append(time.process_time() - started)
    return statistics.median(times)


def megabytes(work):
    """The memory that the result of `work()` holds, and the most that was in use on the way."""
    tracemalloc.start()
    result = work()
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del result
    return held / 1e6, peak / 1e6


def table(title, header, rows):
    """Print a Markdown table, ready for the docs."""
    print(f"\n### {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
