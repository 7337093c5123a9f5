"""A cost is paid in full, or else the team is not asked."""

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import jalkapallo as jp
from jalkapallo.cards.card import tree_of
from jalkapallo.engine import match_cards
from jalkapallo.script import tree
from jalkapallo.script.steps.branch import May, Pay
from tests.engine.test_second_opinion import AWKWARD, compare
from tests.support.cards import after, event, player
from tests.support.second_engine import table as second_table

CARDS = [player("a"), player("b"), player("shy", script="only if declared"), event("spare")]


def paid(node):
    """`may (A; B)`, wherever it stands, as a payment of A for B. Every tree can be tried so."""
    if isinstance(node, tuple):
        return tuple(map(paid, node))
    if not isinstance(node, tree.Node):
        return node
    parts = {field.name: paid(getattr(node, field.name)) for field in attrs.fields(type(node))}
    node = attrs.evolve(node, **parts)
    return (
        Pay(node.who, node.then[:-1], node.then[-1:], node.otherwise) if type(node) is May else node
    )


@pytest.fixture(autouse=True, scope="module")
def may_is_payment():
    with pytest.MonkeyPatch.context() as patch:
        for module in (match_cards, second_table):
            patch.setattr(module, "tree_of", lambda card: paid(tree_of(card)))
        yield


def offer(cost, who="you", hand=(), **position):
    card = event("offer", f"{who} may ({cost}; you get yellow) else you get red")
    position["home"] = {"hand": ["offer", *hand]}
    return after(jp.Match.from_position([*CARDS, card], position), "play offer")


def bookings(match):
    return match.position()["home"]["yellows"], match.position()["home"]["reds"]


PICK_AND_PLAY = "choose your card in hand; play it"


@pytest.mark.parametrize(
    ("cost", "too_little", "enough"),
    [
        ("discard 2", {"hand": ["a"]}, {"hand": ["a", "b"]}),
        ("discard 2 at random", {"hand": ["a"]}, {"hand": ["a", "b"]}),
        ("draw 2", {"deck": ["a"]}, {"deck": ["a"], "discard": ["b"]}),
        ("choose an opposing player; remove it", {}, {"away": {"formation": ["a"]}}),
        ("remove your cards in top 2", {"deck": ["a"]}, {"deck": ["a", "b"]}),
        (PICK_AND_PLAY, {"hand": ["shy", "spare"]}, {"hand": ["shy", "a"]}),
        ("you reveal hand; discard 1", {}, {"hand": ["a"]}),
    ],
)
def test_only_a_team_that_can_pay_in_full_is_asked(cost, too_little, enough):
    assert bookings(offer(cost, **too_little)) == (0, 1)
    match = offer(cost, **enough)
    assert match.legal_moves() == ("yes", "no")
    assert bookings(after(match.clone(), "no")) == (0, 1)
    match.play("yes")
    while match.view("home").asking:
        match.play(match.legal_moves()[0])
    assert bookings(match) == (1, 0)


def test_a_pick_in_a_cost_offers_only_the_cards_that_pay_it():
    match = after(offer(PICK_AND_PLAY, hand=["shy", "spare", "b", "a"]), "yes")
    assert match.legal_moves() == ("choose a", "choose b")


def test_the_opponent_pays_from_its_own_hand():
    assert bookings(offer("opponent discards 1", "opponent", hand=["a"])) == (0, 1)
    assert offer("opponent discards 1", "opponent", away={"hand": ["a"]}).to_act == "away"


def test_no_die_is_rolled_to_see_whether_a_team_can_pay():
    match = offer("discard (roll)", hand=["a"])
    assert match.legal_moves() == ("yes", "no")
    assert "rolled" not in [each.type for each in match.events]


COSTS = [
    event(f"cost-{n}", f"{first} may ({cost}; draw 1) else you get yellow")
    for n, (first, cost) in enumerate(
        [
            ("you", PICK_AND_PLAY),
            ("you", "discard (count(opposing players)); draw 9"),
            ("you", "choose any card in hand; take it; choose any card; return it"),
            ("you", "choose any card in top 3; remove it; remove all cards in top 2"),
            ("remove this; you", "remove this"),
            ("choose any card in hand; you", "return it"),
            ("opponent", "opponent chooses any card; remove it; opponent discards 3"),
        ]
    )
]


@settings(max_examples=20)
@given(
    st.lists(st.sampled_from(COSTS + AWKWARD[:6]), min_size=2, max_size=6), st.integers(0, 2**32)
)
def test_the_engines_agree_on_payments(cards, seed):
    compare(jp.CardDatabase({AWKWARD[0], *cards}), seed, most_moves=60)
