"""Every error is a `JalkapalloError`, even for the arguments that people mix up."""

import pytest

import jalkapallo as jp

CALLS = {
    "a set's id for its cards": lambda cards: jp.save_cards("core", "set.csv"),
    "a path before the cards": lambda cards: jp.save_cards("set.csv", cards),
    "nothing to compare": lambda cards: jp.diff(None, cards),
    "a switch for a callback": lambda cards: jp.simulate(cards, matches=1, progress=True),
    "a switch for a folder": lambda cards: jp.simulate(cards, matches=1, log=True),
    "a deck's name for a deck": lambda cards: jp.check_deck("the-wall"),
    "no deck": lambda cards: jp.check_deck(None),
    "no folder": lambda cards: jp.new_project(None),
    "no file to print": lambda cards: jp.print_cards(cards[0], None),
    "loaded cards for files": lambda cards: jp.validate("core", cards=cards),
    "a number for a card": lambda cards: jp.balance(cards, only=1),
    "a number for an offset": lambda cards: jp.print_cards(cards[0], "a.pdf", offset=1),
    "text for a resolution": lambda cards: jp.print_cards(cards[0], "a.png", dpi="300"),
    "no folder of fonts": lambda cards: jp.print_cards(cards[0], "a.png", font_dirs=None),
    "no name": lambda cards: cards.find(None),
}


@pytest.mark.parametrize("slip", CALLS)
def test_a_wrong_argument_is_a_usage_error(slip, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(jp.UsageError):
        CALLS[slip](jp.load())
    assert list(tmp_path.iterdir()) == []


def test_no_cards_give_no_figures():
    with pytest.raises(jp.CardSetError, match="no card"):
        jp.simulate([], matches=1)
