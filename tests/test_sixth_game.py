"""The game in docs/architecture.md needs one new folder, and no other edit."""

import os
import shutil
import subprocess
import sys

import pdfplumber

from tests.test_docs import ROOT, examples

PROGRAM = """
from wordgames import arcade, export, load, pack, play, save
from wordgames.cli import main

hall = arcade()
hall.choose("anagram")
hall.view.field.value = hall.view.game.plain.puzzle.words[0].lower()
assert hall.view.game.won

[puzzle] = pack(["otter"], copies=1, kinds="anagram")
save(puzzle, "a.json")
assert load("a.json") == puzzle
view = play(load("a.json"))
view.new_game()
assert view.game.plain.puzzle.words == ("OTTER",) and view.seed != puzzle.seed
main(["print", "a.json", "--answers", "-o", "a.pdf"])
"""


def run_with_anagram(source, copy):
    for folder in "wordgames", "data":
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("*.pyc"))
    (copy / "wordgames/games/anagram").mkdir()
    (copy / "wordgames/games/anagram/__init__.py").write_text(source, encoding="utf-8")
    env = os.environ | {"PYTHONPATH": str(copy), "WORDGAMES_HOME": str(copy)}
    command = [sys.executable, "-c", PROGRAM]
    return subprocess.run(command, cwd=copy, env=env, capture_output=True, text=True)


def test_a_folder_without_its_record_is_named(tmp_path):
    assert "games/anagram/__init__.py needs its record" in run_with_anagram("", tmp_path).stderr


def test_it_plays_prints_and_saves(tmp_path):
    [source] = examples(ROOT / "docs/architecture.md")
    run = run_with_anagram(source, tmp_path)
    assert run.returncode == 0, run.stderr
    sheet, answers = (page.extract_text() for page in pdfplumber.open(tmp_path / "a.pdf").pages)
    assert "Unscramble the word." in sheet and "OTTER" in answers and "OTTER" not in sheet
