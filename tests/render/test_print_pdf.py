import sys

import pdfplumber
import pytest

import jalkapallo as jp
from tests.support.printed import MM, card_set, card_texts, corners, player


@pytest.fixture
def out(tmp_path):
    return tmp_path / "cards.pdf"


@pytest.mark.parametrize(("paper", "width", "height"), [("a4", 210, 297), ("letter", 215.9, 279.4)])
def test_nine_true_size_cards_a_page_between_cut_marks(out, paper, width, height):
    result = jp.print_cards(player(copies=10), out, paper=paper, extras=False)
    assert (result.files, result.cards, result.problems) == ((out,), 10, ())
    xs = [round((width - 189) / 2 + 63 * cut, 2) for cut in range(4)]
    ys = [round((height - 264) / 2 + 88 * cut, 2) for cut in range(4)]
    with pdfplumber.open(out) as pdf:
        full, last = pdf.pages
        assert (full.width / MM, full.height / MM) == pytest.approx((width, height), abs=0.01)
        assert corners(full) == [(x, y) for y in ys[:3] for x in xs[:3]]
        assert corners(last) == [(xs[0], ys[0])]
        above = [line["x0"] / MM for line in last.lines if line["bottom"] / MM < ys[0] - 0.5]
        beside = [line["top"] / MM for line in last.lines if line["x1"] / MM < xs[0] - 0.5]
    assert sorted(above) == pytest.approx(xs, abs=0.01)
    assert sorted(beside) == pytest.approx(ys, abs=0.01)


@pytest.mark.parametrize(("paper", "width"), [("a4", 210), ("letter", 215.9)])
def test_backs_lie_behind_their_faces_on_a_page_that_is_not_full(out, paper, width):
    jp.print_cards(player(copies=4), out, paper=paper, backs=True, offset=(1.5, -1), extras=False)
    with pdfplumber.open(out) as pdf:
        front, back = pdf.pages
        behind = {(round(width - x - 63 + 1.5, 2), round(y - 1, 2)) for x, y in corners(front)}
        assert len(behind) == 4
        assert set(corners(back)) == behind
        assert "Poacher" not in back.extract_text()


def test_copies_are_honoured_and_the_extras_follow(out):
    cards = [player("one", copies=2), player("draft", copies=0), player("two")]
    assert jp.print_cards(cards, out, lang="fi", variant="league").cards == 3
    texts = card_texts(out)
    counts = {"One": 2, "Draft": 0, "Two": 1, "KELTAINEN": 2, "PUNAINEN": 4, "kumpikin 6 kertaa": 2}
    assert {word: sum(word in text for text in texts) for word in counts} == counts
    assert "MAALI" in texts[3].replace(" ", "")
    assert len(texts) == 12


def test_points_and_shirt_are_down_the_left_edge(out):
    jp.print_cards(player(shirt=3, attack=7, defence=5), out, extras=False)
    with pdfplumber.open(out) as pdf:
        [(left, _)] = corners(pdf.pages[0])
        digits = [char for char in pdf.pages[0].chars if char["text"].isdigit()]
    assert [char["text"] for char in sorted(digits, key=lambda char: char["top"])] == list("375")
    assert all(char["x0"] / MM - left > 3 and char["x1"] / MM - left < 14 for char in digits)


def assert_within_margins(path):
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            for char in page.chars:
                x0, x1, y = char["x0"] / MM, char["x1"] / MM, char["bottom"] / MM
                assert any(
                    left + 3 < x0 and x1 < left + 60.5 and top < y < top + 86
                    for left, top in corners(page)
                ), char["text"]


def test_awkward_faces_are_whole_and_as_typed(out, data):
    cards = jp.load(data / "print" / "awkward-faces.yaml")
    assert jp.print_cards(cards, out, extras=False).problems == ()
    long_word, accents, markup, formula, tall = card_texts(out)
    assert "Rangaistuspotkukilpailuasiantuntija" in "".join(filter(str.isalpha, long_word))
    assert "Šimić Čermák Øystein Łukasz Çağlar" in accents
    assert "<b>#strong[x]</b> $5 & *co*" in markup
    assert "=1+1" in formula
    assert "@SUM(A1)" in formula
    assert " ".join(f"Line {number}" for number in range(1, 16)) in tall
    assert_within_margins(out)


def test_control_characters_and_code_stay_text(out):
    card = player(name="A\x1b[31m\x00B", text='") #read("x") \\ -- \u202e \ud800')
    assert jp.print_cards(card, out, extras=False).problems == ()
    [text] = card_texts(out)
    assert r"A\x1b[31m\x00B" in text
    assert r'") #read("x") \ -- \u202e \ud800' in text


def test_text_that_cannot_fit_is_cut_and_reported(out):
    cards = [
        player("name", name="Very " * 100),
        player("rules", text="Draw a card. " * 100_000),
        player("flavour", text="Draw a card.", flavour="line\n" * 40),
        player("tags", tags=[f"tag-{number}" for number in range(40)]),
        player("one-word", name="W" * 30, text="1-" * 80 + " " + "m" * 90),
        player("tower", name="a" + "\u0301" * 100),
    ]
    problems = jp.print_cards(cards, out, extras=False).problems
    assert [problem.card for problem in problems] == ["name", "rules", "flavour", "tags"]
    for problem in problems:
        assert problem.code == "text-does-not-fit"
        assert f"{problem.card} " in problem.message.partition("): ")[2]
    texts = card_texts(out)
    assert ["…" in text for text in texts] == [True] * 4 + [False] * 2
    assert "Draw a card." in texts[2]
    assert (texts[4].count("W"), texts[4].count("m")) == (30, 90)
    assert_within_margins(out)


def test_a_missing_glyph_names_its_card(out):
    cards = [player("greek", name="Ωμέγα Вратарь ★ ≥"), player("kanji", flavour="蹴球 ⚽")]
    [problem] = jp.print_cards(cards, out, extras=False).problems
    assert (problem.code, problem.card) == ("missing-glyph", "kanji")
    assert "蹴 (U+8E74)" in problem.message
    assert "U+26BD" in problem.message


def test_the_same_cards_give_the_same_bytes(out):
    jp.print_cards(player(), out, extras=False)
    first = out.read_bytes()
    jp.print_cards(player(), out, extras=False)
    assert out.read_bytes() == first


@pytest.mark.parametrize("lang", ["en", "fi"])
def test_the_core_set_prints_without_a_problem(out, lang):
    cards = jp.load()
    result = jp.print_cards(cards, out, lang=lang, copies=1, extras=False)
    assert (result.cards, result.problems) == (len(cards), ())


@pytest.mark.parametrize("module", ["typst", "fontpkg_fira_sans_condensed"])
def test_without_the_extra_it_says_how_to_install_it(out, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(jp.MissingExtra, match=r'pip install "\.\[print\]"'):
        jp.print_cards(player(), out)


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ([], "Nothing to print"),
        ([player(copies=0)], "copies: 0"),
        ([player(f"p{number}", copies=99) for number in range(51)], "limit of 5,000"),
        ([player(f"p{number}") for number in range(2501)], "limit of 2,500"),
        ([player(f"p{number}", art=f"{number}.png") for number in range(251)], "limit of 250"),
    ],
)
def test_too_few_or_too_many_cards_leave_the_old_file(out, cards, message):
    out.write_bytes(b"old")
    with pytest.raises(jp.InputError, match=message):
        jp.print_cards(cards, out)
    assert out.read_bytes() == b"old"


@pytest.mark.parametrize("artist", ["own sketch", "Drawn by the club's junior team"])
def test_the_number_the_rarity_and_the_artist_are_printed_whole(tmp_path, artist):
    keys = {"id": "iceman", "number": 113, "rarity": "uncommon", "artist": artist, "cost": 12}
    cards = card_set(tmp_path / "winter.yaml", keys)
    assert jp.print_cards(cards, tmp_path / "c.pdf", extras=False).problems == ()
    [text] = card_texts(tmp_path / "c.pdf")
    assert all(part in text for part in (f"113 · uncommon · {artist}", "winter", "Cost 12"))
