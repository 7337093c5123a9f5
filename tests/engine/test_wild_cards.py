"""Valid but wild cards still finish, and their logs can be written, read and verified."""

import pytest

import jalkapallo as jp
from tests.support.cards import event, player, referee

DOUBLE = "when anyone plays a card, give this +(attack of this + attack of this) attack"
SWARM = "draw 2; choose your player in hand; play it"
AURA = "all players have +999 attack for each of all cards. all cards have -1 defence"
WILD = {
    "doubling bonuses": [player("a", 99, script=DOUBLE, copies=30)],
    "referee cards that recycle each other": [
        player("a", copies=10),
        referee("echo", "any time, take all referee cards in discard", copies=10),
    ],
    "crowded formations": [
        player(name, script=f"{SWARM}. {AURA}", copies=75) for name in ("a", "b")
    ],
    "endless bookings": [
        player("a", script="when anyone gets yellow, opponent gets yellow", copies=20),
        event("foul", "you get yellow; draw 999", copies=20),
    ],
}


@pytest.mark.parametrize("bot", ["random", "greedy"])
@pytest.mark.parametrize("name", WILD)
def test_the_match_ends_and_its_log_is_sound(name, bot, tmp_path):
    short = {"halves": 1, "attacks_per_half": 1, "max_turns": 3}
    jp.simulate(WILD[name], matches=1, home=bot, away=bot, variant=short, seed=1, log=tmp_path)
    replay = jp.read_log(tmp_path / "match-0001.jsonl")
    assert replay.resume().over


def test_what_is_given_to_a_card_stops_at_999():
    position = {"home": {"formation": ["a"], "hand": ["a"] * 3}, "away": {"hand": ["a"] * 3}}
    match = jp.Match.from_position(WILD["doubling bonuses"], position)
    for _ in range(5):
        match.play("play a")
    # 99 grows to 297, to 891 and then to its limit. Home's second and third have had 4 and 2 plays.
    assert match.position()["home"]["attack"] == (99 + 999) + (99 + 999) + 891 + 99
