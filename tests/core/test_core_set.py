"""What the core set promises, short of its balance: `tests/benchmarks/core_set.py` has that."""

from pathlib import Path

import pytest
import yaml

import jalkapallo as jp
from jalkapallo.cards.card import tree_of
from jalkapallo.catalog.decks.lists import shipped_decks
from jalkapallo.script import tree
from jalkapallo.script.moments import MOMENTS
from jalkapallo.script.steps.book import Book

CARDSETS = Path(__file__).parents[2] / "cardsets"
CARDS = jp.load()
LEAGUE = jp.load_variant("league").deck
NODES = [node for card in CARDS for node in tree.walk(tree_of(card))]
SCENARIO_FILES = [
    yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)
    for file in sorted(CARDSETS.glob("scenarios/*.yaml"))
]


def test_the_folder_has_not_even_a_warning():
    assert jp.validate(CARDSETS) == []


def test_there_are_sixty_cards_of_all_three_kinds():
    assert len(CARDS) >= 60
    assert {card.kind for card in CARDS} == {"player", "event", "referee"}


@pytest.mark.parametrize("field", ["name", "flavour"])
@pytest.mark.parametrize("lang", ["en", "fi"])
def test_every_card_has_words_of_its_own_in_both_languages(field, lang):
    texts = {getattr(getattr(card, field), lang) for card in CARDS}
    assert len(texts - {""}) == len(CARDS)


def test_every_tag_has_a_label_in_both_languages():
    for card in CARDS:
        assert len({*card.tags, *card.tag_labels("en"), *card.tag_labels("fi")}) == 3 * len(
            card.tags
        )


def test_every_tag_matters_to_some_script():
    asked_for = {node.tag for node in NODES if isinstance(node, tree.TagTest)}
    assert asked_for == {tag for card in CARDS for tag in card.tags}


def test_no_two_cards_play_alike():
    plays = {(c.kind, c.attack, c.defence, c.shirt, tree_of(c)) for c in CARDS}
    assert len(plays) == len(CARDS)


def test_every_step_and_every_kind_of_sentence_is_used():
    steps = "draw discard book reveal score choose remove return take give play stay cancel"
    assert {*steps.split(), "end-attack", "if", "may", "either"} == {
        node.does for node in NODES if isinstance(node, tree.Step)
    }
    assert {tree.Do, tree.OnlyIf, tree.When, tree.Have} <= {type(node) for node in NODES}
    assert {node.colour for node in NODES if isinstance(node, Book)} == {"yellow", "red"}


def test_every_moment_is_used():
    moments = {node.moment and node.moment.name for node in NODES if isinstance(node, tree.When)}
    assert moments == {
        *(name for name, row in MOMENTS.items() if row.always),
        None,
    }  # None is `any time`


def test_every_scripted_card_has_a_scenario_that_is_named_for_it_and_fields_it():
    scenarios = [scenario for file in SCENARIO_FILES for scenario in file["scenarios"]]

    def fields(scenario, card):
        teams = (scenario["position"].get(team, {}) for team in ("home", "away"))
        return any(card.id in team.get("formation", ()) for team in teams) or any(
            move.endswith(f" play {card.id}") for move in scenario.get("moves", ())
        )

    untested = [
        card.id
        for card in CARDS
        if card.script
        and not any(s["name"].startswith(f"{card.name.en} ") and fields(s, card) for s in scenarios)
    ]
    assert untested == []


def test_the_scenarios_pass_on_the_cards_as_shipped():
    assert not any("cards" in file for file in SCENARIO_FILES)
    results = jp.run_scenarios(CARDSETS / "scenarios", cards=CARDS)
    assert results, str(results)


def test_four_legal_decks_are_shipped_and_no_two_share_half_their_cards():
    decks = [jp.load_deck(name) for name in shipped_decks()]
    assert [jp.check_deck(deck, "league") for deck in decks] == [[]] * 4
    for index, one in enumerate(decks):
        for other in decks[:index]:
            shared = sum(min(list(one).count(c), list(other).count(c)) for c in set(one))
            assert shared < LEAGUE.size / 2


def test_the_budget_binds():
    def dearest(cards, count):
        costs = sorted(
            (card.cost for card in cards for _ in range(LEAGUE.max_copies)), reverse=True
        )
        return sum(costs[:count])

    players = [card for card in CARDS if card.kind == "player"]
    others = [card for card in CARDS if card.kind != "player"]
    spent = dearest(players, LEAGUE.min_players) + dearest(others, LEAGUE.size - LEAGUE.min_players)
    assert spent > 1.25 * LEAGUE.budget
    assert min(card.cost for card in CARDS) >= 1
