"""The options that the puzzle commands share. Each has the name of the Python one that it sets."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click
import regex

from wordgames.errors import PuzzleError
from wordgames.games.kinds import LEVELS, kind_named, puzzle_kinds

Decorator = Callable[[Any], Any]


def together(*decorators: Decorator) -> Decorator:
    def decorate(command: Any) -> Any:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def puzzle_kind(name: str) -> str:
    return kind_named(name, "kind", puzzle_kinds()).name  # click reports a ValueError as misuse


def _size(text: str) -> object:
    if text.lower() in ("smallest", "snug", "roomy"):
        return text
    try:
        sides = tuple(map(int, text.lower().split("x")))
    except ValueError:
        advice = f"write 15, 12x18, smallest, snug or roomy, not {text!r}."
        raise click.BadParameter(advice) from None
    return sides[0] if len(sides) == 1 else sides


def _column(text: str) -> int | str:
    return int(text) if text.isdecimal() and len(text) < 9 else text


def _list(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def _directions(text: str) -> str | list[str]:
    return text if text.lower() in ("all", "forwards", "across and down") else _list(text)


def _blocked(text: str) -> Path | str:
    """What ends as a file's name does is never taken for a word, even if there is no such file."""
    return Path(text) if regex.search(r"\.\w{3,4}$", text) else text


def _levels(text: str) -> dict[str, object]:
    levels: dict[str, object] = {}
    for part in LEVELS if text.lower() == "all" else text.split(","):
        name, equals, count = map(str.strip, part.partition("="))
        if equals and not (count.isdecimal() and len(count) < 9):
            raise click.BadParameter(f"write all, easy,hard or easy=8,hard=20, not {text!r}.")
        levels[name] = int(count) if equals else {}
    return levels


def _instructions(_: click.Context, __: click.Parameter, texts: Sequence[str]) -> object:
    """Text that begins with a game's name and = is for that game. The rest is under None."""
    by_kind: dict[str | None, str] = {}
    for text in texts:
        name, equals, own = text.partition("=")
        try:
            by_kind[puzzle_kind(name if equals else "")] = own.strip()
        except PuzzleError:
            by_kind[None] = text
    if None in by_kind and len(by_kind) > 1:
        raise click.BadParameter("begin each with its game, as in 'codeword=Crack the code.'")
    return by_kind.get(None, by_kind or None)


WORDS = click.argument("words", required=False)
LANGUAGE = click.option(
    "--language",
    metavar="NAME",
    help="Such as es, Welsh, en-GB, numbers, or en+sh+th for cells of your own.",
)
ENCODING = click.option("--encoding", default="utf-8", metavar="NAME", help="If it is not UTF-8.")
DICTIONARY = click.option(
    "--dictionary", metavar="NAME", help="easy, familiar, common, full, spanish or a file."
)
READING = together(
    click.option(
        "--column",
        type=_column,
        metavar="COLUMN",
        help="The words' heading, position from 1, or all.",
    ),
    click.option(
        "--clue-column",
        type=_column,
        metavar="COLUMN",
        help="The clues' heading, position, or none.",
    ),
    click.option("--bracket-articles", is_flag=True, help="Hide fenêtre, and list (la) fenêtre."),
    click.option("--sheet", metavar="NAME", help="A workbook's sheet."),
    ENCODING,
    LANGUAGE,
)
MAKING = together(
    click.option("--theme", metavar="NAME", help="Use a ready-made list instead of WORDS."),
    click.option("--seed", help="Any text. The same seed makes the same puzzles."),
    click.option("--daily", is_flag=True, help="Take the seed from today's date."),
    click.option(
        "--levels",
        type=_levels,
        metavar="LEVELS",
        help="all, or copies of each: easy=8,medium=14,hard=8.",
    ),
    click.option("--title", help="The heading of each sheet."),
    click.option(
        "--size",
        type=_size,
        metavar="SIZE",
        help="15 or 12x18; a word search also takes smallest, snug or roomy.",
    ),
)
WORD_SEARCH = together(
    click.option(
        "--directions",
        type=_directions,
        metavar="WAYS",
        help="all, forwards, 'across and down', or a list such as right,down-right.",
    ),
    click.option("--shape", metavar="NAME", help="circle, diamond, heart or star."),
    click.option("--pick", type=int, metavar="N", help="Use N of the words in each puzzle."),
    click.option("--bonus", metavar="WORDS", help="Words to hide without listing them."),
    click.option(
        "--blocked",
        metavar="WORDS",
        type=_blocked,
        help="More words to keep out of the grid, or a .txt file of them.",
    ),
    click.option(
        "--listing", metavar="HOW", help="words, clues, scrambled, 'first letters' or count."
    ),
    click.option("--message", help="For the first leftover letters to spell."),
    click.option("--partial", is_flag=True, help="Leave out, and name, words that do not fit."),
    click.option(
        "--effort", type=int, metavar="N", help="Thousands of steps to try on a tight grid.  [20]"
    ),
)
CODEWORD = together(
    click.option("--given", type=int, metavar="N", help="How many letters are given.  [3]"),
    click.option("--grade", help="easy, medium or hard."),
    click.option("--include", metavar="WORDS", help="Words to work into a newspaper-style grid."),
    click.option("--word-bank", is_flag=True, help="List your words, to be fitted into the grid."),
    DICTIONARY,
)
OUTPUT = together(
    click.option(
        "-o", "--output", type=Path, help="A .pdf, .svg, .png, .txt, .csv, .html or .json file."
    ),
    click.option("--answers", is_flag=True, help="Add the answers, on their own sheets."),
    click.option("--separate-answers", is_flag=True, help="Put them in NAME-answers.pdf."),
    click.option("--answers-per-page", type=int, metavar="N", help="1, 2, 4 or 6."),
    click.option("--hide-filler", is_flag=True, help="Answers show only the hidden words."),
    click.option("--per-page", type=int, metavar="N", help="1, 2 or 4 puzzles.  [1]"),
    click.option(
        "--booklet",
        metavar="TITLE",
        multiple=True,
        callback=lambda _, __, lines: "\n".join(lines) if lines else None,
        help="Add a cover and page numbers. Repeat it for a subtitle.",
    ),
    click.option("--crop", metavar="TO", help="grid or list: a picture to paste."),
    click.option("--paper", metavar="SIZE", help="A4, A5, A3, Letter, Legal, 6x9in...  [A4]"),
    click.option("--orientation", metavar="WAY", help="portrait or landscape.  [portrait]"),
    click.option("--margin", type=float, metavar="MM", help="In millimetres.  [15]"),
    click.option("--binding", type=float, metavar="MM", help="More margin at the inner edge."),
    click.option("--print-size", metavar="SIZE", help="compact, standard or large.  [standard]"),
    click.option("--lower-case", is_flag=True, help="Small letters in the grid."),
    click.option("--font", type=Path, help="A .ttf or .otf file."),
    click.option(
        "--instructions",
        multiple=True,
        callback=_instructions,
        help="Your own, for the first kind of puzzle, or 'GAME=TEXT' for each.",
    ),
    click.option("--sheet-language", metavar="NAME", help="Of the fixed words.  [--language]"),
    click.option("--hide-seed", is_flag=True, help="Leave the seed off the foot."),
    click.option(
        "--labels", type=_list, metavar="LABELS", help="For the lines at the top.  [Name,Date]"
    ),
)


def copies(default: int) -> Decorator:
    about = f"How many different puzzles.  [{default}]"
    return click.option("--copies", type=int, default=default, metavar="N", help=about)
