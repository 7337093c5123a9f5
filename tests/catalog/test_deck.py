import itertools
import pickle

import pytest

from jalkapallo import Deck, DeckRules, UnknownCard, UsageError, Variant, check_deck
from tests.support.sample_cards import counts_of, event, player

ACE, BACK, CHANT = player("ace", cost=5), player("back", shirt=3, cost=2), event("chant", cost=1)


def test_has_copies_but_no_order():
    deck = Deck([CHANT, ACE, BACK, ACE])
    assert list(deck) == [ACE, ACE, BACK, CHANT]
    assert {deck} == {Deck({BACK: 1, CHANT: 1, ACE: 2, event("none"): 0})}
    assert (len(deck), deck.count("ace"), deck.count(ACE), deck.count("x")) == (4, 2, 2, 0)
    assert deck.cost == 13
    assert deck != Deck([CHANT, ACE, BACK])
    assert pickle.loads(pickle.dumps(deck)) == deck


def test_edits_give_a_new_deck():
    deck = Deck({ACE: 2})
    assert counts_of(deck.add(BACK, 3).remove("Ace").add("back")) == {"ace": 1, "back": 4}
    assert counts_of(deck + BACK + [CHANT, CHANT] + deck - {ACE: 4}) == {"back": 1, "chant": 2}
    assert counts_of(deck) == {"ace": 2}


@pytest.mark.parametrize(
    ("mistake", "says"),
    [
        (lambda: Deck({ACE: -1}), "whole number"),
        (lambda: Deck({ACE: 1.5}), "whole number"),
        (lambda: Deck({"ace": 1}), "holds cards"),
        (lambda: Deck([ACE, event("ace")]), "Two different cards"),
        (lambda: Deck({ACE: 5001}), "5,000"),
        (lambda: Deck(itertools.repeat(ACE)), "5,000"),
        (lambda: Deck([ACE]).remove(ACE, 2), "the deck has 1"),
    ],
)
def test_mistakes_are_named(mistake, says):
    with pytest.raises(UsageError, match=says):
        mistake()


def test_removing_a_stranger_by_name():
    with pytest.raises(UnknownCard):
        Deck([ACE]).remove("back")


def test_every_breach_is_given_at_once():
    rules = DeckRules(size=6, max_copies=2, min_players=5, budget=17, banned=["chant", "other"])
    problems = check_deck(Deck({ACE: 3, BACK: 1, CHANT: 3}), Variant(deck=rules))
    assert [(problem.code, problem.card) for problem in problems] == [
        ("deck-size", None),
        ("too-few-players", None),
        ("over-budget", None),
        ("too-many-copies", "ace"),
        ("too-many-copies", "chant"),
        ("banned-card", "chant"),
    ]


def test_a_deck_on_every_bound_is_legal():
    rules = DeckRules(size=5, max_copies=2, min_players=4, budget=15)
    assert check_deck(Deck({ACE: 2, BACK: 2, CHANT: 1}), variant=Variant(deck=rules)) == []


def test_the_variant_is_league_unless_named():
    assert {each.code for each in check_deck(Deck([ACE]))} == {"deck-size", "too-few-players"}
    assert check_deck(Deck([ACE]), "quick") == []
