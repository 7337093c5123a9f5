"""Whose script gave a bonus, or asked a question.

A log does not say. But it tells which cards are acting, a script never goes back, and so it is
the newest of them that still has a step which could have done it.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

import attrs

from jalkapallo.cards.card import tree_of
from jalkapallo.engine import events
from jalkapallo.engine.machine.runner import Finish, Step
from jalkapallo.engine.match_cards import make_piece
from jalkapallo.engine.moves import NO, OPTIONS, YES
from jalkapallo.engine.records import Record
from jalkapallo.engine.state.constants import ATTACKER, MOMENT_BITS, MOMENTS, PLAYER
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.state.program import NO_SCRIPT
from jalkapallo.engine.steps.branch import Either, May, Skip
from jalkapallo.engine.steps.give import Give
from jalkapallo.engine.steps.lasting import Lasts, Leave
from jalkapallo.engine.steps.points import Reckon
from jalkapallo.engine.terms.groups import Group
from jalkapallo.engine.terms.triggers import When
from jalkapallo.script import tree

_USE = "use"  # in the place of a moment
_DEEPEST = 256  # more than H12 lets a real match have


@attrs.frozen
class Cause:
    card: Piece
    step: int | None = None  # its place in the card's code, if that is certain


@attrs.define(eq=False)
class _Acting:
    card: Piece
    team: int
    ahead: list[int]  # the places in its code that it may still come to
    straight: bool = True  # whether it is sure to come to them, one after the other


class Causes:
    """Follows the records of a match. It raises `CardSetError` at a script that it cannot read."""

    def __init__(self) -> None:
        self._acting: list[_Acting] = []
        self._gift: tuple[events.BonusGiven, Cause] | None = None  # if that was the last record

    def of(self, record: Record) -> Cause | None:
        """The cause of the next record, if it is a bonus, a coin or an answer to a script."""
        if isinstance(record, events.BonusGiven):
            cause = self._same_step(record) or self._find(lambda step, _: _could_give(step, record))
            self._gift = (record, cause) if cause else None
            return cause
        self._gift = None
        if isinstance(record, events.Rolled):
            return self._coin()
        if isinstance(record, events.MoveMade) and record.move in (YES, NO, *OPTIONS):
            cause = self._find(lambda step, team: _could_ask(step, team, record))
            if cause and cause.step is not None and record.move != YES:
                step = cause.card.program.code[cause.step]
                skips = step.steps if record.move == NO else step.skips[OPTIONS.index(record.move)]
                del self._acting[-1].ahead[:skips]
            return cause
        self._follow(record)
        return None

    def _coin(self) -> Cause | None:
        """The newest acting card that can roll, if it only ever flips a coin."""
        for acting in reversed(self._acting):
            if chances := _chances(tree_of(acting.card.card)):
                return Cause(acting.card) if chances == {tree.Coin()} else None
        return None

    def _follow(self, record: Record) -> None:
        del self._acting[:-_DEEPEST]
        match record:
            case events.AttackStarted() | events.TurnStarted() | events.Counted():
                self._acting.clear()
            case events.Triggered():
                self._start(record.card, record.team, record.moment)
            case events.Used(sentence=None):
                self._start(record.card, record.team, _USE)
            case events.Played() if record.card.kind == PLAYER:  # it acts once it is fielded
                self._acting.append(_Acting(record.card, record.team, []))
            case events.Played():
                self._start(record.card, record.team, record.answering)
            case events.Fielded() if record.card.kind == PLAYER:
                del self._acting[self._place(record.card) :]
                self._start(record.card, record.team, None)
            case events.Spent():
                del self._acting[self._place(record.card) :]
            case events.Cancelled() if record.card is not None:
                place = self._place(record.card)
                del self._acting[place : place + 1]

    def _start(self, card: Piece, team: int, moment: str | None) -> None:
        if card.program is NO_SCRIPT and card.card.script:  # a stored event has only a stand-in
            card = make_piece(card.card, team)
        code, ahead = card.program.code, []
        if moment == _USE:
            entries = [card.program.ability.entry] if card.program.ability else []
        else:
            entries = [0] if moment is None else _answering(card, moment)
        for at in entries:
            while at < len(code) and not isinstance(code[at], Finish | Leave):
                ahead.append(at)
                at += 1 + (code[at].steps if isinstance(code[at], Lasts) else 0)
        self._acting.append(_Acting(card, team, ahead, len(entries) == 1))

    def _place(self, card: Piece) -> int:
        places = reversed(range(len(self._acting)))
        return next((at for at in places if self._acting[at].card.id == card.id), len(self._acting))

    def _find(self, could: Callable[[Step, int], bool]) -> Cause | None:
        while self._acting:
            acting = self._acting[-1]
            code, ahead = acting.card.program.code, acting.ahead
            found = [n for n, at in enumerate(ahead) if could(code[at], acting.team)]
            if found:
                first = found[0]
                acting.ahead = ahead[first + 1 :]
                acting.straight &= not any(_forks(code[at]) for at in ahead[: first + 1])
                certain = acting.straight or len(found) == 1
                return Cause(acting.card, ahead[first] if certain else None)
            self._acting.pop()  # it has finished, or what lies under it could not be acting
        return None

    def _same_step(self, told: events.BonusGiven) -> Cause | None:
        """The cause of the last bonus, if this goes to one more card of its group."""
        if self._gift is None:
            return None
        last, cause = self._gift
        step = None if cause.step is None else cause.card.program.code[cause.step]
        goes_on = (
            (isinstance(step, Reckon) or (last.attack, last.defence) == (told.attack, told.defence))
            and (last.team != told.team or last.index < told.index)
            and (step is None or isinstance(step.cards, Group))
        )
        return cause if goes_on else None


def _answering(card: Piece, moment: str) -> list[int]:
    """Where those of the card's sentences start that can answer such a moment."""
    bits = sum(sum(MOMENT_BITS[number]) for number, name in enumerate(MOMENTS) if name == moment)
    set_up = [(at + 1, each) for at, each in card.program.lasting.items() if isinstance(each, When)]
    return [
        entry
        for entry, when in (*((when.entry, when) for when in card.program.whens), *set_up)
        if any(answers & bits for by_team in when.answers for answers in by_team)
    ]


def _could_give(step: Step, told: events.BonusGiven) -> bool:
    sizes = told.attack, told.defence
    if isinstance(step, Reckon):
        return all(stat in step.stats or not size for stat, size in enumerate(sizes))
    if not isinstance(step, Give):
        return False
    varying = {part[-1] for part in step.bonus.varying}
    return all(stat in varying or step.bonus.written[stat] == n for stat, n in enumerate(sizes))


def _could_ask(step: Step, team: int, told: events.MoveMade) -> bool:
    if not isinstance(step, May | Either) or (
        step.side < ATTACKER and team ^ step.side != told.team
    ):
        return False
    return told.move in ((YES, NO) if isinstance(step, May) else OPTIONS[: len(step.skips)])


@lru_cache(maxsize=256)
def _chances(script: tree.Script) -> frozenset[tree.Node]:
    return frozenset(node for node in tree.walk(script) if isinstance(node, tree.Roll | tree.Coin))


def _forks(step: Step) -> bool:
    """Whether it may skip steps with no trace in the log."""
    return isinstance(step, Skip) or (isinstance(step, May) and bool(step.cost))
