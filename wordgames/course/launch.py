"""Giving a learner their own copy of the notebooks, and opening it."""

import re
from pathlib import Path

import nbformat
from nbformat import NotebookNode

import wordgames
from wordgames.course.editions import read_notebook, without_outputs
from wordgames.course.editions import solved as with_solutions
from wordgames.course.program.blocks import split
from wordgames.course.program.folder import Folder
from wordgames.course.releases import is_old, old_copy_notice, releases_in, this_release
from wordgames.course.sources import finished_source, worked_game_files
from wordgames.course.topics import FILES
from wordgames.errors import PuzzleError
from wordgames.files import make_folder, shipped, write_whole

FIRST_NOTEBOOK = "00_play_first.ipynb"

_PACKAGE_LINK = re.compile(r"\]\(\.\./wordgames/([\w/]+\.py)\)")


def copy_course(folder: Path, *, solved: bool = False) -> str:
    """Copy in the notebooks that the folder lacks, and say what was done.

    With `solved`, they have every answer filled in, and the finished mygames is beside them.
    """
    originals = sorted(shipped("notebooks").glob("*.ipynb"))
    kept = {
        it.name: _edition_of(folder / it.name) for it in originals if (folder / it.name).exists()
    }
    has_a_program = (folder / "mygames").exists() and "solved" not in kept.values()
    if solved and (has_a_program or set(kept.values()) - {"solved"}):
        raise PuzzleError(f"{folder} holds a learner's work: name a new folder for the solutions.")
    if any(is_old(it) for path, it in releases_in(folder).items() if path.name in kept):
        return f"Copied nothing, so as not to mix two releases. {old_copy_notice(folder)}"
    make_folder(folder)
    for original in originals:
        if original.name not in kept:
            notebook = fresh_copy(original, solved=solved)
            bring_linked_files(notebook, folder)
            write_whole(folder / original.name, notebook_bytes(notebook))
    if solved:
        _finish_program(Folder(folder / "mygames"))
    report = f"Copied {len(originals) - len(kept)} of {len(originals)} notebooks to {folder}."
    if kept:
        report += " The rest were there already, and are untouched: delete one for a fresh copy."
    return f"{report} {old_copy_notice(folder)}".strip()


def fresh_copy(original: Path, *, solved: bool) -> NotebookNode:
    """A notebook as a learner gets it, saying which release it is from."""
    notebook = (with_solutions if solved else without_outputs)(read_notebook(original))
    notebook.metadata.setdefault("wordgames", {})["release"] = this_release()
    return notebook


def notebook_bytes(notebook: NotebookNode) -> bytes:
    return f"{nbformat.writes(notebook)}\n".encode()


def _edition_of(path: Path) -> str:
    try:
        about = read_notebook(path).metadata.get("wordgames", {})
    except PuzzleError:  # Jupyter will say what is wrong with it
        return "damaged"
    return str(about.get("edition"))


def _finish_program(program: Folder) -> None:
    """Write the files that running the solved notebooks would, where they are missing."""
    program.create()
    files = {file: finished_source(file) for file in FILES} | worked_game_files()
    for file, text in files.items():
        if not program.content(file):
            program.write(file, text)
            program.record_saved(file, split(text))


def bring_linked_files(notebook: NotebookNode, folder: Path) -> None:
    """JupyterLab opens nothing outside its folder, so links to the package go to copies."""
    for cell in notebook.cells:
        for name in _PACKAGE_LINK.findall(cell.source):
            if not (copy := folder / "package" / name).exists():
                make_folder(copy.parent)
                write_whole(copy, (Path(wordgames.__file__).parent / name).read_bytes())
        cell.source = _PACKAGE_LINK.sub(r"](package/\1)", cell.source)


def start_lab(folder: Path, *, browser: bool = True, port: int | None = None) -> None:
    """Run JupyterLab on the first notebook, for this computer only, until it is stopped."""
    from jupyterlab.labapp import LabApp

    arguments = [
        "--ServerApp.ip=127.0.0.1",
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK}",
        "--ServerApp.allow_root=True",  # a container often has no other user
        *([] if browser else ["--no-browser"]),
        *([] if port is None else [f"--ServerApp.port={port}"]),
    ]
    LabApp.launch_instance(argv=arguments)
