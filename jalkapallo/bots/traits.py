"""What a bot thinks of a card. Pairs are by role: attacking, then defending."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Final

import attrs

from jalkapallo.bots.appraisal import Appraiser
from jalkapallo.cards.card import Card, tree_of
from jalkapallo.script import tree
from jalkapallo.script.short.parser import parse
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

_DECLARED: Final = tree.State("declared")


@attrs.frozen
class Habits:
    """What kind of thing a script does, whatever the other cards are."""

    peeks: bool  # what it does depends on hidden cards
    harms: bool  # a chosen card is the worse for it
    watches: bool  # its `have` sentences may reach or count a new player
    timed: bool  # they may change from turn to turn
    answers_plays: bool
    stays: bool
    fields: bool  # it plays a chosen player, whatever its shirt
    early: bool  # it cannot be played once the GOAL card is down
    late: bool  # it can be played only then
    instant: bool  # it changes only the formations, so it is as good at the last moment
    at_the_shot: bool  # it can be played, or is set off, after the equalising turn
    patient: bool  # a referee card that loses nothing by waiting for the shot


@attrs.frozen
class Prospect:
    """A card in one role, in points."""

    gain: float  # from playing it, if its `only if` holds
    later: float  # the chance that an `only if` which fails now will hold in this attack
    usual: float  # from holding it as an attack starts
    pending: float  # still to come from it in a formation: once,
    per_turn: float  # and in each pair of turns


@functools.lru_cache(maxsize=4096)
def habits_of(script: str) -> Habits:
    nodes = list(tree.walk(parse(script)))
    moments = [node.moment for node in nodes if isinstance(node, tree.When)]
    acted_on = [node.group for node in nodes if isinstance(node, Choose)] + [
        node.cards
        for node in nodes
        if isinstance(node, Remove | Return | Take) and isinstance(node.cards, tree.Group)
    ]
    draws = any(isinstance(node, Draw) for node in nodes)
    peeks = any(
        isinstance(node, Discard) and node.at_random and node.who == "you" for node in nodes
    ) or any(
        group.zone == "deck" or (group.zone == "hand" and (draws or group.side != "your"))
        for group in acted_on
    )
    slow = Draw | Discard | Reveal | Cancel | Score | Stay
    instant = (
        any(isinstance(node, Give | Remove | Return | EndAttack) for node in nodes)
        and not any(isinstance(node, slow) for node in nodes)
        and all(group.zone == "formation" for group in acted_on)
        and tree.Not(_DECLARED) not in nodes
    )
    unconditional = not any(isinstance(node, tree.Compare) for node in nodes)
    required = [part for node in nodes if isinstance(node, tree.OnlyIf) for part in tree.walk(node)]
    in_auras = [part for node in nodes if isinstance(node, tree.Have) for part in tree.walk(node)]
    early = tree.Not(_DECLARED) in required
    return Habits(
        peeks=peeks,
        harms=any(_harms(node, acted_on) for node in nodes),
        watches=any(isinstance(node, tree.Group) for node in in_auras),
        timed=tree.Clock("turn") in in_auras,
        answers_plays=any(moment and moment.name == "plays" for moment in moments),
        stays=Stay() in nodes,
        fields=PlayIt() in nodes,
        early=early,
        late=_DECLARED in required and not early,
        instant=instant,
        at_the_shot=any(moment is None or moment.name == "shoots" for moment in moments),
        patient=instant and unconditional and set(moments) == {None},
    )


def _harms(step: tree.Node, groups: list[tree.Group]) -> bool:
    if isinstance(step, Give):
        return step.cards == tree.It() and step.bonuses[0].sign < 0
    if isinstance(step, Return | Take) and step.cards == tree.It():
        return any(group.zone in ("formation", "hand") for group in groups)
    return step == Remove(tree.It())


def prospect_of(card: Card, cards: Sequence[Card], unit: float, role: int) -> Prospect:
    """`cards` are those that it will meet, and `unit` is an average player's points."""
    appraiser = Appraiser(cards, unit, role)
    script = tree_of(card)
    sentences = script.sentences
    whens = [each for each in sentences if isinstance(each, tree.When)]
    required = [each.condition for each in sentences if isinstance(each, tree.OnlyIf)]
    later = min((appraiser.chance(each, settled=0.0) for each in required), default=1.0)
    allowed = min((appraiser.chance(each) for each in required), default=1.0)
    if card.kind == "referee":
        gain = max((_answer(appraiser, when) for when in whens), default=0.0)
        return Prospect(gain, later, gain * allowed, 0.0, 0.0)

    steps = tuple(step for each in sentences if isinstance(each, tree.Do) for step in each.steps)
    gain = appraiser.steps(steps)
    pending = per_turn = 0.0
    if card.kind == "player" or habits_of(card.script).stays:
        for when in whens:
            once, each_turn = appraiser.frequency(when)
            worth = 0.8 * appraiser.steps(when.steps, when.moment)
            if Remove(tree.This()) in tree.walk(when):
                once, each_turn = min(1.0, once + 1.5 * each_turn), 0.0
            pending += once * worth
            per_turn += each_turn * worth
        gain += (card.attack, card.defence)[role] + pending + per_turn
        for have in sentences:
            if isinstance(have, tree.Have):
                gain += appraiser.aura(have)
                per_turn += appraiser.aura_per_turn(have)
    return Prospect(gain, later, gain * allowed, pending, per_turn)


def _answer(appraiser: Appraiser, when: tree.When) -> float:
    once, each_turn = appraiser.frequency(when)
    if when.moment is not None and when.moment.name == "starts attack":
        once = 0.5
    return min(1.0, once + 2 * each_turn) * max(0.0, appraiser.steps(when.steps, when.moment))
