"""The forms of an English word."""

from __future__ import annotations

import re
from collections.abc import Set
from functools import cache

# The forms that endings get wrong: with -s, with -ing, and the past participle.
_IRREGULAR = {
    word: tuple(forms)
    for word, *forms in map(
        str.split,
        """be is being been
        begin begins beginning begun
        bring brings bringing brought
        cancel cancels cancelling cancelled
        choose chooses choosing chosen
        control controls controlling controlled
        do does doing done
        draw draws drawing drawn
        flip flips flipping flipped
        get gets getting got
        give gives giving given
        go goes going gone
        have has having had
        hold holds holding held
        lose loses losing lost
        make makes making made
        put puts putting put
        send sends sending sent
        shoot shoots shooting shot
        show shows showing shown
        skip skips skipping skipped
        stop stops stopping stopped
        take takes taking taken
        throw throws throwing thrown""".splitlines(),
    )
}
# Where each feature stands among a word's four forms.
_FEATURES = {"sg": 0, "base": 0, "pl": 1, "third": 1, "ing": 2, "past": 3}
NUMERALS = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen twenty""".split()  # noqa: SIM905
ORDINALS = ("", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


@cache
def forms(word: str, features: Set[str]) -> tuple[str, ...]:
    """The spellings of `word` that have all these features. With none, it and its -s form."""
    stem = word.removesuffix("e")
    every = (word, *_IRREGULAR.get(word, (plural(word), f"{stem}ing", f"{stem}ed")))
    places = {_FEATURES[feature] for feature in features}
    if not places:
        return every[:2]
    return (every[places.pop()],) if len(places) == 1 else ()


def form(word: str, feature: str) -> str:
    return forms(word, frozenset([feature]))[0]


def plural(noun: str) -> str:
    if noun.lower().endswith("man") and noun.lower() != "talisman":
        return f"{noun[:-2]}en"
    if re.search("[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return noun + ("es" if re.search("(?:s|x|z|ch|sh|hero)$", noun.lower()) else "s")


def with_article(noun: str) -> str:
    if noun.startswith("other "):
        return f"an{noun}"
    vowel = re.match("(?!uni|uti|use|one|eu)[aeiou]|8", noun.lower())
    return f"an {noun}" if vowel else f"a {noun}"
