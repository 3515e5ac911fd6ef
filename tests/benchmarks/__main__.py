"""python -m tests.benchmarks [TOPIC ...] runs those benchmarks, or all of them."""

import sys
from importlib import import_module

from tests.benchmarks.measure import topics

if unknown := set(sys.argv[1:]) - set(topics()):
    sys.exit(f"There is no benchmark called {min(unknown)}. Choose from: {', '.join(topics())}.")
for topic in sys.argv[1:] or topics():
    import_module(f"tests.benchmarks.{topic}").main()
