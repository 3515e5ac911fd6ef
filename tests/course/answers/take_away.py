from tests.course.marking import Says

RIGHT = {
    "pick_words": [
        """
        def pick_words(words, count, rng):
            pool = [word for word in words if 3 < len(word) < 9]
            rng.shuffle(pool)
            return sorted(pool[:count])
        """
    ],
    "puzzle_page": [
        """
        def puzzle_page(words, rng):
            made = make_tidy_puzzle(words, (12, 12), rng)
            if not made:
                return "Sorry!"
            grid, paths = made
            return "\\n".join(["MY PUZZLE", *paths, "", grid_text(grid)])
        """
    ],
    "play_typed": [
        """
        def play_typed(game):
            while True:
                if game.won() or game.lost():
                    print(game.show(), "The end.")
                    break
                line = input(game.show() + "> ").strip().upper()
                if not line:
                    break
                message = game.move(line)
                print(">>", message)
        """
    ],
    "menu": [
        """
        def menu(games, words, rng):
            names = list(games)
            for number, name in enumerate(names, 1):
                print(f"({number}) {name}")
            while choice := input("Which? "):
                if choice.isdigit() and 1 <= int(choice) <= len(names):
                    games[names[int(choice) - 1]](words, rng)
                else:
                    print("Pardon?")
        """,
        """
        def menu(games, words, rng):
            names = list(games)
            for i, name in enumerate(names):
                print(i + 1, name)
            while True:
                choice = input()
                if choice == "":
                    return
                try:
                    number = int(choice)
                    if number >= 1:
                        games[names[number - 1]](words, rng)
                except (ValueError, IndexError):
                    print("Pardon?")
        """,
    ],
}

MISTAKES = {
    "pick_words": [
        Says(("rng.sample(suitable, count)", "suitable[:count]"), "the same chance"),
        Says(("rng.sample(suitable, count)", "rng.choices(suitable, k=count)"), "different words"),
        Says(("    suitable = []", "    rng.shuffle(words)\n    suitable = []"), "changed `words`"),
    ],
    "puzzle_page": [
        Says(('", ".join(words)', "str(puzzle[1])"), "gives away"),
        Says(('", ".join(words)', '""'), "does not tell the player"),
        Says(
            ("return grid_text(puzzle[0]) +", "print(grid_text(puzzle[0]))\n    return"),
            "a grid of 12",
        ),
        Says(('"\\n\\nFind: " + ', ""), "runs into other text"),
        Says(("grid_text(puzzle[0])", "str(puzzle[0])"), "as `grid_text` lays it out"),
    ],
    "play_typed": [
        Says((" and not game.lost()", ""), "after the game was lost"),
        Says(("print(game.move(text))", "game.move(text)"), "did not print the message"),
        Says(("print(game.show())", "print(game.show)"), "without printing"),
    ],
    "menu": [
        Says(("print(i + 1, name)", "print(i, name)"), "with the number 1"),
        Says(("choice](words, rng)", "choice](words, rng)\n            return"), "stopped before"),
        """
        def menu(games, words, rng):
            names = list(games)
            while True:
                for i, name in enumerate(names):
                    print(i + 1, name)
                choice = input()
                if choice == "":
                    return
                if choice.isdigit() and int(choice) <= len(names):
                    games[names[int(choice) - 1]](words, rng)
        """,
    ],
}

EQUIVALENT = {}
