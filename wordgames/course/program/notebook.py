"""The program inside a notebook: `open_mygames`, `%%save_to` and `my_program`."""

import ast
import re
import sys
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display
from ipywidgets import Widget

from wordgames.course.catalogue import parts_of
from wordgames.course.checks import check, hint, solution
from wordgames.course.notes import Note, show_now
from wordgames.course.program import reports
from wordgames.course.program.blocks import Kind
from wordgames.course.program.folder import Folder
from wordgames.course.program.loader import PACKAGE, Program
from wordgames.course.program.saver import Saved, file_named, save_cell, verdicts_on
from wordgames.course.releases import say_once_if_old
from wordgames.course.steppers import Stepper
from wordgames.course.topics import FILES
from wordgames.errors import PuzzleError, one_of


def open_mygames(*, even_if_wrong: bool = False) -> None:
    """Open your program, the folder `mygames/` beside this notebook, making it if need be.

    After this, `%%save_to mygames/FILE.py` saves a code cell, and `from mygames.FILE import ...`
    works. A part that you have not written, or that fails its check, is borrowed from the course.
    With `even_if_wrong=True` your own version runs whatever its verdict: use that to change the
    rules of a game.
    """
    program, folder = Program.in_use(), Folder(Path(PACKAGE).resolve())
    folder.create()
    if program is None or program.folder.path != folder.path:
        program = Program(folder, even_if_wrong)
        program.install()
        if shell := get_ipython():
            _Notebook(program, shell).attach()
    else:
        program.even_if_wrong = even_if_wrong
        program.forget_verdicts([part for file in program.files for part in parts_of(file)])
        _reload(program)
    if shell := get_ipython():  # every verdict points to these
        for helper in (check, hint, solution):
            shell.user_ns.setdefault(helper.__name__, helper)
    say_once_if_old(Path.cwd())
    show_now(reports.welcome(program))


def my_program(up_to: str | None = None) -> Note:
    """Which parts of your program are yours: in every file, or `up_to` one such as "trie.py"."""
    program, files = open_program(), list(FILES)
    if up_to is not None:
        files = files[: one_of("up_to", up_to, {file: n for n, file in enumerate(files, 1)})]
    return show_now(reports.overview(program, files))


def open_program() -> Program:
    if program := Program.in_use():
        return program
    raise PuzzleError("Your program is not open yet: run `open_mygames()` first.")


class _Notebook:
    """Keeps a kernel up with the files, and says under each code cell what it borrowed."""

    def __init__(self, program: Program, shell: Any) -> None:
        self._program, self._shell = program, shell
        self._problems_told: set[str] = set()

    def attach(self) -> None:
        self._shell.register_magic_function(self.save_to, "cell")
        self._shell.events.register("pre_run_cell", self._before_cell)
        self._shell.events.register("post_run_cell", self._after_cell)

    def save_to(self, line: str, cell: str) -> Any:
        """Save this code cell's definitions in a file of mygames, and check any parts."""
        __tracebackhide__ = True  # IPython then shows only the learner's lines
        words = line.partition("#")[0].split()
        source = "\n" + cell  # so that line numbers count the `%%save_to` line
        try:
            file = file_named(" ".join(word for word in words if word != "--replace"))
            saved = save_cell(self._program, file, source, replace="--replace" in words)
        except PuzzleError as error:
            display(reports.trouble("Nothing was saved", str(error)))
            return None
        self._program.forget_verdicts([block.name for block in saved.saved])
        _reload(self._program)
        module = self._program.file(file).module if saved.saved or file in FILES else None
        names = _names_bound_by(saved) & vars(module).keys() if module else set()
        self._shell.user_ns.update({name: getattr(module, name) for name in names})
        if module:
            display(*verdicts_on(self._program, saved), *reports.save_notes(self._program, saved))
        else:
            display(reports.line(f"There is nothing here yet to save in `mygames/{file}`."))
        return self._run_the_rest(saved, source)

    def _run_the_rest(self, saved: Saved, source: str) -> Any:
        """The lines that try things out see the cell's own parts, right or wrong."""
        __tracebackhide__ = True
        if not saved.only_run:
            return None
        notebook, name = self._shell.user_ns, self._shell.compile.cache(source)
        *first, last = (block.node for block in saved.only_run)
        if not isinstance(last, ast.Expr):
            first, last = [*first, last], ast.parse("None").body[0]

        def run() -> Any:
            __tracebackhide__ = True
            exec(compile(ast.Module(first, []), name, "exec"), notebook)
            return eval(compile(ast.Expression(last.value), name, "eval"), notebook)

        file = self._program.files.get(saved.file)
        if file is None:
            return run()
        theirs = {it.name: file.theirs[it.name] for it in saved.saved if it.name in file.theirs}
        functions = [part for part in theirs if "." not in part]
        try:
            with self._program.using(saved.file, theirs):
                notebook.update({part: theirs[part] for part in functions})
                return run()
        finally:
            notebook.update({part: getattr(file.module, part) for part in functions})

    def _before_cell(self, about: Any) -> None:
        if Program.in_use() is not self._program:
            return
        if self._program.has_changed():
            _reload(self._program)
        self._program.borrowed_calls.clear()
        named = set(re.findall(r"\w+", about.raw_cell))
        for file in self._program.files.values():  # a part is there even if its cell was skipped
            for name in named & file.statuses.keys():
                self._shell.user_ns.setdefault(name, getattr(file.module, name))

    def _after_cell(self, result: Any) -> None:
        program = self._program
        if result is None or Program.in_use() is not program:
            return
        problems = {file.problem for file in program.files.values() if file.problem}
        for problem in sorted(problems - self._problems_told):
            advice = "Open it from the file browser and mend it. Until then its parts are borrowed."
            display(reports.trouble("A file of your program is broken", f"{problem} {advice}"))
        self._problems_told = problems
        if result.success and (note := reports.unsaved_note(program, result.info.raw_cell)):
            display(note)
        # A stepper has made all of its calls already. Other widgets go on making them.
        if isinstance(result.result, Widget) and not isinstance(result.result, Stepper):
            named = map(self._shell.user_ns.get, re.findall(r"\w+", result.info.raw_cell))
            if parts := reports.parts_within_reach(program, named) | program.borrowed_calls:
                display(reports.ownership_note(program, parts))
        elif program.borrowed_calls:
            display(reports.borrowing_note(program, program.borrowed_calls))


def _reload(program: Program) -> None:
    """Run the files again, and point the notebook's names at what they now define."""
    notebook = shell.user_ns if (shell := get_ipython()) else {}
    modules = [file.module for file in program.files.values()]
    homes = {
        alias: (module, name)
        for module in modules
        for name, value in vars(module).items()
        if not name.startswith("__")
        for alias, held in notebook.items()
        if held is value and (alias == name or callable(value))
    }
    program.reload()
    for alias, (module, name) in homes.items():
        if module.__name__ in sys.modules and hasattr(module, name):
            notebook[alias] = getattr(module, name)


def _names_bound_by(saved: Saved) -> set[str]:
    names = set()
    for block in saved.saved + saved.untried + saved.edited:
        if block.kind is Kind.IMPORT:
            names |= {(it.asname or it.name).partition(".")[0] for it in block.node.names}
        elif block.kind is not Kind.DOCSTRING:
            names |= set((block.owner or block.name).split(", "))
    return names
