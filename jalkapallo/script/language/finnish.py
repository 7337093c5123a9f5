"""The forms of a Finnish word, asked for by their features.

A noun's features are a case, `sg` or `pl`, and perhaps a possessive ending, `si` or `nsa`. The
case `obj` is whichever an object takes. A verb's are those of `finnish_verbs.py`.
"""

from __future__ import annotations

from collections.abc import Set
from functools import cache

from jalkapallo.script.language import finnish_nouns, finnish_verbs

NUMERALS = """nolla yksi kaksi kolme neljä viisi kuusi seitsemän kahdeksan yhdeksän
    kymmenen""".split()  # noqa: SIM905
ORDINALS = ("", "ensimmäinen", "toinen", "kolmas", "neljäs", "viides")


@cache
def forms(word: str, features: Set[str]) -> tuple[str, ...]:
    """The spellings of `word` that have all these features, the usual one first."""
    if word in finnish_verbs.VERBS:
        return finnish_verbs.forms(word, features)
    return finnish_nouns.forms(finnish_nouns.paradigm(word), features)


def form(word: str, features: str) -> str:
    """As in `form("kortti", "all.pl.si")`, which is "korteillesi"."""
    return forms(word, frozenset(features.split(".")))[0]
