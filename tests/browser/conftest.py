import os

import pytest

from tests.browser.driver import find_chromium, jupyterlab


@pytest.fixture(scope="module")  # no wider: Playwright keeps an event loop running while it is open
def _running_lab(tmp_path_factory):
    if find_chromium() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    with jupyterlab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def lab(_running_lab):
    yield _running_lab
    _running_lab.close_pages()
