"""Taking a code cell into its file."""

import difflib
import re
from typing import NamedTuple

from wordgames.course.catalogue import parts_of
from wordgames.course.feedback import Feedback
from wordgames.course.program.blocks import Block, Kind, belongs_in_a_file, join, merge, split
from wordgames.course.program.loader import BORROWED, Program
from wordgames.course.sources import body_text, finished_source
from wordgames.course.topics import FILES
from wordgames.errors import PuzzleError


class Saved(NamedTuple):
    """What became of each block of a cell."""

    file: str
    saved: list[Block]
    untried: list[Block]  # parts that are still as the lesson gave them
    edited: list[Block]  # not saved, since the file's version was edited by hand
    only_run: list[Block]


def file_named(path: str) -> str:
    """The name of the file that `%%save_to` was given."""
    found = re.fullmatch(r"mygames[/\\](?!__init__)([^\W\d]\w*\.py)", path)
    if found is None:
        raise PuzzleError(
            f"`%%save_to` needs a Python file in mygames, such as `mygames/grid.py`, not {path!r}. "
            "Its name can have letters, digits and underscores."
        )
    if found[1] not in FILES and found[1].lower() in FILES:  # one file, on Windows and macOS
        raise PuzzleError(f"The course spells that file `mygames/{found[1].lower()}`.")
    return found[1]


def save_cell(program: Program, file: str, source: str, *, replace: bool = False) -> Saved:
    """Merge a cell's definitions into a file. Raises PuzzleError, having changed nothing."""
    try:
        compile(source, file, "exec")
        cell = split(source)
    except (SyntaxError, ValueError) as error:
        line = (getattr(error, "text", "") or "").strip()
        where = f"Line {getattr(error, 'lineno', 1)} of this code cell" + f", `{line}`" * bool(line)
        raise PuzzleError(f"{where}: {error.args[0]}.") from None
    old, parts, finished = _blocks_of(program, file), parts_of(file), split(finished_source(file))
    definitions = [block for block in cell if belongs_in_a_file(block, cell)]
    untried = [
        block
        for block in definitions
        if block.kind is Kind.FUNCTION
        and block.name in parts
        and parts[block.name].is_untried(body_text(block.text))
    ]
    present = {block.name: block for block in old}
    edited = [
        block
        for block in definitions
        if not replace
        and block not in untried
        and present.get(block.name, block).text != block.text
        and block.kind is not Kind.IMPORT
        and BORROWED not in present[block.name].text
        and not program.folder.is_from_a_cell(file, present[block.name])
    ]
    new = [block for block in definitions if block not in untried + edited]
    emptied = {block.owner for block in untried + edited} - {block.owner for block in new}
    new = [block for block in new if block.name not in emptied]
    if new:
        heading = [it for it in finished if it.kind is Kind.IMPORT or it.name == "__doc__"]
        start = merge(old, [block for block in heading if block.name not in present])
        text = join(merge(start, new, [block.name for block in finished]))
        _write(program, file, text)
        program.folder.record_saved(file, new)
    only_run = [block for block in cell if block not in definitions and block.node]
    return Saved(file, new, untried, edited, only_run)


def verdicts_on(program: Program, saved: Saved) -> list[Feedback]:
    """A verdict for each part in the cell, in the order of the file."""
    untried = {block.name: block for block in saved.untried}
    in_file = {block.name for block in saved.saved + saved.edited}
    return [
        program.check_version(part, program.compile_part(saved.file, untried[name]))
        if name in untried and name not in program.file(saved.file).theirs
        else program.check(part)
        for name, part in parts_of(saved.file).items()
        if name in untried or name in in_file
    ]


def misnamed(saved: Saved) -> dict[str, str]:
    """For a cell with no part in it, each function that looks meant for one, with that part."""
    parts = parts_of(saved.file)
    if any(block.name in parts for block in saved.saved + saved.untried + saved.edited):
        return {}
    given = {block.name for block in split(finished_source(saved.file))}
    by_short_name = {name.rpartition(".")[2]: name for name in parts}
    return {
        block.name: by_short_name[close]
        for block in saved.saved
        if block.kind is Kind.FUNCTION and block.name not in given
        for close in difflib.get_close_matches(block.node.name, by_short_name, 1, 0.7)
    }


def _blocks_of(program: Program, file: str) -> list[Block]:
    if program.folder.content(file) and (problem := program.file(file).problem):
        raise PuzzleError(f"{problem} Mend that file first.")
    return split(program.folder.read(file))


def _write(program: Program, file: str, text: str) -> None:
    if text == program.folder.read(file):
        return
    if problem := program.try_text(file, text):
        raise PuzzleError(f"The file would not run. {problem}")
    program.folder.write(file, text)
