"""Cards without files."""

import json

import pytest

import jalkapallo as jp
from tests.support.winter import write_sets

FOX = {"name": "Fox", "kind": "event", "script": "draw 2 cards", "x-owner": {"team": ["design"]}}


@pytest.fixture
def cards(tmp_path):
    return jp.load(*write_sets(tmp_path))


def test_a_card_is_made_from_its_keys():
    fox = jp.Card.from_dict(FOX)
    assert fox == jp.EventCard(id="fox", name="Fox", script="draw 2 cards", extra=fox.extra)
    assert fox.extra == {"x-owner": {"team": ["design"]}}
    fox.to_dict()["x-owner"]["team"].clear()
    assert fox.to_dict().items() >= FOX.items()


def test_every_card_comes_back_from_its_json(cards):
    for card in (*cards, *jp.load()[::10]):
        assert jp.Card.from_dict(json.loads(json.dumps(card.to_dict()))) == card
    assert cards.to_records() == [card.to_dict() for card in cards]


def test_a_new_card_sees_the_loaded_ones(cards):
    assert jp.Card.from_dict({"id": "foil", "reprints": "Poacher"}, cards=cards).attack == 4
    tagged = jp.Card.from_dict(FOX | {"tags": ["winger"]}, cards=cards)
    assert tagged.tag_labels("fi") == ("Laituri",)


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"script": "drwa 2"}, "unknown-word"),
        ({"shirt": 1}, "misplaced-key"),
        ({"x-a": ["\ud800"]}, "bad-character"),
        ({"copies": -1}, "out-of-range"),
        ({"rulings": [{"text": "No.", "date": "2027-13-01"}]}, "bad-value"),
    ],
)
def test_a_card_is_checked_as_in_a_file(keys, code):
    fox = jp.Card.from_dict(FOX)
    for make in (lambda: jp.Card.from_dict(FOX | keys), lambda: fox.replace(**keys)):
        with pytest.raises(jp.CardSetError) as caught:
            make()
        assert [problem.code for problem in caught.value.problems] == [code]


def test_replace_keeps_the_rest(cards):
    poacher = cards["poacher"].replace(copies=2, name=jp.Text("Fox", "Kettu"), flavour=None)
    assert (poacher.id, poacher.copies, poacher.name.fi) == ("poacher", 2, "Kettu")
    assert (poacher.set, poacher.tag_labels(), len(poacher.errata)) == ("first", ("Winger",), 1)
    assert not poacher.flavour
    assert poacher.replace(kind="event", shirt=None, script="stay").kind == "event"
    iceman = cards["iceman"]
    assert iceman.replace(rulings=iceman.rulings) == iceman
    assert iceman.replace(**{"x-new": 1}).extra == {"x-owner": "design", "x-new": 1}
    assert iceman.replace(extra={}).extra == {}
    assert cards["offside"].replace(script="any time, draw 2").rules_text() != (
        cards["offside"].rules_text()
    )


def test_with_cards_adds_or_replaces_and_reprints_follow(cards):
    fox = jp.EventCard(id="fox", name="Fox", tags=["winger"])
    more = cards.with_cards(fox, [cards["poacher"].replace(defence=2, rarity="rare")])
    assert [card.id for card in more] == [*(card.id for card in cards), "fox"]
    assert (more["poacher-promo"].defence, more["poacher-promo"].rarity) == (2, "promo")
    assert more["fox"].tag_labels() == ("Winger",)
    assert (cards.get("fox"), more.get("fox"), cards.get("fox", fox)) == (None, fox, fox)
    assert cards.with_cards(cards) == cards
    bare = cards["poacher-promo"].replace(flavour=None)
    assert cards.with_cards(bare)["poacher-promo"] == bare
    with pytest.raises(jp.CardSetError, match="drwa"):
        cards.with_cards(jp.EventCard(id="bad", name="Bad", script="drwa 1"))


@pytest.mark.parametrize(
    "call",
    [
        lambda cards: jp.Card.from_dict("Fox"),
        lambda cards: jp.Card.from_dict(FOX, cards="core"),
        lambda cards: jp.Card.from_dict(FOX, cards=None),
        lambda cards: cards[0].replace(atack=1),
        lambda cards: cards[0].replace(attack="many"),
        lambda cards: cards[0].replace(extra=1),
        lambda cards: cards[0].replace(extra={"x-a": object()}),
        lambda cards: cards.with_cards(FOX),
        lambda cards: cards.get([]),
        lambda cards: cards[None],
        lambda cards: cards.search(variant=1),
        lambda cards: cards.search(lang="sv"),
        lambda cards: jp.diff(cards, None),
        lambda cards: jp.diff(cards, cards, cards=1),
        lambda cards: jp.load(None),
        lambda cards: jp.EventCard(id="a", name=5),
        lambda cards: jp.EventCard(id="a", name="A", tags=[5]),
        lambda cards: jp.EventCard(id="a", name="A", rulings=5),
        lambda cards: jp.DeckRules(banned=1),
        lambda cards: jp.load_variant(jp.Variant(deck=3)),
    ],
)
def test_a_wrong_argument_is_a_usage_error(cards, call):
    with pytest.raises(jp.UsageError):
        call(cards)
