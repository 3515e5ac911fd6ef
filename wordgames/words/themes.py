"""Themed word lists for children, from data/themes."""

from pathlib import Path

from wordgames.errors import one_of
from wordgames.files import shipped


def themes() -> list[str]:
    """The names of the themed lists."""
    return list(_files())


def theme(name: str) -> list[str]:
    """The words of one themed list."""
    return one_of("theme", name, _files()).read_text(encoding="utf-8").splitlines()


def _files() -> dict[str, Path]:
    return {path.stem: path for path in sorted((shipped("data") / "themes").glob("*.txt"))}
