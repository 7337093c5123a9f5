"""Card text: its refusals, and its way through files, logs, scenarios and editors."""

import json
import pickle
import re

import attrs
import pytest

import jalkapallo as jp
from jalkapallo.lab.tuning.edits import dials_of, edited
from tests.support.cards import decisions
from tests.support.scripts import checked, core, with_trial_card

REFUSALS = """
event | Draw «too» cards. | unknown-word | Draw two cards.
event | Nosta kaksi «kortia». | unknown-word | Nosta kaksi korttia.
player | Your «Wingres» get +1 attack. | unknown-tag | Your Wingers get +1 attack.
referee | «Offside!» Cancel an opposing player. | flavour-in-script | Cancel an opposing player.
event | Draw two cards, then «shuffle». | untrue-reminder | Draw two cards.
event | Draw 2 cards for «free». | unknown-word | Draw 2 cards.
referee | «Draw two cards». | wrong-kind | Play at any time. Draw two cards.
event | «Whenever you score, draw 1». | never-stays | Put this card into your formation. Whenever you score, draw 1.
event | «Remove a Defender». | missing-side | Remove an opposing Defender. | Remove one of your Defenders. | Remove a Defender from either formation.
event | «Palauta vastustajan pelaaja käteen». | unclear-team | Valitse pelaaja vastustajan kuviosta ja palauta se vastustajan käteen. | Valitse pelaaja vastustajan kuviosta ja ota se käteesi.
event | Give your players «+2». | ambiguous | Give your players +2 attack. | Give your players +2 defence. | Give your players +2 attack and +2 defence.
player | While attacking, «Poacher» gets +2 attack. | bad-wording | While attacking, this card gets +2 attack.
player | Whenever you score, draw 1. «Discard 1.» | ambiguous | Whenever you score, draw a card, then discard a card. | When played: Discard a card. Whenever you score, draw a card.
"""  # noqa: E501


@pytest.mark.parametrize("row", REFUSALS.strip().splitlines())
def test_a_refusal_points_at_the_words_and_offers_text_to_paste(row):
    kind, marked, code, *fixes = row.split(" | ")
    reading = checked(re.sub("[«»]", "", marked), kind)
    (problem,) = reading.problems
    assert (reading.ok, problem.code, list(problem.fixes)) == (False, code, fixes)
    assert (problem.column, problem.end_column) == (marked.index("«") + 1, marked.index("»"))
    assert all(f'"{fix}"' in problem.message for fix in fixes if "\n" not in fix)


@pytest.mark.parametrize(
    "text",
    [
        "Discard cards.",
        "Choose a player in your hand. Give it +3 attack and play it.",
        "Remove all players from your discard pile.",
        "Look at the top three cards of your deck.",
        "Draw a card, ignoring its shirt.",
        "Draw a card for each player in your opponent's hand.",
        "End your opponent's attack.",
        "Draw X cards.",
        "Draw a card (X = your total attack).",
        "This attack, draw a card.",
    ],
)
def test_what_would_not_happen_as_it_is_said_is_refused(text):
    assert not checked(text).ok


def test_a_problem_on_a_later_line_has_its_place_on_that_line():
    (problem,) = checked("Choose one:\n• Draw a card.\n• Dicsard a card.").problems
    assert (problem.line, problem.column, problem.end_column) == (3, 3, 10)


@pytest.mark.parametrize(
    "text",
    [
        "Draw a card or " * 130 + "draw a card.",
        "If you are attacking, you may draw a card and " * 42 + "draw a card.",
        "Remove a player. " * 30,
        "Play only if attacking" + " and losing or tied" * 100 + ".",
        "[" * 999 + "Draw a card" + "]" * 999,
        "Nosta kortti, jos " + "pelaaja, jolla on " * 100,
    ],
    ids=lambda text: text[:20],
)
def test_the_most_ambiguous_texts_get_an_answer(text):
    assert checked(text).problems[0].severity == "error"


def test_the_longest_short_scripts_read_back():
    for script in ("draw turn" + "+turn" * 390, "only if 1<1" + " or 1<1" * 280, "draw 1;" * 280):
        text = checked(script).text("fi")
        assert checked(text).text("fi") == text


def test_completion_offers_the_next_words():
    def after(text, **more):
        return jp.complete_script(text, cards=core(), **more)

    assert after("Draw two ")[0] == "cards"
    assert after("Draw a card. Remove an opposing Wi")[0] == "Winger"
    assert after("Nosta kaksi ")[0] == "korttia"
    assert "Nosta" in after("", lang="fi")
    assert "." in after("Draw two cards ")
    assert after("Dance a ") == []


def test_a_log_and_its_scenarios_need_no_other_set(tmp_path):
    (tmp_path / "set.yaml").write_text(
        """
        tags: {keeper: {en: Goalie}}
        cards:
          - {name: Back, kind: player, attack: 1, defence: 1, shirt: 1, copies: 30}
          - {name: Call, kind: event, copies: 9, script: Play a Goalie from your hand. Draw 1.}
        """
    )
    loaded = jp.load("core", tmp_path / "set.yaml")
    match = jp.Match([loaded["back"], loaded["call"]], seed=1)  # with no keeper among them
    list(decisions(match))
    jp.write_log(match, tmp_path / "match.jsonl")
    replay = jp.read_log(tmp_path / "match.jsonl")
    replay.verify()
    assert replay.cards["call"].script == loaded["call"].script
    assert "call" in {event.card for event in replay.events if event.type == "played"}


@pytest.mark.parametrize(
    ("label", "plural"), [("Goose", "Geese"), ("Man of the Hour", "Men of the Hour")]
)
def test_a_tag_may_have_a_plural_of_its_own(tmp_path, label, plural):
    (tmp_path / "set.yaml").write_text(
        f"""
        tags: {{star: {{en: {label}}}}}
        tag_words: {{star: {{plural: {plural}}}}}
        cards:
          - {{name: A, kind: player, attack: 1, defence: 1, shirt: 1, tags: [star],
              script: Your {plural} get +1 attack.}}
          - {{name: B, kind: player, attack: 1, defence: 1, shirt: 1,
              script: your players with tag star have +1 attack}}
        """
    )
    loaded = jp.load(tmp_path / "set.yaml")
    assert loaded["a"].rules_text("en") == loaded["b"].rules_text("en")


def test_a_tag_of_a_set_that_is_not_loaded_is_suspected():
    (problem,) = jp.check_script("Give your Wingers +1 attack.", kind="event").problems
    assert "load the set" in problem.message


def test_a_card_keeps_its_meaning_when_it_is_edited_or_sent():
    card = with_trial_card("player", "Your Wingers get +1 attack.")["trial"]
    copies = attrs.evolve(card, attack=5), card.replace(cost=2), pickle.loads(pickle.dumps(card))
    assert {each.rules_text() for each in copies} == {"Your Wingers have +1 attack."}
    other = attrs.evolve(card, script="Your Keepers get +1 attack.")
    assert other.rules_text() == "Your Keepers have +1 attack."


@pytest.mark.parametrize(
    ("script", "by", "after"),
    [
        ("Draw two cards.", 1, "Draw three cards."),
        ("Pick up a yellow. Draw two extra cards.", -1, "Pick up a yellow. Draw 1 extra card."),
        ("Both teams draw a card.", 1, "Both teams draw 2 cards."),
        ("Vedä pakasta kaksi korttia.", 1, "Vedä pakasta kolme korttia."),
        ("Nosta kortti.", 2, "Nosta 3 korttia."),
        ("Enemy Wingers get -1 ATK.", 1, "Enemy Wingers get -2 ATK."),
        ("Laiturisi saavat yhden tähden lisää.", 1, "Laiturisi saavat kaksi tähteä lisää."),
        ("Roll a die. 4+: score a goal!", 1, "Roll a die. 5+: score a goal!"),
        ("Roll a die. On 5 or 6, score.", -1, "Roll a die. On 4 or more, you score a goal."),
    ],
)
def test_tune_edits_a_number_in_the_designers_own_wording(script, by, after):
    card = with_trial_card("event", script)["trial"]
    assert edited(card, dials_of(card), (by,)).script == after


def test_text_with_no_script_is_offered_as_the_script(tmp_path):
    card = {"name": "A", "kind": "event", "text": {"fi": "Nosta kaksi korttia."}}
    (tmp_path / "a.json").write_text(json.dumps({"cards": [card]}))
    (warning,) = jp.validate(tmp_path)
    assert 'make "Nosta kaksi korttia." the script' in warning.message


def test_show_gives_what_was_typed_beside_what_was_understood(cli, tmp_path):
    card = {"name": "A", "kind": "event", "script": "Bounce an enemy.", "own_wording": True}
    (tmp_path / "a.json").write_text(json.dumps({"cards": [card]}))
    shown = cli("show", "a", "--cards", tmp_path).output
    assert "script: Bounce an enemy." in shown
    assert "understood as: Return an opposing player to their hand." in shown
