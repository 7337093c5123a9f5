"""`jalkapallo site` and `write_site`: what is written, replaced and left alone."""

import json
import re

import pytest

import jalkapallo as jp
from jalkapallo.render.web.site.writing import SCRIPTS
from jalkapallo.render.web.templating import STATIC
from tests.support.cards import player

CARDS = [player("back"), player("wing")]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def catalogue(folder, lang="en"):
    [file] = folder.glob(f"assets/cards-{lang}-*.js")
    return json.loads(file.read_text().partition(" = ")[2].rstrip(";\n"))


def test_writing_again_leaves_no_file_of_the_old_site_and_all_of_the_owners(tmp_path):
    old, fresh = tmp_path / "old", tmp_path / "fresh"
    jp.write_site(CARDS, old)
    mine = {old / "CNAME": b"mine", old / "assets/logo-0123456789ab.svg": b"<svg/>"}
    for path, content in mine.items():
        path.write_bytes(content)
    site = jp.write_site(CARDS[:1], old)
    jp.write_site(CARDS[:1], fresh)
    same = {old / path.relative_to(fresh): content for path, content in contents(fresh).items()}
    assert contents(old) == same | mine
    assert set(site.files) == set(same)
    assert site.index == old / "index.html"


def test_somebodys_own_page_stops_the_run_before_anything_is_written(tmp_path):
    (tmp_path / "fi.html").write_text("<p>Oma sivu")
    with pytest.raises(jp.OutputError, match=r"fi\.html.*--force"):
        jp.write_site(CARDS, tmp_path)
    assert contents(tmp_path) == {tmp_path / "fi.html": b"<p>Oma sivu"}
    jp.write_site(CARDS, tmp_path, lang="fi", force=True)
    assert '<html lang="fi">' in (tmp_path / "index.html").read_text("utf-8")


def test_the_designers_notes_and_own_keys_are_not_published(league, tmp_path):
    cards, variant = league
    jp.write_site(cards.search("set:winter"), tmp_path, variant=variant)
    published = b"".join(contents(tmp_path).values())
    assert b"He scored too seldom." in published
    assert not re.search(b"Unannounced|design desk", published)


def test_each_erratum_is_told_against_the_card_as_it_then_was(tmp_path):
    (tmp_path / "set.yaml").write_text("""
        cards: [{name: Fox, kind: event}]
        errata:
          - {card: fox, date: 2027-01-01, cost: 2, script: draw 2, tags: [sly], notes: Secret.}
          - {card: fox, date: 2027-02-01, cost: 3, name: Vixen}
    """)
    jp.write_site(jp.load(tmp_path / "set.yaml"), tmp_path / "out")
    [card] = catalogue(tmp_path / "out")["cards"]
    told = [[tuple(change.values()) for change in each["changes"]] for each in card["errata"]]
    assert told == [
        [("Name", "Fox", "Vixen"), ("Cost", "2", "3")],
        [("Cost", "0", "2"), ("Tags", "", "sly"), ("Text", "", "Draw 2 cards.")],
    ]


def test_art_is_copied_and_faulty_art_is_a_warning(cli, tmp_path):
    from PIL import Image

    Image.new("RGB", (4, 4)).save(tmp_path / "a.png")
    (tmp_path / "b.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>')
    (tmp_path / "c.png").write_text("not a picture")
    cards = [{"name": art[0], "kind": "event", "art": art} for art in ("a.png", "b.svg", "c.png")]
    (tmp_path / "set.json").write_text(json.dumps({"cards": cards}))
    call = ("site", "--cards", tmp_path / "set.json", "-o", tmp_path / "out", "--json")
    said = json.loads(cli(*call).stdout)
    assert [(each["code"], each["card"]) for each in said["problems"]] == [("broken-art", "c")]
    pictures = [path.read_bytes() for path in (tmp_path / "out/assets").glob("art-*")]
    assert len(pictures) == 3
    assert (tmp_path / "a.png").read_bytes() in pictures
    assert not any(b"<script" in picture for picture in pictures)
    assert cli(*call, "--strict").exit_code == 1


def test_decks_come_from_folders_codes_and_objects_and_an_illegal_one_is_a_warning(tmp_path):
    (tmp_path / "decks").mkdir()
    (tmp_path / "decks/a.deck").write_text("# name: Derby XI\n# author: the club\n2 back\n")
    (tmp_path / "decks/plain.deck").write_text("1 back\n")
    given = [tmp_path / "decks", jp.Deck(CARDS).code, jp.Deck(CARDS, name="Both")]
    variant = jp.Variant(decks="own", deck=jp.DeckRules(size=2))
    site = jp.write_site(CARDS, tmp_path / "out", decks=given, variant=variant)
    listed = [(deck["name"], deck["author"]) for deck in catalogue(tmp_path / "out")["decks"]]
    assert listed == [("Derby XI", "the club"), ("Plain", ""), ("", ""), ("Both", "")]
    [warning] = site.problems
    assert (warning.severity, warning.code) == ("warning", "deck-size")
    assert warning.file.endswith("plain.deck")


def test_a_line_of_a_copied_list_is_clear_after_any_count(tmp_path):
    cards = [jp.EventCard(id=key, name=name) for key, name in (("a", "Fast"), ("b", "2 Fast"))]
    jp.write_site([*cards, jp.EventCard(id="c", name="Wall")], tmp_path)
    listed = {card["id"]: card["listed"] for card in catalogue(tmp_path)["cards"]}
    assert listed["c"] == "Wall"
    for card in cards:
        assert jp.parse_deck(f"2 {listed[card.id]}", cards).counts == {card: 2}


def test_a_deck_with_cards_that_the_site_lacks_is_refused(tmp_path):
    with pytest.raises(jp.DeckError):
        jp.write_site(CARDS[:1], tmp_path, decks=[jp.Deck(CARDS)])
    assert not contents(tmp_path)


@pytest.mark.parametrize(
    "wrong", [{"title": 1}, {"decks": 1}, {"decks": [None]}, {"lang": "sv"}, {"progress": True}]
)
def test_a_wrong_argument_is_a_usage_error(wrong, tmp_path):
    with pytest.raises(jp.UsageError):
        jp.write_site(CARDS, tmp_path, **wrong)
    assert not contents(tmp_path)


def test_every_script_is_loaded():
    there = {f"site/{path.name}" for path in STATIC.glob("site/*.js")}
    assert there == {*SCRIPTS, "site/site.js"}
