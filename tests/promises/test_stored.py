"""What a release stored opens, whole, in every later one. The samples are never edited."""

import gzip
import json
from pathlib import Path

import pytest

import jalkapallo as jp
from tests.promises.freeze import how_they_play

FROZEN = Path(__file__).parents[1] / "data" / "frozen"
BUNDLED = json.loads((FROZEN / "bundled.json").read_text("utf-8"))
CARDS = [
    jp.PlayerCard(
        id="ice-runner",
        name=jp.Text("Ice Runner", "Jääkiitäjä"),
        attack=4,
        defence=1,
        shirt=2,
        tags=["hyökkääjä", "4-4-2"],
        copies=3,
        cost=5,
        script="while declared, this has +1 attack",
        text=jp.Text("Quick on ice.", "Nopea jäällä."),
        flavour="=1+1",
        art="art/runner.png",
        notes='Two lines,\nwith "quotes".',
    ),
    jp.EventCard(id="no", name="No", defence=-2, copies=0, script="stay"),
    jp.RefereeCard(
        id="keepers-hamays", name="Keeper's Hämäys", script="when opponent scores, cancel the goal"
    ),
]


@pytest.mark.parametrize("suffix", ["yaml", "json", "csv", "tsv", "xlsx", "ods"])
def test_a_card_set(suffix):
    cards = jp.load(FROZEN / f"cards.{suffix}")
    assert list(cards) == CARDS
    if suffix in ("yaml", "json"):
        assert (cards[0].set, cards[0].tag_labels()) == ("frozen", ("Forward", "4-4-2"))


def test_scripts_are_read_and_do_what_they_did():
    cards, replay = jp.load(FROZEN / "scripts.yaml"), jp.read_log(FROZEN / "scripts.jsonl.gz")
    assert {e.card for e in replay.events if e.type == "played"} == {card.id for card in cards}
    replay.verify(cards=cards)


def test_a_variant():
    assert jp.load_variant(FROZEN / "variant.yaml") == jp.Variant(
        name="winter cup",
        decks="own",
        halves=3,
        attacks_per_half=1,
        extra_attacks=2,
        hand_size=5,
        max_turns=4,
        draw_per_turn=1,
        redraw=False,
        must_play_player=False,
        always_ask=True,
        deck=jp.DeckRules(size=20, max_copies=2, min_players=10, banned=["offside"]),
    )


def test_scenarios():
    results = jp.run_scenarios(FROZEN / "scenarios.yaml")
    assert (results.passed, results.failed) == (2, 0), str(results)


def test_a_deck_list_and_a_deck_code(data):
    cards = jp.load(data / "same" / "clean.csv")
    code = (FROZEN / "deck-code.txt").read_text().strip()
    counts = {"sweeper": 3, "wing-wizard": 2, "wall": 1, "hard-tackle": 2, "offside": 1}
    for source in (code, FROZEN / "deck-code.txt", FROZEN / "deck-list.deck"):
        deck = jp.load_deck(source, cards)
        assert (deck, deck.code) == (jp.Deck({cards[c]: n for c, n in counts.items()}), code)


@pytest.mark.parametrize("log", sorted(FROZEN.glob("*.jsonl.gz")), ids=lambda log: log.name)
def test_a_log(log):
    lines = [json.loads(line) for line in gzip.decompress(log.read_bytes()).splitlines()[1:-1]]
    replay = jp.read_log(log)
    assert list(replay.moves) == [line["move"] for line in lines if line["type"] == "move"]
    assert [e.to_dict() for e in replay.events] == [n for n in lines if n["type"] != "move"]
    if replay.as_team is None:
        assert replay.resume().score == replay.score


def test_the_core_set_plays_as_it_did():
    assert how_they_play(jp.load("core")) == BUNDLED["cards"]


def test_the_built_in_variants_and_the_shipped_decks_are_as_they_were():
    for name, keys in BUNDLED["variants"].items():
        assert jp.load_variant(name) == jp.load_variant(keys)
    assert {name: jp.load_deck(name).code for name in BUNDLED["decks"]} == BUNDLED["decks"]
