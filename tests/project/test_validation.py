import json
import shutil

import pytest

import jalkapallo as jp
from jalkapallo import files
from tests.support.card_files import only_problem, write

RAIN = "cards:\n  - kind: event\n    name: Rain\n"


def codes(*paths, **options):
    return [problem.code for problem in jp.validate(*paths, **options)]


def test_every_problem_at_once(cli, data):
    result = cli("validate", data / "wrong/three-faults.yaml", "--json")
    problems = json.loads(result.stdout)["problems"]
    assert [(each["line"], each["card"]) for each in problems] == [
        (4, "sweeper"),
        (11, "giant"),
        (14, "whistle"),
    ]
    assert set(problems[0]) >= {"severity", "code", "file", "line", "column", "card", "message"}
    assert result.exit_code == 1


def test_a_warning_fails_only_when_strict(tmp_path, cli):
    path = write(tmp_path, "set.yaml", RAIN + "    script: remove your players with tag wet")
    result = cli("validate", path)
    assert result.stdout.startswith(f"{path}:4:")
    assert result.stdout.endswith("warnings.\n" if len(codes(path)) > 1 else "1 warning.\n")
    assert (result.exit_code, cli("validate", path, "--strict").exit_code) == (0, 1)


def test_sets_are_checked_together(tmp_path):
    path = write(tmp_path, "a.yaml", RAIN + "    script: remove your players with tag wet")
    other = write(tmp_path, "b.csv", "kind,name,attack,defence,shirt,tags\nplayer,Seal,1,1,1,wet")
    assert "unknown-tag" in codes(path)
    assert codes(tmp_path) == codes(path, cards=other) == codes(path, cards=[tmp_path]) == []


def test_a_copy_of_the_bundled_folder_is_sound(tmp_path):
    assert codes(shutil.copytree(files.bundled("cardsets"), tmp_path / "cardsets")) == []


def test_a_clash_with_a_set_that_is_named(tmp_path):
    path = write(tmp_path, "set.yaml", RAIN.replace("Rain", "Offside"))
    assert (codes(path), codes(path, cards="core")) == ([], ["duplicate-id"])


def test_decks_are_read_against_the_cards(tmp_path):
    write(tmp_path, "set.yaml", RAIN)
    deck = write(tmp_path, "a.deck", "3 Rain\n1 Offside\n")
    assert codes(tmp_path) == []
    assert (only_problem(deck).code, only_problem(deck).line) == ("unknown-card", 1)
    assert "deck-size" in codes(tmp_path, variant="league")


def test_a_fault_in_a_card_is_not_reported_again_in_its_decks(tmp_path):
    write(tmp_path, "set.yaml", RAIN + "    copies: 100")
    write(tmp_path, "a.deck", "3 Rain")
    assert codes(tmp_path) == ["out-of-range"]


def test_scenario_files_and_logs(tmp_path, data):
    match = jp.Match(jp.load(), seed=1)
    jp.write_log(match, tmp_path / "whole.jsonl")
    assert codes(tmp_path, data / "scenarios/printed-rules.yaml") == []
    cut = write(tmp_path, "cut.jsonl", (tmp_path / "whole.jsonl").read_bytes()[:-20])
    scenarios = write(tmp_path, "tests.yaml", "scenarios:\n  - name: a\n    postion: {}")
    assert {problem.file for problem in jp.validate(tmp_path)} == {str(cut), str(scenarios)}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mkdocs.yml", "site_name: a\nemoji: !!python/name:a.b\n"),
        ("deploy.yaml", "a: 1\n---\nb: 2"),
        ("package.json", '{"name": "a", "scripts": {}}'),
        ("list.json", "[1]"),
        ("empty.yaml", ""),
        ("results.csv", "id,name,kind,value,low,high\nrain,Rain,event,0.1,0,0.2"),
        ("events.jsonl", '{"level": "info"}'),
        ("notes.md", "cards: ["),
    ],
)
def test_other_files_are_passed_over_unless_named(tmp_path, name, text):
    path = write(tmp_path, name, text)
    assert codes(tmp_path) == []
    assert name == "results.csv" or "error" in {problem.severity for problem in jp.validate(path)}


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("a.yaml", "card: []", "unknown-key"),
        ("a.yaml", "Scenario: []", "unknown-key"),
        ("a.yaml", "- {kind: event, name: Rain}", "unknown-file"),
        ("a.yaml", "cards: [", "syntax"),
        ("a.json", '{"cards": [', "syntax"),
        ("a.csv", "rain,event,Rain\nsnow,event,Snow", "no-header"),
    ],
)
def test_what_was_meant_to_be_ours_is_not_passed_over(tmp_path, name, text, code):
    write(tmp_path, name, text)
    assert (only_problem(tmp_path).severity, only_problem(tmp_path).code) == ("error", code)


def test_a_broken_file_that_may_be_anyones_is_a_warning(tmp_path):
    write(tmp_path, "tsconfig.json", "{// a comment\n}")
    assert only_problem(tmp_path).severity == "warning"


@pytest.mark.parametrize("path", ["absent.yaml", "absent", "", "a\0b", "x" * 5000])
def test_a_path_that_leads_nowhere(path):
    assert codes(path) in (["not-found"], ["unreadable"])
