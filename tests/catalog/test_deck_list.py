import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jalkapallo import CardDatabase, Deck, DeckError, UsageError, files, load, load_deck
from jalkapallo.catalog.decks.lists import shipped_decks
from tests.support.sample_cards import counts_of, decks_from, event, player

NAMES = {
    "wall": "Wall",
    "tackle": "Tackle, Hard",
    "1966": "1966",
    "man": "12th Man",
    "fast": "Fast",
    "too-fast": "2 Fast",
    "factor": "X Factor",
    "fan": "#1 Fan",
    "split": "Wall // Gap",
    "ref": "Referee",
    "striker": "Striker",
    "striker-2": "Striker 2",
    "p-7": "Player 7",
    "twin-a": "Twin",
    "twin-b": "Twin",
}
CARDS = CardDatabase(
    [
        *(event(card_id, name) for card_id, name in NAMES.items()),
        player("winger", {"en": "Winger", "fi": "Laitahyökkääjä"}, tags=["winger"]),
    ]
)


def problems_in(source, cards=CARDS):
    with pytest.raises(DeckError) as caught:
        load_deck(source, cards)
    return caught.value.problems


@pytest.mark.parametrize("name", ["clean", "as-people-type", "finnish-without-accents"])
def test_the_sample_lists_are_one_deck(data, name):
    deck = load_deck(data / "decks" / f"{name}.deck", cards=load(data / "same" / "clean.csv"))
    expected = {"sweeper": 3, "wing-wizard": 2, "wall": 1, "hard-tackle": 2, "offside": 1}
    assert counts_of(deck) == expected


@pytest.mark.parametrize(
    "line",
    [
        *("3 Wall", "3x wall", "3 X WALL", "3× Wall", "3xWall", "x3 Wall", "3 kpl Wall", "03 Wall"),
        *("3\tWall", "3,Wall", "3; Wall;;", '"3","Wall"', "3.0\tWall", "3 - Wall", "3\xa0Wall"),
        *("Wall x3", "Wall×3", "Wall 3x", "Wall 3", "Wall,3", "Wall\t3", "Wall (3)", "Wall: 3"),
        *("- 3 Wall", "• Wall x3", "  3 Wall  # why", "3 Wall // why", "\u200b3 Wall"),
        "Wall\n2 Wall\n0 Fast",
    ],
)
def test_ways_to_write_three_of_a_card(line):
    assert counts_of(load_deck(f"{line}\n", CARDS)) == {"wall": 3}


@pytest.mark.parametrize(
    ("line", "card", "copies"),
    [
        ("1966", "1966", 1),
        ("2 1966", "1966", 2),
        ("1966 x2", "1966", 2),
        ("12th Man", "man", 1),
        ("3 12th Man", "man", 3),
        ("1 2 Fast", "too-fast", 1),
        ("2x Fast", "fast", 2),
        ("2 X Factor", "factor", 2),
        ("#1 Fan", "fan", 1),
        ("2 #1 Fan # loud", "fan", 2),
        ("2 Wall // Gap", "split", 2),
        ("2 Wall // Gap # both", "split", 2),
        ('2,"Tackle, Hard"', "tackle", 2),
        ("1 Referee", "ref", 1),
        ("Referee x2", "ref", 2),
        ("Striker 2", "striker-2", 1),
        ("Player 7", "p-7", 1),
        ("Winger", "winger", 1),
        ("2 twin-b", "twin-b", 2),
    ],
)
def test_awkward_names(line, card, copies):
    assert counts_of(load_deck(f"{line}\n", CARDS)) == {card: copies}


@pytest.mark.parametrize(
    "heading",
    [
        *("Players", "PLAYERS (22)", "Event cards: 12", "Referees:", "[Events]", "== Pelaajat =="),
        *("Tapahtumakortit (3 kpl)", "Wingers (4)", "Back four:", "Total: 40", "-----", "Deck"),
        *("count,name", "# 3 Wall", "#Wall", "// Wall", ",,"),
    ],
)
def test_headings_and_comments_add_nothing(heading):
    assert counts_of(load_deck(f"{heading}\n1 Fast", CARDS)) == {"fast": 1}


@pytest.mark.parametrize(
    ("line", "code", "says"),
    [
        ("3 Wal", "unknown-card", 'Did you mean "Wall"'),
        ("Wal (3)", "unknown-card", 'Did you mean "Wall"'),
        ("2 Twin", "ambiguous-card", "twin-a, twin-b"),
        ("2 Fast", "ambiguous-card", '"1 too-fast" or "2 fast"'),
        ("Referee", "ambiguous-card", "heading"),
        ("Referee (3)", "ambiguous-card", "heading"),
        ("Winger (3)", "ambiguous-card", "heading"),
        ("Striker 3", "unknown-card", "Striker 3"),
        ("Player 8", "unknown-card", "Player 8"),
        ("1 Wall #2", "unknown-card", "Wall #2"),
        ("1974", "unknown-card", "1974"),
        ("2. Wall", "unknown-card", "2. Wall"),
        ("-2 Wall", "unknown-card", "-2 Wall"),
        ("1.5 Wall", "unknown-card", "1.5 Wall"),
        ("1,5 Wall", "unknown-card", "5 Wall"),
        ("2 Wall x3", "unknown-card", "Wall x3"),
        ("Sideboard:", "sideboard", "no sideboard"),
        ("5001 Wall", "limit", "5,000"),
        ("9" * 900 + " wall", "limit", "5,000"),
        ("x" * 1001, "limit", "1,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_doubtful_line_is_refused(line, code, says):
    [problem] = problems_in(f"1 Fast\n{line}")
    assert (problem.code, problem.line) == (code, 2)
    assert says in problem.message


def test_every_wrong_line_is_given_with_its_place(tmp_path):
    path = tmp_path / "mine.deck"
    path.write_text("3 Wal\n1 Wall\n  2x Fsat\n")
    found = [(each.file, each.line, each.column) for each in problems_in(path)]
    assert found == [(str(path), 1, 3), (str(path), 3, 6)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(tmp_path, encoding, end):
    path = tmp_path / "mine.txt"
    path.write_bytes(f"2 Laitahyökkääjä{end}Wall{end}".encode(encoding))
    assert counts_of(load_deck(str(path), CARDS)) == {"winger": 2, "wall": 1}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("# nothing\n", "empty-deck"),
        ("3000 Wall\n3000 Wall", "limit"),
        ("\n" * 20_001, "limit"),
        ("nobody\n" * 1000, "limit"),
        ("#" * (2**20 + 1), "limit"),
    ],
    ids=["empty", "cards", "lines", "problems", "bytes"],
)
def test_limits(tmp_path, text, code):
    path = tmp_path / "mine.deck"
    path.write_text(text)
    assert problems_in(path)[-1].code == code


def test_shipped_decks_go_by_name(tmp_path, monkeypatch):
    (tmp_path / "decks").mkdir()
    (tmp_path / "decks" / "fortress.deck").write_text("2 Wall")
    monkeypatch.setattr(files, "bundled", lambda _: tmp_path)
    assert list(shipped_decks()) == ["fortress"]
    assert counts_of(load_deck("fortress", CARDS)) == {"wall": 2}
    assert 'Did you mean "fortress"' in problems_in("fortres")[0].message


def test_what_is_no_deck(tmp_path):
    assert problems_in(str(tmp_path))[0].code == "unreadable"
    assert problems_in(tmp_path / "gone.deck")[0].code == "not-found"
    with pytest.raises(UsageError):
        load_deck(3, CARDS)


def test_a_list_has_names_only_where_they_are_clear():
    deck = Deck({CARDS["wall"]: 1, CARDS["twin-b"]: 2, CARDS["winger"]: 3})
    assert deck.as_list(cards=CARDS, lang="fi") == "3 Laitahyökkääjä\n2 twin-b  # Twin\n1 Wall\n"
    assert str(deck) == "3 winger  # Winger\n2 twin-b  # Twin\n1 wall  # Wall\n"


PIECES = st.sampled_from([*NAMES.values(), *NAMES, *'23x#,;:()"-\t \n', "//", "Players", "٣", "²"])
TYPED = st.lists(PIECES | st.text(max_size=3), max_size=6).map("".join)


@given(st.lists(TYPED, max_size=6), st.sampled_from(["en", "fi"]), st.data())
def test_round_trip_whatever_the_names(names, lang, data):
    cards = CardDatabase([*CARDS, *(event(str(at), name) for at, name in enumerate(names))])
    deck = data.draw(decks_from(cards))
    assert load_deck(deck.as_list(cards=cards, lang=lang), cards) == deck
    assert load_deck(str(deck), cards) == deck


@given(st.binary() | st.lists(TYPED).map(lambda lines: "\n".join(lines).encode()))
def test_any_file_gives_a_deck_or_a_deck_error(tmp_path, content):
    path = tmp_path / "fuzz.deck"
    path.write_bytes(content)
    with contextlib.suppress(DeckError):
        assert len(load_deck(path, CARDS)) > 0


@given(TYPED)
def test_any_argument_gives_a_deck_or_a_deck_error(source):
    with contextlib.suppress(DeckError):
        assert len(load_deck(source, CARDS)) > 0
