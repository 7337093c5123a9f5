import subprocess
import sys

import pytest

import jalkapallo as jp
from jalkapallo.script import tree as t
from jalkapallo.script.steps.book import Book
from jalkapallo.script.steps.branch import Either, If, May
from jalkapallo.script.steps.cancel import Cancel
from jalkapallo.script.steps.choose import Choose
from jalkapallo.script.steps.discard import Discard
from jalkapallo.script.steps.draw import Draw
from jalkapallo.script.steps.end_attack import EndAttack
from jalkapallo.script.steps.give import Give
from jalkapallo.script.steps.play import PlayIt
from jalkapallo.script.steps.remove import Remove
from jalkapallo.script.steps.reveal import Reveal
from jalkapallo.script.steps.score import Score
from jalkapallo.script.steps.stay import Stay
from jalkapallo.script.steps.take import Return, Take
from tests.support.scripts import short_tree as parse

ONE, TWO = t.Whole(1), t.Whole(2)
YOURS = t.Group("your", "player")
ATTACKING, DEFENDING, DECLARED = map(t.State, ("attacking", "defending", "declared"))


def steps(text):
    (sentence,) = parse(text).sentences
    return sentence.steps


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("draw 2 cards", Draw("you", TWO)),
        ("opponent draws a card", Draw("opponent", ONE)),
        ("draw -1", Draw("you", t.Whole(-1))),
        ("draw turn-1", Draw("you", t.Sum((t.Clock("turn"), ONE), (1, -1)))),
        ("draw 2 - -1", Draw("you", t.Sum((TWO, t.Whole(-1)), (1, -1)))),
        ("draw your attack cards", Draw("you", t.Tally("your", "attack"))),
        ("draw printed attack of this", Draw("you", t.ValueOf("printed attack", t.This()))),
        ("discard a card at random", Discard("you", ONE, at_random=True)),
        ("opponent gets red", Book("opponent", "red")),
        ("reveal hand", Reveal("you")),
        ("opponent scores", Score("opponent")),
        ("discard this", Remove(t.This())),
        ("return your players", Return(YOURS)),
        ("take all cards in discard pile", Take(t.Group("any", "card", "discard"))),
        ("play it", PlayIt()),
        ("stay", Stay()),
        ("cancel the goal", Cancel()),
        ("end attack", EndAttack()),
        (
            "choose your other referee cards in top roll with no tag x and shirt != -1 except it",
            Choose(
                "you",
                t.Group(
                    "your",
                    "referee",
                    "deck",
                    t.Roll(),
                    (t.TagTest("x", present=False), t.ValueTest("shirt", "!=", -1)),
                    (t.This(), t.It()),
                ),
            ),
        ),
        (
            "give your players with attack >= 2 +1 attack and -(roll) defence",
            Give(
                t.Group("your", "player", tests=(t.ValueTest("attack", ">=", 2),)),
                (t.Bonus(1, ONE, "attack"), t.Bonus(-1, t.Roll(), "defence")),
            ),
        ),
        (
            "give your cards in top 1 + 1 +2 attack for each your player",
            Give(
                t.Group("your", "card", "deck", t.Sum((ONE, ONE), (1, 1))),
                (t.Bonus(1, TWO, "attack", YOURS),),
            ),
        ),
        (
            "either (if attacking or declared then stay) or score",
            Either((If(t.Or((ATTACKING, DECLARED)), (Stay(),)),), (Score("you"),)),
        ),
        (
            "opponent may (if declared then draw 1 else you draw 2) else you score",
            May(
                "opponent",
                (If(DECLARED, (Draw("opponent", ONE),), (Draw("you", TWO),)),),
                (Score("you"),),
            ),
        ),
        (
            "opponent may (you may score)",
            May("opponent", (May("you", (Score("you"),)),)),
        ),
    ],
)
def test_a_step_means_what_it_says(text, step):
    assert steps(text) == (step,)


def test_each_kind_of_sentence():
    script = parse(
        "only if declared. stay\nwhen anyone plays an event with tag x if attacking, score."
        "any time, score. while defending, your players have +1 attack."
    )
    assert script.sentences == (
        t.OnlyIf(DECLARED),
        t.Do((Stay(),)),
        t.When(t.Moment("anyone", "plays", "event", (t.TagTest("x"),)), ATTACKING, steps("score")),
        t.When(None, None, steps("score")),
        t.Have(DEFENDING, YOURS, (t.Bonus(1, ONE, "attack"),)),
    )


def test_not_binds_before_and_and_and_before_or():
    (sentence,) = parse("only if attacking or not defending and declared").sentences
    assert sentence.condition == t.Or((ATTACKING, t.And((t.Not(DEFENDING), DECLARED))))


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("DRAWS The 2 Cards;", "draw 2"),
        ("Opponent Get A Yellow Card", "opponent gets yellow"),
        ("this have +1 defense", "this has +1 defence"),
        ("this has\u00a0–1\u202fattack and −1 defence", "this has -1 attack and -1 defence"),
        ("only if 1≥1 and 1≤1 and 1≠1", "only if 1 >= 1 and 1 <= 1 and 1 != 1"),
        ("stay\r\n\r\ndraw 1\r\n", "stay. draw 1"),
        ("stay;\nthis has +1 attack;", "stay. this has +1 attack"),
        ("if declared then draw 1;", "if declared then (draw 1;)"),
        ("choose one of your players", "choose your player"),
        ("choose a player card in your hand", "choose your players in hand"),
        ("choose any card", "choose all cards"),
        ("remove your other players", "remove your players except this"),
        ("when you start your turn, score", "when you starts turn, score"),
        ("when opponent starts their turn, score", "when opponent starts turn, score"),
        ("opponent reveals their hand", "opponent reveal hand"),
        ("opponent may reveal their hand", "opponent may opponent reveals hand"),
        ("at any time, score", "any time, score"),
        ("draw 2 cards, then discard a card", "draw 2; discard 1"),
        ("take your events with tag x in discard", "take your events in discard with tag x"),
        ("when you score, (draw 1; discard 1)", "when you score, draw 1; discard 1"),
        ("only if not not declared", "only if (declared)"),
        (" . \n", ""),
    ],
)
def test_spellings_that_make_no_difference(typed, plain):
    assert parse(typed) == parse(plain)


@pytest.mark.parametrize(
    ("typed", "tag"),
    [
        *((tag, tag) for tag in ("a", "the", "attack", "tag", "and", "no", "4-4-2", "9", "नमस्ते")),
        ("HYÖKKÄÄJÄ", "hyökkääjä"),
        ("hyo\u0308kka\u0308a\u0308ja\u0308", "hyökkääjä"),
        ("4–4–2", "4-4-2"),
    ],
)
def test_any_run_of_letters_digits_and_hyphens_is_a_tag(typed, tag):
    (give,) = steps(f"give your players with tag {typed} and no tag {typed} -1 attack")
    assert give.cards.tests == (t.TagTest(tag), t.TagTest(tag, present=False))


def test_spans_point_into_the_text_as_typed():
    text = "stay.\r\n  Give the Opposing players −2 attack"
    give = parse(text).sentences[1].steps[0]
    assert [text[slice(*node.span)] for node in (give.cards, give.bonuses[0])] == [
        "Opposing players",
        "−2 attack",
    ]


def test_parse_raises_every_fault_with_its_place():
    with pytest.raises(jp.InputError) as caught:
        jp.EventCard(id="e", name="E", script="darw 1\nstay; cancle").rules_text()
    assert [(p.code, p.line, p.column) for p in caught.value.problems] == [
        ("unknown-word", 1, 1),
        ("unknown-word", 2, 7),
    ]


def test_lark_is_not_imported_until_a_script_is_read():
    code = "import sys, jalkapallo.script.reading; sys.exit('lark' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
