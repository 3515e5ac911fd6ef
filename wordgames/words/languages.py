"""Each language's alphabet and grid conventions, from data/languages.toml."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from wordgames.errors import one_of
from wordgames.files import shipped


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    alphabet: Mapping[str, int]  # each letter, in order, with its share of 1,000 letters
    capitals: Mapping[str, str] = field(default_factory=dict)
    spell: Mapping[str, str] = field(default_factory=dict)
    right_to_left: bool = False


@cache
def languages() -> dict[str, Language]:
    tables = tomllib.loads((shipped("data") / "languages.toml").read_text(encoding="utf-8"))
    for table in tables.values():
        shares = (entry.split(":") for entry in table["alphabet"].split())
        table["alphabet"] = {letter: int(share) for letter, share in shares}
    return {code: Language(code, **table) for code, table in tables.items()}


def language_named(code: str) -> Language:
    return one_of("language", code, languages())


def reads_leftwards(language: str | None) -> bool:
    return language is not None and language_named(language).right_to_left
