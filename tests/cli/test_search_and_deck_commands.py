import json
from fractions import Fraction

import pytest


@pytest.fixture
def run(cli, data):
    return lambda *args: cli(*args, "--cards", data / "same" / "clean.csv")


@pytest.fixture
def deck(data):
    return data / "decks" / "as-people-type.deck"


def ids(result):
    return [card["id"] for card in json.loads(result.stdout)["cards"]]


def test_search_prints_a_table(run):
    assert run("search", "defence>=2").stdout.splitlines() == [
        "id       name     kind    shirt  attack  defence  cost",
        "sweeper  Sweeper  player      1       0        3     0",
        "wall     Wall     event               0        2     0",
    ]
    assert "Libero" in run("search", "--lang", "fi").stdout
    assert "yellow card" in run("search", "tackle", "--text").stdout


def test_search_json_has_the_keys_of_a_card_set(run):
    [card] = json.loads(run("search", "libero", "--json").stdout)["cards"]
    assert (card["set"], card["kind"], card["defence"]) == ("clean", "player", 3)
    assert card["name"] == {"en": "Sweeper", "fi": "Libero"}


def test_a_query_may_start_with_a_minus_and_come_in_pieces(run):
    assert ids(run("search", "-shirt:1", "kind:player", "--json")) == ["wing-wizard"]


def test_search_exit_codes(run):
    assert (run("search", "nobody").exit_code, run("search", "nobody").stdout) == (0, "")
    assert run("search", "atack>1").exit_code == 1
    assert run("search", "--jsno").exit_code == 2
    assert "Usage" in run("search", "-h").stdout


def test_show(run):
    face = run("show", "wing-wizard", "--lang", "fi").stdout
    assert "Laitataikuri Hämäläinen" in face
    assert "Paita 2   Hyökkäys 3   Puolustus 1" in face
    assert ids(run("show", "hard", "tackle", "--json")) == ["hard-tackle"]
    assert ids(run("show", "Muuri", "offside", "--json")) == ["wall", "offside"]
    for name, meant in ((["swepper"], "Sweeper"), (["hard", "tackel"], "Hard Tackle")):
        missing = run("show", *name)
        assert missing.exit_code == 1
        assert f'Did you mean "{meant}"' in missing.stderr


def test_markup_and_control_characters_stay_text(cli, tmp_path):
    path = tmp_path / "odd.json"
    card = {"id": "odd", "kind": "event", "name": "[red]:x:", "flavour": "\x1b[2J"}
    path.write_text(json.dumps({"cards": [card]}))
    result = cli("show", "odd", "--cards", path)
    assert "[red]:x:" in result.stdout
    assert "\x1b" not in result.stdout


def test_check_gives_every_breach_with_its_line(run, deck, tmp_path):
    variant = tmp_path / "tight.yaml"
    variant.write_text("variant: {base: league, deck: {max_copies: 2, banned: [wall]}}")
    result = run("deck", "check", deck, "--variant", variant, "--json")
    assert result.exit_code == 1
    assert [(each["code"], each["line"]) for each in json.loads(result.stdout)["problems"]] == [
        ("deck-size", None),
        ("too-few-players", None),
        ("too-many-copies", 3),
        ("banned-card", 7),
    ]
    assert "league needs exactly 40" in run("deck", "check", deck).stdout
    assert run("deck", "check", deck, "--variant", "quick").exit_code == 0


def test_code_and_list_print_nothing_else(run, deck, data):
    code = run("deck", "code", deck).stdout
    assert code == (data / "frozen" / "deck-code.txt").read_text()
    assert run("deck", "list", code.strip()).stdout == (
        "3 Sweeper\n2 O'Neil the Wing Wizard\n2 Hard Tackle\n1 Wall\n1 Offside\n"
    )
    assert json.loads(run("deck", "code", deck, "--json").stdout)["code"] == code.strip()
    assert len(ids(run("deck", "list", deck, "--json"))) == 5


def test_stats(run, deck):
    # Seven of the nine cards are drawn, and one of them is the referee card.
    stats = json.loads(run("deck", "stats", deck, "--holding", "does:cancel", "--json").stdout)
    assert Fraction(stats["holding"][0]["exact"]["first_draw"]) == Fraction(7, 9)
    assert (stats["shirts"], stats["shirt_one"]["first_draw"]) == ({"1": 3, "2": 2}, 1)
    text = run("deck", "stats", deck, "--holding", "does:cancel").stdout
    assert text.splitlines()[-1].split() == ["holds", "does:cancel", "77.8%", "77.8%"]


def test_a_command_says_that_the_cards_have_warnings(cli, tmp_path):
    sheet = tmp_path / "set.csv"
    sheet.write_text("kind,name,Rules\nevent,Rain,draw 2")
    result = cli("show", "rain", "--cards", sheet)
    assert (result.exit_code, "1 warning" in result.stderr) == (0, True)
    assert cli("show", "rain", "--cards", sheet, "--json").stderr == ""


def test_slips_on_the_command_line_get_a_suggestion(cli, run, data):
    assert 'Did you mean "forward"?' in run("search", "tag:forwrd").stderr
    assert 'Did you mean "or"?' in run("search", "wall || sweeper").stderr
    assert "wildcards" in run("search", "swee*").stderr
    assert "--cards FILE" in cli("show", "my-own").stderr
    assert f"Did you mean --cards {data}?" in cli("balance", data).stderr
