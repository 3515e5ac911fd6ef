"""Dealing tiles until they make a board with a long enough game, and no blocked word."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from random import Random

from wordgames.errors import PuzzleError, Setting, must_be, whole_number
from wordgames.games.kinds import Options, dictionary_request, maker
from wordgames.games.zearch.puzzle import (
    DEFAULT_MIX,
    MAX_SIDE,
    Mix,
    Zearch,
    letter_count,
    neighbours_in,
)
from wordgames.games.zearch.solve import blocked_starts, clears, every_move, lasts, words_on
from wordgames.grid.geometry import (
    Cell,
    Path,
    Rows,
    Size,
    all_cells,
    as_rows,
    neighbours,
    parse_size,
)
from wordgames.seeds import Day, Seed, random_for, settle_seed
from wordgames.words.blocklist import unwelcome_in
from wordgames.words.dictionary import (
    SHIPPED,
    Dictionary,
    Source,
    dictionary,
    dictionary_for,
    untouched,
)
from wordgames.words.dictionary import dictionary as load_dictionary
from wordgames.words.frequencies import GROUP_SIZES

Widths = list[int]  # how many letters each tile of a word has

DEALS = 100  # left to chance, and then as many again with words laid in on purpose
WORDS_LAID = 12
REDRAWS = 20  # of the tiles in which a blocked word begins
TILES_A_ROUND = 9
MOST_ROUNDS = 5

# For a board that can be cleared:
TRIES = 100
LENGTHS = 6  # how many different lengths of word it draws on, from the shortest allowed
TWISTS = 10  # of its path, for each cell
DRAWS = 1000  # of words, for each stretch of the path
CHOICES = 16  # of those words that suit its tiles


@maker
def zearch(
    *,
    size: int | Size = 7,
    seed: Seed | None = None,
    daily: Day = False,
    mix: Mix = DEFAULT_MIX,
    dictionary: Source | None = None,
    min_length: int = 4,
    language: str | None = None,
    title: str = "",
    clearable: bool = False,
) -> Zearch:
    """A Word Zearch board that is sure to last a few rounds.

    size        a number or (rows, columns), from 2 to 12
    seed        a number or text: the same seed and options give the same board
    daily       True or a date, to take the seed from the day
    mix         the proportions of single, double and triple tiles
    dictionary  "easy", "familiar", "common", "full", "spanish", a file or a list of words
    min_length  the fewest letters that a word may have
    language    a code such as "es", for that language's conventions
    title       the heading of its sheet
    clearable   True for a board on which some way of playing uses every tile, and that is the goal
    """
    size, seed = parse_size(size, 2, MAX_SIDE), settle_seed(seed, daily)
    min_length = whole_number("min_length", min_length, 2, 12)
    if clearable not in (True, False):
        raise must_be("clearable", "True or False", clearable)
    if dictionary is None:
        dictionary = dictionary_for(language)
    opened = load_dictionary(dictionary, language=language)
    source = untouched(opened)
    counts = scaled(mix, size[0] * size[1])
    rounds = min(max(sum(counts) // TILES_A_ROUND, 1), MOST_ROUNDS)
    usable = [word for word in source if len(word) >= min_length]
    if len(usable) < rounds:
        raise PuzzleError(
            f"The dictionary {source.name!r} has {len(usable)} words of {min_length} letters or "
            f"more, and this board needs {rounds}. Add words, or lower the size or min_length."
        )
    rng = random_for(seed, "zearch")
    deals: Iterator[tuple[Rows, tuple[Path, ...]]]
    if clearable:
        deals = _clearable_deals(source, size, counts, min_length, rng)
    else:
        deals = ((rows, ()) for rows in _deals(source, usable, size, counts, rng))
    for rows, solution in deals:
        moves = every_move(rows, source.trie, min_length, unwelcome_in(source))
        if lasts(moves, rounds) and (not clearable or clears(rows, moves, solution)):
            return Zearch(
                rows=rows,
                words=tuple(sorted({move.word for move in moves})),
                dictionary=source.name,
                mix=counts,
                min_length=min_length,
                solution=solution,
                seed=seed,
                language=source.language,
                title=title,
                request=dictionary_request(opened),
            )
    if clearable:
        raise PuzzleError(
            f"The words of {source.name!r} did not fill {size[0]} x {size[1]} tiles exactly, so "
            "no deal could be cleared. Try more words, more single tiles in the mix, or a lower "
            "min_length.",
            remedy=["Or try another ", Setting("size"), "."],
        )
    raise PuzzleError(
        f"No deal of {size[0]} x {size[1]} tiles from {source.name!r} was sure to last {rounds} "
        f"round{'s' * (rounds > 1)}. Try a dictionary with more words of {min_length} to 7 "
        "letters, more single tiles in the mix, or a lower min_length."
    )


def guess_request(puzzle: Zearch) -> Options:
    """If its dictionary was a user's own, the puzzle's words stand in for it."""
    same = ("size", "mix", "min_length", "language", "title", "clearable")
    source = puzzle.dictionary if puzzle.dictionary in SHIPPED else puzzle.words
    return {name: getattr(puzzle, name) for name in same} | {"dictionary": source}


def scaled(mix: Mix, tiles: int) -> Mix:
    """Share out the tiles in proportion to the mix. The largest remainders get the odd ones."""
    if not isinstance(mix, tuple | list) or len(mix) != 3:
        raise PuzzleError(f"mix must be (singles, doubles, triples), as (33, 11, 5), not {mix!r}.")
    total = sum(whole_number("Each part of mix", part, 0, 1000) for part in mix)
    if total == 0:
        raise PuzzleError("mix has no tiles in it: give at least one number above 0.")
    counts = [part * tiles // total for part in mix]
    by_remainder = sorted(range(3), key=lambda i: mix[i] * tiles % total, reverse=True)
    for i in by_remainder[: tiles - sum(counts)]:
        counts[i] += 1
    return counts[0], counts[1], counts[2]


def _deals(
    source: Dictionary, words: list[str], size: Size, mix: Mix, rng: Random
) -> Iterator[Rows]:
    """Boards with the right mix of tiles, and no blocked word in plain sight."""
    bags = source.bags()
    lengths = [length for length, count in zip(GROUP_SIZES, mix, strict=True) for _ in range(count)]
    if max(lengths) not in bags:
        raise PuzzleError(f"The words of {source.name!r} are too short for tiles of three letters.")
    for deal in range(2 * DEALS):
        laid = rng.sample(words, min(len(words), WORDS_LAID)) if deal >= DEALS else []
        tiles = _lay_words(map(source.cells, laid), size, mix[0], rng)
        empty = [cell for cell in all_cells(size) if cell not in tiles]
        rng.shuffle(empty)
        # The laid letters come first, and so count among the single tiles.
        bag_for = {cell: bags[n] for cell, n in zip([*tiles, *empty], lengths, strict=True)}
        for _ in range(REDRAWS):
            tiles |= {cell: bag_for[cell].draw(1, rng)[0] for cell in empty}
            rows = as_rows(tiles, size)
            empty = blocked_starts(rows, source.language)
            if not empty:
                yield rows
                break


def _lay_words(
    words: Iterable[Sequence[str]], size: Size, singles: int, rng: Random
) -> dict[Cell, str]:
    """Words along winding paths of single tiles, for a dictionary too small to leave to chance."""
    tiles: dict[Cell, str] = {}
    for letters in sorted(words, key=len):
        path: list[Cell] = []
        for _ in letters:
            near = neighbours(path[-1], size) if path else all_cells(size)
            if free := [cell for cell in near if cell not in tiles and cell not in path]:
                path.append(rng.choice(free))
        if len(path) == len(letters) <= singles - len(tiles):
            tiles |= zip(path, letters, strict=True)
    return tiles


def _clearable_deals(
    source: Dictionary, size: Size, mix: Mix, min_length: int, rng: Random
) -> Iterator[tuple[Rows, tuple[Path, ...]]]:
    """Boards with the right mix of tiles, each with the paths that clear it, longest word first.

    The game is played backwards. A path that winds through every cell is cut into stretches, one
    for each word. The shortest word goes down first, as it will be found last. Each one after it
    has to be a longest word on the tiles so far, since those are just the tiles that will be left
    when its turn comes.
    """
    by_length, bags = _words_to_lay(source), source.bags()
    lengths = sorted(length for length in by_length if length >= min_length)[:LENGTHS]
    groups = {group for bag in bags.values() for group in bag.weights}
    for _ in range(TRIES):
        plan, path = sorted(_plan(lengths, mix, rng), key=sum), winding_path(size, rng)
        places = {i: [path.pop() for _ in plan[i]] for i in rng.sample(range(len(plan)), len(plan))}
        hand = Counter(tile for n, bag in bags.items() for tile in bag.draw(mix[n - 1], rng))
        tiles: dict[Cell, str] = {}
        laid: dict[str, Path] = {}
        for i, widths in enumerate(plan):
            cells = tuple(rng.choice([places[i], places[i][::-1]]))
            choices = islice(_splits(by_length[sum(widths)], widths, groups, rng), CHOICES)
            # Favour the tiles of an ordinary deal's hand, so that the board looks like one.
            for split in sorted(choices, key=lambda split: _lacking(hand, split)):
                tiles |= zip(cells, split, strict=True)
                word = "".join(split)
                if word not in laid and _may_come_next(word, as_rows(tiles, size), source):
                    laid[word] = cells
                    hand -= Counter(split)
                    break
            else:
                break
        if plan and len(laid) == len(plan):
            yield as_rows(tiles, size), tuple(reversed(laid.values()))


def winding_path(size: Size, rng: Random) -> list[Cell]:
    """A random path through every cell. It starts as a zigzag, and each twist keeps it whole."""
    rows, columns = size
    path = [(r, columns - 1 - c if r % 2 else c) for r in range(rows) for c in range(columns)]
    for _ in range(TWISTS * len(path)):
        if rng.random() < 0.5:
            path.reverse()
        # Join the end to a cell that it touches. What came after that cell now runs backwards.
        cut = path.index(rng.choice(neighbours_in(size)[path[-1]])) + 1
        path[cut:] = reversed(path[cut:])
    return path


def _plan(lengths: list[int], mix: Mix, rng: Random) -> list[Widths]:
    """The tiles of each word, which come to just the mix. It is [] if these lengths did not."""
    plan: list[Widths] = []
    left = sum(width * count for width, count in zip(GROUP_SIZES, mix, strict=True))
    while left:
        # Leave no letters over, or enough for another word.
        if not (fitting := [n for n in lengths if n == left or n + lengths[0] <= left]):
            return []
        plan.append([1] * rng.choice(fitting))
        left -= len(plan[-1])
    for width in [3] * mix[2] + [2] * mix[1]:
        # The word with the most single letters is the likeliest to have a common group in it.
        widths = max(plan, key=lambda widths: widths.count(1) + 3 * rng.random())
        if widths.count(1) < width:
            return []
        widths[:] = [width, *widths[:-width]]
    return plan


def _splits(
    words: Sequence[Sequence[str]], widths: Widths, groups: Container[str], rng: Random
) -> Iterator[list[str]]:
    """Words at random, each split into tiles of these widths that an ordinary deal could have."""
    for _ in range(DRAWS):
        if tiles := _split(rng.choice(words), widths, groups):
            yield tiles


def _split(letters: Sequence[str], widths: Widths, groups: Container[str]) -> list[str] | None:
    """The widths may come in any order."""
    if not letters:
        return []
    for width in dict.fromkeys(widths):
        if (tile := "".join(letters[:width])) in groups:
            others = widths.copy()
            others.remove(width)
            if (rest := _split(letters[width:], others, groups)) is not None:
                return [tile, *rest]
    return None


def _lacking(hand: Counter[str], tiles: list[str]) -> int:
    """How many of the tiles are not in the hand."""
    return (Counter(tiles) - hand).total()


def _may_come_next(word: str, rows: Rows, source: Dictionary) -> bool:
    """Whether the game would offer it on these tiles, and they show no blocked word."""
    length = letter_count(word)
    longer = (other for other in words_on(rows, source.trie) if letter_count(other) > length)
    return unwelcome_in(source).issuperset(longer) and not blocked_starts(rows, source.language)


@lru_cache(maxsize=2)
def _words_to_lay(source: Dictionary) -> dict[int, list[Sequence[str]]]:
    """Each word's letters, by their number. From English, only the familiar words."""
    unwelcome, by_length = unwelcome_in(source), defaultdict(list)
    if source.name in ("common", "full"):
        source = untouched(dictionary("familiar", language=source.language))
    for word in source:
        if word not in unwelcome:
            letters = source.cells(word)
            by_length[len(letters)].append(letters)
    return dict(by_length)
