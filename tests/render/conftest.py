import contextlib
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


@pytest.fixture(scope="module")
def tabs(browser):
    """A tab for each device. Tests take turns in it, as a new one takes a second to start."""
    return {}


@pytest.fixture
def visit(browser, tabs):
    """Open a page. No test may end with an error in it, or a request beyond the page's folder."""
    faults = []

    def open_page(address, *, own_tab=False, **device):
        home = address.partition("#")[0].rpartition("/")[0]
        key = repr((device, own_tab and address))
        if key not in tabs:
            tabs[key] = browser.new_page(reduced_motion="reduce", **device)
        page = tabs[key]
        for event, listener in {
            "pageerror": lambda error: faults.append(error),
            "console": lambda message: faults.append(message.text),
            "request": lambda r: r.url.startswith((home, "data:")) or faults.append(r.url),
        }.items():
            page.on(event, listener)
            ending.callback(page.remove_listener, event, listener)
        page.goto(address)
        ending.callback(page.goto, "about:blank")
        ending.callback(page.evaluate, "localStorage.clear()")
        return page

    with contextlib.ExitStack() as ending:
        yield open_page
    assert faults == []


@pytest.fixture(scope="session")
def league(data):
    """The core set, an expansion, a set that the format leaves out, and that format."""
    folder = data / "league"
    cards = jp.load("core", folder / "winter.yaml", folder / "summer.yaml")
    return cards, jp.load_variant(folder / "format.yaml")
