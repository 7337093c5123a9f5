"""All that the page is told of the folder, in one language."""

import contextlib
import zlib
from pathlib import Path
from typing import Any

import attrs

import jalkapallo as jp
from jalkapallo.render.web.site.catalogue import catalogue_of
from jalkapallo.studio.snapshot import Snapshot


def contents(now: Snapshot, lang: str) -> dict[str, Any]:
    folder, survey = now.folder, now.survey
    pictures = {card.id: picture_of(card, now) for card in now.cards}
    sets = [
        {"file": file, "name": each.name.get(lang), "access": _access(each, now)}
        for file, each in now.sets.items()
    ]
    problems = [_problem(each, now) for each in survey.problems]
    return {
        "revision": now.revision,
        "edition": now.edition,
        "folder": str(folder.path),
        "title": folder.path.name,
        "empty": not problems and all(each["access"] == "outside" for each in sets),
        "catalogue": catalogue_of(now.cards, now.format, lang, pictures=pictures),
        "sets": sets,
        "written": [
            {"key": key, "file": folder.name_of(each.card_set.file), "data": each.data}
            for key, each in now.written.items()
        ],
        "amended": [card.id for card in now.cards if card.errata],
        "tags": [(tag, label.get(lang)) for tag, label in now.tags.items()],
        "decks": [
            {
                "key": key,
                "name": deck.name or Path(key).stem.replace("-", " ").capitalize(),
                "code": deck.code,
                "own": key.lower().endswith(".deck"),
            }
            for key, deck in now.decks.items()
        ],
        "problems": problems,
    }


def picture_of(card: jp.Card, now: Snapshot) -> dict[str, str]:
    """An address that changes with the picture, so that the browser may keep what it has."""
    looks = repr((card.kind, card.name, card.tags, card.attack, card.defence, card.script))
    if (written := now.written.get(card.id)) and written.art:
        with contextlib.suppress(OSError, ValueError):
            looks = f"{written.art} {written.art.stat().st_mtime_ns}"
    elif card.art:
        looks = str(now.revision)
    version = zlib.crc32(looks.encode(errors="replace"))
    return {"art" if card.art else "scene": f"picture/{card.id}?{version}"}


def _access(card_set: jp.WrittenSet, now: Snapshot) -> str:
    if not now.folder.holds(card_set.file):
        return "outside"
    return "sheet" if card_set.is_sheet else "text"


def _problem(problem: jp.Problem, now: Snapshot) -> dict[str, Any]:
    named = attrs.evolve(problem, file=problem.file and now.folder.name_of(problem.file))
    return named.to_dict() | {"excerpt": str(named).partition("\n")[2]}
