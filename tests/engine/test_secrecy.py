"""H13: what a team may know."""

import pickle

import pytest

import jalkapallo as jp
from tests.support.cards import after, event, player, referee

CARDS = jp.CardDatabase(
    [
        player("back"),
        player("mid", shirt=2),
        player("star", shirt=3),
        event("idle"),
        event("spy", "opponent reveals their hand"),
        event("bounce", "return opposing players"),
        event("pick", "choose an opposing player in hand"),
        event("scout", "choose your player in top 3; take it"),
        event("grab", "take your cards in top 1"),
        event("sprint", "draw a card"),
        referee("offside", "when opponent plays a player, cancel it"),
    ]
)


def table(home=(), away=(), deck=(), formation=(), **options):
    position = {
        "deck": list(deck),
        "home": {"hand": list(home)},
        "away": {"hand": list(away), "formation": list(formation)},
    }
    return jp.Match.from_position(CARDS, position, **options)


def known(match, of):
    return match.view(jp.Team(of).opponent).position()[of]["hand"]


def test_a_view_has_sizes_but_no_hidden_card():
    seen = table(["back"], ["mid", "star"], ["idle"]).view("home").position()
    assert seen["home"]["hand"] == ["back"]
    assert (seen["away"]["hand"], seen["deck"]) == ([None, None], [None])


def test_views_are_equal_when_only_secrets_differ():
    one = table(["back", "idle"], ["mid"], ["star", "offside"], seed=1).view("home")
    other = table(["idle", "back"], ["star"], ["offside", "mid"], seed=2).view("home")
    assert one == other
    assert hash(one) == hash(other)
    assert one.sample(5).position() == other.sample(5).position()


def test_a_pickled_view_holds_no_secret():
    one = table(["back"], ["mid"], ["star", "idle"]).view("home")
    other = table(["back"], ["star"], ["idle", "mid"]).view("home")
    assert pickle.dumps(one) == pickle.dumps(other)


def test_views_differ_when_knowledge_does():
    assert table(["back"], ["mid"]).view("home") != table(["mid"], ["back"]).view("home")
    assert table(["back"], ["mid"]).view("home") != table(["back"], ["star"]).view("home")


def test_a_view_is_a_snapshot():
    match = table(["back"])
    view = match.view("home")
    position, events = view.position(), view.events
    after(match, "play back").view("home")
    assert (view.position(), view.events) == (position, events)


def test_declining_a_referee_card_leaves_no_trace():
    declined = after(table(["back"], ["offside"], ["idle"]), "play back", "pass", "pass")
    never_asked = after(table(["back"], ["idle"], ["offside"]), "play back", "pass")
    one, other = declined.view("home"), never_asked.view("home")
    assert (one, one.events, one.rng.random()) == (other, other.events, other.rng.random())


def test_only_the_team_to_act_has_moves_or_can_sample():
    view = after(table(["back"], ["offside"]), "play back").view("home")
    assert (view.legal_moves, view.moment, view.position()["to_act"]) == ((), None, None)
    with pytest.raises(jp.UsageError, match="H13"):
        view.sample(1)


def test_a_card_seen_entering_a_hand_is_known_until_a_copy_leaves():
    match = after(table(["bounce"], ["back", "mid"], formation=["back"]), "play bounce")
    assert known(match, "away") == ["back", None, None]
    after(match, "pass", "play back")
    assert known(match, "away") == [None, None]


def test_a_card_shown_twice_is_counted_once():
    match = after(table(["spy", "pick"], ["mid", "star"]), "play spy", "pass", "pass")
    after(match, "play pick", "choose mid")
    assert known(match, "away") == ["mid", "star"]


def test_a_chosen_card_is_shown_but_a_drawn_or_taken_one_is_not():
    assert known(after(table(["scout"], deck=["mid"]), "play scout", "choose mid"), "home") == [
        "mid"
    ]
    for card in ("sprint", "grab"):
        match = after(table([card], deck=["mid"]), f"play {card}")
        assert known(match, "home") == [None]
        assert "mid" not in repr(match.view("away").events)
        assert "mid" in repr(match.view("home").events)


def test_only_the_chooser_sees_the_rest_of_the_group():
    match = after(table(["scout"], deck=["mid", "star"]), "play scout", "choose mid")
    assert "'star'" in repr(match.view("home").events)
    assert "'star'" not in repr(match.view("away").events)


def test_samples_deal_the_hidden_cards_afresh_and_keep_the_known():
    match = after(table(["bounce"], ["mid"], ["star", "idle"], ["back"]), "play bounce")
    view = match.view("home")
    hands = {tuple(sorted(view.sample(n).position()["away"]["hand"])) for n in range(40)}
    assert hands == {("back", "mid"), ("back", "star"), ("back", "idle")}
    assert view.sample(1).events == ()


def test_a_sample_agrees_with_a_search_of_the_deck():
    deck = ["idle", "mid", "spy", "star", "back", "grab"]
    view = after(table(["scout"], ["sprint"], deck), "play scout").view("home")
    for seed in range(20):
        top = view.sample(seed).position()["deck"][:3]
        assert [card for card in top if CARDS[card].kind == "player"] == ["mid"]


def test_the_order_of_equal_copies_on_offer_is_no_knowledge():
    view = after(table(["scout"], deck=["back"] * 3), "play scout").view("home")
    assert all(view.sample(seed).view("home") == view for seed in range(10))


def test_a_sample_agrees_with_a_search_of_the_other_hand():
    view = after(table(["pick"], ["mid", "idle"], ["star", "spy"]), "play pick").view("home")
    hands = {tuple(sorted(view.sample(n).position()["away"]["hand"])) for n in range(30)}
    assert hands == {("idle", "mid"), ("mid", "spy")}


def test_a_sample_has_luck_of_its_own():
    cards = [event("dice", "draw roll"), player("back")]
    position = {"deck": ["back"] * 6, "home": {"hand": ["dice"]}}
    view = jp.Match.from_position(cards, position, rolls=[6]).view("home")
    drawn = {len(after(view.sample(n), "play dice").view("home").hand) for n in range(60)}
    assert drawn == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    "steps",
    [
        "choose your player in top 9; draw a card",
        "choose your player in top 9; take your cards in top 1",
        "choose your player in top 9; remove your cards in top 1",
        "choose your player in hand; discard 1 at random",
    ],
)
def test_a_view_does_not_tell_where_a_chosen_card_went_unseen(steps):
    cards = [player("back"), event("idle"), event("trick", f"{steps}; opponent may remove it")]
    position = {
        "deck": ["back", "back", "idle", "idle"],
        "home": {"hand": ["trick", "back", "back"]},
        "away": {"hand": ["idle"]},
    }
    views = {}
    for seed in range(40):
        match = jp.Match.from_position(cards, position, seed=seed)
        view = after(match, "play trick", "choose back").view("away")
        assert view.legal_moves == ("yes", "no")
        assert views.setdefault(repr(view.events), view) == view


def test_a_team_that_saw_another_card_drawn_still_knows_where_the_chosen_one_is():
    script = "choose your player in top 9; draw a card; you may take it"
    cards = [player("back"), event("idle"), event("trick", script)]
    position = {"deck": ["back", *["idle"] * 8], "home": {"hand": ["trick"]}}
    for seed in range(10):
        match = jp.Match.from_position(cards, position, seed=seed)
        sample = after(match, "play trick", "choose back").view("home").sample(seed)
        assert "back" in after(sample, "yes").position()["home"]["hand"]


def test_a_chosen_card_is_found_again_when_it_is_moved_by_name():
    script = "choose your player in top 9; opponent draws 1; take it; you may play it"
    cards = [player("back"), event("idle"), event("trick", script)]
    position = {"deck": ["back", *["idle"] * 8], "home": {"hand": ["trick"]}}
    for seed in range(10):
        match = after(
            jp.Match.from_position(cards, position, seed=seed), "play trick", "choose back"
        )
        real, guess = (
            after(each, "yes") for each in (match.clone(), match.view("home").sample(seed))
        )
        assert guess.position()["home"]["formation"] == real.position()["home"]["formation"]
