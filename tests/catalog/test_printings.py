"""Errata, reprints, rulings, former names and the designer's own keys."""

import datetime
import pickle

import pytest

import jalkapallo as jp
from jalkapallo.cards.card import art_folder
from jalkapallo.catalog.legality import Legality
from jalkapallo.catalog.loading import cards_from_dict, load_sets
from jalkapallo.catalog.written import cards_as_written, sets_as_written
from tests.support.card_files import write
from tests.support.winter import FIRST, WINTER, write_sets


@pytest.fixture
def cards(tmp_path):
    return jp.load(*write_sets(tmp_path))


def with_more(folder, text):
    (folder / "z.yaml").write_text(text, "utf-8")
    return *write_sets(folder), folder / "z.yaml"


def legality(**deck):
    return Legality(jp.load_variant({"base": "league", "deck": deck}))


def test_a_card_has_its_keys(cards):
    iceman = cards["iceman"]
    assert (iceman.rarity, iceman.number, iceman.artist) == ("rare", 12, "own sketch")
    assert iceman.released == datetime.date(2027, 1, 15)
    assert iceman.extra == {"x-owner": "design"}
    assert iceman.rulings[0].date == datetime.date(2027, 2, 1)
    assert pickle.loads(pickle.dumps(cards)) == cards


def test_own_keys_are_numbers_only_if_they_read_back_alike(tmp_path):
    text = "cards: [{name: A, kind: event, x-a: [7, 1.5, 007, 1.10, true, No, {b: null}]}]"
    assert jp.load(*with_more(tmp_path, text))["a"].extra == {
        "x-a": [7, 1.5, "007", "1.10", True, "No", {"b": None}]
    }


def test_an_erratum_holds_while_its_set_is_loaded(tmp_path):
    first, winter = write_sets(tmp_path)
    assert jp.load(first)["poacher"].attack == 3
    for order in ((first, winter), (winter, first)):
        poacher = jp.load(*order)["poacher"]
        (erratum,) = poacher.errata
        assert (poacher.attack, poacher.set, erratum.set) == (4, "first", "winter")
        assert (erratum.old, erratum.new) == ({"attack": 3}, {"attack": 4})


def test_the_later_date_stands_wherever_it_is_written(tmp_path):
    text = "errata: [{card: Poacher, date: 2027-02-01, attack: 9, name: {fi: Kärki}}]"
    cards = jp.load(*with_more(tmp_path, text))
    assert (cards["poacher"].attack, cards["poacher"].name) == (4, jp.Text("Poacher", "Kärki"))
    assert [each.old["attack"] for each in cards["poacher"].errata] == [3, 9]
    assert cards.find("Maalintekijä").id == "poacher"


def test_a_reprint_takes_what_it_does_not_give(cards, tmp_path):
    promo = cards["poacher-promo"]
    assert (promo.attack, promo.cost, promo.flavour) == (4, 5, "Always there.")
    assert (promo.rarity, promo.set, promo.copies) == ("promo", "winter", 0)
    assert promo.tag_labels("fi") == ("Laituri",)
    assert art_folder(promo) == tmp_path
    assert cards.find("Poacher").id == "poacher"


def test_a_reprint_of_a_reprint_and_a_ruling_from_another_set(tmp_path):
    text = "cards: [{id: foil, reprints: poacher-promo}]\nrulings: [{card: poacher, text: 'Yes.'}]"
    foil = jp.load(*with_more(tmp_path, text))["foil"]
    assert (foil.reprints, foil.rulings) == ("poacher", (jp.Ruling(text="Yes."),))


def test_former_names(tmp_path):
    text = "cards: [{id: team-talk, name: Huddle, kind: event}]"
    cards = jp.load(*with_more(tmp_path, text))
    assert [cards.find(name).id for name in ("snowman", "Team Talk")] == ["iceman", "team-talk"]


@pytest.mark.parametrize(
    ("query", "found"),
    [("snowm", ["iceman"]), ("name:snow", ["iceman"]), ("poach", ["poacher"]), ("!Snowman", [])],
)
def test_search_finds_part_of_a_former_name(tmp_path, query, found):
    text = "errata: [{card: poacher, date: 2028-01-01, name: Fox}]"
    cards = jp.load(*with_more(tmp_path, text))
    assert [card.id for card in cards.search(f"{query} -is:reprint")] == found


def test_show_keeps_the_lines_of_a_ruling_together(tmp_path, cli):
    text = 'cards: [{name: Fog, kind: event, rulings: [{text: "One.\\nTwo."}, {text: Three.}]}]'
    shown = cli("show", "fog", "--cards", write(tmp_path, "fog.yaml", text)).stdout
    assert shown.endswith("rulings:\n  One.\n    Two.\n  Three.\n")


def test_a_card_that_has_a_name_today_owns_it(tmp_path):
    cards = jp.load(*with_more(tmp_path, "cards: [{name: Snowman, kind: event}]"))
    assert cards.find("Snowman").id == "snowman"
    assert legality(banned=["snowman"]).allows(cards["iceman"])


@pytest.mark.parametrize(
    ("text", "severity", "code", "said"),
    [
        (
            "errata: [{card: poacher, date: 2027-03-01, attack: 5}]",
            "error",
            "conflicting-errata",
            "winter.yaml",
        ),
        (
            "errata: [{card: poachr, date: 2027-03-01, attack: 5}]",
            "error",
            "unknown-card",
            "Poacher",
        ),
        (
            "errata: [{card: sweeper, date: 2027-02-30, attack: 5}]",
            "error",
            "bad-value",
            "no such day",
        ),
        (
            "errata: [{card: sweeper, date: 1.3.2027, attack: 5}]",
            "error",
            "bad-value",
            "2027-01-15",
        ),
        (
            "errata: [{card: offside, date: 2027-03-01, attack: 5}]",
            "error",
            "misplaced-key",
            "referee",
        ),
        (
            "errata: [{card: offside, date: 2027-03-01, script: 'any time, drwa 1'}]",
            "error",
            "unknown-word",
            "draw",
        ),
        (
            "errata: [{card: poacher-promo, date: 2027-03-01, cost: 1}]",
            "error",
            "reprint-differs",
            '"poacher"',
        ),
        ("errata: [{card: sweeper, date: 2027-03-01}]", "warning", "no-effect", "ruling"),
        ("cards: [{id: a, reprints: poacher, defence: 2}]", "error", "reprint-differs", "defence"),
        ("cards: [{id: a, reprints: poacher, copies: 2}]", "warning", "no-effect", "shared deck"),
        ("cards: [{id: a, reprints: a}]", "error", "bad-value", "circle"),
        ("cards: [{id: a, reprints: nobody}]", "error", "unknown-card", "nobody"),
        ("cards: [{reprints: poacher}]", "error", "missing-key", '"id"'),
        (
            "cards: [{id: a, name: poacher, kind: event}]",
            "warning",
            "same-name",
            "reprints: poacher",
        ),
        ("cards: [{name: A, kind: event, tags: [Laituri]}]", "warning", "label-as-tag", '"winger"'),
        ("cards: [{name: A, kind: event, text: Go wild.}]", "warning", "no-effect", "blank"),
    ],
)
def test_faults_are_reported_where_they_are_written(tmp_path, text, severity, code, said):
    (problem,) = jp.validate(*with_more(tmp_path, text))
    assert (problem.severity, problem.code, problem.line) == (severity, code, 1)
    assert problem.file.endswith("z.yaml")
    assert said.lower() in problem.message.lower()


def test_an_expansion_of_the_core_set_is_checked_alone_but_loaded_with_it(tmp_path):
    name = jp.load()[0].id
    (tmp_path / "a.yaml").write_text(f"cards: [{{id: promo, reprints: {name}}}]")
    assert jp.validate(tmp_path) == []
    with pytest.raises(jp.CardSetError, match="It is in the core set"):
        jp.load(tmp_path)


def test_a_card_whose_original_is_missing_stands_by_itself():
    card = {"name": "A", "kind": "event", "script": "draw 1", "reprints": "gone"}
    assert legality().shared_copies(cards_from_dict({"cards": [card]})["a"]) == 1


def test_own_wording_is_the_sets_unless_a_card_says_otherwise():
    events = [{"name": "A", "kind": "event"}, {"name": "B", "kind": "event", "own_wording": False}]
    cards = cards_from_dict({"own_wording": True, "cards": events})
    assert [card.own_wording for card in cards] == [True, False]


def test_cards_are_written_with_their_history(cards):
    content = cards_as_written(cards)
    assert content["cards"][0]["attack"] == 3
    assert content["cards"][-1] == {"id": "poacher-promo", "rarity": "promo", "reprints": "poacher"}
    again = cards_from_dict(content)
    assert again == cards
    assert again["poacher"].errata[0].note == "He scored too rarely."
    assert cards_from_dict(cards_as_written(cards[-1:])) == cards[-1:]


def test_a_set_is_written_without_the_one_that_it_adds_to(tmp_path):
    content = sets_as_written(load_sets(write_sets(tmp_path)[1:], alone=True)[1])
    assert content["cards"][1] == {"id": "poacher-promo", "reprints": "poacher", "rarity": "promo"}
    assert (content["released"], content["errata"][0]["attack"]) == ("2027-01-15", 4)
    assert content["x-back"] == {"kind": "player", "attack": 3, "defence": 1}


@pytest.mark.parametrize(
    ("deck", "limits", "shared"),
    [  # for Poacher, Sweeper, Offside, Iceman and the reprint of Poacher
        ({}, [3, 3, 3, 3, 3], [4, 4, 2, 3, 0]),
        ({"banned": ["poacher-promo", "Snowman"]}, [0, 3, 3, 0, 0], [0, 4, 2, 0, 0]),
        ({"limits": {"poacher": 1, "offside": 5}}, [1, 3, 5, 3, 1], [1, 4, 2, 3, 0]),
        ({"sets": ["first"]}, [3, 3, 3, 0, 3], [4, 4, 2, 0, 0]),
        ({"sets": ["winter"]}, [3, 0, 0, 3, 3], [4, 0, 0, 3, 0]),
    ],
)
def test_a_card_and_its_reprints_are_one_to_a_variant(cards, deck, limits, shared):
    rules = legality(**deck)
    assert list(map(rules.limit, cards)) == limits
    assert list(map(rules.shared_copies, cards)) == shared
    assert rules.strays(cards) == []


def test_what_names_nothing_is_reported(tmp_path):
    text = "variant: {deck: {sets: [wintr], banned: [poachr], limits: {icemen: 1}}}"
    problems = jp.validate(*with_more(tmp_path, text))
    assert [each.message.split()[-1] for each in problems] == [
        '"winter"?',
        '"poacher"?',
        '"iceman"?',
    ]


def test_a_log_has_the_card_as_it_was_played(tmp_path):
    cards = jp.load(*write_sets(tmp_path, FIRST.replace("copies: 4", "copies: 20"), WINTER))
    jp.write_log(jp.Match(cards, seed=1), tmp_path / "a.jsonl")
    assert "x-owner" not in (tmp_path / "a.jsonl").read_text("utf-8")
    assert jp.read_log(tmp_path / "a.jsonl").cards["poacher"].attack == 4


def test_a_name_that_an_erratum_makes_a_second_of_is_warned_of_there(tmp_path):
    path = tmp_path / "errata.yaml"
    path.write_text("errata: [{card: diver, date: 2027-03-01, name: Offside}]")
    (problem,) = jp.validate(path, cards="core")
    assert (problem.code, problem.file) == ("same-name", str(path))
