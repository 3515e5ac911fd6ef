"""A zipped copy of mygames that runs by itself, however much of it the learner has written."""

import io
import zipfile

from wordgames.course.notes import Note, panel, paragraph, show_now
from wordgames.course.program.blocks import Block, join, merge, split
from wordgames.course.program.loader import BORROWED, PACKAGE, Program, Status
from wordgames.course.program.notebook import open_program
from wordgames.course.sources import finished_source
from wordgames.course.topics import FILES
from wordgames.drawing.colours import GOOD, HINT
from wordgames.errors import PuzzleError
from wordgames.files import write_whole

_CLUTTER = {"__pycache__", ".ipynb_checkpoints"}
_MOST_TO_NAME = 8


def zip_mygames() -> Note:
    """Write mygames.zip beside this notebook. The folder `mygames/` itself is not changed.

    In the zip, each part that you have not written is the course's, under a comment that says so.
    """
    program = open_program()
    folder = program.folder.path
    statuses: dict[str, Status] = {}
    files = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not _CLUTTER & set(path.relative_to(folder).parts)
    }
    for name in FILES:
        if problem := program.file(name).problem:
            raise PuzzleError(f"{problem} Mend that file, and then zip your program.")
        statuses |= program.file(name).statuses
        files[name] = _completed(program, name).encode()
    borrowed = [name for name, status in statuses.items() if status is Status.MISSING]
    wrong = [
        name for name, status in statuses.items() if status not in (Status.MISSING, Status.YOURS)
    ]
    files["__init__.py"] = _announcing(program.folder.read("__init__.py"), borrowed).encode()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(f"{PACKAGE}/{name}", content)
    write_whole(folder.with_suffix(".zip"), packed.getvalue())
    return show_now(_report(len(statuses), borrowed, wrong))


def _completed(program: Program, name: str) -> str:
    """The learner's file, with whatever it lacks of the finished one."""
    text, statuses = program.folder.read(name), program.file(name).statuses
    theirs, finished = split(text), split(finished_source(name))
    present = {block.name for block in theirs}
    lacking = [
        _marked(block) if block.name in statuses else block
        for block in finished
        if block.name not in present or statuses.get(block.name) is Status.MISSING
    ]
    return join(merge(theirs, lacking, [block.name for block in finished])) if lacking else text


def _marked(block: Block) -> Block:
    return block._replace(text=f"{'    ' * bool(block.owner)}{BORROWED}\n{block.text}")


def _announcing(init: str, borrowed: list[str]) -> str:
    """`__init__.py`, made to say what is borrowed whenever the program starts."""
    kept = [line for line in init.splitlines() if not line.endswith(BORROWED)]
    which = ", ".join(borrowed)
    if len(borrowed) > _MOST_TO_NAME:
        which = f"{len(borrowed)} parts, each marked in its file"
    notice = f"Borrowed from the course: {which}.\n"
    return "\n".join([*kept, *[f"print({notice!r})  {BORROWED}"] * bool(borrowed)]) + "\n"


def _report(total: int, borrowed: list[str], wrong: list[str]) -> Note:
    heading = "Wrote mygames.zip"
    lines = [f"You wrote {total - len(borrowed)} of its {total} parts."]
    if borrowed:
        lines.append("The others are borrowed from the course, and are marked so in the zip.")
    if wrong:
        names = "`, `".join(wrong)
        lines.append(f"These are in it as you left them, though they fail their checks: `{names}`.")
    lines.append("To download it, right-click it in the file browser and choose Download.")
    html = panel(HINT if wrong else GOOD, heading, "".join(map(paragraph, lines)))
    return Note("\n".join([heading, *lines]), html)
