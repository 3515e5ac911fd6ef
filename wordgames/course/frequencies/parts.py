"""The checks of mygames/letters.py."""

from random import Random

from wordgames.course.exercise import Case, Exercise
from wordgames.course.figures import blank, draw_grid
from wordgames.course.finished import letters
from wordgames.course.frequencies import faults
from wordgames.course.frequencies.faults import VAST_BAG, Weights
from wordgames.course.frequencies.figures import draw_tickets
from wordgames.drawing.pictures import Picture
from wordgames.games.zearch.draw import draw_tiles


def random_word(rng: Random) -> str:
    return "".join(rng.choices("AENT", k=rng.randint(1, 8)))


def random_bag(rng: Random, tiles: str = "A E S T IN ER ING") -> Weights:
    return {tile: rng.randint(1, 5) for tile in rng.sample(tiles.split(), rng.randint(1, 3))}


def explain_groups(expected: list[str], answer: list[str], word: str, length: int = 2) -> str:
    short = [group for group in answer if isinstance(group, str) and len(group) < length]
    if isinstance(answer, list) and short:
        return f"{short[0]!r} is too short to be a group of {length}. Is the window over the end?"
    return ""


groups_in = Exercise(
    solution=letters.groups_in,
    cases=[("AT", 1), ("AT", 2), ("CAT", 2), ("ANT", 5), ("BANANA", 2), ("STRING", 3)],
    random_case=lambda rng: (random_word(rng), rng.randint(1, 4)),
    noun="group",
    explain=explain_groups,
    hints=[
        "The group that starts at position `start` is `word[start : start + length]`.",
        "STRING has 6 letters, and a window of 3 can start at 0, 1, 2 or 3. "
        "That is `range(4)`. How do you get 4 from 6 and 3?",
    ],
)


def _explain_bag(expected: Weights, answer: Weights, words: list[str], length: int) -> str:
    for group, count in expected.items():
        if answer.get(group) != count:
            has = f"says {answer[group]!r}" if group in answer else "does not have it"
            return f"The words have {group!r} {count} time{'s' * (count != 1)}, but the bag {has}."
    stray = next(group for group in answer if group not in expected)
    return f"The bag has {stray!r}, but that is not a group of {length} in any of the words."


make_bag = Exercise(
    solution=letters.make_bag,
    cases=[
        (["AT"], 1),
        (["AT"], 2),
        (["TOO"], 1),
        (["AAA"], 2),
        (["AT", "AT"], 2),
        (["TOOT", "TO"], 2),
        (["A", "BANANA"], 3),
    ],
    random_case=lambda rng: (
        [random_word(rng) for _ in range(rng.randrange(5))],
        rng.randint(1, 4),
    ),
    noun="group",
    explain=_explain_bag,
    hints=[
        "Start with an empty dict. Loop over the words, and inside that over the groups in each.",
        "A group's new count is one more than its old one, and `bag.get(group, 0)` is the old one.",
    ],
)


def _explain_common(expected: Weights, answer: Weights, bag: Weights, least: int) -> str:
    for tile, count in bag.items():
        if (tile in expected) != (tile in answer):
            fate = "be kept" if tile in expected else "be left out"
            return f"{tile!r} has a count of {count}, and `least` is {least}, so it should {fate}."
    return ""


keep_common = Exercise(
    solution=letters.keep_common,
    cases=[({"IN": 9}, 5), ({"ZV": 1}, 5), ({"ER": 5}, 5), ({"IN": 9, "ZV": 1, "ER": 5}, 5)],
    random_case=lambda rng: (random_bag(rng), rng.randint(1, 6)),
    noun="tile",
    explain=_explain_common,
    hints=[
        "Start a new, empty dict, and loop with `for tile, count in bag.items():`.",
        "Copy a tile and its count into the new dict if `count >= least`. Return the new dict.",
    ],
)

_RAFFLES = [{"E": 2, "T": 1}, {"T": 1, "E": 3}, {"A": 2, "Q": 0, "S": 2}, {"E": 5, "T": 3, "Z": 1}]
TICKET_CASES = [(bag, ticket) for bag in _RAFFLES for ticket in range(sum(bag.values()))]


def random_ticket(rng: Random) -> Case:
    bag = {"Q": 0} | random_bag(rng) if rng.random() < 0.2 else random_bag(rng)
    return bag, rng.randrange(sum(bag.values()))


def explain_holder(expected: str, answer: object, bag: Weights, ticket: int) -> str:
    first = sum(list(bag.values())[: list(bag).index(expected)])
    last = first + bag[expected] - 1
    held = f"ticket {first}" if first == last else f"tickets {first} to {last}"
    return f"{expected} holds {held}, so the answer is {expected!r}, not {answer!r}."


def _draw_holder(tile: str, bag: Weights, ticket: int) -> Picture:
    return draw_tiles([[tile]]) if bag == VAST_BAG else draw_tickets(bag, ticket, tile)


holder_of = Exercise(
    solution=letters.holder_of,
    cases=[*TICKET_CASES, (VAST_BAG, VAST_BAG["E"])],
    random_case=random_ticket,
    run=lambda function, bag, ticket: faults.without_listing(bag, lambda: function(bag, ticket)),
    explain=explain_holder,
    draw=_draw_holder,
    hints=[
        "Go through `bag.items()`, keeping a running total of the tickets given out so far.",
        "When E has its 5 tickets the total is 5, and they are numbered 0 to 4. "
        "So return the first tile that makes the total greater than the ticket.",
    ],
)

draw_tile = Exercise(
    solution=letters.draw_tile,
    cases=[
        (bag, Random(1))
        for bag in ({"E": 1, "T": 1}, {"E": 9, "Z": 1}, {"Q": 0, "IN": 1, "A": 2}, VAST_BAG)
    ],
    random_case=lambda rng: (random_bag(rng), Random(rng.random())),
    trials=4,
    run=faults.draw_many,
    judge=faults.judge_draws,
    call=f"draw_tile({{0}}, rng), {faults.DRAWS} times, counting the tiles",
    hints=[
        "The number of tickets is the sum of the bag's values.",
        "Give that number to `rng.randrange`, and give the ticket that you get to `holder_of`.",
    ],
)


def _random_filling(rng: Random) -> Case:
    width = rng.randint(1, 4)
    grid = [rng.choices(["", "", "C", "W"], k=width) for _ in range(rng.randint(1, 4))]
    return grid, random_bag(rng), Random(rng.random())


fill_from_bag = Exercise(
    solution=letters.fill_from_bag,
    cases=[
        ([["", ""]], {"E": 1}, Random(1)),
        ([["C", ""], ["", "W"]], {"E": 1}, Random(1)),
        (blank((6, 6)), {"E": 30, "Z": 1}, Random(1)),
        (blank((12, 12)), {"E": 1, "T": 1, "A": 1}, Random(1)),
        (blank((20, 20)), {"E": 3, "T": 1}, Random(1)),
    ],
    random_case=_random_filling,
    trials=40,
    changes="grid",
    judge=faults.judge_filling,
    draw=lambda filled, *case: draw_grid([row[:6] for row in filled[:6]]),
    buggy="""
        for row in grid:
            for column in range(len(row)):
                row[column] = rng.choice(list(bag))
    """,
    hints=[
        "Which cells should be given a tile, and which does it give one to?",
        "`list(bag)` has each kind of tile once, whatever its weight. "
        "You have just written a function that respects the weights.",
    ],
)


def _random_deal(rng: Random) -> Case:
    size = rng.randint(1, 4), rng.randint(1, 4)
    return size, random_bag(rng, "A E S T"), random_bag(rng, "IN ER QU"), Random(rng.random())


deal_board = Exercise(
    solution=letters.deal_board,
    cases=[
        (size, {"E": 5, "T": 1}, {"IN": 1, "ER": 4}, Random(1))
        for size in ((1, 2), (3, 2), faults.SAMPLED_SIZE)
    ],
    random_case=_random_deal,
    trials=20,
    run=faults.deal,
    judge=faults.judge_board,
    draw=lambda board, *case: draw_tiles(board),
    steps=600_000,
    hints=[
        "Start from `make_grid(size)`, and visit every cell, as `fill_from_bag` does.",
        "Where `rng.random() < 0.25`, draw the cell's tile from `pairs`. Draw the others from "
        "`singles`, with an `else` or with one call of `fill_from_bag` at the end.",
    ],
)
