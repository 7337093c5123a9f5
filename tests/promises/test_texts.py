"""Release 1's rules texts, for the core and holdout sets and for generated scripts."""

import gzip
import json
from pathlib import Path

import pytest

import jalkapallo as jp

GENERATED = Path(__file__).parents[1] / "data" / "frozen" / "generated"
# By set: the labels of its `tags`, and its `cards` as `kind`, `script`, `en` and `fi`.
TEXTS = json.loads(gzip.decompress((GENERATED / "texts.json.gz").read_bytes()))
POINTS = {"player": {"attack": 1, "defence": 1, "shirt": 1}, "event": {}, "referee": {}}


@pytest.mark.parametrize("name", TEXTS)
def test_scripts_read_as_they_did(name, tmp_path):
    tags, frozen = TEXTS[name]["tags"], TEXTS[name]["cards"]
    cards = [
        {"name": f"Card {n}", "kind": card["kind"], "script": card["script"]} | POINTS[card["kind"]]
        for n, card in enumerate(frozen)
    ]
    file = tmp_path / "cards.json"
    file.write_text(json.dumps({"format": 1, "tags": tags, "cards": cards}))
    for card, was in zip(jp.load(file), frozen, strict=True):
        assert (card.rules_text("en"), card.rules_text("fi")) == (was["en"], was["fi"]), card.script
