"""Each mechanic's scenarios, and its generated texts as they are printed and read back."""

import re
from pathlib import Path
from random import Random

import pytest

import jalkapallo as jp
from jalkapallo.cards.card import KINDS
from tests.support import mechanic_texts
from tests.support.scripts import checked, play_alike

FILES = sorted((Path(__file__).parents[1] / "data/mechanics").glob("*.yaml"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_scenarios_pass(file):
    results = jp.run_scenarios(file)
    assert results, str(results)


@pytest.mark.parametrize("lang", ["en", "fi"])
@pytest.mark.parametrize("mechanic", mechanic_texts.mechanics())
def test_printed_text_reads_back(mechanic, lang):
    cards, write = mechanic_texts.set_of(), mechanic_texts.mechanics()[mechanic].text
    for seed, kind in enumerate([*KINDS] * 5):
        if script := write(Random(f"{lang} {seed}"), kind):
            first = checked(script, kind, cards)
            assert first.ok, (script, first.problems)
            text = first.text(lang)
            again = checked(text, kind, cards)
            assert again.ok, (text, again.problems)
            assert (again.text("en"), again.text("fi")) == (first.text("en"), first.text("fi"))
            assert not re.search(r"  | [,.;:)]|,[,.;:)]|[{}\[\0]|None|\. [a-zäö]", text)
            assert seed > 2 or play_alike(kind, script, text, cards, matches=1), text
