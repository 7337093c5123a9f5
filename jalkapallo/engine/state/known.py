"""What a team knows of the other's hand (H13): card ids, each as often as it is known."""

from __future__ import annotations

from jalkapallo.engine.state.pieces import Piece


def _counted(known: list[str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for card in known:
        counts[card] = counts.get(card, 0) + 1
    return counts


def copies_of(known: list[str], hand: list[Piece], beside: list[Piece]) -> list[Piece]:
    """A piece of the hand for each known card that those `beside` do not account for."""
    missing = _counted(known)
    for piece in beside:
        missing[piece.id] = missing.get(piece.id, 0) - 1
    found = []
    for piece in hand:
        if piece.id in missing and missing[piece.id] > 0 and piece not in beside:
            missing[piece.id] -= 1
            found.append(piece)
    return found


def with_shown(known: list[str], shown: list[Piece]) -> list[str]:
    """A shown card may be one that was known already, so the larger count holds."""
    unmatched = _counted(known)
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
