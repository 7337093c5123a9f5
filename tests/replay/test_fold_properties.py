"""On any cards, a log tells all that the live match did."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import jalkapallo as jp
from jalkapallo.engine.report import table_report
from jalkapallo.project.scenarios.export import export_scenarios
from jalkapallo.render.commentary.lines import commentary
from jalkapallo.replay.replay import Replay, recording_of
from tests.support.strategies import card_sets

_MOST_MOVES = 100


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("logs")


@st.composite
def matches(draw):
    cards, rng = draw(card_sets()), random.Random(draw(st.integers(0, 2**32)))
    variant = {"attacks_per_half": 1, "always_ask": rng.random() < 0.1}
    variant["draw_per_turn"] = rng.choice([0, 0, 1])
    decks = None
    if draw(st.booleans()):
        variant["decks"] = "own"
        decks = [jp.Deck(rng.choices(cards, k=18)) for _ in range(2)]
    return jp.Match(cards, variant=variant, decks=decks, seed=rng.getrandbits(53)), rng


def decisions(match, rng):
    yield match
    for _ in range(_MOST_MOVES):
        if match.over:
            return
        match.play(rng.choice(match.legal_moves()))
        yield match


def from_events(position, *more):
    for key in ("legal", *more):
        del position[key]
    for team in jp.Team:
        del position[team]["attack"], position[team]["defence"]
    return position


def tables_at_decisions(replay, viewer=-1):
    """What `position(at=n)` gives for each n, in one pass."""
    walk = recording_of(replay).walk()
    for record in recording_of(replay).records:
        _, table = next(walk)
        if record.type == "move":
            yield table_report(table, viewer)
    yield table_report(next(walk)[1], viewer)


@given(matches())
def test_the_fold_equals_the_live_match_after_every_move(folder, started):
    match, rng = started
    live = [from_events(each.position()) for each in decisions(match, rng)]
    jp.write_log(match, folder / "full.jsonl")
    replay = jp.read_log(folder / "full.jsonl")

    assert (replay.moves, replay.events, replay.score) == (match.moves, match.events, match.score)
    for at in (0, rng.randrange(len(live)), len(live) - 1):
        assert replay.position(at=at) == live[at]
    assert list(tables_at_decisions(replay)) == [
        {key: value for key, value in each.items() if key != "to_act"} for each in live
    ]
    assert replay.resume().position() == match.position()


@given(matches(), st.sampled_from(list(jp.Team)))
def test_a_one_team_log_knows_what_the_view_does(folder, started, team):
    match, rng = started
    for _ in decisions(match, rng):
        pass
    jp.write_log(match, folder / "team.jsonl", as_team=team)
    replay, view = jp.read_log(folder / "team.jsonl"), match.view(team)

    assert replay.events == view.events
    position, seen = replay.position(), from_events(view.position())
    position[team]["hand"].sort()
    for zones in (position, position["home"], position["away"]):
        assert set(zones.get("deck", [])) <= {None}
    for key in (team, team.opponent):
        for zone in ("hand", "formation", "goals", "yellows", "reds"):
            assert position[key][zone] == seen[key][zone]
    assert position.get("discard") == seen.get("discard")
    told = [[line.move for line in commentary(replay, lang=lang)] for lang in ("en", "fi")]
    assert told[0] == told[1] == sorted(told[0])


@settings(max_examples=15)
@given(matches())
def test_an_exported_attack_passes_as_a_scenario(folder, started):
    match, rng = started
    for _ in decisions(match, rng):
        pass
    replay = Replay.of(match)
    try:
        export = export_scenarios(replay)
    except jp.ReplayError:
        assert not any(record.type == "turn_started" for record in recording_of(replay).records[:6])
        return
    (folder / "attacks.yaml").write_text(export.text, encoding="utf-8")
    results = jp.run_scenarios(folder / "attacks.yaml")
    assert results, str(results)

    if "extra" in match.position():
        return  # an extra attack, or what lasts from an earlier one, is reported
    # Otherwise only what happens before an attack's first turn can keep it from being a scenario.
    early, before_first_turn = False, False
    for event in [record.to_dict() for record in recording_of(replay).records]:
        if event["type"] in ("attack_started", "turn_started"):
            before_first_turn = event["type"] == "attack_started"
        early |= before_first_turn and event["type"] in ("bonus_given", "fielded", "attack_ended")
    assert early or before_first_turn or not export.left_out
