"""What holds of every text: it reads back, no word is dropped, and every fix is accepted."""

import random
import re

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import jalkapallo as jp
from jalkapallo.cards.card import KINDS, tree_of
from jalkapallo.script.declaring import EXAMPLES, load
from jalkapallo.script.grammar import patterns
from tests.support.scripts import FACES, checked, core, play_alike
from tests.support.strategies import TAGS, scripts

LANGUAGES = ["en", "fi"]
load("steps")
load("read")
# One tag is on cards of one kind, one on several, and some are called by the game's own words.
CARDS = core().with_cards(
    jp.PlayerCard(id="tagged", name="Tagged", attack=1, defence=1, shirt=1, tags=TAGS, copies=9),
    jp.EventCard(id="tagged-too", name="Tagged Too", tags=TAGS[2:], script="stay", copies=9),
)
SWAPS = {
    "en": [
        (r"\b(\d+)\b", lambda found: str(int(found[0]) + 1)),
        (r"\bopposing ", "friendly "),
        (r"\byour opponent's\b", "your"),
        (r"\byour (?=hand|formation|deck|discard)", "your opponent's "),
        (r"\byour opponent has\b", "you have"),
        (r"\b(?:not|no) ", ""),
        (r"\bother ", ""),
    ],
    "fi": [
        (r"\b(\d+)\b", lambda found: str(int(found[0]) + 1)),
        (r"\bvastustajan (?=kuvio|käde|pak|poistopino)", "oman "),
        (r"\bvastustajalla\b", "sinulla"),
        (r"\bei ole\b", "on"),
    ],
}


def meaning(text, kind):
    keys = {"name": "Trial", "kind": kind, "script": text} | FACES[kind]
    return tree_of(jp.Card.from_dict(keys, cards=CARDS)) if checked(text, kind, CARDS).ok else None


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=8, phases=[Phase.generate])
@given(data=st.data())
def test_printed_text_reads_back(kind, lang, data):
    script = data.draw(scripts(kind))
    text = checked(script, kind, CARDS).text(lang)
    again = checked(text, kind, CARDS)
    assert again.ok, (text, again.problems)
    assert again.text(lang) == text or not again.text(lang)
    assert play_alike(kind, script, text, CARDS, matches=1), text
    assert not re.search(r"  | [,.;:)]|,[,.;:)]|[{}\[\0]|None|\. [a-zäö]", text)


@pytest.mark.parametrize("lang", LANGUAGES)
@settings(max_examples=15, phases=[Phase.generate])
@given(kind=st.sampled_from(list(KINDS)), data=st.data(), seed=st.integers())
def test_another_number_team_or_negation_is_another_card(lang, kind, data, seed):
    text = checked(data.draw(scripts(kind)), kind, CARDS).text(lang)
    changes = [
        text[: found.start()] + re.sub(old, new, text[found.start() :], count=1)
        for old, new in SWAPS[lang]
        for found in re.finditer(old, text)
        # These are so whether they are said or not.
        if not re.match(
            r"other \S*( \S+)? (in|from) (your|either|both) hand|4|2”", text[found.start() :]
        )
    ]
    meant = meaning(text, kind) if changes else None
    assert meant or not changes, text
    for changed in random.Random(seed).sample(changes, min(2, len(changes))):
        assert meaning(changed, kind) != meant, (text, changed)


@pytest.mark.parametrize("lang", LANGUAGES)
@settings(max_examples=12, phases=[Phase.generate])
@given(example=st.sampled_from(EXAMPLES), data=st.data())
def test_a_damaged_text_is_read_or_gets_fixes_that_are_accepted(lang, example, data):
    words = getattr(example, lang).split()
    pieces = st.sampled_from(sorted(patterns.vocabulary(lang))) | st.text(max_size=3)
    at = data.draw(st.integers(0, len(words)))
    words[at : at + data.draw(st.integers(0, 2))] = data.draw(st.lists(pieces, max_size=2))
    reading = checked(" ".join(words), example.kind)
    assert reading.ok or reading.problems[0].severity == "error"
    for problem in reading.problems:
        assert all(checked(fix, example.kind).ok for fix in problem.fixes), words
