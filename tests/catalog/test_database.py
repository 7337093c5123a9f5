import pickle

import pytest

import jalkapallo as jp
from jalkapallo import CardDatabase, UnknownCard, UsageError
from tests.support.sample_cards import event, player

SWEEPER = player("sweeper", {"en": "Sweeper", "fi": "Lakaisijä"})
WALL = event("wall")
CARDS = CardDatabase([WALL, SWEEPER, player("1966")])


def test_is_a_sequence_that_also_takes_ids():
    assert CARDS["sweeper"] is CARDS[1] is CARDS[-2] is SWEEPER
    assert CARDS["1966"].id == "1966"
    assert [card.id for card in CARDS] == ["wall", "sweeper", "1966"]
    assert CARDS[:2] == [WALL, SWEEPER]
    assert CARDS[:2]["wall"] is WALL
    assert (len(CARDS), CARDS.index(SWEEPER)) == (3, 1)
    with pytest.raises(IndexError):
        CARDS[3]


def test_holds_cards_and_their_ids():
    assert "wall" in CARDS
    assert WALL in CARDS
    assert event("wall", cost=9) not in CARDS
    assert 0 not in CARDS


@pytest.mark.parametrize("name", ["sweeper", "SWEEPER", " lakaisija ", "Lakaisija\u0308"])
def test_finds_by_id_or_name(name):
    assert CARDS.find(name) is SWEEPER


def test_unknown_cards_get_a_suggestion():
    for wrong in ("swepper", "Lakaisijä"):
        with pytest.raises(UnknownCard, match='Did you mean "sweeper"'):
            CARDS[wrong]
    with pytest.raises(KeyError, match='Did you mean "Sweeper"'):
        CARDS.find("Swepper")


def test_a_shared_name_is_refused_with_the_candidates():
    cards = CardDatabase([WALL, event("wall-2", "Wall")])
    with pytest.raises(UnknownCard, match="wall, wall-2"):
        cards.find("Wall")
    assert cards.find("wall") is WALL


def test_accents_tell_cards_apart_where_they_must():
    cards = CardDatabase([event("a", "Sää"), event("b", "Saa")])
    assert (cards.find("sää").id, cards.find("SAA").id) == ("a", "b")


def test_an_id_is_one_card():
    assert len(CardDatabase([WALL, event("wall")])) == 1
    with pytest.raises(UsageError, match="wall"):
        CardDatabase([WALL, player("wall")])


def test_pickles():
    twin = pickle.loads(pickle.dumps(CARDS))
    assert (twin, hash(twin), twin.find("Wall")) == (CARDS, hash(CARDS), WALL)


def test_a_name_compares_sorts_and_formats_as_its_english():
    name = jp.Text("Poacher", "Maalivaras")
    assert name == "Poacher"
    assert name in {"Poacher": 1}
    assert name != jp.Text("Poacher")
    assert sorted([name, jp.Text("Back", "Pakki")]) == ["Back", "Poacher"]
    assert f"{name:>8}" == " Poacher"


def test_a_sheet_borrows_the_labels_of_its_tags_from_the_sets_loaded_with_it(tmp_path):
    (tmp_path / "a.csv").write_text(
        "kind,name,tags,script\nevent,Rain,wet,remove your players with tag Dry"
    )
    (tmp_path / "b.yaml").write_text(
        "tags: {wet: {fi: Märkä}, dry: {fi: Kuiva}}\ncards: []", "utf-8"
    )
    rain = jp.load(tmp_path)["rain"]
    assert rain.tag_labels("fi") == ("Märkä",)
    assert "kuivapelaajasi" in rain.rules_text("fi")
