"""What release 2 stored opens, whole, in every later one. `freeze.py` wrote what is not typed."""

import datetime
import gzip
import io
import json
import lzma
import shutil

import pytest

import jalkapallo as jp
from tests.promises.freeze import FOLDER, how_they_play

LOGS = json.loads(lzma.decompress((FOLDER / "scripts.json.xz").read_bytes()))


def load(winter="winter.yaml"):
    return jp.load(FOLDER / "first.yaml", FOLDER / winter)


def read_whole(content, **options):
    lines = [json.loads(line) for line in content.splitlines()[1:]]
    replay = jp.read_log(io.BytesIO(content), **options)
    assert list(replay.moves) == [line["move"] for line in lines if line["type"] == "move"]
    events = [line for line in lines if line["type"] not in ("move", "end")]
    assert [event.to_dict() for event in replay.events] == events
    return replay


@pytest.mark.parametrize("suffix", ["yaml", "json", "xlsx", "csv"])
def test_the_keys_of_a_card(suffix):
    cards = load(f"winter.{suffix}")
    iceman, blizzard, promo = cards.find("Snowman"), cards["blizzard"], cards["paper-boy-promo"]
    assert (iceman.id, iceman.rarity, iceman.artist) == ("iceman", "rare", "own sketch")
    assert (iceman.number, blizzard.number) == ("12a", 13)
    assert iceman.extra == {"x-owner": "design", "x-power": 7}
    assert [(each.date, each.text.en) for each in iceman.rulings] == [
        (datetime.date(2027, 2, 1), "He counts for the shirts of later players.")
    ]
    assert blizzard.rules_text("en") == (
        "Put this card on the sideline until the end of the half.\nOpposing players get -1 attack."
    )
    assert (promo.reprints, promo.rarity, promo.name.fi) == ("paper-boy", "promo", "Lehdenjakaja")


@pytest.mark.parametrize("suffix", ["yaml", "json", "xlsx"])
def test_errata_and_rulings_for_another_set(suffix):
    cards = load(f"winter.{suffix}")
    (erratum,) = cards["paper-boy"].errata
    assert (erratum.date, erratum.old) == (datetime.date(2027, 3, 1), {"attack": 2})
    assert erratum.note.en == "He scored too often."
    assert cards["paper-boy"].attack == cards["paper-boy-promo"].attack == 1
    assert [each.text.en for each in cards["coach"].rulings] == ["He is no Junior himself."]


def test_the_keys_of_a_set():
    cards = load()
    assert cards["iceman"].released == datetime.date(2027, 1, 15)
    assert cards["coach"].rules_text("en") == "Your Juniors get +1 attack."
    assert "Nuorillasi" in cards["coach"].rules_text("fi")


def test_a_project_file_and_its_format():
    project = jp.load_project(FOLDER)
    assert list(project.cards) == list(load())
    assert (project.lang, set(project.ignore)) == ("fi", {"no-effect"})
    rules = project.variant
    assert (rules.max_players, rules.events_per_turn, rules.red_card_cost) == (4, 2, 2)
    assert rules.level_is_goal
    assert rules.deck == jp.DeckRules(
        size=12,
        max_copies=4,
        min_players=8,
        budget=45,
        sets=["first", "winter"],
        banned=["flag"],
        limits={"blizzard": 2},
    )


def test_a_deck_list_with_details_and_a_code_with_a_reprint():
    cards = load()
    deck = jp.load_deck(FOLDER / "frost.deck", cards)
    assert (deck.name, deck.author, deck.notes) == ("First Frost", "design", "Two\nlines")
    counts = {"paper-boy": 3, "paper-boy-promo": 1, "coach": 3, "iceman": 3, "blizzard": 2}
    assert {card.id: copies for card, copies in deck.counts.items()} == counts
    assert jp.load_deck(FOLDER / "frost-code.txt", cards) == deck


def test_scenarios():
    results = jp.run_scenarios(FOLDER / "scenarios.yaml")
    assert (results.passed, results.failed) == (2, 0), str(results)


@pytest.mark.parametrize(("name", "team"), [("resigned", None), ("resigned-as-home", "home")])
def test_a_log_with_names_and_a_resignation(name, team):
    replay = read_whole(gzip.decompress((FOLDER / f"{name}.jsonl.gz").read_bytes()))
    assert (replay.names, replay.as_team, replay.over) == (("Reds", "Siniset"), team, True)
    assert (replay.events[-2].type, replay.events[-2].team) == ("resigned", "away")
    assert team or replay.resume().winner == "home"


def test_a_log_that_was_never_closed():
    replay = read_whole((FOLDER / "partial.jsonl").read_bytes(), partial=True)
    assert len(replay.resume().moves) == 30


@pytest.mark.parametrize("name", LOGS)
def test_card_text_is_read_and_does_what_it_did(name):
    replay = read_whole(LOGS[name].encode())
    if replay.as_team is None:
        replay.verify()


def test_a_log_in_which_a_card_is_protected():
    replay = read_whole((FOLDER / "withstood.jsonl").read_bytes())
    replay.verify()
    told = [(e.team, e.card, e.by) for e in replay.events if e.type == "withstood"]
    assert told == [("away", "rock", "sweep")]


def test_a_sealed_report_is_still_its_commands_own(cli, tmp_path):
    report = tmp_path / "report.csv"
    shutil.copy(FOLDER / "report.csv", report)
    result = cli(
        "balance", "--cards", FOLDER / "first.yaml", "-n", 2, "--bot", "random", "--csv", report
    )
    assert result.exit_code == 0, result.output
    assert "iceman" not in report.read_text("utf-8")


def test_matchday_and_its_decks_play_as_they_did():
    frozen = json.loads((FOLDER / "matchday.json").read_text("utf-8"))
    assert how_they_play(jp.load("matchday")) == frozen["cards"]
    assert {name: jp.load_deck(name).code for name in frozen["decks"]} == frozen["decks"]
