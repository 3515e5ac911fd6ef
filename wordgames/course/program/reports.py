"""What the notebook says about the program: what was saved, and whose parts are running."""

import inspect
import re
from collections.abc import Collection, Iterable
from html import escape
from typing import Any

from wordgames.course.habits import names_used
from wordgames.course.notes import Note, panel, paragraph, prose
from wordgames.course.program.blocks import Block, Kind
from wordgames.course.program.loader import PACKAGE, Program, Status
from wordgames.course.program.saver import Saved, misnamed
from wordgames.course.topics import FILES
from wordgames.drawing.colours import ACCENT, GOOD, HINT, MISS, SOFT_INK
from wordgames.errors import listed

_MOST_NAMED = 2
_FEW = 20  # a longer list is data, and holds no functions


def welcome(program: Program) -> Note:
    """What a sitting starts with."""
    begun = [file for file in FILES if (program.folder.path / file).exists()]
    statuses = {name: it for file in begun for name, it in program.file(file).statuses.items()}
    yours = sum(not status.is_borrowed for status in statuses.values())
    wrong = [name for name, status in statuses.items() if status is Status.WRONG]
    text = "Your program, `mygames/`, is open. "
    if yours:
        text += f"Your work is back: {yours} part{' is' if yours == 1 else 's are'} yours."
    else:
        text += "None of its parts is yours yet."
    return line(text + f" Not right yet: {_names(wrong)}." * bool(wrong), GOOD)


def save_notes(program: Program, saved: Saved) -> list[Note]:
    path, file = f"`mygames/{saved.file}`", program.file(saved.file)
    notes = []
    if saved.saved:
        named = [it.name for it in saved.saved if _is_worth_naming(it, saved.saved)]
        text = f"Saved in {path}: {_names(named)}." if named else f"Saved in {path}."
        if any(block.name in file.statuses for block in saved.saved):
            text += f" {_score(file.statuses)} in that file."
        if wrong := [it.name for it in saved.saved if file.statuses.get(it.name) is Status.WRONG]:
            text += f" Other code cells borrow the course's {_names(wrong)} until yours is right."
        notes.append(line(text, HINT if wrong else SOFT_INK))
    if kept := [block.name for block in saved.untried if block.name in file.theirs]:
        notes.append(line(f"That verdict is on the {_names(kept)} that you saved in {path}."))
    if saved.edited:
        names = _names(block.name for block in saved.edited)
        text = (
            f"{names} has been edited by hand in {path}, so the file's version stays, and is the "
            f"one that runs. To use this code cell's instead, end its first line with `--replace`."
        )
        notes.append(trouble(f"Not saved: {names}", text, HINT))
    for name, part in misnamed(saved).items():
        home = f", indented under `class {part.partition('.')[0]}:`" * ("." in part)
        notes.append(line(f"`{name}` has no check. Did you mean `{part}`{home}?", HINT))
    if saved.only_run:
        lines = ", ".join(str(block.node.lineno) for block in saved.only_run)
        notes.append(line(f"Run but not saved: line{'s' * (',' in lines)} {lines}."))
    return notes


def unsaved_note(program: Program, source: str) -> Note | None:
    """For a code cell that defines a part, and has lost its `%%save_to` line."""
    defined = set(re.findall(r"(?m)^(?:def|class) (\w+)", source))
    for name, file in program.files.items():
        parts = defined & {part.partition(".")[0] for part in file.statuses}
        if parts and not source.lstrip().startswith("%%save_to"):
            advice = f"Begin this code cell with `%%save_to mygames/{name}`."
            return line(f"{_names(sorted(parts))} is not saved in your program. {advice}", HINT)
    return None


def borrowing_note(program: Program, parts: Iterable[str]) -> Note:
    """For a code cell that has run borrowed parts."""
    return line(f"Borrowed from the course: {_with_reasons(program, parts)}.", HINT)


def ownership_note(program: Program, parts: Iterable[str]) -> Note:
    """For a widget, which goes on running parts after its code cell has ended."""
    statuses = _statuses(program, parts)
    others = [name for name, status in statuses.items() if status is not Status.YOURS]
    if not others:
        return line(f"This runs on your own code: {_in_short(program, statuses)}.", GOOD)
    borrowed = [name for name in others if statuses[name].is_borrowed]
    failing = [name for name in others if name not in borrowed]
    sentences = (
        f"{_score(statuses)} here." * (len(borrowed) < len(statuses)),
        f"Borrowed from the course: {_with_reasons(program, borrowed)}." * bool(borrowed),
        f"Running unmended: {_names(failing)}." * bool(failing),
    )
    return line(" ".join(filter(None, sentences)), HINT)


def overview(program: Program, files: list[str]) -> Note:
    """Every part of these files, marked as the learner's or borrowed."""
    statuses = {file: program.file(file).statuses for file in files}
    total = {name: status for parts in statuses.values() for name, status in parts.items()}
    heading = f"Your program so far: {_score(total)}"
    lines, rows = [heading], ""
    for file, parts in statuses.items():
        borrowed = [name for name, status in parts.items() if status.is_borrowed]
        lines.append(
            f"{file}: {_score(parts)}" + f"; borrowed: {_names(borrowed)}" * bool(borrowed)
        )
        rows += (
            '<div style="display:flex;flex-wrap:wrap;gap:4px 12px;margin:8px 0">'
            f'<b style="flex:0 0 120px">{escape(file)}</b><div style="flex:1 1 260px">'
            f"{' '.join(map(_chip, parts, parts.values()))}</div></div>"
        )
    key = "✓ is yours. A dashed part is borrowed from the course until you write it, or mend it."
    return Note("\n".join(lines), panel(ACCENT, heading, rows + paragraph(key)))


def trouble(heading: str, text: str, colour: str = MISS) -> Note:
    return Note(f"{heading}\n{text}", panel(colour, heading, paragraph(text)))


def parts_within_reach(program: Program, values: Iterable[Any]) -> set[str]:
    """The parts that code could run if it were handed these functions, classes and objects."""
    waiting, seen, parts = list(values), {}, set()
    while waiting:
        value = waiting.pop()
        if id(value) not in seen:
            seen[id(value)] = value
            waiting += _leads_to(value)
            if inspect.isfunction(value) and _is_the_learners(value, PACKAGE):
                parts.add(value.__qualname__)
    return {part for part in parts if program.status(part)}


def _leads_to(value: Any) -> list[Any]:
    if isinstance(value, dict | list | tuple):
        items = value.values() if isinstance(value, dict) else value
        return [item for item in items if callable(item)] if len(value) <= _FEW else []
    if inspect.ismethod(value):
        return [value.__func__, value.__self__]
    if not _is_the_learners(value, PACKAGE, "__main__"):
        return []
    if inspect.isfunction(value):
        return [value.__globals__.get(name) for name in names_used(value.__code__)]
    return [type(value), *getattr(value, "__dict__", {}).values()]


def _is_the_learners(value: Any, *packages: str) -> bool:
    module = value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", "")
    return str(module).partition(".")[0] in packages


def _statuses(program: Program, parts: Iterable[str]) -> dict[str, Status]:
    """In the order of the course."""
    files = (program.files[file] for file in FILES if file in program.files)
    wanted = set(parts)
    return {name: it for file in files for name, it in file.statuses.items() if name in wanted}


def _with_reasons(program: Program, parts: Iterable[str]) -> str:
    by_status: dict[Status, list[str]] = {}
    for name, status in _statuses(program, parts).items():
        by_status.setdefault(status, []).append(name)
    return "; ".join(
        f"{_names(names) if status is Status.WRONG else _in_short(program, names)} ({status})"
        for status, names in by_status.items()
    )


def _in_short(program: Program, parts: Collection[str]) -> str:
    """The names of those in the latest file, which a lesson is about, and a count of the rest."""
    begun = (file for file in FILES if file in program.files)
    *earlier, latest = (file for file in begun if program.files[file].statuses.keys() & parts)
    named = [part for part in parts if part in program.files[latest].statuses]
    if len(parts) - len(named) <= _MOST_NAMED:
        return _names(parts)
    where = listed(earlier) if len(earlier) <= _MOST_NAMED else "earlier files"
    return f"{_names(named)} and {len(parts) - len(named)} parts of {where}"


def _score(statuses: dict[str, Status]) -> str:
    yours = sum(not status.is_borrowed for status in statuses.values())
    verb = "is" if 1 in (yours, len(statuses)) else "are"
    return f"{yours} of {len(statuses)} part{'s' * (len(statuses) != 1)} {verb} yours"


def _is_worth_naming(block: Block, cell: list[Block]) -> bool:
    has_members = any(other.owner == block.name for other in cell)
    return block.kind in (Kind.FUNCTION, Kind.CONSTANT, Kind.CLASS) and not has_members


def _names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _chip(name: str, status: Status) -> str:
    colour = {Status.YOURS: GOOD, Status.MISSING: SOFT_INK}.get(status, HINT)
    border = f"1px dashed {colour}" if status.is_borrowed else f"2px solid {colour}"
    label = {Status.YOURS: f"✓ {name}", Status.MISSING: name}.get(status, f"{name}: {status}")
    style = f"display:inline-block;border:{border};border-radius:10px;padding:0 8px;margin:2px 0"
    return f'<span style="{style}" title="{status}">{escape(label)}</span>'


def line(text: str, colour: str = SOFT_INK) -> Note:
    style = f"border-left:4px solid {colour};padding:2px 14px;max-width:760px;line-height:1.5"
    return Note(text, f'<div style="{style}">{prose(text)}</div>')
