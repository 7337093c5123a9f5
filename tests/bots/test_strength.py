"""Each bot beats the one below it. `tests/benchmarks/bots.py` measures by how much."""

import pytest

import jalkapallo as jp
from jalkapallo.bots.rehearsal import tendencies
from jalkapallo.engine.access import cards_of
from tests.support.cards import event, player


def share(cards, bot, rival, matches):
    home = jp.simulate(cards, matches=matches, home=bot, away=rival, seed=1)
    away = jp.simulate(cards, matches=matches, home=rival, away=bot, seed=2)
    return (home.home_wins + away.away_wins + (home.draws + away.draws) / 2) / (2 * matches)


@pytest.mark.parametrize("name", ["core", "holdout.yaml"])
def test_greedy_takes_four_points_in_five_from_random(name, data):
    assert share(jp.load(name if name == "core" else data / name), "greedy", "random", 40) >= 0.8


def test_search_sees_a_gain_that_is_two_turns_away():
    """Declaring now is saved, 1 against 2. With the star, which needs two more turns, it is 9."""
    cards = [player("weak", 1, 1), player("back", 0, 2), player("star", 7, 0, shirt=3), event("x")]
    position = {
        "attack_number": 8,
        "home": {"hand": ["back"]},
        "away": {"hand": ["weak", "weak", "star"]},
    }
    results = jp.simulate(jp.Match.from_position(cards, position), matches=2, away="search", seed=1)
    assert results.away_wins == 2


def test_search_learns_that_a_card_nobody_can_play_stays_in_the_hand():
    cards = [player("back", copies=30), player("late", shirt=11, copies=10)]
    learnt = tendencies(cards_of(jp.Match(cards)), 20_000)
    defenders = [odds for (_, attacks, _), odds in learnt.items() if not attacks]
    assert defenders
    assert all(odds["late"] > 1 > odds["back"] for odds in defenders)


@pytest.mark.parametrize("spec", ["search:0", "search:-1", "search:1e3", "serach", 7, "a.py"])
def test_a_wrong_name_or_budget_is_refused(spec):
    with pytest.raises(jp.UsageError):
        jp.load_bot(spec)


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        ("nowhere:Bot", "no module nowhere"),
        ("json:dump", "TypeError"),
        ("json:Nope", "has no Nope"),
    ],
)
def test_a_bot_that_cannot_be_loaded_says_why(spec, said):
    with pytest.raises(jp.BotError, match=said):
        jp.load_bot(spec)
