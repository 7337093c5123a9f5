"""A script in the words that a card prints."""

from __future__ import annotations

from collections.abc import Mapping

from jalkapallo.script.tree import Script


def rules_text(script: Script, kind: str, lang: str, tag_labels: Mapping[str, str]) -> str:
    """The text of a card of that kind, in `en` or `fi`. A tag with no label reads as itself."""
    # Every card imports this module, and most runs print no card.
    from jalkapallo.script.prose.english import English
    from jalkapallo.script.prose.finnish import Finnish

    writer = Finnish(tag_labels) if lang == "fi" else English(tag_labels)
    return writer.card(script, kind)
