"""Decks under legal sets, limits and bans, as cards are reprinted and renamed."""

import json

import pytest

import jalkapallo as jp
from tests.support.card_files import write
from tests.support.sample_cards import counts_of

OLD = """
cards:
  - {name: Snowman, kind: player, attack: 2, defence: 2, shirt: 1}
  - {name: {en: Poacher, fi: Maalitykki}, kind: player, attack: 4, defence: 0, shirt: 2}
"""
NEW = """
cards:
  - {name: Iceman, formerly: [Snowman], kind: player, attack: 2, defence: 2, shirt: 1}
  - {name: {en: Poacher, fi: Maalitykki}, kind: player, attack: 4, defence: 0, shirt: 2}
"""


@pytest.fixture
def cards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "autumn.yaml", NEW)
    write(tmp_path, "winter.yaml", "cards: [{id: poacher-promo, reprints: poacher}]")
    return jp.load("autumn.yaml", "winter.yaml")


def rules(**deck):
    return {"base": "league", "deck": {"size": None, "min_players": 0, **deck}}


@pytest.mark.parametrize(
    ("text", "deck", "breaches"),
    [
        ("2 poacher\n1 poacher-promo", {}, []),
        ("3 poacher\n3 poacher-promo", {}, [("too-many-copies", "poacher")]),
        ("2 poacher-promo", {"limits": {"poacher": 1}}, [("too-many-copies", "poacher-promo")]),
        ("5 Iceman", {"limits": {"iceman": 5}}, []),
        ("2 Iceman", {"limits": {"snowman": 1}}, [("too-many-copies", "iceman")]),
        ("1 poacher-promo", {"banned": ["poacher"]}, [("banned-card", "poacher-promo")]),
        ("1 Snowman", {"banned": ["snowman"]}, [("banned-card", "iceman")]),
        ("1 Iceman\n1 Poacher", {"sets": ["winter"]}, [("illegal-set", "iceman")]),
    ],
)
def test_breaches(cards, text, deck, breaches):
    found = jp.check_deck(jp.parse_deck(text, cards), jp.load_variant(rules(**deck)))
    assert [(each.code, each.card) for each in found] == breaches


def test_odds_know_the_format(cards):
    variant = jp.load_variant(rules(banned=["iceman"]) | {"hand_size": 1})
    deck = jp.parse_deck("1 Iceman\n3 Poacher", cards)
    assert deck.odds("is:banned", variant=variant).first_draw == 1 / 4


def test_breaches_in_finnish(cards):
    variant = jp.load_variant(rules(banned=["poacher"]) | {"name": "talvi"})
    [breach] = jp.check_deck(jp.parse_deck("Poacher", cards), variant, lang="fi")
    assert breach.message == '"Maalitykki" (poacher) on kielletty muunnelmassa talvi.'


def test_an_old_code_opens_after_a_rename(cards, tmp_path):
    old = jp.parse_deck("3 Snowman\n2 Poacher", jp.load(write(tmp_path, "old.yaml", OLD)))
    assert counts_of(jp.load_deck(old.code, cards)) == {"iceman": 3, "poacher": 2}


def test_a_former_id_gives_way_to_a_card_that_has_it_now(cards, tmp_path):
    heir = "cards: [{name: Snowman, kind: player, attack: 1, defence: 1, shirt: 1}]"
    both = jp.load("autumn.yaml", write(tmp_path, "spring.yaml", heir))
    deck = jp.parse_deck("3 Snowman\n1 Iceman", both)
    assert counts_of(jp.load_deck(deck.code, both)) == {"snowman": 3, "iceman": 1}


def test_a_list_keeps_its_printings(cards):
    deck = jp.parse_deck("1 Poacher\n2 poacher-promo", cards)
    assert jp.parse_deck(deck.as_list(cards=cards), cards) == deck


@pytest.mark.parametrize(
    "call",
    [
        *(f"deck {name} the-wall" for name in ("check", "show", "stats", "hand", "diff wing-play")),
        "search wall",
        "deck build -n 2 --bot random",
        "simulate -n 1 --home random --away random --home-deck the-wall --away-deck the-wall",
    ],
)
@pytest.mark.parametrize("key", ["banned: [poachr]", "limits: {poachr: 1}"])
def test_a_ban_or_a_limit_that_names_no_card_is_reported(cli, tmp_path, call, key):
    club = write(tmp_path, "club.yaml", f"variant:\n  base: league\n  deck: {{{key}}}")
    [warning] = jp.validate(club)
    result = cli(*call.split(), "--variant", club)
    assert (result.exit_code, result.stderr.count(str(warning))) == (0, 1)


def test_two_cards_with_one_name_get_a_warning_beside_the_verdict(cli, tmp_path):
    twin = "  - {id: promo, name: Poacher, kind: player, attack: 4, defence: 0, shirt: 2}"
    options = "--cards", write(tmp_path, "cards.yaml", OLD + twin), "--json", "--variant"
    variant = write(tmp_path, "open.json", json.dumps({"variant": rules()}))
    said = json.loads(
        cli("deck", "check", "-", *options, variant, input="3 poacher\n3 promo").stdout
    )
    assert said["legal"]
    assert [(each["severity"], each["code"]) for each in said["problems"]] == [
        ("warning", "same-name")
    ]
