"""A match as lines of commentary, for a program or a terminal."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from functools import partial

from jalkapallo.engine import events
from jalkapallo.engine.match import Match, View
from jalkapallo.engine.records import Record
from jalkapallo.engine.state.constants import (
    FORMATION,
    HAND,
    WAITING,
)
from jalkapallo.errors import UsageError
from jalkapallo.render.commentary.background import Background, background_of
from jalkapallo.render.commentary.commentator import Commentator, Line
from jalkapallo.render.commentary.words import Words
from jalkapallo.replay.recording import Recording
from jalkapallo.replay.replay import Replay, recording_of

HEADINGS = ("half_started", "attack_started")


def commentary(source: View | Match | Replay, *, lang: str = "en", since: int = 0) -> list[Line]:
    """A match in words. As the match goes on, lines are only added.

    Args:
        source: A view gives only what its team has seen, and counts only the moves that it saw.
        lang: `en` or `fi`.
        since: Leave out the lines of the moves before this one. The kick-off is move 0.

    Raises:
        UsageError: The match is a sample, which has no beginning.
    """
    if not isinstance(source, View | Match | Replay):
        raise UsageError(f"Give a view, a match or a replay, not {source!r:.40}.")
    if isinstance(since, bool) or not hasattr(since, "__index__") or since < 0:
        raise UsageError(f"since is the number of a move, 0 or more, not {since!r:.40}.")
    recording = recording_of(source) if isinstance(source, Replay) else Recording.so_far(source)
    header, background = recording.header, background_of(recording)
    commentator = Commentator(header.variant, Words(lang, header.names), background)
    if header.position is not None:
        commentator.start_from(header.position)
    told_together = partial(_told_together, background)
    for _, alike in itertools.groupby(enumerate(recording.records), told_together):
        run = list(alike)
        commentator.tell(run[-1][0], [record for _, record in run])
    return [line for line in commentator.lines if line.move >= since]


def as_text(lines: Sequence[Line]) -> Iterator[str]:
    """Each line as a terminal shows it, with its move's number if it is the first of that move."""
    width = max(3, len(str(lines[-1].move))) if lines else 0
    numbered = 0
    for line in lines:
        if line.type in HEADINGS:
            yield line.text
        else:
            number = line.move if line.move != numbered else ""
            numbered = line.move
            yield f"{number:>{width}}  {'  ' * min(line.depth, 8)}{line.text}"


def _told_together(background: Background, numbered: tuple[int, Record]) -> object:
    """One step that acts on many cards makes a record for each, and one sentence."""
    index, record = numbered
    if isinstance(record, events.BonusGiven):
        return record.type, record.team, record.attack, record.defence, background.causes.get(index)
    if isinstance(record, events.Moved) and record.zone != WAITING:
        receiver = record.to_team if record.to in (HAND, FORMATION) else None
        return (
            record.type,
            record.team,
            record.zone,
            record.to,
            receiver,
            record.private,
            record.card.made,
        )
    return index
