"""From a script as it was typed to its tree, or to the reasons why it has none."""

from __future__ import annotations

from functools import lru_cache

from jalkapallo import limits
from jalkapallo.script import tree
from jalkapallo.script.advice import Adviser
from jalkapallo.script.checks.meaning import flaws_of
from jalkapallo.script.either_form import as_card_text, language_of, meaning_of
from jalkapallo.script.findings import SHORT, Reading, fault, worded
from jalkapallo.script.glossary import Glossary
from jalkapallo.script.grammar.parser import Budget
from jalkapallo.script.short import parser
from jalkapallo.script.short.reading import read_short

BLANK = Reading(tree.Script(), SHORT)

# In steps of the parser, of which a card takes about a thousand.
_TO_READ = 1_000_000
_TO_GLANCE = 100_000
_TO_REWORD = 30_000  # a script that is only warned of must still load quickly
_MOST_WORDS_AT_A_GLANCE = 100
_NO_TAGS = Glossary()
_TOO_LONG = fault(
    "script-too-long",
    "A script may have at most {limit:,} characters, and this has {length:,}.",
    "Korttitekstissä saa olla enintään {limit:,} merkkiä, ja tässä on {length:,}.",
)


@lru_cache(maxsize=4096)
def read(text: str, kind: str, glossary: Glossary) -> Reading:
    """The script of a card of that kind, with its errors and warnings in reading order."""
    if len(text) > limits.SCRIPT_LENGTH:
        limit, lang = limits.SCRIPT_LENGTH, language_of(text[:1000])
        flaw = _TOO_LONG.at((limit, limit + 1), limit=limit, length=len(text))
        return Reading(tree.Script(), lang, (flaw.worded(lang),))
    short = read_short(text, kind)
    if short and short.is_accepted:
        if not short.findings:
            return short
        return Adviser(text, kind, glossary, Budget(_TO_REWORD)).with_other_readings(short)
    found = as_card_text(text, kind, glossary, Budget(_TO_READ))
    if found.script is None:
        return Adviser(text, kind, glossary).refusal(found)
    flaws = flaws_of(found.script.sentences, kind)
    return Reading(found.script, found.lang, worded(flaws, found.lang))


def is_accepted(text: str, kind: str, glossary: Glossary) -> bool:
    """Quicker than `read` on a text that is not, for it words no advice."""
    fits = len(text) <= limits.SCRIPT_LENGTH
    return fits and meaning_of(text, kind, glossary, Budget(_TO_GLANCE)) is not None


def looks_like_a_script(text: object) -> bool:
    """For text that was found where no script belongs. "Stay" and "Score" are everyday words."""
    most = _MOST_WORDS_AT_A_GLANCE
    if not isinstance(text, str) or not 1 < len(text.split(None, most)) <= most:
        return False
    if parser.parse(text, explain=False) is not None:
        return True
    kinds = ("event", "player", "referee")
    return any(as_card_text(text, kind, _NO_TAGS, Budget(_TO_GLANCE)).script for kind in kinds)
