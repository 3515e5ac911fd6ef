"""The board solver beside the usual notebook method; pruning; dealing; and the hunt."""

import statistics
from collections import Counter
from random import Random
from string import ascii_uppercase

from tests.benchmarks.measure import seconds, table
from wordgames import count_paths, dictionary, hunt_boards, solve_board, zearch
from wordgames.games.zearch.rules import one_game
from wordgames.grid.geometry import DIRECTIONS

BOARDS = 40
HUNTS = 50  # about one hunt in ten falls short, so ten would show little but luck
STEPS = list(DIRECTIONS.values())


def usual_method(rows, words, prefixes, min_length=4):
    """Recursion with a set of prefixes and a list for the path, as most notebooks have it."""
    found, height, width = {}, len(rows), len(rows[0])

    def extend(row, column, text, path):
        if len(text) >= min_length and text in words and text not in found:
            found[text] = path
        for down, right in STEPS:
            r, c = row + down, column + right
            if 0 <= r < height and 0 <= c < width and (r, c) not in path:
                longer = text + rows[r][c]
                if longer in prefixes:
                    extend(r, c, longer, [*path, (r, c)])

    for row in range(height):
        for column in range(width):
            if rows[row][column] in prefixes:
                extend(row, column, rows[row][column], [(row, column)])
    return found


def weighted_board(source, side, seed):
    bag, rng = source.bags()[1], Random(seed)
    return [bag.draw(side, rng) for _ in range(side)]


def uniform_board(side, seed):
    rng = Random(seed)
    return [rng.choices(ascii_uppercase, k=side) for _ in range(side)]


def solver(full):
    words = set(full.words)
    prefixes = {word[:end] for word in words for end in range(1, len(word) + 1)}
    kinds = {
        f"{side} x {side}, weighted letters": [weighted_board(full, side, n) for n in range(BOARDS)]
        for side in (4, 7, 12)
    }
    kinds["7 x 7, uniform letters"] = [uniform_board(7, n) for n in range(BOARDS)]
    kinds["7 x 7, Word Zearch tiles"] = [zearch(seed=n).rows for n in range(BOARDS)]
    rows = []
    for kind, boards in kinds.items():
        usual, ours = [], []
        for board in boards:
            assert set(solve_board(board, full.trie)) == set(usual_method(board, words, prefixes))
            usual.append(seconds(lambda b: usual_method(b, words, prefixes), [board] * 9))
            ours.append(seconds(lambda b: solve_board(b, full.trie), [board] * 9))
        times = [f"{1000 * statistics.mean(each):.2f}" for each in (usual, ours)]
        rows.append([kind, *times, f"{sum(usual) / sum(ours):.2f}"])
    table("Solving a board", ["Board", "Usual method, ms", "solve_board, ms", "Ratio"], rows)
    print(
        f"\nMean processor time over {BOARDS} seeded boards with the full dictionary; each board's "
        "time is the median of nine. The usual method keeps a set of prefixes and a list for the "
        "path, and tests a prefix before it recurses. Both find the same words, and neither is "
        "charged for building its trie or set."
    )


def pruning(full):
    rows = []
    for side in (2, 3, 4, 5, 7, 12):
        pruned, unpruned, exact = count_paths(weighted_board(full, side, 0), full)
        every = f"{unpruned:,}" if exact else f"about {unpruned:.0e}"
        rows.append([f"{side} x {side}", every, f"{pruned:,}"])
    table("Paths tried", ["Board", "Without pruning", "With pruning"], rows)
    print(
        "\nOne seeded board of weighted letters at each size, with the full dictionary. Past "
        "4 x 4 the paths without pruning are estimated from random walks."
    )


def dealing():
    rows = []
    for side in (4, 7, 12):
        rounds = [len(one_game(zearch(size=side, seed=n))) for n in range(BOARDS)]
        time = seconds(lambda n, side=side: zearch(size=side, seed=n), range(BOARDS))
        spread = min(rounds), statistics.median(rounds), max(rounds)
        rows.append([f"{side} x {side}", f"{1000 * time:.0f}", *(f"{n:g}" for n in spread)])
    table("Dealing Word Zearch", ["Board", "ms", "Fewest rounds", "Median", "Most"], rows)
    print(
        f"\nMedian processor time over {BOARDS} seeds, with the dictionary already loaded. Rounds "
        "are for a player who always takes the first word on offer."
    )


def hunting():
    rows = []
    for label, keep, generations in (("1 board", 1, 1200), ("30 boards (the default)", 30, 40)):
        scores = Counter()

        def hunt(seed, keep=keep, generations=generations, scores=scores):
            *_, best = hunt_boards(seed=seed, keep=keep, generations=generations)
            scores[best.score] += 1

        time = seconds(hunt, range(HUNTS))
        top = max(scores)
        rows.append([label, top, f"{scores[top]} of {HUNTS}", min(scores), f"{time:.1f}"])
    header = ["Kept each generation", "Top score", "Seeds that reach it", "Lowest", "Seconds"]
    table("Hunting for the best 3 x 3 board", header, rows)
    print("\nThe full dictionary, with the same number of nudges in each row; median time.")


def main():
    full = dictionary("full")
    solver(full)
    pruning(full)
    dealing()
    hunting()
