"""The `wordgames` command. Each command imports what it needs, so that `--help` is quick."""

from pathlib import Path
from typing import Any

import click

from wordgames.errors import PuzzleError


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except PuzzleError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wordgames")
def main() -> None:
    """Make, print and solve word puzzles, or start the course."""


@main.command()
@click.argument("folder", type=Path, default="wordgames-course")
@click.option(
    "--no-browser", is_flag=True, help="Print JupyterLab's address instead of opening it."
)
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="JupyterLab's port.")
@click.option("--copy-only", is_flag=True, help="Copy the notebooks without starting JupyterLab.")
def course(folder: Path, no_browser: bool, port: int | None, copy_only: bool) -> None:
    """Copy the notebooks to FOLDER and open them in JupyterLab."""
    from wordgames.course.launch import copy_course, start_lab

    click.echo(copy_course(folder))
    if not copy_only:
        start_lab(folder, browser=not no_browser, port=port)


@main.command()
@click.argument("words", type=Path)
@click.option("-o", "--output", type=Path, metavar="FILE", help="[default: WORDS.built.json]")
@click.option("--language", metavar="CODE", help="Spell the words by this language's conventions.")
def build(words: Path, output: Path | None, language: str | None) -> None:
    """Turn a long list of WORDS into a dictionary that loads quickly."""
    from wordgames.words.building import build_dictionary

    click.echo(f"Wrote {build_dictionary(words, output, language=language)}.")


@main.command()
@click.argument("folders", type=Path, nargs=-1, metavar="[FOLDER]...")
def progress(folders: tuple[Path, ...]) -> None:
    """Report which exercises are done, in one learner's folder or a whole class's."""
    from wordgames.course.progress import report

    click.echo(report(folders))


@main.command()
@click.argument("notebooks", type=Path, nargs=-1, metavar="[NOTEBOOK]...")
def refresh(notebooks: tuple[Path, ...]) -> None:
    """For authors: renew the notebooks' package code and stored outputs."""
    from wordgames.course.refresh import refresh

    changed = refresh(notebooks)
    click.echo("\n".join(f"Refreshed {path}." for path in changed) or "Nothing has changed.")
