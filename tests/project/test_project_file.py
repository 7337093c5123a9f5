import json
import os
import subprocess
import sys

import pytest

import jalkapallo as jp
from tests.support.card_files import write

CARD = (
    "cards: [{id: fox, name: {en: Fox, fi: Kettu}, kind: player, attack: 1, defence: 1, shirt: 1}]"
)


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A project, seen from a folder inside it."""
    write(tmp_path, "winter.yaml", CARD)
    write(tmp_path, "rules.yaml", "variant: {base: league, name: Winter}")
    settings = 'cards = ["core", "winter.yaml"]\nvariant = "rules.yaml"\nlang = "fi"\n'
    write(tmp_path, "jalkapallo.toml", settings)
    (tmp_path / "decks").mkdir()
    monkeypatch.chdir(tmp_path / "decks")
    return tmp_path


def test_commands_take_what_is_left_out_from_the_file_above(project, cli):
    shown = cli("show", "fox")
    assert "Kettu" in shown.stdout
    assert shown.stderr == ""
    assert json.loads(cli("deck", "check", "the-wall", "--json").stdout)["variant"] == "Winter"


def test_options_win(project, cli):
    assert "Kettu" not in cli("search", "fox", "--lang", "en").stdout
    assert cli("show", "fox", "--cards", "core").exit_code == 1
    (project / "rules.yaml").unlink()
    checked = cli("deck", "check", "the-wall", "--variant", "cup", "--json")
    assert json.loads(checked.stdout)["variant"] == "cup"


def test_only_load_project_reads_it_in_python(project):
    assert "fox" not in jp.load()
    for folder in (".", project, project / "jalkapallo.toml"):
        found = jp.load_project(folder)
        assert ("fox" in found.cards, found.variant.name, found.lang) == (True, "Winter", "fi")


def test_an_empty_file_names_the_defaults(tmp_path):
    with pytest.raises(jp.InputError, match="not a folder with"):
        jp.load_project(tmp_path)
    write(tmp_path, "jalkapallo.toml", "")
    found = jp.load_project(tmp_path)
    assert (found.cards, found.variant, found.lang) == (jp.load(), None, "en")


def test_a_log_keeps_its_own_cards_and_a_match_needs_no_decks(project, cli):
    played = cli("simulate", "-n", 1, "--seed", 1, "--home", "random", "--log", "logs")
    assert "Winter shares one deck" in played.stderr
    (log,) = (project / "decks/logs").glob("*.jsonl*")
    assert cli("simulate", "--from", log, "-n", 1).exit_code == 0
    assert cli("simulate", "--from", log, "--cards", "core").exit_code == 2


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("lang = fi", "2:8", "not valid TOML"),
        ('cards = ["core"', "2:16", "not valid TOML"),
        ('card = ["core"]', "2:1", '"cards"'),
        ('lang = "sv"', "2:8", "fi"),
        ("cards = 2027-01-01", "2:1", "2027-01-01"),
        ("cards = {core = true}", "2:1", "text"),
        ("ignore = [1, [2]]", "2:1", "text"),
        ("[project]", "2:2", '"project"'),
        ('cards = [\n  "core",\n  "wintr.yaml",\n]', "4:3", 'Did you mean "winter.yaml"?'),
        ('variant = "leage"', "2:11", 'Did you mean "league"?'),
        ('ignore = ["no-efect"]', "2:11", 'Did you mean "no-effect"?'),
        ('ignore = ["duplicate-id"]', "2:11", "An error cannot be ignored"),
    ],
)
def test_a_bad_file_gets_its_place_and_cause(project, cli, text, place, cause):
    write(project, "jalkapallo.toml", f"# Ours\n{text}\n")
    result = cli("deck", "check", "the-wall", "--json")
    assert result.exit_code == 1
    assert result.stderr.startswith(f"../jalkapallo.toml:{place}: error")
    assert cause in json.loads(result.stdout)["error"]
    assert cli("deck", "check", "--help").exit_code == 0


def test_ignored_warnings_are_not_counted(project, cli):
    write(project, "winter.yaml", "cards:\n- kind: event\n  name: Fox #1\n  script: Draw 1 card.")
    assert "validate" in cli("show", "fox").stderr
    write(project, "jalkapallo.toml", 'cards = "winter.yaml"\nignore = ["cut-by-comment"]')
    assert cli("show", "fox").stderr == ""


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a terminal")
def test_a_terminal_is_told_which_file_was_used(project):
    ours, theirs = os.openpty()
    call = [sys.executable, "-m", "jalkapallo", "deck", "code", "the-wall"]
    done = subprocess.run(call, stdout=subprocess.PIPE, stderr=theirs, check=True)
    os.close(theirs)
    assert b"../jalkapallo.toml" in os.read(ours, 1000)
    assert b"toml" not in done.stdout
    os.close(ours)
