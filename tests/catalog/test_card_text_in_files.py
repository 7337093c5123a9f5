"""Card text, and the words for its tags, on their way from one format to another."""

import json

import pytest

import jalkapallo as jp
from tests.support.card_files import ods, ods_row, only_problem, write

TEXTS = [
    "Draw 2 cards, then discard a card.\nIf you are attacking, draw a card.",
    "Draw a card; then discard a card.",
    "Nosta kortti.\nJos hyökkäät, nosta kaksi korttia.",
]
GEESE = """
tags: {goose: Goose}
tag_words: {goose: {also: [bird]}}
cards:
  - {name: Gus, kind: player, attack: 1, defence: 1, shirt: 1, tags: [goose]}
  - {name: Flock, kind: event, script: Give your birds +1 attack.}
"""
EXPANSION = "cards: [{name: Wide, kind: event, script: Give your %s +1 attack.}]"


def lost(cli, *args):
    result = json.loads(cli("convert", *args, "--json").stdout)
    assert "error" not in result
    return " ".join(each["message"] for each in result["problems"])


def test_card_text_goes_through_every_format_whole(tmp_path, cli):
    lines = ("</text:p><text:p>".join(text.split("\n")) for text in TEXTS)
    rows = (ods_row(["event", f"Card {at}", text]) for at, text in enumerate(lines))
    source = ods(tmp_path / "set.ods", ods_row(["kind", "name", "script"]), *rows)
    for suffix in ("csv", "xlsx", "tsv", "json", "yaml"):
        assert lost(cli, source, source := tmp_path / f"set.{suffix}") == ""
        assert [card.script for card in jp.load(source)] == TEXTS


@pytest.mark.parametrize(
    ("separator", "text"),
    [(",", "Draw 2 cards, then discard a card."), (";", "Draw a card; then discard a card.")],
)
def test_card_text_that_a_separator_cuts_gets_a_warning(tmp_path, separator, text):
    rows = [["kind", "name", "script", "flavour"], ["event", "A", text]]
    path = write(tmp_path, "set.csv", "\n".join(map(separator.join, rows)))
    assert (only_problem(path).code, only_problem(path).cell) == ("split-script", "D2")


def test_tag_words_are_kept_or_reported(tmp_path, cli):
    source = write(tmp_path, "a/set.yaml", GEESE)
    assert lost(cli, source, tmp_path / "set.json") == ""
    kept = json.loads((tmp_path / "set.json").read_text("utf-8"))["tag_words"]
    assert kept == {"goose": {"also": ["bird"]}}
    assert "tag_words" in lost(cli, source, tmp_path / "set.xlsx")


def test_a_card_that_is_saved_without_its_set_reads_as_before(tmp_path):
    flock = jp.load(write(tmp_path, "set.yaml", GEESE))["flock"]
    assert jp.save_cards([flock], tmp_path / "one.yaml") == []
    assert jp.load(tmp_path / "one.yaml")["flock"].rules_text() == flock.rules_text()
    assert jp.load().with_cards(flock)["flock"].rules_text() == flock.rules_text()


@pytest.mark.parametrize("whom", ["wingers", "birds"])
def test_an_expansion_that_names_another_sets_tags_is_converted_and_compared(tmp_path, cli, whom):
    others = [write(tmp_path, "base.yaml", GEESE), write(tmp_path, "more.yaml", EXPANSION % whom)]
    cards = [word for each in others for word in ("--cards", each)]
    assert lost(cli, others[1], tmp_path / "more.csv", *cards) == ""
    assert not jp.diff(others[1], tmp_path / "more.csv", cards=others)
    assert [card.id for card in jp.load("core", others[0], tmp_path / "more.csv")][-1] == "wide"
