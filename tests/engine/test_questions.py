from random import Random

import pytest

import jalkapallo as jp
from tests.support.strategies import random_cards

BACK = jp.PlayerCard(id="back", name=jp.Text("Back", "Pakki"), attack=1, defence=2, shirt=1)
TWIN = jp.PlayerCard(id="twin", name="Back", attack=2, defence=1, shirt=1)


def after_playing(script, hand=("back", "back", "twin")):
    cards = [BACK, TWIN, jp.EventCard(id="trick", name="Trick", script=script)]
    position = {
        "deck": ["back"] * 20,
        "home": {"hand": ["trick", *hand]},
        "away": {"formation": ["back", "back"]},
    }
    match = jp.Match.from_position(cards, position)
    match.play("play trick")
    return match


def labels(match, lang="en"):
    return [option.label for option in match.view("home").question(lang=lang).options]


def test_a_discard_counts_down_and_tells_cards_of_one_name_apart():
    match = after_playing("discard 2 cards")
    asked = match.view("home").question()
    assert (asked.kind, asked.card.id, asked.remaining) == ("pick", "trick", 2)
    assert asked.text == "Trick: discard 2 cards, one at a time."
    assert labels(match) == ["Discard Back (back)", "Discard Back (twin)"]
    match.play("choose twin")
    assert match.view("home").question().remaining == 1
    assert labels(match, "fi") == ["Poista kädestäsi kortti Pakki"]


def test_a_card_in_a_formation_is_named_with_its_place():
    match = after_playing("choose an opposing player; remove it")
    assert labels(match) == ["Choose Back (Away, place 1)", "Choose Back (Away, place 2)"]


@pytest.mark.parametrize(
    ("script", "kind"), [("you may draw 2", "yes-no"), ("either draw 1 or draw 1", "option")]
)
def test_a_cards_own_choice(script, kind):
    match = after_playing(script)
    assert match.view("home").question().kind == kind
    assert len(set(labels(match))) == 2


def test_a_pass_says_whether_it_loses_the_ball():
    match = jp.Match.from_position([BACK], {"deck": ["back"] * 20})
    assert "Pass: lose the ball" in labels(match)
    match.play("declare")
    assert labels(match) == ["Pass: end your turn"]


def test_whatever_the_cards_only_the_team_to_act_is_asked_and_every_move_has_its_own_label():
    rng, kinds = Random(1), set()
    for seed in range(8):
        match = jp.Match(random_cards(rng), seed=seed)
        while team := match.to_act:
            asked = match.view(team).question(lang=rng.choice(["en", "fi"]))
            assert [option.move for option in asked.options] == list(match.legal_moves())
            assert len({option.label for option in asked.options}) == len(asked.options)
            assert match.view(team.opponent).question() is None
            kinds.add(asked.kind)
            match.play(rng.choice(match.legal_moves()))
    assert kinds == {"turn", "moment", "pick", "yes-no", "option"}
