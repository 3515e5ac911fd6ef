"""A finished word search."""

from dataclasses import dataclass

from wordgames.grid.geometry import Path, Rows, Size, as_text, size_of
from wordgames.puzzles.base import Puzzle


@dataclass(frozen=True)
class Placement:
    word: str  # as typed
    cells: Path  # in reading order


@dataclass(frozen=True, kw_only=True)
class WordSearch(Puzzle):
    rows: Rows  # "" outside a shape
    placements: tuple[Placement, ...]
    bonus: tuple[Placement, ...] = ()  # hidden, but not on the list
    left_out: tuple[str, ...] = ()
    message: str = ""  # spelt by the first leftover cells, in reading order

    @property
    def size(self) -> Size:
        return size_of(self.rows)

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(placement.word for placement in self.placements)

    def __str__(self) -> str:
        left_out = f"\nLeft out: {', '.join(self.left_out)}" if self.left_out else ""
        return f"{as_text(self.rows)}\n\nFind: {', '.join(self.words)}{left_out}"
