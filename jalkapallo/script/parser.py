"""From a script's text to its tree."""

from jalkapallo.script.tree import Script


def parse(text: str) -> Script:
    """The tree of a script. Empty text gives an empty script."""
    return Script()
