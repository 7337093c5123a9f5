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


@pytest.mark.parametrize(
    "call",
    [
        "search kind:referee",
        "show poacher",
        "simulate -n 2 -j 1",
        "deck list the-wall",
        "deck check the-wall",
        "deck stats the-wall",
        "diff core core",
        "validate core",
    ],
)
def test_a_saved_report_is_not_taken_for_a_file_to_check(tmp_path, cli, call):
    write(tmp_path, "set.yaml", RAIN)
    report = write(tmp_path, "report.json", "")
    assert codes(tmp_path) == []
    report.write_text(cli(*call.split(), "--json").stdout)
    assert (codes(tmp_path), len(jp.load(tmp_path))) == ([], 1)
    assert "report" in only_problem(report).message


def test_a_saved_table_or_site_is_not_taken_for_a_card_set(tmp_path, cli, data):
    path = write(tmp_path, "set.yaml", RAIN)
    assert cli("search", "--cards", path, "--csv", tmp_path / "found.csv").exit_code == 0
    assert cli("site", "--cards", path, "-o", tmp_path / "site").exit_code == 0
    shutil.copy(data / "outputs/report.csv", tmp_path)
    assert (codes(tmp_path), len(jp.load(tmp_path))) == ([], 1)


@pytest.mark.parametrize(
    "content",
    [
        {"author": "me", "cards": [{"kind": "event", "name": "A"}]},
        {"cards": [{"kind": "event", "name": "A", "count": 2}]},
        {"crads": [{"kind": "event", "name": "A"}]},
        {"varaint": {"halves": 1}},
        {"variant": "cup"},
    ],
)
def test_a_faulty_json_file_is_not_taken_for_a_report(tmp_path, content):
    write(tmp_path, "a.json", json.dumps({"format": 1, **content}))
    assert only_problem(tmp_path).severity == "error"


def test_under_a_budget_a_card_needs_a_cost(tmp_path):
    text = "kind,name,cost,reprints\nevent,Rain,,\nevent,Fog,0,\nevent,Hail,,\n"
    path = write(tmp_path, "set.csv", text)
    assert codes(path) == codes(path, variant="quick") == []
    assert [each.cell for each in jp.validate(path, variant="league")] == ["C2", "C4"]
    write(tmp_path, "rules.yaml", "variant: {base: league, deck: {banned: [hail]}}")
    assert (only_problem(tmp_path, variant=tmp_path / "rules.yaml").card) == "rain"


def test_the_given_variant_may_not_ban_or_limit_what_is_no_card(tmp_path):
    path = write(tmp_path, "set.yaml", RAIN)
    rules = write(tmp_path, "rules.yaml", "variant:\n  deck: {banned: [rian], limits: {fgo: 1}}")
    found = jp.validate(path, variant=rules)
    assert [(each.code, each.file, each.line) for each in found] == [
        ("unknown-card", str(rules), 2)
    ] * 2
    assert codes(path, variant=jp.load_variant(rules)) == ["unknown-card"] * 2


def test_a_project_is_checked_without_a_path_and_may_ignore_warnings(tmp_path, cli, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "set.csv", "kind,name,Status\nevent,Rain,done")
    assert cli("validate").exit_code == 2
    write(tmp_path, "jalkapallo.toml", 'cards = ["set.csv"]')
    assert cli("validate", "--strict").exit_code == 1
    write(tmp_path, "jalkapallo.toml", 'cards = ["set.csv"]\nignore = ["unread-column"]')
    result = cli("validate", "--strict")
    assert (result.exit_code, "ignores 1 warning" in result.stdout) == (0, True)


def test_a_card_of_ones_own_wins_over_a_core_card_in_a_deck(tmp_path):
    write(tmp_path, "set.yaml", "cards: [{id: mine, kind: event, name: Maalivaras}]")
    write(tmp_path, "a.deck", "1 Maalivaras\n1 Offside")
    write(tmp_path, "b.deck", "1 poacher\n1 mine")
    assert codes(tmp_path) == []


@pytest.mark.parametrize("wrong", [None, 1, b"core", [None], {1: 2}, object()])
def test_arguments_of_the_wrong_type(tmp_path, wrong):
    calls = [
        lambda: jp.validate(wrong),
        lambda: jp.validate("core", cards=wrong),
        lambda: jp.validate("core", variant=[wrong]),
        lambda: jp.save_cards(wrong, tmp_path / "a.csv"),
        lambda: jp.save_cards([], wrong),
        lambda: jp.save_cards([], tmp_path / "a.csv", rules_text=[wrong]),
    ]
    for call in calls:
        with pytest.raises(jp.UsageError):
            call()
