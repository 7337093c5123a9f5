"""Whole sets as designers first write them, with every mechanic that they wish for."""

import json
from pathlib import Path

import pytest
import yaml

import jalkapallo as jp
from tests.support.scripts import checked

FILES = sorted((Path(__file__).parents[1] / "data" / "wishes").glob("*.yaml"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_what_is_accepted_reads_back_and_plays(file, tmp_path):
    wished = yaml.load(file.read_bytes(), yaml.CSafeLoader)
    for card in wished["cards"]:
        card["copies"] = 2
        if card.get("x-refused"):
            card["script"] = ""  # another card may name its tags
    (tmp_path / "set.json").write_text(json.dumps(wished))
    cards = jp.load(tmp_path / "set.json")
    for card in cards:
        for lang in ("en", "fi"):
            text = card.rules_text(lang)
            assert checked(text, card.kind, cards).text(lang) == text
    results = jp.simulate(cards, home="random", away="random", matches=5, seed=1)
    assert (results.matches, results.loops) == (5, ())
