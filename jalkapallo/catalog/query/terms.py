"""What each key of the search language asks of a card."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from jalkapallo import limits
from jalkapallo.cards.card import Card, origin_of, tree_of
from jalkapallo.catalog.query import scripts as query_scripts
from jalkapallo.phrases import LANGUAGES
from jalkapallo.script.tree import COMPARISONS
from jalkapallo.words import did_you_mean, fold

Test: TypeAlias = Callable[[Card], bool]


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
_TRAITS = _KINDS | spellings("scripted", "vanilla")
_COMPARISONS = {":": COMPARISONS["="], **COMPARISONS}
_TEXTS: dict[str, Callable[[Card], Iterable[str]]] = {
    "name": lambda card: (card.name.en, card.name.fi),
    "text": lambda card: map(card.rules_text, LANGUAGES),
    "flavour": lambda card: (card.flavour.en, card.flavour.fi),
    "script": lambda card: (card.script,),
    "notes": lambda card: (card.notes,),
}
_LABELS: dict[str, Callable[[Card], Iterable[str]]] = {
    "id": lambda card: (card.id,),
    "tag": lambda card: (*card.tags, *card.tag_labels("en"), *card.tag_labels("fi")),
    "set": lambda card: (card.set, origin_of(card).name.en, origin_of(card).name.fi),
}


def bare(word: Word) -> Test:
    """Part of a name, or a whole id."""
    if not word.quoted and word.text in _JOINTS:
        message = f'"{word.text}" joins nothing here. Did you mean "{_JOINTS[word.text]}"?'
        raise BadTerm("query-syntax", message, word)
    _refuse_wildcard(word)
    in_name, is_id = _contains(_TEXTS["name"], word), _equals(_LABELS["id"], word)
    return lambda card: in_name(card) or is_id(card)


def exact(word: Word) -> Test:
    return _equals(_TEXTS["name"], word)


def keyed(key: Word, sign: Word, value: Word, *, also: Iterable[str]) -> Test:
    """The test of one `key:value`. `also` has further keys to suggest."""
    name = KEYS.get(fold(key.text))
    if name is None:
        hint = did_you_mean(key.text, [*(each for each in KEYS if len(each) > 1), *also])
        hint = hint or f" The keys are {_listed(KEYS)}."
        raise BadTerm("unknown-search-key", f'"{key.text}" is not a search key.{hint}', key)
    if name in NUMBERS:
        return _compares(name, _COMPARISONS[sign.text], value)
    if sign.text not in (":", "=", "!="):
        message = f'"{key.text}" is not a number. Did you mean "{key.text}:{value.text}"?'
        raise BadTerm("query-syntax", message, sign)
    if not value.quoted and value.text.startswith("/"):
        message = "Patterns between slashes are not supported. Put plain text in quotes."
        raise BadTerm("bad-search-value", message, value)
    _refuse_wildcard(value)
    if name in _TEXTS and sign.text == ":":
        return _contains(_TEXTS[name], value)
    test = _is(name, value)
    return (lambda card: not test(card)) if sign.text == "!=" else test


def _refuse_wildcard(word: Word) -> None:
    if not word.quoted and "*" in word.text:
        message = 'There are no wildcards: part of a name is enough. For a "*", use quotes.'
        raise BadTerm("bad-search-value", message, word)


def misspelt_label(query: str, cards: Sequence[Card]) -> str:
    """A suggestion for a query that found nothing. A tag that no card has is not an error."""
    for key, value in re.findall(r"(\w+)[:=]([\w-]+)", query):
        if labels := _LABELS.get(KEYS.get(fold(key), "")):
            known = {fold(label) for card in cards for label in labels(card)}
            if fold(value) not in known:
                return did_you_mean(value, sorted(known))
    return ""


def number_of(card: Card, name: str) -> int | None:
    """A number as it is printed, or `None` on a card that has no such number."""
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


def _is(name: str, value: Word) -> Test:
    match name:
        case "kind":
            kind = one_of(_KINDS, value, "a kind of card")
            return lambda card: card.kind == kind
        case "type":
            # Like a type line, which has the subtypes too.
            tagged, maybe_kind = _is("tag", value), _KINDS.get(fold(value.text))
            return lambda card: card.kind == maybe_kind or tagged(card)
        case "is":
            trait = one_of(_TRAITS, value, "something that a card can be")
            return lambda card: trait in (card.kind, "scripted" if card.script else "vanilla")
        case "does":
            deed = one_of(query_scripts.DEEDS, value, "something that a script does")
            return lambda card: deed in query_scripts.deeds(tree_of(card))
        case "on":
            moment = one_of(query_scripts.MOMENTS, value, "a moment")
            return lambda card: moment in query_scripts.moments(tree_of(card))
    return _equals((_TEXTS | _LABELS)[name], value)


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


def _contains(texts: Callable[[Card], Iterable[str]], word: Word) -> Test:
    wanted = _plain(word.text)
    return lambda card: any(wanted in _plain(text) for text in texts(card))


def _equals(texts: Callable[[Card], Iterable[str]], word: Word) -> Test:
    wanted = _plain(word.text)
    return lambda card: any(text and wanted == _plain(text) for text in texts(card))


# Every term of a query asks for the same card's texts in turn.
@functools.lru_cache(maxsize=256)
def _plain(text: str) -> str:
    folded = fold(text)
    return folded.replace("'", "") or folded


def _listed(known: Mapping[str, str]) -> str:
    return ", ".join(dict.fromkeys(known.values()))
