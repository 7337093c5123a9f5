"""The headings that people put between the cards of a list."""

import re

from jalkapallo.words import fold

_DECORATION = "-=*_[],; "
_TOTAL = re.compile(r"(\( ?[0-9]{1,4}|(: ?| - )[0-9]{1,4})( cards| korttia| kpl)?\)?$")
TITLES = re.compile(
    r"(player|event|referee)(s| cards)?|(main ?)?deck( ?list)?|main|cards|total"
    r"|pelaaja(t|kortit)|tapahtuma(t|kortit)|(ero)?tuomari(t|kortit)|pakka|kortit|yhteensa"
    r"|(count|copies|qty|quantity|amount|maara|kpl|name|card|id|nimi|kortti|[,;\" ])+"
)
SIDE_TITLES = re.compile(r"side ?(board|deck)|maybe ?board|sivupakka")
# These may be a designer's own groups too, so they get no more than a warning.
_LIKE_SIDE_TITLES = re.compile(
    rf"([0-9]+ )?({SIDE_TITLES.pattern})\b.{{0,20}}|side|sb|maybe|considering|extra( deck)?|ehka"
)
_MAIN_TITLES = re.compile(r"(main ?)?(deck|board)|main|pakka")


def heading(text: str) -> tuple[str, bool]:
    """The text as a heading's title, and whether a total follows it."""
    title = fold(text).strip(_DECORATION).removesuffix(":")
    bare = _TOTAL.sub("", title)
    return bare.strip(_DECORATION), bare != title


def says_sideboard(text: str) -> bool:
    """Whether a heading or a comment sets cards apart from the deck."""
    return _LIKE_SIDE_TITLES.fullmatch(heading(text.lstrip("#/! "))[0]) is not None


def is_heading_of_deck(text: str) -> bool:
    return _MAIN_TITLES.fullmatch(heading(text.lstrip("#/! "))[0]) is not None
