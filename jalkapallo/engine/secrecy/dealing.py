"""A face-down game dealt afresh: one of the matches that a view could be of."""

from __future__ import annotations

from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run
from jalkapallo.engine.rng import Dice
from jalkapallo.engine.state.constants import DECK, HAND
from jalkapallo.engine.state.pieces import UNKNOWN, Piece
from jalkapallo.engine.state.table import Table
from jalkapallo.engine.steps.choose import Choose
from jalkapallo.engine.terms.groups import Filter


def unseen(blind: Game, lists: tuple[list[Piece], ...]) -> list[list[Piece]]:
    """For each deck list, the cards that are face down somewhere, sorted by id."""
    seen = {piece for zone in blind.table.every_zone() for piece in zone}
    return [[piece for piece in pieces if piece not in seen] for pieces in lists]


def deal(blind: Game, hidden: list[list[Piece]], seed: int) -> Game:
    """Turn every face-down card into one of `hidden`, keeping the legal moves as they are."""
    table = blind.table.copy(Dice(seed))
    table.endings = ()
    game = blind.on(table)
    other = 1 - game.to_act
    hand = [piece for piece in table.hands[other] if piece is not UNKNOWN]
    search = _Search(game)
    for owner, cards in enumerate(hidden):
        deck = table.decks[owner]
        face_down_in_deck = deck.count(UNKNOWN)
        pinned = deck[: len(deck) - face_down_in_deck]
        to_hand = len(cards) - face_down_in_deck
        top: list[Piece] = []
        if search.covers(HAND, other):
            passed_over, cards = search.pass_over(table, cards, to_hand)
            hand += passed_over
            to_hand = 0
        elif search.covers(DECK, table.deck_team(owner)):
            top = [piece for piece in pinned if piece in search.offered]
            pinned = [piece for piece in pinned if piece not in search.offered]
            looked_at = len(deck) if search.depth < 0 else search.depth
            fill = min(looked_at - len(top), face_down_in_deck)
            passed_over, cards = search.pass_over(table, cards, fill)
            top = table.dice.shuffled(top + passed_over)
        cards = table.dice.shuffled(cards)
        hand += cards[:to_hand]
        rest = table.dice.shuffled(cards[to_hand:] + pinned) if pinned else cards[to_hand:]
        deck[:] = top + rest
    table.hands[other] = hand
    return game


class _Search:
    """The hidden cards that a pending `choose` has looked through: those not offered fail it."""

    __slots__ = ("depth", "filter", "holders", "offered", "script", "zone")

    def __init__(self, game: Game) -> None:
        self.zone = ""
        self.holders: list[int] = []
        self.filter: Filter | None = None
        self.script: Run | None = None
        self.depth = -1
        self.offered = set(game.offered or [])
        script = game.stack[-1] if game.stack else None
        if isinstance(script, Run):
            step = script.asking()
            if isinstance(step, Choose):
                self.zone = step.group.zone
                self.holders = step.group.holders(game.table, script)
                self.filter = step.group.filter
                self.script = script
                self.depth = script.amount
                if script.notes.left:  # those picked so far were found in the same place
                    self.offered.update(script.notes.them)

    def covers(self, zone: str, holder: int) -> bool:
        return zone == self.zone and holder in self.holders

    def pass_over(
        self, table: Table, cards: list[Piece], count: int
    ) -> tuple[list[Piece], list[Piece]]:
        """`count` cards that the search would not have offered, and the rest."""
        assert self.filter is not None
        assert self.script is not None
        failing: list[Piece] = []
        fitting: list[Piece] = []
        for piece in table.dice.shuffled(cards):
            (fitting if self.filter.accepts(table, self.script, piece) else failing).append(piece)
        ranked = failing + fitting
        return ranked[:count], ranked[count:]
