# ruff: noqa: E501
import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import jalkapallo as jp
from jalkapallo.cards.card import KINDS, EventCard, PlayerCard, RefereeCard, reading_of
from jalkapallo.script.checks.among_cards import Scripted, check_in_set
from jalkapallo.script.short.vocabulary import WORDS
from tests.support.scripts import short_findings as check_script
from tests.support.strategies import scripts

# The kind of card, the script with the words at fault in «», the code, and part of the advice.
ERRORS = """
referee | when opponent plays an event, «cancle» it | unknown-word | not a step. Did you mean "cancel"?
event | «darw» 2 | unknown-word | "draw"
event | draw «two» cards | unknown-word | "2"
event | draw «1.5» | unknown-word | whole
event | «discrad» hand | unknown-word | "discard"
event | take your players «from» the deck | unknown-word | Expected
event | opponent «loses» a card | unknown-word | One example
event | «darw» tow | unknown-word | "draw"
event | if «you» like then draw 1 | bad-wording | Expected a condition
event | «Roll» a die | bad-wording | if roll >= 4
referee | «cancel the goal» | wrong-kind | "when opponent scores, cancel the goal".
event | choose your player with «winger» | unknown-word | "tag winger"
event | choose your player with tag «a_b» | unknown-word | hyphens
event | choose a player in your «formation» | unknown-word | "your players"
event | if turn «==» 1 then stay | unknown-word | "="
event | «draw» | bad-wording | a number
event | draw «cards» | bad-wording | how many
event | draw («1» | bad-wording | ")"
event | draw 1 «and» discard 1 | bad-wording | ";"
event | if declared«,» draw 1 | bad-wording | then
event | if declared then «if» attacking then stay | bad-wording | brackets
event | either stay or score «or» draw 1 | bad-wording | third
event | opponent «removes» your players | bad-wording | opponent chooses
event | stay; «when» you score, draw 1 | bad-wording | new sentence
event | only if declared«;» draw 1 | bad-wording | "."
event | give this +«roll» attack | bad-wording | +(roll)
player | this has +1 attack and +1 defence «for» each your player | bad-wording | for each
player | when you score «draw» 1 | bad-wording | comma
player | when you score«,» | bad-wording | same line
event | choose a «player» | missing-side | "opposing"
referee | «draw 1» | wrong-kind | any time, draw 1
referee | «this has +1 attack» | wrong-kind | give
player | «at any time, draw 1» | wrong-kind | when
player | «stay» | wrong-kind | event card
referee | any time, «stay» | wrong-kind | event card
referee | any time, if declared then «return this» | wrong-kind | P5
referee | any time, «discard this» | wrong-kind | P5
event | remove an «opposing player» | singular-group | "choose an opposing player; remove it"
event | take a «card in your discard» | singular-group | "take cards in your discard"
event | return «one of your players» | singular-group | "return your players"
event | give «any player card» +1 attack | singular-group | give it +1 attack
player | «your player with tag x» has +1 attack | singular-group | your players with tag x have
event | if declared then draw 1«;» stay | unclear-block | (draw 1; stay)" or "if declared then (draw 1); stay
event | you may (draw 1) else draw 2«,» then stay | unclear-block | else (draw 2); stay
event | you may (either (stay) or draw 2«;» stay) | unclear-block | or (draw 2; stay)
player | when you score, draw 1«;»\\r\\n  draw 2 | split-sentence | one line
event | remove «it» | unclear-it | nothing
event | «play it» | unclear-it | nothing
event | choose your player except «it» | unclear-it | nothing
player | choose your player. when you score, remove «it» | unclear-it | nothing
player | choose your player. «it» has +1 attack | unclear-it | nothing
player | choose your player. only if shirt of «it» > 1 | unclear-it | nothing
event | you may (choose your player); remove «it» | unclear-it | branch
player | when you play a card, if declared then (choose your player); remove «it» | unclear-it | branch
referee | any time, remove «it» | unclear-it | moment
event | choose your player. remove your «other» players | unclear-it | "except it" or "except this"
event | choose your player; discard «the card» | unclear-it | "discard it"
event | opponent draws 1; «discard» 1 | unclear-team | "you discard 1" or "opponent discards 1"
event | opponent may discard 1 else «get» a yellow | unclear-team | opponent gets a yellow
event | opponent may score else (if declared then «draw» 1) | unclear-team | you draw 1
event | opponent may «take» your players | unclear-team | your hand
event | opponent may (if declared then «return» this) | unclear-team | you may
event | choose your player in hand; opponent may «play» it | unclear-team | you may
event | opponent may («either» draw 1 or score) | unclear-team | your choice
event | opponent reveals «your» hand | unclear-team | their hand
player | when opponent starts «your» turn, draw 1 | unclear-team | "their"
event | choose your player in «opposing» hand | unclear-team | Keep one
event | «cancel» | bad-cancel | when
referee | any time, «cancel» | bad-cancel | when
referee | when opponent starts attack, «cancel» | bad-cancel | end attack
referee | when opponent shoots, «cancel the goal» | bad-cancel | alone
referee | when opponent plays a card, choose your player; «cancel it» | bad-cancel | alone
event | only if «roll» > 3 | misplaced-roll | step
referee | any time if count(your cards in top «roll») > 1, draw 1 | misplaced-roll | step
player | this has +«(roll)» attack | misplaced-roll | step
player | while «your attack» > 1, this has +1 attack | circular-bonus | count
player | your players with «defence > 1» have +1 attack | circular-bonus | printed defence
player | this has +(1 + «attack of this») attack | circular-bonus | printed attack
player | «your players in discard» have +1 attack | outside-formation | in
event | draw count(«your players in deck») | secret-cards | your cards in deck
event | draw count(«your cards in top 3 with tag x») | secret-cards | deck
event | only if count(«all events in hand») > 1 | secret-cards | opposing hand
event | give this +1 attack for each «opposing player in hand» | secret-cards | size
player | while count(«your players in hand») > 1, this has +1 attack | secret-cards | your hand
event | draw «123456789012345678901» | number-too-long | 20
"""
WARNINGS = """
event | end attack; «draw 1; draw 2» | never-runs | ended
event | score. «draw 1» | never-runs | ended
event | if declared then (score) else (end attack); «draw 1» | never-runs | ended
player | when anyone gets a yellow, «opponent gets a yellow» | sets-itself-off | loop
player | when you play a player, choose a player in your hand; «play it» | sets-itself-off | loop
player | when you get a red, get a yellow; «get a yellow» | sets-itself-off | loop
player | when «you start an attack», draw 1 | no-effect | empty
referee | when opponent plays a referee card, «take it» | no-effect | cancel it
event | give «this» +1 attack | no-effect | stay
event | if «roll >= 7» then draw 1 | no-effect | never
event | if «roll >= 1» then draw 1 | no-effect | always
event | choose a «player in your deck»; take it | deck-search | top 5
event | «when you score, draw 1» | never-stays | stay
event | «this has +1 attack» | never-stays | stay
event | give «your players in hand» +1 attack | outside-formation | nothing
"""
CLEAN = """
event | choose your player. remove it
event | either (choose your player) or (choose your event); remove it
event | choose your player; if declared then (choose your event; end attack); remove it
event | choose your other player
event | choose opposing cards in hand; draw count(opposing cards in hand) + count(your cards in deck)
event | draw count(your players in hand)
event | opponent draws 1. discard 1
event | opponent chooses your player; remove it
event | opponent may (discard 1; draw 1) else opponent draws 1
event | if declared then (end attack); draw 1
player | while count(opposing cards in hand) > shirt of this, this has +1 attack
player | when you get a yellow, remove this; you get a yellow
player | when you get a yellow, opponent gets a yellow
player | when you get a yellow, remove your players; you get a yellow
player | when you get a red, get a yellow
player | when you get a red, either get a yellow or get a yellow
event | give this +2 attack; draw attack of this
player | only if attacking;\\r\\ndraw 1
event | give this +1 attack; stay
referee | when opponent plays a referee card, cancel it; take it
referee | when you start an attack, if roll >= 6 then draw 1
referee | when you score, score
referee | when opponent declares, cancel it
referee | when opponent plays a card if shirt of it > 1, choose your player; remove it; cancel
referee | any time, choose your player; give it +1 attack
"""


def rows(table):
    return [line.replace("\\r\\n", "\r\n").split(" | ") for line in table.strip().split("\n")]


def codes(text, kind="event"):
    return [finding.code for finding in check_script(text, kind)]


@pytest.mark.parametrize(
    ("severity", "kind", "marked", "code", "advice"),
    [("error", *row) for row in rows(ERRORS)] + [("warning", *row) for row in rows(WARNINGS)],
)
def test_a_fault_has_its_code_place_and_advice(severity, kind, marked, code, advice):
    (finding,) = check_script(re.sub("[«»]", "", marked), kind)
    assert (finding.severity, finding.code) == (severity, code)
    assert (finding.start, finding.end) == (marked.index("«"), marked.index("»") - 1)
    assert advice in finding.message


@pytest.mark.parametrize(("kind", "text"), rows(CLEAN))
def test_what_is_near_a_fault_is_clean(kind, text):
    assert codes(text, kind) == []


def test_the_scenarios_scripts_have_no_errors(data):
    files = [yaml.safe_load(path.read_bytes()) for path in (data / "scenarios").glob("*.yaml")]
    cards = [card for file in files for card in file["cards"] if "script" in card]
    found = [each for card in cards for each in check_script(card["script"], card["kind"])]
    assert cards
    assert [each for each in found if each.severity == "error"] == []


def test_every_sentence_is_reported_at_once():
    text = "darw 1. remove your player. only if roll > 1. stya"
    assert codes(text) == ["unknown-word", "singular-group", "misplaced-roll", "unknown-word"]


def test_two_sentences_that_set_each_other_off_are_both_reported():
    text = "when you get a yellow, opponent gets a red. when opponent gets a red, you get a yellow"
    assert codes(text, "player") == ["sets-itself-off"] * 2


def test_an_unreadable_sentence_causes_no_faults_in_others():
    assert codes("chose your player. remove it. when you score, draw 1") == ["unknown-word"]


def test_length_limit():
    assert codes("draw 1".ljust(2000)) == []
    assert jp.check_script("Draw a card.".ljust(20_000)).ok
    assert [p.code for p in jp.check_script("draw 1".ljust(20_001)).problems] == ["script-too-long"]


@pytest.mark.parametrize(
    "nested",
    [
        lambda n: "if declared then (" * n + "stay" + ")" * n,
        lambda n: "you may (" * (n - 1) + "you may stay" + ")" * (n - 1),
        lambda n: "only if " + "(" * n + "declared" + ")" * n,
        lambda n: "draw " + "count(your cards in top " * n + "1" + ")" * n,
    ],
)
def test_depth_limit(nested):
    assert codes(nested(8)) == []
    assert codes(nested(9)) == codes(nested(70)) == ["script-too-deep"]


@pytest.mark.parametrize(
    "text",
    [
        "only if " + "not " * 495 + "declared",
        "draw 1" + "+1" * 990,
        "only if 1<1" + " or 1<1" * 280,
        "stay;" * 400,
        "choose your card with tag a" + " and tag a" * 190,
    ],
    ids=lambda text: text[:16],
)
def test_the_longest_chains_are_read_and_told(text):
    assert codes(text) == []
    assert jp.check_script(text).text("fi").endswith(".")


@pytest.mark.parametrize("kind", KINDS)
@given(data=st.data())
def test_generated_scripts_have_no_errors(kind, data):
    findings = check_script(data.draw(scripts(kind)), kind)
    assert [each for each in findings if each.severity == "error"] == []


PIECES = st.sampled_from([*WORDS, "1", "the", ".", "\n", "»", "{", "\0"]) | st.text(max_size=3)


@st.composite
def damaged_scripts(draw):
    words = draw(st.sampled_from(list(KINDS)).flatmap(scripts)).split(" ")
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(words)))
        words[at : at + draw(st.integers(0, 2))] = draw(st.lists(PIECES, max_size=2))
    return " ".join(words)


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=10)
@given(text=st.text() | st.lists(PIECES).map(" ".join) | damaged_scripts())
def test_any_text_gives_findings_or_rules_text(kind, text):
    reading = jp.check_script(text, kind=kind)
    assert all(1 <= each.column < each.end_column <= len(text) + 2 for each in reading.problems)
    assert reading.ok == all(each.severity == "warning" for each in reading.problems)
    assert bool(reading.text("en")) == bool(reading.text("fi")) <= reading.ok
    assert all(jp.check_script(f, kind=kind).ok for each in reading.problems for f in each.fixes)


WINGER = PlayerCard(id="w", name="W", attack=2, defence=0, shirt=1, tags=["winger"])
KEEPER = PlayerCard(id="k", name="K", attack=0, defence=4, shirt=3)
WALL = EventCard(id="wall", name="Wall", defence=2, script="stay")
WHISTLE = RefereeCard(id="r", name="R", script="any time, draw 1")
BOOST = EventCard(id="b", name="B", script="give your players +1 attack")


def among(cards):
    return check_in_set(
        [Scripted(c.kind, c.attack, c.defence, c.shirt, c.tags, reading_of(c)) for c in cards]
    )


def in_set(script, *others, **points):
    cards = [WINGER, KEEPER, *others, EventCard(id="e", name="E", script=script, **points)]
    found = list(among(cards))
    assert all(index == len(cards) - 1 for index, _, _ in found)
    return [(key, each.code, script[each.start : each.end]) for _, key, each in found]


def test_a_tag_that_no_card_has_is_reported_once_with_the_nearest():
    card = EventCard(id="e", name="E", script="remove your players with tag Wingr")
    ((_, _, finding),) = among([WINGER, card])
    assert (finding.code, finding.start) == ("unknown-tag", card.script.index("W"))
    assert 'Did you mean "winger"?' in finding.message


@pytest.mark.parametrize(
    ("group", "others", "can_match"),
    [
        ("your players with tag winger and shirt = 1", [], True),
        ("your players with tag winger and shirt = 3", [], False),
        ("your players with no tag winger and printed attack > 0", [], False),
        ("your players with attack > 2", [], False),
        ("your players with attack > 2", [BOOST], True),
        ("your players in hand with attack > 2", [BOOST], False),
        ("your events", [BOOST], False),
        ("your events", [WALL], True),
        ("your referee cards", [WHISTLE], False),
        ("your referee cards in hand", [WHISTLE], True),
    ],
)
def test_a_group_that_no_card_can_match(group, others, can_match):
    expected = [] if can_match else [("script", "empty-group", group)]
    assert in_set(f"remove {group}", *others) == expected


def test_points_on_an_event_that_never_stays():
    assert in_set("", defence=1) == [("defence", "never-stays", "")]
    assert in_set("you may stay", attack=-1) == []
