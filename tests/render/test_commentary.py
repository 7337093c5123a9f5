import re
from random import Random

import jalkapallo as jp
from jalkapallo.render.commentary.lines import as_text, commentary
from jalkapallo.replay.replay import Replay, seen_by, until
from tests.support import golden
from tests.support.cards import after, event, referee
from tests.support.golden import CARDS
from tests.support.strategies import random_cards


def played(position, *moves, **options):
    match = jp.Match.from_position(CARDS, position, **options)
    for move in moves:
        match.play(move)
    return Replay.of(match)


def texts(replay, lang="en"):
    return [line.text for line in commentary(replay, lang=lang)]


LAST_ATTACK = played(
    {
        "attack_number": 8,
        "home": {"hand": ["offside"], "goals": 1, "formation": ["back"]},
        "away": {"hand": ["star", "overrule"], "goals": 1, "formation": ["back"]},
    },
    *("declare", "play star", "play offside", "play overrule", "pass"),
)


def test_a_referee_chain_is_numbered_and_indented():
    assert list(as_text(commentary(LAST_ATTACK))) == [
        "Attack 8: Away have the ball (1–1)",
        "  1  Away go for goal!",
        "  2  Away send on Star (5 attack).",
        "  3    The whistle goes: Home play Offside.",
        "  4      Away answer with Overrule.",
        "         Overrule stops Offside.",
        "     Star joins Away's formation.",
        "  5  Home field no player.",
        "     Away shoot: 6 attack against 2 defence.",
        "     Away's attack: Back 1 + Star 5 = 6.",
        "     Home's defence: Back 2 = 2.",
        "     GOAL for Away! It is 1–2.",
        "     Full time, 1–2: Away win.",
    ]


def test_finnish_uses_the_rule_sheets_terms_and_leaves_names_uninflected():
    assert texts(LAST_ATTACK, "fi")[:3] == [
        "8. hyökkäysvaihe: vierasjoukkue hyökkää (1–1)",
        "Vierasjoukkue julistaa maalintekoyrityksen!",
        "Vierasjoukkue tuo kentälle pelaajan Tähti (hyökkäys 5).",
    ]


def test_a_card_that_goes_elsewhere_instead_of_being_removed_is_not_said_to_stay():
    cards = [
        *CARDS,
        event("hack", "Remove all opposing players."),
        referee(
            "medic", "Play when one of your players is removed. Return it to your hand instead."
        ),
    ]
    position = {"home": {"hand": ["hack"]}, "away": {"hand": ["medic"], "formation": ["back"]}}
    match = after(jp.Match.from_position(cards, position), "play hack", "play medic")
    assert texts(match)[-2:] == ["Medic stops the removal of Back.", "Back returns to Away's hand."]


def test_points_that_are_doubled_or_last_a_turn_name_their_card():
    cards = [
        *CARDS,
        event("twice", "Double the attack of your players."),
        event("spurt", "Your players get +1 defence until the end of the turn."),
    ]
    position = {"home": {"hand": ["twice", "spurt"], "formation": ["back", "star"]}}
    assert texts(after(jp.Match.from_position(cards, position), "play twice"))[-2:] == [
        "Home's Back gets +1 attack from twice.",
        "Home's Star gets +5 attack from twice.",
    ]
    told = texts(after(jp.Match.from_position(cards, position), "play spurt"))
    assert told[-1] == "Home's Star gets +1 defence for this turn from spurt."


def test_a_step_on_several_cards_is_one_line_and_the_other_team_sees_only_their_number():
    replay = played({"deck": ["back", "star"], "home": {"hand": ["dredge"]}}, "play dredge")
    assert texts(replay)[-1] == "Home take Back and Star from the deck."
    assert texts(replay, "fi")[-1] == "Kotijoukkue ottaa kortit Pakki ja Tähti pakasta."
    assert texts(seen_by(replay, "away"))[-1] == "Home take 2 cards from the deck."
    assert texts(seen_by(replay, "away"), "fi")[-1] == "Kotijoukkue ottaa 2 korttia pakasta."


def test_only_the_team_that_declined_hears_of_it():
    position = {"home": {"hand": ["back"]}, "away": {"hand": ["offside"]}}
    replay = played(position, "play back", "pass")
    assert texts(seen_by(replay, "away"))[-1] == "Away play no referee card."
    assert texts(seen_by(replay, "home")) == texts(replay)[:-1]


def test_more_moves_only_add_lines():
    replay = Replay.of(golden.cup())
    lines = commentary(replay)
    for at in range(0, len(replay.moves), 7):
        assert commentary(until(replay, at)) == [line for line in lines if line.move <= at]


def test_a_name_is_never_read_as_a_template():
    odd = jp.EventCard(id="odd", name="{team}\n{0}")
    match = jp.Match.from_position([odd], {"home": {"hand": ["odd"]}})
    match.play("play odd")
    assert texts(Replay.of(match))[-1] == "Home play {team} {0}."


def scripted(moves, home, away, **scripts):
    cards = [
        jp.PlayerCard(id=card, name=card.title(), attack=2, defence=1, shirt=1, script=script)
        if card in home + away
        else jp.EventCard(id=card, name=card.title(), script=script)
        for card, script in {"back": "", **scripts}.items()
    ]
    hand = [move.split()[1] for move in moves if move.startswith("play")]
    position = {
        "attack_number": 7,
        "home": {"hand": hand, "formation": home},
        "away": {"formation": away},
    }
    match = jp.Match.from_position(cards, position)
    for move in moves:
        match.play(move)
    return match


def test_a_shot_adds_up_and_each_bonus_names_its_source():
    match = scripted(
        ["declare", "play rush", "pass", "pass"],
        ["boss", "fan"],
        ["back"],
        boss="your players have +1 attack",
        fan="when you play an event, give this +1 attack",
        rush="give your players +3 attack; give opposing players -4 defence",
    )
    told = texts(match)
    assert told[4:7] == [
        "Home's Fan gets +1 attack from Fan.",
        "Home's Boss and Fan get +3 attack from Rush.",
        "Away's Back gets −4 defence from Rush.",
    ]
    assert told[10:12] == [
        "Home's attack: Boss 6 (2, +3 from Rush, +1 from Boss)"
        " + Fan 7 (2, +1 from Fan, +3 from Rush, +1 from Boss) = 13.",
        "Away's defence: Back 0 (1, −4 from Rush, which counts as 0) = 0.",
    ]
    assert texts(seen_by(Replay.of(match), "away"))[:12] == told[:12]


def test_an_answer_says_what_was_asked():
    script = "You may draw two cards. In any case, choose one: draw a card; or reveal your hand."
    match = scripted(["play trick", "yes", "option 1"], ["back"], [], trick=script)
    assert texts(match)[2:4] == [
        "Home say yes to Trick: “You may draw 2 cards.”",
        "Home take this option of Trick: “Draw a card.”",
    ]


def test_whatever_the_cards_every_shot_adds_up():
    rng, shots = Random(2), 0
    for seed in range(6):
        lines = commentary(
            golden.play_on(jp.Match(random_cards(rng), seed=seed), seed).view("away")
        )
        for at in (at for at, line in enumerate(lines) if line.type == "counted"):
            shots += 1
            for total, line in zip(
                re.findall(r"\d+", lines[at].text), lines[at + 1 : at + 3], strict=True
            ):
                plain = re.sub(r" \(.*?\)", "", line.text).replace("−", "-")
                assert max(0, sum(map(int, re.findall(r"(-?\d+) [+=]", plain)))) == int(total)
    assert shots > 10
