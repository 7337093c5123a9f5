"""Reading a deck: from a list, from a code, or by the name of a shipped deck."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

import attrs

from jalkapallo import files, limits
from jalkapallo.cards.card import Card
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.decks import code as deck_code
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.catalog.decks.lines import BadLine, LineReader, Unnamed, tidy
from jalkapallo.catalog.formats.decoding import decode
from jalkapallo.errors import DeckError, Problem, UsageError
from jalkapallo.words import did_you_mean

_LINE_END = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_MOST_PROBLEMS = 100
# A suggestion compares a name with every card's, so a long list of wrong names could take minutes.
_MOST_COMPARED = 50_000


@attrs.frozen
class DeckSource:
    """A deck, and where its cards were listed."""

    deck: Deck
    file: str | None = None
    lines: Mapping[str, int] = attrs.field(factory=dict)  # the first line of each card id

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
        cards: The cards that the deck is made from; by default the core set.

    Raises:
        DeckError: With every line that cannot be read.
    """
    return source if isinstance(source, Deck) else read_deck(source, cards).deck


def read_deck(source: files.StrPath, cards: Iterable[Card] | None = None) -> DeckSource:
    if not isinstance(source, str | os.PathLike):
        raise UsageError(f"A deck is a file, a code or the name of a shipped deck, not {source!r}.")
    if cards is None:
        from jalkapallo.catalog.loading import load

        cards = load()
    pool = cards if isinstance(cards, CardDatabase) else CardDatabase(cards)
    # Unlike pathlib, os.path says no to a code that is too long to be a file's name.
    if isinstance(source, str) and not os.path.isfile(source):  # noqa: PTH113
        if deck_code.looks_like_code(source.strip()):
            return DeckSource(Deck(deck_code.decode(source.strip(), pool)))
        if "\n" in source:
            return _read_list(source, None, pool)
        source = _shipped(source)
    file = os.fspath(source)
    content = files.read_bytes(file, DeckError, limits.DECK_LIST_BYTES)
    return _read_list(decode(content, file, DeckError), file, pool)


def shipped_decks() -> dict[str, Path]:
    """The file of each deck that comes with the package, by name."""
    return {path.stem: path for path in sorted(files.bundled("cardsets").glob("decks/*.deck"))}


def _shipped(name: str) -> Path:
    shipped = shipped_decks()
    if name in shipped:
        return shipped[name]
    if os.path.lexists(name):
        return Path(name)  # a folder or the like, which reading reports
    hint = did_you_mean(name, shipped)
    if shipped and not hint:
        hint = f" The shipped decks are {', '.join(shipped)}."
    message = f"There is no such file, and it is neither a deck code nor a shipped deck.{hint}"
    raise DeckError([Problem(code="not-found", message=message, file=name)])


def _read_list(text: str, file: str | None, cards: CardDatabase) -> DeckSource:
    def refusal(code: str, message: str) -> DeckError:
        return DeckError([Problem(code=code, message=message, file=file)])

    lines = _LINE_END.split(text)
    if len(lines) > limits.DECK_LINES:
        raise refusal("limit", f"The list is over the limit of {limits.DECK_LINES:,} lines.")
    if deck_code.looks_like_code(code := text.strip()) and not cards._named(code):
        try:
            return DeckSource(Deck(deck_code.decode(code, cards)), file)
        except DeckError as error:
            raise DeckError(attrs.evolve(each, file=file) for each in error.problems) from None
    counts, first_lines = _read_lines(lines, file, cards)
    if not counts.total():
        raise refusal("empty-deck", 'The list has no cards. Write one a line, as in "3 Poacher".')
    if counts.total() > limits.DECK_CARDS:
        raise refusal("limit", f"The deck is over the limit of {limits.DECK_CARDS:,} cards.")
    return DeckSource(Deck({cards[id_]: n for id_, n in counts.items()}), file, first_lines)


def _read_lines(
    lines: Iterable[str], file: str | None, cards: CardDatabase
) -> tuple[Counter[str], dict[str, int]]:
    reader = LineReader(cards)
    counts: Counter[str] = Counter()
    first_lines: dict[str, int] = {}
    problems: list[Problem] = []
    for number, line in enumerate(lines, 1):
        if len(problems) == _MOST_PROBLEMS:
            message = f"Reading stopped at the limit of {_MOST_PROBLEMS} problems."
            problems.append(Problem(code="limit", message=message, file=file, line=number))
            break
        try:
            if entry := reader.read(tidy(line)):
                counts[entry.card.id] += entry.copies
                first_lines.setdefault(entry.card.id, number)
        except Unnamed as unnamed:
            suggest = len(problems) * len(cards) <= _MOST_COMPARED
            problems.append(_problem(_unknown(unnamed.name, cards, suggest), line, file, number))
        except BadLine as bad:
            problems.append(_problem(bad, line, file, number))
    if problems:
        raise DeckError(problems)
    return counts, first_lines


def _unknown(name: str, cards: CardDatabase, suggest: bool) -> BadLine:
    hint = cards._suggestion(name) if suggest else ""
    hint = hint or ' Load its set with --cards, or start the line with "# " if it is a note.'
    return BadLine("unknown-card", f'No card is called "{name}".{hint}', name)


def _problem(bad: BadLine, line: str, file: str | None, number: int) -> Problem:
    start = line.find(bad.part)
    start, end = (0, len(line)) if start < 0 else (start, start + len(bad.part))
    return Problem(
        code=bad.code,
        message=bad.message,
        file=file,
        line=number,
        column=start + 1,
        excerpt=(line, start, end),
    )
