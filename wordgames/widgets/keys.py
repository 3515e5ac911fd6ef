"""The keys that move a cursor around a board."""

from wordgames.grid.geometry import DIRECTIONS, Cell, Size, Step, clamp

ARROWS = {f"Arrow{name.title()}": DIRECTIONS[name] for name in ("up", "left", "down", "right")}
WASD = dict(zip("wasdWASD", 2 * list(ARROWS.values()), strict=True))
MOVES = ARROWS | WASD
CHOOSE = (" ", "Enter")


def moved(cursor: Cell, step: Step, size: Size) -> Cell:
    return clamp((cursor[0] + step[0], cursor[1] + step[1]), size)
