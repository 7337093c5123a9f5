"""Bots know a card only by what it does, and no card can stall them."""

import os
import pickle
import subprocess
import sys

import pytest

import jalkapallo as jp
from jalkapallo.bots.greedy import Decision
from jalkapallo.bots.values.ratings import scout
from jalkapallo.bots.weights import FITTED
from jalkapallo.engine.access import cards_of, game_of
from tests.support.cards import after, event, player, referee

SQUAD = [
    player("back", 1, 4, copies=10),
    player("mid", 3, 2, copies=10),
    player("star", 6, 4, shirt=2, copies=8),
]
GREEDY = jp.load_bot("greedy")


def moves_of(cards, seed, bot=GREEDY, halves=2):
    match = jp.Match(cards, variant={"halves": halves}, seed=seed)
    while not match.over:
        match.play(bot.choose(match.view(match.to_act)))
    return match.moves


@pytest.mark.parametrize(
    ("kind", "one", "other"),
    [
        (
            event,
            "only if not declared and attacking. give your players +2 attack",
            "only if not (declared or defending). give your players +2 attack",
        ),
        (
            event,
            "if turn >= 2 then draw 2 cards else you get a yellow card",
            "if turn < 2 then you get a yellow card else draw 2 cards",
        ),
        (player, "while turn = 1, this has +3 attack", "while not turn > 1, this has +3 attack"),
        (
            referee,
            "when opponent shoots, give your players +1 defence",
            "when anyone shoots if defending, give your players +1 defence",
        ),
    ],
)
def test_two_spellings_of_a_card_are_played_alike(kind, one, other):
    first, second = ([*SQUAD, kind("it", script=script, copies=8)] for script in (one, other))
    matches = [moves_of(first, seed) for seed in range(4)]
    assert any("play it" in moves for moves in matches)
    assert [moves_of(second, seed) for seed in range(4)] == matches


def test_what_was_learnt_of_other_cards_changes_no_move():
    """A new process, with other hashes, has met nothing that this one has."""
    script = "stay. your players with tag quick have +3 attack"
    for tags, points in (((), 0), (("quick",), 2), (("quick",), 0)):
        lift = event("lift", script, attack=points, copies=6)
        cards = [*SQUAD, player("wing", 2, 2, tags=tags, copies=8), lift]
        here = moves_of(cards, 1), moves_of(cards, 2, jp.load_bot("search:6"), halves=1)
    code = (
        "import pickle, sys, jalkapallo as jp; from tests.bots.test_learning import moves_of;"
        "cards = pickle.load(sys.stdin.buffer);"
        "print((moves_of(cards, 1), moves_of(cards, 2, jp.load_bot('search:6'), halves=1)))"
    )
    env = {**os.environ, "PYTHONHASHSEED": "7"}
    said = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(cards), env=env)
    assert said.decode().strip() == str(here)


def choice(cards, home, away, *moves):
    position = {"home": home, "away": away, "deck": ["back", "mid", "star"] * 8}
    match = after(jp.Match.from_position([*SQUAD, *cards], position), *moves)
    return GREEDY.choose(match.view(match.to_act))


@pytest.mark.parametrize(
    "script",
    [
        "when opponent shoots, give this +6 defence",
        "when opponent scores, cancel the goal",
        "when opponent starts turn, give this +4 defence",
        "when you play a player, give it +5 defence",
    ],
)
def test_a_card_in_play_is_worth_what_is_still_to_come_of_it(script):
    cards = [
        player("sleeper", 1, 1, script=script),
        event("foul", "choose an opposing player; remove it"),
    ]
    home = {"hand": ["foul", "mid", "mid", "star"], "formation": ["mid"]}
    away = {"hand": ["back"] * 4, "formation": ["mid", "sleeper"]}
    assert choice(cards, home, away, "play foul") == "choose away 2"


def test_a_card_is_kept_for_the_role_in_which_it_works():
    cards = [
        event("dud", "only if attacking and defending. draw a card"),
        event("gem", "only if defending. give your players +9 defence"),
        event("pay", "discard a card"),
    ]
    home = {"hand": ["pay", "dud", "gem", "mid"]}
    assert choice(cards, home, {"hand": ["back"] * 4}, "play pay") == "choose dud"


def test_an_extra_player_is_counted_on_in_the_equalising_turn():
    cards = [player("tag-along", 1, 1, script="You may play an extra player this turn.")]
    home = {"hand": ["big"]}
    away = {"hand": ["small", "tag-along"]}
    cards += [player("big", 3, 0), player("small", 0, 2)]
    assert choice(cards, home, away, "declare", "play big") == "play tag-along"  # 1 + 2 against 3


def test_a_long_chain_of_choices_makes_no_decision_dear():
    script = (
        "when anyone starts turn, either (if roll >= 4 then draw 1) "
        "or (you may (choose a card in your top 3; take it))"
    )
    cards = [*SQUAD, player("gambler", script=script)]

    def work(gamblers):
        team = {"hand": ["mid", "back"], "formation": ["gambler"] * gamblers}
        position = {"home": team, "away": team, "deck": ["back", "mid", "star"] * 30}
        view = jp.Match.from_position(cards, position).view("home")
        decision = Decision(scout(cards_of(view), FITTED), game_of(view))
        decision.move()
        return decision.look.work

    # Trying every answer would cost several times as much for each gambler more.
    assert work(20) < 2 * work(2)
