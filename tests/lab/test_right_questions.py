"""Planted truths: blanks, outclassed cards and pairs, and the words that point them out."""

import json
from pathlib import Path

import pytest

import jalkapallo as jp
from jalkapallo.lab.balance import pairs
from jalkapallo.lab.statistics.intervals import discoveries
from tests.support.planted import OWN, SHORT, Eager, event, player, squad

ALL_CALLED_FAIR = Path(__file__).parents[1] / "data/misleading/all-called-fair.yaml"
RUN = {"variant": SHORT | {"hand_size": 4}, "bot": Eager(), "seed": 1}
STAR = player("star", 6, 6, copies=3)
LOCK = player("lock", 1, 1, copies=3, tags=["lock"])
KEY = player(
    "key", 1, 1, copies=3, script="your players with tag lock have +9 attack and +9 defence"
)


def said(report, lang="en"):
    return {each.code: each for each in report.findings(lang=lang)}


def test_a_blank_is_worth_nothing_and_an_average_card_one():
    blanks = jp.EventCard(id="blank", name="Nothing", copies=2), player("ghost", 0, 0, copies=2)
    cards = [player("big", 3, 3, copies=10), player("small", 2, 2, copies=10), *blanks]
    report = jp.balance(cards, matches=700, **RUN | {"variant": SHORT | {"hand_size": 2}})
    assert abs(report["blank"].worth) < 0.35
    assert abs(report["ghost"].worth) < 0.35
    assert sum(card.worth * card.card.copies for card in report.cards) == pytest.approx(24)
    assert set(said(report)["blank"].cards) == {"blank", "ghost"}
    # With no costs printed and no budget, an average card costs what it does in the league.
    assert report["big"].suggested_cost == round(4 * report["big"].worth) > 4
    assert report["blank"].suggested_cost == 1


def test_suggested_costs_follow_the_budget_or_else_the_printed_costs():
    cards = [player("big", 3, 3, copies=10, cost=30), player("small", 2, 2, copies=10, cost=10)]
    for rules, average in (({}, 20), ({"size": 10, "budget": 70}, 7)):
        variant = SHORT | {"hand_size": 2, "deck": rules}
        big = jp.balance(cards, matches=60, **RUN | {"variant": variant})["big"]
        assert big.suggested_cost == round(average * big.worth)


def test_a_bot_that_knows_only_the_real_cards_still_gets_its_values():
    class Narrow(Eager):
        def choose(self, view):
            assert len(view.cards) == 4
            return super().choose(view)

    report = jp.balance(squad(STAR), matches=60, **RUN | {"bot": Narrow()})
    assert (report.blank, report["star"].worth) == (None, None)
    assert report["star"].value > 0


def test_a_card_outclasses_those_that_it_equals_in_every_way_and_beats_in_one():
    cards = [
        player("plain", 2, 2, 2, copies=9),
        player("twin", 2, 2, 2, tags=["unasked"]),
        player("sooner", 2, 2, 1, copies=9, cost=5),
        player("lopsided", 9, 1, 2),
        player("scripted", 1, 1, 2, script="draw a card"),
        player("lock", 1, 2, 2, tags=["lock"]),
        KEY,
    ]

    def found(**rules):
        variant = SHORT | {"deck": rules}
        report = jp.balance(cards, matches=20, **RUN | {"variant": variant})
        return {card.id: set(card.outclasses) for card in report.cards if card.outclasses}

    assert found() == {"sooner": {"plain", "twin", "lock"}}
    assert found(budget=100) == {}


def test_cards_that_were_all_called_fair_are_told_apart(cli):
    call = "balance", "--cards", "core", "--cards", ALL_CALLED_FAIR, "--bot", "random", "-n", 12
    report = json.loads(cli(*call, "--seed", 1, "--json").stdout)
    cards = {card["id"]: card for card in report["cards"]}
    assert {"workhorse", "worse-hanger"} <= set(cards["better-workhorse"]["outclasses"])
    assert "worse-hanger" in cards["goal-hanger"]["outclasses"]
    assert "wing-back" not in cards["workhorse"]["outclasses"]  # it has the tags
    findings = {each["code"]: each for each in report["findings"]}
    assert set(findings["blank"]["cards"]) == {"blank-player", "blank-event"}
    assert {"workhorse", "worse-hanger"} <= set(findings["outclassed"]["cards"])


@pytest.fixture(scope="module")
def paired():
    return jp.balance(squad(STAR, LOCK, KEY), pairs=True, matches=600, **RUN)


def test_a_pair_that_works_only_together_comes_first(paired):
    assert paired.pairs[0].cards == ("key", "lock")
    assert paired.pairs[0].low > paired.tolerance / 2
    assert paired.to_dict()["pairs"][0].keys() == {"cards", "value", "low", "high"}


def test_a_set_with_no_such_pair_yields_none():
    idle_key = KEY.replace(script="your players have +1 attack")
    assert jp.balance(squad(STAR, LOCK, idle_key), pairs=True, matches=600, **RUN).pairs == ()
    assert jp.balance(squad(STAR), matches=20, **RUN).pairs is None


def test_pairs_are_found_in_own_decks_and_in_little_memory(monkeypatch):
    monkeypatch.setattr(pairs, "_HELD_NUMBERS", 0)
    decks = "3 lock\n3 key\n5 runner\n5 marker\n", "8 runner\n8 marker\n"
    run = RUN | {"variant": OWN | {"hand_size": 4}, "decks": decks, "matches": 500}
    report = jp.balance(squad(LOCK, KEY), pairs=True, only="key", **run)
    assert report.pairs[0].cards == ("key", "lock")


def test_false_discoveries_are_held_to_one_in_twenty():
    # Of ten, the nth smallest passes at n × 0.005, and takes all the smaller ones with it.
    assert discoveries([0.5, 0.014, 0.011, 0.9, 0.001, 0.03, 0.2, 0.3, 0.4, 0.6]) == [4, 2, 1]
    assert discoveries([0.006] + [0.5] * 9) == discoveries([]) == []


def test_a_report_leads_with_what_needs_attention_in_both_languages(paired):
    assert paired.findings()[0].text.startswith("Too strong together: key + lock (+0.")
    assert said(paired, "fi")["pair"].text.startswith("Yhdessä liian vahvoja: key + lock (+0,")
    page = paired._repr_html_()
    assert page.index("key + lock") < page.index("Goals a match")
    with pytest.raises(jp.UsageError, match="language"):
        paired.findings(lang="sv")


def test_the_game_as_a_whole_has_findings_too(cli, tmp_path):
    cards = squad(event("foul", "you get a red card", copies=12))
    run = {"variant": SHORT, "matches": 40, "seed": 1}
    assert "red-cards" in said(jp.simulate(cards, home=Eager(), away=Eager(), **run))
    assert "red-cards" not in said(jp.simulate(squad(), home=Eager(), away=Eager(), **run))
    lines = cli("simulate", "-n", 2, "--home", "random", "--away", "random", "--lang", "fi")
    assert lines.stdout.splitlines()[2].startswith("* Otteluita oli liian vähän")
