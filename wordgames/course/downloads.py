"""A folder or a zip as one tree of files, in which a zip is just another folder."""

import io
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path

from wordgames.errors import PuzzleError
from wordgames.files import MAX_FILE_BYTES, read_limited, within_limit

OLD_COPIES = "old-copies"  # where `wordgames course --update` keeps what it replaces
MAX_ENTRIES, MAX_DEPTH = 200_000, 20

_NOBODYS_WORK = {"__MACOSX", "__pycache__", "site-packages", "package", OLD_COPIES}
_INSTALLED = {  # beside a path that shows a virtual environment, or a clone of this project
    "pyvenv.cfg": ("bin", "etc", "include", "lib", "lib64", "share", "Lib", "Scripts"),
    "wordgames/course/finished": ("data", "docs", "tests", "wordgames"),
}
_UTF8_FLAG = 0x800

Contents = Callable[[], bytes]


@dataclass(eq=False)
class FileTree:
    """A file, which can be `read`, or a folder or zip, which has `entries`."""

    name: str
    read: Contents | None = None
    entries: dict[str, "FileTree"] = field(default_factory=dict)
    problem: str = ""  # why it could not be opened

    def walk(self, path: str) -> Iterator[tuple[str, "FileTree"]]:
        """This entry, which is at `path`, and all that is beneath it."""
        yield path, self
        for name, entry in self.entries.items():
            yield from entry.walk(f"{path}/{name}".lstrip("/"))

    def holds(self, path: str) -> bool:
        name, _, rest = path.partition("/")
        return name in self.entries and (not rest or self.entries[name].holds(rest))


def tree_of(place: Path) -> FileTree:
    """Nothing is unpacked, and no file is read until it is asked for."""
    if not place.exists():
        raise PuzzleError(f"There is no folder or zip called {place}.")
    tree = _Walker(place).on_disk(place.resolve(), ())
    if tree.problem:
        raise PuzzleError(tree.problem)
    for _, folder in tree.walk(""):
        ours = {name for sign, names in _INSTALLED.items() if folder.holds(sign) for name in names}
        folder.entries = {name: it for name, it in folder.entries.items() if name not in ours}
    return tree


class _Walker:
    def __init__(self, place: Path) -> None:
        self._place, self._count = place, 0
        self._opened = lru_cache(16)(_open_zip)  # a big class has more zips than may be open

    def on_disk(self, path: Path, above: tuple[Path, ...]) -> FileTree:
        entry = self._entry(path.name, len(above))
        with _problem_kept_in(entry):
            if path.is_dir() and path.resolve() not in above:
                for it in sorted(path.iterdir()):
                    if not _is_clutter(it.name, it.is_dir()):
                        child = self.on_disk(it, (*above, path.resolve()))
                        entry.entries[child.name] = child
            elif not path.is_file():
                entry.problem = f"{entry.name} is not an ordinary file or folder."
            elif path.suffix.lower() == ".zip":
                self._unpack(entry, path, len(above))
            else:
                entry.read = partial(read_limited, path)
        return entry

    def _unpack(self, top: FileTree, source: Path | Contents, depth: int) -> None:
        for member in sorted(self._opened(source).infolist(), key=lambda it: it.filename):
            *folders, name = _name_of(member).split("/")
            folders = [it for it in folders if it not in ("", ".", "..")]
            if any(_is_clutter(it, True) for it in folders) or _is_clutter(name, False):
                continue
            parent = top
            for below, folder in enumerate(folders, 1):
                if folder not in parent.entries:
                    parent.entries[folder] = self._entry(folder, depth + below)
                parent = parent.entries[folder]
            if name:
                while name in parent.entries:  # a zip can hold two files of one name
                    name = f"{Path(name).stem}(1){Path(name).suffix}"
                entry = parent.entries[name] = self._entry(name, depth + len(folders) + 1)
                read = partial(self._read, source, member, name)
                if name.lower().endswith(".zip"):
                    with _problem_kept_in(entry):
                        self._unpack(entry, read, depth + len(folders) + 1)
                else:
                    entry.read = read

    def _read(self, source: Path | Contents, member: zipfile.ZipInfo, name: str) -> bytes:
        try:
            with self._opened(source).open(member) as file:
                content = file.read(MAX_FILE_BYTES + 1)
        except Exception:  # each kind of compression, and a password, has its own error
            raise PuzzleError(f"{name} is damaged in its zip, or needs a password.") from None
        return within_limit(content, name)

    def _entry(self, name: str, depth: int) -> FileTree:
        self._count += 1
        if self._count > MAX_ENTRIES:
            raise _TooBig(f"{self._place} holds more than {MAX_ENTRIES:,} files: name less of it.")
        if depth > MAX_DEPTH:
            raise PuzzleError(f"{name} is more than {MAX_DEPTH} folders deep.")
        return FileTree(unicodedata.normalize("NFC", name.encode(errors="replace").decode()))


class _TooBig(PuzzleError):
    """The one problem that ends the whole search."""


@contextmanager
def _problem_kept_in(entry: FileTree) -> Iterator[None]:
    try:
        yield
    except _TooBig:
        raise
    except PuzzleError as error:
        entry.problem = str(error)
    except OSError as error:
        entry.problem = f"Cannot read {entry.name}: {error.strerror}."
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        entry.problem = f"{entry.name} is not a zip that can be opened."


def _open_zip(source: Path | Contents) -> zipfile.ZipFile:
    return zipfile.ZipFile(source if isinstance(source, Path) else io.BytesIO(source()))


def _name_of(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):  # macOS writes UTF-8 and does not say so
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name.replace("\\", "/"))


def _is_clutter(name: str, is_folder: bool) -> bool:
    return name in _NOBODYS_WORK or name.startswith("." if is_folder else "._")
