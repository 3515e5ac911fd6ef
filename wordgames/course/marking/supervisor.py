"""Running one pupil's examiner in a process of its own, and ending a step that will not end."""

import json
import multiprocessing
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Lock
from typing import Any, NamedTuple

import psutil

from wordgames.course.feedback import Verdict
from wordgames.course.marking import examiner
from wordgames.course.program.loader import PACKAGE

# Both give a process that has none of this one's state. The first saves the time to import.
START_METHOD = "forkserver" if sys.platform == "linux" else "spawn"
MAX_MEGABYTES = 1000
MAX_STOPS = 10  # for one pupil

_PATIENCE = 4  # times as long by the clock, since a busy computer keeps work waiting
_SECONDS_OF_OUR_OWN = 60  # for the examiner to start, or to get from one step to the next
_LOOK_EVERY = 0.05  # seconds
_PROCESSES = Lock()  # multiprocessing's list of them is not safe for threads


class Mark(NamedTuple):
    exercise: str
    verdict: str
    message: str
    facts: dict[str, str]
    svg: str
    alt: str


@dataclass
class PupilResult:
    pupil: str
    builds_mygames: bool  # whether any of their work is from after version 1 of the notebooks
    notes: list[str]
    marks: dict[str, Mark] = field(default_factory=dict)

    def verdict(self, exercise: str) -> Verdict:
        mark = self.marks.get(exercise)
        return Verdict(mark.verdict) if mark else Verdict.NOT_TRIED


@dataclass
class Supervisor:
    seconds: float  # of work, for one step
    cancelled: Event = field(default_factory=Event)

    def run(self, job: examiner.Job, program: Mapping[str, bytes], result: PupilResult) -> None:
        """Add to `result` the marks for a job, whose mygames holds these files."""
        while not self.cancelled.is_set():
            with TemporaryDirectory(prefix="wordgames-", ignore_cleanup_errors=True) as folder:
                (Path(folder) / PACKAGE).mkdir()
                for name, content in program.items():
                    (Path(folder) / PACKAGE / name).write_bytes(content)
                step, reason = self._run_once(job, Path(folder), result)
            if not reason:
                return
            if not step or step in job.stopped or len(job.stopped) == MAX_STOPS:
                result.notes.append(f"NOT FULLY MARKED. {reason}")
                return
            job.stopped[step] = reason

    def _run_once(self, job: examiner.Job, folder: Path, result: PupilResult) -> tuple[str, str]:
        """The last step, and why it was ended, or "" if the examiner finished."""
        context: Any = multiprocessing.get_context(START_METHOD)
        if START_METHOD == "forkserver":
            # Each process runs the imports of the `wordgames` script again, unless they are done.
            context.set_forkserver_preload([examiner.__name__, "wordgames.cli"])
        last_resort = (self.seconds + _SECONDS_OF_OUR_OWN) * _PATIENCE
        news, their_end = context.Pipe(duplex=False)
        arguments = job, folder, their_end, last_resort
        process = context.Process(target=examiner.examine, args=arguments)
        with _PROCESSES, their_end:
            process.start()
        try:
            with news:
                return self._watch(process.pid, news, result)
        finally:
            with suppress(psutil.Error):
                for child in psutil.Process(process.pid).children(recursive=True):
                    child.kill()
            with _PROCESSES:
                process.kill()
                process.join()
                process.close()

    def _watch(self, pid: int, news: Connection, result: PupilResult) -> tuple[str, str]:
        step, began, worked_before = "", time.monotonic(), None
        try:
            while not self.cancelled.is_set():
                if news.poll(_LOOK_EVERY):
                    match json.loads(news.recv_bytes()):
                        case {"step": step}:
                            began, worked_before = time.monotonic(), None
                        case {"mark": mark}:
                            result.marks[mark[0]] = Mark(*mark)
                        case {"note": note}:
                            result.notes += [note] * (note not in result.notes)
                        case {"finished": True}:
                            break
                    continue
                process = psutil.Process(pid)
                worked = sum(process.cpu_times()[:2])
                worked_before = worked if worked_before is None else worked_before
                limit = self.seconds if step else _SECONDS_OF_OUR_OWN
                if max(worked - worked_before, (time.monotonic() - began) / _PATIENCE) > limit:
                    return step, _stopped(f"It was still running after {limit:g} seconds.")
                if process.memory_info().rss > MAX_MEGABYTES * 10**6:
                    return step, _stopped(f"It had filled {MAX_MEGABYTES:,} MB of memory.")
        except (EOFError, OSError, ValueError, psutil.Error):
            return step, "The code made Python itself stop."
        return step, ""


def _stopped(why: str) -> str:
    return f"The code was stopped. {why} Is there a loop that never ends?"
