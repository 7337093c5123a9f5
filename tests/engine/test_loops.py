"""H12, to the very count."""

import jalkapallo as jp
from tests.support.cards import after, event, player, referee

CARDS = [
    player("back"),
    event("foul", "you get a yellow card"),
    event("fury", "stay. when you get a yellow, you get a yellow"),
    event("dump", "discard 999 cards"),
    event("toss", "discard 999 cards at random"),
    referee("echo", "any time, take your referee cards in discard"),
]


def last_attack(**away):
    return jp.Match.from_position(CARDS, {"attack_number": 8, "away": away})


def test_the_201st_moment_ends_the_attack_and_the_log_names_the_card():
    match = after(last_attack(hand=["foul"], formation=["fury"]), "play foul")
    # `starts turn` and `plays` are the first two, and each of the other 198 sets the card off.
    assert sum(event.type == "triggered" for event in match.events) == 198
    ended = match.events[-2]
    assert (ended.ending, ended.cards) == ("loop", ["fury"])


def test_the_201st_choice_is_not_asked():
    match = after(last_attack(hand=["dump"] + ["back"] * 300), "play dump", *["choose back"] * 199)
    assert not match.over
    match.play("choose back")
    assert match.position()["endings"] == ["loop"]
    assert len(match.position()["away"]["hand"]) == 100


def test_a_discard_at_random_is_no_choice():
    match = after(last_attack(hand=["toss"] + ["back"] * 300), "play toss")
    assert (match.over, match.position()["away"]["hand"]) == (False, [])


def test_referee_cards_that_fetch_each_other_run_out_of_moments():
    match = last_attack(hand=["echo", "echo"])
    while not match.over:
        match.play(match.legal_moves()[0])
    assert match.position()["endings"] == ["loop"]
    assert match.moves.count("play echo") == 200


def test_each_turn_counts_afresh():
    position = {
        "home": {"hand": ["dump"] + ["back"] * 150},
        "away": {"hand": ["dump"] + ["back"] * 150},
    }
    match = jp.Match.from_position(CARDS, position)
    for _ in range(2):
        after(match, "play dump", *["choose back"] * 150, "pass")
    assert match.position()["endings"] == []
