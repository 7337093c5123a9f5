import contextlib
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import jalkapallo as jp
from jalkapallo.project.scenarios.running import collect, run

SAMPLES = Path(__file__).parents[1] / "data" / "scenarios"
CARDS = """\
cards:
  - {id: back, name: Back, kind: player, attack: 1, defence: 2, shirt: 1}
  - {id: mid, name: Mid, kind: player, attack: 2, defence: 1, shirt: 2}
  - {id: dig, name: Dig, kind: event, script: choose a card in your top 1}
"""
USES_BACK = "scenarios:\n  - {position: {home: {formation: [back]}}, expect: {home: {attack: 1}}}\n"


@pytest.fixture
def scenario(tmp_path):
    def write(*lines):
        path = tmp_path / "tests.yaml"
        path.write_text(CARDS + "scenarios:\n  - name: it\n" + "".join(f"    {x}\n" for x in lines))
        return path

    return write


@pytest.mark.parametrize("sample", collect([SAMPLES], None), ids=lambda each: each.name)
def test_sample(sample):
    result = run(sample)
    assert result.passed, str(result)


def test_a_failure_shows_expected_beside_found_with_the_commentary(scenario, cli):
    path = scenario(
        "position: {attack_number: 8, away: {hand: [back]}}",
        "moves: [away declare, away play back, home pass]",
        "expect:",
        "  endings: [saved]",
        "  away: {goals: 1}",
    )
    result = cli("test", path)
    assert result.exit_code == 1
    assert result.output.splitlines()[:6] == [
        f"{path}:6: FAILED: it",
        "  endings (line 10)",
        "    expected  [saved]",
        "    found     [goal]",
        "  | Attack 8: Away have the ball (0–0)",
        "  |   1  Away go for goal!",
    ]
    assert result.output.endswith("0 passed, 1 failed\n")
    assert "MAALI" in cli("test", path, "--lang", "fi").output
    report = json.loads(cli("test", path, "--json").stdout)
    assert (report["passed"], report["failed"]) == (0, 1)
    assert report["scenarios"][0]["mismatches"] == [
        {"key": "endings", "expected": ["saved"], "found": ["goal"], "line": 10}
    ]


@pytest.mark.parametrize(
    ("move", "cause"), [("away pass", "home is to act"), ("home play mid", "(P3)")]
)
def test_a_move_that_cannot_be_made_fails(scenario, move, cause):
    results = jp.run_scenarios(scenario("position: {home: {hand: [mid]}}", f"moves: [{move}]"))
    assert not results
    (mismatch,) = results.failures[0].mismatches
    assert (mismatch.key, mismatch.line) == ("move 1", 8)
    assert cause in mismatch.found


@pytest.mark.parametrize(
    ("expect", "holds"),
    [
        ("{home: {hand: [mid, back]}, discard: [mid, back]}", True),
        ("{legal: [play mid, declare, play back]}", True),
        ("{home: {hand: [back, back, mid]}}", False),
        ("{home: {hand: [back]}}", False),
        ("{home: {formation: [mid, back]}}", False),
        ("{deck: [mid, back]}", False),
        ("{to_act: null}", False),
        ("{over: no, declared: false, turn: 1}", True),
    ],
)
def test_only_hands_piles_and_legal_moves_are_in_any_order(scenario, expect, holds):
    both = "[back, mid]"
    position = f"{{deck: {both}, discard: {both}, home: {{hand: {both}, formation: {both}}}}}"
    assert bool(jp.run_scenarios(scenario(f"position: {position}", f"expect: {expect}"))) is holds


@pytest.mark.parametrize("deck", ["[back, mid]", "[mid, back]"])
def test_a_shuffled_deck_is_in_any_order(scenario, deck):
    position = "position: {deck: [back, mid], home: {hand: [dig]}}"
    moves = "moves: [home play dig, home choose back]"
    assert jp.run_scenarios(scenario(position, moves, f"expect: {{deck: {deck}}}"))


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("expect: {ending: [goal]}", "unknown-key"),
        ("expect: {home: {gols: 1}}", "unknown-key"),
        ("expcet: {over: true}", "unknown-key"),
        ("expect: {home: {hand: }}", "bad-value"),
        ("expect:", "bad-value"),
        ("expect: {home: {deck: []}}", "misplaced-key"),
        ("expect: {waiting: [bak]}", "unknown-card"),
        ("moves: [pass]", "bad-move"),
        ("moves: [home shoot]", "bad-move"),
        ("moves: [home play bak]", "unknown-card"),
        ("position: {home: {hand: [bak]}}", "unknown-card"),
        ("position: {attack_number: 9}", "bad-position"),
        ("position: {home: {yellows: 2}}", "out-of-range"),
        ("rolls: [7]", "out-of-range"),
        ("rules: {max_turns: 0}", "out-of-range"),
    ],
)
def test_a_fault_in_the_file_is_an_error_to_test_and_to_validate(scenario, line, code):
    path = scenario(line)
    with pytest.raises(jp.InputError) as caught:
        jp.run_scenarios(path)
    assert [(each.code, each.line) for each in caught.value.problems] == [(code, 7)]
    assert jp.validate(path) == caught.value.problems


def test_finding_no_scenario_is_a_failure(tmp_path, cli):
    (tmp_path / "cards.yaml").write_text(CARDS)
    assert "no-scenarios" in cli("test", tmp_path).stderr
    (tmp_path / "tests.yaml").write_text("scenarios: []")
    assert cli("test", tmp_path).exit_code == 1
    assert cli("test", tmp_path / "missing.yaml").exit_code == 1


def test_a_file_with_cards_sees_no_others(scenario):
    core_card = jp.load()[0].id
    with pytest.raises(jp.InputError, match="unknown-card"):
        jp.run_scenarios(scenario(f"position: {{deck: [{core_card}]}}"))


def test_a_file_without_cards_sees_those_of_its_project(tmp_path, monkeypatch):
    (tmp_path / "cards.yaml").write_text(CARDS)
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests" / "a.yaml").write_text(USES_BACK)
    for path in (tmp_path, tmp_path / "tests", tmp_path / "tests" / "a.yaml"):
        assert jp.run_scenarios(path).passed == 1
    monkeypatch.chdir(tmp_path / "tests")
    assert jp.run_scenarios("a.yaml").passed == 1
    assert jp.validate("a.yaml") == []


def test_cards_that_are_given_come_before_the_projects(tmp_path, cli):
    (tmp_path / "cards.yaml").write_text(CARDS)
    (tmp_path / "a.yaml").write_text(USES_BACK)
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / "b.csv").write_text("name,kind,attack,defence,shirt\nBack,player,3,2,1\n")
    assert cli("test", tmp_path / "a.yaml").exit_code == 0
    for more in (["--cards", tmp_path / "new"], [tmp_path / "new" / "b.csv"]):
        assert "found     3" in cli("test", tmp_path / "a.yaml", *more).output


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


_KEYS = st.sampled_from(
    "name rules seed rolls position moves expect home away hand deck discard formation borrowed "  # noqa: SIM905
    "goals attack_number decks legal to_act endings".split()
)
_VALUES = st.recursive(
    st.none() | st.integers(-1, 9) | st.sampled_from(["back", "own", "home pass", "home", ""]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=3),
    max_leaves=8,
)


@given(st.lists(st.dictionaries(_KEYS, _VALUES, max_size=3), max_size=2) | _VALUES)
def test_any_file_gives_a_result_or_our_error(folder, scenarios):
    path = folder / "any.yaml"
    path.write_text(f"{CARDS}scenarios: {json.dumps(scenarios)}\n")
    errors = [problem for problem in jp.validate(path) if problem.severity == "error"]
    ran = None
    with contextlib.suppress(jp.InputError):
        ran = jp.run_scenarios(path)
    assert (ran is None) == bool(errors)
