"""A script by itself, as it is typed: for editors and other programs."""

from collections.abc import Iterable

import attrs

from jalkapallo.cards.card import KINDS, Card
from jalkapallo.catalog.database import CardDatabase, glossary_in, only_cards
from jalkapallo.catalog.formats.values import shown
from jalkapallo.errors import UsageError
from jalkapallo.phrases import check_language
from jalkapallo.script.either_form import language_of
from jalkapallo.script.findings import Reading, ScriptProblem
from jalkapallo.script.glossary import Glossary
from jalkapallo.script.read.completion import completions
from jalkapallo.script.reading import read
from jalkapallo.script.write.rules_text import rules_text


@attrs.frozen
class ScriptReading:
    """What `check_script` made of a script.

    Attributes:
        ok: Whether a card can have it. It may still have warnings.
        lang: The language that it was read in, and that its problems are told in.
        problems: Its errors and warnings, in reading order.
    """

    ok: bool
    lang: str
    problems: tuple[ScriptProblem, ...]
    _reading: Reading = attrs.field(repr=False)
    _kind: str = attrs.field(repr=False)
    _glossary: Glossary = attrs.field(repr=False, eq=False)

    def text(self, lang: str = "en") -> str:
        """The standard wording of what was understood. It is empty unless the script is `ok`."""
        labels = self._glossary.labels(check_language(lang))
        return rules_text(self._reading.script, self._kind, lang, self._glossary, labels)


def check_script(script: str, *, kind: str = "event", cards: Iterable[Card] = ()) -> ScriptReading:
    """Read a script as loading a card would. A fault in it raises nothing.

    Args:
        script: Card text in English or Finnish, or the short form.
        kind: The kind of its card: `player`, `event` or `referee`.
        cards: Loaded cards, whose tags it may name.
    """
    glossary = _glossary_for(script, kind, cards)
    reading = read(script, kind, glossary)
    problems = tuple(finding.problem_in(script) for finding in reading.findings)
    return ScriptReading(reading.is_accepted, reading.lang, problems, reading, kind, glossary)


def complete_script(
    script: str, *, kind: str = "event", cards: Iterable[Card] = (), lang: str | None = None
) -> list[str]:
    """The words that may come next in card text, the likeliest first.

    If the text ends within a word, they are what that word may become, each in full.

    Args:
        script: The text up to the cursor.
        kind: The kind of its card: `player`, `event` or `referee`.
        cards: Loaded cards, whose tags it may name.
        lang: `en` or `fi`. If it is left out, the text tells.
    """
    glossary = _glossary_for(script, kind, cards)
    likeliest = language_of(script)
    languages = [check_language(lang)] if lang else [likeliest, "fi" if likeliest == "en" else "en"]
    return next(filter(None, (completions(script, kind, each, glossary) for each in languages)), [])


def _glossary_for(script: object, kind: object, cards: Iterable[Card]) -> Glossary:
    if not isinstance(script, str):
        raise UsageError(f"A script is text, not {shown(script)}.")
    if not isinstance(kind, str) or kind not in KINDS:
        raise UsageError(f"kind must be player, event or referee, not {shown(kind)}.")
    return glossary_in(
        cards if isinstance(cards, CardDatabase) else CardDatabase(only_cards(cards))
    )
