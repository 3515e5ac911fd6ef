import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import pytest

import wordgames
from wordgames.games.kinds import all_kinds

PACKAGE = Path(wordgames.__file__).parent
GAMES = sorted(path.parent.name for path in PACKAGE.glob("games/*/__init__.py"))
LAYERS = ["errors", "seeds", "files", "steps", "fallback", "words", "grid", "drawing", "games"]
LAYERS += ["printing", "saving", "widgets", "a game", "course", "cli", "_aliases"]
IN_A_GAME = ["puzzle", "draft word_index", "place", "repair", "fill", "solve", "closest"]
IN_A_GAME += ["hunt make", "rules", "draw", "view", "__init__"]


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            for alias in node.names:
                name = f"{node.module}.{alias.name}"
                yield name if name in FILES else node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


FILES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted(PACKAGE.rglob("*.py"))
}
IMPORTS = {name: set(imports_of(path)) & set(FILES) for name, path in FILES.items()}
del IMPORTS["wordgames"]  # which gathers the public names


def game_of(module):
    parts = module.split(".")
    return parts[2] if parts[1:2] == ["games"] and parts[2:3] and parts[2] in GAMES else None


def layer_of(module):
    name = "course" if module == "wordgames" else module.split(".")[1]
    return LAYERS.index("a game" if game_of(module) else name)


def test_a_layer_imports_only_from_those_before_it():
    upward = [(it, used) for it in IMPORTS for used in IMPORTS[it] if layer_of(used) > layer_of(it)]
    assert upward == []


def test_no_imports_run_in_a_circle():
    package = {name: used for name, used in IMPORTS.items() if ".course" not in name}
    assert len(list(TopologicalSorter(package).static_order())) > 60


@pytest.mark.parametrize("game", GAMES)
def test_a_games_imports_run_one_way_and_only_its_view_touches_a_widget(game):
    def place(module):
        return next(i for i, names in enumerate(IN_A_GAME) if FILES[module].stem in names.split())

    for module in (name for name in IMPORTS if game_of(name) == game):
        for used in filter(game_of, IMPORTS[module]):
            assert game_of(used) == game and place(used) < place(module), (module, used)
        if FILES[module].stem != "view":
            assert not [name for name in imports_of(FILES[module]) if "widgets" in name], module


def test_only_its_record_leads_to_a_game():
    shared = (name for name in IMPORTS if not game_of(name) and ".course" not in name)
    assert [(name, used) for name in shared for used in IMPORTS[name] if game_of(used)] == []


def code_of(path):
    """Without comments and docstrings, which may give a game as an example."""
    if path.suffix != ".py":
        return re.sub(r"/\*.*?\*/|//.*", "", path.read_text(encoding="utf-8"))
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree).replace("from typing import", "")


@pytest.mark.parametrize("part", ["drawing/*", "widgets/*", "printing/*", "saving.py", "games/*"])
def test_shared_code_names_no_game(part):
    names = "|".join(kind.name.replace(" ", ".?") for kind in all_kinds())
    files = [path for path in PACKAGE.glob(part) if path.is_file()]
    assert files and len(all_kinds()) == len(GAMES)
    assert [path.name for path in files if re.search(names, code_of(path), re.IGNORECASE)] == []


def test_importing_the_package_loads_no_heavy_library_and_no_data():
    program = """
import sys
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
from wordgames import GameKind, Records, codeword, dictionary, load, word_search, zearch
print(*sys.modules, sep="\\n")
"""
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()
    assert "wordgames.words.trie" in loaded
    assert not {"matplotlib", "ipycanvas", "ipywidgets", "fpdf", "pydantic", "numpy"} & set(loaded)
    assert not [name for name in loaded if name.endswith((".tsv", ".txt", ".toml"))]


def test_playing_one_game_loads_no_other():
    program = "import sys, wordgames; wordgames.play('hangman'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert set(map(game_of, loaded)) == {None, "hangman"}


def test_an_editor_sees_each_public_name_as_python_does():
    imports = ast.walk(ast.parse(FILES["wordgames"].read_text(encoding="utf-8")))
    imports = (it for it in imports if isinstance(it, ast.ImportFrom) and "games." in it.module)
    seen = {
        it.name: getattr(import_module(by.module), it.name) for by in imports for it in by.names
    }
    assert seen == {name: getattr(wordgames, name) for name in wordgames.__all__}


def test_a_part_of_the_package_can_be_reached_without_importing_it():
    program = "import wordgames; print(wordgames.errors.listed('ab'), hasattr(wordgames, 'no'))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "a and b False\n"


def test_shipped_code_uses_no_testing_tools():
    package = Path(wordgames.__file__).parent
    assert not [it for it in package.rglob("*.py") if "unittest" in it.read_text(encoding="utf-8")]


def test_loading_a_public_name_costs_a_learners_function_no_steps():
    program = """
import wordgames
from wordgames.steps import OutOfSteps, within_steps
def endless():
    print(wordgames.codeword.__name__)
    while True:
        pass
try:
    within_steps(1000, endless)
except OutOfSteps as error:
    print(error)
"""
    said = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert said == "codeword\nIt was still running after 1,000 steps.\n"
