"""Whose files are whose, in whatever a class handed in. docs/marking.md has the rules."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from wordgames.course import retired
from wordgames.course.downloads import Contents, FileTree, tree_of
from wordgames.errors import PuzzleError, listed
from wordgames.files import FileName, shipped

FEEDBACK_ENDING = "-feedback"  # of the folder that `wordgames mark` writes
NOTEBOOKS = ".ipynb", ".ipynb.txt", ".ipynb.json"  # a browser may add to a download's name

_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_CANVAS = re.compile(
    r"(?P<name>[^\W\d_].*?)(?P<late>_LATE|_late)?_(?P<id>\d+)_"
    r"(\d{3,}_|(?=(text|link)\.html))(?P<file>.+)"
)
_COPY = re.compile(r"(-Copy\d+| - Copy( \(\d+\))?| copy( \d+)?)$")
_REPEAT = re.compile(r" ?\(\d+\)$")  # what a download adds to a name that is taken
_PROGRAM = ("mygames", "mygames.zip")
_ARCHIVES = (".7z", ".rar", ".tar", ".tar.gz", ".tgz")
_NOT_A_NAME = ("wordgames-course", "notebooks", "course")
_LESSONS = (*retired.LESSONS, *sorted(it.stem for it in shipped("notebooks").glob("*.ipynb")))


@dataclass
class Pupil:
    """`files` maps each path to a function that returns its bytes, or raises PuzzleError."""

    name: str
    files: dict[str, Contents] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # sentences that the teacher should see
    origin: str = ""  # what tells two pupils of one name apart


def find_pupils(
    places: Iterable[FileName], kinds: Sequence[str] = NOTEBOOKS
) -> tuple[list[Pupil], list[str]]:
    """The pupils in some folders or zips, by name, and notes on whatever is nobody's.

    `kinds` are the endings of the files wanted. A pupil who has none is listed all the same, with
    a note. No two pupils have the same name, and no code is run.
    """
    search, pupils = _Search(tuple(kinds)), []
    for place in map(Path, places):
        tree = tree_of(place)
        name = next(it for it in reversed(place.resolve().parts) if it not in _NOT_A_NAME)
        if tree.read or _label(tree.name):
            tree = FileTree(name, entries={tree.name: tree})
        for pupil in search.pupils_in(tree, _stem(name), top=True):
            pupil.origin = pupil.origin or str(place)
            pupils.append(pupil)
    _tell_apart(pupils)
    return sorted(pupils, key=lambda pupil: pupil.name.casefold()), search.notes


class _Search:
    def __init__(self, kinds: tuple[str, ...]) -> None:
        self._kinds = kinds
        self.notes: list[str] = []

    def pupils_in(self, folder: FileTree, name: str, *, top: bool = False) -> list[Pupil]:
        """`top` is whether this may be the folder of the whole class."""
        entries = [it for it in folder.entries.values() if not self._is_beside_the_point(it)]
        program = [it for it in entries if it.name in _PROGRAM]
        rest = [it for it in entries if it.name not in _PROGRAM]
        found, rest = self._named_in_files(rest, program, top=top)
        loose = [it for it in rest if it.read and self._has_work(it)]
        folders = [it for it in rest if not it.read]
        working = [it for it in folders if it.problem or self._has_work(it)]
        if not (found or loose or program) and len(inner := folders if top else working) == 1:
            [only] = inner  # a wrapper around the class, or around one pupil's work
            self._pass_over((it for it in rest if it is not only and (top or not it.read)), name)
            is_a_name = top and only.name not in _NOT_A_NAME
            return self.pupils_in(only, _stem(only.name) if is_a_name else name, top=top)
        if top:
            is_a_class = bool(working or (folders and not loose + program))
        else:  # a set's folders hold the same lessons, and one pupil's hold different ones
            is_one_pupils = program or any(it.name in _NOT_A_NAME for it in working)
            is_a_class = not is_one_pupils and self._overlap(working)
        if not (found or is_a_class):
            return [self._alone(folder, name, loose, working, has_program=bool(program))]
        if is_a_class and not top:
            self.notes.append(f"{name} is taken to be a set, with a folder for each pupil.")
        for it in folders:
            found += self.pupils_in(it, _stem(it.name) if top else f"{name}/{_stem(it.name)}")
        if strays := loose + [it for it in program if self._has_work(it)]:
            row = _without_lesson(loose[0].name) if len(loose) == len(strays) == 1 else name
            names = listed(it.name for it in strays)
            found.append(self._pupil(row, {it.name: it for it in strays}))
            found[-1].notes.append(f"This row is for what lies in no pupil's folder: {names}.")
        self._pass_over((it for it in rest if it.read and not self._has_work(it)), name)
        return found

    def _named_in_files(
        self, entries: list[FileTree], program: list[FileTree], *, top: bool
    ) -> tuple[list[Pupil], list[FileTree]]:
        """The pupils of a flat download, and the entries that are left."""
        is_flat = top and not program
        labelled = [it for it in entries if _label(it.name)]
        if not (is_flat or any(map(self._has_work, labelled))):
            labelled = []  # a learner's "grid_12_2026_easy.pdf" is not from Canvas
        rest = [it for it in entries if it not in labelled]
        signed = self._signed(rest) if top or not program else {}
        files = [it for it in rest if it.name in signed or (it.read and self._has_work(it))]
        owners = _owners(files, signed) if top else signed
        is_worked_in = any(it.name == "mygames" for it in program)  # a zip may be anybody's stray
        if not is_worked_in and _is_a_class(files, owners):
            owners = {it.name: _without_lesson(it.name) for it in files} | signed
        else:  # one pupil's, who may have put their name on every file of a download
            owners = signed if is_flat and len(signed) == len(files) else {}
        found = [*self._by_label(labelled), *self._by_name(rest, owners)]
        return found, [it for it in rest if it.name not in owners]

    def _signed(self, entries: list[FileTree]) -> dict[str, str]:
        """The name in each "Name - Title" or "Title - Name": Google writes both."""
        files = [it for it in entries if it.read or it.name.lower().endswith(".zip")]
        stems = {it.name: _COPY.sub("", _REPEAT.sub("", _stem(it.name))) for it in files}
        ends = {file: stem.split(" - ") for file, stem in stems.items() if " - " in stem}
        uses = Counter(end for parts in ends.values() for end in {parts[0], parts[-1]})
        is_one_task = self._overlap([it for it in files if it.name in ends])

        def title_score(end: str) -> int:
            if _lesson_in(end) or end.startswith(("mygames", "wordgames", "Untitled")):
                return 2
            return 1 if is_one_task and uses[end] == len(ends) else 0

        votes = sum(title_score(it[0]) - title_score(it[-1]) for it in ends.values())
        usual, other = (-1, 0) if votes > 0 else (0, -1)
        return {file: min(it[usual], it[other], key=title_score) for file, it in ends.items()}

    def _alone(
        self,
        folder: FileTree,
        name: str,
        loose: list[FileTree],
        inner: list[FileTree],
        *,
        has_program: bool,
    ) -> Pupil:
        """A folder as one pupil's, with a note of whatever in it might be somebody else's."""
        pupil = self._pupil(name, {"": folder})
        renamed = [it for it in loose if _lesson_in(it.name) != _COPY.sub("", _stem(it.name))]
        is_doubtful = len(renamed) > 1 and not has_program
        if inner or is_doubtful or _is_a_class(loose, _owners(loose, {})):
            names = listed(it.name for it in (renamed or loose) + inner)
            pupil.notes.append(f"Taken to be all this one pupil's: {names}.")
        return pupil

    def _by_label(self, entries: list[FileTree]) -> Iterator[Pupil]:
        """Moodle and Canvas put a name and a number before each file's own name."""
        groups: dict[tuple[str, str], dict[str, FileTree]] = {}
        late = set()
        for entry in entries:
            label = _label(entry.name)
            theirs = groups.setdefault((label["name"], label["id"]), {})
            theirs[entry.name if label["file"] in theirs else label["file"]] = entry
            late |= {label["id"]} if label.get("late") else set()
        for (name, number), theirs in groups.items():
            pupil = self._pupil(name, theirs)
            pupil.origin = number
            if number in late:
                pupil.notes.append("Handed in late.")
            yield pupil

    def _by_name(self, entries: list[FileTree], owners: dict[str, str]) -> Iterator[Pupil]:
        groups: dict[str, dict[str, FileTree]] = {}
        for entry in (it for it in entries if it.name in owners):
            groups.setdefault(owners[entry.name], {})[entry.name] = entry
        for name, theirs in groups.items():
            pupil = self._pupil(name, theirs)
            if len({*map(_subject, theirs.values())}) < len(theirs):
                pupil.notes.append(f"If two pupils have this name, rename one of {listed(theirs)}.")
            if _lesson_in(name):
                pupil.notes.append("The file's name does not say whose it is.")
            yield pupil

    def _pupil(self, name: str, entries: dict[str, FileTree]) -> Pupil:
        found = [it for path, entry in entries.items() for it in entry.walk(path)]
        files = {path: it.read for path, it in found if it.read and self._is_wanted(it.name)}
        pupil = Pupil(" ".join(name.split()), files, [it.problem for _, it in found if it.problem])
        if packed := listed(path for path, _ in found if path.lower().endswith(_ARCHIVES)):
            pupil.notes.append(f"Not opened: {packed}. Only zips are, so unpack any other archive.")
        if not files and not pupil.notes:
            others = listed([path for path, it in found if it.read and it.name[0] != "."][:5])
            only = f"Handed in no {self._kinds[0]} file, only {others}."
            pupil.notes.append(only if others else "Handed in nothing.")
        return pupil

    def _pass_over(self, entries: Iterable[FileTree], folder: str) -> None:
        if names := listed(it.name for it in entries):
            self.notes.append(f"In {folder}, with no work in it and nobody's: {names}.")

    def _is_wanted(self, file: str) -> bool:
        return file in self._kinds if file[0] == "." else file.lower().endswith(self._kinds)

    def _work(self, entry: FileTree) -> Iterator[FileTree]:
        return (it for _, it in entry.walk("") if it.read and self._is_wanted(it.name))

    def _has_work(self, entry: FileTree) -> bool:
        return any(self._work(entry))

    def _overlap(self, entries: list[FileTree]) -> bool:
        """Whether two of them hold the same lesson, or files of the same name."""
        held = [
            {clue for it in self._work(one) for clue in (it.name, _subject(it))} for one in entries
        ]
        return sum(map(len, held)) > len(set().union(*held))

    def _is_beside_the_point(self, entry: FileTree) -> bool:
        is_ours = entry.name.endswith(FEEDBACK_ENDING) and not self._has_work(entry)
        return is_ours or entry.name.startswith(".") or entry.name in ("Thumbs.db", "desktop.ini")


def _label(file: str) -> dict[str, str]:
    found = _MOODLE.fullmatch(file) or _CANVAS.fullmatch(file)
    return found.groupdict() if found else {}


def _is_a_class(files: list[FileTree], owners: dict[str, str]) -> bool:
    """The rule for loose files: most of them show an owner, and not all the same one."""
    return len(owners) > len(files) / 2 and len({it.casefold() for it in owners.values()}) > 1


def _owners(files: list[FileTree], signed: dict[str, str]) -> dict[str, str]:
    """The name of its owner, for each file that shows one."""
    subjects = {_COPY.sub("", _stem(it.name)): _subject(it) for it in files}
    holders = Counter(subjects.values())
    owners = {}
    for file in files:
        stem, lesson = _COPY.sub("", _stem(file.name)), _lesson_in(file.name)
        has_a_name_in_front = lesson and not stem.startswith(lesson)
        if has_a_name_in_front or holders[subjects[stem]] > 1:
            owners[file.name] = _without_lesson(stem)
    return owners | signed


def _subject(file: FileTree) -> object:
    """A notebook's first function tells its lesson. Other files are alike if their kind is."""
    if file.name.lower().endswith((*NOTEBOOKS, ".py")):
        with suppress(PuzzleError):
            if file.read and (first := re.search(rb"def (\w+)\(", file.read())):
                return first[1], file.name.endswith(".py")
        return _lesson_in(file.name) or file.name
    return Path(file.name).suffix


def _lesson_in(text: str) -> str:
    return next((lesson for lesson in _LESSONS if lesson in text), "")


def _without_lesson(file: str) -> str:
    """The name in "Ada_01_grids.ipynb", or the whole stem if it has none."""
    stem = _stem(file)
    name = stem.replace(_lesson_in(stem), "").strip(" _-.")
    return name if _COPY.sub("", _REPEAT.sub("", f"-{name}")).strip("-") else stem


def _stem(name: str) -> str:
    """Without a file's ending. The dot in a folder called "A. Lovelace" begins none."""
    return re.sub(r"(?i)(?<=.)(\.(zip|ipynb|py|trials|json|pdf|docx|html|txt|csv))+$", "", name)


def _tell_apart(pupils: list[Pupil]) -> None:
    namesakes: dict[str, list[Pupil]] = {}
    for pupil in pupils:
        namesakes.setdefault(pupil.name.casefold(), []).append(pupil)
    for group in (it for it in namesakes.values() if len(it) > 1):
        by_origin = len({pupil.origin for pupil in group}) == len(group)
        for number, pupil in enumerate(group, 1):
            pupil.notes.append(
                f"{len(group)} hand-ins are called {pupil.name}, and are kept apart."
            )
            pupil.name += f" ({pupil.origin if by_origin else number})"
    if len(namesakes) < len(pupils):
        _tell_apart(pupils)  # "Ada (1)" may have been taken
