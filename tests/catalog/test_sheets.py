"""Sheets as people save them."""

from pathlib import Path

import pytest

import jalkapallo as jp
from tests.support.card_files import only_problem, underlined, write

DATA = Path(__file__).parents[1] / "data"
HEADER = "kind,name,attack,defence,shirt,script\n"
BACK = "player,Back,1,2,1,\n"
THE_BACK = jp.PlayerCard(id="back", name="Back", attack=1, defence=2, shirt=1)


def cards_in(tmp_path, content):
    return list(jp.load(write(tmp_path, "set.csv", content)))


def test_the_clean_file():
    cards = jp.load(DATA / "same/clean.csv")
    assert [card.id for card in cards] == [
        "sweeper",
        "wing-wizard",
        "wall",
        "hard-tackle",
        "offside",
    ]
    assert cards["wing-wizard"].tags == ("forward", "winger")
    assert cards["wing-wizard"].name.fi == "Laitataikuri Hämäläinen"
    assert cards["wall"] == jp.EventCard(
        id="wall", name=jp.Text("Wall", "Muuri"), defence=2, script="only if defending.\nstay"
    )


@pytest.mark.parametrize("path", sorted((DATA / "same").iterdir()), ids=lambda path: path.name)
def test_every_way_of_saving_it_gives_the_same_cards(path):
    assert list(jp.load(path)) == list(jp.load(DATA / "same/clean.csv"))
    unread = ["unread-column"] if path.name == "extra-column.csv" else []
    assert [problem.code for problem in jp.validate(path)] == unread


@pytest.mark.parametrize(
    ("name", "line", "cell", "said"),
    [
        ("half-a-point.csv", 2, "F2", "defence must be a whole number"),
        ("number-became-a-date.csv", 2, "F2", "defence looks like a date"),
        ("same-id-twice.csv", 7, "A6", '"sweeper" is already defined on line 2'),
        ("a-million-copies.csv", 2, "I2", "above the limit of 99"),
        ("misspelt-step.csv", 7, "J6", 'Did you mean "cancel"'),
        ("misspelt-column.csv", 1, "J1", 'Did you mean "script"'),
        ("repeated-key.yaml", 6, None, '"attack" is given twice'),
    ],
)
def test_wrong_files(name, line, cell, said):
    problem = only_problem(DATA / "wrong" / name)
    assert (problem.severity, problem.line, problem.cell) == ("error", line, cell)
    assert said in problem.message


@pytest.mark.parametrize(
    "text",
    [
        *((HEADER + BACK).replace(",", separator) for separator in ";\t|:^"),
        (HEADER + BACK).replace("\n", "\r"),
        (HEADER + BACK).replace(",", ", "),
        '"Derby" cards; draft, 3\n\n' + HEADER + BACK,
        ",,kind,,name,attack,defence,shirt\n\n,,player,,Back,1,2,1",
        HEADER + '"player" , "Back" ,1,2,1',
        "id," + HEADER + "# Backs, mostly\nback," + BACK,
        HEADER + "# Players, the first draft\n" + BACK + HEADER + "Total,,1,2,,\n",
        HEADER + "Player card,Back\xa0,+1,'2,\u200b1.00,",
        HEADER + "player,Back,1.00E+00,2,1",
        HEADER + 'pelaajakortti,Back,="1",2,1,',
        'Type,Card name,ATK,"Defence\n(0-9)",Shirt\nplayer,Back,1,2,1',
        "Kind,Type,Name,Attack,Defence,Shirt,_scirpt\nplayer,,Back,1,2,1,x",
        "kind;name;attack;defence;shirt;script;_Printing cost;cost\nplayer;Back;1;2;1;;draw 1",
        "kind,name,attack,defence,shirt,Päivämäärä,Description,Plan\nplayer,Back,1,2,1,,,",
        "kind,name,attack,defence,shirt,todo\n,,,,,more backs\nplayer,Back,1,2,1",
    ],
)
def test_layouts_and_spellings(tmp_path, text):
    assert cards_in(tmp_path, text) == [THE_BACK]
    assert jp.validate(tmp_path) == []


def test_windows_1252_punctuation_is_not_taken_for_another_encoding(tmp_path):
    name = "“Lucky” HÄÄYÖ” – jääääni…"
    assert cards_in(tmp_path, f"kind,name\nevent,{name}".encode("cp1252"))[0].name.en == name


def test_an_old_mac_file(tmp_path):
    assert cards_in(tmp_path, "kind,name\revent,Räntä".encode("mac-roman"))[0].name.en == "Räntä"


def test_a_dash_or_a_zero_may_stand_for_what_a_card_lacks(tmp_path):
    cards = cards_in(tmp_path, HEADER + "event,Rain,–,\u22122,0,stay")
    assert cards == [jp.EventCard(id="rain", name="Rain", defence=-2, script="stay")]


@pytest.mark.parametrize(
    ("header", "name"),
    [
        ("name,nimi", jp.Text("A", "B")),
        ("nimi,name_en", jp.Text("B", "A")),
        ("Nimi (suomi),English name", jp.Text("B", "A")),
        ("name,Name (sv)", jp.Text("A")),
    ],
)
def test_languages(tmp_path, header, name):
    assert cards_in(tmp_path, f"kind,{header}\nevent,A,B")[0].name == name


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (HEADER + 'event,"Rain,,,,\n' + BACK, "syntax", 2),
        (HEADER + 'event,"Rain,,,,\nevent,"Snow",,,,', "syntax", 2),
        (HEADER + "event,Rain,,,,draw 1, then draw 1", "extra-cell", 2),
        (HEADER + "player,Back,1.000,2,1", "wrong-type", 2),
        (HEADER + "player,Back,3-May,2,1", "looks-like-a-date", 2),
        (HEADER + "player,Back,,2,1", "missing-key", 2),
        (HEADER + "#REF!,Rain", "formula-error", 2),
        (HEADER + ",#9,1,2,1", "missing-key", 2),
        (HEADER + "event,#NAME?", "formula-error", 2),
        (HEADER + "player,Back,#VIITTAUS!,2,1", "formula-error", 2),
        (HEADER + "event,RÃ¤ntÃ¤", "garbled-text", 2),
        (HEADER + BACK + ",,,,,draw 1", "not-a-card", 3),
        (BACK + HEADER, "not-a-card", 1),
        (BACK + BACK, "no-header", 1),
        ("", "no-header", 1),
        ("kind,name,Name_EN\nevent,A,B", "repeated-column", 1),
        ("kind,name,qty,count\nevent,A,1,2", "repeated-column", 1),
        (HEADER.replace("attack", "atack") + BACK + "player,Wing,1,1,1", "unknown-column", 1),
        (HEADER.replace("kind", "knid") + BACK, "unknown-column", 1),
        ("kind,name,attack,defence\nplayer,A,1,1\nplayer,B,1,1", "missing-column", 1),
        ((HEADER + "event,Räntä\n").encode() + "event,Sää".encode("cp1252"), "garbled-text", 2),
        (HEADER.encode("utf-16")[:-1], "encoding", None),
        (bytes(range(32)), "encoding", None),
    ],
)
def test_what_is_in_doubt_is_an_error(tmp_path, text, code, line):
    problem = only_problem(write(tmp_path, "set.csv", text))
    assert (problem.severity, problem.code, problem.line) == ("error", code, line)


@pytest.mark.parametrize(
    ("title", "code"),
    [
        ("Test", "unknown-column"),
        ("Effect", "unknown-column"),
        ("What it does", "unknown-column"),
        ("text", "no-effect"),
        (" ", "untitled-column"),
    ],
)
def test_a_column_that_may_be_meant_for_us_is_a_warning(tmp_path, title, code):
    problem = only_problem(write(tmp_path, "set.csv", f"kind,name,{title}\nevent,Rain,draw 1"))
    assert (problem.severity, problem.code, problem.column) == ("warning", code, 3)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("kind,name,Rules text\nevent,Rain,Everybody gets wet.", "unknown-column"),
        ("kind,name,Copies in the box\nevent,Rain,3", "unknown-column"),
        ("kind,name,Myyntihinta\nevent,Rain,3", "unknown-column"),
        ("kind,name,,script\nevent,Rain,3,draw 1", "untitled-column"),
        ("kind;name;script;notes\nevent;Rain;draw 2; discard 1", "split-script"),
        ("kind,name,script,notes\nevent,Rain,draw 2, then discard 1,", "split-script"),
    ],
)
def test_what_would_change_how_a_card_plays_is_not_dropped_in_silence(tmp_path, text, code):
    problem = only_problem(write(tmp_path, "set.csv", text))
    assert (problem.severity, problem.code) == ("warning", code)


def test_a_text_that_repeats_the_script_is_not_its_second_half(tmp_path):
    text = "kind;name;script;text\nevent;Rain;draw a card;Draw a card."
    assert jp.validate(write(tmp_path, "set.csv", text)) == []


def test_longer_titles_and_dashes(tmp_path):
    text = "kind,name,Number of copies,Card script,art\nevent,Rain,3,draw 1,–\nevent,Fog,1,-,-"
    assert cards_in(tmp_path, text) == [
        jp.EventCard(id="rain", name="Rain", copies=3, script="draw 1"),
        jp.EventCard(id="fog", name="Fog"),
    ]


def test_rows_that_are_each_in_one_cell_are_refused_even_in_a_folder(tmp_path):
    write(tmp_path, "set.csv", "".join(f'"{row}"\n' for row in (HEADER + BACK).splitlines()))
    problem = only_problem(tmp_path)
    assert (problem.severity, problem.code) == ("error", "no-header")
    assert "one cell" in problem.message


def test_a_caret_inside_a_cell_of_several_lines(tmp_path):
    text = 'kind,name,notes,script\nevent,Rain,"a\nb","draw 1\ndrwa 2"'
    problem = only_problem(write(tmp_path, "set.csv", text))
    assert (problem.line, problem.column, problem.cell, problem.card) == (4, 4, "D2", "rain")
    assert underlined(problem) == "drwa"
