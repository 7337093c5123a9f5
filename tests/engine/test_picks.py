"""What scenarios cannot show of picks, teams and numbers: words, secrets, chance and bots."""

import pickle
from collections import Counter

import pytest

import jalkapallo as jp
from tests.support import mechanic_texts
from tests.support.scripts import checked


def match_with(script, seed=1, **position):
    cards = mechanic_texts.set_of(
        [{"id": "trial", "name": "Trial", "kind": "event", "script": script}]
    )
    position["home"] = {**position.get("home", {})}
    position["home"]["hand"] = ["trial", *position["home"].get("hand", ())]
    match = jp.Match.from_position(cards, position, seed=seed)
    match.play("play trial")
    return match


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Remove the newest player in play.", "missing-side"),
        ("Put the player with the highest attack from your deck into your hand.", "secret-cards"),
        ("Put a random Forward from your opponent's hand into your hand.", "secret-cards"),
        ("Draw X cards (X = the highest shirt among cards in your deck).", "secret-cards"),
        ("Remove an opposing player with attack less than a die roll.", "misplaced-roll"),
        ("Stay. Your players with the highest attack have +1 attack.", "circular-bonus"),
        ("Draw X cards (X = half your total attack plus 1).", "ambiguous"),
        ("Each team removes an opposing player.", "unclear-team"),
        ("Remove the player with the highest attack from each formation.", "missing-side"),
        ("Your opponent cannot play players with the highest attack.", "not-supported"),
        ("That team draws a card.", "unclear-team"),
        ("Flip a coin. On a 6, draw a card.", "bad-wording"),
        ("Draw that many cards.", "bad-wording"),
        ("Choose one: " + "; or ".join(["draw a card"] * 6) + ".", "not-supported"),
    ],
)
def test_what_has_no_one_meaning_or_would_read_a_secret_is_refused(text, code):
    assert checked(text, "event", mechanic_texts.set_of()).problems[0].code == code


def test_a_random_pick_may_fall_on_any_card():
    away = {"formation": ["poacher", "goalie", "corner"]}
    script = "Remove a random card from your opponent's formation."
    removed = Counter(
        match_with(script, seed, away=away).position()["discard"][0] for seed in range(60)
    )
    assert all(removed[card] >= 10 for card in away["formation"])


def test_a_random_pick_from_a_hand_shows_that_card_alone():
    script = "Choose a random card in your opponent's hand."
    match = match_with(script, away={"hand": ["poacher", "goalie", "corner"]})
    (picked,) = [event for event in match.view("home").events if event.type == "picked"]
    assert Counter(match.view("home").position()["away"]["hand"]) == {picked.card: 1, None: 2}
    assert any("Chance picks" in str(line) for line in jp.commentary(match))


def test_a_question_says_how_many_picks_are_left_and_that_they_can_stop():
    away = {"formation": ["poacher", "goalie", "goalie"]}
    match = match_with("Remove up to 2 opposing players.", away=away)
    question = match.view("home").question()
    assert (question.remaining, question.options[-1].label) == (2, "Pass: pick no more")
    match.play("choose away 1")
    assert match.view("home").question().text == "Trial: choose a card, or pass."


@pytest.mark.parametrize("verb", ["Remove up to 2 opposing players.", "Discard up to 2 cards."])
def test_a_pass_that_ends_a_pick_is_told_as_that(verb):
    match = match_with(verb, home={"hand": ["goalie"]}, away={"formation": ["goalie"]})
    match.play("pass")
    assert [line.text for line in jp.commentary(match, since=2)] == ["Home pick no more."]


def test_a_coin_is_told_by_its_side():
    match = match_with("Flip a coin. On heads, you get a yellow card.")
    side = "heads" if match.position()["home"]["yellows"] else "tails"
    assert f"Home flip a coin: {side}." in [line.text for line in jp.commentary(match)]


def test_a_sample_between_two_picks_from_a_deck_goes_on_with_the_same_cards():
    script = "Look at the top 3 cards of the deck and put 3 of them into your hand."
    match = match_with(script, deck=["poacher", "goalie", "corner", *["poacher"] * 6])
    match.play("choose poacher")
    for seed in range(10):
        sample = pickle.loads(pickle.dumps(match.view("home"))).sample(seed)
        sample.play("choose goalie")
        assert sample.legal_moves() == ("choose corner",)


def test_each_option_has_its_words_and_an_action():
    match = match_with("Choose one: draw a card; or discard a card; or you score.")
    labels = [option.label for option in match.view("home").question().options]
    assert labels == ["Draw a card", "Discard a card", "You score a goal"]
    rl = pytest.importorskip("jalkapallo.rl")
    assert rl.observe(match.view("home"))["action_mask"].sum() == 3


@pytest.mark.parametrize("bot", ["greedy", "search:10"])
def test_a_bot_takes_the_option_that_scores(bot):
    match = match_with("Choose one: you get a red card; or discard a card; or you score.")
    assert jp.load_bot(bot).choose(match.view("home")) == "option 3"
