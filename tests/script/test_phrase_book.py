"""Each line of the phrase book, which the manual is made from."""

import runpy
from pathlib import Path

import pytest

from jalkapallo.cards.card import tree_of
from jalkapallo.script import declaring, tree
from jalkapallo.script.grammar import patterns
from jalkapallo.script.grammar.phrases import PHRASES
from jalkapallo.script.prose.english import English
from jalkapallo.script.prose.finnish import Finnish
from tests.support.scripts import checked, with_trial_card

STEPS = declaring.every_step()
declaring.load("read")


@pytest.mark.parametrize("example", declaring.EXAMPLES, ids=lambda example: example.en)
def test_a_line_means_the_same_in_both_languages_and_in_the_short_form(example):
    texts = filter(None, (example.en, example.fi, example.short))
    readings = [checked(text, example.kind) for text in texts]
    assert [p for each in readings for p in each.problems if p.code != "deck-search"] == []
    assert [each.lang for each in readings[:2]] == ["en", "fi"]
    for lang in ("en", "fi"):
        (printed,) = {each.text(lang) for each in readings}
        assert checked(printed, example.kind).text(lang) == printed


@pytest.mark.parametrize("step", STEPS)
def test_every_step_is_in_the_phrase_book_and_is_told_in_both_languages(step):
    assert step.block_names or step in English.clauses.keys() & Finnish.clauses.keys()
    cards = (with_trial_card(each.kind, each.en)["trial"] for each in declaring.EXAMPLES)
    assert any(isinstance(node, step) for card in cards for node in tree.walk(tree_of(card)))


@pytest.mark.parametrize("lang", ["en", "fi"])
def test_every_phrase_can_be_reached_and_none_starts_with_itself(lang):
    reached, pending = (
        set(),
        [patterns.Category(lang, name) for name in ("sentence", "aside_number")],
    )
    while pending:
        category = pending.pop()
        if category not in reached and category.name[0] != "#":
            reached.add(category)
            patterns.rules_by_first_word(category)  # which would never end
            pending += slots(patterns.OneOf(tuple(r.pattern for r in patterns.rules(category))))
    declared = {name for name, each in PHRASES.items() if any(getattr(d, lang) for d in each)}
    assert declared - {category.name for category in reached} == set()


def slots(pattern):
    if isinstance(pattern, patterns.Slot):
        return [pattern.category]
    return [each for item in getattr(pattern, "items", ()) for each in slots(item)]


def test_the_page_in_the_manual_is_fresh():
    hook = runpy.run_path(str(Path(__file__).parents[2] / "docs/hooks/phrase_book.py"))
    assert hook["PAGE"].read_text("utf-8") == hook["page"](), "python docs/hooks/phrase_book.py"
