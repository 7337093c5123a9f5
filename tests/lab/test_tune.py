import json

import attrs
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import jalkapallo as jp
from jalkapallo.lab.tuning.edits import dials_of, edited
from jalkapallo.lab.tuning.tune import _line
from tests.support.planted import OWN, SHORT, Eager, event, player, squad
from tests.support.strategies import scripts

RUN = {"variant": SHORT, "bot": Eager(), "seed": 1, "tolerance": 0.1, "matches": 600}


def test_an_overpowered_card_is_brought_into_line():
    ace = player("ace", 1, 1, copies=4, script="give this +9 attack and +6 defence")
    tuning = jp.tune(squad(ace), "ace", **RUN)
    assert tuning.before.verdict == "strong"
    best = tuning.edits[0]
    assert best.verdict == "fair"
    assert best.card == attrs.evolve(ace, **yaml.safe_load("\n".join(best.lines)))
    checked = jp.balance(squad(best.card), **RUN | {"seed": 2})["ace"]
    assert abs(checked.value) < 0.1


def test_a_weak_card_is_helped_in_its_own_deck():
    cards = squad(player("late", 2, 2, 4))
    decks = ["8 runner\n8 marker\n4 late\n"] * 2
    run = RUN | {"variant": OWN | {"deck": {"size": 20}}}
    tuning = jp.tune(cards, "late", decks=decks, **run)
    assert tuning.before.value < 0
    # With two players a team, no points can make up for a shirt that is never reached.
    assert tuning.edits[0].card.shirt <= 2


def test_a_card_is_not_made_fair_by_making_it_unplayable():
    # Shirt 3 is out of reach here, and a card that stays in the hand is within this tolerance.
    tuning = jp.tune(squad(player("ace", 7, 7, copies=4)), "ace", **RUN | {"tolerance": 0.25})
    assert tuning.edits
    assert all(edit.card.shirt < 3 for edit in tuning.edits)


def test_a_fair_card_needs_no_edit():
    tuning = jp.tune(squad(), "runner", **RUN)
    assert (tuning.before.verdict, tuning.edits, tuning.tried) == ("fair", (), 0)


def test_the_command_says_when_no_edit_helps_and_leaves_the_file(cli, tmp_path):
    path, rules = tmp_path / "cards.yaml", tmp_path / "short.json"
    jp.save_cards(squad(event("gift", "score", copies=3)), path)
    rules.write_text(json.dumps({"variant": SHORT}))
    before = path.read_bytes()
    call = "tune", "gift", "--cards", path, "--variant", rules, "--bot", "random", "-n", 100
    said = cli(*call, "--seed", 1)
    assert said.exit_code == 0
    assert "is strong" in said.stdout
    assert "no number to change" in said.stdout
    found = json.loads(cli(*call, "--seed", 1, "--json").stdout)
    assert (found["card"], found["before"]["verdict"], found["edits"]) == ("gift", "strong", [])
    assert path.read_bytes() == before
    assert 'Did you mean "gift"' in cli("tune", "gifr", "--cards", path).stderr


@pytest.mark.parametrize(
    ("script", "shift", "expected"),
    [
        ("Draw a card", (1,), "Draw 2 cards"),
        ("draw 2 cards; discard 10", (-1, -1), "draw 1 card; discard 9"),
        (
            "give your players with tag 4-4-2 +3 attack",
            (1,),
            "give your players with tag 4-4-2 +4 attack",
        ),
        ("remove opposing players with shirt ≥ 3", (2,), "remove opposing players with shirt ≥ 5"),
        ("give opposing players −2 defence", (1,), "give opposing players −3 defence"),
    ],
)
def test_numbers_are_edited_in_the_script_as_it_was_typed(script, shift, expected):
    card = event("card", script)
    assert edited(card, dials_of(card), shift).script == expected


@given(scripts("player"), st.data())
def test_any_edit_is_a_valid_card_and_its_line_pastes(script, data):
    card = player("card", 2, 0, 3, script=script)
    dials = dials_of(card)
    shift = [data.draw(st.integers(dial.least, dial.most)) - dial.number for dial in dials]
    new = edited(card, dials, tuple(shift))
    if new is not None:
        assert jp.check_script(new.script, kind="player").ok
        assert [dial.number for dial in dials_of(new)] == [
            dial.number + by for dial, by in zip(dials, shift, strict=True)
        ]
        assert yaml.safe_load(_line("script", new.script)) == {"script": new.script}
