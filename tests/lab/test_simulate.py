import json
import shlex
from collections import Counter

import pytest

import jalkapallo as jp
from jalkapallo import load_bot
from jalkapallo.engine.rng import derive
from jalkapallo.lab.chances import chances
from jalkapallo.lab.statistics.intervals import around, mean, rate, share_of_points
from tests.support.planted import SHORT, Eager, Stubborn, event, player, squad

RUN = {"variant": SHORT, "home": "random", "away": Eager()}


def by_hand(cards, seed):
    match = jp.Match(cards, variant=SHORT, seed=seed)
    bots = {"home": load_bot("random"), "away": Eager()}
    while not match.over:
        match.play(bots[match.to_act].choose(match.view(match.to_act)))
    return match


def test_the_results_count_the_matches_that_the_seeds_give():
    cards = squad()
    played = [by_hand(cards, derive(7, "match", number)) for number in range(40)]
    results = jp.simulate(cards, matches=40, seed=7, **RUN)
    winners = Counter(match.winner for match in played)
    assert (results.home_wins, results.draws, results.away_wins) == (
        winners["home"],
        winners[None],
        winners["away"],
    )
    assert results.goals_per_match == sum(sum(match.score) for match in played) / 40
    endings = Counter(ending for match in played for ending in match.position()["endings"])
    assert +Counter(results.endings) == endings
    assert (results.home, results.away, results.variant) == ("random", "Eager", "short")


def test_a_drawn_seed_repeats_the_run():
    first = jp.simulate(squad(), matches=5, **RUN)
    assert jp.simulate(squad(), matches=5, seed=first.seed, **RUN) == first


def test_a_match_seed_gives_that_match(tmp_path):
    jp.simulate(squad(), matches=3, seed=1, log=tmp_path, **RUN)
    third = jp.read_log(tmp_path / "match-0003.jsonl")
    third.verify()
    assert third.moves == by_hand(squad(), third.seed).moves
    jp.simulate(squad(), match_seed=third.seed, log=tmp_path, **RUN)
    again = tmp_path / f"match-{third.seed}.jsonl"
    assert again.read_bytes() == (tmp_path / "match-0003.jsonl").read_bytes()


def test_playing_on_keeps_the_position_and_changes_the_luck(tmp_path):
    position = {"deck": ["runner", "marker", "engine"] * 4, "home": {"goals": 3}}
    match = jp.Match.from_position(squad(), position, variant=SHORT)
    before = match.position()
    results = jp.simulate(match, matches=20, home="random", away="random", seed=1, log=tmp_path)
    assert results.home_wins == 20  # away has one attack, and is three behind
    assert match.position() == before
    replays = [jp.read_log(path) for path in tmp_path.iterdir()]
    replays[0].verify()
    assert len({replay.moves for replay in replays}) > 5


def test_chances_are_those_of_playing_on_and_certain_at_the_end(tmp_path):
    match = by_hand(squad(), 3)
    jp.write_log(match, tmp_path / "a.jsonl")
    replay = jp.read_log(tmp_path / "a.jsonl")
    last = len(replay.moves)
    found = chances(replay, [1, last], matches=200, seed=1, bot="random").at_decision
    results = jp.simulate(replay.resume(at=1), matches=200, seed=2, home="random", away="random")
    shares = [count / 200 for count in (results.home_wins, results.draws, results.away_wins)]
    assert found[1] == pytest.approx(shares, abs=0.15)  # three standard errors
    assert found[last] == tuple(float(match.winner == team) for team in ("home", None, "away"))


def test_an_illegal_move_gives_the_seed_and_the_log_up_to_it(tmp_path):
    with pytest.raises(jp.BotError, match="away bot Stubborn chose 'play nobody'") as caught:
        jp.simulate(squad(), variant=SHORT, home=Eager(), away=Stubborn(), seed=1, log=tmp_path)
    assert type(caught.value) is jp.BotError
    replay = jp.read_log(caught.value.log)
    assert replay.seed == caught.value.seed
    assert str(replay.seed) in str(caught.value)
    assert (replay.resume().to_act, replay.score) == ("away", (1, 0))


@pytest.mark.parametrize(
    ("choose", "said"),
    [
        (lambda view: 1 / 0, r"raised ZeroDivisionError: division by zero \(test_simulate.py:"),
        (lambda view: exit(3), "raised SystemExit"),
        (lambda view: None, "chose None. That is not a move"),
        (lambda view: view.legal_moves, "not a move"),
    ],
)
def test_whatever_a_bot_does_wrong_is_a_bot_error(choose, said, tmp_path):
    bot = type("Faulty", (), {"choose": staticmethod(choose)})()
    with pytest.raises(jp.BotError, match=said):
        jp.simulate(squad(), home=bot, log=tmp_path)


@pytest.mark.parametrize(
    "wrong",
    [
        {"matches": 0},
        {"matches": 2.5},
        {"matches": True},
        {"jobs": 0},
        {"seed": "one"},
        {"home": "gready"},
        {"executor": 4},
        {"variant": "league"},
        {"decks": "the-wall"},
        {"match_seed": 1, "seed": 2},
        {"match_seed": 1, "matches": 2},
    ],
)
def test_a_wrong_call_is_refused(wrong):
    with pytest.raises(jp.UsageError):
        jp.simulate(squad(), **wrong)


def test_intervals_agree_with_the_tables():
    assert around(0, 1, 10).high == pytest.approx(2.228, abs=1e-3)
    assert around(0, 1, 10**6, 0.01).high == pytest.approx(2.576, abs=1e-3)
    assert (rate(50, 100).low, rate(0, 10).high) == pytest.approx((0.4038, 0.2775), abs=1e-4)
    # 1 to 5 have a standard deviation of √2.5, and t is 2.776 with four degrees of freedom.
    assert mean(dict.fromkeys(range(1, 6), 1)).high == pytest.approx(3 + 2.776 * 0.5**0.5, abs=0.01)
    assert share_of_points([1.0] * 10).low < 0.8


def test_the_command_prints_json_and_plays_on_from_a_log(cli, tmp_path):
    bots = "--home", "random", "--away", "random", "--seed", 1, "--json"
    decks = "--home-deck", "the-wall", "--away-deck", "wing-play"
    found = json.loads(cli("simulate", "-n", 2, *bots, *decks, "--log", tmp_path).stdout)
    assert found["home_wins"] + found["draws"] + found["away_wins"] == found["matches"] == 2
    assert (found["format"], found["seed"], sum(found["endings"].values())) == (1, 1, 24)
    log = tmp_path / "match-0002.jsonl"
    last = len(jp.read_log(log).moves)
    late = cli("simulate", "-n", 3, *bots, "--from", log, "--at", last - 1)
    assert sum(json.loads(late.stdout)["endings"].values()) == 3
    assert "is over" in cli("simulate", "--from", log, "--at", last).stderr
    assert cli("simulate", "--from", log, "--variant", "cup").exit_code == 2
    assert cli("simulate", "--at", 3).exit_code == 2
    assert "--away-deck" in cli("simulate", "--variant", "league").stderr


def test_a_loop_is_named_with_a_command_that_logs_it(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    nag = player("nag", 1, 1, copies=4, script="when anyone gets yellow, you get a yellow card")
    jp.save_cards(squad(nag, event("foul", "you get a yellow card", copies=4)), "my cards.yaml")
    run = "--cards", "my cards.yaml", "--home", "random", "--away", "random"
    said = cli("simulate", "-n", 3, "--seed", 1, *run).stdout
    assert "A loop of nag ended" in said
    assert cli(*shlex.split(said.partition("To log that match: jalkapallo")[2])).exit_code == 0
    (log,) = (tmp_path / "logs").iterdir()
    assert "loop" in jp.read_log(log).position()["endings"]
