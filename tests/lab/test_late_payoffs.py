"""Values stop counting goals at the next position, and must still hold all that comes later."""

import statistics

import pytest

import jalkapallo as jp
from jalkapallo.lab.balance import matches, positions
from tests.support.planted import LATE, LONG, Eager, event, player

RUN = {"variant": LONG, "bot": Eager(), "seed": 1}


def margin(card):
    return card.high - card.value


def test_the_values_are_those_to_full_time_with_narrower_intervals(monkeypatch):
    sharp = jp.balance(LATE, matches=200, **RUN)
    monkeypatch.setattr(matches, "_MOST_FOR_POSITIONS", 0)
    to_full_time = jp.balance(LATE, matches=200, **RUN).cards
    for card in to_full_time:
        assert abs(sharp[card.id].value - card.value) < 1.3 * margin(card)  # 99%, as there are ten
    gains = [(margin(card) / margin(sharp[card.id])) ** 2 for card in to_full_time]
    assert statistics.geometric_mean(gains) > 2


@pytest.mark.parametrize("overlooked", [False, True])
def test_a_goal_at_the_end_is_put_down_to_a_card_from_the_start(overlooked, monkeypatch):
    """It is so even if positions do not show the card, as they may not some new mechanic."""
    see = positions.Position.__init__

    def overlook_hands(self, game):
        see(self, game)
        self.held = [[], []]

    if overlooked:
        monkeypatch.setattr(positions.Position, "__init__", overlook_hands)
    sleeper = event("sleeper", "only if half = 2. score", copies=5)
    cards = [player("walker", 0, 0, copies=95), sleeper]
    variant = LONG | {"attacks_per_half": 1, "hand_size": 6, "max_turns": 1}
    found = jp.balance(cards, matches=250, **RUN | {"variant": variant})["sleeper"]
    # Each play is a goal, a little less as two may want the same turn. Most copies are drawn in
    # the first half, so the goals of the draw's own attack would come to under half of that.
    assert 0.6 < found.low / (found.played / found.drawn) < 1
