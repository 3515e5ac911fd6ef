"""The build step: do a dictionary's slow work once, and keep the result in a file."""

from pathlib import Path

from wordgames.errors import PuzzleError
from wordgames.files import FileName, within_limit, write_whole
from wordgames.words.built import Built, pack
from wordgames.words.dictionary import dictionary


def build_dictionary(
    source: FileName,
    output: FileName | None = None,
    *,
    language: str | None = None,
    encoding: str = "utf-8",
) -> Path:
    """Write a file that loads quickly in place of `source`: words.txt makes words.built.json."""
    made = dictionary(source, language=language, encoding=encoding)
    target = Path(source).with_suffix(".built.json") if output is None else Path(output)
    if target.exists() and Path(source).exists() and target.samefile(source):
        raise PuzzleError(f"That would write over {source}: give the built file another name.")
    content = pack(Built(made.name, made.language, made.words, made.skipped, made.counts))
    write_whole(target, within_limit(content, f"The file built from {source}"))
    return target
