"""The game's own terms and their icons, which every page shares."""

from jalkapallo.phrases import Phrase

KIND_ICONS = {"player": "shirt", "event": "stopwatch", "referee": "whistle"}
POINTS = {
    "shirt": Phrase("shirt", "paita"),
    "attack": Phrase("attack", "hyökkäys"),
    "defence": Phrase("defence", "puolustus"),
}
_VARIANTS = {"quick": Phrase("quick", "pikapeli"), "league": Phrase("league", "liiga")}


def variant_name(name: str, lang: str) -> str:
    """A built-in variant's name is a word, and is translated. Any other is the designer's."""
    return _VARIANTS[name](lang) if name in _VARIANTS else name
