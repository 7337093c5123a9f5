"""No figure claims more than the matches show, and the cards that were given are those played."""

import json
import sys

import attrs
import pytest

import jalkapallo as jp
from jalkapallo.lab.statistics.intervals import around
from tests.support.planted import OWN, SHORT, Eager, event, player, squad

RUN = {"variant": SHORT, "bot": Eager(), "seed": 1}
STAR = player("star", 9, 9, copies=4)


def test_students_t_is_exact_for_two_and_three_matches():
    assert [around(0, 1, n).high for n in (1, 2)] == pytest.approx([12.706, 4.303], abs=1e-3)


@pytest.mark.parametrize("matches", [1, 2, 5])
def test_a_few_matches_that_agree_still_give_a_wide_interval(matches):
    sure = [event("win", "score", copies=20)]
    results = jp.simulate(sure, matches=matches, variant=SHORT, home=Eager(), away=Eager())
    goals = results.intervals["goals_per_match"]
    assert len(results.scores) == 1
    assert goals.high - goals.low > 2
    assert "Too few matches" in results.note


def test_too_few_matches_give_no_verdict_and_every_form_says_so(cli, tmp_path):
    call = "balance", "-n", 20, "--bot", "random", "--seed", 1
    said = cli(*call, "--html", tmp_path / "r.html", "--csv", tmp_path / "r.csv").stdout
    found = json.loads(cli(*call, "--json").stdout)
    assert {card["verdict"] for card in found["cards"]} == {"unclear"}
    for text in (said, found["note"], *(path.read_text("utf-8") for path in tmp_path.iterdir())):
        assert "Too few matches for a verdict" in text
    enough = jp.balance(squad(STAR), matches=600, **RUN)
    assert (enough.note, enough.results.note, enough["star"].verdict) == (None, None, "strong")


def test_a_card_that_always_comes_has_no_value():
    cards, small = squad(event("win", "score"), STAR), "2 runner\n1 win\n"
    run = RUN | {"variant": OWN, "decks": (small, "6 marker\n3 star\n")}
    report = jp.balance(cards, matches=100, **run)
    assert (report["win"].value, report["win"].verdict) == (None, "unclear")
    assert "always comes" in report["win"].note
    assert report["star"].value > 0
    run["decks"] = small, small
    assert {card.value for card in jp.balance(cards, matches=60, **run).cards} == {None}
    with pytest.raises(jp.UsageError, match="always comes"):
        jp.tune(cards, "win", matches=60, **run)


def test_a_card_with_only_a_text_is_said_to_be_a_blank(cli, tmp_path):
    cards = squad(jp.EventCard(id="frost", name="Frost", text="Nobody may play.", copies=4))
    report = jp.balance(cards, matches=100, **RUN)
    assert [card.id for card in report.cards if card.note] == ["frost"]
    assert "played as a blank" in report["frost"].note
    assert "played as a blank" in report._repr_html_()
    jp.save_cards(cards, tmp_path / "set.yaml")
    said = cli("balance", "--cards", tmp_path / "set.yaml", "-n", 10, "--bot", "random").stdout
    assert "frost (blank)" in said


def test_an_edited_card_is_the_one_that_is_measured():
    cards = squad(player("star", 0, 0, copies=4))
    assert jp.balance(cards, only=STAR, **RUN) == jp.balance(squad(STAR), only="star", **RUN)
    assert jp.tune(cards, STAR, matches=60, **RUN).before.card == STAR


def test_a_decks_edited_cards_play_here_and_in_workers():
    plain = jp.load_deck("the-wall")
    giants = jp.Deck(
        attrs.evolve(card, attack=0, defence=99) if card.kind == "player" else card
        for card in plain
    )
    run = {"matches": 4, "home": "random", "away": "random", "seed": 1}
    given = jp.simulate(giants.cards, decks=[giants, giants], **run)
    assert jp.simulate(decks=[giants, giants], jobs=2, **run) == given
    assert jp.simulate(decks=[plain, plain], **run) != given
    with pytest.raises(jp.UsageError, match="different cards"):
        jp.simulate(decks=[giants, plain], **run)


def test_a_reprint_is_valued_as_its_original():
    cards = squad(STAR, attrs.evolve(STAR, id="star-promo", reprints="star", copies=0))
    assert len(jp.balance(cards, matches=20, **RUN).cards) == 4
    plain, mixed = "6 marker\n4 star\n", "6 marker\n2 star\n2 star-promo\n"
    run = RUN | {"variant": OWN, "matches": 100}
    expected = jp.balance(cards, decks=(plain, plain), **run)["star"]
    report = jp.balance(cards, decks=(mixed, mixed), **run)
    assert {card.id for card in report.cards} == {"marker", "star"}
    assert (report["star"].value, report["star"].drawn) == (expected.value, expected.drawn)
    assert jp.tune(cards, "star-promo", decks=(mixed, mixed), **run).before.value == expected.value


def test_a_banned_card_says_why_it_was_not_drawn():
    variant = SHORT | {"deck": {"banned": ["star"]}}
    star = jp.balance(squad(STAR), matches=20, **RUN | {"variant": variant})["star"]
    assert (star.drawn, star.value) == (0, None)
    assert "does not allow it" in star.note


def test_a_name_in_the_csv_cannot_steer_a_terminal(tmp_path):
    pexpect = pytest.importorskip("pexpect")
    cards = squad(attrs.evolve(STAR, name="\x1b[2J\x1b]0;title\aA"))
    jp.save_cards(cards, tmp_path / "set.yaml")
    call = f"{sys.executable} -m jalkapallo balance --cards set.yaml -n 5 --bot random --csv -"
    shown = pexpect.run(call, cwd=tmp_path, timeout=60)
    assert rb"star,\x1b[2J\x1b]0;title\x07A," in shown
