"""Card text at random for the mechanics that the short form cannot say.

Each module here is found by itself, and has `text(rng, kind)`: a whole script in English that is
accepted on a card of that kind, or `None` if it has none for the kind. It may name `TAGS`, and
the cards in `REGULARS`.
"""

import importlib
import pkgutil
from functools import cache

from jalkapallo.catalog.loading import cards_from_dict

TAGS = {
    "forward": {"en": "Forward", "fi": "Hyökkääjä"},
    "winger": {"en": "Winger", "fi": "Laituri"},
    "defender": {"en": "Defender", "fi": "Puolustaja"},
    "keeper": {"en": "Keeper", "fi": "Maalivahti"},
    "weather": {"en": "Weather", "fi": "Sää"},
    "set-piece": {"en": "Set Piece", "fi": "Erikoistilanne"},
}
_TAGS_OF = {"player": [*TAGS][:4], "event": [*TAGS][4:], "referee": []}
# Plain cards that carry every tag, so that any set can field a team.
REGULARS = [
    {"id": "poacher", "name": "Poacher", "kind": "player", "attack": 3, "defence": 0, "shirt": 1,
     "copies": 5, "tags": ["forward", "winger"]},
    {"id": "goalie", "name": "Goalie", "kind": "player", "attack": 1, "defence": 2, "shirt": 1,
     "copies": 5, "tags": ["keeper", "defender"]},
    {"id": "corner", "name": "Corner", "kind": "event", "copies": 2, "tags": _TAGS_OF["event"],
     "script": "stay; give your players +1 attack"},
]  # fmt: skip


@cache
def mechanics():
    names = sorted(module.name for module in pkgutil.iter_modules(__path__))
    return {name: importlib.import_module(f"{__name__}.{name}") for name in names}


def random_text(rng, kind):
    """Of any one mechanic, or nothing if none has a text for the kind."""
    modules = rng.sample([*mechanics().values()], len(mechanics()))
    return next(filter(None, (module.text(rng, kind) for module in modules)), "")


def card_with(rng, card_id, kind, script):
    """The keys of a card, as in a file."""
    keys = {"id": card_id, "name": card_id.title(), "kind": kind, "copies": rng.randint(1, 4)}
    if kind == "player":
        shirt = rng.choice((1, 1, 1, 2, 2, 3))
        keys |= {"attack": rng.randint(0, 5), "defence": rng.randint(0, 4), "shirt": shirt}
    tags = _TAGS_OF[kind]
    return keys | {"tags": rng.sample(tags, rng.randint(0, len(tags) // 2)), "script": script}


def set_of(cards=()):
    return cards_from_dict({"format": 1, "tags": TAGS, "cards": [*REGULARS, *cards]})
