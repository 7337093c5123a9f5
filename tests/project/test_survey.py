import pytest

import jalkapallo as jp

FAULTY = """\
cards:
  - {name: 007, kind: event, script: draw 1}
  - {name: Slip, kind: event, script: drwa 1, cost: lots}
  - {id: again, reprints: slip}
  - {name: "007", kind: event}
"""


def test_a_sound_project_is_what_load_gives(tmp_path):
    jp.new_project(tmp_path)
    found = jp.survey(tmp_path)
    assert found.cards == jp.load_project(tmp_path).cards
    assert found.problems == ()
    assert found.decks[str(tmp_path / "starter.deck")].name == "Village XI"
    assert found.decks["the-wall"] == jp.load_deck("the-wall")
    assert found.tags["forward"].fi == "Hyökkääjä"


def test_faulty_cards_are_left_out_but_kept_as_they_are_written(tmp_path):
    (tmp_path / "mine.yaml").write_text(FAULTY)
    (tmp_path / "torn.yaml").write_text("cards: [")
    found = jp.survey(tmp_path)
    assert [card.id for card in found.cards if card.set != "core"] == ["007"]
    assert found.sets[-1].ids == ("007", "slip", "again", "")
    assert found.sets[-1].cards[1] == {
        "name": "Slip",
        "kind": "event",
        "script": "drwa 1",
        "cost": "lots",
    }
    assert {"syntax", "duplicate-id", "wrong-type"} <= {each.code for each in found.problems}


def test_a_faulty_project_file_is_a_problem_like_any_other(tmp_path):
    (tmp_path / "jalkapallo.toml").write_text("cards = [")
    (tmp_path / "mine.yaml").write_text("cards: [{name: Poacher, kind: event}]")
    found = jp.survey(tmp_path)
    assert [each.code for each in found.problems] == ["syntax"]
    assert [card.kind for card in found.cards] == ["event"]  # it takes an id of the core set
    with pytest.raises(jp.InputError, match="no such folder"):
        jp.survey(tmp_path / "missing")


def test_a_sheet_says_which_cells_hold_a_value(tmp_path):
    (tmp_path / "a.csv").write_text("Name,Nimi,Kind,Tags\nFox,Kettu,event,a\nOwl,,event,\n")
    sheet = jp.survey(tmp_path).sets[-1]
    changes = {"name": {"en": "Fox", "fi": "=Repo"}, "tags": None, "cost": 2}
    assert sheet.cells(0, changes) == [
        ("Nimi", "B2", "'=Repo"),
        ("Tags", "D2", ""),
        ("cost", None, "2"),
    ]
    assert sheet.cells(2, {"tags": ["a", "b"]}) == [("Tags", "D4", "a, b")]
