import gc
import importlib
import json
import pkgutil
import re

import pytest

import jalkapallo as jp
from jalkapallo.phrases import Phrase, Phrasebook

DREW = Phrase(("{team} draw a card.", "{team} draw {count} cards."), "{team} nostaa: {count}.")


def slots(wording):
    """Without `count`, which a singular may put into words."""
    forms = [wording] if isinstance(wording, str) else wording
    return {frozenset(re.findall(r"(?<!{){(\w+)", form)) - {"count"} for form in forms}


def test_every_phrase_has_the_same_slots_in_both_languages():
    for module in pkgutil.walk_packages(jp.__path__, "jalkapallo."):
        if module.name != "jalkapallo.__main__":
            importlib.import_module(module.name)
    phrases = [each for each in gc.get_objects() if type(each) is Phrase]
    assert DREW in phrases
    assert [each for each in phrases if len(slots(each.en) | slots(each.fi)) > 1] == []


@pytest.mark.parametrize(("count", "cards"), [(0, "0 cards"), (1, "a card"), (2, "2 cards")])
def test_the_count_chooses_the_form(count, cards):
    assert DREW("en", team="Home", count=count) == f"Home draw {cards}."


def test_what_fills_a_slot_stays_text():
    assert DREW("fi", team="{count}", count=2) == "{count} nostaa: 2."


def test_a_phrasebook_speaks_one_language_and_goes_to_a_page_as_json():
    say = Phrasebook({"drew": DREW}, "en")
    assert say("drew", team="Away", count=1) == "Away draw a card."
    assert json.loads(json.dumps(say.wordings())) == {"drew": list(DREW.en)}
    with pytest.raises(jp.UsageError, match="sv"):
        Phrasebook({}, "sv")
