"""Makes cards ready for the templates, and finds what is wrong with their faces."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import Any

import attrs

from jalkapallo.cards.card import Card
from jalkapallo.catalog.art import BadArt, read_art
from jalkapallo.errors import Problem
from jalkapallo.render.face import Face, face_of
from jalkapallo.render.press.art import Pictures
from jalkapallo.render.press.art_faults import art_faults, letters_in
from jalkapallo.render.press.extras import Side
from jalkapallo.render.press.typesetter import Typesetter

# Typst remembers all that it measured in the last few batches.
_LETTERS_AT_ONCE = 3_000
_PARTS = {
    "name": "name",
    "tags": "list of tags",
    "rules": "rules text",
    "flavour": "flavour",
    "credit": "line of number, rarity and artist",
}
_LETTERS_LISTED = 5
_NAME_QUOTED = 40
_SAFE_ID = re.compile("[a-z0-9-]{1,100}")


def proof(
    press: Typesetter, cards: dict[Card, int], lang: str, ppi: int, advance: Callable[[int], None]
) -> tuple[list[Side], list[Problem]]:
    faces = {card: face_of(card, lang) for card in cards}
    missing = press.missing(letter for face in faces.values() for letter in _letters(face))
    pictures = Pictures(press, ppi)
    sides, problems = [], []
    for (card, face), fit in zip(faces.items(), _fits(press, list(faces.values())), strict=True):
        faults = list(_faults(face, fit, missing))
        art = None
        if card.art:
            try:
                art = pictures.name(card)
                found = list(_faults_of_art(press, read_art(card), ppi))
            except BadArt as fault:
                found = [(fault.code, str(fault))]
            faults += [(code, f'its art "{card.art[:200]}" {cause}.') for code, cause in found]
        name = face.name if len(face.name) <= _NAME_QUOTED else face.name[:_NAME_QUOTED] + "…"
        problems += [
            Problem(
                severity="warning", code=code, card=card.id, message=f'"{name}" ({card.id}): {why}'
            )
            for code, why in faults
        ]
        data = _words(face) | fit | {"art": art, "scene": "" if art else face.scene.draw()}
        sides.append(Side(label_of(card.id), face.name, face.rules, cards[card], data))
        advance(1)
    return sides, problems


def _words(face: Face) -> dict[str, Any]:
    return attrs.asdict(face, filter=attrs.filters.exclude("scene"))


def _letters(face: Face) -> str:
    return face.name + face.tags.upper() + face.rules + face.flavour + face.set_name + face.credit


def _fits(press: Typesetter, faces: list[Face]) -> Iterator[dict[str, Any]]:
    batch, letters = [], 0
    for face in faces:
        batch.append(_words(face))
        letters += len(_letters(face))
        if letters >= _LETTERS_AT_ONCE or face is faces[-1]:
            yield from press.fits(batch)
            batch, letters = [], 0


def _faults(face: Face, fit: dict[str, Any], missing: set[str]) -> Iterator[tuple[str, str]]:
    for key, part in _PARTS.items():
        if fit[key] != getattr(face, key):
            yield "text-does-not-fit", f"its {part} does not fit at the smallest size, and was cut."
    if lacking := [letter for letter in dict.fromkeys(_letters(face)) if letter in missing]:
        yield "missing-glyph", f"no font has {_listed(lacking)}. Add a font with --font-dir."


def _faults_of_art(press: Typesetter, picture: bytes, ppi: int) -> Iterator[tuple[str, str]]:
    yield from art_faults(picture, ppi)
    if lacking := sorted(press.missing(letters_in(picture))):
        advice = "Turn the text into paths, or add a font with --font-dir"
        yield "missing-glyph", f"has text with {_listed(lacking)}, which no font has. {advice}"


def _listed(letters: list[str]) -> str:
    more = f" and {len(letters) - _LETTERS_LISTED} more" * (len(letters) > _LETTERS_LISTED)
    return ", ".join(map(_describe, letters[:_LETTERS_LISTED])) + more


def _describe(letter: str) -> str:
    code = f"U+{ord(letter):04X}"
    return code if unicodedata.category(letter).startswith("C") else f"{letter} ({code})"


def label_of(card_id: str) -> str:
    """The id as the end of a file name. A card made in Python may have any id at all."""
    if _SAFE_ID.fullmatch(card_id):
        return f"-{card_id}"
    return "_" + hashlib.sha256(card_id.encode(errors="backslashreplace")).hexdigest()[:16]
