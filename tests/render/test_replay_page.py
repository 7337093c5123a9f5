"""The replay page: as a file, and in a real browser."""

import json
import re

import pytest

import jalkapallo as jp
from tests.support.browser import PHONE
from tests.support.cards import after, decisions, event, player, referee

HOSTILE = '</script><img src=x onerror="document.title=1">\x1b[2J {{ 7*7 }}'
CARDS = [
    player("back", attack=1, defence=2),
    player("star", attack=4, defence=0, shirt=2, script="while declared, this has +2 attack"),
    jp.EventCard(id="rude", name=HOSTILE, text=HOSTILE, flavour=HOSTILE),
    event("secret-weapon", "draw 1"),
    event("buried", "draw 2"),
    referee("offside", "when opponent plays a player, cancel it"),
    referee("overrule", "when opponent plays a referee card, cancel it"),
]
POSITION = {
    "attack_number": 8,
    "deck": ["buried"],
    "home": {"hand": ["back", "offside", "secret-weapon"], "yellows": 1},
    "away": {"hand": ["star", "overrule", "rude"], "formation": ["back"], "reds": 1},
}
MOVES = ("declare", "play star", "play offside", "play overrule", "play back")
# In one call, for the browser would otherwise paint each table.
TABLES = """count => Array.from({ length: count }, (_, at) => {
  location.hash = `#move=${at}`;
  dispatchEvent(new Event("hashchange"));
  while (steps[current + 1]?.[0] === at) show(current + 1); // on from a goal
  const names = (id) => [...document.querySelectorAll(`#${id} button`)].map((b) => b.ariaLabel);
  const points = (team) => Number(document.getElementById(`${team}-points`).textContent);
  const side = (team) => [names(`${team}-formation`), names(`${team}-hand`).sort(), points(team)];
  return ["home", "away"].map(side);
})"""


def final():
    return after(jp.Match.from_position(CARDS, POSITION), *MOVES)


@pytest.fixture
def watch(visit, tmp_path):
    def open_page(match, *, at=None, device=None, **options):
        file = tmp_path / "match.html"
        jp.write_replay_page(match, file, **options)
        address = file.as_uri() + ("" if at is None else f"#move={at}")
        return visit(address, offline=True, **device or {})

    return open_page


def names(page, zone):
    return page.eval_on_selector_all(f"#{zone} button", "all => all.map(b => b.ariaLabel)")


def test_the_table_is_the_matchs_after_every_move(watch):
    cards = jp.load()
    match, positions = jp.Match(cards, variant={"attacks_per_half": 1}, seed=3), []
    positions += [match.position() for _ in decisions(match)]
    page = watch(match)
    for position, table in zip(positions, page.evaluate(TABLES, len(positions)), strict=True):
        attacker = ("away", "home")[position["attack_number"] % 2]
        assert table == [
            [
                [cards[card].name.en for card in position[team]["formation"]],
                sorted(cards[card].name.en for card in position[team]["hand"]),
                position[team]["attack" if team == attacker else "defence"],
            ]
            for team in ("home", "away")
        ]


def test_a_chain_builds_and_resolves(watch):
    page = watch(final(), at=1)
    assert page.is_visible("#away-goal-card")
    assert page.locator("#home-bookings .yellow, #away-bookings .red").count() == 2
    chains = []
    for _ in range(4):
        page.keyboard.press("ArrowRight")
        chains.append(names(page, "waiting"))
    whole = ["star", "offside", "overrule"]
    assert chains == [whole[:1], whole[:2], whole, whole]
    assert page.get_attribute("#waiting .struck", "aria-label") == "offside"
    page.keyboard.press("ArrowRight")
    assert names(page, "waiting") == []
    assert page.text_content("#away-points") == "7"


def test_the_keyboard_and_the_mouse_steer(watch):
    page = watch(final())
    for act, caption in [
        (lambda: page.keyboard.press("g"), "GOAL for Away! It is 0–1."),
        (lambda: page.keyboard.press("End"), "Full time, 0–1: Away win."),
        (lambda: page.keyboard.press("Home"), "Attack 8: Away have the ball (0–0)"),
        (lambda: page.click("#forward"), "Away go for goal!"),
        (lambda: page.click(".mark.goal"), "GOAL for Away! It is 0–1."),
        (lambda: page.click("#back"), "Home's defence: back 2 = 2."),
        (lambda: page.fill("#scrubber", "2"), "Away send on star (4 attack)."),
        (lambda: page.click("li:has-text('answer with')"), "Away answer with overrule."),
    ]:
        act()
        assert page.text_content("#caption") == caption


def test_it_plays_by_itself_to_the_end(watch):
    page = watch(final(), device={"own_tab": True})  # a false clock stays
    page.clock.install()
    page.keyboard.press(" ")
    page.clock.run_for(60_000)
    assert (page.text_content("#score"), page.text_content("#banner")) == ("0–1", "Full time")


def test_on_a_phone_all_fits_and_a_tap_reads_a_card(watch):
    page = watch(final(), at=2, device=PHONE, lang="fi")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for control in ("#play", "#scrubber", "#pitch", "#home-hand", "#away-hand"):
        box = page.locator(control).bounding_box()
        assert box["y"] + box["height"] <= 740
    page.tap("#waiting button")
    assert "+2 hyökkäyspistettä" in page.inner_text("#zoom")


def test_markup_in_a_card_stays_text(watch):
    page = watch(final())
    page.hover("#away-hand button >> nth=1")
    assert HOSTILE.replace("\x1b", r"\x1b") in page.inner_text("#reader")
    assert page.locator("img[src=x]").count() == 0


def test_one_teams_page_shows_backs_and_its_file_holds_no_secret(watch, tmp_path):
    page = watch(final(), as_team="away")
    assert (names(page, "home-hand"), page.locator("#home-hand .back").count()) == ([], 3)
    source = (tmp_path / "match.html").read_text("utf-8")
    assert not re.search("secret.weapon|buried", source)
    swapped = json.dumps(POSITION).replace("buried", "?").replace("secret-weapon", "buried")
    twin = jp.Match.from_position(CARDS, json.loads(swapped.replace("?", "secret-weapon")), seed=9)
    jp.write_replay_page(after(twin, *MOVES), tmp_path / "twin.html", as_team="away")
    assert (tmp_path / "twin.html").read_text("utf-8") == source


def test_the_chart_marks_the_move_that_decided_it(watch):
    """Away scores unless its star is stopped. `random` overrules half of the time."""
    page = watch(final(), at=3, chances=True, bot="random", matches=200, seed=1)
    assert 40 <= int(page.text_content("#away-chance").rstrip("%")) <= 60
    page.click(".turns button >> nth=-1")
    assert page.text_content("#caption") == "Overrule stops offside."
    assert page.text_content("#away-chance") == "100%"
    page.keyboard.press("End")
    assert page.text_content("#away-chance") == "100%"


def test_the_command_replaces_a_page_but_nothing_else(cli, tmp_path):
    log, page = tmp_path / "final.jsonl", tmp_path / "page.html"
    jp.write_log(final(), log)
    page.write_text("<p>My own page")
    assert cli("replay", log, "--html", page).exit_code == 1
    assert page.read_text() == "<p>My own page"
    assert cli("replay", log, "--html", page, "--force").exit_code == 0
    assert cli("replay", log, "--html", page, "--at", 2).exit_code == 0
    assert "The log ends here." in page.read_text("utf-8")
    assert cli("replay", log, "--html", page, "--as", "home", "--chances").exit_code == 2


def test_a_long_compound_is_not_broken_in_two(watch):
    cards = [jp.EventCard(id="corner", name="Kulmapotkukuvio"), player("back")]
    page = watch(jp.Match.from_position(cards, {"home": {"hand": ["corner"]}}))
    lines = """name => {
      const text = document.createRange();
      text.selectNodeContents(name);
      return text.getClientRects().length;
    }"""
    assert page.eval_on_selector("#home-hand .jalka-name", lines) == 1


def test_a_goals_move_opens_at_the_goal(watch):
    match = after(jp.Match.from_position(CARDS, POSITION | {"attack_number": 2}), *MOVES)
    page = watch(match, at=len(match.moves))
    assert (page.text_content("#banner"), page.is_visible("#away-goal-card")) == ("Goal!", True)


def test_cards_that_are_out_of_the_match_are_listed_and_can_be_read(watch):
    cards = [*CARDS, event("ban", "Remove all opposing players from the match.")]
    position = {"home": {"hand": ["ban"]}, "away": {"formation": ["back", "back", "star"]}}
    page = watch(after(jp.Match.from_position(cards, position), "play ban"))
    assert page.is_hidden("#out")
    page.keyboard.press("End")
    assert page.locator("#out button").all_text_contents() == ["back ×2", "star"]
    page.hover("#out button >> nth=1")
    assert "+2 attack" in page.inner_text("#reader")


def test_a_kept_player_is_marked_and_an_extra_attack_is_named(watch):
    script = "Keep your players for the next attack. You get an extra attack."
    position = {"home": {"hand": ["again"], "formation": ["back"]}}
    match = jp.Match.from_position([*CARDS, event("again", script)], position)
    page = watch(after(match, "declare", "play again", "pass", "pass"), at=2)
    assert page.get_attribute("#home-formation .state", "title") == "Stays for the next attack"
    assert page.text_content("#clock") == "Attack 1 · turn 1"
    page.keyboard.press("End")
    assert page.text_content("#clock") == "Extra attack · turn 1"


def test_the_goal_card_is_gone_when_the_shot_is_saved(watch):
    level = {"home": {"formation": ["back"]}, "away": {"formation": ["back"]}}
    page = watch(after(jp.Match.from_position(CARDS, level), "declare", "pass", "pass"), at=1)
    assert page.is_visible("#home-goal-card")
    page.click("li[data-banner=saved]")
    assert page.is_hidden("#home-goal-card")


def test_held_sideways_the_controls_show_and_space_plays_after_the_key(watch):
    sideways = PHONE | {"viewport": {"width": 740, "height": 340}}
    page = watch(final(), at=2, device=sideways, lang="fi")
    assert page.title().startswith("Ottelun uusinta · pikapeli")
    for control in ("#play", "#scrubber", "#pitch", "#away-hand"):
        box = page.locator(control).bounding_box()
        assert box["y"] + box["height"] <= 340
    for opener, words in (("#explain", "Hyökkäyspisteet"), ("#waiting button", "star")):
        page.click(opener)
        assert words in page.inner_text("dialog[open]")
        page.keyboard.press("Escape")
    page.keyboard.press(" ")
    assert page.get_attribute("#play", "aria-label").startswith("Pysäytä")
    assert page.locator("#waiting [aria-label='hyökkäys 4']").count() == 1


def test_teams_go_by_their_names_which_stay_text(watch):
    match = jp.Match.from_position(CARDS, POSITION, names=("<b>{0}</b>", "Blues" * 12))
    page = watch(after(match, *MOVES), at=5, device=PHONE)
    assert page.text_content(".name.home") == "<b>{0}</b>"
    assert page.text_content("#caption").startswith("GOAL for BluesBlues")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_goal_is_not_credited_with_the_deal_that_follows_it(watch):
    """Away's goal is certain. Then Home is dealt the only forward, which is the surprise."""
    cards = [
        player("back", attack=0, defence=0),
        player("forward", attack=9),
        player("hero", attack=1),
    ]
    position = {"attack_number": 2, "deck": ["forward"] + ["back"] * 19, "away": {"hand": ["hero"]}}
    variant = {"halves": 1, "attacks_per_half": 2, "hand_size": 1}
    match = jp.Match.from_position(cards, position, variant=variant)
    page = watch(after(match, "declare", "play hero", "pass"), chances=True, matches=100, seed=1)
    assert page.locator(".turns button span").all_text_contents() == [
        "Attack 3: Home have the ball (0–1)"
    ]
