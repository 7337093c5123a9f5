"""What a host needs of a match: names, turns, resigning and a view as data."""

import json
import pickle

import pytest

import jalkapallo as jp

CARDS = [
    jp.PlayerCard(id="back", name="Back", attack=1, defence=2, shirt=1),
    jp.PlayerCard(
        id="boss", name="Boss", attack=2, defence=2, shirt=1, script="your players have +1 attack"
    ),
    jp.EventCard(id="rush", name="Rush", script="give your players +3 attack"),
    jp.RefereeCard(id="flag", name="Flag", script="when opponent plays a player, cancel it"),
]
POSITION = {
    "deck": ["back"] * 20,
    "home": {"hand": ["rush", "back"], "formation": ["boss", "back"], "goals": 2},
    "away": {"hand": ["flag"]},
}


def started(**options):
    return jp.Match.from_position(CARDS, POSITION, **options)


def test_a_view_as_data_gives_each_bonus_with_its_source_and_no_secret():
    match = started()
    match.play("play rush")
    data = match.view("home").to_dict()
    assert json.loads(json.dumps(data)) == data
    assert data["home"]["formation"][1] == {
        "card": "back",
        "team": "home",
        "attack": 5,
        "defence": 2,
        "bonuses": [
            {"source": "rush", "attack": 3, "defence": 0},
            {"source": "boss", "attack": 1, "defence": 0},
        ],
    }
    assert data["question"]["options"][0] == {
        "move": "play back",
        "label": "Play Back",
        "card": "back",
    }
    assert "flag" not in json.dumps(data)
    assert pickle.loads(pickle.dumps(match.view("home"))).to_dict() == data


def test_a_move_out_of_turn_is_refused_without_naming_a_card():
    match = started()
    with pytest.raises(jp.IllegalMove, match=r"^Away is not to act \(P9\)\.$"):
        match.play("play rush", team="away")
    with pytest.raises(jp.UsageError):
        match.play("play rush", team="reds")
    match.play("play rush", team="home")
    assert match.moves == ("play rush",)


@pytest.mark.parametrize("team", jp.Team)
def test_a_team_resigns_in_the_middle_of_a_moment_and_the_log_says_so(team, tmp_path):
    match = started(names=("Reds", "eSport"))
    match.play("play back")
    assert match.view("away").question().text == "Reds play Back. A referee card?"
    match.resign(team)
    assert (match.over, match.winner, match.score) == (True, team.opponent, (2, 0))
    assert match.view("away").question() is None
    with pytest.raises(jp.IllegalMove):
        match.resign(team.opponent)
    jp.write_log(match, tmp_path / "full.jsonl")
    jp.write_log(match, tmp_path / "own.jsonl", as_team="home")
    full, own = jp.read_log(tmp_path / "full.jsonl"), jp.read_log(tmp_path / "own.jsonl")
    assert full.winner == own.winner == full.resume().winner == team.opponent
    assert full.resume().names == own.names == ("Reds", "eSport")
    loser, winner = ("Reds", "eSport") if team == "home" else ("eSport", "Reds")
    assert [line.text for line in jp.commentary(own)[-2:]] == [
        f"{loser} resign.",
        f"Full time, 2–0: {winner} win.",
    ]
    assert jp.commentary(match.view("home"), lang="fi") == jp.commentary(own, lang="fi")


@pytest.mark.parametrize(
    "names", ["AB", ("A",), ("A", 2), ("A", " "), ("A", "A"), ("A", "\x1b[2J"), ("A", "B" * 61)]
)
def test_names_are_two_short_printable_texts(names):
    with pytest.raises(jp.UsageError):
        started(names=names)


def test_commentary_since_a_move():
    match = started()
    match.play("play rush")
    match.play("play back")
    assert {line.move for line in jp.commentary(match)} == {0, 1, 2}
    assert {line.move for line in jp.commentary(match, since=2)} == {2}
    with pytest.raises(jp.UsageError):
        jp.commentary(match, since="2")


def test_a_resigned_attack_is_a_scenario_as_far_as_it_went(cli, tmp_path):
    match = started()
    match.play("play rush")
    match.resign("away")
    jp.write_log(match, tmp_path / "log.jsonl")
    assert (
        cli("replay", tmp_path / "log.jsonl", "--scenario", "-o", tmp_path / "s.yaml").exit_code
        == 0
    )
    assert "1 passed" in cli("test", tmp_path / "s.yaml").output
