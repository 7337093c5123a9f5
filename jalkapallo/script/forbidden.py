"""What a number, a condition or a group may not read, and where."""

from __future__ import annotations

from enum import Enum

from jalkapallo.script import tree
from jalkapallo.script.findings import Finding, error


class Where(Enum):
    STEP = "a step"
    ONLY_IF = '"only if"'
    GUARD = 'the "if" of a moment'
    HAVE = 'a "have" sentence'


def forbidden(node: tree.Node, where: Where) -> Finding | None:
    if isinstance(node, tree.Count):
        return _secret(node.group, where)
    if isinstance(node, tree.Bonus):
        return _secret(node.each, where) if node.each else None
    if where is not Where.STEP and isinstance(node, tree.Roll):
        message = (
            f'"roll" cannot be in {where.value}, which is checked again and again. '
            'Roll in a step: "if roll >= 4 then …".'
        )
        return error("misplaced-roll", message, node.span)
    return _circular(node) if where is Where.HAVE else None


def _circular(node: tree.Node) -> Finding | None:
    if isinstance(node, tree.Tally) and node.what in ("attack", "defence"):
        advice = f'Write "count({node.side} players)", or use "give" in a step.'
    elif isinstance(node, tree.ValueOf | tree.ValueTest) and node.value in ("attack", "defence"):
        advice = f'Write "printed {node.value}".'
    else:
        return None
    message = f'A "have" sentence cannot read points that bonuses change. {advice}'
    return error("circular-bonus", message, node.span)


def _secret(group: tree.Group, where: Where) -> Finding | None:
    """How many cards a hand or deck holds is public, and which they are is not (H13)."""
    finds_it = group.top is not None and tree.It() in group.excepted
    if group.kind == "card" and not group.tests and not finds_it:
        return None
    if group.zone == "deck":
        cause = "Nobody may know which cards are in a deck."
    elif group.zone == "hand" and group.side != "your":
        cause = "You may not know which cards are in the opposing hand."
    elif group.zone == "hand" and where is Where.HAVE:
        cause = 'A "have" sentence would show the opponent which cards are in your hand.'
    else:
        return None
    side = "all" if group.side == "any" else group.side
    message = f'{cause} Only the size is public: "{side} cards in {group.zone}".'
    return error("secret-cards", message, group.span)
