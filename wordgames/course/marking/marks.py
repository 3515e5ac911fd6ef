"""From a class's hand-ins to its mark sheet and feedback pages."""

import re
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

import psutil

from wordgames.course.bars import progress_bar
from wordgames.course.editions import builds_mygames, code_of
from wordgames.course.marking.examiner import Job
from wordgames.course.marking.sheets import WRITERS, feedback_pages, mark_sheet, summary
from wordgames.course.marking.supervisor import PupilResult, Supervisor
from wordgames.course.program.folder import LEDGER, Folder
from wordgames.course.program.loader import PACKAGE
from wordgames.course.progress import KINDS, class_in, lessons_for, notebooks_of
from wordgames.course.pupils import FEEDBACK_ENDING, NOTEBOOKS, Pupil
from wordgames.course.topics import FILES
from wordgames.errors import PuzzleError, listed
from wordgames.files import make_folder, refuse_to_overwrite, write_together


def mark_class(
    places: Sequence[Path], output: Path, *, seconds: float, jobs: int | None = None
) -> str:
    """Write the mark sheet and, beside it, a folder of feedback pages. Returns a summary."""
    if output.suffix.lower() not in WRITERS:
        raise PuzzleError(f"The marks go in a {' or '.join(WRITERS)} file, not {output.name}.")
    for place in places:
        refuse_to_overwrite([output], "what was handed in", place)
    pupils, notes = class_in(places, (*KINDS, LEDGER))
    pages = output.with_name(output.stem + FEEDBACK_ENDING)
    make_folder(pages)  # before the long wait, in case it cannot be made
    results = _mark_all(pupils, Supervisor(seconds), jobs or psutil.cpu_count() or 1)
    tried = {name for result in results for name in result.marks}
    lessons = lessons_for(tried, present_course=any(it.builds_mygames for it in results))
    files = {pages / name: page for name, page in feedback_pages(results).items()}
    write_together({output: WRITERS[output.suffix.lower()](mark_sheet(lessons, results)), **files})
    if earlier := sorted(it.name for it in pages.glob("*.html") if it not in files):
        notes.append(f"{pages} also has pages from an earlier run: {listed(earlier)}.")
    wrote = f"Wrote {output}, and a feedback page for each pupil in {pages}."
    return "\n".join([summary(lessons, results), *notes, wrote])


def _mark_all(pupils: list[Pupil], supervisor: Supervisor, jobs: int) -> list[PupilResult]:
    with TemporaryDirectory() as folder:
        Folder(Path(folder)).create()
        first_files = {path.name: path.read_bytes() for path in Path(folder).iterdir()}
    with ThreadPoolExecutor(jobs) as threads:  # each thread only waits for a process
        try:
            tasks = [threads.submit(_mark, it, first_files, supervisor) for it in pupils]
            for task in progress_bar(as_completed(tasks), "Marking", total=len(tasks)):
                task.result()
        finally:  # perhaps for Ctrl-C
            supervisor.cancelled.set()
            threads.shutdown(cancel_futures=True)
    return [task.result() for task in tasks]


def _mark(pupil: Pupil, first_files: dict[str, bytes], supervisor: Supervisor) -> PupilResult:
    notebooks, program = notebooks_of(pupil).values(), _program_of(pupil)
    result = PupilResult(
        pupil.name, bool(program) or any(map(builds_mygames, notebooks)), pupil.notes
    )
    if any(it.metadata.get("wordgames", {}).get("edition") == "solved" for it in notebooks):
        result.notes.append("This has notebooks of the teacher's edition, which has the answers.")
    if notebooks or program:
        supervisor.run(Job([code_of(it) for it in notebooks]), first_files | program, result)
    return result


def _program_of(pupil: Pupil) -> dict[str, bytes]:
    """The files of their mygames, from a folder before a zip, or handed in one by one."""
    chosen: dict[str, str] = {}
    for path in _nearest_first(it for it in pupil.files if not it.lower().endswith(NOTEBOOKS)):
        folder, name = PurePosixPath(path).parent.name, PurePosixPath(path).name
        if folder not in (PACKAGE, f"{PACKAGE}.zip") and name != LEDGER:
            name = next((it for it in FILES if re.search(rf"\b{it[:-3]}\b", name)), "")
        if not re.fullmatch(r"\w{1,60}\.py", name) and name != LEDGER:
            pupil.notes.append(f"Not marked: {path} is not a file that a lesson writes.")
        elif chosen.setdefault(name, path) != path and f"{PACKAGE}.zip" not in path:
            pupil.notes.append(f"Not marked: {path}, since there is also {chosen[name]}.")
    program = {}
    for name, path in chosen.items():
        try:
            program[name] = pupil.files[path]()
        except PuzzleError as error:
            pupil.notes.append(f"Not counted: {error}")
    return program


def _nearest_first(paths: Iterable[str]) -> list[str]:
    return sorted(paths, key=lambda it: (it.count(".zip/"), f"{PACKAGE}/" not in it, len(it), it))
