"""Running a log's moves through the rules again, and comparing what comes of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import attrs

from jalkapallo.cards.variant import DeckRules
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.engine.access import kicked_off, records_of, reseed
from jalkapallo.engine.events import MoveMade, Reseeded, Resigned
from jalkapallo.engine.match import RULES, Match
from jalkapallo.engine.match_cards import as_listed
from jalkapallo.engine.moves import TEAMS
from jalkapallo.engine.records import Record
from jalkapallo.engine.state.constants import NOBODY
from jalkapallo.errors import IllegalMove, InputError, ReplayError, UsageError
from jalkapallo.replay.header import Header

_MOVES_LISTED = 12

Input = MoveMade | Reseeded | Resigned  # what comes from outside the rules


@attrs.frozen
class Difference:
    """The first place where a match does not go as its log does."""

    index: int  # of the log's record
    logged: Record | None  # None if the log ends first
    found: Record | None  # None if the match waits for a move, or is over
    refusal: str = ""  # why the log's move cannot be made


def kick_off(header: Header, edited: CardDatabase) -> Match:
    """The logged match at its first decision. `edited` cards take the place of its own."""
    if header.rules != RULES:
        raise ReplayError(
            f"The log is of rules revision {header.rules}, and this release runs revision {RULES}. "
            "It can be read, but its moves cannot be run again."
        )
    if header.viewer != NOBODY:
        raise ReplayError(
            f"This is the {TEAMS[header.viewer]} team's log. It has no seed and no hidden cards, "
            "so its moves cannot be run again."
        )
    cards, variant = header.cards, header.variant
    if edited:
        # The decks stay as they were: any other would be shuffled into another match.
        variant = attrs.evolve(variant, deck=DeckRules())
        new = {card.id: card for card in edited}
        cards = CardDatabase(attrs.evolve(new.get(old.id, old), copies=old.copies) for old in cards)
    try:
        if header.position is not None:
            return Match.from_position(
                cards,
                header.position,
                variant=variant,
                seed=header.seed,
                rolls=header.rolls,
                names=header.names,
            )
        # The decks are as they were dealt, whatever the variant's bans and sets say of them.
        return kicked_off(as_listed(cards, variant, header.decks), header.start)
    except (InputError, UsageError) as cause:
        raise ReplayError(f"The log's match cannot be set up again:\n{cause}") from None


def inputs(records: Sequence[Record]) -> Iterator[tuple[int, Input]]:
    """The records that came from outside the rules, with their places."""
    return ((at, each) for at, each in enumerate(records) if isinstance(each, Input))


def feed(match: Match, record: Input) -> str:
    """Make a logged move, resignation or change of luck. If it cannot be made, say why."""
    if isinstance(record, Reseeded):
        assert record.seed is not None  # only a one-team log hides it
        reseed(match, record.seed)
    elif isinstance(record, Resigned):
        if match.over:
            return "the match is over, so nobody can resign."
        match.resign(TEAMS[record.team])
    elif not match.over and match.to_act != TEAMS[record.team]:
        options = ", ".join(match.legal_moves()[:_MOVES_LISTED])
        return f"{match.to_act} is to act, not {TEAMS[record.team]}, and can: {options}."
    else:
        try:
            match.play(record.move)
        except IllegalMove as refusal:
            return str(refusal)
    return ""


def follow(match: Match, records: Sequence[Record]) -> Difference | None:
    """Play a new match along the records, as far as the move that first goes differently."""
    checked = 0
    for at, record in inputs(records):
        if difference := _compare(match, records, checked, at):
            return difference
        if refusal := feed(match, record):
            return Difference(at, record, None, refusal)
        checked = at
    return _compare(match, records, checked, len(records))


def _compare(match: Match, records: Sequence[Record], first: int, last: int) -> Difference | None:
    found = records_of(match, first)
    for at, record in enumerate(found, first):
        if at >= len(records):
            return Difference(at, None, record)
        if at >= last or record.to_dict() != records[at].to_dict():
            return Difference(at, records[at], record)
    at = first + len(found)
    return Difference(at, records[at], None) if at < last else None
