"""Scripts by themselves, and whether two of them play alike."""

import functools
import random

import jalkapallo as jp
from jalkapallo.script import tree
from jalkapallo.script.short import parser
from jalkapallo.script.short.reading import read_short

# The trial card has every tag of its kind, so that a lost "other" shows.
FACES = {
    "player": {
        "attack": 2,
        "defence": 3,
        "shirt": 1,
        "tags": ["keeper", "defender", "midfielder", "winger", "forward"],
    },
    "event": {"tags": ["set-piece"]},
    "referee": {},
}


@functools.cache
def core():
    return jp.load("core")


def short_tree(text):
    sentences, findings, _ = parser.parse(text, explain=True)
    assert not findings
    return tree.Script(tuple(sentences))


def short_findings(text, kind):
    """What the short form says of a text, whether or not it is card text too."""
    return read_short(text, kind, explain=True).findings


def checked(text, kind="event", cards=None):
    return jp.check_script(text, kind=kind, cards=cards or core())


def with_trial_card(kind, script, cards=None):
    cards = cards or core()
    keys = {"id": "trial", "name": "Trial", "kind": kind, "copies": 30, "script": script}
    return cards.with_cards(jp.Card.from_dict(keys | FACES[kind], cards=cards))


def _agree(one, other):
    """In the keys that both have."""
    if not isinstance(one, dict):
        return one == other
    return all(_agree(one[key], other[key]) for key in one.keys() & other.keys())


def play_alike(kind, one, other, cards=None, matches=3):
    """Whether random matches with each script offer the same moves in the same positions."""
    sets = [with_trial_card(kind, script, cards) for script in (one, other)]
    for seed in range(matches):
        first, second = (jp.Match(each, seed=seed) for each in sets)
        choice = random.Random(seed).choice
        while not first.over:
            if first.legal_moves() != second.legal_moves():
                return False
            move = choice(first.legal_moves())
            first.play(move)
            second.play(move)
        if not _agree(first.position(), second.position()):
            return False
    return True
