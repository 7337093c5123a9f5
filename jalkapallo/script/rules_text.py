"""A script in the words that a card prints."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from jalkapallo.script.steps.branch import Either, May
from jalkapallo.script.tree import Do, Script, walk

if TYPE_CHECKING:
    from jalkapallo.script.prose.writer import Writer


def rules_text(script: Script, kind: str, lang: str, tag_labels: Mapping[str, str]) -> str:
    """The text of a card of that kind, in `en` or `fi`. A tag with no label reads as itself."""
    return _writer(lang, tag_labels).card(script, kind)


def offers(
    script: Script, kind: str, lang: str, tag_labels: Mapping[str, str]
) -> list[tuple[str, ...]]:
    """The words for each `may` and for the blocks of each `either`, those of a `when` last."""
    writer = _writer(lang, tag_labels)
    writer.card(script, kind)
    sentences = sorted(script.sentences, key=lambda sentence: not isinstance(sentence, Do))
    steps = (node for sentence in sentences for node in walk(sentence))
    return [writer.offers[step.span] for step in steps if isinstance(step, May | Either)]


def _writer(lang: str, tag_labels: Mapping[str, str]) -> Writer:
    # Every card imports this module, and most runs print no card.
    from jalkapallo.script.prose.english import English
    from jalkapallo.script.prose.finnish import Finnish

    return Finnish(tag_labels) if lang == "fi" else English(tag_labels)
