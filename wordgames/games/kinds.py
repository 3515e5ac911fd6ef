"""One record a game. Playing, printing, saving and the command line know a game only by it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cache, wraps
from importlib import import_module
from inspect import signature
from pathlib import Path
from typing import Any, NamedTuple, ParamSpec, TypeVar

from wordgames.drawing.boards import text_picture
from wordgames.drawing.pictures import Picture
from wordgames.drawing.shapes import Layer
from wordgames.errors import PuzzleError, check_options, must_be, one_of
from wordgames.seeds import Seed
from wordgames.words.dictionary import SHIPPED, Dictionary, Source
from wordgames.words.languages import is_numbers

Options = dict[str, Any]
Arguments = ParamSpec("Arguments")
Made = TypeVar("Made", bound="Puzzle")

LEVELS = ("easy", "medium", "hard")


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """What every puzzle has: a `seed`, a `language` (a code, or None) and a `title`.

    Its `request` is the options that made it, apart from the seed, or None if they are not known.
    Its `level` is "easy", "medium" or "hard" if `pack` made it for one.
    """

    seed: Seed
    language: str | None = None
    title: str = ""
    level: str = ""
    request: Options | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.title, str):
            raise must_be("title", "text", self.title)

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        kind = _kind_of(self)
        return {} if kind is None else (kind.preview or picture)(self)._repr_mimebundle_()


def maker(make: Callable[Arguments, Made]) -> Callable[Arguments, Made]:
    """Mark a function, `make`, so that it names a wrong option and its puzzles keep a request."""
    takes = signature(make)
    names = list(takes.parameters)

    @wraps(make)
    def remember(*arguments: Arguments.args, **options: Arguments.kwargs) -> Made:
        check_options(make.__name__, options, names)
        asked = kept(with_clues(takes.bind(*arguments, **options).arguments, names))
        puzzle = make(**asked)  # type: ignore[call-arg]
        request = {name: asked[name] for name in asked if name not in ("seed", "daily")}
        return replace(puzzle, request=request | (puzzle.request or {}))

    return remember


def with_clues(options: Mapping[str, Any], taken: Sequence[str]) -> Options:
    """A list from `read_list` brings its own clues, if "clues" is among the options `taken`."""
    clues = "clues" in taken and getattr(options.get("words"), "clues", None)
    return ({"clues": clues} if clues else {}) | dict(options)


def kept(options: Mapping[str, Any]) -> Options:
    """Options that can be used again: an iterator runs out, and a list may be changed later."""

    def keep(value: object) -> object:
        if isinstance(value, Mapping):
            return dict(value)
        if isinstance(value, str | bytes | Dictionary) or not isinstance(value, Iterable):
            return value
        return tuple(sorted(value, key=str) if isinstance(value, set | frozenset) else value)

    return {name: keep(value) for name, value in options.items()}


def dictionary_request(source: Dictionary) -> Options:
    """What a maker should remember in place of a dictionary's file, which may change or go."""
    own = source.name not in SHIPPED
    return {"dictionary": source if own else source.name, "language": source.language}


class TypedGrid(NamedTuple):
    """A puzzle that someone has typed out for `wordgames solve`, with that command's options."""

    rows: list[list[str]]
    words: Sequence[str] | None
    given: str
    dictionary: Source
    language: str | None

    @property
    def is_numbers(self) -> bool:
        """Whether its numbers stand for something. In a number search they do not."""
        return mostly_numbers(self.rows) and not is_numbers(self.language)


def mostly_numbers(rows: Iterable[Iterable[str]]) -> bool:
    """An X is not counted, since people type it for a block."""
    firsts = [cell[0] for row in rows for cell in row if cell.strip("xX")]
    return sum(map(str.isdecimal, firsts)) > sum(map(str.isalpha, firsts))


@dataclass(frozen=True, repr=False, eq=False)
class GameKind:
    """All that the package knows of a game. The first three are enough to play it.

    name          what `play` calls it, such as "word ladder"
    rules         a class or function that begins a game. It is given the puzzle, if the game has
                  puzzles, and whichever of `rng`, `seed` and `words` it asks for. The words are
                  in capitals, without spaces or punctuation
    instructions  a sentence or two, for the screen and the printed sheet

    With no `view`, a move is typed into a box, and the game needs three methods: `show()` returns
    its text, `move(text)` returns a message, and `won()`. It may have `lost()` and `answer()` too.

    To print and save:
    puzzle        a frozen dataclass derived from `Puzzle`, whose `str` is its plain text
    make          a function from `seed` and any options to one of those, marked `@maker`. If
                  it takes `language`, it should put that in the puzzle
    draw          a function(puzzle, with_answers) -> Picture, for pages and not for play. Make it
                  with `drawing.boards` or of `drawing.shapes`, in units of one cell

    To refine:
    title         the name as a heading, and `other_names` that `play` accepts
    view          a subclass of `GameView`, or "module:Class" so that it is loaded only for play
    deal          what `play` calls in place of `make`, with further options such as `theme`
    position      its place in the arcade, whose poster has its `icon()`: shapes in a 4 x 4 square
    sizes         options for the arcade's small, medium and large, and likewise `difficulties`
    graded        more options for each difficulty, when no theme or list is chosen
    challenge     the label and options of a harder level, which the arcade offers as a tick box
    levels        a function(options) -> options for each level of a `pack`, if not those above
    in_order      a function(puzzle, words) -> the same puzzle, listing its words in that order
    sheet         a subclass of `printing.sheets.Sheet`: what is printed around the grid
    web_page      a function(sheet, lower_case) -> a .html file's text, to play it in a browser
    preview       a function(puzzle) -> Picture for a notebook, if the board alone is not enough
    own_words     the teachers' form's name for a puzzle that is not made from their list
    faults        a function(puzzle) -> a sentence for each thing wrong with a loaded puzzle
    guess_request a function(puzzle) -> options for `make`, for one that has no `request`
    solve         a function(TypedGrid) -> its answers as text, or None for another game's grid
    """

    name: str
    rules: Callable[..., Any]
    instructions: str = ""
    _: KW_ONLY
    puzzle: type[Puzzle] | None = None
    make: Callable[..., Puzzle] | None = None
    draw: Callable[[Any, bool], Picture] = lambda puzzle, answers: text_picture(str(puzzle))
    title: str = ""
    other_names: tuple[str, ...] = ()
    view: type | str = "wordgames.widgets.play:TypedView"
    deal: Callable[..., Puzzle] | None = None
    position: int = 100
    icon: Callable[[], Layer] | None = None
    sizes: Sequence[Options] = ()
    difficulties: Sequence[Options] = ()
    graded: Sequence[Options] = ()
    challenge: tuple[str, Options] | None = None
    levels: Callable[[Options], Sequence[Options]] | None = None
    in_order: Callable[[Any, Sequence[str]], Puzzle] = lambda puzzle, words: puzzle
    sheet: type | None = None
    web_page: Callable[[Any, bool], str] | None = None
    preview: Callable[[Any], Picture] | None = None
    own_words: str = ""
    faults: Callable[[Any], Iterable[str]] = lambda puzzle: ()
    guess_request: Callable[[Any], Options] = lambda puzzle: {}
    solve: Callable[[TypedGrid], str | None] = lambda grid: None

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not self.name.strip():
            raise PuzzleError(f"A game's name must be text, such as 'ghost', not {self.name!r}.")
        if not callable(self.rules):
            raise PuzzleError("rules must be your game's class, without brackets after its name.")
        if (self.puzzle is None) != (self.make is None):
            raise PuzzleError("A game with puzzles needs both puzzle= and make=.")
        if {len(self.sizes), len(self.difficulties), len(self.graded)} - {0, 3}:
            raise PuzzleError("sizes, difficulties and graded each take three dicts of options.")
        object.__setattr__(self, "title", self.title or self.name[0].upper() + self.name[1:])

    def __repr__(self) -> str:
        return f"<GameKind {self.name!r}>"


_added: dict[str, GameKind] = {}


def add_game(kind: GameKind) -> None:
    """Put your own `kind` in the arcade, and make it known to `play`, `pack`, `save` and `load`.

    It replaces one that you added under the same name, so a cell can be run again.
    """
    if not isinstance(kind, GameKind):
        raise PuzzleError(f"add_game takes a GameKind(name, rules), not {kind!r:.60}.")
    if any(_plain(kind.name) in _names(ours) for ours in _shipped()):
        raise PuzzleError(f"There is a game called {kind.name!r} already: try 'my {kind.name}'.")
    _added[_plain(kind.name)] = kind


def remove_game(name: str) -> None:
    """Take out the game that `add_game` put in under this `name`."""
    _added.pop(_plain(one_of("name", name, {it.name: it.name for it in _added.values()})))


def all_kinds() -> list[GameKind]:
    return sorted([*_shipped(), *_added.values()], key=lambda kind: kind.position)


def puzzle_kinds() -> list[GameKind]:
    """Those that can be printed and saved."""
    return [kind for kind in all_kinds() if kind.make]


def kind_named(
    name: object, setting: str, among: Sequence[GameKind], besides: str = ""
) -> GameKind:
    """The record for a name in any letter case, with or without its spaces, or a record itself."""
    if isinstance(name, GameKind):
        return name
    for kind in among:
        if isinstance(name, str) and _plain(name) in _names(kind):
            return kind
    return one_of(setting, name, {kind.name: kind for kind in among}, besides=besides)


def game_named(name: object) -> GameKind:
    """The record that `play` means by a name. If it is a folder's, no other game is loaded."""
    if isinstance(name, str) and _plain(name) in _folders():
        return _record_in(_plain(name))
    return kind_named(name, "game", all_kinds(), besides="a puzzle")


def kind_of(puzzle: object, refusal: str) -> GameKind:
    """The record of a puzzle's game. For anything else, an error that begins with `refusal`."""
    if kind := _kind_of(puzzle):
        return kind
    advice = " Give its game to add_game first." if isinstance(puzzle, Puzzle) else ""
    raise PuzzleError(f"{refusal}, not {puzzle!r:.60}.{advice}")


def picture(puzzle: Puzzle, *, answers: bool = False) -> Picture:
    """The board of any `puzzle`, for a notebook or as SVG. With `answers`, it is solved."""
    drawn = kind_of(puzzle, "picture takes a puzzle").draw(puzzle, answers)
    if not isinstance(drawn, Picture):
        raise PuzzleError(f"A game's draw must return a Picture, not {drawn!r:.60}.")
    return drawn


@cache
def _shipped() -> list[GameKind]:
    return [_record_in(folder) for folder in _folders()]


def _folders() -> list[str]:
    """Each folder beside this file is a game, whose `__init__.py` has its record as KIND."""
    return sorted(file.parent.name for file in Path(__file__).parent.glob("*/__init__.py"))


def _record_in(folder: str) -> GameKind:
    kind = getattr(import_module(f"wordgames.games.{folder}"), "KIND", None)
    if not isinstance(kind, GameKind):
        raise PuzzleError(f"games/{folder}/__init__.py needs its record: KIND = GameKind(...).")
    return kind


def _kind_of(puzzle: object) -> GameKind | None:
    by_class = {kind.puzzle: kind for kind in puzzle_kinds()}
    return next((by_class[it] for it in type(puzzle).__mro__ if it in by_class), None)


def _names(kind: GameKind) -> set[str]:
    return set(map(_plain, (kind.name, kind.title, *kind.other_names)))


def _plain(name: str) -> str:
    return name.casefold().replace("_", "").replace(" ", "")
