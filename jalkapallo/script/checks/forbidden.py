"""What a number, a condition or a group may not read, and where."""

from __future__ import annotations

from enum import Enum

from jalkapallo.script import tree
from jalkapallo.script.findings import Flaw, fault

_MISPLACED_ROLL = fault(
    "misplaced-roll",
    'This is checked again and again, so no die can be rolled in it. Write "Roll a die. On …".',
    'Tämä tarkistetaan yhä uudelleen, joten siinä ei voi heittää noppaa. Kirjoita "Heitä noppaa."',
    '"roll" cannot be in {where}, which is checked again and again. '
    'Roll in a step: "if roll >= 4 then …".',
)
_CIRCULAR = fault(
    "circular-bonus",
    'A standing bonus cannot depend on points that bonuses change. Write "printed attack" or '
    '"printed defence", or give the bonus for "this attack".',
    "Pysyvät lisäpisteet eivät voi riippua pisteistä, joita lisäpisteet muuttavat. Kirjoita "
    '"painettu hyökkäys" tai "painettu puolustus", tai lisää "tämän hyökkäyksen ajaksi".',
    'A "have" sentence cannot read points that bonuses change. {advice}',
)
_SECRET = fault(
    "secret-cards",
    "Which cards are there is a secret (H13). Only how many there are can be counted.",
    "Nämä kortit ovat salaisia (H13). Vain niiden kokonaismäärän voi laskea.",
    '{cause} Only the size is public: "{side} cards in {zone}".',
)
UNSEEN = fault(
    "secret-cards",
    "Nobody could tell which cards these are without seeing them (H13). Have them revealed first.",
    "Näitä kortteja ei voi erottaa näkemättä niitä (H13). Ne täytyy ensin paljastaa.",
)
_NOT_A_GROUP = fault(
    "not-supported",
    "The highest and the newest can only be picked, counted or acted on. Name a number here.",
    "Suurimman tai uusimman kortin voi vain valita, laskea tai ottaa kohteeksi. Kirjoita luku.",
)
_ROLL_IN_A_TEST = fault(
    "misplaced-roll",
    'This would be rolled for every card. Write "Roll a die." first, and here "the result".',
    'Noppaa heitettäisiin joka kortille. Kirjoita ensin "Heitä noppaa." ja tähän "tulos".',
)
_NOT_REMEMBERED = fault(
    "not-supported",
    "What lasts cannot depend on several cards that were picked. Pick one, or name a group.",
    "Kestävä vaikutus ei voi riippua useasta valitusta kortista. Valitse yksi tai nimeä ryhmä.",
)


class Where(Enum):
    STEP = "a step"
    ONLY_IF = '"only if"'
    GUARD = 'the "if" of a moment'
    HAVE = 'a "have" sentence'
    RULE = "a rule"


def misranked(node: tree.Node) -> Flaw | None:
    """Only a group has other cards to rank a card among."""
    ranks = (part for part in getattr(node, "tests", ()) if isinstance(part, tree.RankTest))
    return _NOT_A_GROUP.at(node.span) if any(ranks) and not isinstance(node, tree.Group) else None


def forbidden(node: tree.Node, where: Where) -> Flaw | None:
    if flaw := misranked(node):
        return flaw
    if isinstance(node, tree.Count):
        return _secret(node.group, where)
    if isinstance(node, tree.Among):
        faces = tree.changed(node.group, tests=(tree.ValueTest(node.value, ">=", 0),))
        return _secret(faces, where) or (_circular(node) if where is Where.HAVE else None)
    if isinstance(node, tree.Bonus):
        return _secret(node.each, where) if node.each else None
    if isinstance(node, tree.CompareTest) and tree.Roll() in tree.walk(node):
        return _ROLL_IN_A_TEST.at(node.span)
    if where is not Where.STEP and isinstance(node, tree.Them | tree.ThatMany):
        return _NOT_REMEMBERED.at(node.span)
    if where is not Where.STEP and isinstance(node, tree.Roll | tree.Result):
        return _MISPLACED_ROLL.at(node.span, where=where.value)
    return _circular(node) if where is Where.HAVE else None


def _circular(node: tree.Node) -> Flaw | None:
    if isinstance(node, tree.Tally) and node.what in ("attack", "defence"):
        advice = f'Write "count({node.side} players)", or use "give" in a step.'
    elif (value := getattr(node, "value", None)) in ("attack", "defence"):
        advice = f'Write "printed {value}".'
    else:
        return None
    return _CIRCULAR.at(node.span, advice=advice)


def _secret(group: tree.Group, where: Where) -> Flaw | None:
    """How many cards a hand or deck holds is public, and which they are is not (H13)."""
    finds_it = group.top is not None and tree.It() in group.excepted
    if group.kind == "card" and not group.tests and not finds_it:
        return None
    if group.zone == "deck":
        cause = "Nobody may know which cards are in a deck."
    elif group.zone == "hand" and group.side != "your":
        cause = "You may not know which cards are in the opposing hand."
    elif group.zone == "hand" and where in (Where.HAVE, Where.RULE):
        cause = 'A "have" sentence would show the opponent which cards are in your hand.'
    else:
        return None
    side = "all" if group.side == "any" else group.side
    return _SECRET.at(group.span, cause=cause, side=side, zone=group.zone)
