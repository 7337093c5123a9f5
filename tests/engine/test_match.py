import copy
import pickle

import pytest

import jalkapallo as jp
from tests.support.cards import after, decisions, event, player, referee

CARDS = jp.CardDatabase(
    [
        player("back", 1, 2, copies=20),
        player("star", 4, 0, 3, copies=4),
        player("shy", script="only if defending", copies=0),
        event("idle", copies=4),
        event("fork", "either draw a card or draw 2 cards", copies=2),
        referee("offside", "when opponent plays a player, cancel it", copies=2),
        referee("review", "when opponent scores, cancel the goal", copies=2),
    ]
)
TABLE = {
    "home": {"hand": ["back", "star", "shy", "idle", "idle", "fork", "offside"]},
    "away": {"hand": ["back", "offside", "review"]},
}


def test_p8_each_team_starts_with_seven_cards_from_the_shuffled_deck():
    match = jp.Match(CARDS, seed=1, variant={"redraw": False})
    order, position = match.events[0].cards, match.position()
    assert order != sorted(order)
    assert position["home"]["hand"] == order[:7]
    assert position["away"]["hand"] == order[7:14]
    assert position["deck"] == order[14:]


def test_p2_p6_a_shared_deck_is_the_copies_of_every_card_and_nothing_else():
    dealt = jp.Match(CARDS, seed=1).events[0].cards
    assert sorted(dealt) == sorted(card.id for card in CARDS for _ in range(card.copies))


def test_the_order_of_the_cards_in_their_file_makes_no_difference():
    assert jp.Match(CARDS, seed=3).events == jp.Match(CARDS[::-1], seed=3).events


@pytest.mark.parametrize(("home", "away", "winner"), [(2, 1, "home"), (0, 1, "away"), (1, 1, None)])
def test_p1_more_goals_win(home, away, winner):
    position = {"attack_number": 8, "home": {"goals": home}, "away": {"goals": away}}
    match = jp.Match.from_position(CARDS, position)
    assert match.winner is None
    match.play("pass")
    assert (match.over, match.score, match.winner) == (True, (home, away), winner)
    assert (match.to_act, match.legal_moves()) == (None, ())


@pytest.mark.parametrize(("variant", "attacks"), [("quick", 8), ({"attacks_per_half": 3}, 12)])
def test_p7_h1_the_teams_attack_alternately(variant, attacks):
    match = jp.Match(CARDS, variant=variant, seed=1)
    list(decisions(match))
    started = [event.team for event in match.events if event.type == "attack_started"]
    assert started == ["home", "away"] * (attacks // 2)


@pytest.mark.parametrize(
    ("before", "move", "rule"),
    [
        ([], "play star", "P3"),
        ([], "play shy", "P4"),
        ([], "play offside", "P5"),
        ([], "play review", "P10"),
        ([], "pass", "H5"),
        ([], "yes", "P10"),
        (["declare"], "declare", "P10"),
        (["play idle"], "play idle", "P10"),
        (["play idle"], "declare", "P10"),
        (["play fork"], "play back", "P4"),
        (["play back"], "play back", "H11"),
        (["play back"], "declare", "H11"),
        (["play back"], "play review", "P5"),
        (["play back", "pass"], "declare", "P10"),
    ],
)
def test_an_illegal_move_names_its_rule_and_changes_nothing(before, move, rule):
    match = after(jp.Match.from_position(CARDS, TABLE), *before)
    position, events = match.position(), match.events
    with pytest.raises(jp.IllegalMove, match=rf"\({rule}\)") as caught:
        match.play(move)
    assert caught.value.rule == rule
    assert (match.position(), match.events) == (position, events)


def test_no_move_follows_the_end():
    match = after(jp.Match.from_position(CARDS, {"attack_number": 8}), "pass")
    with pytest.raises(jp.IllegalMove, match="over"):
        match.play("pass")


@pytest.mark.parametrize(
    "spelling",
    ["", "Declare", "play", "option 3", "option 6", "choose home 0", "use back", 7, None],
)
def test_text_that_is_no_move_is_told_from_an_illegal_one(spelling):
    with pytest.raises(jp.MalformedMove):
        jp.Match(CARDS, seed=1).play(spelling)


def test_a_move_is_its_spelling():
    move = jp.Move("play back")
    assert (move, str(move), move.verb, move.card) == ("play back", "play back", "play", "back")
    assert jp.Move("choose home 2").card is None
    assert jp.Move("choose home").card == "home"
    assert pickle.loads(pickle.dumps(move)).card == "back"


def test_moves_come_in_a_stable_order():
    match = jp.Match.from_position(CARDS, TABLE, variant={"must_play_player": False})
    assert match.legal_moves() == ("declare", "play back", "play fork", "play idle", "pass")


@pytest.mark.parametrize("duplicate", [jp.Match.clone, copy.copy, copy.deepcopy])
def test_a_clone_is_independent(duplicate):
    match = jp.Match(CARDS, seed=1)
    list(decisions(match, most=10))
    position, events = match.position(), match.events
    twin = duplicate(match)
    list(decisions(twin))
    assert (match.position(), match.events) == (position, events)
    assert twin.events[: len(events)] == events


def test_a_long_line_of_clones_pickles():
    match = jp.Match(CARDS, seed=1, variant={"halves": 10, "always_ask": True})
    while not match.over:
        match = match.clone()
        match.play(match.view(match.to_act).legal_moves[0])
    assert pickle.loads(pickle.dumps(match)).events == match.events


def test_a_drawn_seed_fits_json_and_repeats_the_match():
    match = jp.Match(CARDS)
    assert 0 <= match.seed < 2**53
    assert jp.Match(CARDS, seed=match.seed).events == match.events


@pytest.mark.parametrize(
    ("position", "says"),
    [
        ({"home": {"hand": ["bakc"]}}, 'Did you mean "back"'),
        ({"home": {"hnad": []}}, 'Did you mean "hand"'),
        ({"home": {"yellows": 2}}, "from 0 to 1"),
        ({"home": {"goals": True}}, "whole number"),
        ({"attack_number": 9}, "from 1 to 8"),
        ({"home": {"deck": []}}, "beside the teams"),
        ({"home": {"formation": ["offside"]}}, "P5"),
        ({"home": {"hand": "back"}}, "list of card ids"),
        ({"waiting": ["back"]}, "first turn"),
        ({"deck": ["back"] * 5001}, "limit of 5,000"),
        ([], "mapping"),
    ],
)
def test_a_faulty_position_is_refused(position, says):
    with pytest.raises(jp.InputError, match=says):
        jp.Match.from_position(CARDS, position)


def test_a_report_can_be_handed_back_in():
    position = jp.Match(CARDS, seed=1).position()
    assert jp.Match.from_position(CARDS, position).position() == position


@pytest.mark.parametrize(
    "call",
    [
        lambda: jp.Match("cards.yaml"),
        lambda: jp.Match(CARDS, seed="1"),
        lambda: jp.Match(CARDS, variant="league"),
        lambda: jp.Match(CARDS, decks=(jp.Deck(CARDS), jp.Deck(CARDS))),
        lambda: jp.Match(CARDS).view("visitors"),
        lambda: jp.Match.from_position(CARDS, {}, rolls=[7]),
    ],
)
def test_a_wrong_call_is_a_usage_error(call):
    with pytest.raises(jp.UsageError):
        call()


def test_an_illegal_deck_is_refused():
    with pytest.raises(jp.DeckError, match="home deck"):
        jp.Match(CARDS, variant="league", decks=(jp.Deck(CARDS), jp.Deck(CARDS)))


@pytest.mark.parametrize(
    "card",
    [
        event("wrong", "cancel it"),
        event("Not An Id"),
        player("shirtless", shirt=0),
        player("giant", attack=100),
        event("dressed", shirt=2),
    ],
)
def test_a_card_made_in_python_is_checked_like_any_other(card):
    with pytest.raises(jp.CardSetError):
        jp.Match([card])


def test_h4_a_discard_pile_is_shuffled_as_it_becomes_the_deck():
    position = {"discard": ["back", "star", "shy"], "home": {"hand": ["fork"]}}
    matches = [jp.Match.from_position(CARDS, position, seed=seed) for seed in range(60)]
    decks = {tuple(after(match, "play fork", "option 1").position()["deck"]) for match in matches}
    assert len(decks) == 6
