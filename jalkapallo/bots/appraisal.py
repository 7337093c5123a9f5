"""What a script is likely to be worth, read from its tree before there is a table to try it on.

A bot tries the move that it is about to make. It needs these guesses for all that lies further
off: the cards that it keeps in hand, and abilities that have yet to be set off.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, assert_never

import attrs

from jalkapallo.bots.sums import added_up
from jalkapallo.cards.card import Card
from jalkapallo.engine.state.constants import ATTACK, DEFENCE
from jalkapallo.script import tree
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
from jalkapallo.script.steps.take import Return, Take

# Worth is in points, and these are in units of an average player's points.
GOAL: Final = 5.0
DRAWN_CARD: Final = 0.45
_DISCARDED_CARD: Final = 0.3  # a team discards its worst
_CHOSEN_CARD: Final = 0.75
_BOOKING: Final = {"yellow": 0.4, "red": 1.1}

_TYPICAL: Final = {"goals": 1.0, "yellows": 0.4, "reds": 0.1, "half": 1.5, "turn": 2.5}
_ZONE_SIZE: Final = {"hand": 4.0, "discard": 15.0, "deck": 25.0}
_STATS: Final = {"attack": ATTACK, "defence": DEFENCE}
_SIGNS: Final = {"you": 1, "your": 1, "opponent": -1, "opposing": -1, "anyone": 0, "any": 0}


@attrs.frozen
class Target:
    """The cards that a step is likely to act on."""

    side: int  # 1 for yours, -1 for opposing, 0 for both
    zone: str
    count: float
    picked: bool = False  # by you, from either side


_THIS: Final = Target(1, "formation", 1.0)


class Appraiser:
    """Guesses for a team in one role: `ATTACK` or `DEFENCE`, the points that count for it."""

    def __init__(self, cards: Sequence[Card], unit: float, role: int) -> None:
        self.cards = cards
        self.unit = unit
        self.role = role
        self.it = _THIS
        self.moment: tree.Moment | None = None

    def steps(self, steps: tree.Block, moment: tree.Moment | None = None) -> float:
        """The points that a sentence's steps gain, in answer to `moment`."""
        self.moment = moment
        self.it = Target(_SIGNS[moment.who] or -1, "formation", 1.0) if moment else _THIS
        return self._block(steps)

    def aura(self, have: tree.Have) -> float:
        # Players go on arriving after the card has.
        growth = 1.3 if isinstance(have.cards, tree.Group) else 1.0
        return self.chance(have.condition) * self._give(have.cards, have.bonuses) * growth

    def aura_per_turn(self, have: tree.Have) -> float:
        """What a `have` sentence in a formation adds as each team fields one more player."""
        groups = [have.cards, *(bonus.each for bonus in have.bonuses)]
        grows = any(isinstance(each, tree.Group) and each.zone == "formation" for each in groups)
        return self.aura(have) / 4 if grows else 0.0

    def frequency(self, when: tree.When) -> tuple[float, float]:
        """How often a sentence fits: in the rest of an attack, and in each pair of turns."""
        moment, fits = when.moment, self.chance(when.condition)
        if moment is None:
            return 0.0, 3 * fits
        teams = 2 if moment.who == "anyone" else 1
        if moment.name == "starts turn":
            return 0.0, teams * fits
        if moment.name == "plays":
            return 0.0, 1.3 * teams * fits * self._share(moment.kind, moment.tests)
        if moment.name in ("gets yellow", "gets red"):
            return 0.15 * fits, 0.0
        if moment.who == ("opponent", "you")[self.role] or moment.name == "starts attack":
            return 0.0, 0.0
        return fits * (0.5 if moment.name == "scores" else 1.0), 0.0

    def chance(self, condition: tree.Condition | None, *, settled: float = 0.5) -> float:
        """How likely a condition is at the shot; `settled` for one that no attack changes."""
        if condition is None:
            return 1.0
        if isinstance(condition, tree.State):
            return float(condition.what != ("defending", "attacking")[self.role])
        if isinstance(condition, tree.Not):
            if condition.condition == tree.State("declared"):
                return 0.6  # it was so a moment before
            return 1 - self.chance(condition.condition, settled=1 - settled)
        if isinstance(condition, tree.Compare):
            return self._compared(condition, settled)
        chances = [self.chance(part, settled=settled) for part in condition.conditions]
        return min(chances) if isinstance(condition, tree.And) else max(chances)

    def _compared(self, test: tree.Compare, settled: float) -> float:
        parts = list(tree.walk(test))
        if tree.Roll() in parts:
            holds = tree.COMPARISONS[test.comparison]
            faces = range(1, 7)
            sides = [(self._amount(test.left, n), self._amount(test.right, 7 - n)) for n in faces]
            return sum(holds(left, right) for left, right in sides) / 6
        if test.left == tree.Clock("turn") and test.comparison in ("=", "<", "<="):
            return settled  # turns gone by do not come back
        if test.left == tree.Clock("turn"):
            return 0.9
        changing = any(
            isinstance(part, tree.Count | tree.ValueOf)
            or (isinstance(part, tree.Tally | tree.Clock) and part.what in ("turn", *_STATS))
            for part in parts
        )
        return 0.55 if changing else settled

    def _block(self, steps: tree.Block) -> float:
        return added_up(self._step(step) for step in steps)

    def _step(self, step: tree.Step) -> float:
        if isinstance(step, If):
            chance = self.chance(step.condition)
            return chance * self._block(step.then) + (1 - chance) * self._block(step.otherwise)
        if isinstance(step, May):
            pick = max if step.who == "you" else min
            return pick(self._block(step.then), self._block(step.otherwise))
        if isinstance(step, Either):
            return max(self._block(step.first), self._block(step.second))
        if isinstance(step, Give):
            return self._give(step.cards, step.bonuses)
        if isinstance(step, Choose):
            group = self._target(step.group)
            found = group.count / (0.3 + group.count)
            self.it = Target(group.side, group.zone, found, picked=not group.side)
            return 0.0
        return self.unit * self._in_units(step)

    def _in_units(self, step: tree.Step) -> float:
        if isinstance(step, Draw):
            return _SIGNS[step.who] * DRAWN_CARD * min(self._amount(step.amount), 6)
        if isinstance(step, Discard):
            each = DRAWN_CARD if step.at_random else _DISCARDED_CARD
            return -_SIGNS[step.who] * each * min(self._amount(step.amount), 4)
        if isinstance(step, Book):
            return -_SIGNS[step.who] * _BOOKING[step.colour]
        if isinstance(step, Score):
            return _SIGNS[step.who] * GOAL * 0.7
        if isinstance(step, Reveal):
            return -_SIGNS[step.who] * 0.15
        if isinstance(step, Remove | Return | Take):
            return self._moved(step)
        if isinstance(step, PlayIt):
            return 0.7 * self.it.count
        if isinstance(step, Cancel):
            return self._cancelled()
        if isinstance(step, EndAttack):
            return GOAL * (-0.4 if self.role == ATTACK else 0.4)
        return 0.0

    def _moved(self, step: Remove | Return | Take) -> float:
        target = self._target(step.cards)
        count = min(target.count, 4)
        side = -1 if target.picked else target.side
        if target.zone in ("deck", "discard"):
            each = _CHOSEN_CARD if isinstance(step.cards, tree.It) else DRAWN_CARD
            return 0.0 if isinstance(step, Remove) else each * count
        lost = (1.0 if side < 0 else 0.6) if target.zone == "formation" else 0.5
        if isinstance(step.cards, tree.This):
            lost = 0.3
        if isinstance(step, Remove):
            return -side * lost * count
        if isinstance(step, Take):
            return (DRAWN_CARD - side * lost) * count
        return -side * 0.6 * lost * count if target.zone == "formation" else 0.0

    def _cancelled(self) -> float:
        if self.moment is None:
            return 1.5
        name, side = self.moment.name, _SIGNS[self.moment.who]
        if name in ("gets yellow", "gets red"):
            return (side or 1) * _BOOKING[name.removeprefix("gets ")]
        if name in ("shoots", "scores"):
            return GOAL * (0.9 if name == "scores" else 0.5) * (1 if self.role == DEFENCE else -1)
        return -(side or -1) * (0.5 if name == "declares" else 1.1)

    def _give(self, cards: tree.Cards, bonuses: tuple[tree.Bonus, ...]) -> float:
        target = self._target(cards)
        gains = [0.0, 0.0]  # from your cards, and from the opposing
        for bonus in bonuses:
            size = bonus.sign * max(0.0, self._amount(bonus.size))
            if bonus.each is not None:
                size *= self._target(bonus.each).count
            size = max(size, -1.2 * self.unit)  # a player is never worth less than 0
            if _STATS[bonus.stat] == self.role:
                gains[0] += size
            else:
                gains[1] -= size
        if target.picked:
            return max(gains) * target.count
        return (gains[target.side < 0] if target.side else added_up(gains) / 2) * target.count

    def _target(self, cards: tree.Cards) -> Target:
        if not isinstance(cards, tree.Group):
            return self.it if isinstance(cards, tree.It) else _THIS
        share = self._share(cards.kind, cards.tests)
        if cards.top is not None:
            count = share * max(0.0, self._amount(cards.top))
        elif cards.zone != "formation":
            count = share * _ZONE_SIZE[cards.zone]
        else:
            size = {"event": 0.4, "referee": 0.0}.get(cards.kind, 1.7 if cards.excepted else 2.3)
            kind: tree.Kind = "player" if cards.kind == "card" else cards.kind
            count = size * self._share(kind, cards.tests) / (self._share(kind, ()) or 1)
        side = _SIGNS[cards.side]
        return Target(side, cards.zone, count if side else 2 * count)

    def _share(self, kind: tree.Kind, tests: tuple[tree.Test, ...]) -> float:
        fitting = [card for card in self.cards if kind in ("card", card.kind)]
        for test in tests:
            fitting = [card for card in fitting if _passes(card, test)]
        return len(fitting) / max(1, len(self.cards))

    def _amount(self, number: tree.Number, roll: float = 3.5) -> float:
        if isinstance(number, tree.Whole):
            return number.number
        if isinstance(number, tree.Count):
            return self._target(number.group).count
        if isinstance(number, tree.Tally | tree.Clock):
            return _TYPICAL.get(number.what, 2.5 * self.unit)
        if isinstance(number, tree.ValueOf):
            return 2.0 if number.value == "shirt" else self.unit
        if isinstance(number, tree.Roll):
            return roll
        if isinstance(number, tree.Sum):
            terms = zip(number.signs, number.terms, strict=True)
            return added_up(sign * self._amount(term, roll) for sign, term in terms)
        assert_never(number)


def _passes(card: Card, test: tree.Test) -> bool:
    if isinstance(test, tree.TagTest):
        return (test.tag in card.tags) == test.present
    value = getattr(card, test.value.removeprefix("printed "))
    return bool(tree.COMPARISONS[test.comparison](value, test.number))
