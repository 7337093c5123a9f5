"""The answer to a keystroke: a draft's face, its text, its slips and its next words.

Nothing here goes through all the cards, so it is as quick in a large project as in a small one.
"""

import contextlib
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

import jalkapallo as jp
from jalkapallo.render.web.site.catalogue import face_html
from jalkapallo.studio.contents import picture_of
from jalkapallo.studio.drafts import Draft
from jalkapallo.studio.phrases import PHRASES
from jalkapallo.studio.snapshot import Snapshot

_MOST_WORDS = 40
_KINDS = ("player", "event", "referee")


def preview(now: Snapshot, draft: Draft, caret: int | None, lang: str) -> dict[str, Any]:
    """`caret` is the place in the script for which the next words are wanted."""
    written, data = now.written.get(draft.key), draft.data(now)
    card_set = written.card_set if written else now.sets.get(draft.file)
    keys = _whole(data, now)
    # As it is typed, for the places of its slips.
    script = str(draft.changes.get("script", keys.get("script")) or "")
    keys.pop("script", None)
    card, faults = _card(keys)
    if card and not faults and card.id != draft.key and (first := now.written.get(card.id)):
        faults.append(PHRASES["id taken"](lang, id=card.id, set=first.card_set.name.get(lang)))

    new_tags = tuple(tag for tag in (card.tags if card else ()) if tag not in now.tags)
    kind = keys["kind"] if keys.get("kind") in _KINDS else "event"
    among: dict[str, Any] = {"kind": kind, "cards": now.with_tags(new_tags)}
    reading = jp.check_script(script, **among)
    texts = {each: reading.text(each) for each in ("en", "fi")}
    words = [] if caret is None else jp.complete_script(script[:caret], **among)
    if caret is not None and not script.strip():
        words = jp.complete_script("", lang=lang, **among)

    face = None
    if card is not None:
        as_typed = keys.get("own_wording", card_set and card_set.own_wording)
        printed = script if not reading.ok or (as_typed and reading.lang == lang) else texts[lang]
        face = face_html(
            card,
            lang,
            _picture(now, draft, card, card_set),
            rules=getattr(card.text, lang) or printed.strip() or card.text.get(lang),
            tags=" · ".join(now.tags.get(tag, jp.Text(tag)).get(lang) for tag in card.tags),
            set_name=card_set.name.get(lang) if card_set else "",
        )
    cells = []
    if card_set:
        changed = {key: data.get(key) for key in draft.changes} if written else data
        cells = card_set.cells(written.place if written else len(card_set.cards), changed)
    return {
        "face": face,
        "texts": texts,
        "faults": faults,
        "slips": [_slip(problem) for problem in reading.problems],
        "words": words[:_MOST_WORDS],
        "cells": cells,
    }


def _whole(data: Mapping[str, Any], now: Snapshot) -> dict[str, Any]:
    """A reprint has what it leaves out from its original."""
    original = now.cards.get(str(data.get("reprints", "")))
    own = {key: value for key, value in data.items() if key != "reprints"}
    return (original.to_dict() if original else {}) | own


def _card(keys: Mapping[str, Any]) -> tuple[jp.Card | None, list[str]]:
    """With its faults. It has a face while its name or a number is being typed."""
    try:
        return jp.Card.from_dict(keys), []
    except jp.CardSetError as error:
        faults = [problem.message for problem in error.problems]
    blanks = {"attack": 0, "defence": 0, "shirt": 1} if keys.get("kind") == "player" else {}
    with contextlib.suppress(jp.CardSetError):
        return jp.Card.from_dict({"id": "new", "name": "…", **blanks, **keys}), faults
    return None, faults


def _picture(
    now: Snapshot, draft: Draft, card: jp.Card, card_set: jp.WrittenSet | None
) -> Mapping[str, str]:
    loaded = now.cards.get(draft.key)
    if loaded and loaded.art and "art" not in draft.changes:
        return picture_of(loaded, now)
    if card.art and card_set and (file := card_set.file.parent / card.art).is_file():
        return {"art": f"art?{urlencode({'file': now.folder.name_of(file)})}"}
    return {}


def _slip(problem: jp.ScriptProblem) -> dict[str, Any]:
    return problem.to_dict() | {"end_column": problem.end_column, "fixes": problem.fixes}
