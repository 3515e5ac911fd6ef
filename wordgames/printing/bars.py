"""Showing how far a long job has got."""

from collections.abc import Callable

Report = Callable[[int, int], object]  # told how many are done, and of how many
Progress = bool | Report  # True is a bar of text

_WIDTH = 30


def reporter(progress: Progress, label: str) -> Report:
    def bar(done: int, total: int) -> None:
        """Going back to the start of the line works in a terminal and in a notebook alike."""
        filled = "#" * (_WIDTH * done // total)
        end = "\n" if done == total else ""
        print(f"\r{label} [{filled:-<{_WIDTH}}] {done} of {total}", end=end, flush=True)

    if callable(progress):
        return progress
    return bar if progress else lambda done, total: None
