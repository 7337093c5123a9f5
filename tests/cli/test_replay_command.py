import json
import shutil

import pytest
import yaml

import jalkapallo as jp
from tests.support import golden
from tests.support.cards import event
from tests.support.golden import CARDS, FOLDER

QUICK = FOLDER / "quick.jsonl"


def logged(path, position, *moves, cards=CARDS):
    match = jp.Match.from_position(cards, position)
    for move in moves:
        match.play(move)
    jp.write_log(match, path)
    return path


@pytest.fixture
def goal(tmp_path):
    """Star (5) and Back (1) against Back (2), in the last attack."""
    position = {
        "attack_number": 8,
        "home": {"hand": ["back", "spy"]},
        "away": {"hand": ["star"], "formation": ["back"]},
    }
    return logged(tmp_path / "goal.jsonl", position, "declare", "play star", "play back")


def test_the_commentary_ends_with_the_score(cli, goal):
    result = cli("replay", goal, "--verify")
    assert result.exit_code == 0
    assert "GOAL for Away!" in result.output
    assert result.output.endswith(f"{goal}: 0–1 in 3 moves, seed 0, verified\n")
    assert "MAALI" in cli("replay", goal, "--lang", "fi").output


def test_at_stops_and_shows_the_table(cli, goal):
    output = cli("replay", goal, "--at", 2).output
    assert "GOAL" not in output
    assert "Home, defending (to act)\n  formation   –\n  hand        Back, Spy\n" in output
    assert cli("replay", goal, "--at", 4).exit_code == 2


def test_the_table_has_the_sideline_and_what_is_out_of_the_match(cli, tmp_path):
    cards = [*CARDS, event("fog", "Remove one of your players from the match.")]
    position = {"home": {"hand": ["fog"], "formation": ["back"], "sideline": ["fog"]}}
    log = logged(tmp_path / "a.jsonl", position, "play fog", "choose home 1", cards=cards)
    output = cli("replay", log, "--at", 2).output
    assert "  formation   –\n  sideline    fog\n" in output
    assert "On the table\n  out         Back\n" in output


@pytest.mark.parametrize("more", [[], ["--at", 2], ["--json"], ["--verify"]])
def test_as_shows_no_secret(cli, goal, more):
    result = cli("replay", goal, "--as", "away", *more)
    assert result.exit_code == 0
    assert "spy" not in result.output.lower()
    assert "seed 0" not in result.output and '"seed": 0' not in result.output


def test_json(cli, goal):
    report = json.loads(cli("replay", goal, "--json").stdout)
    (log,) = report["logs"]
    assert (report["format"], report["seed"]) == (1, 0)
    assert (log["score"], log["winner"], log["moves"]) == ([0, 1], "away", 3)
    assert log["commentary"][1] == {
        "move": 1,
        "team": "away",
        "type": "move",
        "text": "Away go for goal!",
        "depth": 0,
    }


def test_output_writes_a_one_team_log_but_not_over_the_full_one(cli, tmp_path):
    full = shutil.copy(FOLDER / "cup.jsonl", tmp_path)
    assert cli("replay", full, "--as", "away", "-o", tmp_path / "away.jsonl").exit_code == 0
    assert (tmp_path / "away.jsonl").read_bytes() == (FOLDER / "cup-as-away.jsonl").read_bytes()
    assert cli("replay", full, "--as", "away", "-o", full).exit_code == 2
    assert jp.read_log(full).as_team is None


def test_one_bad_log_in_a_folder_fails_the_run_but_not_the_others(cli, tmp_path):
    (tmp_path / "a.jsonl").write_bytes(QUICK.read_bytes()[:-2000])
    shutil.copy(QUICK, tmp_path / "b.jsonl")
    result = cli("replay", tmp_path, "--verify")
    assert result.exit_code == 1
    assert "cut-off" in result.stderr
    assert result.stdout.endswith("verified\n1 of 2 logs verified.\n")
    result = cli("replay", tmp_path, "--verify", "--partial")
    assert result.exit_code == 0
    assert "warning cut-off" in result.stderr


@pytest.mark.parametrize("name", ["quick.jsonl", "cup.jsonl", "position.jsonl"])
def test_every_attack_becomes_a_scenario_that_passes(cli, tmp_path, name):
    result = cli("replay", FOLDER / name, "--scenario")
    (tmp_path / "all.yaml").write_bytes(result.stdout_bytes)
    attacks = sum(event.type == "attack_ended" for event in jp.read_log(FOLDER / name).events)
    assert cli("test", tmp_path / "all.yaml").output == f"{attacks} passed, 0 failed\n"


def test_at_picks_the_attack_in_which_the_move_is_made(cli):
    for at in (0, 1, 20, len(golden.quick().moves)):
        (scenario,) = yaml.safe_load(cli("replay", QUICK, "--scenario", "--at", at).stdout)[
            "scenarios"
        ]
        before = golden.quick(moves=max(0, at - 1)).position()
        assert scenario["position"]["attack_number"] == before["attack_number"]


def test_a_scenario_does_not_replace_a_file_unasked(cli, tmp_path):
    mine = tmp_path / "mine.yaml"
    mine.write_text("mine")
    assert cli("replay", QUICK, "--scenario", "-o", mine).exit_code == 1
    assert mine.read_text() == "mine"
    assert cli("replay", QUICK, "--scenario", "-o", mine, "--force").exit_code == 0


def test_an_attack_that_a_position_cannot_hold_is_refused(cli, tmp_path):
    script = "when you start attack, choose a player in your hand; play it; give it +5 attack"
    cards = [*CARDS, jp.RefereeCard(id="early", name="Early", script=script)]
    moves = ("pass", "play early", "choose back", "declare", "pass", "pass")
    log = logged(tmp_path / "a.jsonl", {"away": {"hand": ["early", "back"]}}, *moves, cards=cards)
    result = cli("replay", log, "--scenario", "--at", 4)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Attack 2 cannot be a scenario" in result.stderr


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("5,0,2", ["goes the same, to 0–1"]),
        ("1,0,2", ["differently at move 3", "2 attack against 2", "0–0, where the log has 0–1"]),
        ("5,0,3", ["differently at move 2", "(P3)", "Move 2 can no longer be made"]),
    ],
)
def test_with_cards_says_where_the_match_first_goes_differently(cli, goal, tmp_path, row, said):
    edited = tmp_path / "edited.csv"
    edited.write_text(f"name,kind,tags,attack,defence,shirt\nStar,player,forward,{row}\n")
    result = cli("replay", goal, "--with-cards", edited)
    assert result.exit_code == 0
    assert [each for each in said if each not in result.output] == []
    report = json.loads(cli("replay", goal, "--with-cards", edited, "--json").stdout)
    assert (report["logs"][0]["with_cards"]["difference"] is None) == (row == "5,0,2")
