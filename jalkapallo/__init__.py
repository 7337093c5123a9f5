"""A toolkit for a Finnish football card game.

The names in `__all__`, and `jalkapallo.rl`, are the whole public interface. Each is loaded
on first use, so that importing the package costs next to nothing.
"""

from importlib import import_module as _import
from typing import TYPE_CHECKING, Any

from jalkapallo.cards.display import Drawn as _Drawn

_HOMES = {
    "cards.card": "Card EventCard PlayerCard RefereeCard",
    "cards.text": "Text",
    "cards.variant": "DeckRules Variant",
    "catalog.database": "CardDatabase",
    "catalog.deck": "Deck",
    "catalog.deck_list": "load_deck",
    "catalog.deck_rules": "check_deck",
    "catalog.diff": "diff",
    "catalog.loading": "load",
    "catalog.saving": "save_cards",
    "catalog.variants": "load_variant",
    "engine.events": "Event",
    "engine.match": "Match",
    "engine.moves": "Move Team",
    "engine.view": "View",
    "errors": "BotError CardSetError DeckError IllegalMove InputError JalkapalloError LogError "
    "MalformedMove MissingExtra OutputError Problem QueryError ReplayError UnknownCard UsageError",
    "lab.balance": "balance",
    "lab.deck_search": "build_deck",
    "lab.simulate": "simulate",
    "lab.tune": "tune",
    "project.scenarios": "run_scenarios",
    "project.starter": "new_project",
    "project.validation": "validate",
    "render.printing": "print_cards",
    "replay.reading": "read_log",
    "replay.replay": "Replay",
    "replay.writing": "write_log",
}
_HOME_OF = {name: module for module, names in _HOMES.items() for name in names.split()}
__all__ = sorted(_HOME_OF)


def __getattr__(name: str) -> Any:
    if name not in _HOME_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    value = globals()[name] = getattr(_import(f"{__name__}.{_HOME_OF[name]}"), name)
    return value


def _paint(thing: object) -> str:
    return str(_import("jalkapallo.render.notebook").paint(thing))


_Drawn._painter = _paint
