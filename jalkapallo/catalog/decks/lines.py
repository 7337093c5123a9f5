"""One line of a deck list: every way to read it, and a way to write it that has only one."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from jalkapallo import limits
from jalkapallo.cards.card import KINDS, Card
from jalkapallo.catalog.database import CardDatabase, names_of
from jalkapallo.catalog.decks.headings import SIDE_TITLES, TITLES, heading
from jalkapallo.catalog.decks.messages import MESSAGES
from jalkapallo.catalog.decks.names import CardNames
from jalkapallo.catalog.names import ambiguous
from jalkapallo.errors import printable
from jalkapallo.phrases import Phrasebook, check_language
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
_SIDEBOARD_MARK = re.compile(r"SB: ", re.IGNORECASE)
# The printing, as other tools export it. A set has a letter, which tells it from a count.
_SET = r"(?![x×]?[0-9 ]+x?[])>:])(?P<set>[^][()<>|:]{1,80}?)"
_NUMBER = r"#?(?P<number>[0-9]{1,9}\w?)"
_PRINTINGS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        # 3 Wall (core) 12, 3 Wall [core], 3x Wall (core) 12 *F* [Defence]
        rf"(?P<head>.+?) ?[(\[<]{_SET}[])>](?: {_NUMBER})?(?P<tail>)(?: \*\w\*)?(?: \[[^][]*\])?",
        rf"(?P<head>[0-9]+x?) \[{_SET}(?::{_NUMBER})?\](?P<tail> .+)",  # 3 [core:12] Wall
        rf"(?P<head>[^|]+)\|{_SET}(?:\|{_NUMBER})?(?P<tail>)",  # 3 Wall|core|12
    )
]
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))


class Entry(NamedTuple):
    card: Card
    copies: int
    doubt: BadLine | None = None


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


def without_comment(line: str) -> str:
    comment = _COMMENT.search(line)
    return line[: comment.start()].rstrip() if comment else line


class LineReader:
    """Tries every reading of a line against the loaded cards, and refuses where two differ."""

    def __init__(self, cards: CardDatabase, lang: str = "en") -> None:
        self._cards, self._say = cards, Phrasebook(MESSAGES, lang)
        self._names = CardNames(cards)

    def read(self, line: str) -> Entry | None:
        """What a tidy line adds to the deck: nothing if it is blank, a comment or a heading."""
        text = without_comment(line)
        if len(text) > limits.DECK_LINE_LENGTH:
            raise BadLine("limit", self._say("long-line", limit=limits.DECK_LINE_LENGTH), text)
        count, _, card_id = text.partition(" ")
        if (card := self._cards.get(card_id)) and count.isascii() and count.isdigit():
            # The one spelling that no other card's name can take over.
            return self._entry(card, count)
        # A name can hold what looks like a comment, as "Fast // Slow" does.
        named = self._names.present
        whole = self._readings(self._through_name(line), named) if text != line else []
        entries = whole or self._readings([text], named)
        if not entries and (not text or self._is_heading(text)):
            return None
        # Only now, so that no looser reading can disturb a line that is clear as it stands.
        entries = entries or self._readings([text], self._names.loose) or self._printed(text)
        if not entries and _SIDEBOARD_MARK.match(text):
            raise BadLine("sideboard", self._say("sideboard"), text)
        if not entries:
            raise Unnamed(_likeliest_name(text))
        if len(entries) > 1 or self._may_be_heading(text):
            ways = self._say("or").join(f'"{each.copies} {each.card.id}"' for each in entries)
            message = self._say("two-readings" if entries[1:] else "card-or-heading", ways=ways)
            raise BadLine("ambiguous-card", message, text or line)
        return entries[0]

    @staticmethod
    def _through_name(line: str) -> list[str]:
        """The line up to its second comment sign, up to its third, and to its end."""
        if len(line) > limits.DECK_LINE_LENGTH:
            return []
        later = [sign.start() for sign in _COMMENT.finditer(line)][1:3]
        return [*(line[:at].rstrip() for at in later), line]

    def _readings(self, texts: list[str], named: Callable[[str], Sequence[Card]]) -> list[Entry]:
        entries: dict[tuple[str, int], Entry] = {}
        for text in texts:
            for name, count in dict.fromkeys(_splits(text)):
                found = named(name)
                if len(found) > 1:
                    raise BadLine("ambiguous-card", ambiguous(name, found, self._say.lang), name)
                if found and not self._is_numbered(name, text):
                    entry = self._entry(found[0], count)
                    entries[entry.card.id, entry.copies] = entry
        return list(entries.values())

    def _entry(self, card: Card, count: str) -> Entry:
        if len(count) > limits.DIGITS or int(count) > limits.DECK_CARDS:
            raise BadLine("limit", self._say("large-count", limit=limits.DECK_CARDS), count)
        return Entry(card, int(count))

    def _printed(self, text: str) -> list[Entry]:
        """The readings of a line that gives a set too."""
        for form in filter(None, (each.fullmatch(text) for each in _PRINTINGS)):
            rest = [form["head"] + form["tail"]]
            in_set = functools.partial(self._names.in_set, form["set"], form["number"])
            if entries := self._readings(rest, in_set):
                return entries
            if entries := self._readings(rest, self._names.loose):
                message = self._say("other-set", set=form["set"], id=entries[0].card.id)
                doubt = BadLine("unknown-set", message, form["set"])
                return [entry._replace(doubt=doubt) for entry in entries]
        return []

    def _is_numbered(self, name: str, text: str) -> bool:
        """Beside a card called "Striker 2", "Striker 3" is a name and not three of "Striker"."""
        return _adds_a_number(text, name) and fold(name) in self._numbered

    @functools.cached_property
    def _numbered(self) -> set[str]:
        parts = (name.rpartition(" ") for name in names_of(self._cards).current)
        return {stem for stem, _, last in parts if last.isdigit()}

    @functools.cached_property
    def _tags(self) -> set[str]:
        tags = {
            tag
            for card in self._cards
            for tag in (*card.tags, *card.tag_labels("en"), *card.tag_labels("fi"))
        }
        return set(map(fold, tags))

    def _may_be_heading(self, text: str) -> bool:
        """Whether a line that names a card is just as likely to be a heading."""
        title, has_total = heading(text)
        return bool(title and TITLES.fullmatch(title)) or (has_total and title in self._tags)

    def _is_heading(self, text: str) -> bool:
        """Whether a line that names no card is safe to pass over."""
        title, has_total = heading(text)
        if SIDE_TITLES.fullmatch(title):
            raise BadLine("sideboard", self._say("sideboard"), text)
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


def in_list_order(cards: Iterable[Card], lang: str = "en") -> list[Card]:
    """Players by shirt, then event and referee cards, and each of those by name."""

    def place(card: Card) -> tuple[int, int, str]:
        return list(KINDS).index(card.kind), card.shirt, fold(card.name.get(lang))

    return sorted(cards, key=place)


def write_lines(counts: Mapping[Card, int], cards: CardDatabase | None, lang: str) -> str:
    """A line for each card, by name wherever that reads back as the card among `cards`."""
    check_language(lang)
    reader = None if cards is None else LineReader(cards)
    return "".join(
        f"{counts[card]} {_spelling(card, counts[card], reader, lang)}\n"
        for card in in_list_order(counts, lang)
    )


def listed_as(cards: CardDatabase, lang: str) -> dict[str, str]:
    """By id, what to write after any count, for a page that writes lists itself."""
    reader = LineReader(cards)
    # Beside a card called "2 Fast", "Fast" is clear after some counts and not after others.
    after_a_count = {
        re.sub("^[0-9]+ ", "", name) for name in names_of(cards).current if name[0].isdigit()
    }
    return {
        card.id: _by_id(card, lang) if fold(text) in after_a_count else text
        for card in cards
        for text in [_spelling(card, 1, reader, lang)]
    }


def _spelling(card: Card, copies: int, reader: LineReader | None, lang: str) -> str:
    name = printable(tidy(card.name.get(lang)))
    is_clear = reader and _reads_as(reader, f"{copies} {name}", Entry(card, copies))
    return name if is_clear else _by_id(card, lang)


def _by_id(card: Card, lang: str) -> str:
    return f"{card.id}  # {printable(tidy(card.name.get(lang)))}"


def _reads_as(reader: LineReader, line: str, entry: Entry) -> bool:
    try:
        return reader.read(tidy(line)) == entry
    except (BadLine, Unnamed):
        return False
