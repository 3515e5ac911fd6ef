"""Running code beside word-search-generator, which needs an environment of its own."""

import json
import os
import subprocess
from pathlib import Path

PEER = "word-search-generator 5.1.0"
SKIPPED = (
    f"The comparison with {PEER} was skipped: set WORDGAMES_PEER_PYTHON to a Python "
    "that has it (see docs/benchmarks.md)."
)


def peer_python():
    return os.environ.get("WORDGAMES_PEER_PYTHON")


def run_in_peer(function, *arguments):
    """`function(*arguments)` in the peer's Python, with arguments and result passed as JSON.

    The function's module is imported there from this checkout, so it should import the peer,
    and anything else that only one side has, inside its functions.
    """
    code = (
        f"import json, sys; from {function.__module__} import {function.__name__} as work; "
        "print(); print(json.dumps(work(*json.load(sys.stdin))))"
    )
    output = subprocess.check_output(
        [peer_python(), "-c", code],
        input=json.dumps(arguments),
        text=True,
        cwd=Path(__file__).parents[2],
    )
    return json.loads(output.splitlines()[-1])
