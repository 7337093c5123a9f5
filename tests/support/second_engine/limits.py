"""The rules that cards and variants change, each asked afresh of the cards in play."""

from jalkapallo.script.steps.extra_play import ExtraPlays
from jalkapallo.script.steps.final_say import NoEqualiser, WinsTies
from jalkapallo.script.steps.forbid import CannotDeclare, CannotPlay, MostPlayers
from jalkapallo.script.steps.hand_size import HandSize
from jalkapallo.script.steps.shirts import Shirts
from tests.support.second_engine.reading import in_force


def _binding(table, shape, team):
    return [
        (rule, reader)
        for rule, reader in in_force(table, shape)
        if rule.who == "anyone" or reader.team(rule.who) == team
    ]


def has_room(table, team):
    limits = [rule.number for rule, _ in _binding(table, MostPlayers, team)]
    players = sum(copy.kind == "player" for copy in table.formation(team))
    return all(most is None or players < most for most in [*limits, table.variant.max_players])


def is_forbidden(table, copy, team):
    if copy.kind == "player" and not has_room(table, team):
        return True
    return any(reader._matches(copy, rule) for rule, reader in _binding(table, CannotPlay, team))


def shirt(table, copy):
    changes = [
        rule.change
        for rule, reader in in_force(table, Shirts)
        if rule.cards.side == "any" or reader.team(rule.cards.side) == copy.team
        if reader._matches(copy, rule.cards)
    ]
    return 1 if None in changes else copy.card.shirt + sum(changes)


def plays_a_turn(table, team, kind):
    extra = [rule.number for rule, _ in _binding(table, ExtraPlays, team) if rule.kind == kind]
    return sum(extra) + (1 if kind == "player" else table.variant.events_per_turn)


def hand_size(table, team):
    changes = sum(rule.change for rule, _ in _binding(table, HandSize, team))
    lost = table.variant.red_card_cost * table.tallies[team, "reds"]
    return table.variant.hand_size + changes - lost


def may_declare(table, team):
    return not _binding(table, CannotDeclare, team)


def wins_ties(table, team):
    return table.variant.level_is_goal or bool(_binding(table, WinsTies, team))


def gets_equaliser(table, team):
    return not _binding(table, NoEqualiser, team)
