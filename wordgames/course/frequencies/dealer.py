"""Comparing ways to deal: two boards with a button to deal again, or hundreds in a chart."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from random import Random
from statistics import median
from string import ascii_uppercase

from ipywidgets import HTML, Button, HBox

from wordgames.course.charts import chart
from wordgames.course.figures import side_by_side
from wordgames.course.program.folder import first_words
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Text
from wordgames.games.zearch.draw import draw_tiles
from wordgames.games.zearch.solve import blocked_starts, solve_board
from wordgames.grid.geometry import Grid
from wordgames.seeds import random_for
from wordgames.widgets.base import BaseWidget, styled
from wordgames.words.dictionary import dictionary
from wordgames.words.frequencies import Bag
from wordgames.words.trie import Trie

_SIDE = 5
_LONG_WORD = 7  # letters
_MOST_DEALS = 50


@cache
def _fit_words() -> Trie:
    """The words that the learner's own dictionary starts with, since some are shown."""
    return Trie(first_words())


def word_counts(boards: Iterable[Grid]) -> list[int]:
    """How many familiar words of four letters or more each board has."""
    return [len(solve_board(board, _fit_words())) for board in boards]


def compare_deals(deals: Mapping[str, Iterable[Grid]]) -> None:
    """For each way to deal, a histogram of the words on its boards, and how many are long."""
    counts, titles = [], []
    for name, boards in deals.items():
        solved = [solve_board(board, _fit_words()) for board in boards]
        are_long = [len(word) >= _LONG_WORD for found in solved for word in found]
        counts.append([len(found) for found in solved])
        share = sum(are_long) / max(1, len(are_long))
        titles.append(f"{name}\nmedian {median(counts[-1]):g} words\n{share:.1%} are long")
    alt = "Histograms of words on a board. " + ". ".join(it.replace("\n", ", ") for it in titles)
    title, size = f"Words on each board (a long one has {_LONG_WORD} letters or more)", (8, 3.4)
    bins = range(0, max(map(max, counts)) + 11, 10)
    with chart(alt, title=title, x="Words", y="Boards", size=size, panels=len(deals)) as axes:
        panels = axes if len(deals) > 1 else [axes]
        for panel, heading, sample in zip(panels, titles, counts, strict=True):
            panel.sharey(panels[0])
            panel.hist(sample, bins)
            panel.set_title(heading, fontsize=10)


def compare_boards(boards: dict[str, Grid]) -> Picture:
    """Each board under the number of familiar words on it, with the longest one marked."""
    pictures = {}
    for name, board in boards.items():
        found = solve_board(board, _fit_words())
        longest = list(found)[:1]
        alt = f"A board whose longest word is {longest[0]}" if found else "A board with no words"
        caption = f"{name}: {len(found)} word{'' if len(found) == 1 else 's'}"
        picture = draw_tiles(board, *(found[word] for word in longest), alt=alt)
        pictures[caption] = _with_note(picture, f"Longest: {longest[0] if found else 'none'}")
    return side_by_side(pictures)


def _with_note(picture: Picture, note: str) -> Picture:
    text = Text(note, picture.width / 2, picture.height + 0.25, 0.24)
    return replace(picture.over(text), height=picture.height + 0.4)


def _board_from(bag: Bag, rng: Random) -> Grid:
    """Dealt again while a blocked word is in plain sight. A learner's bag may spell little else."""
    for _ in range(_MOST_DEALS):
        board = tuple(tuple(bag.draw(_SIDE, rng)) for _ in range(_SIDE))
        if not blocked_starts(board, None):
            break
    return board


class TileDealer(BaseWidget):
    def __init__(self, bags: dict[str, Bag]) -> None:
        self._bags, self._deals, self._picture = bags, 0, HTML()
        self.button = Button(description="Deal again")
        self.button.on_click(lambda _: self._deal())
        super().__init__([styled(HBox([self.button]), "wg-row"), self._picture])
        self._deal()

    def still(self) -> Picture:
        rng = random_for(self._deals, "dealer")
        return compare_boards({name: _board_from(bag, rng) for name, bag in self._bags.items()})

    def _deal(self) -> None:
        self._deals += 1
        self._picture.value = self.still().html()


def dealer(bag: Bag | Mapping[str, int] | None = None) -> TileDealer:
    """Deal from a bag of equal letters and from this bag, which by default has English weights."""
    bag = Bag(bag) if isinstance(bag, Mapping) else bag
    uniform = Bag(dict.fromkeys(ascii_uppercase, 1))
    return TileDealer({"Equal chances": uniform, "Weighted": bag or dictionary().bags()[1]})
