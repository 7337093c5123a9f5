"""What has changed in cards, in a terminal."""

import json
from collections.abc import Iterator
from typing import Any

from jalkapallo.cards.history import Erratum
from jalkapallo.cards.text import as_text
from jalkapallo.catalog.diff import CardChange, Diff
from jalkapallo.cli import output
from jalkapallo.cli.views.card_phrases import PHRASES
from jalkapallo.errors import printable
from jalkapallo.phrases import LANGUAGES, Phrasebook

_TRANSLATED = ("name", "text", "flavour", "tag_labels", "rules_text")


def say_diff(found: Diff, lang: str) -> None:
    say = Phrasebook(PHRASES, lang)
    if not found:
        output.say(say("no change"))
        return
    for sign, cards, colour in [("+", found.added, "green"), ("-", found.removed, "red")]:
        for card in cards:
            output.say(printable(f"{sign} {card.id} ({card.name.get(lang)})"), fg=colour)
    for change in found.changed:
        output.say(printable(f"~ {change.id} ({change.new.name.get(lang)})"), fg="yellow")
        for line in _change_lines(change, say):
            output.say(printable(f"    {line}"))
    counts = {key: len(getattr(found, key)) for key in ("added", "removed", "changed")}
    output.say(say("changes", **counts), bold=True)


def erratum_line(erratum: Erratum, say: Phrasebook) -> str:
    """As in `2027-03-01 (winter): attack: 3 -> 4. He scored too rarely.`"""
    changes = (
        line for key, new in erratum.new.items() for line in _lines(key, erratum.old[key], new, say)
    )
    return f"{_heading(erratum)}: {'; '.join(changes)}. {erratum.note.get(say.lang)}".strip()


def key_name(key: str, say: Phrasebook) -> str:
    return say(key) if key in PHRASES else key


def plainly(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _heading(erratum: Erratum) -> str:
    return f"{erratum.date} ({erratum.set})" if erratum.set else str(erratum.date)


def _change_lines(change: CardChange, say: Phrasebook) -> Iterator[str]:
    for key, (old, new) in change.values.items():
        if key == "picture":
            yield say("picture", art=change.new.art)
        elif key == "rulings":
            for sign, these, those in (("-", old or [], new or []), ("+", new or [], old or [])):
                for ruling in (each for each in these if each not in those):
                    text = f"{ruling.get('date', '')} {as_text(ruling['text']).get(say.lang)}"
                    yield f"{say('rulings')}: {sign} {text.strip()}"
        else:
            yield from _lines(key, old, new, say)
    for erratum in change.errata:
        yield f"{say('erratum')} {_heading(erratum)} {erratum.note.get(say.lang)}".strip()


def _lines(key: str, old: Any, new: Any, say: Phrasebook) -> list[str]:
    pairs = {"": (old, new)}
    if key in _TRANSLATED:
        texts = [each if isinstance(each, dict) else {"en": each or ""} for each in (old, new)]
        pairs = {f"_{at}": (texts[0].get(at, ""), texts[1].get(at, "")) for at in LANGUAGES}
    return [
        f"{key_name(key, say)}{suffix}: {_shown(before, say)} -> {_shown(after, say)}"
        for suffix, (before, after) in pairs.items()
        if before != after or (not suffix)
    ]


def _shown(value: Any, say: Phrasebook) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(plainly, value))}]"
    return (
        say("none") if value is None else f'"{value}"' if isinstance(value, str) else plainly(value)
    )
