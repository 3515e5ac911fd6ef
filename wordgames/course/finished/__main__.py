"""Make, print and play puzzles in a terminal: python -m mygames, perhaps with your own words."""

import sys
from random import Random

from wordgames.course.finished._types import Game, Games
from wordgames.course.finished.codeword import play_codeword
from wordgames.course.finished.filler import make_tidy_puzzle
from wordgames.course.finished.grid import grid_text
from wordgames.course.finished.hangman import play_hangman
from wordgames.course.finished.wordlist import load_words
from wordgames.course.finished.wordsearch import play_wordsearch
from wordgames.course.finished.zearch import play_zearch


def pick_words(words: list[str], count: int, rng: Random) -> list[str]:
    """A list of `count` different words, chosen at random from those with 4 to 8 letters."""
    suitable = []
    for word in words:
        if 4 <= len(word) <= 8:
            suitable.append(word)
    return rng.sample(suitable, count)


def puzzle_page(words: list[str], rng: Random) -> str:
    """One string: a word search of 12 by 12 and the words to find, or else why there is none."""
    puzzle = make_tidy_puzzle(words, (12, 12), rng)
    if puzzle is None:
        return "Those words do not fit. Try fewer, or shorter ones."
    return grid_text(puzzle[0]) + "\n\nFind: " + ", ".join(words)


def play_typed(game: Game) -> None:
    """Show the game and pass it moves, until it is won or lost or the player types nothing."""
    while not game.won() and not game.lost():
        print(game.show())
        text = input("Your move, or Enter to stop: ")
        if text == "":
            return
        print(game.move(text))


def menu(games: Games, words: list[str], rng: Random) -> None:
    """List the games, numbered from 1, and play the one chosen, until the player types nothing."""
    while True:
        by_number = {}
        for i, name in enumerate(games):
            print(i + 1, name)
            by_number[str(i + 1)] = games[name]
        choice = input("Type a number, or Enter to stop: ")
        if choice == "":
            return
        if choice in by_number:
            by_number[choice](words, rng)


def play_a_word_search(words: list[str], rng: Random) -> None:
    play_wordsearch(pick_words(words, 6, rng), rng)


def play_my_game(words: list[str], rng: Random) -> None:
    try:
        from wordgames.course.own_game.my_game import new_game
    except ImportError as error:
        print("Your own game is not ready:", error)
    else:
        play_typed(new_game(rng))


GAMES = {
    "Word search": play_a_word_search,
    "Word Zearch": play_zearch,
    "Hangman": play_hangman,
    "Codeword": play_codeword,
    "My own game": play_my_game,
}

if __name__ == "__main__":
    own_words = sorted(set(" ".join(sys.argv[1:]).upper().replace(",", " ").split()))
    print(puzzle_page(own_words or pick_words(load_words(), 8, Random()), Random()) + "\n")
    try:
        menu(GAMES, load_words(), Random())
    except (EOFError, KeyboardInterrupt):
        print()
