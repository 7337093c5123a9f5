"""A log's moves on edited cards: where does the match first go differently?"""

from __future__ import annotations

import attrs

from jalkapallo.cards.card import Card
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.engine.match import Match
from jalkapallo.errors import ReplayError
from jalkapallo.replay import rerun
from jalkapallo.replay.replay import Replay, recording_of


@attrs.frozen
class Trial:
    changed: list[str]  # the cards of the match that now play otherwise, by id
    recounted: list[str]  # those with other `copies`, which is not tried
    difference: rerun.Difference | None
    match: Match  # as far as the log's moves could be made
    stuck_at: int | None  # the first move that cannot be made any more


def try_cards(replay: Replay, edited: CardDatabase) -> Trial:
    recording = recording_of(replay)
    by_id = {card.id: card for card in edited}
    pairs = [(card, by_id[card.id]) for card in replay.cards if card.id in by_id]
    match = recording.kick_off(edited)
    if not pairs:
        raise ReplayError(f"{recording.file}: none of these cards is in the match.")
    difference = rerun.follow(match.clone(), recording.records)
    stuck = (at for at, record in rerun.inputs(recording.records) if rerun.feed(match, record))
    stuck_at = next(map(recording.moves_up_to, stuck), None)
    shared = replay.variant.decks == "shared" and recording.header.position is None
    return Trial(
        changed=[old.id for old, new in pairs if _in_play(old) != _in_play(new)],
        recounted=[old.id for old, new in pairs if shared and old.copies != new.copies],
        difference=difference,
        match=match,
        stuck_at=stuck_at,
    )


def _in_play(card: Card) -> tuple[object, ...]:
    return card.kind, card.attack, card.defence, card.shirt, set(card.tags), card.script
