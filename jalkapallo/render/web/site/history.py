"""A card's errata and rulings, as a player reads them: the newest first."""

import datetime
from typing import Any

from jalkapallo.cards.card import Card
from jalkapallo.cards.history import Erratum
from jalkapallo.catalog.errata import with_keys
from jalkapallo.phrases import Phrasebook

# The keys that a player sees, with the phrase for each. Notes and `x-` keys are the designer's.
_SHOWN = {
    **{key: key for key in ("name", "shirt", "attack", "defence", "cost", "copies")},
    "tags": "tag",
    "script": "text",
    **{key: key for key in ("text", "flavour", "rarity", "number", "artist")},
}


def rulings_of(card: Card, lang: str) -> list[dict[str, str]]:
    rulings = sorted(card.rulings, key=lambda each: each.date or datetime.date.min, reverse=True)
    return [{"date": str(each.date or ""), "text": each.text.get(lang)} for each in rulings]


def errata_of(card: Card, say: Phrasebook) -> list[dict[str, Any]]:
    told = []
    for erratum in reversed(card.errata):
        before = _before(card, erratum)
        changes = [
            {"label": say(key), "old": old, "now": now}
            for key in dict.fromkeys(_SHOWN[key] for key in _SHOWN if key in erratum.old)
            if (old := _read(before, key, say.lang)) != (now := _read(card, key, say.lang))
        ]
        note = erratum.note.get(say.lang)
        told.append({"date": str(erratum.date), "note": note, "changes": changes})
        card = before
    return told


def _before(card: Card, erratum: Erratum) -> Card:
    return with_keys(card, erratum.old)


def _read(card: Card, key: str, lang: str) -> str:
    match key:
        case "text":
            return card.rules_text(lang)
        case "tag":
            return ", ".join(card.tag_labels(lang))
        case "name":
            return card.name.get(lang)
        case "flavour":
            return card.flavour.get(lang)
    value = getattr(card, key)
    return "" if value is None else str(value)
