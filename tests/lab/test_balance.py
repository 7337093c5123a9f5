import csv
import json
import random
import signal
from collections import Counter

import numpy as np
import pytest

import jalkapallo as jp
from jalkapallo.engine.access import cards_of, records_of
from jalkapallo.engine.layout import dealt
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.rng import Dice
from jalkapallo.engine.rules import flow
from jalkapallo.lab.balance import matches
from jalkapallo.lab.balance.usage import usage_of
from jalkapallo.lab.running.fixture import arrange, match_seed, play_out
from jalkapallo.lab.statistics import regression
from jalkapallo.lab.statistics.intervals import Estimate
from jalkapallo.lab.statistics.verdicts import verdict_of
from tests.support.planted import OWN, SHORT, Eager, event, player, squad

RUN = {"variant": SHORT, "bot": Eager(), "seed": 1}
PLANTED = squad(
    player("twin-a", 3, 2, copies=3),
    player("twin-b", 3, 2, copies=3),
    player("star", 6, 6, copies=3),
    player("passenger", 0, 0, copies=3),
    event("showboat", "only if your goals > opposing goals", copies=3),
    player("draft", 1, 1, copies=0),
)


@pytest.fixture(scope="module")
def report():
    return jp.balance(PLANTED, matches=1500, **RUN)


def margin(card):
    return card.high - card.value


def test_twins_agree(report):
    a, b = report["twin-a"], report["twin-b"]
    assert abs(a.value - b.value) < np.hypot(margin(a), margin(b))


def test_more_points_raise_the_value(report):
    assert report["passenger"].high < report["runner"].low
    assert report["runner"].high < report["twin-a"].low
    assert report["twin-a"].high < report["star"].low
    assert (report["star"].verdict, report["passenger"].verdict) == ("strong", "weak")
    strong, weak = report.findings()[:2]
    assert (strong.code, strong.cards[0], weak.code) == ("strong", "star", "weak")
    assert strong.text.startswith(f"Too strong: star (+{report['star'].value:.2f})")


def test_a_card_that_is_only_played_when_ahead_is_not_strong(report):
    showboat = report["showboat"]
    assert showboat.no_effect == showboat.played > 0
    assert showboat.high < report.tolerance


def score_with_deck(fixture, usual, order):
    """The same match, had its first shuffle come out in this order."""
    cards = cards_of(usual)
    game = Game(cards.variant, dealt(cards, Dice(usual.seed)))
    game.shuffle_decks()
    game.table.decks[0][:] = order
    flow.run(game)
    match = jp.Match._around(cards, game, None, None)
    play_out(match, fixture.seats, usual.seed)
    return match.score


def test_forcing_a_draw_reproduces_the_value(report):
    fixture, rng = arrange(PLANTED, SHORT, None, Eager(), Eager()), random.Random(1)
    gains = []
    for seed in range(900):
        usual = fixture.play(seed)
        records = records_of(usual)
        teams = [each.team for each in records if each.type == "drew" for _ in each.cards]
        shuffled, place = list(records[0].cards), rng.randrange(14)
        stars = [at for at in range(place, len(shuffled)) if shuffled[at].id == "star"]
        if place < len(teams) and stars:
            star = rng.choice(stars)
            shuffled[place], shuffled[star] = shuffled[star], shuffled[place]
            change = np.subtract(score_with_deck(fixture, usual, shuffled), usual.score)
            gains.append(change[teams[place]] - change[1 - teams[place]])
    forced_margin = 1.96 * np.std(gains) / len(gains) ** 0.5
    assert forced_margin < 0.06
    difference = np.mean(gains) - report["star"].value
    assert abs(difference) < np.hypot(forced_margin, margin(report["star"]))


def textbook(fixture, count):
    """The estimator in its plainest form, from public events, one draw at a time."""
    copies = sum(map(Counter, fixture.lists()), Counter())
    ids = sorted(copies)
    rows, leads, clusters = [], [], []
    for number in range(count):
        match, decks, lead = fixture.play(match_seed(1, number)), {}, 0
        for each in match.events:
            sign = 1 if getattr(each, "team", None) == "home" else -1
            if each.type == "shuffled":
                decks[each.team] = Counter(each.cards)
            elif each.type == "attack_started":
                rows.append(np.zeros(len(ids)))
                leads.append(match.score[0] - match.score[1] - lead)
                clusters.append(number)
            elif each.type == "goal":
                lead += sign
            elif each.type == "moved" and each.zone == "deck":
                decks.get(None, decks.get(each.team))[each.card] -= 1
            elif each.type == "drew":
                deck = decks.get(None, decks.get(each.team))
                for card in each.cards:
                    rows[-1] += [sign * ((i == card) - deck[i] / deck.total()) for i in ids]
                    deck[card] -= 1
    x, y, clusters = np.array(rows), np.array(leads), np.array(clusters)
    inverse = np.linalg.pinv(x.T @ x, rcond=1e-10)
    slopes = inverse @ x.T @ y
    scores = np.array([(y - x @ slopes)[clusters == n] @ x[clusters == n] for n in range(count)])
    centring = np.eye(len(ids)) - np.array([copies[i] for i in ids]) / copies.total()
    errors = np.linalg.norm(scores @ inverse @ centring.T, axis=0)
    return zip(ids, centring @ slopes, errors, strict=True)


@pytest.mark.parametrize("own", [False, True])
def test_the_values_to_full_time_are_those_of_the_textbook_estimator(own, monkeypatch):
    monkeypatch.setattr(matches, "_MOST_FOR_POSITIONS", 0)
    cards = jp.CardDatabase(
        [
            player("runner", 2, 1, copies=5),
            player("scout", 1, 2, copies=3, script="choose a card in your top 2; take it"),
            event("breather", "draw 3 cards", copies=2),
        ]
    )
    decks = [jp.Deck({card: card.copies for card in cards})] * 2 if own else None
    variant = (OWN if own else SHORT) | {"halves": 2}
    found = jp.balance(cards, matches=80, variant=variant, decks=decks, bot="random", seed=1)
    for card, value, error in textbook(arrange(cards, variant, decks, "random", "random"), 80):
        assert found[card].value == pytest.approx(value, abs=1e-9)
        # A little wider, for the small sample.
        assert 1.96 * error < margin(found[card]) < 2.03 * error


def test_decks_with_no_card_in_common_are_each_centred():
    decks = "5 runner\n5 star\n", "5 marker\n5 passenger\n"
    found = jp.balance(PLANTED, matches=150, decks=decks, **RUN | {"variant": OWN})
    assert {card.id for card in found.cards} == {"runner", "star", "marker", "passenger"}
    assert found["star"].value == pytest.approx(-found["runner"].value)
    assert found["marker"].value == pytest.approx(-found["passenger"].value)


def test_a_long_run_holds_few_rows_and_comes_to_the_same(monkeypatch):
    exact = jp.balance(PLANTED, matches=300, **RUN)
    monkeypatch.setattr(regression, "_HELD_NUMBERS", 8000)
    for card in jp.balance(PLANTED, matches=300, **RUN).cards[:-1]:
        assert card.value == pytest.approx(exact[card.id].value)
        assert margin(card) == pytest.approx(margin(exact[card.id]), rel=0.05)


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [
        (0.11, 0.3, "strong"),
        (-0.3, -0.11, "weak"),
        (-0.1, 0.1, "fair"),
        (0.1, 0.3, "unclear"),
        (-0.11, 0, "unclear"),
    ],
)
def test_verdicts(low, high, verdict):
    assert verdict_of(Estimate((low + high) / 2, low, high), 0.1) == verdict


def test_one_card_stops_early_and_pays_for_it_with_a_wider_interval():
    (early,) = (found := jp.balance(PLANTED, only="star", **RUN)).cards
    assert (early.verdict, found.matches) == ("strong", 375)
    fixed = jp.balance(PLANTED, matches=375, **RUN)["star"]
    assert early.value == fixed.value
    # Seven looks, from 375 to 24,000: z is 2.69 for a seventh of the risk.
    assert margin(early) / margin(fixed) == pytest.approx(2.69 / 1.96, rel=0.01)


def test_two_versions_are_compared_on_the_same_seeds():
    old = [player("star", 3, 3, copies=3) if card.id == "star" else card for card in PLANTED[:-1]]
    found = jp.balance(PLANTED, against=old, matches=300, **RUN)
    star = found["star"]
    assert (found.against.edited, found.against.added) == (("star",), ("draft",))
    assert star.change.value == pytest.approx(star.value - star.old.value)
    assert star.change.low > 0
    assert margin(star.change) < margin(star)  # unpaired, it would be half as wide again
    same = jp.balance(PLANTED, against=PLANTED, matches=30, **RUN)
    assert same["star"].change.high == pytest.approx(0, abs=1e-6)
    assert same.against.changes["goals_per_match"] == Estimate(0, 0, 0)


def test_what_became_of_each_card():
    veto = jp.RefereeCard(id="veto", name="V", script="when opponent plays a player, cancel it")
    cards = squad(veto, event("roar", "give your players +1 attack"))
    position = {
        "attack_number": 2,
        "away": {"hand": ["roar", "roar", "runner", "marker"]},
        "home": {"hand": ["veto", "engine"]},
    }
    match = jp.Match.from_position(cards, position, variant=SHORT)
    for move in ["roar", "runner", "", "", "declare", "roar", "marker", "veto", ""]:
        match.play("declare" if move == "declare" else f"play {move}" if move else "pass")
    usage = usage_of(match, records_of(match))
    assert match.score == (0, 1)
    assert usage.played == ["roar", "runner", "roar", "marker", "veto"]
    assert (usage.no_effect, usage.cancelled, usage.stuck) == (["roar"], ["marker"], ["engine"])
    moves = {card: move for card, (_, move) in usage.highlights.items()}
    assert moves == {"runner": 2, "roar": 6, "veto": 8}


def test_the_match_in_which_a_card_mattered_has_it_at_that_move(report):
    star = report["star"]
    match = arrange(PLANTED, SHORT, None, Eager(), Eager()).play(star.match_seed)
    assert match.moves[star.move - 1] == "play star"
    assert abs(match.score[0] - match.score[1]) == 1
    assert star.drawn == star.played + star.stuck


def test_a_card_that_is_never_drawn_has_no_number(report):
    draft = report["draft"]
    assert (draft.value, draft.low, draft.high, draft.verdict) == (None, None, None, "unclear")
    assert "copies: 0" in draft.note
    with pytest.raises(jp.CardSetError, match="never drawn"):
        jp.balance(PLANTED, only="draft")
    assert {card.value for card in jp.balance(PLANTED, matches=2, **RUN).cards} == {None}


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        ([], "too-few-cards"),
        ([player("a", 1, 1, copies=6), player("b", 2, 1, copies=7)], "too-few-cards"),
        ([player("a", 1, 1, copies=40)], "too-few-cards"),
        ([player("a", 1, 1, 2, copies=9), player("b", 2, 1, 3, copies=9)], "no-goals"),
        ([player(f"p{number}", 1, 1) for number in range(1001)], "limit"),
    ],
)
def test_a_set_that_cannot_be_measured_is_refused(cards, code):
    with pytest.raises(jp.CardSetError) as caught:
        jp.balance(cards, matches=5, bot="random")
    assert [problem.code for problem in caught.value.problems] == [code]


@pytest.mark.parametrize("tolerance", [-0.1, float("nan"), float("inf"), "0.1"])
def test_a_wrong_tolerance_is_refused(tolerance):
    with pytest.raises(jp.UsageError):
        jp.balance(PLANTED, tolerance=tolerance)


def test_ctrl_c_gives_the_report_so_far():
    def progress(done, _):
        if done > 50:
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt) as caught:
        jp.balance(PLANTED, progress=progress, **RUN)
    partial = caught.value.partial
    assert partial == jp.balance(PLANTED, matches=partial.matches, **RUN)


def test_every_form_of_output_keeps_text_as_text(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = '=1+1"><script>alert(1)</script>'
    odd = jp.PlayerCard(id="odd", name=name, attack=5, defence=5, shirt=1, copies=3)
    jp.save_cards(squad(odd, PLANTED["draft"]), "new.csv")
    jp.save_cards(squad(), "old.csv")
    call = "balance", "--cards", "new.csv", "-n", 12, "--seed", 1, "--bot", "random"
    said = cli(*call, "--csv", "out.csv", "--html", "out.html")
    assert said.exit_code == 0
    assert "draft has no value. Never drawn" in said.stdout
    assert "--cards new.csv --home random --away random --match-seed SEED" in said.stdout
    found = json.loads(cli(*call, "--json").stdout)
    assert (found["bot"], found["matches"], found["seed"]) == ("random", 12, 1)
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert [row["id"] for row in rows] == [card["id"] for card in found["cards"]]
    assert float(rows[0]["value"]) == round(found["cards"][0]["value"], 4)
    assert int(rows[0]["match_seed"]) == found["cards"][0]["match_seed"]
    assert f"'{name}" in [row["name"] for row in rows]

    compared = cli(*call, "--against", "old.csv", "--csv", "out.csv", "--html", "out.html")
    assert "added" in compared.stdout
    page = (tmp_path / "out.html").read_text("utf-8")
    assert "&lt;script&gt;" in page
    assert not any(part in page for part in ("<script", "src=", "href="))
    assert page.count('class="jalka-dot"') == 4

    assert cli(*call, "--csv", "-").stdout.lstrip("\ufeff").startswith("id,name,kind,value,")
    before = (tmp_path / "old.csv").read_bytes()
    assert "--force" in cli(*call, "--csv", "old.csv").stderr
    assert (tmp_path / "old.csv").read_bytes() == before


def test_a_report_draws_itself_in_a_notebook(report):
    picture = report._repr_html_()
    assert "showboat" in picture
    assert "<html" not in picture
