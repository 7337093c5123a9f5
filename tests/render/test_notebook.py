import html
import re
from xml.etree import ElementTree

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import jalkapallo as jp
from jalkapallo.render.scenery import scene_of
from jalkapallo.render.web.balance_page import balance_fragment
from tests.support.printed import card_set, player


def words(thing):
    page = re.sub(r"<(style|svg).*?</\1>", "", thing._repr_html_(), flags=re.DOTALL)
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", page)).split())


def test_a_card_shows_all_of_its_face():
    card = player(tags=["forward"], cost=2, text="Draw a card.", flavour="Lurks.")
    assert words(card) == "3 4 0 Player Poacher forward Draw a card. Lurks. Cost 2"
    assert words(jp.EventCard(id="e", name="Chant", defence=-1)) == "−1 Event Chant"


@pytest.mark.parametrize("holder", [lambda cards: cards[0], jp.CardDatabase, jp.Deck])
def test_markup_and_control_characters_stay_text(holder):
    nasty = '"><script>alert(1)</script>\x1b\u202e'
    thing = holder([player(name=nasty, text=nasty, flavour=nasty, tags=[nasty])])
    assert not re.search("<script|\x1b|\u202e", thing._repr_html_())
    assert r'"><script>alert(1)</script>\x1b\u202e' in words(thing)


def test_every_style_is_tied_to_our_own_classes():
    styles = "".join(re.findall("<style>(.*?)</style>", player()._repr_html_(), re.DOTALL))
    selectors = ",".join(re.findall(r"([^{}]+){", styles)).split(",")
    assert len(selectors) > 30
    assert all(selector.strip().startswith(".jalka-") for selector in selectors)


def test_a_huge_result_is_capped_and_an_empty_one_says_so():
    cards = jp.CardDatabase(player(f"p{number}") for number in range(2_000))
    assert words(cards).startswith("2,000 cards; these are the first 48.")
    assert words(cards).count("Player") == 48
    assert words(cards[:0]) == "0 cards"
    assert words(jp.Deck(cards)).endswith("and 1972 more")


def test_a_deck_shows_counts_by_kind():
    deck = jp.Deck({player(cost=2): 3, jp.RefereeCard(id="r", name="Offside"): 1})
    assert words(deck).startswith("A deck of 4 cards, which costs 6")
    assert words(deck).endswith("Players: 3 3 4 0 Poacher ×3 Referee cards: 1 Offside ×1")
    assert words(jp.Deck()) == "A deck of 0 cards, which costs 0"


def test_a_match_shows_score_formations_and_hands():
    cards = [player("wall", attack=0, defence=5, shirt=1), player(), player("spare", shirt=9)]
    position = {
        "attack_number": 2,
        "home": {"formation": ["wall"], "goals": 2},
        "away": {"formation": ["poacher"], "hand": ["spare"]},
    }
    match = jp.Match.from_position(cards, position)
    match.play("declare")
    assert words(match) == (
        "Home 2–0 Away Half 1 · attack 2 · away to act Away’s hand 9 4 0 Spare "
        "Away attacks 4 GOAL 3 4 0 Poacher Home defends 5 1 0 5 Wall Home’s hand Moves: pass"
    )
    while not match.over:
        match.play(match.legal_moves()[-1])
    assert "Full time: home wins" in words(match)


def test_art_is_carried_in_the_page_and_missing_art_is_no_error(tmp_path):
    (tmp_path / "a.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    cards = card_set(tmp_path / "s.yaml", {"id": "a", "art": "a.svg"}, {"id": "b", "art": "b.svg"})
    assert cards._repr_html_().count('<img src="data:image/svg+xml;base64,') == 1


@given(st.text(), st.sampled_from(list(jp.load())))
def test_every_card_gets_a_well_formed_picture_of_its_own(card_id, card):
    drawing = scene_of(attrs.evolve(card, id=card_id)).draw()
    assert len(ElementTree.fromstring(str(drawing))) > 3
    assert drawing == scene_of(attrs.evolve(card, id=card_id)).draw()
    assert drawing != scene_of(attrs.evolve(card, id=card_id + "-2")).draw()


def test_a_balance_report_is_drawn_as_on_its_page():
    report = jp.balance(jp.load(), matches=60, bot="random", seed=1)
    assert report._repr_html_() == balance_fragment(report)


def test_the_balance_page_is_finnish_and_says_what_each_card_does(cli, tmp_path):
    file = tmp_path / "report.html"
    cli("balance", "-n", 4, "--bot", "random", "--seed", 1, "--lang", "fi", "--html", file)
    page = file.read_text("utf-8")
    for part in ('<html lang="fi">', "pikapeli", "Pelattaessa: Nosta kortti.", "hyökkäys 4"):
        assert part in page
    assert re.search(r"Maaleja ottelussa\s*<b>\d,\d\d</b>", page)
