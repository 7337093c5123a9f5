"""Picking a card, which becomes `it`, or several, which become `them`."""

from __future__ import annotations

from jalkapallo.engine.events import Looked, Picked
from jalkapallo.engine.machine.factories import compiled, compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run, Step, TeamStep
from jalkapallo.engine.moves import PASS, Move, choose_in_play
from jalkapallo.engine.state.constants import DECK, DISCARD, NOBODY
from jalkapallo.engine.state.pieces import Piece, first_copy, one_move_an_id
from jalkapallo.engine.state.protection import PICKING, unprotected
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.terms.bases import Cards, Number, limited
from jalkapallo.engine.terms.groups import Group
from jalkapallo.script.steps import choose
from jalkapallo.script.zones import ZONES


class Choose(TeamStep):
    """It runs once for each card. Meanwhile the script's `amount` is how deep a deck is seen."""

    __slots__ = (
        "at_random",
        "by_place",
        "comes_second",
        "group",
        "is_asked",
        "least",
        "pays_for",
        "rest",
        "several",
        "up_to",
    )

    def __init__(self, node: choose.Choose) -> None:
        super().__init__(node.who)
        self.group: Group = compiled(node.group)
        self.by_place = ZONES[node.group.zone].ordered
        self.several: Number | None = compiled(node.pick.amount) if node.pick.is_several else None
        self.up_to = node.pick.up_to
        self.least = 0  # before "up to" offers a pass
        self.comes_second = False  # the other team has just picked, perhaps from the same pile
        self.at_random = node.pick.at_random
        self.is_asked = node.is_asked
        self.rest: str | None = node.rest
        self.pays_for: list[Step] = []  # in a cost, the steps that the card must make possible

    def run(self, game: Game, script: Run) -> bool:
        table = game.table
        if not script.notes.left:
            script.amount = self.group.depth(table, script)
            if self.several is not None:
                left = limited(self.several.value(table, script))
                script.notes = script.notes._replace(them=(), left=left, many=0)
                if not left:
                    self._stop(game, script)
                    return True
        offered = self._candidates(game, script, script.amount)
        if not offered:
            self._give_up(game, script)
        elif self.is_asked:
            self._ask(game, script, offered)
            return False
        else:
            piece = offered[table.dice.below(len(offered)) if self.at_random else 0]
            self._take(
                game, script, piece if self.by_place else offered[first_copy(offered, piece.choose)]
            )
        return True

    def _candidates(self, game: Game, script: Run, depth: int) -> list[Piece]:
        table, group = game.table, self.group
        found: list[Piece] = []
        for holder in group.holders(table, script):
            found += group.held_by(table, script, holder, depth)
        if script.notes.left:
            found = [piece for piece in found if piece not in script.notes.them]
        if self.comes_second and script.aside is not None:
            it, notes = script.aside
            taken = [it] if self.several is None else list(notes.them)
            found = [piece for piece in found if piece not in taken]
        if table.features.extended:
            found = group.ranked(table, unprotected(table, script, found, PICKING))
        if self.pays_for:
            return [piece for piece in found if self._pays(game, script, piece)]
        return found

    def _ask(self, game: Game, script: Run, offered: list[Piece]) -> None:
        table, group, team = game.table, self.group, self.team(game, script)
        moves = _places(table, offered) if self.by_place else one_move_an_id(offered)
        picked = len(script.notes.them) if script.notes.left else 0
        if not game.offer(team, (*moves, PASS) if self.up_to and picked >= self.least else moves):
            return
        game.offered = offered
        if group.hidden and not picked:  # or else they have been seen
            for holder in group.holders(table, script):
                if group.of_a_deck or holder != team:
                    held = set(table.zone(group.zone, holder))
                    if pieces := [piece for piece in offered if piece in held]:
                        Looked(team, pieces, group.zone, holder).happen(table)

    def answer(self, game: Game, script: Run, move: Move) -> None:
        offered, game.offered = game.offered, None
        assert offered is not None
        if move is PASS:
            self._give_up(game, script, passed=True)
        elif self.by_place:
            self._take(game, script, offered[_places(game.table, offered).index(move)])
        else:
            self._take(game, script, offered[first_copy(offered, move)])

    def _take(self, game: Game, script: Run, piece: Piece) -> None:
        table, team, notes = game.table, self.team(game, script), script.notes
        if self.group.of_a_deck:  # which would take long to look through
            zone, holder = self.group.zone, piece.owner
        else:
            zone, holder, _ = table.find(piece)
        script.show(piece)
        if self.is_asked:
            table.chose(team, piece, zone, holder)
        else:
            Picked(team, piece, zone, holder, self.at_random).happen(table)
        if self.several is None:
            script.it = piece
        else:
            them = (*notes.them, piece)
            script.notes = notes._replace(them=them, left=notes.left - 1, many=len(them))
        if script.notes.left:
            script.next -= 1
        else:
            self._stop(game, script)

    def _give_up(self, game: Game, script: Run, passed: bool = False) -> None:
        if self.several is None:
            script.it = None
        if passed or self.several is None or not script.notes.them:
            game.table.chose(self.team(game, script), None, self.group.zone, NOBODY)
        self._stop(game, script)

    def _stop(self, game: Game, script: Run) -> None:
        depth, script.amount = script.amount, 0
        if script.notes.left:
            script.notes = script.notes._replace(left=0)
        if self.rest is None:
            shuffle_searched(game, script, self.group)
        elif self.rest != "top":
            self._move_the_rest(game, script, depth)

    def _move_the_rest(self, game: Game, script: Run, depth: int) -> None:
        """In their order. Nobody is shown those that go under the deck."""
        picked = (script.it,) if self.several is None else script.notes.them
        for holder in self.group.holders(game.table, script):
            deck = game.table.decks[holder]
            for piece in [each for each in deck[:depth] if each not in picked]:
                if self.rest == DISCARD:
                    game.leaving_deck(deck, [piece], NOBODY)
                    game.move(piece, DISCARD, piece.owner)
                else:
                    game.move(piece, DECK, piece.owner, True)

    def possible(self, game: Game, script: Run) -> bool:
        """With "up to", one card is enough."""
        table, several = game.table, self.several
        needed = 1 if several is None or self.up_to else limited(several.value(table, script))
        depth, trial = self.group.depth(table, script), script.copy()
        trial.notes = trial.notes._replace(them=(), left=needed)
        while len(trial.notes.them) < needed:
            found = self._candidates(game, trial, depth)
            if not found:
                return False
            trial.notes = trial.notes._replace(them=(*trial.notes.them, *found))
        return True

    def _pays(self, game: Game, script: Run, piece: Piece) -> bool:
        trial = script.copy()
        if self.several is None:
            trial.it = piece
        else:
            trial.notes = trial.notes._replace(them=(piece,), left=0)
        return all(step.possible(game, trial) for step in self.pays_for)


def _places(table: Table, pieces: list[Piece]) -> tuple[Move, ...]:
    return tuple([choose_in_play(table.find(piece)) for piece in pieces])


def shuffle_searched(game: Game, script: Run, cards: Cards) -> None:
    if isinstance(cards, Group) and cards.zone == DECK:
        for holder in cards.holders(game.table, script):
            game.shuffle(holder)


@compiles(choose.Choose)
def _choose(node: choose.Choose) -> list[Step]:
    return [Choose(node)]
