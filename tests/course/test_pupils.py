import io
import zipfile

import pytest

from wordgames import PuzzleError
from wordgames.course import downloads
from wordgames.course.progress import KINDS
from wordgames.course.pupils import find_pupils

GRIDS, TRIE = "def make_grid(", "def scan_list("


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def lay_out(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            (folder / name).mkdir()
        else:
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def lessons(*names):
    return {name: TRIE if "trie" in name else GRIDS for name in names}


OWN_ZIP = zipped({"01_grids.ipynb": GRIDS, "mygames/grid.py": ""})
LAYOUTS = {
    "folders": (lessons("A. One/x.ipynb", "Two/deep/er/still/x.ipynb"), {"A. One": 1, "Two": 1}),
    "an empty folder": (lessons("One/x.ipynb") | {"Two/": ""}, {"One": 1, "Two": 0}),
    "a stray": (lessons("x.ipynb", "One/x.ipynb", "Two/x.ipynb"), {"x": 1, "One": 1, "Two": 1}),
    "sets": (
        lessons("7A/One/x.ipynb", "7A/Two/x.ipynb", "7B/One/x.ipynb", "7B/Six/x.ipynb"),
        {"7A/One": 1, "7A/Two": 1, "7B/One": 1, "7B/Six": 1},
    ),
    "a folder for each week": (
        lessons("One/week 1/grids.ipynb", "One/week 2/trie.ipynb", "Two/grids.ipynb.txt")
        | {"Two/picture_2026_101530_a.png": ""},
        {"One": 2, "Two": 1},
    ),
    "a name that is taken twice": (
        {"a/Al.zip": OWN_ZIP, "a/Al (1).zip": OWN_ZIP, "a/al/x.ipynb": GRIDS},
        {"al (2)": 1, "Al (1) (1)": 2, "Al (1) (2)": 2},
    ),
    "a whole clone, and a whole Python": (
        lessons("One/notebooks/x.ipynb", "One/wordgames-course/x.ipynb", "One/tests/x.ipynb")
        | lessons("Two/x.ipynb", "Two/lib/site-packages/x.ipynb", "Two/bin/tool.py")
        | {"One/wordgames/course/finished/grid.py": "the answers", "Two/pyvenv.cfg": ""},
        {"One": 2, "Two": 1},
    ),
    "a zip each": ({"One.zip": OWN_ZIP, "Two.ZIP": OWN_ZIP}, {"One": 2, "Two": 2}),
    "one zip": ({"One.zip": OWN_ZIP}, {"One": 2}),
    "a damaged zip": ({"One.zip": OWN_ZIP, "Two.zip": OWN_ZIP[:40]}, {"One": 2, "Two": 0}),
    "moodle's folders": (
        lessons("Zoë One_12_assignsubmission_file_/x.ipynb")
        | {"Zoë One_12_assignsubmission_onlinetext_/onlinetext.html": ""}
        | {"Pupil Two_13_assignsubmission_file/work.zip": OWN_ZIP},
        {"Zoë One": 1, "Pupil Two": 2},
    ),
    "moodle, flat, with namesakes": (
        lessons(*(f"One_{n}_assignsubmission_file_01_grids.ipynb" for n in (12, 13))),
        {"One (12)": 1, "One (13)": 1},
    ),
    "canvas": (
        lessons("one_41_9001_01_grids-1.ipynb", "one_41_9002_02_trie.ipynb")
        | {"two_LATE_42_9003_work.zip": OWN_ZIP, "six_43_9004_a.pdf": "", "ten_44_text.html": ""}
        | lessons("de_la_onze_45_9005_01_grids.ipynb"),
        {"one": 2, "two": 2, "six": 0, "ten": 0, "de_la_onze": 1},
    ),
    "classroom": (
        lessons("Week 1/P One - 01_grids.ipynb", "Week 1/P One - 02_trie.ipynb")
        | lessons("Week 1/01_grids - P Two.ipynb")
        | {"Week 1/P Six - work.zip": OWN_ZIP},
        {"P One": 2, "P Two": 1, "P Six": 2},
    ),
    "a title of words": (lessons("Grids - One.ipynb", "Grids - Two.ipynb"), {"One": 1, "Two": 1}),
    "names with numbers": (lessons("P 1 - Grids.ipynb", "P 2 - Mine.ipynb"), {"P 1": 1, "P 2": 1}),
    "titles first": (lessons("01_grids - P1.ipynb", "Mine - P2.ipynb"), {"P1": 1, "P2": 1}),
    "flat, by name": (lessons("One.ipynb", "Two.ipynb"), {"One": 1, "Two": 1}),
    "flat, by name and lesson": (
        lessons(*(f"{a}_{b}.ipynb" for a in ("One", "Two") for b in ("01_grids", "02_trie"))),
        {"One": 2, "Two": 2},
    ),
    "flat, each on a lesson of their own": (
        lessons("One_01_grids.ipynb", "Two_02_trie.ipynb"),
        {"One": 1, "Two": 1},
    ),
    "flat, with names in several forms": (
        lessons("One_02_trie.ipynb", "Two - 01_grids.ipynb", "Six.ipynb", "01_grids.ipynb"),
        {"One": 1, "Two": 1, "Six": 1, "01_grids": 1},
    ),
    "one name on every file": (lessons("One - Grids.ipynb", "One - trie.ipynb"), {"One": 2}),
    "one learner's names for two of their files": (
        lessons("01_grids.ipynb", "02_trie.ipynb")
        | {"03.ipynb": "", "04.ipynb": "", "Ideas - mine.ipynb": "", "Notes - week 2.ipynb": ""},
        {"class": 6},
    ),
    "flat, with somebody's program": (
        lessons("One.ipynb", "Two.ipynb") | {"mygames.zip": OWN_ZIP},
        {"One": 1, "Two": 1, "class": 2},
    ),
    "flat and nameless": (
        lessons("01_grids.ipynb", "01_grids(1).ipynb"),
        {"01_grids": 1, "01_grids(1)": 1},
    ),
    "one learner": (
        lessons("01_grids.ipynb", "01_grids-Copy1.ipynb", "01_grids - Copy.ipynb", "02_trie.ipynb")
        | lessons(".ipynb_checkpoints/a.ipynb", "old-copies/1.0.0/a.ipynb", "__MACOSX/._a.ipynb")
        | {"package/words/trie.py": "", "pictures/a.png": ""},
        {"class": 4},
    ),
    "one learner's program": (
        lessons("a.ipynb", "b - final.ipynb", "mygames/grid.py")
        | {"mygames.zip": zipped({}), "grid_12_2026_easy.pdf": ""},
        {"class": 3},
    ),
    "marked before": (lessons("One/x.ipynb") | {"marks-feedback/One.html": ""}, {"One": 1}),
}


@pytest.mark.parametrize("as_zip", [False, True])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_everyone_is_found_with_their_own_files(tmp_path, layout, as_zip):
    files, expected = LAYOUTS[layout]
    lay_out(tmp_path, {"class.zip": zipped(files)})
    place = tmp_path / "class.zip" if as_zip else lay_out(tmp_path / "class", files)
    pupils, _ = find_pupils([place], KINDS)
    assert sorted((it.name, len(it.files)) for it in pupils) == sorted(expected.items())
    assert all(pupil.notes for pupil in pupils if not pupil.files)
    contents = {read() for pupil in pupils for read in pupil.files.values()}
    assert contents <= {GRIDS.encode(), TRIE.encode(), b""}


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (lessons("One.ipynb", "Two trie.ipynb"), "one pupil's: One.ipynb and Two trie.ipynb"),
        (lessons("One/a.ipynb", "One/b/a.ipynb", "Two/a.ipynb"), "one pupil's: a.ipynb and b"),
        (lessons("One - a1.ipynb", "One - a1(1).ipynb", "Two - a1.ipynb"), "If two pupils have"),
        (lessons("One/a.ipynb", "Two/a.ipynb") | {"Six.7z": ""}, "nobody's: Six.7z"),
        (lessons("One/a.ipynb", "stray.ipynb"), "no pupil's folder: stray.ipynb"),
        (lessons("01_grids.ipynb", "01_grids (1).ipynb"), "does not say whose"),
        (dict.fromkeys(["One - 7B.zip", "One - 7C.zip", "Two - 7B.zip"], OWN_ZIP), "If two pupils"),
        (lessons("7A/One/a.ipynb", "7B/Six/a.ipynb") | {"7A/Two/": ""}, "nobody's: Two"),
        (lessons("One.ipynb", "Two.ipynb", "mygames/grid.py"), "one pupil's: One.ipynb and Two"),
        (lessons("One/old/a.ipynb", "One/new/a.ipynb", "Two/a.ipynb"), "One is taken to be a set"),
        (lessons("One/a.ipynb", "Two/a.ipynb") | {"One/more.7z": ""}, "Not opened: more.7z"),
        (lessons("one_LATE_1_234_a.ipynb"), "late"),
    ],
)
def test_a_doubt_is_spoken(tmp_path, files, words):
    pupils, notes = find_pupils([lay_out(tmp_path, files)])
    assert words in " ".join(notes + [note for pupil in pupils for note in pupil.notes])


def test_other_kinds_of_file_have_owners_too(tmp_path):
    files = {"One.json": "1", "Two.json": "2", "six_3_456_lab.json": "6", "Ten/a.json": "10"}
    pupils, _ = find_pupils([lay_out(tmp_path, files | {"Ten/.saved.json": ""})], [".json"])
    found = {pupil.name: [read() for read in pupil.files.values()] for pupil in pupils}
    assert found == {"One": [b"1"], "Two": [b"2"], "six": [b"6"], "Ten": [b"10"]}


def test_home_folders_are_named_after_their_owners(tmp_path):
    lay_out(tmp_path, lessons("one/wordgames-course/a.ipynb", "two/wordgames-course/a.ipynb"))
    pupils, _ = find_pupils(tmp_path.glob("*/wordgames-course"))
    assert [pupil.name for pupil in pupils] == ["one", "two"]


def test_names_in_zips_from_macos_and_windows_are_read(tmp_path):
    packed = zipped({"Zoe??/a.ipynb": "", "Two\\a.ipynb": ""})
    lay_out(tmp_path, {"class.zip": packed.replace(b"Zoe??", "Zoe\u0308".encode())})
    assert [pupil.name for pupil in find_pupils([tmp_path / "class.zip"])[0]] == ["Two", "Zoë"]


def test_too_many_files_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "MAX_ENTRIES", 3)
    with pytest.raises(PuzzleError, match="more than 3 files"):
        find_pupils([lay_out(tmp_path, {"One/a.zip": OWN_ZIP})])
