"""The pattern of blocks in a newspaper's grid."""

from random import Random

from wordgames.grid.geometry import Cell, Path, all_cells, walk

SIZES = (9, 11, 13, 15)
_MEAN_LENGTH = {9: 5.6, 11: 6.2, 13: 6.7, 15: 7.2}  # of an entry, at most
_TRIES = 60


def lattice(size: int, rng: Random) -> list[Path]:
    """The cells of every entry: every other row and column, cut up by pairs of opposite blocks."""
    while True:
        paths = [walk((row, 0), (0, 1), size) for row in range(0, size, 2)]
        paths += [walk((0, column), (1, 0), size) for column in range(0, size, 2)]
        for _ in range(_TRIES):
            [path] = rng.choices(paths, [len(path) ** 3 for path in paths])  # long ones first
            row, column = rng.choice(path)
            cut = _cut(paths, {(row, column), (size - 1 - row, size - 1 - column)})
            if _is_fair(cut, size):
                paths = cut
            if sum(map(len, paths)) <= _MEAN_LENGTH[size] * len(paths):
                return paths


def _cut(paths: list[Path], blocks: set[Cell]) -> list[Path]:
    """What is left of the paths, without single cells: those belong to a crossing entry."""
    pieces = []
    for path in paths:
        if blocks.isdisjoint(path):
            pieces.append(path)
            continue
        stops = [i for i, cell in enumerate(path) if cell in blocks]
        ends = zip([-1, *stops], [*stops, len(path)], strict=True)
        pieces += [path[start + 1 : stop] for start, stop in ends if stop - start > 2]
    return pieces


def _is_fair(paths: list[Path], size: int) -> bool:
    lengths = [len(path) for path in paths]
    if min(lengths) < 3 or lengths.count(3) > len(paths) / 6 or max(lengths) < size - 4:
        return False
    across = {cell for path in paths if path[0][0] == path[1][0] for cell in path}
    down = {cell for path in paths if path[0][0] != path[1][0] for cell in path}
    crossings = across & down
    well_crossed = all(
        len(crossings.intersection(path)) >= max(2, len(path) // 2) for path in paths
    )
    return well_crossed and not _has_clump(across | down, size) and _connected(paths)


def _has_clump(open_cells: set[Cell], size: int) -> bool:
    """Whether some blocks make a square or a long bar, which would spoil the look of the grid."""
    width = size + 1  # a spare column keeps the rows of this bitboard apart
    blocks = sum(1 << r * width + c for r, c in set(all_cells((size, size))) - open_cells)
    across, down = blocks & blocks >> 1, blocks & blocks >> width  # two blocks together
    return bool(across & across >> width or across & across >> 2 or down & down >> 2 * width)


def _connected(paths: list[Path]) -> bool:
    reached, rest = set(paths[0]), paths[1:]
    while touching := [path for path in rest if not reached.isdisjoint(path)]:
        reached.update(*touching)
        rest = [path for path in rest if path not in touching]
    return not rest
