"""A real Chromium, for the tests and the benchmark of the pages."""

import contextlib
import json
import os
import shutil
from pathlib import Path

_NAMES = ("chromium", "chromium-browser", "google-chrome")
PROGRAM = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
# Without the last, a machine that has no graphics card imitates one, slowly.
_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1440, "height": 860}}


@contextlib.contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=PROGRAM, args=_FLAGS)


def restore_release_2(page, part, folder):
    """Gives the page the storage that release 2's `site` or `studio` left, and opens it again."""
    frozen = Path(__file__).parents[1] / "data" / "frozen" / "release-2" / "browser.json"
    for key, value in json.loads(frozen.read_text("utf-8"))[part].items():
        page.evaluate("(pair) => localStorage.setItem(...pair)", [key.format(folder=folder), value])
    page.reload()
