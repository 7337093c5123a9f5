"""Values stop counting goals at the next position, and must still hold all that comes later."""

import math

import pytest

import jalkapallo as jp
from jalkapallo.lab.balance import matches, positions
from tests.support.planted import LATE, LONG, Eager

RUN = {"variant": LONG, "bot": Eager(), "seed": 1, "matches": 300}


def margin(card):
    return card.high - card.value


@pytest.fixture(scope="module")
def to_full_time():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(matches, "_MOST_FOR_POSITIONS", 0)
        return jp.balance(LATE, **RUN)


def test_the_values_are_those_to_full_time_with_narrower_intervals(to_full_time):
    sharp = jp.balance(LATE, **RUN)
    assert sharp["sleeper"].verdict == "strong"
    for card in to_full_time.cards:
        assert abs(sharp[card.id].value - card.value) < margin(card)
        assert margin(sharp[card.id]) < margin(card)
    gains = [(margin(card) / margin(sharp[card.id])) ** 2 for card in to_full_time.cards]
    assert math.prod(gains) > 2 ** len(gains)


def test_something_lasting_that_no_position_holds_is_not_lost(to_full_time, monkeypatch):
    see = positions.Position.__init__

    def overlook_hands(self, game):
        see(self, game)
        self.held = [[], []]

    monkeypatch.setattr(positions.Position, "__init__", overlook_hands)
    found = jp.balance(LATE, **RUN)["sleeper"]
    assert found.value == pytest.approx(to_full_time["sleeper"].value)
