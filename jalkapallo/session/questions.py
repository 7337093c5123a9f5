"""What a team is asked, in words. It is read from the team's view, so it holds no secret."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Literal

import attrs

from jalkapallo.cards.card import Card, origin_of, tree_of
from jalkapallo.engine.access import game_of
from jalkapallo.engine.machine.runner import Run
from jalkapallo.engine.match import View
from jalkapallo.engine.moves import OPTION_1, OPTION_2, PASS, YES, Move
from jalkapallo.engine.steps.branch import Either, May
from jalkapallo.phrases import Phrasebook
from jalkapallo.script.rules_text import offers
from jalkapallo.session.phrases import PHRASES


@attrs.frozen
class Option:
    """A legal move, and a label that says what it will do."""

    move: Move
    label: str


@attrs.frozen
class Question:
    """What a team must decide.

    Attributes:
        text: What is asked, in words.
        options: One for each legal move, in their order. No two labels are alike.
        card: The card that asks, if any.
        remaining: The picks still to make, this one included.
    """

    kind: Literal["turn", "moment", "pick", "yes-no", "option"]
    text: str
    options: tuple[Option, ...]
    card: Card | None = None
    remaining: int = 1


def question(view: View, *, lang: str = "en") -> Question | None:
    """`None` unless the view's team is to act."""
    say = Phrasebook(PHRASES, lang)
    if not view.legal_moves:
        return None
    if view.asking:
        return _choice(view, view.asking, say)
    if view.moment:
        team, moment = view.moment
        text = say("ask moment", what=say(moment, team=say(team)))
        return Question("moment", text, _plays(view, "decline", say))
    attacking = view.team == view.attacker
    text = say("ask equaliser" if view.declared and not attacking else "ask turn")
    loses_ball = attacking and not view.declared and not game_of(view).acted
    return Question("turn", text, _plays(view, "lose ball" if loses_ball else "end turn", say))


def name_of(card: Card, lang: str) -> str:
    return " ".join(card.name.get(lang).split())


def _plays(view: View, passing: str, say: Phrasebook) -> tuple[Option, ...]:
    labels = [
        _with_card("play", move, view, say) if move.card else say(passing if move == PASS else move)
        for move in view.legal_moves
    ]
    return _options(view, labels)


def _choice(view: View, card: Card, say: Phrasebook) -> Question:
    game, name = game_of(view), name_of(card, say.lang)
    script = game.stack[-1]
    assert isinstance(script, Run)
    if YES in view.legal_moves:
        text = say("ask may", name=name, offer=_offer(script, say.lang)[0])
        return Question("yes-no", text, _options(view, list(map(say, view.legal_moves))), card)
    if view.legal_moves == (OPTION_1, OPTION_2):
        labels = [words.removesuffix(".") for words in _offer(script, say.lang)]
        return Question("option", say("ask either", name=name), _options(view, labels), card)
    verb, count = ("discard", script.amount) if game.offered is None else ("choose", 1)
    options = _options(view, [_with_card(verb, move, view, say) for move in view.legal_moves])
    return Question("pick", say(f"ask {verb}", name=name, count=count), options, card, count)


def _offer(script: Run, lang: str) -> tuple[str, ...]:
    """The words of the `may` or `either` that is asking."""
    card, earlier = script.source.card, script.source.program.code[: script.next - 1]
    number = sum(isinstance(step, May | Either) for step in earlier)
    return offers(tree_of(card), card.kind, lang, origin_of(card).labels(lang))[number]


def _with_card(verb: str, move: Move, view: View, say: Phrasebook) -> str:
    if move.card:
        return say(verb, name=name_of(view.cards[move.card], say.lang))
    _, team, place = move.split()  # as in "choose away 2"
    name = name_of(view.formation(team)[int(place) - 1], say.lang)
    return say("choose fielded", name=name, team=say(team), place=place)


def _options(view: View, labels: Sequence[str]) -> tuple[Option, ...]:
    """Two cards may share a name. Their moves tell them apart."""
    uses = Counter(labels)
    return tuple(
        Option(move, label if uses[label] == 1 else f"{label} ({move.card or move})")
        for move, label in zip(view.legal_moves, labels, strict=True)
    )
