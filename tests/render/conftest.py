import os

import pytest

import jalkapallo as jp
from tests.support.browser import PROGRAM, chromium


# Not for the session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="module")
def browser():
    if PROGRAM is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("No chromium on PATH or in $CHROMIUM, so the pages are not tried in a browser.")
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser):
    """Open a page. No test may end with an error in it, or a request beyond the page's folder."""
    faults, contexts = [], []

    def open_page(address, **device):
        home = address.partition("#")[0].rpartition("/")[0]
        contexts.append(browser.new_context(reduced_motion="reduce", **device))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda r: r.url.startswith((home, "data:")) or faults.append(r.url))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def league(data):
    """The core set, an expansion, a set that the format leaves out, and that format."""
    folder = data / "league"
    cards = jp.load("core", folder / "winter.yaml", folder / "summer.yaml")
    return cards, jp.load_variant(folder / "format.yaml")
