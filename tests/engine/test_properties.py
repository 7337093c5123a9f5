"""What holds in random matches on generated cards."""

import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import jalkapallo as jp
from jalkapallo.engine.access import game_of
from tests.support.cards import decisions
from tests.support.strategies import card_sets

VARIANTS = st.fixed_dictionaries(
    {
        "decks": st.sampled_from(["shared", "own"]),
        "attacks_per_half": st.just(1),
        "extra_attacks": st.integers(0, 1),
        "draw_per_turn": st.integers(0, 1),
        "must_play_player": st.booleans(),
        "always_ask": st.sampled_from([False, False, False, True]),
    }
)


@st.composite
def matches(draw):
    cards, variant = draw(card_sets()), draw(VARIANTS)
    deck = jp.Deck({card: card.copies for card in cards})
    decks = (deck, deck) if variant["decks"] == "own" else None
    return jp.Match(cards, variant=variant, decks=decks, seed=draw(st.integers(0, 2**53)))


def all_cards(match):
    """But for those that scripts have made, which come and go."""
    position, table = match.position(), game_of(match).table
    zones = [position, position["home"], position["away"]]
    names = ("deck", "discard", "hand", "formation", "sideline", "waiting", "out")
    cards = Counter(card for zone in zones for name in names for card in zone.get(name, ()))
    made = {piece for zone in table.every_zone() for piece in zone if piece.made}
    return cards - Counter(piece.id for piece in made)


@given(matches())
def test_every_match_ends_with_no_card_lost_or_doubled(match):
    decks = 1 if match.variant.decks == "shared" else 2
    dealt = +Counter({card.id: card.copies * decks for card in match.cards})
    for _ in decisions(match, most=20_000):
        assert all_cards(match) == dealt
    assert match.over
    assert all_cards(match) == dealt


@pytest.mark.parametrize(
    ("duplicate", "every"), [(jp.Match.clone, 1), (lambda m: pickle.loads(pickle.dumps(m)), 7)]
)
@given(matches())
def test_a_twin_that_is_copied_again_and_again_plays_identically(duplicate, every, match):
    twin = duplicate(match)
    for number, move in enumerate(decisions(match, most=150)):
        assert twin.position() == match.position()
        twin.play(move)
        if number % every == 0:
            twin = duplicate(twin)
    assert twin.events == match.events


@given(matches())
def test_a_sample_gives_the_same_view_and_the_same_samples(match):
    for seed, move in enumerate(decisions(match, most=60)):
        view = match.view(match.to_act)
        sample = view.sample(seed)
        again = sample.view(match.to_act)
        assert again == view
        assert again.sample(1).position() == view.sample(1).position()
        assert all_cards(sample) == all_cards(match)
        sample.play(move)


@given(matches())
def test_a_view_that_is_first_read_much_later_is_as_it_was(match):
    kept = [
        (match.view(team), match.view(team).position())
        for _ in decisions(match, most=100)
        for team in jp.Team
    ]
    assert all(view.position() == position for view, position in kept)


@given(matches())
def test_what_is_known_of_a_hand_is_true(match):
    for _ in decisions(match, most=100):
        for team in jp.Team:
            hand = match.position()[team]["hand"]
            seen = match.view(team.opponent).position()[team]["hand"]
            assert len(seen) == len(hand)
            assert Counter(filter(None, seen)) <= Counter(hand)
