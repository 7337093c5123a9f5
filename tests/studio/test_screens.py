"""Each screen from end to end: a real browser, the real server and the files on the disk."""

import io
import os
import re

import pdfplumber
import pytest
from PIL import Image
from playwright.sync_api import expect

import jalkapallo as jp
from tests.support import browser as browsers
from tests.support.studio import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="module")
def tab():
    if browsers.PROGRAM is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("No chromium on PATH or in $CHROMIUM, so the studio is not tried in it.")
    with browsers.chromium() as browser:
        page = browser.new_page(**browsers.DESKTOP, reduced_motion="reduce")
        page.set_default_timeout(PATIENCE * 1000)
        yield page


@pytest.fixture
def visit(tab, studio):
    """No test may end with an error in the page, or a request that is not for the studio."""
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "request": lambda r: r.url.startswith((studio.address, "data:")) or faults.append(r.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)

    def open_page(tail=""):
        tab.goto(studio.address + tail)
        return tab

    yield open_page
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    tab.evaluate("localStorage.clear()")
    tab.goto("about:blank")
    assert faults == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def quickly(page):
    page.select_option("[name=bot]", "random")
    page.select_option("[name=matches]", "200")


def in_short_matches(studio):
    """Of the starter's cards alone, which a bot learns in a moment."""
    (studio.folder / "starter.deck").unlink()
    (studio.folder / "short.yaml").write_text("variant: {halves: 1, attacks_per_half: 1}")
    (studio.folder / "jalkapallo.toml").write_text('cards = ["cards.yaml"]\nvariant = "short.yaml"')


def cards_of(studio):
    return jp.load_project(studio.folder).cards


def test_write_a_card_in_an_empty_folder(studio, visit, tmp_path):
    studio.empty()
    page = visit()
    press(page, "Start a project here")
    expect(page.locator(".tile")).to_have_count(14)
    before = (studio.folder / "cards.yaml").read_text(encoding="utf-8")
    press(page, "New card")
    page.fill("[name=name-en]", "<b>Fox</b>")
    page.get_by_label("Forward").check()
    page.fill("#script", "Draw too cards.")
    expect(page.locator(".mirror mark")).to_have_text("too")
    page.locator(".fix", has_text="Draw two cards.").click()
    expect(page.locator(".reading [lang=fi]")).to_contain_text("2 korttia")
    expect(page.locator(".live .jalka-name")).to_have_text("<b>Fox</b>")
    page.fill("#script", "Draw two ca")
    page.locator(".words").get_by_text("cards", exact=True).click()
    expect(page.locator("#script")).to_have_value("Draw two cards ")
    Image.new("RGB", (40, 40), "red").save(tmp_path / "Fox.png")
    page.set_input_files("[type=file]", tmp_path / "Fox.png")
    expect(page.locator(".live img")).to_have_js_property("naturalWidth", 40)
    page.keyboard.press("Control+s")
    expect(page.locator(".status")).to_have_text("Saved")
    fox = cards_of(studio)["b-fox-b"]
    assert (fox.script, fox.tags, fox.art) == ("Draw two cards", ("forward",), "art/fox.png")
    assert (studio.folder / "cards.yaml").read_text(encoding="utf-8").startswith(before)

    press(page, "Copy")
    expect(page.locator(".heading h2")).to_have_text("<b>Fox</b> 2")
    press(page, "Save")
    press(page, "Delete")
    expect(page.locator("#toast")).to_contain_text("deleted")
    expect(page.locator(".tile")).to_have_count(15)
    press(page, "Undo")
    expect(page.locator(".tile")).to_have_count(16)


def test_an_outside_change_appears_and_a_clash_loses_neither(studio, visit):
    file = studio.folder / "cards.yaml"
    page = visit("?lang=fi#write&card=baker")
    page.fill("#attack", "7")
    page.reload()
    expect(page.locator("#attack")).to_have_value("7")
    text = file.read_text(encoding="utf-8").replace("attack: 1", "attack: 55", 1)
    file.write_text(text.replace("Leipuri", "Kondiittori"), encoding="utf-8")
    expect(page.locator(".live .jalka-name")).to_have_text("Kondiittori")
    expect(page.locator(".clash .quoted")).to_have_text(["55", "7"])
    press(page, "Pidä oma")
    press(page, "Tallenna")
    expect(page.locator(".status")).to_have_text("Tallennettu")
    baker = cards_of(studio)["baker"]
    assert (baker.attack, baker.name.fi) == (7, "Kondiittori")


def test_unsaved_work_that_release_2_kept_in_the_browser_opens(studio, visit):
    page = visit("#write&card=baker")
    browsers.restore_release_2(page, "studio", studio.folder.resolve())
    expect(page.locator("#attack")).to_have_value("7")


def test_a_faulty_file_opens_and_a_workbook_is_only_followed(studio, visit):
    (studio.folder / "jalkapallo.toml").unlink()
    (studio.folder / "slip.yaml").write_text("cards: [{name: Slip, kind: event, cost: lots}]")
    book, elk = studio.folder / "book.xlsx", jp.Card.from_dict({"name": "Elk", "kind": "event"})
    jp.save_cards([elk], book)
    saved = book.read_bytes()
    page = visit()
    page.locator(".problems a", has_text="slip.yaml").click()
    page.fill("#cost", "3")
    press(page, "Save")
    page.get_by_label("Back to the cards").click()
    expect(page.locator("[data-card=slip]")).to_be_visible()

    page.click("[data-card=elk] a")
    page.fill("#cost", "4")
    expect(page.locator(".cells tr")).to_have_text(re.compile(r"^Cards![A-Z]2cost4"))
    assert book.read_bytes() == saved
    jp.save_cards([elk.replace(cost=4)], book, force=True)
    expect(page.locator(".status")).to_have_text("Saved")


def test_measure_a_card_and_the_set(studio, visit):
    page = visit("#write&card=baker")
    page.fill("#attack", "40")
    page.select_option("[name=bot]", "random")
    press(page, "Measure this card")
    expect(page.locator("[data-run=card]")).to_have_attribute("data-status", "done")
    expect(page.locator(".headline .tag")).to_have_text("strong")
    match = page.get_by_text("Watch it matter").get_attribute("href")

    page.get_by_role("link", name="Measure").click()
    page.select_option("[name=matches]", "24000")
    press(page, "Measure every card")
    # The values of an earlier test's run are hidden once this one begins, but stay in the page.
    expect(page.locator("[data-run=set]")).to_have_attribute("data-status", "running")
    expect(page.locator(".values li:visible")).to_have_count(14)
    page.reload()
    press(page, "Cancel")
    expect(page.locator("[data-run=set]")).to_have_attribute("data-status", "cancelled")
    expect(page.locator(".values li")).to_have_count(14)

    visit(match)
    expect(page.locator("#commentary")).to_contain_text("Baker")


def test_an_edit_that_tune_found_is_a_click_away(studio, visit):
    """The run is real, but too short to confirm an edit: that would take a minute."""

    def with_an_edit(route):
        run = route.fetch().json()
        if "tuning" in run:
            run["tuning"]["edits"] = [{"changes": {"attack": 3}, "value": 0.01}]
        route.fulfill(json=run)

    in_short_matches(studio)
    page = visit("#write&card=baker")
    page.route("**/run/tune?*", with_an_edit)
    page.fill("#attack", "2")
    quickly(page)
    press(page, "Find edits that make it fair")
    expect(page.locator(".edits li")).to_contain_text("Attack 2 → 3")
    press(page, "Apply")
    expect(page.locator(".status")).to_have_text("Saved")
    assert cards_of(studio)["baker"].attack == 3
    expect(page.locator("[data-run=card]")).to_have_attribute("data-status", "done")
    page.unroute_all()


def test_play_a_whole_match_with_an_unsaved_card(studio, visit):
    in_short_matches(studio)
    page = visit("#write&card=postie")
    page.fill("[name=name-en]", "Courier")
    page.get_by_text("Play with it").click()
    page.select_option("[name=bot]", "random")
    press(page, "Kick off")
    expect(page.locator("#home-hand")).to_contain_text("Courier")
    options = page.locator("#options > *")
    expect(options.first).to_be_visible()
    first = options.all_inner_texts()
    options.first.click()
    expect(page.locator("#undo")).to_be_enabled()
    said = page.inner_text("#commentary")
    page.reload()
    expect(page.locator("#commentary")).to_have_text(said, use_inner_text=True)
    press(page, "Undo")
    expect(page.locator("#undo")).to_be_disabled()
    assert options.all_inner_texts() == first
    press(page, "Hint")
    expect(page.locator(".hinted")).to_have_count(1)
    while options.first.get_attribute("data-move"):
        page.keyboard.press(str(min(9, options.count())))
    expect(page.locator("#banner")).to_have_attribute("data-kind", "full time")
    assert studio.send("match/replay")[0] == 200


def test_build_complete_try_and_save_a_deck(studio, visit):
    page = visit("#decks")
    page.get_by_role("link", name="New deck").click()
    page.fill(".deck-name", "Bakers")
    for _ in range(3):
        page.locator(".tile").get_by_label("Add Baker").click()
    page.get_by_label("Try, complete").check()
    quickly(page)
    press(page, "Complete this deck")
    expect(page.locator(".breaches")).to_contain_text("Legal in league")
    press(page, "Try it against that deck")
    expect(page.locator(".record")).to_be_visible()
    press(page, "Save")
    expect(page.locator("#toast")).to_contain_text("bakers.deck")
    deck = jp.load_deck(studio.folder / "bakers.deck", cards_of(studio))
    assert (len(deck), deck.count("baker")) == (40, 3)

    page.get_by_label("Odds").check()
    page.fill("[name=holding]", "id:baker")
    expect(page.locator(".odds").last).to_contain_text(
        f"{float(deck.odds('id:baker').after_redraw):.1%}"
    )


def test_print_what_is_on_the_screen(studio, visit):
    page = visit()
    page.get_by_label("Referee").first.check()
    press(page, "Print")
    press(page, "Make the PDF")
    address = page.get_by_text("Open the PDF of 2 cards").get_attribute("href")
    with pdfplumber.open(io.BytesIO(studio.send(address)[1])) as pdf:
        text = pdf.pages[0].extract_text()
    assert "Lost Spectacles" in text
    assert "Baker" not in text
    assert not list(studio.folder.glob(".studio*"))


def test_no_screen_is_wider_than_a_phone(visit):
    page = visit("?lang=fi")
    page.set_viewport_size(browsers.PHONE["viewport"])
    for screen in ("write", "write&card=baker", "measure", "play", "decks", "decks&deck=new"):
        visit(f"?lang=fi#{screen}")
        expect(page.locator("#screen h2").first).to_be_attached()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), screen
    page.set_viewport_size(browsers.DESKTOP["viewport"])
