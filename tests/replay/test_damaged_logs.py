"""A log from a stranger gives a result or a JalkapalloError, and quickly."""

import contextlib
import gzip
import json
import subprocess
import sys
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import jalkapallo as jp
from jalkapallo import limits
from jalkapallo.engine.records import RECORDS
from jalkapallo.render.commentary.lines import commentary
from tests.support import golden
from tests.support.forgery import entries, first, forge, sealed
from tests.support.golden import FOLDER, LOGS

WHOLE = (FOLDER / "quick.jsonl").read_bytes()
LINES = WHOLE.splitlines(keepends=True)


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    return tmp_path_factory.mktemp("damaged") / "match.jsonl"


def refusal(log, content):
    log.write_bytes(content)
    with pytest.raises(jp.LogError) as caught:
        jp.read_log(log)
    problem = caught.value.problems[0]
    assert problem.file == str(log)
    return problem


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        (b"", "not-a-log", 1),
        (b"cards: []\n", "not-a-log", 1),
        (b"[1]\n", "not-a-log", 1),
        (WHOLE[:100], "cut-off", 1),
        (b"".join(LINES[:60]), "cut-off", 60),
        (b"".join(LINES[:60])[:-9], "cut-off", 60),
        (WHOLE[:-9], "cut-off", len(LINES)),
        (b"".join([*LINES[:30], b"<<<<<<< HEAD\n", *LINES[30:]]), "bad-line", 31),
        (b"".join([*LINES[:30], b"\xff\n", *LINES[30:]]), "bad-line", 31),
        (b"".join([*LINES[:30], b'{"type":"party"}\n', *LINES[30:]]), "bad-event", 31),
        (WHOLE.replace(b'"seed":1', b'"seed":2'), "bad-digest", len(LINES)),
        (WHOLE + WHOLE, "bad-line", len(LINES) + 1),
        (WHOLE.replace(b'"format":1', b'"format":2'), "newer-format", 1),
        (gzip.compress(WHOLE)[:-4], "cut-off", len(LINES)),
        (gzip.compress(WHOLE) + b"x", "bad-gzip", len(LINES)),
        (b"\x1f\x8b" + b"x" * 50, "bad-gzip", 1),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_damage_is_refused_with_its_line_and_cause(content, code, line, log):
    problem = refusal(log, content)
    assert (problem.code, problem.line) == (code, line)


@pytest.mark.parametrize(
    ("kind", "change", "cause"),
    [
        ("drew", {"cards": ["star"] * 7}, "lead to other cards"),
        ("played", {"index": 99}, "no card at that place"),
        ("played", {"index": True}, "index cannot be true"),
        (
            "shuffled",
            {"cards": ["back"] * sum(card.copies for card in golden.CARDS)},
            "not the cards",
        ),
        ("attack_started", {"number": 3}, "not the next attack"),
        ("fielded", {"card": "ghost"}, 'no card "ghost"'),
        ("match_ended", {"home": 50}, "not 50"),
        ("goal", {"team": "neutral"}, 'team cannot be "neutral"'),
        ("goal", {"weather": "wet"}, 'no field "weather"'),
        ("move", {"move": "play ghost"}, 'no card "ghost"'),
    ],
)
def test_an_impossible_event_is_refused_though_the_digest_is_right(kind, change, cause, log):
    lines = entries()
    at = first(lines, kind)
    lines[at] |= change
    problem = refusal(log, sealed(lines))
    assert (problem.code, problem.line) == ("bad-event", at + 1)
    assert cause in problem.message


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda header: header["variant"].update(halves=10**9), "out-of-range"),
        (lambda header: header["cards"][0].update(copies=10**9), "out-of-range"),
        (lambda header: header["decks"]["shared"].update(back=10**9), "out-of-range"),
        (lambda header: header["decks"]["shared"].update(back=4000, mid=4000), "limit"),
        (lambda header: header["decks"]["shared"].update(ghost=1), "bad-header"),
        (lambda header: header["cards"].append(header["cards"][0]), "bad-header"),
        (lambda header: header["cards"][0].update(name="\ud800"), "bad-line"),
        (lambda header: header.pop("seed"), "bad-header"),
        (lambda header: header.update(position={"home": {"goals": -1}}), "bad-position"),
    ],
)
def test_a_forged_header_is_refused(change, code, log):
    lines = entries()
    change(lines[0])
    problem = refusal(log, sealed(lines))
    assert (problem.code, problem.line) == (code, 1)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_what_is_whole_of_a_cut_off_log_can_be_read_and_played_on(pack, log):
    packed = pack(WHOLE)
    log.write_bytes(packed[: len(packed) * 3 // 4])
    with pytest.raises(jp.LogError, match="--partial"):
        jp.read_log(log)
    replay = jp.read_log(log, partial=True)
    assert replay.damage.code == "cut-off"
    assert 0 < len(replay.moves) < len(golden.quick().moves)
    assert replay.resume().events == golden.quick(moves=len(replay.moves)).events


def test_a_match_that_lacks_only_its_last_line_is_read_to_the_end(log):
    log.write_bytes(b"".join(LINES[:-1]))
    assert jp.read_log(log, partial=True).events == golden.quick().events


def use_every_way(log):
    for partial in (False, True):
        with contextlib.suppress(jp.JalkapalloError):
            replay = jp.read_log(log, partial=partial)
            position = replay.position()
            assert replay.score == (position["home"]["goals"], position["away"]["goals"])
            commentary(replay, lang="fi")
            jp.write_log(replay, log.with_name("again.jsonl"), as_team=replay.as_team or "home")
            jp.read_log(log.with_name("again.jsonl"))
            replay.verify()


_WORDS = ["home", "away", "back", "offside", "deck", "hand", "waiting", "discard", "plays", "pass"]
_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.sampled_from([*_WORDS, *RECORDS, 10**19]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(_WORDS), inner, max_size=2)
    ),
    max_leaves=4,
)
_PLACES = st.integers(0, 10**6)


@given(
    st.sampled_from(list(LOGS)), _PLACES, st.binary(max_size=4), st.integers(0, 40), st.booleans()
)
def test_any_change_of_bytes(log, name, place, inserted, removed, packed):
    content = (FOLDER / name).read_bytes()
    content = gzip.compress(content) if packed else content
    place %= len(content)
    log.write_bytes(content[:place] + inserted + content[place + removed :])
    use_every_way(log)


@given(
    st.sampled_from(list(LOGS)), st.booleans(), st.lists(_PLACES, min_size=4, max_size=4), _VALUES
)
def test_any_change_of_a_value_under_a_right_digest(log, name, in_header, places, value):
    lines = entries(name)
    holder, key = lines, 0 if in_header else places[0] % len(lines)
    for place in places[1 : 2 + places[0] % 3]:
        if isinstance(inner := holder[key], dict | list) and inner:
            holder, key = inner, place % len(inner)
            key = list(inner)[key] if isinstance(inner, dict) else key
    holder[key] = value
    use_every_way(forge(log, lines))


@given(st.sampled_from(list(LOGS)), st.lists(st.tuples(_PLACES, _PLACES), min_size=1, max_size=3))
def test_any_order_of_events_under_a_right_digest(log, name, moved):
    lines = entries(name)
    for source, target in moved:
        lines.insert(1 + target % len(lines), lines[source % len(lines)])
    use_every_way(forge(log, lines))


def _bomb():
    packer = zlib.compressobj(1, wbits=31)
    chunks = [packer.compress(bytes(2**20)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2)]
    return chunks[0] + chunks[1] * 4096  # 4 GiB


_CAPPED = """
import json, resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2 * 2**30,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
import jalkapallo as jp
for path in sys.argv[1:]:
    try:
        jp.read_log(path) if path.endswith(".jsonl") else jp.run_scenarios(path)
    except jp.InputError as error:
        print(json.dumps(error.problems[0].to_dict()))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are set with Linux's rlimits")
def test_past_a_limit_the_refusal_is_quick_and_names_it(tmp_path):
    aliases = "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 12))
    hostile = {
        "bomb.jsonl": _bomb(),
        "lines.jsonl": gzip.compress(LINES[0] + b"{}\n" * limits.LOG_LINES, 1),
        "deep-header.jsonl": b"[" * 10**6,
        "deep-event.jsonl": LINES[0] + b'{"a":' * 10**5,
        "digits.jsonl": WHOLE.replace(b'"seed":1', b'"seed":' + b"9" * 10**6),
        "values.jsonl": gzip.compress(b'{"cards":[' + b"[]," * 10**7 + b"[]]}\n", 1),
        "deep.json": b'{"scenarios":' + b"[" * 10**5,
        "many.json": json.dumps({"cards": [], "scenarios": [{}] * 10_001}).encode(),
        "laughs.yaml": f"a0: &a0 [x]\n{aliases}scenarios: *a11\n".encode(),
    }
    for name, content in hostile.items():
        (tmp_path / name).write_bytes(content)
    command = [sys.executable, "-c", _CAPPED, *(tmp_path / name for name in hostile)]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    problems = [json.loads(line) for line in printed.splitlines()]
    assert [(each["code"], "limit" in each["message"]) for each in problems] == [
        ("limit", True)
    ] * len(hostile)
