"""The solver's stepper: each path that a search tried, on the board and in the trie."""

from collections.abc import Iterable, Iterator

from wordgames.course.figures import side_by_side
from wordgames.course.steppers import Frame
from wordgames.course.trie import draw_trie
from wordgames.drawing.colours import ACCENT, GOOD, MISS
from wordgames.errors import listed
from wordgames.games.zearch.draw import draw_marked, trail
from wordgames.games.zearch.puzzle import parse_board, spelt
from wordgames.grid.geometry import Grid, Path, all_cells, neighbours, size_of
from wordgames.words.trie import Match, Trie

_COLOURS = {Match.FOUND: GOOD, Match.PARTIAL: ACCENT, Match.NOT_FOUND: MISS}


def paths_from(rows: Grid, path: Path, trie: Trie | None = None) -> Iterator[Path]:
    """A path and all that a search tries after it. With no trie, nothing is pruned."""
    yield path
    if trie is None or trie.lookup(spelt(rows, path)) is not Match.NOT_FOUND:
        for cell in neighbours(path[-1], size_of(rows)):
            if cell not in path:
                yield from paths_from(rows, (*path, cell), trie)


def search_steps(board: Grid, words: Iterable[str]) -> Iterator[Frame]:
    """The frames of a pruned search of a whole board."""
    trie, starts = Trie(words), all_cells(size_of(board))
    tried = (path for start in starts for path in paths_from(board, (start,), trie))
    return solver_steps(board, trie, tried)


def solver_steps(rows: Grid, trie: Trie, tried: Iterable[Path]) -> Iterator[Frame]:
    """A frame for each path, in the order in which it was tried, and one to sum up."""
    board, found, count = parse_board(rows), [], 0
    before: Path = ()

    def frame(path: Path, sentence: str) -> Frame:
        text = spelt(board, path)
        marks = trail(path, _COLOURS[trie.lookup(text)], 0.35)
        tiles = draw_marked(board, marks, alt=f"The path spells {text or 'nothing'}")
        return side_by_side({"The board": tiles, "The trie": draw_trie(trie, text)}), sentence

    for path in tried:
        text = spelt(board, path)
        match = trie.lookup(text)
        if match is Match.NOT_FOUND:
            verdict = f"No word starts with {text}, so this path is pruned."
        elif match is Match.PARTIAL:
            verdict = f"{text} starts a word, so go on."
        else:
            verdict = f"{text} is a word. Keep it, and go on in case it starts a longer one."
            found.append(text)
        yield frame(path, f"{_move(board, before, path)} {verdict}")
        before, count = path, count + 1
    words = listed(dict.fromkeys(found)) or "no word"
    yield frame((), f"Every start has been tried. {count} paths led to {words}.")


def _move(board: Grid, before: Path, path: Path) -> str:
    tile = spelt(board, path[-1:])
    if len(path) == 1:
        return f"Start at {tile}."
    if path[:-1] == before:
        return f"Add {tile}."
    return f"Go back to {spelt(board, path[:-1])} and add {tile}."
