"""What lasts, as views, logs, exports, bots and learning agents meet it."""

import pickle

import pytest

import jalkapallo as jp
from jalkapallo.bots.greedy import GreedyBot
from jalkapallo.project.scenarios.export import export_scenarios
from tests.support import mechanic_texts
from tests.support.scripts import checked

SCRIPTS = {
    "wind": "Put this card on the sideline until the end of the half. Your players have +1 attack.",
    "camp": "Your players get +1 attack for the rest of the match.",
    "slump": "Your players get -1 attack for the rest of the match.",
    "surge": "You get +3 attack.",
    "roof": "Remove an event card in play.",
    "coach": "Put 2 counters on this card.\nOnce per turn, you may give this player +2 attack.",
    "bungler": "Once per turn, you may give this player -2 attack.",
}
PLAYERS = {"kind": "player", "attack": 2, "defence": 1, "shirt": 1}


@pytest.fixture(scope="module")
def cards():
    return mechanic_texts.set_of(
        {"id": name, "name": name.title(), "kind": "event", "script": script}
        | (PLAYERS if "Once" in script else {})
        for name, script in SCRIPTS.items()
    )


def after(cards, position, *moves, **variant):
    match = jp.Match.from_position(cards, position, variant=jp.Variant(**variant), seed=1)
    for move in moves:
        match.play(move)
    return match


def test_only_a_match_that_goes_beyond_the_first_release_has_a_sideline(cards):
    assert "sideline" not in after(cards, {"home": {"hand": ["corner"]}}).position()["home"]
    assert after(cards, {"deck": ["surge"]}).position()["away"]["sideline"] == []


def test_only_an_event_card_can_start_on_a_sideline(cards):
    with pytest.raises(jp.InputError, match="no event card"):
        after(cards, {"home": {"sideline": ["poacher"]}})


def test_a_seat_is_told_all_that_lasts(cards):
    position = {"home": {"hand": ["camp", "coach", "surge"], "sideline": ["wind"]}}
    match = after(cards, position, "play camp", "play coach", "pass", "play surge")
    home = match.view("away").to_dict()["home"]
    (coach,) = home["formation"]
    assert (coach["attack"], coach["counters"], home["attack"]) == (4, 2, 7)
    assert {part["source"] for part in coach["bonuses"]} == {"wind", "camp"}
    assert home["bonuses"] == [{"source": "surge", "attack": 3, "defence": 0}]
    assert home["lasting"] == [{"source": "camp", "until": "match"}]
    assert [each["card"] for each in home["sideline"]] == ["wind"]
    assert pickle.loads(pickle.dumps(match)).view("home") == match.view("home")


def test_a_question_names_an_ability_and_a_sideline_card(cards):
    position = {"home": {"hand": ["roof"], "formation": ["coach"]}, "away": {"sideline": ["wind"]}}
    match = after(cards, position)
    assert "Use Coach" in [option.label for option in match.view("home").question().options]
    match.play("play roof")
    (option,) = match.view("home").question().options
    assert (option.move, option.card.id) == ("choose away sideline 1", "wind")


def test_a_refusal_says_why_an_ability_cannot_be_used(cards):
    match = after(cards, {"home": {"formation": ["coach"]}}, "use coach")
    with pytest.raises(jp.IllegalMove, match="only once per turn"):
        match.play("use coach")


def test_a_shot_adds_up_with_a_bonus_to_the_total(cards):
    position = {"home": {"hand": ["surge"], "formation": ["poacher"]}}
    match = after(cards, position, "declare", "play surge", "pass", "pass")
    assert any("Poacher 3 + Surge 3 = 6" in line.text for line in jp.commentary(match))


@pytest.mark.parametrize(("card", "is_whole"), [("wind", True), ("camp", False)])
def test_an_attack_is_exported_whole_or_reported(cards, card, is_whole):
    moves = ("declare", f"play {card}", "pass", "pass", "pass")
    match = after(cards, {"home": {"hand": [card]}}, *moves, hand_size=0)
    export = export_scenarios(jp.Replay.of(match))
    assert any("Attack 2" in reason for reason in export.left_out) != is_whole
    assert ("sideline: [wind]" in export.text) == is_whole


@pytest.mark.parametrize(
    ("card", "move", "is_good"),
    [
        ("camp", "play camp", True),
        ("wind", "play wind", True),
        ("slump", "play slump", False),
        ("coach", "use coach", True),
        ("bungler", "use bungler", False),
    ],
)
def test_greedy_knows_what_is_good_for_it(cards, card, move, is_good):
    home = {"hand": ["poacher", "poacher"], "formation": ["poacher"]}
    home["formation" if move.startswith("use") else "hand"].append(card)
    deck = [*SCRIPTS, *["poacher", "goalie"] * 12]
    away = {"hand": ["goalie"] * 3, "formation": ["goalie"] * 3}
    match, made = after(cards, {"deck": deck, "home": home, "away": away}), []
    while match.to_act == "home":
        made.append(GreedyBot().choose(match.view("home")))
        match.play(made[-1])
    assert (move in made) == is_good


def test_a_learning_agent_has_an_action_for_every_move(cards):
    rl = pytest.importorskip("jalkapallo.rl")
    moves = rl.env(cards).moves("away")
    assert {"use coach", "choose away sideline 1", "choose home sideline 1"} <= set(moves)


@pytest.mark.parametrize(
    ("kind", "text", "code"),
    [
        ("player", "Put this card on the sideline until the end of the half.", "wrong-kind"),
        ("event", "Put this card on the sideline.", "bad-wording"),
        ("event", "Your players get +1 attack while this card is in play.", "never-stays"),
        ("event", "Your players get +1 attack on their next turn.", "unclear-team"),
        (
            "event",
            "This turn, your players get +1 attack for the rest of the match.",
            "bad-wording",
        ),
        ("event", "This attack, whenever you score, draw a card. Discard a card.", "ambiguous"),
        ("event", "Once per turn, you may draw a card.", "never-stays"),
        ("player", "Once per turn: Draw a card.\nOnce per match: Draw 2 cards.", "bad-wording"),
        (
            "player",
            "Each of your Defenders has extra attack equal to its defence.",
            "circular-bonus",
        ),
    ],
)
def test_what_cannot_be_so_is_refused(cards, kind, text, code):
    assert checked(text, kind, cards).problems[0].code == code
