from tests.course.marking import Says

_TRIAL = "strategy(make_grid((side, side)), words, Random(seed))"
_PACK = "max(spots, key=lambda spot: (spot.crossings, -spot.start[0]))"

RIGHT = {
    "pooled_share": [
        """
        def pooled_share(counts):
            everything = sum(trials for _, trials in counts)
            return sum(fits / everything for fits, _ in counts)
        """
    ],
    "count_once": [
        """
        def count_once(outcomes):
            by_seed = dict(outcomes)
            return [sum(by_seed.values()), len(by_seed)]
        """
    ],
    "league_table": [
        """
        def league_table(counts):
            return reversed(sorted(counts, key=lambda name: confidence_interval(*counts[name])))
        """
    ],
    "side_by_counting": [
        """
        def side_by_counting(words):
            import math
            return max(math.ceil(math.sqrt(sum(map(len, words)))), *map(len, words))
        """
    ],
    "run_trial": [
        """
        def run_trial(strategy, words, side, seed):
            grid = [[""] * side for _ in range(side)]
            return set(strategy(grid, sorted(words), rng=Random(seed))) == set(words)
        """
    ],
    "share_that_fit": [
        """
        def share_that_fit(trial, trials):
            return sum(trial(n + 1) for n in range(trials)) / trials
        """
    ],
    "safe_size": [
        """
        def safe_size(results, strategy, wanted):
            for result in sorted(results, key=lambda result: result["size"]):
                if result["strategy"] == strategy and not result["low"] < wanted:
                    return result["size"]
        """
    ],
    "best_try": [
        """
        def best_try(strategy, words, size, tries, rng):
            return max([strategy(make_grid(size), words, rng) for _ in range(tries)], key=len)
        """,
        ("best = paths", "best = paths\n        if not left_out(words, best):\n            break"),
    ],
    "pack_from_the_top": [
        """
        def pack_from_the_top(spots, rows, rng):
            most = max(spot.crossings for spot in spots)
            best = [spot for spot in spots if spot.crossings == most]
            top = min(spot.start[0] for spot in best)
            return rng.choice([spot for spot in best if spot.start[0] == top])
        """
    ],
}

MISTAKES = {
    "pooled_share": [
        Says(("all_fits / all_trials", "all_fits / len(counts)"), "1 of the 3 trials"),
        ("all_fits / all_trials", "round(all_fits / all_trials, 2)"),
        ("all_trials += trials", "all_trials += counts[0][1]"),
    ],
    "count_once": [
        Says(("len(seen)", "len(outcomes)"), "Different seeds: 1."),
        ("if seed not in seen", "if seed"),
        ("seen.add(seed)", "seen.add(seed[-1])"),
        ("fits, len(seen)", "len(seen), fits"),
    ],
    "league_table": [
        Says(("confidence_interval(fits, trials)[0]", "fits / trials"), "can promise 82.6%"),
        ("confidence_interval(fits, trials)[0]", "fits"),
        ("trials)[0]", "trials)[1]"),
        (", reverse=True", ""),
        Says(("counts, key=promise", "map(promise, counts)"), "each of the names"),
    ],
    "side_by_counting": [
        Says(("len(max(words, key=len))", "1"), "too long"),
        Says(("max(words, key=len)", "max(words)"), "is too long"),
        Says(("side * side <", "side * side <="), "more than it needs"),
        Says(("side * side <", "(side + 1) ** 2 <="), "has only"),
        ("while", "if"),
    ],
    "run_trial": [
        Says(("Random(seed)", "Random(1)"), "`Random(seed)`"),
        Says(("Random(seed)", "seed"), "`Random(seed)`"),
        Says(("(side, side)", "(side, side + 1)"), "empty grid"),
        Says(("left_out(words, paths) == []", "len(paths) == len(words)"), "left no word out"),
        Says(("left_out(words, paths) == []", "bool(paths)"), "left a word out"),
        Says((" == []", ""), "True or False"),
        Says((_TRIAL, "dict.fromkeys(words)"), "ran it 0 times"),
    ],
    "share_that_fit": [
        Says(("range(1, trials + 1)", "range(trials)"), "Of the seeds 1 to"),
        ("range(1, trials + 1)", "range(1, trials)"),
        ("if trial(seed)", "if trial(fits + 1)"),
        ("fits / trials", "round(fits / trials, 2)"),
    ],
    "safe_size": [
        Says(('result["strategy"] == strategy and ', ""), "has no result"),
        Says(("min(sizes, default=None)", "sizes[0] if sizes else None"), "which is smaller"),
        Says((">= wanted", "> wanted"), "is safe"),
        Says(('result["low"]', 'result["chance"]'), "is only"),
        Says(('result["size"]', 'result["side"]'), "A result has 'strategy', 'size'"),
        Says(
            """
            def safe_size(results, strategy, wanted):
                for result in sorted(results, key=lambda result: result["low"]):
                    if result["strategy"] == strategy and result["low"] >= wanted:
                        return result["size"]
            """,
            "which is smaller",
        ),
    ],
    "best_try": [
        Says(("len(paths) > len(best)", "paths"), "another placed"),
        Says(("words, rng)\n", "words, Random(1))\n"), "the `rng`"),
        Says(("return best", "return len(best)"), "dict of paths"),
        Says(("best = paths", "return paths"), "should have 2 tries"),
        Says(
            """
            def best_try(strategy, words, size, tries, rng):
                grid = make_grid(size)
                return max([strategy(grid, words, rng) for _ in range(tries)], key=len)
            """,
            "new, empty grid",
        ),
    ],
    "pack_from_the_top": [
        ("-spot.start[0]", "spot.start[0]"),
        Says((_PACK, "min(spots, key=lambda it: (it.start[0], -it.crossings))"), "more crossings"),
        (_PACK, "max(spots, key=lambda spot: spot.crossings)"),
        Says(("-spot.start[0]", "-min(spot.cells)[0]"), "starts in row 1"),
    ],
}

EQUIVALENT = {
    "best_try": {
        "if len(paths) > len(best): -> if len(paths) >= len(best):": "Any best try will do."
    },
}
