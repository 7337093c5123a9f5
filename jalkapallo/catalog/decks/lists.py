"""Reading a deck: from a list, from a code, or by the name of a shipped deck."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import BinaryIO

import attrs

from jalkapallo import files, limits
from jalkapallo.cards.card import Card
from jalkapallo.catalog.database import CardDatabase, as_database, names_of
from jalkapallo.catalog.decks import code as deck_code
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.catalog.decks.details import joined, read_detail
from jalkapallo.catalog.decks.foreign import foreign_format
from jalkapallo.catalog.decks.headings import is_heading_of_deck, says_sideboard
from jalkapallo.catalog.decks.lines import BadLine, LineReader, Unnamed, tidy, without_comment
from jalkapallo.catalog.decks.messages import MESSAGES
from jalkapallo.catalog.formats.decoding import decode
from jalkapallo.catalog.formats.sources import bundled_sets
from jalkapallo.catalog.loading import load, load_bundled
from jalkapallo.catalog.names import suggest
from jalkapallo.errors import DeckError, Problem, check_type
from jalkapallo.phrases import Phrasebook

_LINE_END = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
# How MTG Arena and Forge open an export, up to the deck's name.
_PREAMBLE = re.compile(r"\A(?:About|\[metadata\])\r?\nName[ =]")
_MOST_PROBLEMS = 100
# A suggestion compares a name with every card's, so a long list of wrong names could take minutes.
_MOST_COMPARED = 50_000


class Piped(str):
    """A list or a code that came from standard input, and so is never a path."""

    __slots__ = ()
    FILE = "<stdin>"

    @classmethod
    def read(cls, stream: BinaryIO) -> Piped:
        content = stream.read(limits.DECK_LIST_BYTES + 1)
        if len(content) > limits.DECK_LIST_BYTES:
            message = f"The list is larger than the limit of {limits.DECK_LIST_BYTES // 2**20} MiB."
            raise DeckError([Problem(code="limit", message=message, file=cls.FILE)])
        # The line break tells every reader of decks that this is no name.
        return cls(decode(content, cls.FILE, DeckError).removesuffix("\n") + "\n")


@attrs.frozen
class DeckSource:
    """A deck, where its cards were listed, and what was doubtful there."""

    deck: Deck
    file: str | None = None
    lines: Mapping[str, int] = attrs.field(factory=dict)  # the first line of each card id
    warnings: tuple[Problem, ...] = ()

    def locate(self, problems: Iterable[Problem]) -> list[Problem]:
        """Problems with the deck, pointed at its list."""
        return [
            attrs.evolve(problem, file=self.file, line=line, column=1 if line else None)
            for problem in problems
            for line in [self.lines.get(problem.card or "")]
        ]


def load_deck(source: files.StrPath | Deck, cards: Iterable[Card] | None = None) -> Deck:
    """Read a deck. Whether it is legal is for `check_deck` to say.

    Args:
        source: A deck list's file, a deck code, the name of a shipped deck, or the text of a
            list, which is told from the others by having a line break.
        cards: The cards that the deck is made from; by default core, or a shipped deck's own set.

    Raises:
        DeckError: With every line that cannot be read. Warnings are left to `validate`.
    """
    return source if isinstance(source, Deck) else read_deck(source, cards).deck


def parse_deck(text: str, cards: Iterable[Card] | None = None, *, lang: str = "en") -> Deck:
    """Read a list or a code from text, such as a player's message. It never opens a file.

    Args:
        text: A deck list, a deck code, or a link that ends in a code.
        cards: The cards that the deck is made from; by default the core set.
        lang: The language of the messages.

    Raises:
        DeckError: With every line that cannot be read.
    """
    check_type("text", text, str, "text (a file is for load_deck)")
    return _ListReader(None, _pool(cards), lang).read(text).deck


def read_deck(
    source: files.StrPath, cards: Iterable[Card] | None = None, lang: str = "en"
) -> DeckSource:
    check_type("A deck", source, str | os.PathLike, "a file, a code or the name of a shipped deck")
    pool = _pool(cards)
    if isinstance(source, Piped):
        return _ListReader(Piped.FILE, pool, lang).read(source)
    # Unlike pathlib, os.path says no to a code that is too long to be a file's name.
    if isinstance(source, str) and not os.path.isfile(source):  # noqa: PTH113
        if code := deck_code.code_in(source.strip()):
            return DeckSource(Deck(deck_code.decode(code, pool, lang)))
        if "\n" in source:
            return _ListReader(None, pool, lang).read(source)
        if source in shipped_decks():
            return _read_shipped(source, None if cards is None else pool, lang)
        if not os.path.lexists(source):  # a folder or the like is reported by reading it
            raise _no_such_deck(source, lang)
    file = os.fspath(source)
    content = files.read_bytes(file, DeckError, limits.DECK_LIST_BYTES)
    return _ListReader(file, pool, lang).read(content)


def sound_deck(file: files.StrPath, cards: CardDatabase) -> Deck | None:
    """The deck in a file, if the cards can make it. It spends no time on why they cannot."""
    try:
        content = files.read_bytes(os.fspath(file), DeckError, limits.DECK_LIST_BYTES)
        return _ListReader(None, cards, "en", hints=False).read(content).deck
    except DeckError:
        return None


def shipped_decks() -> dict[str, Path]:
    """The file of each deck that comes with the package, by name. The core set's are first."""
    folder = files.bundled("cardsets") / "decks"
    return {
        file.stem: file for each in ("*.deck", "*/*.deck") for file in sorted(folder.glob(each))
    }


def _pool(cards: Iterable[Card] | None) -> CardDatabase:
    return load() if cards is None else as_database(cards)


def _read_shipped(name: str, cards: CardDatabase | None, lang: str) -> DeckSource:
    """With no cards given, it is made from its own set."""
    file = shipped_decks()[name]
    home = file.parent.name if file.parent.name in bundled_sets() else "core"
    if cards is None:
        return read_deck(file, load_bundled(home), lang)
    if any(card.set == home for card in cards) or sound_deck(file, cards):
        return read_deck(file, cards, lang)
    message = Phrasebook(MESSAGES, lang)("set-of-deck", deck=name, set=home)
    raise DeckError([Problem(code="unknown-card", message=message, file=name)])


def _no_such_deck(name: str, lang: str) -> DeckError:
    shipped, say = shipped_decks(), Phrasebook(MESSAGES, lang)
    hint = suggest(name, shipped, lang) or say("shipped", names=", ".join(shipped))
    return DeckError([Problem(code="not-found", message=say("no-such-deck", hint=hint), file=name)])


class _ListReader:
    """Reads one list, and gathers what its lines say."""

    def __init__(self, file: str | None, cards: CardDatabase, lang: str, hints: bool = True):
        self._hints = hints
        self._file, self._cards, self._say = file, cards, Phrasebook(MESSAGES, lang)
        self._reader = LineReader(cards, lang)
        self._counts: Counter[str] = Counter()
        self._first_lines: dict[str, int] = {}
        self._details: list[tuple[str, str]] = []
        self._errors: list[Problem] = []
        self._warnings: list[Problem] = []
        self._sideboard: Problem | None = None  # a warning that waits for a card to follow

    def read(self, content: str | bytes) -> DeckSource:
        try:
            file = self._file or ""
            text = content if isinstance(content, str) else decode(content, file, DeckError)
            counts = self._read_text(text)
        except DeckError:
            if format_ := foreign_format(content, self._say.lang):
                raise self._refusal("unknown-file", "foreign", format=format_) from None
            raise
        deck = Deck(counts, **joined(self._details))
        warnings = tuple(self._warnings[:_MOST_PROBLEMS])
        return DeckSource(deck, self._file, self._first_lines, warnings)

    def _read_text(self, text: str) -> Mapping[Card, int]:
        lines = _LINE_END.split(_PREAMBLE.sub("\n# name: ", text), limits.DECK_LINES)
        if len(lines) > limits.DECK_LINES:
            raise self._refusal("limit", "long-list", limit=limits.DECK_LINES)
        said = [each for line in lines if (each := without_comment(tidy(line)))]
        code = deck_code.code_in(said[0]) if len(said) == 1 else None
        if code and not names_of(self._cards).cards(code):
            self._details += filter(None, map(read_detail, map(tidy, lines)))
            try:
                return deck_code.decode(code, self._cards, self._say.lang)
            except DeckError as error:
                placed = (attrs.evolve(each, file=self._file) for each in error.problems)
                raise DeckError(placed) from None
        for number, line in enumerate(lines, 1):
            if len(self._errors) == _MOST_PROBLEMS:
                message = self._say("many-problems", limit=_MOST_PROBLEMS)
                self._errors.append(self._problem(BadLine("limit", message, ""), line, number))
                break
            self._read_line(line, number)
        if self._errors:
            raise DeckError(self._errors)
        if not self._counts.total():
            raise self._refusal("empty-deck", "empty")
        if self._counts.total() > limits.DECK_CARDS:
            raise self._refusal("limit", "large-deck", limit=limits.DECK_CARDS)
        return {self._cards[card_id]: copies for card_id, copies in self._counts.items()}

    def _read_line(self, line: str, number: int) -> None:
        text, entry = tidy(line), None
        detail = read_detail(text)
        try:
            entry = self._reader.read(text)
        except Unnamed as unnamed:
            if not detail or detail[1].isdigit():  # "Creator: 3" is more likely a card
                self._errors.append(self._problem(self._unknown(unnamed.name), line, number))
        except BadLine as bad:
            self._errors.append(self._problem(bad, line, number))
        joins = BadLine("sideboard", self._say("sideboard-joins"), "")
        if entry:
            self._counts[entry.card.id] += entry.copies
            self._first_lines.setdefault(entry.card.id, number)
            doubt = joins if says_sideboard(text.removeprefix(without_comment(text))) else None
            if doubt := doubt or entry.doubt:
                self._warnings.append(self._warning(doubt, line, number))
            if self._sideboard:
                self._warnings.append(self._sideboard)
                self._sideboard = None
        elif says_sideboard(text):
            self._sideboard = self._warning(joins, line, number)
        elif is_heading_of_deck(text):
            self._sideboard = None
        elif detail:
            self._details.append(detail)

    def _unknown(self, name: str) -> BadLine:
        cards, hint = self._cards, ""
        if self._hints and len(self._errors) * len(cards) <= _MOST_COMPARED:
            hint = names_of(cards).suggestion(name, self._say.lang)
        message = self._say("no-such-card", name=name, hint=hint or self._say("load-its-set"))
        return BadLine("unknown-card", message, name)

    def _refusal(self, code: str, key: str, **slots: object) -> DeckError:
        return DeckError([Problem(code=code, message=self._say(key, **slots), file=self._file)])

    def _warning(self, doubt: BadLine, line: str, number: int) -> Problem:
        return attrs.evolve(self._problem(doubt, line, number), severity="warning")

    def _problem(self, bad: BadLine, line: str, number: int) -> Problem:
        start = line.find(bad.part) if bad.part else -1
        start, end = (0, len(line)) if start < 0 else (start, start + len(bad.part))
        return Problem(
            code=bad.code,
            message=bad.message,
            file=self._file,
            line=number,
            column=start + 1,
            excerpt=(line, start, end),
        )
