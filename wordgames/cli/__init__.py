"""The `wordgames` command, with its commands for the course."""

import io
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from wordgames.cli import puzzles
from wordgames.errors import PuzzleError, Setting

COURSE_FOLDER = "wordgames-course"


@click.command()
@click.argument("folder", type=Path, required=False)
@click.option(
    "--no-browser", is_flag=True, help="Print JupyterLab's address instead of opening it."
)
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="JupyterLab's port.")
@click.option("--copy-only", is_flag=True, help="Copy the notebooks without starting JupyterLab.")
@click.option("--solved", is_flag=True, help="The teacher's edition: every answer filled in.")
@click.option(
    "--update",
    is_flag=True,
    help="Bring FOLDER up to this release, keeping its answers and old copies. Then stop.",
)
def course(
    folder: Path | None,
    no_browser: bool,
    port: int | None,
    copy_only: bool,
    solved: bool,
    update: bool,
) -> None:
    """Copy the notebooks to FOLDER and open them in JupyterLab.

    FOLDER is wordgames-course, or wordgames-solved for the teacher's edition, unless you name one.
    """
    from wordgames.course.launch import copy_course, start_lab
    from wordgames.course.update import update_course

    folder = folder or Path("wordgames-solved" if solved else COURSE_FOLDER)
    click.echo(update_course(folder) if update else copy_course(folder, solved=solved))
    if not (copy_only or update):
        start_lab(folder, browser=not no_browser, port=port)


@click.command()
@click.argument("folder", type=Path)
@click.option(
    "--pyodide",
    metavar="PLACE",
    help="The address or folder of Pyodide's full distribution. [default: on cdn.jsdelivr.net]",
)
def site(folder: Path, pyodide: str | None) -> None:
    """Build the course in FOLDER as a web site, so that pupils install nothing.

    It downloads Python for the browser, and needs the extra called site.
    """
    from wordgames.course.site.build import build_site

    click.echo(build_site(folder, pyodide))


@click.command()
@click.argument("folders", type=Path, nargs=-1, metavar="[FOLDER]...")
def progress(folders: tuple[Path, ...]) -> None:
    """Report which exercises are done, in one learner's folder or a whole class's."""
    from wordgames.course.progress import report

    click.echo(report(folders or [next(filter(Path.is_dir, [Path(COURSE_FOLDER)]), Path())]))


@click.command()
@click.argument("places", type=Path, nargs=-1, required=True, metavar="FOLDER...")
@click.option(
    "-o", "--output", type=Path, default="marks.csv", show_default=True, help="A .csv or an .xlsx."
)
@click.option(
    "--seconds",
    type=click.IntRange(1, 3600),
    default=30,
    show_default=True,
    metavar="N",
    help="The time limit for one answer.",
)
@click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Pupils at once. [default: one a core]"
)
def mark(places: tuple[Path, ...], output: Path, seconds: int, jobs: int | None) -> None:
    """Mark what a class handed in, by RUNNING THE PUPILS' CODE.

    FOLDER is a folder or a zip: with a folder or a zip for each pupil, or as Moodle, Canvas or
    Google Classroom gave it to you. A feedback page for each pupil is written beside the marks.

    Their code can do whatever you can on this computer. docs/marking.md shows how to run it in a
    container instead.
    """
    from wordgames.course.marking.marks import mark_class

    click.echo(mark_class(places, output, seconds=seconds, jobs=jobs))


@click.command()
@click.argument("notebooks", type=Path, nargs=-1, metavar="[NOTEBOOK]...")
def refresh(notebooks: tuple[Path, ...]) -> None:
    """For authors: renew the notebooks' package code and stored outputs."""
    from wordgames.course.refresh import refresh

    changed = refresh(notebooks or [Path("notebooks")])
    click.echo("\n".join(f"Refreshed {path}." for path in changed) or "Nothing has changed.")


COMMANDS = (
    course,
    site,
    puzzles.search,
    puzzles.codeword,
    puzzles.mixed_pack,
    puzzles.print_saved,
    puzzles.solve,
    puzzles.build,
    progress,
    mark,
    refresh,
)


class _Commands(click.Group):
    def main(self, *arguments: Any, **options: Any) -> Any:
        for stream in sys.stdout, sys.stderr:  # Windows would give a file or a pipe its code page
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        return super().main(*arguments, **options)

    def make_context(self, *arguments: Any, **options: Any) -> click.Context:
        with _mistakes_in_one_line():
            return super().make_context(*arguments, **options)

    def invoke(self, ctx: click.Context) -> Any:
        with _mistakes_in_one_line(), warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: click.echo(message, err=True)
            return super().invoke(ctx)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=_Commands, commands=COMMANDS, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="wordgames")
@click.option(
    "--game",
    "files",
    type=Path,
    multiple=True,
    metavar="FILE",
    help="A .py file that calls add_game, to run first.",
)
def main(files: tuple[Path, ...]) -> None:
    """Start the course, or make, print and solve word puzzles."""
    for file in files:
        if not file.is_file():
            raise click.UsageError(f"There is no file called {file}.")
        sys.path.insert(0, str(file.resolve().parent))
        import_module(file.stem)


@contextmanager
def _mistakes_in_one_line() -> Iterator[None]:
    try:
        yield
    except PuzzleError as error:
        raise click.ClickException(" ".join(error.worded(_as_flag).split())) from None
    except UnicodeEncodeError:
        raise click.ClickException("Some text is not UTF-8: set the terminal to UTF-8.") from None
    except click.exceptions.NoArgsIsHelpError:
        raise
    except click.UsageError as error:
        raise click.UsageError(error.format_message()) from None  # without the usage lines


def _as_flag(setting: Setting) -> str | None:
    """A setting as it is typed here, such as --print-size 'large', or None if it has no flag."""
    flag, value = f"--{setting.name.replace('_', '-')}", setting.value
    if not any(flag in option.opts for command in COMMANDS for option in command.params):
        return None
    if value is None or value is True:
        return flag
    return f"{flag} {'x'.join(map(str, value)) if isinstance(value, tuple) else repr(value)}"
