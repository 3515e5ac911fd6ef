"""The benchmarks are too slow to run here, but none should be broken by a change of names."""

from importlib import import_module
from pathlib import Path

import pytest

TOPICS = [
    path.stem
    for path in sorted(Path(__file__).with_name("benchmarks").glob("*.py"))
    if "\ndef main(" in path.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("topic", TOPICS)
def test_a_benchmark_loads_and_is_named_on_its_page(topic):
    import_module(f"tests.benchmarks.{topic}")
    page = Path(__file__).parents[1] / "docs" / "benchmarks.md"
    assert f"(`{topic}`)" in page.read_text(encoding="utf-8")
