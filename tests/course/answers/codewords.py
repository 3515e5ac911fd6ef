from collections import Counter

from tests.course.marking import Says


def greedy(answer, rivals):
    chosen = []
    while rivals:
        doubts = Counter(n for rival in rivals for n in answer if rival[n] != answer[n])
        chosen.append(max(doubts, key=doubts.get))
        rivals = [rival for rival in rivals if rival[chosen[-1]] == answer[chosen[-1]]]
    return chosen


RIGHT = {
    "make_code": [
        "def make_code(rng):\n    return dict(zip(ALPHABET, rng.sample(range(1, 27), 26)))",
        """
        def make_code(rng):
            code = {}
            for letter in ALPHABET:
                number = rng.randint(1, 26)
                while number in code.values():
                    number = rng.randint(1, 26)
                code[letter] = number
            return code
        """,
    ],
    "translate": [
        """
        def translate(grid, swaps):
            return [[swaps[item] if item in swaps else item for item in row] for row in grid]
        """
    ],
    "entries_in": [
        """
        def entries_in(grid):
            cells = {(r, c): x for r, row in enumerate(grid) for c, x in enumerate(row) if x}
            entries = []
            for row, column in cells:
                for down, right in (1, 0), (0, 1):
                    run, r, c = (), row, column
                    while (r, c) in cells and (row - down, column - right) not in cells:
                        run, r, c = run + (cells[r, c],), r + down, c + right
                    if len(run) >= 2:
                        entries.append(run)
            return entries
        """
    ],
    "join_word": [
        """
        def join_word(grid, word, rng):
            spots = [spot for spot in legal_spots(grid, word) if spot[1] in [(0, 1), (1, 0)]]
            rng.shuffle(spots)
            for start, step in spots:
                trial = [row[:] for row in grid]
                write(trial, word, start, step)
                if sorted(entries_in(trial)) == sorted([tuple(word), *entries_in(grid)]):
                    if count_crossings(grid, word, start, step):
                        return trial
            return translate(grid, {})
        """
    ],
    "pattern": [
        """
        def pattern(items):
            first = {}
            return tuple(first.setdefault(item, place) for place, item in enumerate(items))
        """
    ],
    "words_that_fit": [
        """
        def words_that_fit(key, entry, words):
            fitting = []
            for word in sorted(words):
                pairs = set(key.items()) | set(zip(entry, word))
                numbers, letters = {n for n, _ in pairs}, {letter for _, letter in pairs}
                if len(word) == len(entry) and len(pairs) == len(numbers) == len(letters):
                    fitting.append(word)
            return fitting
        """
    ],
    "every_key": [
        """
        def every_key(key, options):
            if len(options) == 0:
                return [dict(key)]
            entry = min(reversed(options), key=lambda e: len(words_that_fit(key, e, options[e])))
            rest = {e: words_that_fit(key, e, options[e]) for e in options if e != entry}
            found = []
            for word in words_that_fit(key, entry, options[entry]):
                bigger = dict(zip(entry, word))
                bigger.update(key)
                found = every_key(bigger, rest) + found
            return found
        """
    ],
    "play_codeword": [
        """
        def play_codeword(words, rng):
            numbers, given, answer = make_codeword(words, rng)
            mine = dict(given)
            while translate(numbers, mine) != translate(numbers, answer):
                print(", ".join(f"{number}={letter}" for number, letter in sorted(mine.items())))
                for row in translate(numbers, mine):
                    print("|".join(str(item or "#").center(4) for item in row))
                try:
                    number, letter = input("Your move, such as 12 E? ").split()
                    right = answer[int(number)]
                except Exception:
                    print("Pardon?")
                    continue
                mine[int(number)] = letter.upper().replace("?", right)
            print("Well done")
        """
    ],
    "letters_agreed": [
        lambda entry, words: {
            n: column[0]
            for n, column in zip(entry, zip(*words, strict=True), strict=True)
            if column.count(column[0]) == len(words)
        }
    ],
    "fewest_given": [
        """
        def fewest_given(answer, rivals):
            if not rivals:
                return ()
            choices = []
            for n in answer:
                if rivals[0][n] != answer[n]:
                    left = [rival for rival in rivals if rival[n] == answer[n]]
                    choices.append((n, *fewest_given(answer, left)))
            return min(choices, key=len)
        """
    ],
    "decode_entry": [
        lambda entry, key: "".join((dict.fromkeys(entry, "?") | key)[n] for n in entry)
    ],
    "entries_in_row": [
        """
        def entries_in_row(row):
            runs = [()]
            for number in row:
                runs[-1:] = [runs[-1] + (number,)] if number else [runs[-1], ()]
            return [run for run in runs if len(run) >= 2]
        """
    ],
    "same_pattern": [
        lambda word, entry: [word.index(c) for c in word] == [entry.index(n) for n in entry]
    ],
}

MISTAKES = {
    "make_code": [
        Says(("place + 1", "place"), "from 1 to 26"),
        Says(("rng.shuffle(letters)", "letters = rng.shuffle(letters)"), "returns nothing"),
        Says(("place + 1", "rng.randint(1, 26)"), "letters have the number"),
        Says(("code[letter] = place + 1", "code[place + 1] = letter"), "from each of the 26"),
        Says(("rng.shuffle(letters)", "import random; random.shuffle(letters)"), "`rng`"),
        Says(
            ("rng.shuffle(letters)", "n = rng.randrange(26); letters = letters[n:] + letters[:n]"),
            "gives B's away",
        ),
        ("rng.shuffle(letters)", "letters[:25] = rng.sample(letters[:25], 25)"),
    ],
    "translate": [
        Says(("new_grid.append(new_row)", "row[:] = new_row"), "The old grid was"),
        Says(("append(new_row)", "append(new_row if swaps else row)"), "shares a row"),
        Says(("new_row = []", "new_row = new_grid[0] if new_grid else []"), "all one list"),
        ("swaps.get(item, item)", "swaps.get(item, '')"),
        ("swaps.get(item, item)", "swaps.get(swaps.get(item), swaps.get(item, item))"),
        Says(("return new_grid", "return [tuple(row) for row in new_grid]"), "needs a list"),
    ],
    "entries_in": [
        Says(('list(line) + [""]', "line"), "It ends at the edge"),
        Says(("grid + list(zip(*grid))", "grid"), "going down, is missing"),
        Says(("len(run) > 1", "run"), "two or more"),
        Says(("tuple(run)", "run"), "needs a tuple"),
        Says(("return entries", "return list(dict.fromkeys(entries))"), "in the grid 2 times"),
        ('item != ""', "str(item).isalpha()"),
    ],
    "join_word": [
        Says(
            ("sorted(entries_in(trial)) == wanted", "tuple(word) in entries_in(trial)"),
            "should still say AT",
        ),
        Says(("count_crossings(grid, word, start, step) > 0", "True"), "has to cross"),
        Says(("rng.choice(good)", "good[0]"), "two good spots"),
        Says(("translate(grid, {})", "list(grid)"), "changed `grid`"),
        Says(("write(trial,", "trial = write(trial,"), "returns nothing"),
        ("sorted(entries_in(trial)) == wanted", "len(entries_in(trial)) == len(wanted)"),
        ("sorted(entries_in(trial)) == wanted", "set(entries_in(trial)) <= set(wanted)"),
        ("sorted(entries_in(trial)) == wanted", "set(entries_in(trial)) == set(wanted)"),
        (
            "count_crossings(grid, word, start, step) > 0",
            "count_crossings(grid, word, start, step) == 1",
        ),
        Says(("return grid", "return None"), "is a grid"),
    ],
    "pattern": [
        Says(("items.index(item)", "items.count(item)"), "first appears"),
        ("items.index(item)", "list(dict.fromkeys(items)).index(item)"),
        ("items.index(item)", "''.join(map(str, items)).index(str(item))"),
    ],
    "words_that_fit": [
        Says(
            (
                "pattern(known + word) == wanted",
                "pattern(word) == pattern(entry)"
                " and all(key.get(n, c) == c for n, c in zip(entry, word))",
            ),
            "R would be both 20 and 22",
        ),
        ("pattern(known + word) == wanted", "pattern(word) == pattern(entry)"),
        ("pattern(known + word) == wanted", "len(set(known + word)) == len(set(wanted))"),
        ("key.values()", "sorted(key.values())"),
    ],
    "every_key": [
        Says(("return [key]", "return key"), "a list of keys"),
        Says(("len(narrowed[entry]) < len(narrowed[best])", "len(entry) < len(best)"), "shortest"),
        Says(("return keys", "return keys[:1]"), "is missing"),
        Says(("len(narrowed[entry]) < len(narrowed[best])", "False"), "far more"),
        Says(
            ("len(narrowed[entry]) < len(narrowed[best])", "len(words) < len(options[best])"),
            "far more",
        ),
        Says((", narrowed)", ", {entry: options[entry] for entry in narrowed})"), "far more"),
        Says(
            ("key | dict(zip(best, word))", "key.update(zip(best, word)) or key"), "changed `key`"
        ),
        ("key | dict(zip(best, word))", "dict(zip(best, word))"),
    ],
    "play_codeword": [
        Says((".upper()", ""), "a line that reads"),
        Says((" and int(move[0]) in answer", ""), "the puzzle is solved"),
        (" and move[0].isdigit()", ""),
        Says(("key != answer", "len(key) < len(answer)"), "not solved"),
        Says(("translate(numbers, key)", "translate(numbers, answer)"), "At first"),
        Says(("make_codeword(words, rng)", "make_codeword(words, None)"), "Hand `words`"),
    ],
    "letters_agreed": [
        Says(("len(letters) == 1", "words[0][i] == words[-1][i]"), "could be"),
        Says(("agreed[number]", "agreed[i]"), "entry's numbers"),
        ("in words:", "in words[:3]:"),
    ],
    "fewest_given": [
        Says(("range(len(answer))", "range(3)"), "would do"),
        Says(("range(len(answer))", "[2]"), "a list of length 0 would do"),
        ("range(len(answer))", "range(4)"),
        lambda answer, rivals: [n for n in answer if any(r[n] != answer[n] for r in rivals)],
        greedy,
    ],
    "decode_entry": [
        Says(lambda entry, key: "".join(key[n] for n in entry if n in key), "for every number"),
        Says(lambda entry, key: [key.get(n, "?") for n in entry], "one string"),
        lambda entry, key: "".join(key.setdefault(n, "?") for n in entry),
    ],
    "entries_in_row": [
        Says(("len(run) > 1", "run"), "The entry [1] should not be there"),
        """
        def entries_in_row(row):
            entries, run = [], []
            for number in row:
                if number != 0:
                    run.append(number)
                if number == 0 or number == row[-1]:
                    if len(run) > 1:
                        entries.append(run)
                    run = []
            return entries
        """,
        Says(
            """
            def entries_in_row(row):
                i, run = 0, []
                while i < len(row): run.append(row[i]); print(run)
            """,
            "a loop that never ends",
        ),
    ],
    "same_pattern": [
        Says(
            lambda word, entry: len(word) == len(entry) and len(set(word)) == len(set(entry)),
            "different places",
        ),
        lambda word, entry: (
            len(word) == len(entry) and len(set(zip(word, entry, strict=True))) == len(set(entry))
        ),
        lambda word, entry: all(
            word.index(c) == entry.index(n) for c, n in zip(word, entry, strict=False)
        ),
    ],
}

EQUIVALENT = {
    "every_key": {
        "if len(narrowed[entry]) < len(narrowed[best]): -> "
        "if len(narrowed[entry]) <= len(narrowed[best]):": "Any of the tied entries will do."
    },
    "letters_agreed": {
        "agreed[number] = words[0][i] -> agreed[number] = words[-1][i]": "All the words agree here."
    },
    "entries_in_row": {"entries, run = ([], []) -> run, entries = ([], [])": "Both start empty."},
}
