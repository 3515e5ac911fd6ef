"""Right and wrong answers to lesson 4 and its optional notebooks."""

from tests.course.marking import Says

_SCORES = "scores = [count_crossings(grid, word, start, step) for start, step in spots]"
_LONGEST_FIRST = "sorted(words, key=len, reverse=True)"
_FILL = "fill_from_bag(grid, make_bag(words, 1), rng)"

RIGHT = {
    "legal_spots": [
        """
def legal_spots(grid, word):
    return [
        ((r, c), DIRECTIONS[name])
        for name in sorted(DIRECTIONS)
        for c in range(len(grid[0]))
        for r in range(len(grid))
        if fits(grid, word, (r, c), DIRECTIONS[name])
    ]
""",
    ],
    "count_crossings": [
        """
def count_crossings(grid, word, start, step):
    return sum(grid[r][c] != "" for r, c in walk(start, step, len(word)))
""",
        """
def count_crossings(grid, word, start, step):
    row, column = start
    empty = 0
    for letter in word:
        if not grid[row][column]:
            empty += 1
        row, column = row + step[0], column + step[1]
    return len(word) - empty
""",
    ],
    "best_spot": [
        f"""
def best_spot(grid, word, spots, rng):
    {_SCORES}
    while True:
        i = rng.randrange(len(spots))
        if scores[i] == max(scores):
            return spots[i]
""",
        """
def best_spot(grid, word, spots, rng):
    shuffled = list(spots)
    rng.shuffle(shuffled)
    return max(shuffled, key=lambda spot: count_crossings(grid, word, *spot))
""",
    ],
    "place_words": [
        (_LONGEST_FIRST, "sorted(words, key=len)[::-1]"),
        """
def place_words(grid, words, rng):
    waiting, paths = rng.sample(words, len(words)), {}
    while waiting:
        word = max(waiting, key=len)
        waiting.remove(word)
        if legal_spots(grid, word) == []:
            continue
        spot = best_spot(grid, word, legal_spots(grid, word), rng)
        paths[word] = walk(spot[0], spot[1], len(word))
        for (row, column), letter in zip(paths[word], word):
            grid[row][column] = letter
    return paths
""",
    ],
    "left_out": [
        """
def left_out(words, paths):
    missing = list(words)
    for word in words:
        if word in paths:
            missing.remove(word)
    return missing
""",
        "def left_out(words, paths):\n    return [word for word in words if not paths.get(word)]",
    ],
    "make_puzzle": [
        """
def make_puzzle(words, size, rng):
    tries = 0
    while tries < 20:
        tries += 1
        grid = make_grid(size)
        paths = place_words(grid, words, rng)
        if set(paths) != set(words):
            continue
        letters = "".join(words)
        return [[cell or rng.choice(letters) for cell in row] for row in grid], paths
""",
    ],
    "starts_across": [
        """
def starts_across(row, word):
    for column in range(len(row)):
        cells = row[column : column + len(word)]
        if len(cells) == len(word) and all(a in ("", b) for a, b in zip(cells, word)):
            yield column
""",
    ],
    "room_for": [
        """
def room_for(length, stride, free):
    starts = free
    for _ in range(length - 1):
        starts = free & shift(starts, stride)
    return starts
""",
    ],
    "my_strategy": [
        lambda spots, rows, rng: max(spots, key=lambda spot: (spot.crossings, rng.random())),
        """
def my_strategy(spots, rows, rng):
    rng.shuffle(spots)
    spots.sort(key=lambda spot: spot.crossings)
    return spots[-1]
""",
    ],
    "my_filler": [
        lambda letters, rng: letters[rng.randint(0, len(letters) - 1)],
        lambda letters, rng: rng.sample(letters, 1)[0],
    ],
    "is_accident": [
        lambda copy, hidden: all(set(copy) - set(path) for path in hidden),
    ],
}

MISTAKES = {
    "legal_spots": [
        Says(("height, width =", "width, height ="), "is not in your list"),
        Says(("range(height)", "range(height - 1)"), "is not in your list"),
        Says(("DIRECTIONS.values()", "[(0, 1), (1, 0), (1, 1)]"), "going left"),
        Says(("((row, column), step))", "(row, column, step))"), "(start, step)"),
        Says(("((row, column), step))", "([row, column], step))"), "(start, step)"),
        Says(("((row, column), step))", "(step, (row, column)))"), "step"),
        Says(("return spots", "return spots + spots"), "more than once"),
        Says(("return spots", "return set(spots)"), "a list"),
        ("return spots", "return spots or None"),
        ("if fits(", "if grid[row][column] == '' and fits("),
        ("range(width)", "range(5)"),
    ],
    "count_crossings": [
        Says(("== letter", "== ''"), "you counted"),
        ("crossings += 1", "return 1"),
        ("grid[row][column] == letter", "letter in grid[row]"),
        ("grid[row][column] == letter", "grid[row][column] in word"),
        ("return crossings", "return crossings % len(word)"),
        """
def count_crossings(grid, word, start, step):
    return len({grid[r][c] for r, c in walk(start, step, len(word))} - {""})
""",
    ],
    "best_spot": [
        Says(("rng.choice(best)", "best[0]"), "never chose"),
        Says(("rng.choice(best)", "rng.choice(spots)"), "has more crossings"),
        Says(("rng.choice(best)", "most"), "one of the spots"),
        Says(("rng.choice(best)", "rng.choices(best)"), "one of the spots"),
        Says(("rng.choice(best)", "rng.choice(best + best[:1] * 3)"), "equal chances"),
        ("rng.choice(best)", "__import__('random').choice(best)"),
        Says(("    scores = []", "    spots, scores = legal_spots(grid, word), []"), "in the list"),
        f"""
def best_spot(grid, word, spots, rng):
    {_SCORES}
    return rng.choice([spot for spot, score in zip(spots, scores) if score] or spots)
""",
        f"""
def best_spot(grid, word, spots, rng):
    {_SCORES}
    best = 0
    for i in range(1, len(spots)):
        if scores[i] > scores[best] or (scores[i] == scores[best] and rng.random() < 0.5):
            best = i
    return spots[best]
""",
        """
def best_spot(grid, word, spots, rng):
    rng.shuffle(spots)
    return max(spots, key=lambda spot: count_crossings(grid, word, *spot))
""",
    ],
    "place_words": [
        Says((_LONGEST_FIRST, "words"), "longest"),
        Says((_LONGEST_FIRST, "sorted(words, key=len)"), "longest"),
        (_LONGEST_FIRST, "sorted(words, reverse=True)"),
        (_LONGEST_FIRST, "words.sort(key=len, reverse=True) or words"),
        Says(("write(grid, word, start, step)", "pass"), "Is the word written there?"),
        Says(("walk(start, step, len(word))", "(start, step)"), "The path of"),
        Says(("best_spot(grid, word, spots, rng)", "spots[0]"), "always goes in the same spot"),
        Says(("best_spot(grid, word, spots, rng)", "rng.choice(spots)"), "more crossings"),
        Says(("    return paths", "        else:\n            break\n    return paths"), "a turn"),
        ("    return paths", "        else:\n            paths[word] = []\n    return paths"),
        ("paths = {}", "paths, grid = {}, make_grid(size_of(grid))"),
        ("if spots:", "if True:"),
    ],
    "left_out": [
        Says(
            """
def left_out(words, paths):
    missing = list(words)
    for word in missing:
        if word in paths:
            missing.remove(word)
    return missing
""",
            "skip",
        ),
        """
def left_out(words, paths):
    for word in paths:
        words.remove(word)
    return words
""",
        ("return missing", "return sorted(missing)"),
        ("return missing", "return missing or None"),
    ],
    "make_puzzle": [
        Says(("range(TRIES)", "range(1)"), "all its tries"),
        ("range(TRIES)", "range(len(words))"),
        ("for _ in range(TRIES):", "while True:"),
        Says(("    return None", "    return grid, paths"), "never all fit"),
        ("if not left_out(words, paths):", "if paths:"),
        Says(("if not left_out(words, paths):", "if len(paths) == len(words):"), "twice"),
        Says((_FILL, "pass"), "still empty"),
        Says((_FILL, f"grid = {_FILL}"), "returns nothing"),
        Says(("make_bag(words, 1)", "make_bag(words, 2)"), "no letter of the words"),
        Says(("make_bag(words, 1)", "dict.fromkeys(''.join(words), 1)"), "about as often"),
        Says(("make_grid(size)", "make_grid(size[::-1])"), "height"),
        Says(("return grid, paths", "return grid"), "(grid, paths)"),
        Says(
            f"""
def make_puzzle(words, size, rng):
    grid = make_grid(size)
    for _ in range(20):
        paths = place_words(grid, words, rng)
        if not left_out(words, paths):
            {_FILL}
            return grid, paths
""",
            "each in a new grid",
        ),
    ],
    "starts_across": [
        Says((" + 1)", ")"), "column 0"),
        ('not in ("", letter)', '!= ""'),
        Says(("yield column", "return column"), "`yield`"),
        Says(
            """
def starts_across(row, word):
    columns = range(len(row) - len(word) + 1)
    return [c for c in columns if all(row[c + i] in ("", x) for i, x in enumerate(word))]
""",
            "`yield`",
        ),
        Says(
            """
def starts_across(row, word):
    columns = range(len(row) - len(word) + 1)
    return iter([c for c in columns if all(row[c + i] in ("", x) for i, x in enumerate(word))])
""",
            "`yield`",
        ),
        ('not in ("", letter)', "not in word"),
    ],
    "room_for": [
        Says(("i * stride", "i"), "room"),
        Says(("&=", "|="), "room"),
        ("i * stride", "stride"),
        ("i * stride", "i * abs(stride)"),
    ],
    "my_strategy": [
        Says(lambda spots, rows, rng: max(spots, key=lambda spot: spot.crossings), "never chose"),
        Says(lambda spots, rows, rng: rng.choice(spots), "has more crossings"),
        lambda spots, rows, rng: max(spot.crossings for spot in spots),
        lambda spots, rows, rng: rng.choice([spot for spot in spots if spot.crossings] or spots),
    ],
    "my_filler": [
        lambda letters, rng: rng.choice(sorted(set(letters))),
        lambda letters, rng: rng.choice("ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
        Says(lambda letters, rng: rng.choices(letters), "one letter"),
        lambda letters, rng: rng.choice(letters[1:]),
        lambda letters, rng: __import__("random").choice(letters),
    ],
    "is_accident": [
        lambda copy, hidden: copy not in hidden,
        lambda copy, hidden: not all(any(cell in path for path in hidden) for cell in copy),
        lambda copy, hidden: not any(copy[0] in path for path in hidden),
        lambda copy, hidden: not any(copy[-1] in path for path in hidden),
        lambda copy, hidden: not any(set(copy) <= set(path) for path in hidden[:1]),
        lambda copy, hidden: not any(set(copy) < set(path) for path in hidden),
    ],
}

_TEST = "if row[column + i] not in {}:"

EQUIVALENT = {
    "make_puzzle": {"return None -> pass": "A function that runs off its end returns None."},
    "starts_across": {
        " -> ".join(map(_TEST.format, ["('', letter)", "(letter, '')"])): "`in` ignores order.",
    },
    "room_for": {
        "for i in range(1, length): -> for i in range(0, length):": "`free & free` is `free`.",
    },
}
