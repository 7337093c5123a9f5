"""The rules of a turn and an attack, as the variant and the cards in play have changed them."""

from __future__ import annotations

from jalkapallo.engine.machine.factories import compiles
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.state.constants import KINDS, PLAYER
from jalkapallo.engine.state.in_force import Rule, in_force
from jalkapallo.engine.state.pieces import Piece, Scope
from jalkapallo.engine.terms.bases import sides, team_of
from jalkapallo.engine.terms.groups import Filter
from jalkapallo.script.steps import extra_play, final_say, forbid, hand_size, shirts


class Limits:
    """What one team may do, on the table as it stands."""

    __slots__ = (
        "bans",
        "gets_equaliser",
        "hand_size",
        "may_declare",
        "most_players",
        "plays",
        "shirts",
        "table",
        "team",
        "wins_ties",
    )

    def __init__(self, game: Game, team: int) -> None:
        table, variant = game.table, game.variant
        self.table = table
        self.team = team
        self.bans: list[tuple[Filter, Scope]] = []
        self.shirts: list[tuple[Shirts, Scope]] = []
        self.plays = [1, variant.events_per_turn]  # in a turn, by the kind of card
        self.most_players = variant.max_players
        self.may_declare = True
        self.gets_equaliser = True
        self.wins_ties = variant.level_is_goal
        self.hand_size = variant.hand_size - variant.red_card_cost * table.reds[team]
        for rule, scope in in_force(table, Limit):
            if team in [team_of(table, scope, side) for side in rule.sides]:
                rule.change(self, scope)

    def has_room(self) -> bool:
        """For one more player."""
        return self.most_players is None or self.table.players[self.team] < self.most_players

    def banned_by(self, piece: Piece) -> Piece | None:
        for cards, scope in self.bans:
            if cards.accepts(self.table, scope, piece):
                return scope.source
        return None

    def allows(self, piece: Piece) -> bool:
        """To be played, by a move or by a script."""
        return (piece.kind != PLAYER or self.has_room()) and self.banned_by(piece) is None

    def shirt_of(self, piece: Piece) -> int:
        """For P3. One that is ignored is as good as a 1."""
        shirt = piece.shirt
        for rule, scope in self.shirts:
            if rule.cards.accepts(self.table, scope, piece):
                if rule.by is None:
                    return 1
                shirt += rule.by
        return shirt


class Limit(Rule):
    __slots__ = ("sides",)

    def __init__(self, who: str) -> None:
        self.sides = sides(who)  # the teams that it binds

    def change(self, limits: Limits, scope: Scope) -> None:
        raise NotImplementedError


class CannotPlay(Limit):
    __slots__ = ("cards",)

    def __init__(self, node: forbid.CannotPlay) -> None:
        super().__init__(node.who)
        self.cards = Filter(node.kind, node.tests)

    def change(self, limits: Limits, scope: Scope) -> None:
        limits.bans.append((self.cards, scope))


class MostPlayers(Limit):
    __slots__ = ("number",)

    def __init__(self, node: forbid.MostPlayers) -> None:
        super().__init__(node.who)
        self.number = node.number

    def change(self, limits: Limits, scope: Scope) -> None:
        if limits.most_players is None or self.number < limits.most_players:
            limits.most_players = self.number


class CannotDeclare(Limit):
    __slots__ = ()

    def change(self, limits: Limits, scope: Scope) -> None:
        limits.may_declare = False


class ExtraPlays(Limit):
    __slots__ = ("kind", "number")

    def __init__(self, node: extra_play.ExtraPlays) -> None:
        super().__init__(node.who)
        self.kind = KINDS.index(node.kind)
        self.number = node.number

    def change(self, limits: Limits, scope: Scope) -> None:
        limits.plays[self.kind] += self.number


class Shirts(Limit):
    __slots__ = ("by", "cards")

    def __init__(self, node: shirts.Shirts) -> None:
        super().__init__(node.cards.side)
        self.cards = Filter(node.cards.kind, node.cards.tests)
        self.by: int | None = node.change

    def change(self, limits: Limits, scope: Scope) -> None:
        limits.shirts.append((self, scope))


class HandSize(Limit):
    __slots__ = ("by",)

    def __init__(self, node: hand_size.HandSize) -> None:
        super().__init__(node.who)
        self.by = node.change

    def change(self, limits: Limits, scope: Scope) -> None:
        limits.hand_size += self.by


class WinsTies(Limit):
    __slots__ = ()

    def change(self, limits: Limits, scope: Scope) -> None:
        limits.wins_ties = True


class NoEqualiser(Limit):
    __slots__ = ()

    def change(self, limits: Limits, scope: Scope) -> None:
        limits.gets_equaliser = False


compiles(forbid.CannotPlay)(CannotPlay)
compiles(forbid.MostPlayers)(MostPlayers)
compiles(extra_play.ExtraPlays)(ExtraPlays)
compiles(shirts.Shirts)(Shirts)
compiles(hand_size.HandSize)(HandSize)
compiles(forbid.CannotDeclare)(lambda node: CannotDeclare(node.who))
compiles(final_say.WinsTies)(lambda node: WinsTies(node.who))
compiles(final_say.NoEqualiser)(lambda node: NoEqualiser(node.who))
