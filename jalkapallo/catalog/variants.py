"""Variants from a name, a file or keys over a base."""

import functools
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import attrs
import cattrs

from jalkapallo import limits
from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import BUILT_IN, FIRST_KEYS, DeckRules, Variant
from jalkapallo.catalog.card_checks import check_text
from jalkapallo.catalog.formats.documents import Document, read_document
from jalkapallo.catalog.formats.values import KeyPath, shown
from jalkapallo.catalog.legality import Legality
from jalkapallo.errors import Problem, UsageError
from jalkapallo.files import StrPath
from jalkapallo.words import did_you_mean

_SCHEMA = "variant.schema.json"


def load_variant(source: StrPath | Variant | Mapping[str, Any]) -> Variant:
    """The settings of a match.

    Args:
        source: `quick`, `league` or `cup`; a variant file; keys over a `base`, such as
            `{"base": "cup", "halves": 1}`; or a `Variant`, which is checked.

    Raises:
        InputError: The file cannot be read, or a key is unknown or out of its range.
        UsageError: There is no variant of that name.
    """
    if isinstance(source, Variant):
        if not isinstance(source.deck, DeckRules):
            raise UsageError(f"A variant's deck is a DeckRules, not {shown(source.deck)}.")
        try:
            return _checked(source)
        except TypeError:  # it holds something that cannot be remembered, and is surely wrong
            return _checked.__wrapped__(source)
    if isinstance(source, Mapping):
        document = Document({"variant": source})
    elif not isinstance(source, str | os.PathLike):
        raise UsageError(f"A variant is a name, a file or its keys, not {shown(source)}.")
    elif isinstance(source, str) and source in BUILT_IN:
        return BUILT_IN[source]
    elif isinstance(source, str) and _is_only_a_word(source):
        raise UsageError(
            f"There is no variant {shown(source)}: give quick, league, cup or a file."
            + did_you_mean(source, BUILT_IN)
        )
    else:
        document = read_document(source)
    variant = read_variant(document)
    document.raise_errors()
    return variant


def variant_warnings(source: str, cards: Iterable[Card], lang: str = "en") -> list[Problem]:
    """What `validate` warns of in a variant that is used with these cards."""
    if load_variant(source) in BUILT_IN.values():
        return []
    document = read_document(source)
    report_strays(document, read_variant(document), cards, lang)
    return document.problems


def report_strays(
    document: Document, variant: Variant, cards: Iterable[Card], lang: str = "en"
) -> None:
    for stray in Legality(variant).strays(cards, lang):
        document.report(*stray, severity="warning", on_key=stray.path[2] == "limits")


def variant_to_dict(variant: Variant) -> dict[str, Any]:
    """Every key of a variant, as plain data that `load_variant` reads back."""
    # Later keys are left out unless they are used, so that such a log opens in every release.
    keys = attrs.asdict(variant, filter=_is_needed)
    deck = keys["deck"]
    deck |= {"banned": list(deck["banned"]), "sets": list(deck["sets"])}
    keys["deck"] = {key: it for key, it in deck.items() if it or key not in ("sets", "limits")}
    return keys


def _is_needed(key: Any, value: object) -> bool:
    is_later = key in attrs.fields(Variant) and key.name not in FIRST_KEYS
    return not is_later or (type(value), value) != (type(key.default), key.default)


def read_variant(document: Document) -> Variant:
    """The variant in a variant file, as far as it is sound. The rest is reported to `document`."""
    keys = (document.check(_SCHEMA) or {}).get("variant", {})
    if document.file:
        keys.setdefault("name", Path(document.file).stem.encode(errors="replace").decode())
    return build_variant(document, keys, ("variant",))


def build_variant(document: Document, keys: Mapping[str, Any], path: KeyPath) -> Variant:
    """Keys at `path` that `document.check` has passed, laid over their base."""
    base = variant_to_dict(BUILT_IN[keys.get("base", "quick")])
    deck = base["deck"] | keys.get("deck", {})
    for key in ("banned", "sets"):
        deck[key] = [name for name in deck.get(key, ()) if name is not None]
    variant = cattrs.structure({**base, **keys, "deck": deck}, Variant)
    check_text(document, (*path, "name"), variant.name)

    attacks = 2 * (variant.halves * variant.attacks_per_half + variant.extra_attacks)
    if attacks * variant.max_turns > limits.MATCH_TURNS:
        message = (
            f"{attacks:,} attacks of up to {variant.max_turns} turns are more than "
            f"the limit of {limits.MATCH_TURNS:,} turns in a match."
        )
        document.report(path, "limit", message)
    size, players = variant.deck.size, variant.deck.min_players
    if size is not None and players > size and not document.has_fault((*path, "deck")):
        message = f"No deck of {size} cards can hold {players} players. Lower min_players."
        document.report((*path, "deck"), "impossible-deck", message, severity="warning")
    return variant


@functools.lru_cache(maxsize=64)
def _checked(variant: Variant) -> Variant:
    return load_variant(variant_to_dict(variant))


def _is_only_a_word(source: str) -> bool:
    return not set(source) & set("./\\") and not os.path.lexists(source)
