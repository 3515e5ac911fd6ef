"""The answers in a learner's code cells, and the lines that they stand on. Nothing is run."""

import ast
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from IPython.core.inputtransformer2 import TransformerManager

from wordgames.course import retired
from wordgames.course.catalogue import everything
from wordgames.course.exercise import Exercise
from wordgames.course.program.blocks import Block, Kind, belongs_in_a_file, split
from wordgames.course.program.loader import BORROWED
from wordgames.course.sources import body_text, without_annotations

_SAVE_TO = re.compile(r"\s*%%save_to +mygames[/\\](\w+\.py).*")
_NAMESAKES = ("def my_strategy(grid,",)  # given code that is not the exercise of that name
_SET_IN_VERSION_1 = {name for names in retired.LESSONS.values() for name in names.split()}


class CodeCell(NamedTuple):
    file: str  # the file of mygames that it is saved to, or ""
    code: str  # plain Python, with the cell's own line numbers
    blocks: list[Block]
    problem: str  # why it cannot be run


class Answer(NamedTuple):
    """A learner's try at an exercise. It has no block if its cell cannot be run."""

    exercise: Exercise
    cell: CodeCell
    block: Block | None


class Notebook:
    def __init__(self, sources: Iterable[str]) -> None:
        """`sources` are those of the code cells."""
        self.cells = [_read_cell(source) for source in sources]
        self._code = "\n".join(cell.code for cell in self.cells)
        self.has_a_program = "open_mygames(" in self._code or any(it.file for it in self.cells)

    def answers(self) -> Iterator[Answer]:
        """From top to bottom, without the stubs and bugs that are as the lesson gave them."""
        for cell in self.cells:
            for exercise in exercises_defined_in(cell.code) if cell.problem else ():
                if self._sets(exercise, cell):
                    yield Answer(exercise, cell, None)
            for block in cell.blocks:
                found = exercises().get(block.name) if block.kind is Kind.FUNCTION else None
                if found and self._sets(found, cell) and is_tried(found, block):
                    yield Answer(found, cell, block)

    def support(self, answer: Block, known: Collection[str] = ()) -> list[tuple[CodeCell, Block]]:
        """The statements that give an answer the names it uses, other than those `known`.

        They are the ones above it and in its cell, or for a name that has none there, those below.
        """
        statements = [
            (cell, block)
            for cell in self.cells
            for block in cell.blocks
            if block.node and not block.owner
            if not cell.file or belongs_in_a_file(block, cell.blocks)
        ]
        home = next(cell for cell in self.cells if answer in cell.blocks)
        end = max(n for n, (cell, _) in enumerate(statements) if cell is home)
        affected = [names_set_by(block.node) for _, block in statements]
        waiting, seen, needed = {"*", *names_read_by(answer.node)}, {answer.name, *known}, set()
        while waiting := waiting - seen:
            seen.add(name := waiting.pop())
            places = [n for n, names in enumerate(affected) if name in names]
            for n in [n for n in places if n <= end] or places:
                needed.add(n)
                waiting |= names_read_by(statements[n][1].node)
        return [statements[n] for n in sorted(needed)]

    def _sets(self, exercise: Exercise, cell: CodeCell) -> bool:
        """Whether a function of that name is an answer. The first notebooks gave some away."""
        if cell.file:
            return cell.file == exercise.file
        if f"check({exercise.name})" in self._code:
            return True
        if self.has_a_program or not exercise.file:
            return not any(namesake in cell.code for namesake in _NAMESAKES)
        return exercise.name in _SET_IN_VERSION_1


@cache
def exercises() -> dict[str, Exercise]:
    return dict(everything(Exercise))


def is_tried(exercise: Exercise, block: Block) -> bool:
    if BORROWED in block.text:
        return False
    with suppress(SyntaxError):
        is_plain = not block.owner and block.node.body[0].lineno > block.node.lineno
        text = without_annotations(block.text) if is_plain else block.text
        return not exercise.is_untried(body_text(text))
    return True


def import_of(cell: CodeCell, block: Block) -> str:
    """How a notebook gets what a `%%save_to` cell defines."""
    return f"from mygames.{cell.file[:-3]} import {', '.join(sorted(names_set_by(block.node)))}"


def exercises_defined_in(code: str) -> list[Exercise]:
    """As far as can be told from code that may not be Python."""
    names, owner = [], ""
    for indent, word, name in re.findall(r"(?m)^([ \t]*)(def|class) +(\w+)", code):
        owner = name if word == "class" else owner
        names += [f"{owner}.{name}", name] if indent else [name]
    return [exercises()[name] for name in names if name in exercises()]


def names_read_by(statement: ast.AST) -> set[str]:
    """Those that it takes from outside. A function's arguments and variables are its own."""
    nodes = list(ast.walk(statement))
    names = {it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Load)}
    if not isinstance(statement, ast.FunctionDef):
        return names
    own = {it.arg for it in nodes if isinstance(it, ast.arg)}
    own |= {it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
    own -= {name for it in nodes if isinstance(it, ast.Global) for name in it.names}
    defaults = (it for it in statement.args.defaults if isinstance(it, ast.Name))
    return names - own | {it.id for it in defaults}


def names_set_by(node: Any) -> set[str]:
    """The names that a statement binds, or whose values it looks likely to change."""
    match node:
        case ast.FunctionDef(decorator_list=[ast.Call(ast.Name("add_to"), [ast.Name(owner)])]):
            return {owner}
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return {node.name}
        case ast.alias():
            return {(node.asname or node.name).partition(".")[0]}
        case ast.Name(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
            return _root_of(node)
        case ast.Subscript(ctx=ast.Store()) | ast.Expr(ast.Call(ast.Attribute())):
            return _root_of(node.value)
        case ast.comprehension():
            return set()
    return set().union(*map(names_set_by, ast.iter_child_nodes(node)))


def _root_of(node: Any) -> set[str]:
    """The `table` of `table[key].append(item)`."""
    while isinstance(node, ast.Attribute | ast.Subscript | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return {node.id} if isinstance(node, ast.Name) else set()


def _read_cell(source: str) -> CodeCell:
    source = re.sub(r"\r\n?", "\n", source)
    saved = _SAVE_TO.match(source)
    file, code = (saved[1], source[saved.end() :]) if saved else ("", source)
    code = re.sub(r"\A%%(time|capture)\b.*", "", code)
    try:
        try:
            return CodeCell(file, code, split(code), "")
        except SyntaxError:  # it may be IPython's own, such as `%time f()` or `walk?`
            plain = code if saved else TransformerManager().transform_cell(code)
            return CodeCell(file, plain, split(plain), "")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line = (getattr(error, "text", "") or "").strip()[:200]
        where = f"Line {getattr(error, 'lineno', 1)} of its code cell" + f", `{line}`" * bool(line)
        return CodeCell(file, code, [], f"{where}: {getattr(error, 'msg', error)}.")
