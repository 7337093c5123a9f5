"""What the bundled sets promise, short of their balance: `benchmarks/bundled_sets.py` has that."""

import functools
from pathlib import Path

import pytest
import yaml

import jalkapallo as jp
from jalkapallo.cards.card import tree_of
from jalkapallo.script import tree
from jalkapallo.script.moments import MOMENTS
from jalkapallo.script.steps.book import Book

CARDSETS = Path(__file__).parents[2] / "cardsets"
LEAGUE = jp.load_variant("league").deck
SCENARIOS = {"core": ("players", "events", "referees")}
SCENARIOS["matchday"] = tuple(f"matchday-{kind}" for kind in SCENARIOS["core"])
DECKS = {
    "core": ["long-build-up", "quick-strike", "the-wall", "wing-play"],
    "matchday": ["home-advantage", "old-guard", "smash-and-grab", "youth-academy"],
}
load = functools.cache(jp.load)


@pytest.fixture(params=["core", "matchday"])
def name(request):
    return request.param


@pytest.fixture
def cards(name):
    return load(name)


def nodes_of(cards):
    return [node for card in cards for node in tree.walk(tree_of(card))]


def scenario_files(name):
    return [CARDSETS / "scenarios" / f"{stem}.yaml" for stem in SCENARIOS[name]]


def test_the_folder_has_not_even_a_warning():
    assert jp.validate(CARDSETS) == []


def test_there_are_enough_cards_of_all_three_kinds(name, cards):
    assert len(cards) >= {"core": 60, "matchday": 80}[name]
    assert {card.kind for card in cards} == {"player", "event", "referee"}


@pytest.mark.parametrize("field", ["name", "flavour"])
@pytest.mark.parametrize("lang", ["en", "fi"])
def test_every_card_of_either_set_has_words_of_its_own_in_both_languages(field, lang):
    both = [*load("core"), *load("matchday")]
    texts = {getattr(getattr(card, field), lang).casefold() for card in both}
    assert len(texts - {""}) == len({card.id for card in both}) == len(both)


def test_every_tag_has_a_label_in_both_languages(cards):
    for card in cards:
        words = {*card.tags, *card.tag_labels("en"), *card.tag_labels("fi")}
        assert len(words) == 3 * len(card.tags)


def test_every_tag_matters_to_some_script(cards):
    asked_for = {node.tag for node in nodes_of(cards) if isinstance(node, tree.TagTest)}
    assert asked_for == {tag for card in cards for tag in card.tags}


def test_no_two_cards_play_alike(cards):
    plays = {(c.kind, c.attack, c.defence, c.shirt, frozenset(c.tags), tree_of(c)) for c in cards}
    assert len(plays) == len(cards)


def test_core_uses_every_basic_step_and_every_kind_of_sentence():
    nodes = nodes_of(load("core"))
    steps = "draw discard book reveal score choose remove return take give play stay cancel"
    assert {*steps.split(), "end-attack", "if", "may", "either"} == {
        node.does for node in nodes if isinstance(node, tree.Step)
    }
    assert {tree.Do, tree.OnlyIf, tree.When, tree.Have} <= {type(node) for node in nodes}
    assert {node.colour for node in nodes if isinstance(node, Book)} == {"yellow", "red"}


def test_core_uses_every_basic_moment():
    triggers = [node for node in nodes_of(load("core")) if isinstance(node, tree.When)]
    assert {node.moment and node.moment.name for node in triggers} == {
        *(name for name, row in MOMENTS.items() if row.always),
        None,  # any time
    }


@pytest.mark.parametrize(
    "parts",
    [
        pytest.param({"RankTest", "Them", "ThatMany"}, id="picking cards"),
        pytest.param({"EachTeam"}, id="teams"),
        pytest.param({"RollDie", "Coin", "Played", "Instead"}, id="numbers and chance"),
        pytest.param({"Boost", "Double", "Swap", "CountDouble", "HaveExactly"}, id="points"),
        pytest.param({"Lasting", "Sideline", "Keep"}, id="time"),
        pytest.param({"Make", "Transfer", "Banish", "TurnUp", "ToDeck"}, id="moving and making"),
        pytest.param({"ends turn", "saved", "ends attack", "ends half", "removes"}, id="moments"),
        pytest.param({"CannotPlay", "ExtraPlays", "Shirts", "WinsTies", "Cost"}, id="rules"),
        pytest.param({"Protected"}, id="protection"),
        pytest.param({"Shoot", "ExtraAttack"}, id="the course of an attack"),
        pytest.param({"Ability", "PutCounters"}, id="abilities and counters"),
    ],
)
def test_matchday_uses_every_mechanic(parts):
    nodes = nodes_of(load("matchday"))
    assert parts <= {n.name if isinstance(n, tree.Moment) else type(n).__name__ for n in nodes}


def test_matchday_is_numbered_and_its_rarities_follow_its_copies():
    cards = load("matchday")
    assert [card.number for card in cards] == list(range(1, len(cards) + 1))
    for card in cards:
        assert card.rarity == {1: "rare", 2: "uncommon"}.get(card.copies, "common")


def test_every_scripted_card_has_a_scenario_that_is_named_for_it_and_fields_it(name, cards):
    files = [yaml.load(f.read_text("utf-8"), yaml.BaseLoader) for f in scenario_files(name)]
    assert not any("cards" in file for file in files)
    scenarios = [scenario for file in files for scenario in file["scenarios"]]

    def fields(scenario, card):
        teams = [scenario["position"].get(team, {}) for team in ("home", "away")]
        in_play = [team.get(zone, ()) for team in teams for zone in ("formation", "sideline")]
        return any(card.id in zone for zone in in_play) or any(
            move.endswith(f" play {card.id}") for move in scenario.get("moves", ())
        )

    untested = [
        card.id
        for card in cards
        if card.script
        and not any(s["name"].startswith(f"{card.name.en} ") and fields(s, card) for s in scenarios)
    ]
    assert untested == []


def test_the_scenarios_pass_on_the_cards_as_shipped(name, cards):
    results = jp.run_scenarios(*scenario_files(name), cards=cards)
    assert results, str(results)


def test_four_legal_decks_are_shipped_and_no_two_share_half_their_cards(name, cards):
    decks = [jp.load_deck(deck, cards) for deck in DECKS[name]]
    assert [jp.check_deck(deck, "league") for deck in decks] == [[]] * 4
    for index, one in enumerate(decks):
        for other in decks[:index]:
            shared = sum(min(list(one).count(c), list(other).count(c)) for c in set(one))
            assert shared < LEAGUE.size / 2


def test_the_budget_binds(cards):
    def dearest(cards, count):
        costs = sorted(
            (card.cost for card in cards for _ in range(LEAGUE.max_copies)), reverse=True
        )
        return sum(costs[:count])

    players = [card for card in cards if card.kind == "player"]
    others = [card for card in cards if card.kind != "player"]
    spent = dearest(players, LEAGUE.min_players) + dearest(others, LEAGUE.size - LEAGUE.min_players)
    assert spent > 1.2 * LEAGUE.budget
    assert min(card.cost for card in cards) >= 1


def test_the_usual_opponents_are_the_decks_that_the_cards_can_make(name, cards):
    assert list(jp.build_deck(cards, matches=8, bot="random", seed=1).opponents) == DECKS[name]


def test_a_shipped_deck_finds_its_set_or_says_which_to_load():
    assert {card.set for card in jp.load_deck("old-guard")} == {"matchday"}
    with pytest.raises(jp.DeckError, match="--cards matchday"):
        jp.load_deck("old-guard", load("core"))


def test_loaded_together_each_card_means_what_it_did():
    alone = {card.id: tree_of(card) for name in DECKS for card in load(name)}
    assert {card.id: tree_of(card) for card in jp.load("core", "matchday")} == alone


def test_a_folder_called_matchday_wins_and_one_called_core_does_not(tmp_path, monkeypatch):
    for name in DECKS:
        (tmp_path / name).mkdir()
        (tmp_path / name / "own.yaml").write_text("cards: [{name: Mine, kind: event}]")
    (tmp_path / "jalkapallo.toml").write_text('cards = ["matchday"]')
    assert [card.id for card in jp.load_project(tmp_path).cards] == ["mine"]
    monkeypatch.chdir(tmp_path)
    assert [card.id for card in jp.load("matchday")] == ["mine"]
    assert len(jp.load("core")) == len(load("core")) > 1
