from fractions import Fraction
from itertools import combinations
from math import comb

from hypothesis import example, given
from hypothesis import strategies as st

from jalkapallo import Deck, Variant
from tests.support.sample_cards import event, player


def in_a_row(hand):
    """Play the lowest shirt for as long as P3 allows."""
    formation = 0
    for shirt in sorted(card.shirt for card in hand if card.kind == "player"):
        if formation >= shirt - 1:
            formation += 1
    return formation


def every_hand(cards, size, redraw):
    """Each way that the opening can go under H2 to H4, with its chance."""
    size = min(size, len(cards))
    for first in combinations(cards, size):
        chance = Fraction(1, comb(len(cards), size))
        if not redraw or in_a_row(first):
            yield first, chance
            continue
        rest = tuple(card for card in cards if card not in first)
        if len(rest) >= size:
            seconds = list(combinations(rest, size))
        else:
            seconds = [rest + again for again in combinations(first, size - len(rest))]
        for second in seconds:
            yield second, chance / len(seconds)


@given(
    st.lists(st.tuples(st.integers(0, 4), st.booleans()), min_size=1, max_size=8),
    st.integers(1, 6),
    st.booleans(),
)
@example([(1, True), (2, False), (2, True), (0, False), (3, False), (0, True), (4, False)], 3, True)
@example([(1, False), (2, False), (0, True), (0, False), (3, False)], 3, True)
def test_odds_agree_with_enumeration(shapes, hand_size, redraw):
    cards = [
        player(f"c{n}", shirt=shirt, cost=wanted) if shirt else event(f"c{n}", cost=wanted)
        for n, (shirt, wanted) in enumerate(shapes)
    ]
    variant = Variant(hand_size=hand_size, redraw=redraw)
    stats = Deck(cards).stats(variant=variant)
    holding = Deck(cards).odds("cost=1", variant=variant)
    assert list(stats.fielding) == list(range(1, min(hand_size, len(cards)) + 1))
    for field, redrawn in (("first_draw", False), ("after_redraw", redraw)):
        hands = list(every_hand(cards, hand_size, redrawn))
        assert getattr(holding, field) == sum(
            chance for hand, chance in hands if any(card.cost for card in hand)
        )
        for players, odds in [(1, stats.shirt_one), *stats.fielding.items()]:
            assert getattr(odds, field) == sum(
                chance for hand, chance in hands if in_a_row(hand) >= players
            )


def test_a_league_sized_deck():
    deck = Deck({player("a", cost=2): 8, player("b", shirt=3): 14, event("c", cost=1): 18})
    stats = deck.stats()
    assert (stats.size, stats.cost, stats.hand_size) == (40, 34, 7)
    assert stats.kinds == {"player": 22, "event": 18, "referee": 0}
    assert stats.shirts == {1: 8, 2: 0, 3: 14}
    miss = Fraction(comb(32, 7), comb(40, 7))
    assert stats.shirt_one.first_draw == 1 - miss
    assert stats.shirt_one.after_redraw == 1 - miss * Fraction(comb(25, 7), comb(33, 7))
    assert deck.odds("shirt=1") == stats.shirt_one


def test_an_empty_hand_holds_nothing():
    assert Deck([player("a")]).odds("", variant=Variant(hand_size=0)).after_redraw == 0
    assert Deck().stats().shirt_one.after_redraw == Deck().odds("").after_redraw == 0
