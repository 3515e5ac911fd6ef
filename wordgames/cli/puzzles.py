"""The commands that make, print and solve puzzles, and the one that builds a dictionary."""

import sys
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from wordgames.cli.grid_text import read_grid
from wordgames.cli.options import (
    CODEWORD,
    DICTIONARY,
    ENCODING,
    LANGUAGE,
    MAKING,
    OUTPUT,
    READING,
    WORD_SEARCH,
    WORDS,
    copies,
    puzzle_kind,
    together,
)
from wordgames.errors import PuzzleError
from wordgames.files import MAX_FILE_BYTES, decode, read_limited, refuse_to_overwrite, within_limit
from wordgames.games.kinds import Options, Puzzle, TypedGrid, all_kinds
from wordgames.printing.export import FORMATS, as_plain_text, export, format_of, paths_for
from wordgames.printing.packs import cautions_for, pack
from wordgames.printing.sheets import sheets_of
from wordgames.printing.style import STYLE_OPTIONS, Style
from wordgames.saving import puzzle_in, save, save_set, set_in
from wordgames.seeds import Seed, settle_seed
from wordgames.words.dictionary import build_dictionary, dictionary, dictionary_for
from wordgames.words.themes import theme
from wordgames.words.wordlists import WordList, by_title, list_in, read_words, split_words

_READING = ("column", "clue_column", "sheet", "encoding", "bracket_articles")
_ON_PAPER = (".pdf", ".svg", ".png")
_FORMATS = (*FORMATS, ".json")
_INPUTS = {
    "words": "the word list",
    "dictionary": "the dictionary",
    "blocked": "the block list",
    "font": "the font",
}
_MOST_NAMED = 20  # of the entries that a dictionary skips


@click.command()
@together(WORDS, copies(1), MAKING, WORD_SEARCH, READING, OUTPUT)
def search(**options: Any) -> None:
    """Make word searches from WORDS: a .txt, .csv, .tsv or .xlsx file, or - for standard input."""
    _make(["word search"], _typed(options))


@click.command()
@together(WORDS, copies(1), MAKING, CODEWORD, READING, OUTPUT)
def codeword(**options: Any) -> None:
    """Make codewords from WORDS or, without any, as a newspaper does."""
    _make(["codeword"], _typed(options))


@click.command("pack")
@click.option(
    "--kind",
    metavar="GAME",
    type=puzzle_kind,
    multiple=True,
    default=["search", "codeword"],
    help="Any game that prints, such as zearch. Repeat it to take turns.  [search and codeword]",
)
@click.option("--clearable", is_flag=True, help="Word Zearch boards that use up every tile.")
@together(WORDS, copies(10), MAKING, WORD_SEARCH, CODEWORD, READING, OUTPUT)
def mixed_pack(kind: Sequence[str], **options: Any) -> None:
    """Make a numbered run of puzzles of several kinds."""
    _make(kind, _typed(options))


@click.command("print")
@click.argument("saved", nargs=-1, required=True)
@OUTPUT
def print_saved(**options: Any) -> None:
    """Print puzzles or sets that were SAVED as .json. A set has options, which yours overrule."""
    typed = _typed(options)
    sets = [set_in(*_contents(name)) for name in typed.pop("saved")]
    puzzles = [puzzle for each in sets for puzzle in each.puzzles]
    output, style = typed.pop("output", None), dict(sets[0].options)
    if not output or output.suffix.lower() not in (".pdf", ".json"):
        style.pop("booklet", None)
    style |= typed
    _write(puzzles, output, style.pop("answers", False), style, puzzles[0].seed)


@click.command()
@click.argument("puzzle")
@WORDS
@click.option("--given", default="", metavar="LETTERS", help="A codeword's, such as 7=E,12=T.")
@DICTIONARY
@READING
def solve(puzzle: str, words: str | None, given: str, **reading: Any) -> None:
    """Solve a saved PUZZLE, or a grid typed out with a row to a line.

    Letters with WORDS to find are a word search, numbers are a codeword, and letters alone are a
    Word Zearch board. A codeword may hold words that the dictionary lacks: they are listed, and a
    letter that is only a guess has a ? after it.
    """
    content, name = _contents(puzzle)
    if name.lower().endswith((".xlsx", ".xls", ".ods", ".numbers")):
        raise PuzzleError(f"Cannot read a grid from {name}: save it as CSV.")
    source, language, encoding = reading.pop("dictionary"), reading["language"], reading["encoding"]
    text = decode(content, name, encoding)
    if name.lower().endswith(".json") or text.lstrip().startswith("{"):
        click.echo(as_plain_text(sheets_of([puzzle_in(content, name)], answers=True)), nl=False)
        return
    listed = None if words is None else list_in(*_contents(words), **reading).words
    grid = read_grid(text)
    if listed is None and grid.words is not None:
        listed = split_words(grid.words, language=language)
    own = source and dictionary(source, language=language, encoding=encoding)
    known = own or dictionary_for(language, "full")
    try:
        click.echo(_answers(TypedGrid(grid.rows, listed, given or grid.given, known, language)))
    finally:  # a row that was taken for a title may be why it could not be solved
        for note in grid.notes:
            click.echo(note, err=True)


@click.command()
@click.argument("words", type=Path)
@click.option("-o", "--output", type=Path, metavar="FILE", help="[default: WORDS.built.json]")
@LANGUAGE
@ENCODING
def build(words: Path, output: Path | None, **reading: Any) -> None:
    """Turn a long list of WORDS into a dictionary that loads quickly."""
    path = build_dictionary(words, output, **reading)
    with warnings.catch_warnings(action="ignore"):  # what was skipped is told in full below
        built = dictionary(path)
    skipped = f", and {len(built.skipped):,} skipped" if built.skipped else ""
    click.echo(f"Wrote {path}: {len(built):,} words{skipped}.")
    for entry, reason in list(built.skipped.items())[:_MOST_NAMED]:
        click.echo(f"Skipped {entry!r:.80}: it {reason}.", err=True)
    if len(built.skipped) > _MOST_NAMED:
        click.echo(f"All {len(built.skipped):,} are listed under 'skipped' in {path}.", err=True)


def _answers(grid: TypedGrid) -> str:
    for kind in reversed(all_kinds()):  # a game that was added has the first say
        if (answers := kind.solve(grid)) is not None:
            return answers
    raise PuzzleError("No game knows how to solve this grid.")


def _typed(options: Options) -> Options:
    """Only those that were typed, so that the defaults are the package's own.

    It makes sure that no file which they would write is one that they read.
    """
    typed = {
        name: value
        for name, value in options.items()
        if value is not None and value is not False and value != ()
    }
    if typed.pop("separate_answers", False):
        if "output" not in typed:
            raise click.UsageError("--separate-answers needs -o, to name its file after.")
        typed["answers"] = "separate"
    if "output" in typed:
        outputs = paths_for(typed["output"], typed.get("answers", False))
        inputs = [(what, typed[name]) for name, what in _INPUTS.items() if name in typed]
        inputs += (("the saved puzzle", file) for file in typed.get("saved", ()))
        for what, file in inputs:
            refuse_to_overwrite(outputs, what, 0 if file == "-" else file)  # 0: standard input
    return typed


def _make(kinds: Sequence[str], options: Options) -> None:
    """Options are taken out as they are used, which leaves the makers' own."""
    output, answers = options.pop("output", None), options.pop("answers", False)
    style = {name: options.pop(name) for name in STYLE_OPTIONS if name in options}
    Style(**style)  # refuse a wrong setting now, and not after a thousand puzzles are made
    options["seed"] = settle_seed(options.get("seed"), options.pop("daily", False))
    several = options["copies"] > 1 or "levels" in options or "booklet" in style
    suffix = output and format_of(output, options["copies"], _FORMATS)
    if suffix in _ON_PAPER or (suffix == ".json" and several):
        options["fit"] = style
    reading = {name: options.pop(name) for name in _READING if name in options}
    read: list[WordList] = []
    if "theme" in options and "words" in options:
        raise PuzzleError("Give a file of words or --theme, not both.")
    if "theme" in options:
        options["words"] = theme(options.pop("theme"), language=options.get("language"))
    elif "words" in options:
        reading["language"] = options.get("language")
        words = list_in(*_contents(options["words"]), "booklet" in style, **reading)
        lists = by_title(words) if "booklet" in style else {}
        options["words"], read = (lists, [*lists.values()]) if len(lists) > 1 else (words, [words])
    if "dictionary" in options:
        spelt = {"language": options.get("language"), "encoding": reading["encoding"]}
        options["dictionary"] = dictionary(options["dictionary"], **spelt)
    if isinstance(options.get("blocked"), Path):
        options["blocked"] = read_words(options["blocked"], language=options.get("language"))
    with warnings.catch_warnings(action="ignore"):  # they are told as cautions, each once
        puzzles = pack(kinds=kinds, progress=_wants_bar(output, several), **options)
    _write(puzzles, output, answers, style, options["seed"])
    for words in read:
        click.echo(words, err=True)


def _contents(file: str) -> tuple[bytes, str]:
    """What is in a file, and what to call it."""
    if file != "-":
        return read_limited(file), file
    name = "standard input"
    return within_limit(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), name), name


def _write(
    puzzles: list[Puzzle],
    output: Path | None,
    answers: bool | str,
    style: Options,
    seed: Seed,
) -> None:
    if output is None:
        sheets = sheets_of(puzzles, bool(answers))
        click.echo(as_plain_text(sheets, style.get("lower_case", False)), nl=False)
    elif format_of(output, len(puzzles), _FORMATS) == ".json":
        if len(puzzles) > 1 or "booklet" in style:
            save_set(puzzles, output, answers=answers, **style)
        else:
            save(puzzles[0], output)
        click.echo(f"Wrote {output} (seed {seed}).")
    else:
        progress = _wants_bar(output, len(puzzles) > 1)
        files = export(puzzles, output, answers=answers, progress=progress, **style)
        click.echo(f"Wrote {' and '.join(map(str, files))} (seed {seed}).")
    on_paper = output and output.suffix.lower() in _ON_PAPER
    for caution in cautions_for(dict(enumerate(puzzles, 1)), style if on_paper else None):
        click.echo(caution, err=True)


def _wants_bar(output: Path | None, several: bool) -> bool:
    return output is not None and several and sys.stdout.isatty()
