"""No bot can see a secret: states that give equal views give equal samples and equal choices."""

import itertools
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import jalkapallo as jp
from tests.support.cards import decisions
from tests.support.strategies import card_sets

BOTS = [jp.load_bot(name) for name in ("random", "greedy", "search:8")]
SEEDS = st.integers(0, 2**32)


def assert_blind(match, seed):
    view = match.view(match.to_act)
    twin = view.sample(seed)
    twin._bot_seed = match._bot_seed  # the bots' own luck, which is no secret of the match
    other = twin.view(view.team)
    assert other == view
    assert other.sample(seed + 1).position() == view.sample(seed + 1).position()
    for bot in BOTS:
        move = bot.choose(view)
        assert move in view.legal_moves
        assert bot.choose(other) == move
    return twin.position() != match.position()


@pytest.mark.parametrize("decks", [None, ("the-wall", "quick-strike")])
def test_on_the_core_set(decks):
    own = decks and {"variant": "league", "decks": [*map(jp.load_deck, decks)]}
    match = jp.Match(jp.load(), seed=1, **own or {})
    differed = [assert_blind(match, seed) for seed, _ in enumerate(decisions(match, most=40))]
    assert all(differed)


@settings(max_examples=8)
@given(card_sets(), SEEDS)
def test_on_generated_cards(cards, seed):
    match = jp.Match(cards, seed=seed)
    for _ in itertools.islice(decisions(match, seed, most=30), 0, None, 3):
        assert_blind(match, seed)


def test_a_view_that_was_sent_elsewhere_gets_the_same_move():
    match = jp.Match(jp.load(), seed=2)
    for _ in decisions(match, most=10):
        view = match.view(match.to_act)
        sent = pickle.loads(pickle.dumps(view))
        assert [bot.choose(sent) for bot in BOTS] == [bot.choose(view) for bot in BOTS]
