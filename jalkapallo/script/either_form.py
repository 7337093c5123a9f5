"""What a text means, in the short form if it is that, or else as card text in either language."""

from __future__ import annotations

import re

from jalkapallo.script import tree
from jalkapallo.script.glossary import Glossary
from jalkapallo.script.grammar.parser import Budget
from jalkapallo.script.read.reader import Readings, readings
from jalkapallo.script.short.reading import read_short

_FINNISH = re.compile(
    r"[äö]|kort(?:t|in)|pelaa|nosta|vastust|puolus|maali|\b(?:kun|jos|saat?|vain)\b", re.IGNORECASE
)


def language_of(text: str) -> str:
    """The one to try first."""
    return "fi" if _FINNISH.search(text) else "en"


def as_card_text(text: str, kind: str, glossary: Glossary, budget: Budget) -> Readings:
    lang = language_of(text)
    likely = readings(text, kind, lang, glossary, budget)
    if not likely.stuck:
        return likely
    other = readings(text, kind, "en" if lang == "fi" else "fi", glossary, budget)
    return other if other.unread < likely.unread and (other.scripts or other.stuck) else likely


def meaning_of(text: str, kind: str, glossary: Glossary, budget: Budget) -> tree.Script | None:
    """`None` if it is refused."""
    short = read_short(text, kind)
    if short and short.is_accepted:
        return short.script
    return as_card_text(text, kind, glossary, budget).script
