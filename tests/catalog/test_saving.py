import csv
import json

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import jalkapallo as jp
from jalkapallo.catalog.formats.values import tidy
from tests.support.card_files import write

FORMATS = ["yaml", "json", "csv", "tsv", "xlsx"]
AWKWARD = [
    "=1+1",
    "'=1",
    "'",
    "-",
    "+3",
    "@a",
    "#N/A",
    "# a",
    "No",
    "null",
    "~",
    "010",
    "1e3",
    "1.0",
]
AWKWARD += ["<<", "a: b", "_x0041_", "<r>a</r>", '="a"', 'a"b', "a\tb", "a \n b", "a\x85b", "total"]
TEXTS = st.one_of(
    st.sampled_from(AWKWARD),
    st.lists(st.sampled_from(AWKWARD)).map("".join),
    st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0Ãâ√\ufffd\ufffe\uffff")),
).map(tidy)
SHARED = {
    "id": st.sampled_from(["a", "007", "1e3", "no", "null", "-", "-1", "4-4-2", "2026-05-03"]),
    "name": st.builds(jp.Text, TEXTS, TEXTS).filter(bool),
    "tags": st.lists(st.sampled_from(["hyökkääjä", "4-4-2", "no", "1", "-a", "null"])),
    "copies": st.integers(0, 99),
    "cost": st.integers(0, 99),
    "flavour": st.builds(jp.Text, TEXTS, TEXTS),
    "notes": TEXTS,
}
POINTS = st.integers(0, 99)
CARDS = st.one_of(
    st.builds(jp.PlayerCard, attack=POINTS, defence=POINTS, shirt=st.integers(1, 11), **SHARED),
    st.builds(jp.EventCard, attack=st.integers(-99, 99), script=st.just("stay\ndraw 1"), **SHARED),
    st.builds(jp.RefereeCard, script=st.just("any time, draw 1; draw 2"), **SHARED),
)


@given(st.lists(CARDS, max_size=3, unique_by=lambda card: card.id))
def test_a_round_trip_loses_nothing(tmp_path, cards):
    for suffix in FORMATS:
        losses = jp.save_cards(cards, tmp_path / f"set.{suffix}", force=True)
        assert all("CSV and TSV cannot promise" in loss.message for loss in losses)
        assert list(jp.load(tmp_path / f"set.{suffix}")) == cards


@pytest.mark.parametrize("suffix", FORMATS)
def test_awkward_text_reads_back(tmp_path, data, suffix):
    cards = [jp.EventCard(id=f"a{at}", name=name) for at, name in enumerate(AWKWARD)]
    cards += jp.load(data / "print/awkward-faces.yaml")
    jp.save_cards(cards, tmp_path / f"set.{suffix}")
    assert list(jp.load(tmp_path / f"set.{suffix}")) == cards


def test_text_stays_text_in_a_spreadsheet(tmp_path):
    cards = [jp.EventCard(id="sum", name="=1+1")]
    jp.save_cards(cards, tmp_path / "set.xlsx")
    jp.save_cards(cards, tmp_path / "set.csv")
    cell = openpyxl.load_workbook(tmp_path / "set.xlsx")["Cards"]["C2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    assert (tmp_path / "set.csv").read_bytes().split(b"\r\n")[1].startswith(b"sum,event,'=1+1,")


def test_yaml_and_json_keep_what_belongs_to_the_set(tmp_path):
    assert jp.save_cards(jp.load(), tmp_path / "a.json") == []
    assert jp.save_cards(jp.load(tmp_path / "a.json"), tmp_path / "b.yaml") == []
    for before, after in zip(jp.load(), jp.load(tmp_path / "b.yaml"), strict=True):
        assert (after, after.set, after.tag_labels("fi")) == (
            before,
            "core",
            before.tag_labels("fi"),
        )


def test_convert_says_what_is_not_kept(tmp_path, cli, data):
    text = "id: cup\nname: Cup\ntags: {a: A}\ncards: [{kind: event, name: A, art: a.png}]"
    result = cli("convert", write(tmp_path, "a/set.yaml", text), tmp_path / "set.csv", "--json")
    said = " ".join(each["message"] for each in json.loads(result.stdout)["problems"])
    assert all(lost in said for lost in ("labels", "set's name", "set's id", "art"))
    result = cli("convert", data / "same/extra-column.csv", tmp_path / "set.yaml")
    assert (result.exit_code, "Playtest comments" in result.stdout) == (0, True)


def test_the_rules_text_column_is_for_people_only(tmp_path, cli, data):
    source, target = data / "same/clean.csv", tmp_path / "set.csv"
    assert cli("convert", source, target, "--rules-text", "--lang", "fi").exit_code == 0
    rows = csv.DictReader(target.read_text("utf-8-sig").splitlines(keepends=True))
    assert [row["rules_text_fi"] for row in rows] == [c.rules_text("fi") for c in jp.load(source)]
    assert (jp.validate(target), list(jp.load(target))) == ([], list(jp.load(source)))


def test_convert_replaces_a_file_only_by_force(tmp_path, cli):
    target = write(tmp_path, "set.yaml", "mine")
    assert (cli("convert", "core", target).exit_code, target.read_text()) == (1, "mine")
    assert cli("convert", "core", target, "--force").exit_code == 0
    assert len(jp.load(target)) == len(jp.load())


@pytest.mark.parametrize("call", [["set.pdf"], ["set.yaml", "--rules-text"]])
def test_wrong_calls(tmp_path, cli, call):
    assert cli("convert", "core", tmp_path / call[0], *call[1:]).exit_code == 2


def test_cards_that_could_not_be_read_back_are_not_written(tmp_path):
    with pytest.raises(jp.CardSetError, match="copies"):
        jp.save_cards([jp.EventCard(id="a", name="A", copies=-1)], tmp_path / "set.csv")
    assert list(tmp_path.iterdir()) == []
