"""What a team knows of the other's hand (H13): card ids, each as often as it is known."""

from __future__ import annotations

from jalkapallo.engine.pieces import Piece


def with_shown(known: list[str], shown: list[Piece]) -> list[str]:
    """A shown card may be one that was known already, so the larger count holds."""
    unmatched: dict[str, int] = {}
    for card in known:
        unmatched[card] = unmatched.get(card, 0) + 1
    learnt = known.copy()
    for piece in shown:
        if unmatched.get(piece.id, 0) > 0:
            unmatched[piece.id] -= 1
        else:
            learnt.append(piece.id)
    return learnt


def without(known: list[str], leaving: Piece) -> list[str]:
    """The count falls whenever a copy leaves, whichever copy it is."""
    if leaving.id not in known:
        return known
    left = known.copy()
    left.remove(leaving.id)
    return left
