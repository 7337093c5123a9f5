"""A script in the words that a card prints."""

from collections.abc import Mapping

from jalkapallo.script.tree import Script


def rules_text(script: Script, kind: str, lang: str, tag_labels: Mapping[str, str]) -> str:
    """The rules text of a card of that kind."""
    return ""
