"""Five word games, and the parts that the course builds them from."""

import re
from importlib import import_module
from pathlib import Path
from typing import Any


def __getattr__(name: str) -> Any:
    root = Path(__file__).parent
    for path in sorted(root.rglob("*.py")):
        parts = path.relative_to(root).with_suffix("").parts
        found = re.search(r"^__all__ = \[(.*?)\]", path.read_text("utf-8"), re.M | re.S)
        if found and f'"{name}"' in found[1] and parts[0] != "course":
            module = ".".join(("wordgames", *parts)).removesuffix(".__init__")
            return getattr(import_module(module), name)
    raise AttributeError(f"module 'wordgames' has no attribute {name!r}")
