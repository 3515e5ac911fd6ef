"""The benchmarks are too slow to run here, but none should be broken by a change of names."""

from importlib import import_module
from pathlib import Path

import pytest

from tests.benchmarks.measure import topics


@pytest.mark.parametrize("topic", topics())
def test_a_benchmark_loads_and_is_named_on_its_page(topic):
    import_module(f"tests.benchmarks.{topic}")
    page = Path(__file__).parents[1] / "docs" / "benchmarks.md"
    assert f"(`{topic}`)" in page.read_text(encoding="utf-8")
