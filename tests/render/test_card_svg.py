"""`card.svg()`: the face with no extra installed."""

from xml.etree import ElementTree

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import jalkapallo as jp

CARDS = jp.load()


def texts(svg):
    return list(ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text"))


def words(svg):
    return " ".join(text.text or "" for text in texts(svg)).split()


@pytest.mark.parametrize("lang", ["en", "fi"])
def test_every_word_of_every_core_card_is_there_whole(lang):
    for card in CARDS:
        printed = f"{card.name.get(lang)} {card.rules_text(lang)} {card.flavour.get(lang)}"
        assert set(printed.split()) <= set(words(card.svg(lang=lang))), card.id


def test_too_much_text_is_cut_above_the_footer():
    svg = attrs.evolve(CARDS["corner"], text="Long words and more. " * 500).svg()
    assert any(word.endswith("…") for word in words(svg))
    assert len(texts(svg)) < 40


@given(st.text(), st.text())
def test_any_text_gives_a_well_formed_picture(name, text):
    card = jp.EventCard(id="odd", name=name, text=f"<script/>{text}\uffff")
    assert any(word.startswith("<script/>") for word in words(card.svg()))


def test_an_unknown_language_is_a_usage_error():
    with pytest.raises(jp.UsageError):
        CARDS[0].svg(lang="sv")
