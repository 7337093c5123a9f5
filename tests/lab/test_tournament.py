import json
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

import jalkapallo as jp
from tests.support.planted import OWN, SHORT, Eager, event, player, squad


def deck(card):
    return jp.Deck({card: 8}, name=card.id)


LADDER = [deck(player(name, n, n)) for name, n in (("poor", 1), ("great", 9), ("good", 3))]
RUN = {"variant": OWN, "bots": [Eager()], "seed": 1}


def codes(played):
    return [each.code for each in played.findings()]


def test_the_stronger_deck_wins_and_the_table_adds_up():
    played = jp.tournament(decks=LADDER, matches=30, **RUN)
    assert [each.name for each in played.standings] == ["great", "good", "poor"]
    good = played["good"]
    assert (played.matches, good.wins, good.draws, good.losses) == (90, 30, 0, 30)
    assert (good.goals_for, good.goals_against, good.points.value) == (30, 30, 0.5)
    assert {name: share.value for name, share in good.against.items()} == {"great": 0, "poor": 1}
    assert 0.8 < good.against["poor"].low < 1
    assert played.findings()[0].text == "great is the best, with 100% of the points."
    assert codes(played) == ["best", "lopsided"]


def test_both_seats_are_played_so_that_twins_are_level():
    # Home shows its card first, and ends the scoring for both.
    first = event("first", "only if your goals = 0 and opposing goals = 0. score")
    played = jp.tournament(decks=[deck(first)] * 2, matches=30, **RUN)
    assert [(each.name, each.wins) for each in played.standings] == [
        ("first", 15),
        ("first #2", 15),
    ]
    assert codes(played) == ["no-best"]


def test_decks_that_beat_each_other_in_a_circle_are_said_to():
    def hand_sign(name, beats):
        script = f"this has +9 attack for each of opposing players with tag {beats}"
        return player(name, 1, 1, tags=[name], script=script)

    signs = [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")]
    cards = [hand_sign(*each) for each in signs]
    played = jp.tournament(cards, decks=map(deck, cards), matches=30, **RUN)
    assert played.findings()[-1].text.startswith("rock beats scissors, which beats paper,")


def test_bots_share_a_deck_or_play_each_of_the_decks():
    run = {"bots": ["random", Eager()], "matches": 4, "seed": 1}
    alone = jp.tournament(squad(), variant=SHORT, **run)
    assert {(x.name, x.deck) for x in alone.standings} == {("random", None), ("Eager", None)}
    both = jp.tournament(decks=LADDER[:2], variant=OWN, **run)
    assert (both.matches, both["great (Eager)"].deck) == (24, "great")
    with ThreadPoolExecutor(2) as pool:
        assert jp.tournament(decks=LADDER[:2], variant=OWN, executor=pool, **run) == both


@pytest.mark.parametrize(
    "wrong",
    [
        {"decks": LADDER[:1]},
        {"decks": "the-wall"},
        {"decks": LADDER * 11},
        {"decks": LADDER, "matches": 0},
        {"decks": LADDER, "variant": "quick"},
    ],
)
def test_a_wrong_call_is_refused(wrong):
    with pytest.raises(jp.UsageError):
        jp.tournament(**RUN | wrong)


def test_an_illegal_deck_is_named():
    with pytest.raises(jp.DeckError, match="poor: "):
        jp.tournament(decks=["the-wall", LADDER[0]])


def test_ctrl_c_gives_the_round_robin_so_far():
    def progress(done, _):
        if done > 6:
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt) as caught:
        jp.tournament(decks=LADDER, progress=progress, **RUN)
    assert caught.value.partial.standings[0].name == "great"


def test_the_command_plays_the_shipped_decks(cli):
    call = "tournament", "--bot", "random", "-n", 2, "--seed", 1
    found = json.loads(cli(*call, "--json").stdout)
    assert (found["variant"], found["matches"], len(found["standings"])) == ("league", 12, 4)
    shown = cli(*call, "--lang", "fi").stdout
    assert shown.count("the-wall") == 2
    assert "liian vähän" in shown


def test_a_shipped_deck_that_the_format_bars_sits_out():
    cards = jp.load()
    others = [jp.load_deck(name) for name in ("quick-strike", "long-build-up", "wing-play")]
    own = next(c for c in jp.load_deck("the-wall") if not any(deck.count(c) for deck in others))
    variant = {"base": "league", "deck": {"banned": [own.id]}}
    played = jp.tournament(cards, bots=["random"], variant=variant, matches=2, seed=1)
    assert {row.name for row in played.standings} == {"quick-strike", "long-build-up", "wing-play"}
    assert played.findings()[0].text.endswith("at least 30 for each pair.")
