"""What a scenario cannot show of cards that are named, made or put back: secrets, logs and bots."""

import pickle

import pytest

import jalkapallo as jp
from jalkapallo.project.scenarios.export import export_scenarios
from tests.support.mechanic_texts import set_of

JUNIOR = {
    "id": "junior",
    "name": {"en": "Promising Junior", "fi": "Lupaava juniori"},
    "kind": "player",
    "attack": 2,
    "defence": 2,
    "shirt": 1,
    "copies": 0,
}


def with_event(script, *others):
    return set_of([JUNIOR, {"id": "it", "name": "It", "kind": "event", "script": script}, *others])


def played(cards, home=(), **position):
    position["home"] = {"hand": ["it", *home]}
    match = jp.Match.from_position(cards, position, seed=1)
    match.play("play it")
    return match


def test_a_made_card_is_public_in_a_hand_and_in_every_sample():
    match = played(with_event("Put a new Promising Junior into your hand."), ["goalie"])
    assert match.view("away").position()["home"]["hand"] == ["junior", None]
    match.play("play goalie")
    sample = match.view("away").sample(3)
    assert sample.position()["home"]["hand"] == ["junior"]


def test_a_whole_hand_goes_into_the_deck_unseen():
    match = played(with_event("Shuffle your hand into the deck."), ["goalie", "poacher"])
    for team, cards in (("home", ["goalie", "poacher"]), ("away", [None, None])):
        assert [each.card for each in match.view(team).events if each.type == "moved"] == cards


def test_the_rest_go_under_the_deck_unseen():
    script = (
        "Look at the top 2 cards of the deck. Put one into your hand and the rest on the bottom."
    )
    match = played(with_event(script), deck=["goalie", "poacher", "corner"])
    match.play("choose goalie")
    assert "poacher" not in repr(match.view("away").events)


@pytest.mark.parametrize(
    "script",
    [
        "Put a new Promising Junior into your formation.",
        "Laita kuvioosi uusi Lupaava juniori.",
        "Put a new Agent into your hand and play it.",
    ],
)
def test_logs_scenarios_and_pickles_carry_every_card_that_can_be_made(script, tmp_path):
    agent = {"id": "agent", "name": "Agent", "kind": "event", "copies": 0}
    agent["script"] = "Put a new Promising Junior into your formation."
    cards = with_event(script, agent)
    match = played(pickle.loads(pickle.dumps(cards)))
    assert match.position()["home"]["formation"] == ["junior"]
    assert pickle.loads(pickle.dumps(match)).position() == match.position()

    jp.write_log(match, tmp_path / "log.jsonl")
    replay = jp.read_log(tmp_path / "log.jsonl")
    replay.verify()
    export_scenarios(replay).write(tmp_path / "scenarios.yaml", force=False)
    assert jp.run_scenarios(tmp_path / "scenarios.yaml")


def test_a_match_without_the_named_card_says_so():
    cards = with_event("Put a new Promising Junior into your formation.")
    with pytest.raises(jp.UsageError, match="promising junior"):
        jp.Match([card for card in cards if card.id != "junior"], seed=1)


def test_a_name_that_two_different_cards_share_makes_neither():
    other = {**JUNIOR, "id": "other", "attack": 5}
    reading = jp.check_script(
        "Put a new Promising Junior into your hand.", kind="event", cards=set_of([JUNIOR, other])
    )
    assert [problem.code for problem in reading.problems] == ["ambiguous"]


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("Put an opposing player on top of your deck.", "untrue-reminder"),
        ("Reveal the top card of the deck, then shuffle.", "untrue-reminder"),
        ('Put a new "Pocher" into your hand.', "unknown-card"),
        ("Play a referee card from your hand.", "wrong-kind"),
        ("Draw a card. Put the rest on the bottom.", "bad-wording"),
        ("choose a card in your hand; play it", "two-readings"),
        ("Shoot at once. Draw a card.", "never-runs"),
        ("Put this card into your formation.\nAt the end of the attack, you score.", "no-effect"),
    ],
)
def test_a_doubtful_text_is_told_of(script, code):
    reading = jp.check_script(script, kind="event", cards=set_of())
    assert [problem.code for problem in reading.problems] == [code]


@pytest.mark.parametrize(
    ("bad", "good"),
    [
        ("your opponent gets an extra attack", "you get an extra attack"),
        ("put a new Poacher into your opponent's hand", "put a new Poacher into your formation"),
    ],
)
def test_greedy_takes_the_better_option_untaught(bad, good):
    cards = with_event(f"Choose one: {bad}; or {good}.")
    match = played(cards, ["poacher"], deck=["goalie", "poacher"] * 8)
    assert jp.load_bot("greedy").choose(match.view("home")) == "option 2"
