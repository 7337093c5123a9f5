"""What each step does. A step's `who` is 0 for `you` and 1 for `opponent`."""

from __future__ import annotations

from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step
from jalkapallo.engine.rules.moments import answered, open_moment
from jalkapallo.engine.state.constants import (
    DECK,
    DISCARD,
    FORMATION,
    HAND,
    NOBODY,
    PLAYER,
    PLAYS,
    REFEREE,
    WAITING,
)
from jalkapallo.engine.state.table import with_bonus
from jalkapallo.engine.terms.groups import Cards, Group, limited
from jalkapallo.engine.terms.numbers import Bonus, Condition, Number


class Draw(Step):
    __slots__ = ("amount", "who")

    def __init__(self, who: int, amount: Number) -> None:
        self.who = who
        self.amount = amount

    def run(self, game: Game, script: Run) -> bool:
        amount = self.amount.value(game.table, script.team, script.this, script.it)
        game.draw(script.team ^ self.who, limited(amount))
        return True


class OpenMoment(Step):
    """A booking or a goal: it happens unless its moment is cancelled."""

    __slots__ = ("moment", "who")

    def __init__(self, who: int, moment: int) -> None:
        self.who = who
        self.moment = moment

    def run(self, game: Game, script: Run) -> bool:
        open_moment(game, self.moment, script.team ^ self.who)
        return False


class Reveal(Step):
    __slots__ = ("who",)

    def __init__(self, who: int) -> None:
        self.who = who

    def run(self, game: Game, script: Run) -> bool:
        team = script.team ^ self.who
        game.table.revealed(team, game.table.hands[team])
        return True


class Remove(Step):
    __slots__ = ("cards",)

    def __init__(self, cards: Cards) -> None:
        self.cards = cards

    def run(self, game: Game, script: Run) -> bool:
        table = game.table
        for piece in self.cards.select(table, script.team, script.this, script.it):
            zone, holder, index = table.find(piece)
            if zone == DISCARD:
                continue
            if not isinstance(self.cards, Group):
                script.show(piece)
            elif zone == DECK:
                game.leaving_deck(table.decks[holder], [piece], NOBODY)
            table.moved(zone, holder, index, DISCARD, piece.owner, False)
        shuffle_searched(game, script, self.cards)
        return True


class ToHand(Step):
    """`take`, or `return`, which leaves a card with the team that has it."""

    __slots__ = ("cards", "returning")

    def __init__(self, cards: Cards, returning: bool) -> None:
        self.cards = cards
        self.returning = returning

    def run(self, game: Game, script: Run) -> bool:
        table = game.table
        for piece in self.cards.select(table, script.team, script.this, script.it):
            zone, holder, index = table.find(piece)
            team = holder if self.returning and zone != DECK and zone != DISCARD else script.team
            if (zone == HAND and holder == team) or (zone == WAITING and piece.kind == REFEREE):
                continue
            # Of the cards in a deck, only one that was chosen has been shown.
            private = zone == DECK and isinstance(self.cards, Group)
            if private:
                game.leaving_deck(table.decks[holder], [piece], team)
            elif not isinstance(self.cards, Group):
                script.show(piece)
            table.moved(zone, holder, index, HAND, team, private)
        shuffle_searched(game, script, self.cards)
        return True


def shuffle_searched(game: Game, script: Run, cards: Cards) -> None:
    if isinstance(cards, Group) and cards.zone == DECK:
        for holder in cards.holders(game.table, script.team):
            game.shuffle(holder)


class Give(Step):
    __slots__ = ("bonus", "cards")

    def __init__(self, cards: Cards, bonus: Bonus) -> None:
        self.cards = cards
        self.bonus = bonus

    def run(self, game: Game, script: Run) -> bool:
        table = game.table
        pieces = self.cards.select(table, script.team, script.this, script.it)
        attack, defence = self.bonus.points(table, script.team, script.this, script.it)
        if attack or defence:
            for piece in pieces:
                given = table.given.get(piece)
                if given is not None and given == with_bonus(given, attack, defence):
                    continue  # it is at its limit, and a crowd of these would swamp the log
                zone, holder, index = table.find(piece)
                if zone in (FORMATION, WAITING):
                    table.bonus_given(zone, holder, index, attack, defence)
        return True


class PlayIt(Step):
    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        piece, hand = script.it, game.table.hands[script.team]
        if piece is None or piece.kind != PLAYER or piece not in hand:
            return True
        only_if = piece.only_if
        if only_if is not None and not only_if.holds(game.table, script.team, piece, None):
            return True
        script.show(piece)
        game.table.played(script.team, hand.index(piece), None)
        open_moment(game, PLAYS + PLAYER, script.team, piece)
        return False


class Stay(Step):
    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        # Cards played after it have resolved by now, so a card that still waits is the last.
        if script.this in game.table.waiting:
            game.table.fielded()
        return True


class Cancel(Step):
    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        answered(game, -2).cancel(game.table, script.source)
        return True


class EndAttack(Step):
    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        game.end_attack("card")
        return False


class Skip(Step):
    """Jump over the next steps, unless a condition holds."""

    __slots__ = ("steps", "unless")

    def __init__(self, steps: int, unless: Condition | None) -> None:
        self.steps = steps
        self.unless = unless

    def run(self, game: Game, script: Run) -> bool:
        unless = self.unless
        if unless is None or not unless.holds(game.table, script.team, script.this, script.it):
            script.next += self.steps
        return True


class Finish(Step):
    """P4, P5: a card that has not been moved is discarded."""

    __slots__ = ()

    def run(self, game: Game, script: Run) -> bool:
        game.stack.pop()
        if script.this in game.table.waiting:
            game.table.spent()
        return False
