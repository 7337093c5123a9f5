"""`play`, through a real pseudo-terminal wherever the terminal matters."""

import os
import re
import signal
import sys

import pytest

import jalkapallo as jp
from tests.support.cards import decisions

pexpect = pytest.importorskip("pexpect")
in_a_terminal = pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminal")

STYLE = re.compile(r"\x1b\[[0-9;?]*[a-zA-Z]")
PROMPT = "(Home|Away)> "
CARDS = """
cards:
  - {name: Back, kind: player, attack: 1, defence: 2, shirt: 1, copies: 30}
  - {name: Draft, kind: player, attack: 9, defence: 9, shirt: 2, copies: 0}
  - {name: Tackle, kind: event, script: choose an opposing player; remove it, copies: 0}
  - id: rude
    name: "[red]A\\e[2JB"
    kind: event
    text: "\\e]0;title\\a [bold]x"
    copies: 0
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cards.yaml").write_text(CARDS)
    (tmp_path / "short.yaml").write_text("variant: {halves: 1, attacks_per_half: 1}")
    return tmp_path


def terminal(*args, **env):
    command = ["-m", "jalkapallo", "play", *args]
    env = {**os.environ, "TERM": "xterm", "PYTHONIOENCODING": "utf-8", **env}
    child = pexpect.spawn(sys.executable, command, env=env, encoding="utf-8", dimensions=(24, 80))
    child.delaybeforesend = None
    return child


def status(child):
    child.expect(pexpect.EOF)
    child.close()
    return child.exitstatus


def typed(cli, *lines, options=("--cards", "cards.yaml")):
    result = cli("play", "--seed", 1, *options, input="".join(f"{line}\n" for line in lines))
    assert result.exit_code == 0, result.output
    return result.output


@in_a_terminal
@pytest.mark.parametrize(("lang", "prompt"), [("en", "Home> "), ("fi", "Koti> ")])
def test_a_whole_match_fits_in_80_columns_and_leaves_a_log_that_verifies(lang, prompt):
    child = terminal("--seed", "2", "--lang", lang, "--away", "random")
    shown = ""
    while child.expect([prompt, pexpect.EOF]) == 0:
        shown += child.before + "\n"
        child.sendline("1")
    child.close()
    assert child.exitstatus == 0
    assert max(map(len, STYLE.sub("", shown).splitlines())) == 80
    replay = jp.read_log("match-2.jsonl")
    replay.verify()
    assert replay.over
    assert "{}–{}".format(*replay.score) in child.before


@in_a_terminal
@pytest.mark.parametrize(
    ("stop", "exit_status"),
    [
        (lambda child: child.sendline("quit"), 0),
        (lambda child: child.sendeof(), 0),
        (lambda child: child.sendintr(), 130),
        (lambda child: child.kill(signal.SIGKILL), None),
    ],
    ids=["quit", "ctrl-d", "ctrl-c", "kill"],
)
def test_no_way_of_stopping_loses_the_match(stop, exit_status):
    child = terminal("--cards", "cards.yaml", "--seed", "1", "--save", "mine.jsonl")
    child.expect(PROMPT)
    child.sendline("back")
    child.expect(PROMPT)
    stop(child)
    assert status(child) == exit_status
    assert "Traceback" not in child.before
    assert ("play --resume mine.jsonl" in child.before) == (exit_status is not None)
    assert jp.read_log("mine.jsonl").resume().moves == ("play back", "play back")


@in_a_terminal
def test_two_people_never_see_each_others_hand():
    child = terminal("--cards", "cards.yaml", "--away", "human", "--hand", "draft")
    child.expect("Home: take the keyboard")
    assert "Draft" not in child.before
    child.sendline()
    child.expect(PROMPT)
    assert "Draft" in child.before
    child.sendline("1")
    child.expect("Away: take the keyboard")
    assert "\x1b[2J\x1b[3J" in child.before
    child.sendline()
    child.expect("Away> ")
    assert "Home send on Back" in child.before
    assert "Draft" not in child.before
    child.sendline("q")
    assert status(child) == 0


@in_a_terminal
def test_a_card_cannot_steer_the_terminal_and_ascii_and_no_color_are_kept_to():
    options = ("--cards", "cards.yaml", "--hand", "rude")
    child = terminal(*options, NO_COLOR="1", PYTHONIOENCODING="ascii")
    child.expect(PROMPT)
    assert r"[red]A\x1b[2JB" in child.before
    assert r"\x1b]0;title\x07 [bold]x" in child.before
    assert "0-0" in child.before
    assert not re.search(r"\x1b\[(\d;)?3\dm|\x1b\[2J|\x1b\]", child.before)
    child.sendline("q")
    assert status(child) == 0


def test_a_stacked_hand_has_drafts_too_and_its_log_verifies(cli):
    typed(cli, options=("--cards", "cards.yaml", "--hand", "draft", "Tackle", "back"))
    position = jp.read_log("match-1.jsonl").resume().position()
    assert sorted(position["home"]["hand"]) == ["back"] * 5 + ["draft", "tackle"]
    assert len(position["deck"]) == 30 - 5 - 7


def test_a_stacked_hand_comes_out_of_the_teams_own_deck(cli):
    decks = ("--home-deck", "the-wall", "--away-deck", "wing-play")
    typed(cli, options=(*decks, "--home", "random", "--hand", "overlap", "overlap"))
    away = jp.read_log("match-1.jsonl").position(at=0)["away"]
    assert away["hand"][:2] == ["overlap", "overlap"]
    assert sorted(away["hand"] + away["deck"]) == sorted(c.id for c in jp.load_deck("wing-play"))


def test_undo_goes_back_over_the_bots_moves(cli):
    output = typed(cli, "undo", "1", "1", "undo", "declare")
    assert "There is no move to take back." in output
    assert jp.read_log("match-1.jsonl").moves == ("play back", "play back", "declare")


def test_a_choice_in_a_formation_is_numbered_by_its_card(cli):
    options = ("--cards", "cards.yaml", "--hand", "tackle")
    output = typed(cli, "back", "tackle", "", options=options)
    assert "  1 Away: Back" in output
    assert "Tackle: choose a card." in output
    assert jp.read_log("match-1.jsonl").position()["away"]["formation"] == []


def test_the_hint_is_the_search_bots_move(cli):
    match = jp.Match(jp.load(), seed=1)
    move = jp.load_bot("search").choose(match.view("home"))
    number = re.search(r"Hint: (\d+)", typed(cli, "hint", options=()))[1]
    typed(cli, number, options=("--save", "hinted.jsonl"))
    assert jp.read_log("hinted.jsonl").moves[0] == move


def test_slips_are_explained_and_change_nothing(cli):
    output = typed(cli, "99", "", "pass", "card drfat", "card draft", "?", "table", "x" * 5000)
    assert output.count("Type a number from 1 to 2") == 3
    assert "cannot pass (H5)" in output
    assert 'Did you mean "Draft"?' in output
    assert "Attack 9" in output
    assert jp.read_log("match-1.jsonl").moves == ()


def test_a_resumed_match_goes_on_as_if_it_had_not_stopped(cli):
    typed(cli, "1", "1", "1", options=("--save", "whole.jsonl"))
    typed(cli, "1", options=("--save", "parts.jsonl"))
    assert cli("play", "--resume", "parts.jsonl", input="1\n1\n").exit_code == 0
    assert jp.read_log("parts.jsonl").events == jp.read_log("whole.jsonl").events


def test_no_other_match_and_no_other_file_is_replaced_unasked(cli, folder):
    match = jp.Match(jp.load(), seed=1)
    list(decisions(match))
    jp.write_log(match, "match-1.jsonl")
    assert "already exists" in typed(cli, "save cards.yaml")
    assert cli("play", "--save", "match-1.jsonl").exit_code == 1
    assert cli("play", "--resume", "match-1.jsonl").exit_code == 2
    assert cli("play", "--resume", "match-1.jsonl", "--at", 3, input="").exit_code == 0
    assert jp.read_log("match-1.jsonl").over
    assert (folder / "cards.yaml").read_text() == CARDS
    assert len(list(folder.glob("match-1*.jsonl"))) == 3


def test_a_match_that_cannot_be_saved_here_is_saved_elsewhere(cli, folder, monkeypatch):
    monkeypatch.setattr("jalkapallo.session.sitting.unused_file", lambda _: "cards.yaml/x")
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    assert "cannot be written" in typed(cli, "1")
    (log,) = folder.glob("jalkapallo-*/match.jsonl")
    assert len(jp.read_log(log).moves) == 2


def test_a_bot_that_fails_leaves_the_match_saved(cli, folder):
    (folder / "clumsy.py").write_text("class Bot:\n    def choose(self, view): return 1 / 0\n")
    result = cli("play", "--seed", 1, "--cards", "cards.yaml", "--away", "clumsy:Bot", input="1\n")
    assert result.exit_code == 1
    assert "ZeroDivisionError" in result.stderr
    assert jp.read_log("match-1.jsonl").moves == ("play back",)


@pytest.mark.parametrize(
    "options", ["--home greedy --away random", "poacher", "--at 3", "--resume a.jsonl --seed 1"]
)
def test_a_wrong_call(cli, options):
    assert cli("play", *options.split()).exit_code == 2


@pytest.mark.parametrize(
    ("lang", "yes", "shown"),
    [
        ("en", "yes", ["“You may draw 2 cards.”", "1 Reveal your hand", "2 You get a red card"]),
        ("fi", "kyllä", ["”Voit nostaa 2 korttia.”", "1 Näytä käsikorttisi", "2 Saat punaisen"]),
    ],
)
def test_a_choice_is_put_in_the_cards_own_words(cli, folder, lang, yes, shown):
    script = "when you score, you may draw 9. you may draw 2. either reveal hand or get a red"
    card = f"  - {{name: Fork, kind: player, attack: 0, defence: 0, shirt: 1, script: '{script}'}}"
    (folder / "cards.yaml").write_text(CARDS + card)
    output = typed(
        cli, "fork", yes, options=("--cards", "cards.yaml", "--hand", "fork", "--lang", lang)
    )
    assert [part for part in shown if part not in output] == []


def test_a_finnish_table_refuses_in_finnish(cli):
    output = typed(
        cli, "draft", options=("--cards", "cards.yaml", "--hand", "draft", "--lang", "fi")
    )
    assert "Sääntö P3 ei salli" in output
