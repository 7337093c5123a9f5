import gzip
import hashlib
import json
import os
import pickle
import subprocess
import sys

import attrs
import jsonschema
import pytest
import referencing

import jalkapallo as jp
from jalkapallo.cards.card import Origin
from jalkapallo.cards.variant import FIRST_KEYS
from jalkapallo.files import bundled
from tests.support import golden
from tests.support.forgery import entries, first, forge
from tests.support.golden import CARDS, FOLDER, LOGS


@pytest.fixture
def log(tmp_path):
    return tmp_path / "match.jsonl"


def test_golden_logs_are_the_same_bytes_in_a_process_with_another_hash_seed(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "tests.support.golden", tmp_path],
        env={**os.environ, "PYTHONHASHSEED": "4711"},
        cwd=FOLDER.parents[2],
        check=True,
    )
    for name in LOGS:
        assert (tmp_path / name).read_bytes() == (FOLDER / name).read_bytes(), name


@pytest.mark.parametrize("name", LOGS)
def test_a_golden_log_is_written_read_and_written_again_byte_for_byte(name, log):
    play, team = LOGS[name]
    jp.write_log(play(), log, as_team=team)
    assert log.read_bytes() == (FOLDER / name).read_bytes()
    replay = jp.read_log(FOLDER / name)
    jp.write_log(replay if team else replay.resume(), log)
    assert log.read_bytes() == (FOLDER / name).read_bytes()


@pytest.mark.parametrize("name", LOGS)
def test_lines_are_compact_and_sorted_and_end_in_their_digest(name):
    *body, end = (FOLDER / name).read_bytes().splitlines(keepends=True)
    for line in (*body, end):
        text = json.dumps(
            json.loads(line), sort_keys=True, separators=(",", ":"), ensure_ascii=False
        )
        assert line == text.encode() + b"\n"
    assert json.loads(end)["sha256"] == hashlib.sha256(b"".join(body)).hexdigest()


@pytest.mark.parametrize("name", LOGS)
def test_a_header_satisfies_its_schema_as_any_validator_reads_it(name):
    schemas = {path.name: json.loads(path.read_bytes()) for path in bundled("schemas").iterdir()}
    registry = referencing.Registry().with_contents(schemas.items())
    validator = jsonschema.Draft7Validator(schemas["log-header.schema.json"], registry=registry)
    assert list(validator.iter_errors(entries(name)[0])) == []


def test_the_header_has_the_cards_of_the_match_without_their_notes():
    header = entries()[0]
    assert [card["id"] for card in header["cards"]] == sorted(c.id for c in CARDS if c.copies)
    assert set(header["variant"]) == set(FIRST_KEYS)  # so that every release opens it
    assert (header["seed"], header["decks"]["shared"]["back"]) == (1, 5)
    star, mid = (jp.read_log(FOLDER / "quick.jsonl").cards[card] for card in ("star", "mid"))
    assert (star, star.tag_labels("fi"), mid.notes) == (CARDS["star"], ("Hyökkääjä",), "")


def test_the_order_in_which_cards_were_loaded_makes_no_difference(log):
    jp.write_log(golden.play_on(jp.Match(list(CARDS)[::-1], seed=1), 1), log)
    assert log.read_bytes() == (FOLDER / "quick.jsonl").read_bytes()


def test_a_packed_log_has_no_time_or_name(tmp_path):
    jp.write_log(golden.quick(), tmp_path / "a.jsonl.gz")
    packed = (tmp_path / "a.jsonl.gz").read_bytes()
    assert packed[3:8] == bytes(5)
    assert gzip.decompress(packed) == (FOLDER / "quick.jsonl").read_bytes()
    assert jp.read_log(tmp_path / "a.jsonl.gz").score == golden.quick().score


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.rstrip().encode(),
        lambda text: (text + "\n\n").encode(),
        lambda text: gzip.compress(text.replace("\n", "\r\n").encode()),
    ],
)
def test_a_log_survives_an_editor(saved, log):
    log.write_bytes(saved((FOLDER / "quick.jsonl").read_text(encoding="utf-8")))
    assert jp.read_log(log).resume().events == golden.quick().events


def test_a_replay_tells_the_result():
    match, replay = golden.from_position(), jp.read_log(FOLDER / "position.jsonl")
    assert (replay.score, replay.winner, replay.over) == (match.score, match.winner, True)
    assert (replay.seed, replay.variant, replay.as_team) == (3, match.variant, None)
    assert pickle.loads(pickle.dumps(replay)).position(at=3) == replay.position(at=3)


def test_an_unfinished_match_is_resumed_as_it_was_left(log):
    match = golden.quick(moves=20)
    jp.write_log(match, log)
    replay = jp.read_log(log)
    assert (replay.over, replay.winner) == (False, None)
    assert golden.play_on(replay.resume(), 9).events == golden.play_on(match, 9).events


def test_resume_stops_at_a_move():
    match = jp.read_log(FOLDER / "quick.jsonl").resume(at=17)
    assert match.position() == golden.quick(moves=17).position()


@pytest.mark.parametrize("at", [-1, 10**6, 1.5, "3", True])
def test_a_move_outside_the_log_is_refused(at):
    with pytest.raises(jp.UsageError, match="from 0"):
        jp.read_log(FOLDER / "quick.jsonl").position(at=at)


def _other_rules(header):
    header["rules"] = 99


def _other_language(header):
    for card in header["cards"]:
        card["script"] = "juggle twice"
        card["flavour"] = "KyllÃ¤"  # which no card set may now hold


@pytest.mark.parametrize(("age", "cause"), [(_other_rules, "99"), (_other_language, "juggle")])
def test_a_log_that_cannot_be_run_still_opens(age, cause, log, cli):
    lines = entries("position.jsonl")
    age(lines[0])
    replay, sound = jp.read_log(forge(log, lines)), jp.read_log(FOLDER / "position.jsonl")
    assert (replay.events, replay.position(at=5)) == (sound.events, sound.position(at=5))
    assert "Full time" in cli("replay", log).output
    for run in (replay.verify, replay.resume):
        with pytest.raises(jp.ReplayError, match=cause):
            run()


@pytest.mark.parametrize(
    ("kind", "change"),
    [("counted", {"attack": 77}), ("move", {"move": "option 1"}), ("move", {"private": True})],
)
def test_verify_names_the_first_line_that_the_rules_do_not_give(kind, change, log):
    lines = entries()
    at = first(lines, kind)
    lines[at] |= change
    with pytest.raises(jp.ReplayError, match=f"match.jsonl:{at + 1}: "):
        jp.read_log(forge(log, lines)).verify()


@pytest.mark.parametrize(
    "change",
    [
        lambda lines: lines.pop(),
        lambda lines: lines[0].update(seed=2),
        lambda lines: (
            lines.insert(first(lines, "move"), {"type": "goal", "team": "home"}) or lines.pop()
        ),
        lambda lines: lines[first(lines, "move")].update(team="away"),
    ],
)
def test_verify_sees_through_a_forgery(change, log):
    lines = entries()
    change(lines)
    replay = jp.read_log(forge(log, lines))
    with pytest.raises(jp.ReplayError):
        replay.verify()


def test_verify_tries_edited_cards():
    replay = jp.read_log(FOLDER / "quick.jsonl")
    replay.verify(cards=[attrs.evolve(CARDS["back"], name="Full Back", copies=1)])
    with pytest.raises(jp.ReplayError, match="counted"):
        replay.verify(cards=[attrs.evolve(CARDS["back"], defence=3)])


def test_a_sample_cannot_be_logged(log):
    match = golden.quick(moves=5)
    with pytest.raises(jp.UsageError, match="sample"):
        jp.write_log(match.view(match.to_act).sample(1), log)


def test_a_header_that_could_not_be_read_is_not_written(log):
    labels = {id: {f"{id}-{n}": jp.Text("Tag") for n in range(5_001)} for id in "ab"}
    cards = [jp.EventCard(id=id, name=id, origin=Origin(tags=labels[id])) for id in labels]
    with pytest.raises(jp.UsageError, match="limit is 10,000"):
        jp.write_log(jp.Match(cards, seed=1), log)
    assert not log.exists()


@pytest.mark.parametrize(
    ("limit", "value"), [("LOG_LINES", 50), ("UNPACKED_BYTES", 5000), ("LOG_KNOWN_CARDS", 1)]
)
def test_a_log_too_large_to_read_is_not_written(limit, value, log, monkeypatch):
    monkeypatch.setattr(f"jalkapallo.limits.{limit}", value)
    with pytest.raises(jp.OutputError, match="limit"):
        jp.write_log(golden.quick(), log)
    assert not log.exists()


def test_only_a_log_is_replaced_without_force(log):
    log.write_text('{"cards":[]}\n')
    with pytest.raises(jp.OutputError, match="force"):
        jp.write_log(golden.quick(), log)
    assert log.read_text() == '{"cards":[]}\n'
    jp.write_log(golden.quick(), log, force=True)
    jp.write_log(golden.quick(moves=3), log)
    assert len(jp.read_log(log).moves) == 3


def test_a_one_team_log_holds_no_secret():
    header, *lines = entries("position-as-home.jsonl")
    assert not {"seed", "rolls"} & set(header)
    assert header["position"]["deck"] == [None] * 7
    assert header["position"]["away"]["hand"] == [None] * 3
    assert header["position"]["home"]["hand"] == ["lob", "back", "drum"]
    for line in lines:
        if line["type"] == "shuffled" or (line["type"], line.get("team")) == ("drew", "away"):
            assert set(line["cards"]) <= {None}


def test_declining_a_referee_card_leaves_no_trace(tmp_path):
    def log_for_home(held, stocked, moves):
        position = {"deck": [stocked], "home": {"hand": ["back"]}, "away": {"hand": [held]}}
        match = jp.Match.from_position(CARDS, position, seed=len(moves))
        for move in moves:
            match.play(move)
        jp.write_log(match, tmp_path / "home.jsonl", as_team="home")
        return (tmp_path / "home.jsonl").read_bytes()

    declined = log_for_home("offside", "star", ["play back", "pass", "pass"])
    assert declined == log_for_home("star", "offside", ["play back", "pass"])


def test_a_one_team_log_cannot_be_run_or_turned_round(log):
    replay = jp.read_log(FOLDER / "cup-as-away.jsonl")
    with pytest.raises(jp.ReplayError, match="away team's log"):
        replay.verify()
    with pytest.raises(jp.UsageError, match="away team's log"):
        jp.write_log(replay, log, as_team="home")
