"""Showing, comparing and trying out a deck."""

import json
import re
from collections import Counter

import pytest

import jalkapallo as jp
from tests.support.card_files import write

CARDS = """
cards:
  - {name: {en: Sweeper, fi: Libero}, kind: player, attack: 0, defence: 3, shirt: 1, cost: 2}
  - {name: {en: Poacher, fi: Maalitykki}, kind: player, attack: 4, defence: 0, shirt: 3, cost: 6}
  - {name: {en: Reserve, fi: Varamies}, kind: player, attack: 1, defence: 1, shirt: 3, cost: 1}
  - {name: {en: Huddle, fi: Rinki}, kind: event, script: draw 2 cards, cost: 1}
"""
RULES = "variant: {base: league, hand_size: 2, deck: {size: 6, min_players: 0, budget: 20}}"
MINE = "# name: Foxes\n# author: Me\n# notes: Fast.\n1 Sweeper\n3 Poacher\n2 Huddle\n"
OTHER = "3 Sweeper\n1 Poacher\n2 Huddle\n"


@pytest.fixture
def run(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"cards.yaml": CARDS, "six.yaml": RULES, "mine.deck": MINE, "other.deck": OTHER}
    for name, text in files.items():
        write(tmp_path, name, text)
    write(tmp_path, "jalkapallo.toml", 'cards = ["cards.yaml"]\nvariant = "six.yaml"')
    return lambda call, **more: cli("deck", *call.split(), **more)


def decks():
    return (jp.parse_deck(text, jp.load("cards.yaml")) for text in (MINE, OTHER))


def test_show_has_the_list_the_breach_and_what_could_go(run):
    said = " ".join(run("show mine.deck").stdout.split())
    assert said.startswith(
        "Foxes, by Me Fast. Players (4) cost shirt attack defence 1 Sweeper 2 1 0 3"
    )
    assert "Events (2) cost 2 Huddle 1" in said
    assert "The deck costs 22; the budget in six is 20." in said
    assert said.endswith("for a cost of 17: - 1 Poacher (cost 6) + 1 Reserve (cost 1)")
    assert run("show other.deck").stdout.endswith("The deck is legal in six.\n")


@pytest.mark.parametrize(
    ("text", "go", "come"),
    [
        (MINE, {"poacher": 1}, {"reserve": 1}),
        (MINE + "1 Sweeper", {"poacher": 1}, {}),
        ("3 Poacher\n3 Reserve", {"reserve": 1}, {}),
        ("3 Poacher\n4 Huddle", {"huddle": 1, "poacher": 1}, {"reserve": 1}),
        (OTHER, {}, {}),
    ],
    ids=["a swap", "a card to spare", "no swap is legal", "a breach first", "within the budget"],
)
def test_what_could_go(run, text, go, come):
    said = json.loads(run("show - --json", input=text).stdout)
    assert (said["could_go"], said["could_come"]) == (go, come)


def test_diff(run):
    said = json.loads(run("diff mine.deck other.deck --json").stdout)
    assert (said["added"], said["removed"]) == ({"sweeper": 2}, {"poacher": 2})
    text = " ".join(run("diff mine.deck other.deck").stdout.split())
    assert "cost 22 14 -8 shirt 1 1 3 +2 shirt 3 3 1 -2" in text
    # With one Sweeper in six, two hands of two miss it one time in three.
    assert "holds a shirt 1 player 66.7% 100.0% +33.3%" in text
    assert run("diff mine.deck other.deck --exit-code").exit_code == 1
    assert (
        run("diff mine.deck - --exit-code", input=MINE).stdout == "The decks hold the same cards.\n"
    )
    assert run("diff - -", input=MINE).exit_code == 2


def test_diff_in_python(run):
    mine, other = decks()
    change = mine.diff(other)
    assert mine - change.removed + change.added == other
    assert (bool(change), bool(mine.diff(mine))) == (True, False)
    changed = jp.diff(mine, other).changed
    assert {each.id: (each.old.copies, each.new.copies) for each in changed} == {
        "sweeper": (1, 3),
        "poacher": (3, 1),
    }
    assert not jp.diff(mine, mine)


@pytest.mark.parametrize(
    ("size", "redraw", "share"), [(2, True, 2 / 3), (2, False, 1 / 3), (4, True, 1)]
)
def test_hands_follow_the_redraw(run, tmp_path, size, redraw, share):
    write(tmp_path, "six.yaml", f"variant: {{hand_size: {size}, redraw: {str(redraw).lower()}}}")
    hands = json.loads(run("hand mine.deck -n 2000 --seed 1 --json").stdout)["hands"]
    mine, _ = decks()
    held = Counter(card.id for card in mine)
    assert all(len(hand) == size and Counter(hand) <= held for hand in hands)
    assert sum("sweeper" in hand for hand in hands) / 2000 == pytest.approx(share, abs=0.04)
    assert [card.id for card in mine.hand(seed=1, variant="six.yaml")] == hands[0]


def test_a_drawn_seed_gives_the_hands_again(run):
    said = run("hand mine.deck -n 5").stdout
    assert run(f"hand mine.deck -n 5 --seed {re.search('Seed (.*)[.]', said)[1]}").stdout == said


def test_standard_input_takes_a_list_or_a_code_in_any_encoding(run, cli):
    code = run("code -", input=MINE.encode("utf-16")).stdout
    assert code == run("code mine.deck").stdout == run("code -", input=code).stdout
    assert run("list -", input=MINE).stdout == MINE
    assert run("list -", input="mine.deck").stderr.startswith("<stdin>:1:1: error unknown-card")
    both = "--home-deck", "-", "--away-deck", "other.deck", "--home", "random", "--away", "random"
    assert cli("simulate", "-n", 1, *both, input=OTHER).exit_code == 0


def test_a_match_warns_of_a_doubtful_list_too(run, cli):
    both = "--home-deck", "-", "--away-deck", "other.deck", "--home", "random", "--away", "random"
    said = cli("simulate", "-n", 1, *both, input=f"// Sideboard\n{OTHER}")
    assert said.stderr.startswith("<stdin>:1:1: warning sideboard")


def test_build_fills_a_draft_and_keeps_its_name(run):
    call = "build --start - --against other.deck -n 4 --bot random"
    deck = jp.parse_deck(run(call, input="# name: Foxes\n3 Huddle").stdout, jp.load("cards.yaml"))
    assert (deck.name, deck.count("huddle"), len(deck)) == ("Foxes", 3, 6)


def test_a_holding_query_that_matches_nothing_says_so(run):
    said = run("stats mine.deck --holding reserve --holding poacher")
    assert said.stderr == 'No card in the deck matches "reserve".\n'


@pytest.mark.parametrize(
    "call",
    [
        *("show mine.deck", "check mine.deck", "check other.deck", "hand mine.deck -n 9 --seed 1"),
        *("stats mine.deck --holding x", "diff mine.deck other.deck", "diff mine.deck mine.deck"),
        *("code jp1abc", "code nothing", "list -", "build --start mine.deck"),
        "build --against other.deck -n 4 --bot random",
    ],
)
def test_a_player_reads_finnish(run, call):
    english = (
        r"(?i)\b(the|is|no|of|in|cost|cards|hand|shirt|players?|seed|sweeper|poacher|huddle)\b"
    )
    assert re.search(english, run(call, input="3 Libro").output)
    assert not re.search(
        english,
        re.sub(r"error [\w-]+|the-wall", "", run(f"{call} --lang fi", input="3 Libro").output),
    )


def test_a_decks_texts_cannot_steer_the_terminal(run):
    for command in ("show", "list"):
        assert "\x1b" not in run(f"{command} -", input=f"# name: \x1b[2J\n{OTHER * 9}").stdout


@pytest.mark.parametrize(
    "call",
    [
        lambda deck: jp.parse_deck(None),
        lambda deck: jp.parse_deck("1 Cat", 1),
        lambda deck: jp.Deck(name=1),
        lambda deck: jp.check_deck(None),
        lambda deck: jp.check_deck(deck, lang=None),
        lambda deck: deck.diff("the-wall"),
        lambda deck: deck.hand(seed="1"),
        lambda deck: deck.hand(variant=1),
        lambda deck: deck.count(1),
        lambda deck: deck.add([]),
        lambda deck: deck.remove("cat", "1"),
        lambda deck: deck.odds(1),
        lambda deck: deck.as_list(cards=1),
        lambda deck: jp.build_deck(start=1),
        lambda deck: jp.build_deck(include=1),
        lambda deck: jp.build_deck(include=[[]]),
        lambda deck: jp.build_deck(against=1),
        lambda deck: jp.build_deck(pool=None),
        lambda deck: jp.load_project(1),
    ],
)
def test_an_argument_of_the_wrong_type(call):
    with pytest.raises(jp.UsageError):
        call(jp.load_deck("the-wall"))
