"""Pictures of counting: a window that slides along a word, a roll of tickets, and charts."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from string import ascii_uppercase

from wordgames.course.charts import chart
from wordgames.course.figures import draw_grid, side_by_side
from wordgames.course.steppers import Frame
from wordgames.drawing import boards
from wordgames.drawing.colours import ACCENT, INK, RULE, SOFT_INK, TILE, WHITE, word_colour
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Box, Polygon, Shape, Text
from wordgames.errors import PuzzleError
from wordgames.grid.geometry import Grid, all_cells, size_of
from wordgames.words.frequencies import commonest

_GREY = "#d6d6d6"


def draw_windows(word: str, length: int) -> Picture:
    """The word once for each place of the window, under the group that it shows there."""
    pictures = {}
    for start in range(len(word) - length + 1):
        group, shapes = word[start : start + length], tuple(_window(word, start, length))
        picture = Picture(len(word), 1, (shapes,), f"{word} with {group} in a window", 40, 0.2)
        pictures[f"From position {start}: {group}"] = picture
    return side_by_side(pictures, columns=2)


def counting_steps(
    words: Iterable[str], size: int, groups_in: Callable[[str, int], list[str]]
) -> Iterator[Frame]:
    """A frame for each group that `groups_in` gives, with the counts so far."""
    moves = [(word, *move) for word in words for move in enumerate(groups_in(word, size))]
    order = list(dict.fromkeys(group for _, _, group in moves))
    width = max([len(order), *(len(word) for word, _, _ in moves)])
    tallest = max(Counter(group for _, _, group in moves).values(), default=0)
    counts: Counter[str] = Counter()
    for word, start, group in moves:
        counts[group] += 1
        floor = 2 + 0.45 * tallest
        shapes = (*_window(word, start, len(group)), *_tally(counts, group, floor))
        alt = f"{word} with {group} in a window, above a pile of blocks for each group so far"
        news = "is new" if counts[group] == 1 else f"has now been seen {counts[group]} times"
        yield Picture(width, floor + 0.6, (shapes,), alt, 46), f"{word}: {group} {news}."


def _window(word: str, start: int, size: int) -> Iterator[Shape]:
    for column, letter in enumerate(word):
        yield boards.square((0, column), TILE, RULE, inset=0.06)
        yield boards.letter((0, column), letter)
    yield Box(start, 0, size, 1, outline=ACCENT, thickness=0.09, corner=0.18)


def _tally(counts: Mapping[str, int], newest: str, floor: float) -> Iterator[Shape]:
    for column, (group, count) in enumerate(counts.items()):
        for level in range(1, count + 1):
            colour = ACCENT if (group, level) == (newest, count) else word_colour(0)
            yield Box(column + 0.15, floor - 0.45 * level, 0.7, 0.39, colour, corner=0.06)
        yield Text(str(count), column + 0.5, floor - 0.45 * count - 0.25, 0.3, SOFT_INK)
        yield Text(group, column + 0.5, floor + 0.35, 0.36, bold=group == newest)


def draw_tickets(weights: Mapping[str, int], ticket: int | None = None, tile: str = "") -> Picture:
    """Numbered tickets in a row, coloured by the tile that holds them."""
    shapes: list[Shape] = []
    first = 0
    for index, (name, weight) in enumerate(weights.items()):
        for number in range(first, first + weight):
            shapes.append(
                Box(number + 0.05, 0.8, 0.9, 0.8, word_colour(index), corner=0.1, opacity=0.55)
            )
            shapes.append(Text(str(number), number + 0.5, 1.2, 0.4))
        if weight:
            fill, ink = (ACCENT, WHITE) if name == tile else (TILE, INK)
            shapes.append(Box(first + 0.05, 0, weight - 0.1, 0.7, fill, corner=0.1))
            shapes.append(Text(name, first + weight / 2, 0.35, 0.42, ink, bold=True))
        first += weight
    alt = "Tickets in a row: " + ", ".join(f"{n} for {name}" for name, n in weights.items())
    if ticket is not None:
        x = ticket + 0.5
        shapes.append(Polygon(((x, 1.68), (x - 0.22, 2.05), (x + 0.22, 2.05))))
        alt += f". An arrow points to ticket {ticket}"
    return Picture(first, 2.05, (tuple(shapes),), alt, margin=0.3)


def ticket_steps(bag: Mapping[str, int], ticket: int) -> Iterator[Frame]:
    """A frame for each tile that is asked whether it holds the ticket."""
    tickets, first = sum(bag.values()), 0
    if not 0 <= ticket < tickets:
        raise PuzzleError(f"There is no ticket {ticket}: they go from 0 to {tickets - 1}.")
    yield draw_tickets(bag, ticket), f"There are {tickets} tickets, and number {ticket} wins."
    for tile, weight in bag.items():
        first += weight
        has_it = ticket < first
        verdict = f"among them, so {tile} holds it" if has_it else "not among them, so go on"
        told = f"{tile} takes {weight}, which makes {first} given out, numbered up to {first - 1}."
        yield draw_tickets(bag, ticket, tile), f"{told} Ticket {ticket} is {verdict}."
        if has_it:
            return


def compare_fillers(grids: Mapping[str, Grid], words: Iterable[str]) -> Picture:
    """Each grid, with grey on the cells whose letters are in none of the words."""
    used, pictures = set("".join(words)), {}
    for name, grid in grids.items():
        spare = [(r, c) for r, c in all_cells(size_of(grid)) if grid[r][c] not in used]
        caption = f"{name}: {len(spare)} grey"
        pictures[caption] = draw_grid(grid, shaded=dict.fromkeys(spare, _GREY))
    return side_by_side(pictures)


def share_chart(counts: Mapping[str, Mapping[str, int]], title: str) -> None:
    """Bars of each group's share of its total, for one or more named sets of counts."""
    groups = list(dict.fromkeys(group for one in counts.values() for group in commonest(one)))
    leaders = [f"{name}: {', '.join(commonest(one, 5))}" for name, one in counts.items()]
    alt, width = f"{title}. The tallest bars are {'; '.join(leaders)}", 0.8 / len(counts)
    with chart(alt, title=title, x="Letter", y="Share (%)", size=(7.4, 3.2)) as axes:
        for index, (name, one) in enumerate(counts.items()):
            places = [place - 0.4 + width * (index + 0.5) for place in range(len(groups))]
            total = sum(one.values())
            axes.bar(places, [100 * one.get(it, 0) / total for it in groups], width, label=name)
        axes.set_xticks(range(len(groups)), groups)
        axes.grid(axis="x", visible=False)
        axes.margins(x=0.01)
        axes.legend()


def pair_map(pairs: Mapping[str, int]) -> None:
    """A square for every pair of English letters: darker if commoner, and grey if never seen."""
    from matplotlib.colors import PowerNorm

    letters = list(ascii_uppercase)
    rows = [[pairs.get(first + second) or float("nan") for second in letters] for first in letters]
    alt = f"A map of all pairs of letters. The darkest are {', '.join(commonest(pairs, 3))}"
    title = "How often each pair occurs (grey: never)"
    with chart(alt, title=title, x="Second letter", y="First letter", size=(6.6, 5.8)) as axes:
        # Without the square root, all but a few pairs would be too pale to tell apart.
        image = axes.imshow(rows, cmap="YlGnBu", norm=PowerNorm(0.5))
        axes.set_xticks(range(len(letters)), letters)
        axes.set_yticks(range(len(letters)), letters)
        axes.grid(visible=False)
        axes.set_facecolor(_GREY)
        axes.figure.colorbar(image, label="Count", shrink=0.8)
