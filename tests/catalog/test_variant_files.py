import json

import attrs
import pytest

import jalkapallo as jp
from jalkapallo.catalog.variants import variant_to_dict
from tests.support.card_files import only_problem, write


def test_a_file_gives_keys_over_a_base(tmp_path):
    text = "variant: {base: cup, halves: 1, redraw: no, deck: {size: 30, budget: null}}"
    cup, variant = jp.load_variant("cup"), jp.load_variant(write(tmp_path, "short.yaml", text))
    deck = jp.DeckRules(size=30, max_copies=3, min_players=22, budget=None)
    assert variant == attrs.evolve(cup, name="short", halves=1, redraw=False, deck=deck)


def test_the_base_is_quick_unless_another_is_named():
    assert jp.load_variant({"hand_size": 5}) == jp.Variant(hand_size=5)


@pytest.mark.parametrize("name", ["quick", "league", "cup"])
def test_every_key_reads_back(name):
    later = {"max_players": 4, "events_per_turn": 2, "level_is_goal": True, "red_card_cost": 0}
    assert not later.keys() & variant_to_dict(jp.load_variant(name)).keys()
    variant = jp.load_variant({"base": name, "deck": {"banned": ["offside"]}, **later})
    keys = json.loads(json.dumps(variant_to_dict(variant)))
    assert set(keys) == set(attrs.fields_dict(jp.Variant))
    assert jp.load_variant(keys) == variant


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"halves": 0}, "out-of-range"),
        ({"max_turns": 10**9}, "out-of-range"),
        ({"hand_size": 10**5000}, "limit"),
        ({"deck": {"size": 5001}}, "out-of-range"),
        ({"halves": 10, "attacks_per_half": 50}, "limit"),
        ({"halves": True}, "wrong-type"),
        ({"redraw": 1}, "wrong-type"),
        ({"base": "leage"}, "bad-value"),
        ({"halfs": 1}, "unknown-key"),
        ({1: 1}, "unknown-key"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_keys_are_checked(keys, code):
    with pytest.raises(jp.InputError) as caught:
        jp.load_variant(keys)
    assert [problem.code for problem in caught.value.problems] == [code]


def test_a_variant_built_in_python_is_checked():
    assert jp.load_variant(jp.Variant(halves=3)) == jp.Variant(halves=3)
    with pytest.raises(jp.InputError, match="max_turns"):
        jp.load_variant(jp.Variant(max_turns=0))


def test_an_unknown_name_is_a_wrong_call_and_a_missing_file_is_not():
    with pytest.raises(jp.UsageError, match='Did you mean "league"'):
        jp.load_variant("leage")
    with pytest.raises(jp.InputError, match="no such file"):
        jp.load_variant("leage.yaml")


@pytest.mark.parametrize(
    ("deck", "code", "said"),
    [
        ("{size: 10}", "impossible-deck", "22 players"),
        ("{banned: [offside, ofside]}", "unknown-card", 'Did you mean "offside"'),
    ],
)
def test_warnings(tmp_path, deck, code, said):
    problem = only_problem(write(tmp_path, "v.yaml", f"variant:\n  base: league\n  deck: {deck}"))
    assert (problem.severity, problem.code, problem.line) == ("warning", code, 3)
    assert said in problem.message
