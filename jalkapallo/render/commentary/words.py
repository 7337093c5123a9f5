"""Putting the commentator's phrases together in one language."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from jalkapallo.cards.card import Card
from jalkapallo.engine.moves import TEAMS
from jalkapallo.engine.questions import name_of
from jalkapallo.engine.start import Names
from jalkapallo.engine.state.constants import NOBODY
from jalkapallo.engine.state.pieces import UNKNOWN, Piece
from jalkapallo.phrases import Phrasebook
from jalkapallo.render.commentary.background import Term
from jalkapallo.render.commentary.phrases import PHRASES

# Of more different cards than this, a sentence gives only the number.
_NAMED = 8
_LONGEST_NAME = 60


class _Team(str):
    """A team's name, which inflects."""

    possessive: str
    to: str


class Words:
    def __init__(self, lang: str, names: Names | None = None) -> None:
        self._say = say = Phrasebook(PHRASES, lang)
        self.lang = lang
        self._names = names or ()
        self._teams = [_Team(name) for name in names or map(say, TEAMS)]
        for team, name in zip(TEAMS, self._teams, strict=True):
            if names is None:
                name.possessive, name.to = say(f"{team} possessive"), say(f"{team} to")
            else:
                form = "plural" if name.endswith("s") else "named"
                name.possessive = say(f"{form} possessive", name=name)
                name.to = say("named to", name=name)

    def phrase(self, key: str, count: int = 1, **parts: object) -> str:
        return self._say(key, count=count, **parts)

    def sentence(self, key: str, team: int, count: int = 1, **parts: object) -> str:
        told = self._say(key, team=self._teams[team], count=count, **parts)
        return told if told.startswith(self._names) else told[:1].upper() + told[1:]

    def name(self, piece: Piece) -> str:
        return self._name(piece.card)

    def _name(self, card: Card) -> str:
        name = name_of(card, self.lang)
        return name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME] + "…"

    def names(self, pieces: Sequence[Piece]) -> str:
        copies = Counter(piece.id for piece in pieces)
        each = list({piece.id: piece for piece in pieces}.values())
        return self.listed(
            [self.name(p) + (f" ×{copies[p.id]}" if copies[p.id] > 1 else "") for p in each]
        )

    def listed(self, parts: Sequence[str]) -> str:
        if len(parts) == 1:
            return parts[0]
        return self.phrase("and", first=", ".join(parts[:-1]), last=parts[-1])

    def cards(self, pieces: Sequence[Piece], role: str = "cards") -> str:
        """The cards as an object or a subject; by their number, if they are hidden or many."""
        if UNKNOWN in pieces or (
            len(pieces) > _NAMED and len({piece.id for piece in pieces}) > _NAMED
        ):
            return self.phrase("number", len(pieces))
        return self.phrase(role, len(pieces), names=self.names(pieces))

    def place(self, zone: str, holder: int, seen_from: int = NOBODY) -> str:
        """Where cards come from, in a sentence whose subject is the team `seen_from`."""
        if holder == NOBODY:
            return self.phrase(f"from {zone}")
        whose = "own" if holder == seen_from else "their"
        return self.phrase(f"from {whose} {zone}", holder=self._teams[holder])

    def from_source(self, points: str, source: Card | None) -> str:
        return self.phrase("bonus", points=points, name=self._name(source)) if source else points

    def added_up(self, terms: Sequence[Term]) -> str:
        """As in "Back 1 + Star 7 (5, +2 from Rush) = 8"."""
        if not terms:
            return self.phrase("no terms")
        points = sum(term.points for term in terms)
        told = f"{' + '.join(map(self._term, terms))} = {_number(points)}"
        return self.phrase("at least 0", sum=told) if points < 0 else told

    def _term(self, term: Term) -> str:
        told = f"{self._name(term.card)} {_number(term.points)}"
        if not term.bonuses:
            return told
        bonuses = (self.from_source(signed(size), source) for source, size in term.bonuses)
        parts = ", ".join([_number(term.printed), *bonuses])
        if term.printed + sum(size for _, size in term.bonuses) != term.points:
            parts = self.phrase("at least 0", sum=parts)
        return f"{told} ({parts})"


def signed(size: int) -> str:
    return f"{size:+}".replace("-", "−")


def _number(points: int) -> str:
    return signed(points).removeprefix("+")
