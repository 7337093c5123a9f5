"""Steps that move cards to a deck, a formation, the other hand or out, or that play or make one."""

from jalkapallo.script import tree
from jalkapallo.script.steps.banish import Banish
from jalkapallo.script.steps.exchange import Exchange
from jalkapallo.script.steps.make import Make
from jalkapallo.script.steps.play import Play
from jalkapallo.script.steps.remove import Remove
from jalkapallo.script.steps.take import HandOver
from jalkapallo.script.steps.to_deck import ToDeck
from jalkapallo.script.steps.transfer import Transfer
from jalkapallo.script.steps.turn_up import TurnUp
from tests.support.second_engine import limits
from tests.support.second_engine.table import TEAMS, Copy, other

STEPS = (Banish, Exchange, HandOver, Make, Play, ToDeck, Transfer, TurnUp)
MOST_MADE = 50


class Moving:
    """A part of `Run`."""

    def move_or_make(self, step):
        table = self.table
        match step:
            case Banish():
                yield from self.remove_all(step)
            case Exchange():
                for copy in [each for each in self.them if each.zone.name == "hand"]:
                    table.move(copy, table.hand(other(copy.team)))
            case HandOver() | Transfer():
                self.many = 0
                for copy in self._movable(step):
                    if (zone := self._destination(step, copy)) is not None:
                        seen = copy.zone.name != "deck" or not isinstance(step.cards, tree.Group)
                        table.move(copy, zone, seen, played=False)
                        self.many += 1
                self._shuffle_after(step.cards)
            case ToDeck():
                self._to_deck(step)
            case TurnUp():
                team = self.team(step.side)
                table.refill(team)
                self.point_at(next(iter(table.zones["deck", team]), None))
            case Play() if self.is_doable(step):
                table.move(self.it, table.hand(self.team(step.who)))
                self.point_at(table.first_to_leave(self.it))
                yield from self.game.play(self.it)
            case Make():
                self._make(step)

    def is_doable(self, step):
        table = self.table
        match step:
            case Play():
                copy = self.it
                if not copy or copy.kind == "referee":
                    return False
                holder, copy.team = copy.team, self.team(step.who)
                is_free = copy.zone.name in ("hand", "discard", "deck") and self.game.may_play(copy)
                copy.team = holder
                return is_free
            case TurnUp():
                team = self.team(step.side)
                return bool(table.zones["deck", team] or table.zones["discard", team])
            case Make():
                return self._can_make(step, self._model(step))
            case Exchange():
                return bool(self.them)
            case _ if isinstance(step.cards, tree.Group):
                wanted = self.number(step.cards.top) if step.cards.top else 0
                return all(len(zone) >= wanted for zone in self.zones(step.cards))
            case HandOver() | Transfer():
                return any(self._destination(step, c) is not None for c in self._movable(step))
        return bool(self._movable(step))

    def remove_all(self, step):
        """A card in play has its moment first, unless it has one open."""
        table, self.many = self.table, 0
        moves = {copy: copy.moves for copy in self._movable(step)}
        in_play = [copy for copy in moves if copy in table.at_work()]
        for copy in moves:
            if copy not in in_play:
                self._take_out(copy, step)
        self._shuffle_after(step.cards)
        for copy in in_play:
            if copy.moves == moves[copy] and (yield from self.game.removes(self.you, copy)):
                self._take_out(copy, step)

    def _take_out(self, copy, step):
        self.many += isinstance(step, Banish) or copy.zone.name != "discard"
        if isinstance(step, Remove):
            self._remove(copy)
        else:
            self.table.move(copy, self.table.out)

    def _destination(self, step, copy):
        table, team = self.table, self.team(step.side)
        if isinstance(step, HandOver):
            may, zone = (copy.zone.name, copy.kind) != ("waiting", "referee"), table.hand(team)
        elif copy.kind == "player":
            may, zone = limits.has_room(table, team), table.formation(team)
        else:
            may, zone = copy.zone.name == "formation", table.formation(team)
        return zone if may and zone is not copy.zone else None

    def _to_deck(self, step):
        table, copies = self.table, self._movable(step)
        self.many = len(copies)
        for copy in copies:
            table.to_deck(copy, on_top=step.where == "top")
        decks = [table.zones["deck", copy.owner] for copy in copies if not copy.made]
        for team in TEAMS if table.variant.decks == "own" else TEAMS[:1]:
            if step.where == "shuffled" and any(d is table.zones["deck", team] for d in decks):
                table.shuffle(table.zones["deck", team])

    def move_the_rest(self, step, seen, picked):
        for copy in seen:
            if copy not in picked and step.rest == "bottom":
                self.table.to_deck(copy, on_top=False)
            elif copy not in picked and step.rest == "discard":
                self.table.discard(copy)

    def _model(self, step):
        if step.original:
            return next((copy.card for copy in self.cards(step.original)), None)
        return self.table.card_named(step.name)

    def _can_make(self, step, card):
        table = self.table
        made = sum(copy.made for zone in (*table.zones.values(), table.waiting) for copy in zone)
        if card is None or made >= MOST_MADE:
            return False
        if step.zone == "hand" or card.kind == "event":
            return True
        return card.kind == "player" and limits.has_room(table, self.team(step.side))

    def _make(self, step):
        table, team, card, copy = self.table, self.team(step.side), self._model(step), None
        for _ in range(self.number(step.amount)):
            if self._can_make(step, card):
                copy = Copy(card, team, table.nowhere, made=True)
                table.nowhere.append(copy)
                table.move(copy, table.zones[step.zone, team])
        if step.amount == tree.Whole(1):
            self.point_at(copy)
