"""Small positions in which any sensible player agrees on the move."""

import pytest

import jalkapallo as jp
from jalkapallo.bots.loading import load_bot

GREEDY = load_bot("greedy")


def player(card_id, attack, defence, shirt=1, script=""):
    return jp.PlayerCard(
        id=card_id, name=card_id, attack=attack, defence=defence, shirt=shirt, script=script
    )


PLAYERS = [
    player("plain", 3, 3),
    player("weak", 1, 1),
    player("striker", 5, 1),
    player("back", 1, 5),
    player("star", 9, 9, shirt=3),
]
DECK = ["plain"] * 20 + ["weak", "striker", "back", "star"] * 5


def match_with(home, away=None, *, script="", kind=jp.EventCard, moves=(), variant="quick", **more):
    """Home attacks. The card with the script is called `it`, and a list is a hand."""
    sides = {"home": home, "away": ["plain"] * 5 if away is None else away}
    position = {
        team: side if isinstance(side, dict) else {"hand": side} for team, side in sides.items()
    }
    cards = [*PLAYERS, kind(id="it", name="it", script=script or "draw a card")]
    match = jp.Match.from_position(cards, {"deck": DECK, **position, **more}, variant=variant)
    for move in moves:
        match.play(move)
    return match


def choice(match):
    return GREEDY.choose(match.view(match.to_act))


def rest_of_turn(match):
    team, made = match.to_act, []
    while match.to_act == team and not match.position()["endings"]:
        made.append(choice(match))
        match.play(made[-1])
    return made


def test_declares_with_its_last_player():
    assert rest_of_turn(match_with(["striker"])) == ["declare", "play striker"]


def test_waits_for_a_star_that_it_can_reach():
    assert choice(match_with(["weak", "weak", "star"])) == "play weak"


def test_declares_rather_than_run_out_of_time():
    assert choice(match_with(["plain", "weak", "star"], variant={"max_turns": 1})) == "declare"


def test_declares_rather_than_lose_the_ball():
    assert choice(match_with({"hand": [], "formation": ["plain"]})) == "declare"


def test_counts_on_an_event_card_when_it_declares():
    match = match_with(["plain", "it"], script="give your players +9 attack")
    match.play("play plain")
    match.play("play plain")
    assert rest_of_turn(match)[:2] == ["declare", "play it"]


def test_defends_with_the_player_that_saves():
    match = match_with(["striker"], ["weak", "plain", "back"], moves=["declare", "play striker"])
    assert choice(match) == "play back"


def test_keeps_its_striker_for_its_own_attack():
    match = match_with(["weak"], ["striker", "weak"], moves=["declare", "play weak"])
    assert choice(match) == "play weak"


@pytest.mark.parametrize(
    "script",
    [
        "draw 2 cards",
        "opponent reveals hand",
        "opponent discards 2 cards",
        "opponent gets a yellow card",
        "opponent gets a red card",
        "choose a player in your top 5; take it",
        "choose a player in your deck; take it",
        "choose a card in opposing hand; take it",
        "choose a player in your hand; play it",
        "choose an opposing player; remove it",
        "stay. your players have +2 attack",
        "stay. when you shoot, give your players +2 attack",
        "if roll >= 5 then give your players +4 attack",
        "either you get a red card or draw 2 cards",
        "draw 0 cards",
        "score",
    ],
)
def test_plays_an_event_card_that_is_useful_or_harmless(script):
    home = {"hand": ["it", "plain", "plain"], "formation": ["plain"]}
    match = match_with(home, {"hand": ["plain"] * 4, "formation": ["plain"]}, script=script)
    made = []
    while not match.position()["endings"]:
        made += rest_of_turn(match)
    assert "play it" in made


@pytest.mark.parametrize(
    "script",
    [
        "you get a red card",
        "opponent scores",
        "end attack",
        "remove your players",
        "give opposing players +3 defence",
        # Each would be played by a bot that took one lucky roll for the truth.
        *(f"if roll = {face} then score else opponent scores" for face in range(1, 7)),
    ],
)
def test_holds_a_harmful_event_card(script):
    home = {"hand": ["it", "plain"], "formation": ["striker"]}
    match = match_with(home, {"hand": ["plain"] * 4, "formation": ["plain"]}, script=script)
    assert "play it" not in rest_of_turn(match)


@pytest.mark.parametrize("face", range(1, 7))
def test_takes_a_good_gamble_whichever_face_loses(face):
    script = f"if roll = {face} then opponent scores else score"
    assert "play it" in rest_of_turn(match_with(["it", "weak"], script=script))


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("choose an opposing player; remove it", "choose away 2"),
        ("choose any player; remove it", "choose away 2"),
        ("choose one of your players; remove it", "choose home 2"),
        ("choose a player in your discard; take it", "choose striker"),
        ("discard a card", "choose weak"),
        ("you may get a red card", "no"),
        ("you may give your players +1 attack", "yes"),
        ("either give your players +1 attack or give your players +3 attack", "option 2"),
    ],
)
def test_choices_inside_scripts(script, expected):
    match = match_with(
        {"hand": ["it", "weak", "plain", "star"], "formation": ["striker", "back"]},
        {"hand": ["plain"] * 3, "formation": ["plain", "star", "weak"]},
        script=script,
        moves=["play it"],
        discard=["weak", "striker"],
        attack_number=7,
    )
    assert choice(match) == expected


def test_fields_a_shirt_out_of_reach_when_a_card_allows_it():
    match = match_with(["it", "weak", "star"], script="choose a player in your hand; play it")
    assert rest_of_turn(match) == ["declare", "play it", "choose star", "play weak"]


def test_cancels_a_goal():
    script = "when opponent scores, cancel the goal"
    moves = ["declare", "play striker", "pass"]
    match = match_with(["striker"], ["it"], script=script, kind=jp.RefereeCard, moves=moves)
    assert choice(match) == "play it"


@pytest.mark.parametrize(("shot", "expected"), [("striker", "play it"), ("weak", "pass")])
def test_holds_a_referee_card_until_it_matters(shot, expected):
    match = match_with(
        [shot],
        ["it", "plain"],
        script="when opponent shoots, cancel",
        kind=jp.RefereeCard,
        moves=["declare", f"play {shot}", "play plain"],
    )
    assert choice(match) == expected


def test_keeps_an_any_time_card_for_the_shot():
    away = {"hand": ["it"], "formation": ["plain"]}
    script = "any time, give your players +3 defence"
    match = match_with(["striker"], away, script=script, kind=jp.RefereeCard)
    played_at = []
    while not match.position()["endings"]:
        view = match.view(match.to_act)
        move = "declare" if "declare" in view.legal_moves else GREEDY.choose(view)
        if move == "play it":
            played_at.append(view.moment)
        match.play(move)
    assert played_at == [("home", "shoots")]
    assert match.position()["endings"] == ["saved"]


def test_does_not_keep_a_loop_going():
    script = "any time, take your referee cards in discard; opponent reveals hand; you draw a card"
    match = match_with(["it", "it", "striker"], script=script, kind=jp.RefereeCard)
    while not match.position()["endings"]:
        match.play(choice(match))
    assert match.position()["endings"] != ["loop"]


def test_a_card_kept_for_the_shot_also_stops_a_goal_that_comes_without_one():
    cards = [
        *PLAYERS,
        jp.EventCard(id="gift", name="gift", script="score"),
        jp.RefereeCard(id="veto", name="veto", script="when opponent scores, cancel the goal"),
    ]
    position = {"deck": DECK, "home": {"hand": ["gift"]}, "away": {"hand": ["veto"]}}
    match = jp.Match.from_position(cards, position)
    match.play("play gift")
    assert choice(match) == "play veto"
