"""The folder `mygames/`: its first files, and the record of what the notebooks have done to it."""

import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from wordgames.course.finished.filler import number_for
from wordgames.course.program.blocks import Block
from wordgames.course.sources import finished_source
from wordgames.errors import PuzzleError
from wordgames.files import decode, make_folder, read_limited, shipped, write_whole
from wordgames.words.blocklist import blocked_words, unwelcome_in
from wordgames.words.dictionary import dictionary

LEDGER, LEDGER_VERSION = ".saved.json", 1


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def create(self) -> None:
        """Make the folder, and whichever it lacks of the files that no lesson writes."""
        first_files = {
            "__init__.py": lambda: '"""My word games."""\n',
            "README.md": lambda: Path(__file__).with_name("README.md").read_text(encoding="utf-8"),
            "wordlist.py": lambda: finished_source("wordlist.py"),
            "filler.py": lambda: finished_source("filler.py"),
            "blocked.txt": _blocked_numbers,
            "words.txt": lambda: "\n".join(first_words()) + "\n",
            "words-licence.txt": _word_list_licence,
        }
        make_folder(self.path)
        for name, text in first_files.items():
            if not (self.path / name).exists():
                self.write(name, text())

    def content(self, file: str) -> bytes:
        """A file that has not been begun is empty."""
        return read_limited(self.path / file) if (self.path / file).is_file() else b""

    def read(self, file: str) -> str:
        try:
            return re.sub(r"\r\n?", "\n", decode(self.content(file), f"mygames/{file}"))
        except PuzzleError as error:  # without its remedy: there is no encoding to choose here
            raise PuzzleError(*error.problem) from None

    def write(self, file: str, text: str) -> None:
        write_whole(self.path / file, text.encode())

    def is_from_a_cell(self, file: str, block: Block) -> bool:
        """Whether a block of a file is as a cell last saved it, and so safe to replace."""
        return bool(self._ledger()["saved"].get(f"{file}:{block.name}") == fingerprint(block.text))

    def record_saved(self, file: str, blocks: Iterable[Block]) -> None:
        self._record("saved", {f"{file}:{it.name}": fingerprint(it.text) for it in blocks})

    def passes(self) -> dict[str, str]:
        """For each part, the fingerprint of the code that last passed, which needs no new check."""
        return dict(self._ledger()["passed"])

    def record_pass(self, part: str, code: str) -> None:
        self._record("passed", {part: code})

    def _ledger(self) -> dict[str, Any]:
        """A lost or damaged ledger costs only some checks, and a question before a replacement."""
        ledger: dict[str, Any] = {"version": LEDGER_VERSION, "saved": {}, "passed": {}}
        try:
            stored = json.loads(self.content(LEDGER))
            if stored["version"] > LEDGER_VERSION:  # a later release's is neither read nor changed
                return ledger | {"version": stored["version"]}
            return ledger | {part: dict(stored[part]) for part in ("saved", "passed")}
        except (ValueError, TypeError, KeyError):
            return ledger

    def _record(self, part: str, entries: dict[str, str]) -> None:
        ledger = self._ledger()
        if ledger["version"] == LEDGER_VERSION and not entries.items() <= ledger[part].items():
            ledger[part] |= entries
            self.write(LEDGER, json.dumps(ledger, indent=1) + "\n")


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def first_words() -> list[str]:
    """What words.txt starts with: familiar words that are fit for a game to bring up."""
    familiar = dictionary("familiar")
    unwelcome = unwelcome_in(familiar)
    return [word for word in familiar.words if word not in unwelcome]


def _blocked_numbers() -> str:
    return "".join(sorted(f"{number_for(word.upper())}\n" for word in blocked_words("en")))


def _word_list_licence() -> str:
    licences = (shipped("data") / "licenses" / name for name in ("SCOWL.txt", "WordNet.txt"))
    return "\n\n".join(path.read_text(encoding="utf-8") for path in licences)
