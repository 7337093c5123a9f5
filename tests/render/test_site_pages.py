"""The site in a browser: from a folder on a desktop, and from a host's sub-folder on a phone."""

import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

import jalkapallo as jp
from jalkapallo.render.web.site.writing import SCRIPTS, STYLES
from jalkapallo.render.web.templating import static
from tests.support.browser import DESKTOP, PHONE, restore_release_2

expect.set_options(timeout=30_000)  # as for every other wait, so that a busy machine passes too

HOSTILE = '</script><img src=x onerror="document.title=1">{{ 7*7 }} $& {name}'
# Sets fields as a user would, and gives the ids of the cards that are then shown.
FILTER = """(fields) => {
  document.querySelector(".results-bar .link").click();
  for (const [name, value] of fields) {
    const box = document.querySelector(`[type=checkbox][name="${name}"][value="${value}"]`);
    const field = box ?? document.querySelector(`[name="${name}"]`);
    if (box) box.click();
    else Object.assign(field, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  }
  while (!document.querySelector(".more").hidden) document.querySelector(".more").click();
  return [...document.querySelectorAll(".tile")].map((tile) => tile.dataset.card);
}"""


@pytest.fixture(scope="module")
def folder(league, tmp_path_factory):
    cards, variant = league
    folder = tmp_path_factory.mktemp("host") / "league" / "2027"
    jp.write_site(cards, folder, variant=variant, decks=["the-wall", "wing-play"])
    return folder


@pytest.fixture(scope="module")
def host(folder):
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    handler = functools.partial(Quiet, directory=folder.parent.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/league/2027/"
        server.shutdown()


@pytest.fixture
def desktop(visit, folder):
    return lambda at="": visit((folder / "index.html").as_uri() + at, **DESKTOP)


def address_of(page):
    return page.evaluate("location.href")  # `page.url` can lag behind


def deck_in(page, cards):
    return jp.load_deck(address_of(page).partition("#deck=")[2].partition("&")[0], cards)


def test_each_filter_finds_what_search_finds(desktop, league):
    cards, _ = league
    page = desktop()
    for fields, query in [
        ([["kind", "event"], ["kind", "referee"]], "-kind:player"),
        ([["tag", "forward"], ["shirt", "2"]], "tag:forward shirt:2"),
        ([["set", "winter"]], "set:winter"),
        ([["attack-min", "4"], ["defence-max", "1"]], "attack>=4 defence<=1"),
        ([["cost-min", "2"], ["cost-max", "3"]], "cost>=2 cost<=3"),
        ([["does", "draw"]], "does:draw"),
        ([["legality", "banned"], ["legality", "outside"]], "id:offside or set:summer"),
        ([["rarity", "rare"]], "id:iceman"),
        ([["q", "JAAMIES"]], "id:iceman"),
        ([["q", "snowman"]], "id:iceman"),
        ([["q", "snow -plough"]], "id:iceman"),
        ([["q", "half time, sausage"]], "sausage"),
    ]:
        expected = {card.id for card in cards.search(query)}
        assert expected, query
        assert set(page.evaluate(FILTER, fields)) == expected, query
    assert page.evaluate(FILTER, [["q", "corner"]])[0] == "corner"
    costs = [cards[each].cost for each in page.evaluate(FILTER, [["order", "cost"]])]
    assert costs == sorted(card.cost for card in cards)


def test_a_search_draws_a_screenful_and_is_a_link(desktop, league):
    page = desktop()
    assert page.locator(".jalka-card").count() < len(league[0])
    page.keyboard.press("/")
    page.keyboard.insert_text("plough")
    page.reload()
    assert page.input_value("[name=q]") == "plough"
    expect(page.locator(".count")).to_have_text("1 card")
    page.fill("[name=q]", "no such words")
    expect(page.locator(".nothing")).to_be_visible()


def test_a_cards_link_shows_its_life(desktop):
    page = desktop("#card=snowman")
    told = " ".join(page.text_content(".card-facts").split())
    for part in ("Iceman", "At most 1 in", "1 March 2027", "Attack34", "too seldom", "own sketch"):
        assert part in told
    assert "He counts for the shirts of later players." in told
    assert page.eval_on_selector(".card-page img", "i => i.decode().then(() => i.naturalWidth > 0)")
    for card, words in [
        ("snow-plough", "Draw 2 cards.Draw a card."),
        ("offside", "Banned"),
        ("beach-ball", "Its set is not part of Winter League."),
        ("poacher", "Winter Cup 14"),
        ("nobody", "There is no such card here"),
    ]:
        page.evaluate("id => location.replace(`#card=${id}`)", card)
        expect(page.locator(".card-dialog")).to_contain_text(words)
    page.keyboard.press("Escape")
    page.wait_for_url("**#cards")


def test_a_deck_is_built_by_keyboard_and_survives(desktop, league):
    cards, _ = league
    page = desktop("#deck&q=iceman")
    page.focus(".tile a")
    for key in ("Tab", "Tab", "Enter", "Enter"):
        page.keyboard.press(key)
    assert '2 copies of "Iceman"' in page.inner_text(".breaches")
    assert "Iceman: 2. Cards 2, cost 8." in page.text_content(".builder > [role=status]")
    expect(page.get_by_role("img", name="Shirt 2: 2")).to_be_visible()

    page.press(".tile a", "Enter")
    page.press(".card-dialog [title='Add Iceman']", "Enter")
    page.go_back()
    page.wait_for_url(f"**#deck={jp.Deck({cards['iceman']: 3}).code}&q=iceman")
    expect(page.locator(".tile a")).to_be_focused()

    page.fill(".deck-name", "Ice & snow")
    address = address_of(page)
    page.goto("about:blank")
    page.goto(address.partition("#")[0] + "#decks")
    page.click("text=Deck builder")
    page.wait_for_url(address.removesuffix("&q=iceman"))
    page.click("#language")
    assert page.input_value(".deck-name") == "Ice & snow"
    assert "Jäämies" in page.inner_text(".deck-list")


def test_a_deck_that_release_2_kept_in_the_browser_opens(desktop, folder, league):
    cards, _ = league
    page = desktop("#decks")
    restore_release_2(page, "site", folder.as_uri().removeprefix("file://") + "/")
    page.click(".deck-tile >> text=Derby XI")
    expect(page.locator(".deck-name")).to_have_value("Derby XI")
    wall = jp.load_deck("the-wall", cards).remove("stopper")
    assert deck_in(page, cards) == wall.add(cards["iceman"]).add(cards["iceman"])


def test_anothers_deck_opens_without_costing_ones_own(desktop, league):
    cards, _ = league
    wall, mine = jp.load_deck("the-wall", cards), jp.Deck([cards["iceman"]])
    page = desktop("#deck&q=iceman")
    page.click(".tile [title='Add Iceman']")
    page.click("text=Paste a code")
    page.fill(".paste input", wall.code[:-1])
    page.keyboard.press("Enter")
    assert "mistyped" in page.inner_text(".deck-dialog .fault")
    page.fill(".paste input", f" Try this: {wall.code}!")
    page.keyboard.press("Enter")
    assert deck_in(page, cards) == wall
    page.click(".deck-list [title='Remove Stopper']")

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.click(".deck-actions >> text=Share")
    page.click("text=Copy list")
    expect(page.get_by_text("Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert jp.parse_deck(copied, cards) == wall.remove("stopper")
    page.keyboard.press("Escape")

    page.click("#tabs >> text=Decks")
    expect(page.locator(".deck-tile")).to_have_count(5)
    links = page.eval_on_selector_all(".deck-tile a", "all => all.map((a) => a.hash)")
    assert links[2:] == [f"#deck={wall.remove('stopper').code}", f"#deck={mine.code}", "#deck=new"]
    page.evaluate("location.hash = '#deck=jp1broken'")
    expect(page.locator("#fault")).to_contain_text("mistyped")
    assert deck_in(page, cards) == wall.remove("stopper")


def test_on_a_phone_in_finnish_from_a_host(visit, host, league):
    cards, _ = league
    page = visit(host, **PHONE)

    def fits():
        return page.evaluate("document.documentElement.scrollWidth") == 360

    page.tap("#language")
    page.tap("text=Rajaa")
    page.tap(".chip:has-text('Erotuomari')")
    expect(page.locator(".count")).to_have_text(f"{len(cards.search('kind:referee'))} korttia")
    assert fits()
    page.tap("#tabs >> text=Pakat")
    page.tap(".deck-tile a")
    expect(page.locator(".deck-list")).to_be_visible()
    wall = jp.load_deck("the-wall", cards)
    assert fits()
    page.tap("text=Koekäsi")
    names = page.locator(".hand .jalka-name").all_text_contents()
    assert len(names) == 7
    assert set(names) <= {card.name.fi for card in wall}
    page.tap(".deck-dialog [title=Sulje]")
    page.tap("text=Lisää kortteja")
    page.tap(".tile [title='Lisää Toppari']")
    page.reload()
    assert deck_in(page, cards) == wall.add("stopper")
    assert "41" in page.inner_text(".dock")


def test_users_text_stays_text(visit, tmp_path):
    texts = dict.fromkeys(["name", "text", "flavour", "artist", "rarity"], HOSTILE)
    card = jp.EventCard(id="rude", tags=[HOSTILE], rulings=[jp.Ruling(text=HOSTILE)], **texts)
    deck = jp.Deck([card], name=HOSTILE, author=HOSTILE, notes=HOSTILE)
    variant = jp.Variant(name=HOSTILE, decks="own", deck=jp.DeckRules(banned=["rude"]))
    site = jp.write_site([card], tmp_path, title=HOSTILE, decks=[deck], variant=variant)
    page = visit(site.index.as_uri() + "#decks", **DESKTOP)
    assert page.text_content(".deck-tile h3") == HOSTILE
    page.click(".deck-tile a")
    assert page.text_content(".breaches li") == f'"{HOSTILE}" (rude) is banned in {HOSTILE}.'
    page.click(".tile a")
    assert page.locator(".history li, .card-page .jalka-name").all_text_contents() == [HOSTILE] * 2
    assert page.title() == f"{HOSTILE} · {HOSTILE}"
    assert page.locator("img[src=x]").count() == 0


def test_another_page_can_mount_the_builder_as_the_manual_says(visit, folder, data):
    example = (data.parent.parent / "docs/architecture.md").read_text("utf-8").partition("```js")[2]
    [cards] = folder.glob("assets/cards-en-*.js")
    script = f"{static(*SCRIPTS)}const data = jalkaData;{example.partition('```')[0]}"
    (folder / "own.html").write_text(
        f'<meta charset="utf-8"><body><script src="assets/{cards.name}"></script>'
        f"<style>{static(*STYLES)}</style><script>{script}</script>",
        "utf-8",
    )
    page = visit((folder / "own.html").as_uri(), **DESKTOP)
    page.click(".tile [title='Add Reaper']")
    assert "Reaper" in page.inner_text(".deck-list")
