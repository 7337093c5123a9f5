"""What release 1 printed does what its card did when typed."""

import gzip
import json
import re
from pathlib import Path

import pytest

import jalkapallo as jp
from tests.support.scripts import checked, core, play_alike

GENERATED = Path(__file__).parents[1] / "data" / "frozen" / "generated"
# By set: the labels of its `tags`, and its `cards` as `kind`, `script`, `en` and `fi`.
TEXTS = json.loads(gzip.decompress((GENERATED / "texts.json.gz").read_bytes()))
FILLERS = [
    {
        "name": tag,
        "kind": "player",
        "attack": 2,
        "defence": 1,
        "shirt": 1,
        "tags": [tag],
        "copies": 20,
    }
    for tag in ("winger", "hyökkääjä", "keeper")
]
# Such a script does less than its old text said.
PROMISED_MORE = {"never-runs", "never-stays", "no-effect", "outside-formation"}
# Its old text said "If you do" of an offer that is no price.
ONLY_AN_OFFER = re.compile(r"If (you|they) (accept|decline)|if (you|they) (accept|decline)")


@pytest.mark.parametrize("lang", ["en", "fi"])
@pytest.mark.parametrize("name", TEXTS)
def test_an_old_text_reads_back(name, lang, tmp_path):
    (tmp_path / "tags.json").write_text(json.dumps({"tags": TEXTS[name]["tags"], "cards": []}))
    wall = {"name": "Tagged", "kind": "event", "tags": [*TEXTS[name]["tags"]], "copies": 0}
    (tmp_path / "card.json").write_text(json.dumps({"cards": [wall, *FILLERS]}))
    cards = core() if name == "core" else jp.load(tmp_path)
    compared = 0
    for card in TEXTS[name]["cards"]:
        meant = checked(card["script"], card["kind"], cards)
        if {p.code for p in meant.problems} & PROMISED_MORE or ONLY_AN_OFFER.search(meant.text()):
            assert name != "core"
            continue
        read = checked(card[lang], card["kind"], cards)
        assert read.ok, (card[lang], read.problems)
        alike = read.text() == meant.text()
        assert alike or play_alike(card["kind"], card["script"], card[lang], cards), card[lang]
        compared += 1
    assert compared > len(TEXTS[name]["cards"]) / 2
