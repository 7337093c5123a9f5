"""Every registry, walked: a step, an event, a moment or a zone cannot be half added."""

import re
import typing
from pathlib import Path

import attrs
import pytest

import jalkapallo as jp
from jalkapallo.engine import compiler  # noqa: F401 (it finds the factories)
from jalkapallo.engine.access import game_of, records_of
from jalkapallo.engine.fields import Team
from jalkapallo.engine.machine.factories import FACTORIES
from jalkapallo.engine.records import RECORDS, Record, event
from jalkapallo.engine.rules.moments import OUTCOMES
from jalkapallo.engine.state import constants
from jalkapallo.engine.state.pieces import UNKNOWN
from jalkapallo.engine.state.table import Table
from jalkapallo.project.scenarios import running
from jalkapallo.render.commentary.commentator import Commentator
from jalkapallo.render.commentary.phrases import PHRASES
from jalkapallo.replay.fold import Fold
from jalkapallo.replay.replay import recording_of
from jalkapallo.script import tree
from jalkapallo.script.declaring import every_rule, every_step
from jalkapallo.script.moments import MOMENTS
from jalkapallo.script.zones import ZONES
from tests.support import golden, mechanic_texts
from tests.support.cards import decisions

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def handled(owner, method):
    return set(vars(owner)[method].dispatcher.registry)


# Steps, and the other nodes of a script

STEPS = every_step()


@pytest.mark.parametrize("node", STEPS)
def test_a_step_is_compiled_in_the_engine_file_with_its_name(node):
    assert FACTORIES[node].__module__ == node.__module__.replace(".script.", ".engine.")


@pytest.mark.parametrize("node", [*STEPS, *every_rule()])
def test_a_step_or_a_rule_is_compiled_and_known_to_the_second_engine(node):
    files = (ROOT / "tests/support/second_engine").glob("*.py")
    assert node in FACTORIES
    assert any(re.search(rf"\b{node.__name__}\b", file.read_text("utf-8")) for file in files)


@pytest.mark.parametrize("union", [tree.Cards, tree.Number, tree.Condition])
def test_every_term_is_compiled(union):
    assert set(typing.get_args(union)) <= set(FACTORIES)


# Events


@pytest.fixture(scope="module")
def records():
    """Those of the golden matches and of each mechanic's scenarios, as the engine makes them."""
    matches = [play() for play, _ in golden.LOGS.values()]
    for scenario in running.collect([ROOT / "tests/data/mechanics"], None):
        matches.append(scenario.start())
        running.play(scenario, matches[-1])
    return [record for match in matches for record in records_of(match)]


def test_an_event_that_does_not_say_who_may_see_a_field_cannot_be_declared():
    with pytest.raises(TypeError, match="who may see it"):

        @event("whispered")
        class Whispered(Record):
            team: Team

    assert "whispered" not in RECORDS


def test_every_event_happens_in_a_golden_match_or_a_scenario(records):
    assert {record.type for record in records} == set(RECORDS)


def test_every_field_holds_what_it_is_declared_to(records):
    for record in records:
        stored = record.to_dict()
        for field in record.fields:
            read = field.stored.read(stored[field.name])
            assert field.stored.names_cards or read == getattr(record, field.name), record


def test_a_hidden_field_tells_nothing(records):
    hidden = [
        record.seen_by(team).to_dict()[field.name]
        for record in records
        for field in record.fields
        for team in (0, 1)
        if not field.seen.by(record, team)
    ]
    assert hidden
    assert all(value is None or set(value) <= {None} for value in hidden)


@pytest.mark.parametrize("kind", RECORDS.values())
def test_an_event_is_folded_told_and_in_the_manual(kind):
    if callable(getattr(Table, kind.type, None)):
        assert kind in handled(Fold, "_fold") or "happen" in vars(kind)
    assert kind in handled(Commentator, "_comment") or kind.type in PHRASES
    (row,) = [row for row in page("logs.md").splitlines() if row.startswith(f"| `{kind.type}` |")]
    assert all(f"`{field.name}`" in row for field in attrs.fields(kind))


def test_every_event_that_changes_the_table_does_so_in_a_replay(tmp_path):
    for play, _ in golden.LOGS.values():
        match = play()
        jp.write_log(match, tmp_path / "log.jsonl", force=True)
        live, folded = game_of(match).table, recording_of(jp.read_log(tmp_path / "log.jsonl"))
        for name in ("goals", "yellows", "reds", "known", "declared", "over", "endings"):
            assert getattr(folded.last_table(), name) == getattr(live, name), name


# Moments


@pytest.mark.parametrize("name", MOMENTS)
def test_a_moment_is_opened_somewhere_and_is_in_the_manual(name):
    sources = [path.read_text("utf-8") for path in (ROOT / "jalkapallo/engine").rglob("*.py")]
    assert sum(source.count(f'MOMENTS.index("{name}")') for source in sources) == 1
    assert name in page("short-form.md") + page("mechanics.md") + page("rules.md") + page("logs.md")


@pytest.mark.parametrize("name", MOMENTS)
def test_a_moment_that_can_be_cancelled_has_something_to_stop(name):
    row = MOMENTS[name]
    assert OUTCOMES[constants.MOMENTS.index(name)] or row.about_a_card or not row.cancellable


def test_every_match_has_the_first_eight_moments_and_no_other():
    assert [row.always for row in MOMENTS.values()] == [n < 8 for n in range(len(MOMENTS))]


def test_sets_of_moments_fit_the_integers_of_compiled_code():
    assert max(map(max, constants.MOMENT_BITS)) < 2**62


# Zones


def filling_every_zone():
    scripts = ("Stays in play for the rest of the match.", "Remove this card from the match.")
    return mechanic_texts.set_of(
        {"id": f"card-{n}", "name": f"Card {n}", "kind": "event", "copies": 6, "script": script}
        for n, script in enumerate(scripts)
    )


@pytest.mark.parametrize("zone", ZONES.values(), ids=ZONES)
def test_a_zone_behaves_as_its_row_says(zone):
    match, filled = jp.Match(jp.load() if zone.always else filling_every_zone(), seed=2), False
    for _ in decisions(match):
        game = game_of(match)
        cards = game.table.zone(zone.name, 0)
        filled |= bool(cards)
        assert all(game.table.find(card)[0] == zone.name for card in cards)
        twin = game.clone().table.zone(zone.name, 0)
        assert twin == cards
        assert twin is not cards
        assert (cards is game.table.zone(zone.name, 1)) == (
            zone.of_a_deck or zone.name in ("waiting", "out")
        )
        for number, team in enumerate(jp.Team):
            seen = game_of(match.view(team)).table.zone(zone.name, 0)
            assert len(seen) == len(cards)
            if zone.open_to(number, 0):
                assert set(seen) == set(cards)
            elif match.to_act != team:  # or it may be looking at them
                known = len(game.table.known[0]) if zone.name == "hand" else 0
                assert seen.count(UNKNOWN) == len(cards) - known
    assert filled
    assert not (zone.cleared and game_of(match).table.zone(zone.name, 0))
    assert zone.name in {**match.position(), **match.position()["home"]}


def test_an_unknown_zone_is_no_zone():
    with pytest.raises(KeyError):
        game_of(jp.Match(jp.load(), seed=1)).table.zone("stands", 0)
