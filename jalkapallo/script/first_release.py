"""Tells the scripts that need only the game as first released from those that need more."""

from __future__ import annotations

from typing import Final

import attrs

from jalkapallo.script import tree
from jalkapallo.script.moments import MOMENTS

# Each node with its fields. A field that is not here must have its default.
_LISTED = """Script sentences; Do steps; OnlyIf condition; When moment condition steps;
    Have condition cards bonuses; Moment who name kind tests; This; It;
    Group side kind zone top tests excepted; ValueTest value comparison number;
    TagTest tag present; KindTest kind present; AllOf tests; Whole number; Count group;
    Tally side what; ValueOf value card; Clock what; Roll; Sum terms signs;
    Compare left comparison right; State what; Not condition; And conditions; Or conditions;
    Bonus sign size stat each; If condition then otherwise; May who then otherwise;
    Pay who cost then otherwise; Either first second; Book who colour; Cancel; Choose who group;
    Discard who amount at_random; Draw who amount; EndAttack; Give cards bonuses; PlayIt;
    Remove cards; Reveal who; Score who; Stay; Take cards; Return cards; Pick"""
_NODES: Final = {name: fields for name, *fields in map(str.split, _LISTED.split(";"))}
_WORDS: Final = {
    "who": ("you", "opponent", "anyone"),
    "side": ("your", "opposing", "any"),
    "zone": ("formation", "hand", "discard", "deck"),
    "name": tuple(name for name, row in MOMENTS.items() if row.always),
    "what": (
        *("goals", "yellows", "reds", "attack", "defence", "half", "turn"),
        *("attacking", "defending", "declared"),
    ),
}


def goes_beyond(script: tree.Script) -> bool:
    return not all(map(_is_original, tree.walk(script)))


def _is_original(node: tree.Node) -> bool:
    fields = _NODES.get(type(node).__name__)
    if fields is None or (isinstance(node, tree.ValueTest) and not isinstance(node.number, int)):
        return False
    for field in attrs.fields(type(node))[1:]:
        value = getattr(node, field.name)
        allowed = _WORDS.get(field.name, (value,)) if field.name in fields else (field.default,)
        if value not in allowed:
            return False
    return True
