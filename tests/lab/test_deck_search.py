import itertools
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import jalkapallo as jp
from jalkapallo.lab.deckbuilding.legal_decks import DeckSpace
from jalkapallo.lab.deckbuilding.opponents import usual_opponents
from tests.support.planted import OWN, Eager, event, player

CARDS = jp.CardDatabase(
    [
        player("star", 6, 6, cost=5),
        player("solid", 3, 3, cost=2),
        player("plain", 2, 2, cost=2),
        player("poor", 1, 1, cost=1),
        player("dear", 1, 1, cost=6),
        player("late", 9, 9, 9, cost=1),
        player("cheat", 20, 20),
        event("nothing", ""),
    ]
)
RULES = {"size": 10, "max_copies": 4, "min_players": 8, "budget": 26, "banned": ["cheat"]}
RIVAL = "4 plain\n4 poor\n2 solid\n"


def build(rules=RULES, **options):
    usual = {"against": RIVAL, "bot": Eager(), "seed": 1, "matches": 40}
    return jp.build_deck(CARDS, variant=OWN | {"deck": rules}, **usual | options)


def test_the_search_finds_the_good_cards_within_the_rules():
    built = build(matches=1200)
    assert not jp.check_deck(built.deck, jp.load_variant(OWN | {"deck": RULES}))
    assert built.deck.count("star") >= 2
    assert built.deck.count("solid") >= 3
    assert built.deck.count("dear") == 0
    assert built.points.low > 0.6
    assert list(built.opponents.values()) == [built.points]


def test_required_cards_are_in_though_the_pool_lacks_them():
    deck = build(pool="kind:player attack>=2 shirt=1", include=["dear", "nothing", "nothing"]).deck
    assert (deck.count("dear"), deck.count("nothing"), deck.count("poor")) == (1, 2, 0)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"pool": "attack=6"}, "the pool makes 4 cards at most"),
        ({"pool": "attack=77"}, "the pool makes 0 cards at most"),
        ({"pool": "attack=6 or kind:event", "include": {"poor": 2}}, "6 players at most"),
        ({"rules": RULES | {"budget": 7}}, "the cheapest costs 8"),
        ({"rules": RULES | {"min_players": 11}}, "11 players in a deck of 10"),
        ({"include": "cheat"}, "banned"),
        ({"include": {"poor": 5}}, "5 copies"),
        ({"include": {"nothing": 3}}, "leave room for 7"),
        ({"include": {"poor": 4, "late": 4, "plain": 4}}, "12 cards are required"),
        ({"against": "3 poor\n"}, "The opponent deck 1"),
        ({"against": None}, "need the core set"),
    ],
)
def test_rules_that_cannot_be_met_are_named(options, said):
    with pytest.raises(jp.DeckError, match=said):
        build(**options)


@given(st.data())
def test_there_is_a_legal_deck_exactly_when_enumeration_finds_one(data):
    small = st.integers(0, 4)
    kinds = data.draw(st.lists(st.tuples(st.booleans(), small), min_size=1, max_size=4))
    cards = [
        player(f"c{n}", 1, 1, cost=cost) if is_player else event(f"c{n}", "", cost=cost)
        for n, (is_player, cost) in enumerate(kinds)
    ]
    rules = jp.DeckRules(
        size=data.draw(st.integers(1, 5)),
        max_copies=2,
        min_players=data.draw(st.integers(0, 2)),
        budget=data.draw(st.none() | st.integers(0, 12)),
    )
    variant = jp.Variant(decks="own", deck=rules)
    every = itertools.product(range(3), repeat=len(cards))
    decks = (jp.Deck(dict(zip(cards, counts, strict=True))) for counts in every)
    legal = [deck for deck in decks if not jp.check_deck(deck, variant)]
    if not legal:
        with pytest.raises(jp.DeckError):
            DeckSpace(cards, jp.Deck(), variant)
        return
    space = DeckSpace(cards, jp.Deck(), variant)
    values = np.array([data.draw(small) for _ in cards], float)
    assert space.deck(space.best(values)) in legal
    assert space.deck(space.nearest(values)) in legal


def test_the_command_prints_a_legal_deck_list_and_overwrites_nothing(cli, tmp_path):
    path = tmp_path / "built.deck"
    call = "deck", "build", "-n", 8, "--bot", "random", "--seed", 1, "--include", "Poacher"
    said = cli(*call, "-o", path)
    assert said.stdout == path.read_text("utf-8")
    deck = jp.load_deck(path)
    assert "poacher" in deck
    assert not jp.check_deck(deck)
    assert "--force" in cli(*call, "--start", path, "-o", path).stderr
    found = json.loads(cli(*call, "--json").stdout)
    assert found["code"] == deck.code
    assert len(found["opponents"]) == 4
    assert cli(*call, "--variant", "quick").exit_code == 2


def test_a_list_that_release_1_built_is_ours_until_it_is_edited(cli, tmp_path):
    path, wall = tmp_path / "built.deck", jp.load_deck("the-wall")
    old = (
        "# Took 50.0% (1.0% to 99.0%) of the points in 2 fresh matches:\n"
        "#   50.0% (1.0% to 99.0%) against the-wall\n"
        f"# Built for league with random, seed 1. Cost 160.\n# Code: {wall.code}\n\n"
    ) + wall.as_list(cards=jp.load())
    call = "deck", "build", "-n", 2, "--bot", "random", "--against", "the-wall", "-o", path
    for text, status in [(old + "1 Poacher\n", 1), (old + "# mine\n", 1), (old, 0)]:
        path.write_text(text, "utf-8")
        assert cli(*call).exit_code == status


@pytest.mark.parametrize("draft", ["3 poor\n1 dear", "4 poor\n4 plain\n1 dear\n1 solid"])
def test_a_draft_is_kept_and_filled(draft):
    start = jp.parse_deck(f"# name: Draft\n# author: Me\n{draft}", CARDS)
    deck = build(start=start, include="dear").deck
    assert not start.diff(deck).removed
    assert (len(deck), deck.count("dear"), deck.name, deck.author) == (10, 1, "Draft", "Me")


def test_a_draft_that_breaks_the_rules_is_refused_in_finnish():
    with pytest.raises(jp.DeckError, match="on kielletty"):
        build(start="1 cheat\n", lang="fi")


def test_a_draft_with_an_edited_card_is_not_swapped_for_the_loaded_one():
    with pytest.raises(jp.UsageError, match="poor"):
        build(start=jp.Deck([player("poor", 9, 9, cost=1)]))


def test_printings_share_a_limit_in_a_built_deck(tmp_path):
    (tmp_path / "promo.yaml").write_text("cards: [{id: cat-promo, reprints: cat}]")
    rules = {"base": "league", "deck": {"limits": {"cat": 2}, "size": 5, "min_players": 0}}
    deck = jp.build_deck(
        jp.load("core", tmp_path / "promo.yaml"),
        pool="id:cat or id:cat-promo or id:stopper",
        include="cat-promo",
        against="2 cat\n3 stopper",
        variant=rules,
        matches=2,
        bot="random",
    ).deck
    assert deck == jp.parse_deck("1 cat\n1 cat-promo\n3 stopper", deck.cards)


def test_usual_opponents_that_the_format_forbids_are_made_legal():
    variant = jp.load_variant({"base": "league", "deck": {"banned": ["long-thrower"]}})
    names = ("long-build-up", "quick-strike", "the-wall", "wing-play")
    shipped = {name: jp.load_deck(name) for name in names}
    assert "long-thrower" in shipped["the-wall"]
    built = jp.build_deck(variant=variant, matches=8, bot="random", seed=1)
    assert not jp.check_deck(built.deck, variant)
    assert list(built.opponents) == [
        name + " (made legal)" * ("long-thrower" in deck) for name, deck in shipped.items()
    ]
    mended = usual_opponents(jp.load(), jp.load(), variant, "en")["the-wall (made legal)"]
    change = shipped["the-wall"].diff(mended)
    assert sum(change.removed.values()) <= 5
