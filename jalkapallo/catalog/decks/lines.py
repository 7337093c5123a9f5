"""One line of a deck list: every way to read it, and a way to write it that has only one."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from jalkapallo import limits
from jalkapallo.cards.card import KINDS, Card
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.errors import printable
from jalkapallo.phrases import check_language
from jalkapallo.words import fold

_COUNT = r"(?P<count>[0-9]+)(?:[.,]00?)?"
_TIMES = r"(?:[x×*]|kpl\.?|copies|copy)"
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        # 3 Wall, 3x Wall, 3,Wall, "3","Wall", 3 - Wall
        rf'"?{_COUNT}"?(?: ?{_TIMES})?(?: ?[,;:|] ?| [-–—] | )(?P<name>.+)',
        rf'"?{_COUNT}"? (?P<name>.+)',  # 3 X Factor
        rf"{_COUNT}[x×*]?(?P<name>[^\W\d].+)",  # 3xWall
        rf"[x×]{_COUNT} (?P<name>.+)",
        # Wall x3, Wall 3x, Wall,3, Wall (3), Wall 3
        rf"(?P<name>.+?)(?:,? [x×*]| ?×) ?{_COUNT}",
        rf'(?P<name>.+?)(?: ?[,;:|] ?| [-–—] | )"?{_COUNT}"?(?: ?{_TIMES})?',
        rf"(?P<name>.+?) ?\([x×]?{_COUNT}(?: ?{_TIMES})?\)",
    )
]
_COMMENT = re.compile(r"^(?:#|//)|(?<= )(?:#(?![0-9])|//)")
_BULLET = re.compile(r"^[-*•–] ")
_DECORATION = "-=*_[],; "
_TOTAL = re.compile(r"(\( ?[0-9]{1,4}|(: ?| - )[0-9]{1,4})( cards| korttia| kpl)?\)?$")
_TITLES = re.compile(
    r"(player|event|referee)(s| cards)?|(main ?)?deck( ?list)?|main|cards|total"
    r"|pelaaja(t|kortit)|tapahtuma(t|kortit)|(ero)?tuomari(t|kortit)|pakka|kortit|yhteensa"
    r"|(count|copies|qty|quantity|amount|maara|kpl|name|card|id|nimi|kortti|[,;\" ])+"
)
_SIDE_TITLES = re.compile(r"side ?(board|deck)|maybe ?board|sivupakka")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))


class Entry(NamedTuple):
    card: Card
    copies: int


class BadLine(Exception):
    """A line that cannot be read. `part` is the text that gets the caret."""

    def __init__(self, code: str, message: str, part: str) -> None:
        self.code, self.message, self.part = code, message, part


class Unnamed(Exception):
    """A line that names no card. The reader decides whether a suggestion is worth its time."""

    def __init__(self, name: str) -> None:
        self.name = name


def tidy(line: str) -> str:
    """The line without what cannot be seen."""
    return " ".join(line.translate(_INVISIBLE).split())


class LineReader:
    """Tries every reading of a line against the loaded cards, and refuses where two differ."""

    def __init__(self, cards: CardDatabase) -> None:
        self._cards = cards

    def read(self, line: str) -> Entry | None:
        """What a tidy line adds to the deck: nothing if it is blank, a comment or a heading."""
        comment = _COMMENT.search(line)
        text = line[: comment.start()].rstrip() if comment else line
        if len(text) > limits.DECK_LINE_LENGTH:
            message = f"The line is over the limit of {limits.DECK_LINE_LENGTH:,} characters."
            raise BadLine("limit", message, text)
        count, _, card_id = text.partition(" ")
        if card_id in self._cards._by_id and count.isascii() and count.isdigit():
            # The one spelling that no other card's name can take over.
            return self._entry(self._cards[card_id], count)
        # A name can hold what looks like a comment, as "Fast // Slow" does.
        whole = self._readings(self._through_name(line)) if comment else []
        entries = whole or self._readings([text])
        if not entries:
            if not text or self._is_heading(text):
                return None
            raise Unnamed(_likeliest_name(text))
        if len(entries) > 1 or self._may_be_heading(text):
            ways = " or ".join(f'"{copies} {card.id}"' for card, copies in entries)
            other = "" if len(entries) > 1 else ', or start it with "# " if it is a heading'
            message = f"This line can be read in more than one way. Write {ways}{other}."
            raise BadLine("ambiguous-card", message, text or line)
        return entries[0]

    @staticmethod
    def _through_name(line: str) -> list[str]:
        """The line up to its second comment sign, up to its third, and to its end."""
        if len(line) > limits.DECK_LINE_LENGTH:
            return []
        later = [sign.start() for sign in _COMMENT.finditer(line)][1:3]
        return [*(line[:at].rstrip() for at in later), line]

    def _readings(self, texts: list[str]) -> list[Entry]:
        entries: dict[tuple[str, int], Entry] = {}
        for text in texts:
            for name, count in dict.fromkeys(_splits(text)):
                named = self._cards._named(name)
                if len(named) > 1:
                    raise BadLine("ambiguous-card", self._cards._ambiguous(name, named), name)
                if named and not self._is_numbered(name, text):
                    entry = self._entry(named[0], count)
                    entries[entry.card.id, entry.copies] = entry
        return list(entries.values())

    @staticmethod
    def _entry(card: Card, count: str) -> Entry:
        if len(count) > limits.DIGITS or int(count) > limits.DECK_CARDS:
            message = f"The count is over a deck's limit of {limits.DECK_CARDS:,} cards."
            raise BadLine("limit", message, count)
        return Entry(card, int(count))

    def _is_numbered(self, name: str, text: str) -> bool:
        """Beside a card called "Striker 2", "Striker 3" is a name and not three of "Striker"."""
        return _adds_a_number(text, name) and fold(name) in self._numbered

    @functools.cached_property
    def _numbered(self) -> set[str]:
        parts = (name.rpartition(" ") for name in self._cards._names())
        return {stem for stem, _, last in parts if last.isdigit()}

    @functools.cached_property
    def _tags(self) -> set[str]:
        tags = {
            tag
            for card in self._cards
            for tag in (*card.tags, *card.tag_labels("en"), *card.tag_labels("fi"))
        }
        return set(map(fold, tags))

    @staticmethod
    def _heading(text: str) -> tuple[str, bool]:
        """The text as a heading's title, and whether a total follows it."""
        title = fold(text).strip(_DECORATION).removesuffix(":")
        bare = _TOTAL.sub("", title)
        return bare.strip(_DECORATION), bare != title

    def _may_be_heading(self, text: str) -> bool:
        """Whether a line that names a card is just as likely to be a heading."""
        title, has_total = self._heading(text)
        return bool(title and _TITLES.fullmatch(title)) or (has_total and title in self._tags)

    def _is_heading(self, text: str) -> bool:
        """Whether a line that names no card is safe to pass over."""
        title, has_total = self._heading(text)
        if _SIDE_TITLES.fullmatch(title):
            message = "A deck has no sideboard. Take these cards out, or start their lines with #."
            raise BadLine("sideboard", message, text)
        return (
            not (title or has_total)
            or (text.endswith(":") and not text[0].isdigit())
            or self._may_be_heading(text)
            or (
                title.endswith(("s", "t")) and title[:-1] in self._tags
            )  # plural in either language
        )


def _likeliest_name(text: str) -> str:
    names = (name for name, _ in _splits(text) if name != text and not _adds_a_number(text, name))
    return next(names, text)


def _adds_a_number(text: str, name: str) -> bool:
    return re.fullmatch(r" [0-9]+", text.removeprefix(name)) is not None


def _splits(text: str) -> Iterator[tuple[str, str]]:
    """Each name and count that the text can stand for."""
    if not text:
        return
    yield text, "1"
    for each in dict.fromkeys((text, _BULLET.sub("", text).strip(",; "))):
        forms = filter(None, (form.fullmatch(each) for form in _FORMS))
        for name, count in [*((form["name"], form["count"]) for form in forms), (each, "1")]:
            if len(name) > 2 and name[0] == name[-1] == '"':
                yield name[1:-1].replace('""', '"'), count
            yield name, count


def write_lines(counts: Mapping[Card, int], cards: CardDatabase | None, lang: str) -> str:
    """A line for each card, by name wherever that reads back as the card among `cards`."""
    check_language(lang)
    reader = None if cards is None else LineReader(cards)

    def place(card: Card) -> tuple[int, int, str]:
        return list(KINDS).index(card.kind), card.shirt, fold(card.name.get(lang))

    lines = []
    for card in sorted(counts, key=place):
        name = printable(tidy(card.name.get(lang)))
        line = f"{counts[card]} {name}"
        if reader is None or not _reads_as(reader, line, Entry(card, counts[card])):
            line = f"{counts[card]} {card.id}  # {name}"
        lines.append(f"{line}\n")
    return "".join(lines)


def _reads_as(reader: LineReader, line: str, entry: Entry) -> bool:
    try:
        return reader.read(tidy(line)) == entry
    except (BadLine, Unnamed):
        return False
