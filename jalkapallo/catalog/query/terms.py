"""What each key of the search language asks of a card."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from jalkapallo import limits
from jalkapallo.cards.card import Card, origin_of, tree_of
from jalkapallo.catalog.ids import former_names
from jalkapallo.catalog.legality import Legality
from jalkapallo.catalog.names import suggest
from jalkapallo.catalog.query import scripts as query_scripts
from jalkapallo.catalog.query.matching import is_in_name, is_in_text, is_name, is_text
from jalkapallo.phrases import LANGUAGES
from jalkapallo.script.tree import COMPARISONS
from jalkapallo.words import did_you_mean, fold

Test: TypeAlias = Callable[[Card], bool]
_Texts: TypeAlias = Callable[[Card], Iterable[str]]


class Word(NamedTuple):
    """A piece of a query, and where it stands."""

    text: str
    start: int
    end: int
    quoted: bool = False


class BadTerm(Exception):
    """A fault at one word. It becomes a `QueryError` where the whole query is at hand."""

    def __init__(self, code: str, message: str, word: Word) -> None:
        self.code, self.message, self.word = code, message, word


def spellings(*rows: str) -> dict[str, str]:
    """From each word of a row to the row's first."""
    return {word: row.split()[0] for row in rows for word in row.split()}


NUMBERS = spellings(
    "attack a atk att pow power hyokkays",
    "defence d def defense tou toughness puolustus",
    "shirt paita",
    "cost c mv cmc hinta",
    "copies kopiot kpl",
    "number cn numero nro",
)
KEYS = NUMBERS | spellings(
    "name n nimi",
    "id",
    "kind k laji",
    "tag tags tagi tunniste",
    "type t tyyppi",
    "set s e setti",
    "text o oracle teksti",
    "flavour flavor ft",
    "script skripti",
    "notes",
    "rarity r harvinaisuus",
    "artist kuvittaja taiteilija",
    "ruling rulings tulkinta",
    "does",
    "on",
    "is",
)
_KINDS = spellings(
    "player players p pelaaja pelaajat pelaajakortti",
    "event events e tapahtuma tapahtumat tapahtumakortti",
    "referee referees r ref erotuomari erotuomarit erotuomarikortti tuomari",
)
_JOINTS = {"&&": "and", "|": "or", "||": "or"}
_TRAITS: dict[str, Test] = {
    "scripted": lambda card: bool(card.script),
    "vanilla": lambda card: not card.script,
    "text-only": lambda card: bool(card.text) and not card.script,
    "reprint": lambda card: bool(card.reprints),
    "changed": lambda card: bool(card.errata),
}
_STATUSES = {"legal": ("legal", "limited"), "limited": ("limited",), "banned": ("banned",)}
_IS = (
    _KINDS
    | spellings(*_TRAITS)
    | spellings(
        "reprint uusintapainos",
        "changed errata korjattu",
        "legal sallittu",
        "limited restricted rajoitettu",
        "banned kielletty",
    )
)
_COMPARISONS = {":": COMPARISONS["="], **COMPARISONS}
_TEXTS: dict[str, _Texts] = {
    "name": lambda card: (card.name.en, card.name.fi),
    "text": lambda card: map(card.rules_text, LANGUAGES),
    "flavour": lambda card: (card.flavour.en, card.flavour.fi),
    "script": lambda card: (card.script,),
    "notes": lambda card: (card.notes,),
    "artist": lambda card: (card.artist,),
    "ruling": lambda card: (each.text.get(lang) for each in card.rulings for lang in LANGUAGES),
}
_LABELS: dict[str, _Texts] = {
    "id": lambda card: (card.id,),
    "tag": lambda card: (*card.tags, *card.tag_labels("en"), *card.tag_labels("fi")),
    "set": lambda card: (card.set, origin_of(card).name.en, origin_of(card).name.fi),
    "rarity": lambda card: (card.rarity,),
    "number": lambda card: () if card.number is None else (str(card.number),),
}


def bare(word: Word) -> Test:
    """Part of a name, or a whole id."""
    if not word.quoted and word.text in _JOINTS:
        message = f'"{word.text}" joins nothing here. Did you mean "{_JOINTS[word.text]}"?'
        raise BadTerm("query-syntax", message, word)
    _refuse_wildcard(word)
    in_name, is_id = _in_a_name(word), _any(is_text, _LABELS["id"], word)
    return lambda card: in_name(card) or is_id(card)


def exact(word: Word) -> Test:
    return _any(is_name, _TEXTS["name"], word)


def _in_a_name(word: Word) -> Test:
    """A former one too: a player searches for what is printed on the card."""
    return _any(is_in_name, lambda card: (*_TEXTS["name"](card), *former_names(card)), word)


def keyed(
    key: Word, sign: Word, value: Word, *, also: Iterable[str], rules: Legality | None
) -> Test:
    """The test of one `key:value`. `also` has further keys to suggest."""
    typed = fold(key.text)
    name = typed if typed.startswith("x-") else KEYS.get(typed)
    if name is None:
        hint = did_you_mean(key.text, [*(each for each in KEYS if len(each) > 1), *also])
        hint = hint or f" The keys are {_listed(KEYS)}."
        raise BadTerm("unknown-search-key", f'"{key.text}" is not a search key.{hint}', key)
    orders = sign.text not in (":", "=", "!=")
    # A card's number may have letters, and a designer's key may hold a number.
    is_numeric = name in NUMBERS and (name != "number" or value.text.isdigit())
    if is_numeric or (orders and (name == "number" or name.startswith("x-"))):
        return _compares(name, _COMPARISONS[sign.text], value)
    if orders:
        message = f'"{key.text}" is not a number. Did you mean "{key.text}:{value.text}"?'
        raise BadTerm("query-syntax", message, sign)
    if not value.quoted and value.text.startswith("/"):
        message = "Patterns between slashes are not supported. Put plain text in quotes."
        raise BadTerm("bad-search-value", message, value)
    _refuse_wildcard(value)
    test = _has(name, value, whole=sign.text != ":", rules=rules)
    return (lambda card: not test(card)) if sign.text == "!=" else test


def _refuse_wildcard(word: Word) -> None:
    if not word.quoted and "*" in word.text:
        message = 'There are no wildcards: part of a name is enough. For a "*", use quotes.'
        raise BadTerm("bad-search-value", message, word)


def misspelt_label(query: str, cards: Sequence[Card], lang: str = "en") -> str:
    """A suggestion for a query that found nothing. A tag that no card has is not an error."""
    for key, value in re.findall(r"(\w[\w-]*)[:=]([\w-]+)", query):
        typed, known = value, set[str]()
        if fold(key).startswith("x-"):
            typed, known = key, {fold(each) for card in cards for each in card.extra}
        elif labels := _LABELS.get(KEYS.get(fold(key), "")):
            known = {fold(label) for card in cards for label in labels(card)}
        if known and fold(typed) not in known:
            return suggest(typed, sorted(known), lang)
    return ""


def number_of(card: Card, name: str) -> int | None:
    """A number as it is printed, or `None` on a card that has no such number."""
    if name.startswith("x-"):
        return next((each for each in _values(card, name) if type(each) in (int, float)), None)
    if name == "number" and isinstance(card.number, str):
        return int(digits[0]) if (digits := re.search("[0-9]+", card.number)) else None
    if card.kind != "player" and name in ("attack", "defence", "shirt"):
        has_points = card.attack or card.defence
        if name == "shirt" or not has_points:
            return None
    number: int = getattr(card, name)
    return number


def one_of(known: Mapping[str, str], value: Word, what: str) -> str:
    """The meaning of a value that must come from a fixed list."""
    typed = fold(value.text).replace(" ", "-").replace("_", "-")
    if typed in known:
        return known[typed]
    hint = did_you_mean(typed, known) or f" Use one of {_listed(known)}."
    raise BadTerm("bad-search-value", f'"{value.text}" is not {what}.{hint}', value)


def _has(name: str, value: Word, *, whole: bool, rules: Legality | None) -> Test:
    match name:
        case "kind":
            kind = one_of(_KINDS, value, "a kind of card")
            return lambda card: card.kind == kind
        case "type":
            # Like a type line, which has the subtypes too.
            tagged, maybe_kind = _any(is_text, _LABELS["tag"], value), _KINDS.get(fold(value.text))
            return lambda card: card.kind == maybe_kind or tagged(card)
        case "is":
            return _is(one_of(_IS, value, "something that a card can be"), value, rules)
        case "name":
            return exact(value) if whole else _in_a_name(value)
        case "does":
            deed = one_of(query_scripts.DEEDS, value, "something that a script does")
            return lambda card: deed in query_scripts.deeds(tree_of(card))
        case "on":
            moment = one_of(query_scripts.MOMENTS, value, "a moment")
            return lambda card: moment in query_scripts.moments(tree_of(card))
    if name in _LABELS:
        return _any(is_text, _LABELS[name], value)
    texts = _TEXTS.get(name, lambda card: map(str, _values(card, name)))
    is_number = name not in _TEXTS and value.text.isdigit()
    return _any(is_text if whole or is_number else is_in_text, texts, value)


def _is(trait: str, value: Word, rules: Legality | None) -> Test:
    if trait not in _STATUSES:
        return _TRAITS.get(trait, lambda card: card.kind == trait)
    if rules is None:
        message = f"Which cards are {trait} depends on the variant. Name one, as with --variant."
        raise BadTerm("bad-search-value", message, value)
    return lambda card: rules.status(card) in _STATUSES[trait]


def _values(card: Card, key: str) -> Iterator[Any]:
    """Every single value under one of the designer's own keys."""
    waiting = [value for each, value in card.extra.items() if fold(each) == key]
    for value in waiting:
        if isinstance(value, list | dict):
            waiting += value.values() if isinstance(value, dict) else value
        elif value is not None:
            yield value


def _compares(name: str, holds: Callable[[int, int], bool], value: Word) -> Test:
    typed = fold(value.text)
    other, number = NUMBERS.get(typed), 0
    if other is None:
        if not re.fullmatch("[-+]?[0-9]+", typed):
            hint = did_you_mean(typed, NUMBERS.values()) or f" Write it as in {name}>=2."
            message = f'"{value.text}" is neither a whole number nor a key that has one.{hint}'
            raise BadTerm("bad-search-value", message, value)
        if len(typed.lstrip("+-")) > limits.DIGITS:
            raise BadTerm("limit", f"A number has a limit of {limits.DIGITS} digits.", value)
        number = int(typed)

    def test(card: Card) -> bool:
        left, right = number_of(card, name), number_of(card, other) if other else number
        return left is not None and right is not None and holds(left, right)

    return test


def _any(matches: Callable[[str, str], bool], texts: _Texts, typed: Word) -> Test:
    return lambda card: any(matches(typed.text, text) for text in texts(card))


def _listed(known: Mapping[str, str]) -> str:
    return ", ".join(dict.fromkeys(known.values()))
