"""What runs in a pupil's own process: their answers are gathered, and put through the checks.

Before each step that runs their code it tells the supervisor, who ends the process if the step
does not finish. The next process starts again, knowing which steps to leave out.
"""

import faulthandler
import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from wordgames.course.attempts import Function, attempt, explain_crash
from wordgames.course.catalogue import parts_of
from wordgames.course.cells import (
    Answer,
    CodeCell,
    Notebook,
    exercises,
    exercises_defined_in,
    import_of,
    is_tried,
)
from wordgames.course.exercise import Exercise
from wordgames.course.feedback import Feedback, Verdict, used_instead
from wordgames.course.program.blocks import Block, Kind, split
from wordgames.course.program.folder import Folder, fingerprint
from wordgames.course.program.loader import PACKAGE, Program, ProgramFile, Status, compiled
from wordgames.course.program.saver import save_cell
from wordgames.course.topics import FILES
from wordgames.errors import PuzzleError

exercises()  # loaded once, where pupils' processes are copies of one that has imported this


@dataclass
class Job:
    notebooks: list[list[str]]  # the sources of each one's code cells
    stopped: dict[str, str] = field(default_factory=dict)  # why each of these steps was ended


def examine(job: Job, folder: Path, supervisor: Connection, seconds: float) -> None:
    """Mark the job's notebooks and `folder`/mygames, which is a copy.

    After `seconds` with nothing to tell, the process ends itself: its supervisor has been killed.
    """
    os.chdir(folder)
    os.environ |= {"WORDGAMES_HOME": str(folder), "MPLBACKEND": "agg"}
    with Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 1)
        os.dup2(nowhere.fileno(), 2)

    def tell(**news: object) -> None:
        faulthandler.dump_traceback_later(seconds, exit=True, file=2)  # even inside a built-in
        supervisor.send_bytes(json.dumps(news).encode())

    _Examiner(job, Folder(folder / PACKAGE), tell).mark_everything()


class _Examiner(Program):
    """The importer that the notebooks use, so that each verdict is the one that they would give."""

    def __init__(self, job: Job, folder: Folder, tell: Callable[..., None]) -> None:
        super().__init__(folder)
        self._job, self._tell = job, tell
        self._steps, self._is_gathering = [""], True
        self._marks: dict[str, Feedback] = {}
        self._checks: dict[str, Feedback] = {}  # by step, so that no code is checked twice
        self._unrunnable: set[str] = set()  # parts whose cells all fail: an older save is no answer

    def mark_everything(self) -> None:
        notebooks = [Notebook(sources) for sources in self._job.notebooks]
        answers = [(notebook, answer) for notebook in notebooks for answer in notebook.answers()]
        self.install()
        self._set_broken_files_aside()
        by_hand = self._edited_by_hand()
        cells = [cell for notebook in notebooks for cell in notebook.cells if cell.file]
        self._save_cells(cells, [answer for _, answer in answers], by_hand)
        self._is_gathering, self.files = False, {}
        self.install()
        for file in (file for file in FILES if self.folder.content(file)):
            for name in self.file(file).theirs.keys() - self._unrunnable:
                self._record(self.check(exercises()[name]))
        for notebook, answer in answers:
            name = answer.exercise.name
            if not self._is_correct(name) and not (answer.cell.file and name in by_hand):
                self._record(self._mark(notebook, answer), if_first=True)
        self._tell(finished=True)

    def _set_broken_files_aside(self) -> None:
        for file in (file for file in FILES if (self.folder.path / file).exists()):
            try:
                problem = self.file(file).problem
            except Exception as error:
                problem = f"mygames/{file}: {explain_crash(error)}"
            if problem:
                self._tell(note=f"Left out: {problem}")
                for part in exercises_defined_in(self.folder.content(file).decode(errors="ignore")):
                    self._record(Feedback(part.name, Verdict.CRASHED, problem))
                (self.folder.path / file).unlink()
                self.files = {}
                self.install()

    def _edited_by_hand(self) -> set[str]:
        """The parts whose file has the last word, as it has in a notebook."""
        return {
            block.name
            for file in FILES
            for block in split(self.folder.read(file))
            if block.kind is Kind.FUNCTION and (part := parts_of(file).get(block.name))
            if is_tried(part, block) and not self.folder.is_from_a_cell(file, block)
        }

    def _save_cells(self, cells: list[CodeCell], answers: list[Answer], by_hand: set[str]) -> None:
        """Run the `%%save_to` cells of the files that they have begun, and of their helpers."""
        begun = [file for file in FILES if any(it.cell.file == file for it in answers)]
        code = "".join(cell.code for cell in cells if cell.file in begun)
        helpers = sorted(
            {it.file for it in cells if f"{PACKAGE}.{it.file[:-3]} " in code} - {*FILES}
        )
        saved = set(by_hand)
        for cell in (cell for file in helpers + begun for cell in cells if cell.file == file):
            names = {answer.exercise.name for answer in answers if answer.cell is cell}
            try:
                edited = {block.name for block in save_cell(self, cell.file, cell.code).edited}
            except PuzzleError as error:
                self._unrunnable |= names
                for name in names - saved:
                    self._record(Feedback(name, Verdict.CRASHED, cell.problem or str(error)))
                continue
            saved |= names
            for name in sorted(edited & by_hand):
                self._tell(note=f"`{name}` differs in mygames/{cell.file}, which is what counts.")
        self._unrunnable -= saved

    def _mark(self, notebook: Notebook, answer: Answer) -> Feedback:
        """The verdict on an answer where it stands, and not as it is saved."""
        exercise, cell, block = answer
        if block is None:
            return Feedback(exercise.name, Verdict.CRASHED, cell.problem)
        if cell.file and exercise.name in self._unrunnable:
            return self._marks[exercise.name]
        if not (exercise.file and notebook.has_a_program):
            support = notebook.support(block)
            code = "\n".join([*(it.text for _, it in support), block.text, "in a notebook"])
            return self._check(exercise, code, partial(self._in_notebook, answer, support))

        def in_its_file() -> Feedback:
            function = self.compile_part(exercise.file, block)
            return Program.check_version(self, exercise, function)

        return self._check(exercise, block.text, in_its_file)

    def _in_notebook(self, answer: Answer, support: list[tuple[CodeCell, Block]]) -> Feedback:
        """Only the lines that it stands on are run, so a stray cell costs nothing."""
        names: dict[str, Any] = {"__name__": "__main__"}
        faulty = []
        for cell, block in support:
            if cell.file:
                self._run_line(import_of(cell, block), names)
            elif block.name in self._marks and not self._is_correct(block.name):
                names[block.name] = exercises()[block.name].solution
                faulty.append(block.name)
            else:
                self._run_line(cell.code, names, block)
        if error := self._run_line(answer.cell.code, names, answer.block):
            return Feedback(answer.exercise.name, Verdict.CRASHED, error)
        feedback = answer.exercise.check(names[answer.exercise.name])
        more = f" {used_instead(faulty)}" if faulty else ""
        return replace(feedback, message=feedback.message + more)

    def _run_line(self, code: str, names: dict[str, Any], block: Block | None = None) -> str:
        """Run one statement of a cell, and return what went wrong."""
        text = block.text if block else code

        def run() -> None:
            body = [block.node] if block else None
            exec(compiled(code, f"<cell {fingerprint(code)}>", body), names)

        with self._step(f"line {fingerprint(text)}") as problem:
            if not problem and (error := attempt(run, (), None).error):
                problem = explain_crash(error)
        if problem:
            self._tell(note=f"Left out: `{text.splitlines()[0][:80]}`. {problem}")
        return problem

    def _check(self, exercise: Exercise, code: str, check: Callable[[], Feedback]) -> Feedback:
        step = f"{exercise.name} {fingerprint(code)}"
        with self._step(step) as problem:
            if problem:
                self._tell(note=f"`{exercise.name}`: {problem}")
            elif step not in self._checks:
                try:
                    self._checks[step] = check()
                except Exception as error:
                    problem = explain_crash(error)
        return Feedback(exercise.name, Verdict.CRASHED, problem) if problem else self._checks[step]

    def check_version(self, part: Exercise, function: Function) -> Feedback:
        [*_, block] = (it for it in split(self.folder.read(part.file)) if it.name == part.name)
        return self._check(part, block.text, partial(super().check_version, part, function))

    def _judge(self, part: Exercise, file: ProgramFile, passes: dict[str, str]) -> Status:
        """Whatever the pupil's ledger says has passed is checked again."""
        return Status.MISSING if self._is_gathering else super()._judge(part, file, {})

    def _run(self, text: str, file: str, names: dict[str, Any]) -> str:
        with self._step(f"{file} {fingerprint(text)}") as problem:
            return f"mygames/{file}: {problem}" if problem else super()._run(text, file, names)

    @contextmanager
    def _step(self, name: str) -> Iterator[str]:
        """Gives why this step was ended before, or "" if it is to be run."""
        self._steps.append(name)
        self._tell(step=name)
        yield self._job.stopped.get(name, "")
        self._steps.pop()
        self._tell(step=self._steps[-1])

    def _is_correct(self, name: str) -> bool:
        return name in self._marks and self._marks[name].verdict is Verdict.CORRECT

    def _record(self, feedback: Feedback, *, if_first: bool = False) -> None:
        name, verdict = feedback.exercise, feedback.verdict
        if if_first and name in self._marks and verdict is not Verdict.CORRECT:
            return
        self._marks[name], svg, alt = feedback, "", ""
        with suppress(Exception):
            if feedback.picture:
                svg, alt = feedback.picture.svg(), feedback.picture.alt
        self._tell(mark=[name, verdict, feedback.message, feedback.facts, svg, alt])
