"""One walk through every screen in Firefox.

Playwright drives only its own build of Firefox, so this goes through Mozilla's Marionette.
"""

import gc
import os
import shutil
import socket

import pytest
from marionette_driver import By, Wait, errors
from marionette_driver.marionette import Marionette

import jalkapallo as jp
from tests.support.studio import PATIENCE

PROGRAM = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")


class Page:
    def __init__(self, driver):
        self.driver = driver
        # An element may be drawn anew between finding it and using it.
        passing = (errors.NoSuchElementException, errors.StaleElementException)
        passing += (errors.ElementNotInteractableException, errors.ElementClickInterceptedException)
        self._until = Wait(driver, PATIENCE, 0.05, ignored_exceptions=passing).until

    def see(self, selector, text=""):
        return self._until(lambda _: text in self._find(selector).text, message=selector)

    def click(self, selector):
        self._until(lambda _: self._find(selector).click() or True, message=selector)

    def type(self, selector, keys):
        self.click(selector)
        self._find(selector).send_keys(keys)

    def _find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)


@pytest.fixture
def page(tmp_path, request):
    if PROGRAM is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("No Firefox on PATH or in $FIREFOX, so the studio is not tried in it.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    request.addfinalizer(gc.collect)  # a profile cleans up when it is freed, which fails at exit
    driver = Marionette(
        port=port,
        bin=PROGRAM,
        headless=True,
        gecko_log=str(tmp_path / "firefox.log"),
        prefs={"ui.prefersReducedMotion": 1},
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=1440, height=1000)
        yield Page(driver)
    finally:
        driver.cleanup()
        driver.instance = None


def test_every_screen_works_in_firefox(studio, page):
    page.driver.navigate(studio.address)
    page.click("[data-card=postie] a")
    page.type("#script", "Draw too cards.")
    page.see(".slips", "too")
    page.click(".fix")
    page.see(".live .jalka-rules", "Draw 2 cards")
    page.click(".saving .primary")
    page.see(".status", "Saved")
    assert jp.load_project(studio.folder).cards["postie"].script == "Draw two cards."

    page.click("#print")
    page.click("[data-run=print] .primary")
    page.see(".outcome a", "1 card")
    page.click(".print-dialog > .round")

    page.click("#tabs [href='#measure']")
    page.click("[name=bot] [value=random]")
    page.click("[name=matches] [value='24000']")
    page.click("[data-run=set] .primary")
    page.see(".values", "Postie")
    page.click(".going button")
    page.see(".findings li, .findings p")

    page.click("#tabs [href='#decks']")
    page.click(".deck-tile a")
    page.click("[name=leaf][value=odds]")
    page.see(".of-odds", "2 players in a row")

    page.click("#tabs [href='#play']")
    page.click("[name=card] [value=postie]")
    page.click("[name=bot] [value=random]")
    page.click(".play .primary")
    page.see("#home-hand", "Postie")
    page.click("[data-move]")
    page.click("#undo:enabled")
    page.see("#undo:disabled")
    page.see("#home-hand", "Postie")
