"""Which cards a match is played with."""

from collections import Counter
from pathlib import Path

import attrs
import pytest

import jalkapallo as jp
from tests.support.cards import decisions
from tests.support.winter import write_sets

CORE = jp.load()
WALL = jp.load_deck("the-wall")


def dealt(match):
    position = match.position()
    hands = position["home"]["hand"] + position["away"]["hand"]
    return Counter(position["deck"] + position["discard"] + hands)


def giant(card):
    return attrs.evolve(card, attack=99) if card.kind == "player" else card


def attacks_in_hand(match):
    return {card.attack for card in match.view("home").hand if card.kind == "player"}


def test_an_edit_in_a_deck_is_never_swapped_for_the_loaded_card():
    giants = jp.Deck(map(giant, WALL))
    with pytest.raises(jp.UsageError, match="away deck has an edited"):
        jp.Match(CORE, variant="league", decks=[WALL, giants])
    match = jp.Match(map(giant, CORE), variant="league", decks=[giants, giants], seed=1)
    assert attacks_in_hand(match) == {99}


def test_a_loaded_deck_plays_with_the_edited_cards_of_its_match():
    match = jp.Match(map(giant, CORE), variant="league", decks=[WALL, WALL], seed=1)
    assert attacks_in_hand(match) == {99}


def test_a_deck_given_as_the_cards_is_dealt_as_it_is():
    assert dealt(jp.Match(WALL, seed=1)) == Counter(card.id for card in WALL)
    assert jp.Match(WALL, variant="league", decks=[WALL, WALL], seed=1).legal_moves()


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, {"poacher": 4, "sweeper": 4, "offside": 2, "iceman": 3}),
        ({"banned": ["offside", "snowman"]}, {"poacher": 4, "sweeper": 4}),
        ({"banned": ["poacher-promo"]}, {"sweeper": 4, "offside": 2, "iceman": 3}),
        ({"sets": ["winter"]}, {"poacher": 4, "iceman": 3}),
        (
            {"limits": {"iceman": 1, "offside": 9}},
            {"poacher": 4, "sweeper": 4, "offside": 2, "iceman": 1},
        ),
    ],
)
def test_the_variant_shapes_a_shared_deck_and_its_log_verifies(rules, expected, tmp_path):
    match = jp.Match(jp.load(*write_sets(tmp_path)), variant={"deck": rules}, seed=1)
    assert dealt(match) == expected
    list(decisions(match))
    jp.write_log(match, tmp_path / "log.jsonl")
    assert jp.read_log(tmp_path / "log.jsonl").resume().events == match.events


def test_a_log_has_each_card_as_it_was_played_and_no_x_key(tmp_path):
    cards = jp.load(*write_sets(tmp_path))
    deck = jp.Deck({cards["poacher-promo"]: 3, cards["iceman"]: 3})
    variant = {"decks": "own", "deck": {"sets": ["winter"]}}
    match = jp.Match(cards, variant=variant, decks=[deck, deck], seed=1)
    list(decisions(match))
    jp.write_log(match, tmp_path / "log.jsonl")
    assert b"x-" not in (tmp_path / "log.jsonl").read_bytes()
    replay = jp.read_log(tmp_path / "log.jsonl")
    assert replay.cards["poacher-promo"].attack == 4  # by the erratum
    replay.verify()


def test_a_stored_match_that_dealt_a_banned_card_verifies():
    replay = jp.read_log(Path(__file__).parents[1] / "data/frozen/core-ignored-ban.jsonl.gz")
    assert replay.variant.deck.banned == ("offside",)
    assert dealt(replay.resume(at=0))["offside"] == CORE["offside"].copies
    replay.verify()
