"""What the program says, in English and in Finnish side by side.

    DREW = Phrase(
        ("{team} draw a card.", "{team} draw {count} cards."),
        ("{team} nostaa kortin.", "{team} nostaa {count} korttia."),
    )
    DREW("fi", team="Koti", count=2)

Both languages have the same slots. A word that inflects is one slot whose forms are
attributes, as in `{team.possessive}`.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

import attrs

from jalkapallo.errors import UsageError

LANGUAGES: Final = ("en", "fi")

# A pair is the singular and the plural, and the slot `count` chooses between them.
Wording = str | tuple[str, str]


def check_language(lang: str) -> str:
    if lang not in LANGUAGES:
        raise UsageError(f'The language must be "en" or "fi", not {lang!r}.')
    return lang


@attrs.frozen
class Phrase:
    en: Wording
    fi: Wording

    def wording(self, lang: str) -> Wording:
        """As it is declared, with its slots open."""
        return self.fi if check_language(lang) == "fi" else self.en

    def __call__(self, lang: str, /, **slots: object) -> str:
        wording = self.wording(lang)
        form = wording if isinstance(wording, str) else wording[slots["count"] != 1]
        return form.format_map(slots)


@attrs.frozen
class Phrasebook:
    """A table of phrases, open at one language: `say("drew", team="Home", count=2)`."""

    phrases: Mapping[str, Phrase]
    lang: str = attrs.field(converter=check_language)

    def __call__(self, key: str, /, **slots: object) -> str:
        return self.phrases[key](self.lang, **slots)

    def wordings(self) -> dict[str, Wording]:
        """The table as JSON data, for a page that fills the slots itself."""
        return {key: phrase.wording(self.lang) for key, phrase in self.phrases.items()}
