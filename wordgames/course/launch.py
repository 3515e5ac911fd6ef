"""Giving a learner their own copy of the notebooks, and opening it."""

from pathlib import Path

from wordgames.errors import PuzzleError
from wordgames.files import shipped, write_whole

FIRST_NOTEBOOK = "00_play_first.ipynb"


def copy_course(folder: Path) -> str:
    """Copy in the notebooks that the folder lacks, and say what was done."""
    originals = sorted(shipped("notebooks").glob("*.ipynb"))
    missing = [original for original in originals if not (folder / original.name).exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PuzzleError(f"Cannot make the folder {folder}: {error.strerror}.") from None
    for original in missing:
        write_whole(folder / original.name, original.read_bytes())
    report = f"Copied {len(missing)} of {len(originals)} notebooks to {folder}."
    if len(missing) < len(originals):
        report += " The rest were there already, and are untouched: delete one for a fresh copy."
    return report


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
