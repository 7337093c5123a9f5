"""Cards to plain data with the keys of a card set, and back."""

import copy
import datetime
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import attrs
import cattrs
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from jalkapallo.cards.card import KINDS, Card, Origin, origin_of, reading_of
from jalkapallo.cards.history import Erratum, Ruling
from jalkapallo.cards.text import Text, as_text
from jalkapallo.script.findings import SHORT
from jalkapallo.script.glossary import Glossary, Tag
from jalkapallo.script.tags import tag_key

SCHEMA = "cardset.schema.json"
_NO_KEYS = [f.name for f in attrs.fields(Card) if f.name[0] == "_" or f.name in ("errata", "extra")]
# A card's keys in the order that they are written. Its x- keys come after them.
KEYS = ("id", "kind", *(f.name for f in attrs.fields(Card)[1:] if f.name not in _NO_KEYS))
_ALWAYS = ("id", "kind", "name", "tags", "copies", "cost", "script")
_POINTS = ("attack", "defence", "shirt")


def text_to_data(text: Text) -> str | dict[str, str]:
    if not text.fi:
        return text.en
    return {"en": text.en, "fi": text.fi} if text.en else {"fi": text.fi}


def _make_converter() -> cattrs.Converter:
    """For values that the schema has passed, so that most are taken as they are."""
    made = cattrs.Converter(detailed_validation=False, unstruct_collection_overrides={tuple: list})
    made.register_structure_hook(Text, lambda value, _: as_text(value))
    made.register_structure_hook(datetime.date, lambda text, _: datetime.date.fromisoformat(text))
    for plain in (Origin, int | str | None):
        made.register_structure_hook(plain, lambda value, _: value)
    made.register_unstructure_hook(Text, text_to_data)
    made.register_unstructure_hook(datetime.date, datetime.date.isoformat)
    made.register_unstructure_hook(
        Ruling, make_dict_unstructure_fn(Ruling, made, _cattrs_omit_if_default=True)
    )
    return made


_converter = _make_converter()
_OMITTED: dict[str, Any] = {name: override(omit=True) for name in _NO_KEYS}
_unstructure = make_dict_unstructure_fn(Card, _converter, **_OMITTED)
_READ = {name: omit for name, omit in _OMITTED.items() if name != "_origin"}
_READ["rulings"] = override(struct_hook=_converter.get_structure_hook(tuple[Ruling, ...]))
_STRUCTURE = {
    kind: make_dict_structure_fn(each, _converter, _cattrs_prefer_attrib_converters=True, **_READ)
    for kind, each in KINDS.items()
}


def is_extra(key: str) -> bool:
    """Whether a key is the designer's own."""
    return key.startswith("x-")


def card_from_record(record: Mapping[str, Any], origin: Origin) -> Card:
    """A card from keys that the schema has passed, its id among them."""
    card: Card = _STRUCTURE[record["kind"]]({**record, "_origin": origin}, Card)
    extra = {key: value for key, value in record.items() if key[:2] == "x-" and value is not None}
    return attrs.evolve(card, extra=extra) if extra else card


def card_to_dict(card: Card) -> dict[str, Any]:
    """A card as a card set gives it, without the texts and points that it does not have."""
    record = _unstructure(card) | {"kind": card.kind}
    kept: tuple[str, ...] = (*_ALWAYS, *_POINTS) if card.kind == "player" else _ALWAYS
    kept += ("number",) if card.number is not None else ()
    keys = {key: record[key] for key in KEYS if record[key] or key in kept}
    return keys | copy.deepcopy(dict(card.extra)) if card.extra else keys


def to_data(value: object) -> Any:
    """A value of one of a card's attributes, as a card set gives it."""
    if isinstance(value, list | tuple):
        return list(map(to_data, value))
    return _converter.unstructure(value) if isinstance(value, Text | Ruling) else value


def erratum_to_dict(erratum: Erratum) -> dict[str, Any]:
    record: dict[str, Any] = _converter.unstructure(erratum)
    return record


def as_played(card: Card) -> Card:
    """All that a log keeps of a card."""
    return attrs.evolve(card, art="", notes="", formerly=(), rulings=(), reprints="", extra={})


def cards_to_dict(cards: Iterable[Card]) -> dict[str, Any]:
    """The cards and their tags' labels. Where two sets label one tag, the first is kept."""
    cards = list(cards)
    labels = labels_of(origins_of(cards))
    words = words_to_data(words_used(cards), labels)
    return {
        "tags": {tag: text_to_data(labels[tag]) for tag in sorted(labels)},
        **({"tag_words": words} if words else {}),
        "cards": [card_to_dict(card) for card in cards],
    }


def words_used(cards: Iterable[Card]) -> Iterator[tuple[str, Tag]]:
    """All that card text needs to be read as it was, with no other set loaded."""
    return (
        (tag, origin_of(card).glossary.tags.get(tag, Tag()))
        for card in cards
        if reading_of(card).form != SHORT
        for tag in reading_of(card).tags
    )


def words_to_data(entries: Iterable[tuple[str, Tag]], labels: Mapping[str, Text]) -> dict[str, Any]:
    """A set's `tag_words`, beside these labels."""
    words = {}
    for tag, entry in sorted(Glossary.of(entries).tags.items()):
        label = (labels[tag].get("en"), labels[tag].get("fi")) if tag in labels else ()
        given = Tag(label).with_more(entry)._replace(labels=())._asdict()
        words[tag] = {key: to_data(value) for key, value in given.items() if value}
    return {tag: given for tag, given in words.items() if given}


def tag_words_in(checked: Mapping[str, Any]) -> dict[str, Tag]:
    return {
        tag_key(tag): Tag(
            kinds=tuple(words.get("kinds", ())),
            also=tuple(words.get("also", ())),
            plural=words.get("plural", ""),
            forms=tuple(words.get("forms", ())),
        )
        for tag, words in checked.get("tag_words", {}).items()
    }


def labels_of(origins: Iterable[Origin]) -> dict[str, Text]:
    """Every tag's label: that of the first set to give one."""
    labels: dict[str, Text] = {}
    for origin in origins:
        labels = {**origin.tags, **labels}
    return labels


def origins_of(cards: Iterable[Card]) -> list[Origin]:
    """The sets that the cards came from, each once."""
    return list({id(origin_of(card)): origin_of(card) for card in cards}.values())
