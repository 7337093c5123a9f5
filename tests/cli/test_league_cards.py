"""`search`, `show` and `diff` on cards with a life."""

import csv
import io
import json
import shlex
import unicodedata

import pytest
from click.testing import CliRunner

import jalkapallo as jp
from jalkapallo.catalog.art import BadArt, read_art
from jalkapallo.cli.main import jalkapallo as root
from tests.support.winter import WINTER, write_sets

FORMAT = "variant: {base: league, deck: {banned: [poacher], limits: {snowman: 1}}}"
CARDS = "--cards first.yaml --cards more"


@pytest.fixture(autouse=True)
def cards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "club.yaml").write_text(FORMAT)
    return jp.load(*write_sets(tmp_path))


def run(line):
    result = CliRunner().invoke(root, shlex.split(line))
    assert result.exit_code == 0, result.output
    return result.stdout


def ids(cards):
    return " ".join(card.id for card in cards)


def events(*names):
    return jp.CardDatabase(jp.Card.from_dict({"name": name, "kind": "event"}) for name in names)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("r:RARE", "iceman"),
        ("rarity:comm", ""),
        ("number:12", "iceman"),
        ("number:1", ""),
        ("number>3", "iceman"),
        ("artist:sketch", "iceman"),
        ('ruling:"later players"', "iceman"),
        ("x-owner:des", "iceman"),
        ("kind:player not x-owner=design", "poacher sweeper poacher-promo"),
        ("is:legal", "sweeper offside iceman"),
        ("is:banned", "poacher poacher-promo"),
        ("is:limited", "iceman"),
        ("is:reprint", "poacher-promo"),
        ("is:changed -is:reprint", "poacher"),
        ("order:rarity", "poacher iceman poacher-promo sweeper offside"),
    ],
)
def test_terms(cards, query, found):
    assert ids(cards.search(query, variant="club.yaml")) == found


def test_numbers_with_letters_own_numbers_and_text_only():
    card = jp.Card.from_dict(
        {"name": "A", "kind": "event", "number": "12a", "x-power": [31], "text": "Go wild."}
    )
    cards = events("B").with_cards(card)
    for query in ("number:12A", "number>=12", "x-power>30", "x-power:31", "is:text-only"):
        assert cards.search(query) == [card]
    assert not cards.search("x-power:3")


def test_legality_needs_a_variant(cards):
    with pytest.raises(jp.QueryError, match="--variant"):
        cards.search("is:banned")


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("var", "v-a-r"),
        ("wingback", "wing-back"),
        ('"one two"', "one-two"),
        ('name:"ne two"', "one-two"),
        ("!onetwo", "one-two"),
        ("gustav-arn", "gustav-arn"),
    ],
)
def test_punctuation_in_names_makes_no_difference(query, found):
    assert ids(events("V.A.R.", "Wing-Back", "One-Two", "Gustav Arn").search(query)) == found


def test_the_order_is_that_of_the_names_shown():
    cards = events({"en": "Anchor", "fi": "Äijä"}, {"en": "Keeper", "fi": "Veskari"}, "Boot")
    assert ids(cards.search("order:name")) == "anchor boot keeper"
    assert ids(cards.search("order:name", lang="fi")) == "boot keeper anchor"


def test_search_marks_what_the_variant_restricts():
    lines = run(f"search {CARDS} --variant club.yaml --lang fi").splitlines()
    marks = [line.split("  ")[-1] for line in lines]
    assert (marks[0], marks[1], marks[4]) == ("laillisuus", "kielletty", "enintään 1")
    found = json.loads(run(f"search {CARDS} --variant club.yaml --json"))["cards"]
    assert [card["limit"] for card in found] == [0, 3, 3, 1, 0]


def test_search_as_csv(tmp_path):
    printed = run(f"search {CARDS} --lang fi --csv r:rare").removeprefix("\ufeff")
    (row,) = csv.DictReader(io.StringIO(printed))
    assert (row["name"], row["number"], row["x-owner"]) == ("Jäämies", "12", "design")
    run(f"search {CARDS} --csv found.csv")
    run(f"search {CARDS} --csv found.csv iceman")
    assert len((tmp_path / "found.csv").read_bytes().splitlines()) == 2
    (tmp_path / "mine.csv").write_text("my own work")
    assert CliRunner().invoke(root, ["search", "--csv", "mine.csv"]).exit_code == 1


def test_show_gives_a_cards_history():
    shown = run(f"show poacher snowman {CARDS} --variant club.yaml")
    for line in (
        "club: banned",
        "reprinted as: poacher-promo",
        "  2027-03-01 (winter): attack: 3 -> 4. He scored too rarely.",
        "  2027-02-01: He counts for the shirts of later players.",
        "artist: own sketch",
        "x-owner: design",
    ):
        assert line in shown.splitlines()
    (poacher,) = json.loads(run(f"show poacher {CARDS} --json"))["cards"]
    assert (poacher["errata"][0]["old"], poacher["errata"][0]["date"]) == (
        {"attack": 3},
        "2027-03-01",
    )


def test_diff_gives_an_erratum_as_a_change_to_the_card_of_another_set(tmp_path):
    (tmp_path / "old.yaml").write_text(
        WINTER.partition("errata")[0].replace("design", "art"), "utf-8"
    )
    lines = run("diff old.yaml more --cards first.yaml").splitlines()
    assert lines[:3] == [
        "~ poacher (Poacher)",
        "    attack: 3 -> 4",
        "    erratum 2027-03-01 (winter) He scored too rarely.",
    ]
    assert '    x-owner: "art" -> "design"' in lines
    assert lines[-1] == "0 added, 0 removed, 3 changed."


def test_diff_sees_every_face_that_changes(tmp_path):
    text = """tags: {local: LABEL}
cards:
  - {name: Paper Boy, kind: event, tags: [local]}
  - {name: Fox, kind: event, art: fox.png}
  - {name: Cheer, kind: event, script: give your players with tag local +1 attack}
  - {name: Same, kind: event}"""
    for label in ("Local", "Home-Grown"):
        (tmp_path / label).mkdir()
        (tmp_path / label / "set.yaml").write_text(text.replace("LABEL", label))
        (tmp_path / label / "fox.png").write_text(label)
    changed = {change.id: list(change.values) for change in jp.diff("Local", "Home-Grown").changed}
    assert changed == {"paper-boy": ["tag_labels"], "fox": ["picture"], "cheer": ["rules_text"]}
    assert "    tag_labels_en: [Local] -> [Home-Grown]" in run("diff Local Home-Grown")


def test_art_is_found_under_a_macs_accents_and_a_near_name_is_suggested(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / unicodedata.normalize("NFD", "kärki.png")).write_text("found")
    (tmp_path / "art" / "fox.png").touch()
    card = jp.load("first.yaml")[0]
    assert read_art(card.replace(art="art/kärki.png")) == b"found"
    for slip in ("art/Fox.PNG", "Art/fox.png", "art/fox.jpeg"):
        with pytest.raises(BadArt, match=r'did you mean "art/fox\.png"'):
            read_art(card.replace(art=slip))
