"""The `wordgames` command."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from wordgames.cli import course, puzzles
from wordgames.errors import PuzzleError

COMMANDS = (
    course.course,
    puzzles.search,
    puzzles.codeword,
    puzzles.mixed_pack,
    puzzles.print_saved,
    puzzles.solve,
    course.build,
    course.progress,
    course.refresh,
)


class _Commands(click.Group):
    def make_context(self, *arguments: Any, **options: Any) -> click.Context:
        with _mistakes_in_one_line():
            return super().make_context(*arguments, **options)

    def invoke(self, ctx: click.Context) -> Any:
        with _mistakes_in_one_line():
            return super().invoke(ctx)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=_Commands, commands=COMMANDS, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="wordgames")
def main() -> None:
    """Start the course, or make, print and solve word puzzles."""


@contextmanager
def _mistakes_in_one_line() -> Iterator[None]:
    try:
        yield
    except PuzzleError as error:
        raise click.ClickException(_as_typed(" ".join(str(error).split()))) from None
    except UnicodeEncodeError:
        raise click.ClickException("Some text is not UTF-8: set the terminal to UTF-8.") from None
    except click.exceptions.NoArgsIsHelpError:
        raise
    except click.UsageError as error:
        raise click.UsageError(error.format_message()) from None  # without the usage lines


def _as_typed(message: str) -> str:
    """Options as the command line spells them: print_size='large' is --print-size 'large'."""
    message = re.sub(r"size=\((\d+), (\d+)\)", r"size=\1x\2", message)
    names = "|".join({str(option.name) for command in COMMANDS for option in command.params})

    def flag(found: re.Match[str]) -> str:
        return f"--{found[1].replace('_', '-')}{' ' * (found[2] == '=')}"

    return re.sub(rf"(?<![\w'/.-])({names})(=True|=|(?<!words)(?= must be ))", flag, message)
