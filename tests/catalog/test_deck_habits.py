"""Lists as other tools export them, and as people paste them."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import jalkapallo as jp
from tests.support.card_files import write
from tests.support.sample_cards import counts_of

DERBY = """
id: derby
name: Derby Day
cards:
  - {name: Fox, kind: player, attack: 4, defence: 0, shirt: 3, number: 12}
  - {id: fox-foil, reprints: fox, number: 99}
  - {id: team-talk, name: Huddle, kind: event, script: draw 2 cards}
  - {id: king, name: 'Old "The King" Fox', kind: player, attack: 3, defence: 1, shirt: 2}
  - {name: V.A.R., kind: event, script: draw 1 card}
"""


@pytest.fixture(scope="module")
def sets(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sets")
    write(folder, "derby.yaml", DERBY)
    write(folder, "promo.yaml", "cards: [{id: fox-promo, reprints: fox}]")
    return folder


@pytest.fixture(scope="module")
def cards(sets):
    return jp.load(sets)


@pytest.mark.parametrize(
    ("line", "card"),
    [
        ("3 Fox", "fox"),
        ("3 Fox (derby) 12", "fox"),
        ("3 Fox [DERBY]", "fox"),
        ("3x Fox (Derby Day) 12 *F* [Attack]", "fox"),
        ("3 [derby:12] Fox", "fox"),
        ("3 Fox|derby|12", "fox"),
        ("3 Fox (derby) 099", "fox-foil"),
        ("3 Fox (promo)", "fox-promo"),
        ("3 Old “The King” Fox", "king"),
        ("3 Old ”The King” Fox", "king"),
        ('"3","Old ""The King"" Fox"', "king"),
        ("3 VAR", "v-a-r"),
        ("3 Team Talk", "team-talk"),
        ("3 Team Talk [derby]", "team-talk"),
        ("About\nName Mine\n\nDeck\n3 Fox", "fox"),
        ("[metadata]\nName=Mine\n[Main]\n3 Fox", "fox"),
        ("Team talk:\n3 Fox", "fox"),
        ("// Sideboard\n// 2 Huddle\n// Main\n3 Fox", "fox"),
    ],
)
def test_exported_lines(sets, cards, tmp_path, line, card):
    assert counts_of(jp.parse_deck(line, cards)) == {card: 3}
    assert jp.validate(write(tmp_path, "mine.deck", line), cards=sets) == []


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ("// Sideboard\n2 Huddle", "sideboard"),
        ("# SIDEBOARD (2)\n\n1 Huddle\n1 Huddle", "sideboard"),
        ("#Maybeboard\n2 Huddle", "sideboard"),
        ("Side:\n2 Huddle", "sideboard"),
        ("2 Huddle # sideboard", "sideboard"),
        ("2 Huddle (winter) 7", "unknown-set"),
    ],
)
def test_a_doubt_is_a_warning_and_the_cards_stay(cli, sets, cards, tmp_path, lines, code):
    path = write(tmp_path, "mine.deck", f"3 Fox\n{lines}")
    assert counts_of(jp.load_deck(path, cards)) == {"fox": 3, "team-talk": 2}
    [doubt] = jp.validate(path, cards=sets)
    assert (doubt.severity, doubt.code, doubt.line) == ("warning", code, 2)
    assert doubt.message in cli("deck", "code", path, "--cards", sets).stderr


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("SB: 2 Fox", "sideboard"),
        ("Creator: 3", "unknown-card"),
        ("== Fox ==", "unknown-card"),
        ("2 Fox+", "unknown-card"),
        ("2 Fox (3)", "unknown-card"),
        ("2 Fox (x3)", "unknown-card"),
    ],
)
def test_what_is_refused(cards, line, code):
    with pytest.raises(jp.DeckError, match=code):
        jp.parse_deck(line, cards)


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ('<?xml version="1.0"?>\n<cockatrice_deck>\n<card number="3" name="Fox"/>', "Cockatrice"),
        ('<?xml version="1.0"?>\n<Deck>\n<Cards Quantity="3" Name="Fox"/>', "XML"),
        ('{\n  "cards": {\n    "fox": 3\n  }\n}', "JSON"),
        ("{\\rtf1\\ansi\n3 Fox\\\n}", "RTF"),
        ("PK\x03\x04\0\0\x08\0", "workbook"),
        (DERBY, "card set"),
    ],
    ids=lambda value: value[:10],
)
def test_another_format_gets_one_message(cards, tmp_path, content, says):
    with pytest.raises(jp.DeckError) as caught:
        jp.load_deck(write(tmp_path, "mine.cod", content), cards)
    [problem] = caught.value.problems
    assert says in problem.message


def test_text_is_never_taken_for_a_path(cards, tmp_path):
    for text in (str(write(tmp_path, "mine.deck", "3 Fox")), "the-wall"):
        with pytest.raises(jp.DeckError, match="unknown-card"):
            jp.parse_deck(text, cards)


@pytest.mark.parametrize(
    "form", ["{}", " {}\r\n", "# name: Mine\n{}  # new", "https://example.org/cards/#deck={}"]
)
def test_a_code_as_it_is_pasted(cards, form):
    deck = jp.Deck({cards["fox"]: 3})
    pasted = jp.parse_deck(form.format(deck.code), cards)
    assert (pasted, pasted.name) == (deck, "Mine" * ("Mine" in form))


def test_details_stay_through_edits_and_pickling(cards):
    text = "# Name: Foxes\n// tekijä: Me\n# notes: One.\n# notes:\n# notes: Two.\n# Else\n3 Fox"
    deck = pickle.loads(pickle.dumps(jp.parse_deck(text, cards).add("fox").remove("fox", 2)))
    assert (deck.name, deck.author, deck.notes) == ("Foxes", "Me", "One.\n\nTwo.")
    assert deck == jp.Deck({cards["fox"]: 2})
    assert pickle.loads(pickle.dumps(deck.counts)) == {cards["fox"]: 2}
    with pytest.raises(TypeError):
        deck.counts[cards["fox"]] = 1


@given(st.text(st.characters(categories=["L", "P", "Z", "N"]) | st.sampled_from("#\n\r")))
def test_any_details_read_back_and_add_no_card(cards, text):
    deck = jp.Deck([cards["fox"]], name=text, author=text, notes=f"{text}\n3 Fox")
    read = jp.parse_deck(str(deck), cards)
    assert (read, read.name, read.author, read.notes) == (deck, deck.name, deck.author, deck.notes)
