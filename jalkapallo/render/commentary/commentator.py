"""Commentary: a match's records as the lines of a match report."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from jalkapallo.cards.variant import Variant
from jalkapallo.engine.moves import TEAMS, Team
from jalkapallo.engine.rules.flow import half_of
from jalkapallo.engine.state.constants import (
    DISCARD,
    FORMATION,
    HAND,
    NOBODY,
    PLAYER,
    REFEREE,
    WAITING,
)
from jalkapallo.engine.state.history import Record
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.render.commentary.words import Words
from jalkapallo.replay.replay import Replay, recording_of

HEADINGS = ("half_started", "attack_started")


class Line(NamedTuple):
    """One thing that the commentator says. Its text may hold a designer's, so escape it."""

    move: int  # how many moves have been made, as `--at` counts them
    team: Team | None
    type: str  # the event's, or `move` or `half_started`
    text: str
    depth: int  # how many referee cards are waiting
    record: int  # the index of the last record that it tells of, or -1 before the first


def commentary(
    records: Iterable[Record],
    variant: Variant,
    *,
    lang: str = "en",
    position: Mapping[str, Any] | None = None,
) -> list[Line]:
    """The lines for a whole history, full or one team's, that began at a deal or `position`.

    More moves only add lines: none spans a decision.
    """
    commentator = _Commentator(variant, Words(lang))
    if position is not None:
        commentator.start_from(position)
    for _, alike in itertools.groupby(enumerate(records), _told_together):
        run = list(alike)
        commentator.tell(run[-1][0], [record for _, record in run])
    return commentator.lines


def commentary_of(replay: Replay, lang: str = "en") -> list[Line]:
    position = recording_of(replay).header.position
    return commentary(recording_of(replay).records, replay.variant, lang=lang, position=position)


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


def _told_together(numbered: tuple[int, Record]) -> object:
    """One step that acts on many cards makes a record for each, and one sentence."""
    index, record = numbered
    if record[0] == "bonus_given":
        return record[:2], record[5:]
    if record[0] == "moved" and record[3] != WAITING:
        return record[:2], record[3], record[5], record[6] if record[5] == HAND else None
    return index


class _Commentator:
    def __init__(self, variant: Variant, words: Words) -> None:
        self.lines: list[Line] = []
        self._variant = variant
        self._words = words
        self._moves = 0
        self._goals = [0, 0]
        self._half = 0
        self._attacker = 0
        self._dealing = False  # whether the hands are being refilled
        # For each waiting card: whether it is a referee card, and its record.
        self._waiting: list[tuple[bool, int]] = []
        self._declaring = self._last_answer = -1  # records
        self._depth = 0
        self._chosen = ("", 0)  # the last chosen card, and how many lines had then been said
        self._index = -1
        self._type = self._previous = ""
        self._run: list[Record] = []

    def start_from(self, position: Mapping[str, Any]) -> None:
        number = position.get("attack_number", 1)
        self._goals = [(position.get(team) or {}).get("goals", 0) for team in TEAMS]
        self._half = half_of(self._variant, number)
        self.tell(-1, [("attack_started", (number - 1) % 2, number, self._half)])

    def tell(self, index: int, run: list[Record]) -> None:
        self._previous, self._type, self._index, self._run = self._type, run[0][0], index, run
        if self._type not in ("drew", "hand_discarded", "shuffled"):
            self._dealing = self._type == "attack_started"
        tell: Callable[..., None] = getattr(self, f"_{self._type}")
        tell(*run[0][1:])

    def _say(self, key: str, team: int, count: int = 1, **parts: object) -> None:
        text = self._words.sentence(key, team, count, **parts)
        side = None if team == NOBODY else TEAMS[team]
        self.lines.append(Line(self._moves, side, self._type, text, self._depth, self._index))

    def _score(self) -> str:
        return f"{self._goals[0]}–{self._goals[1]}"

    def _stop_waiting(self, index: int = -1) -> None:
        if self._waiting:  # a sample's history starts with cards already waiting
            self._depth -= self._waiting.pop(min(index, len(self._waiting) - 1))[0]

    # The events, by their stored names

    def _move(self, team: int, move: str, private: bool) -> None:
        self._moves += 1
        if move == "declare":
            self._declaring = self._index
        if private:
            if not self._variant.always_ask:  # or most of the report would be this
                self._say("decline", team)
        elif not move.startswith(("play", "choose")):  # those are told by what they do
            self._say(move, team)

    def _shuffled(self, team: int, cards: list[Piece], from_discard: bool) -> None:
        if from_discard:
            self._say("reshuffled" if team == NOBODY else "reshuffled own", team)

    def _reseeded(self, seed: int | None) -> None:
        self._say("reseeded", NOBODY)

    def _attack_started(self, team: int, number: int, half: int) -> None:
        self._attacker = team
        if half != self._half:
            self._half = half
            self._announce_half()
        self._say("attack_started", team, number=number, score=self._score())

    def _announce_half(self) -> None:
        halves = self._variant.halves
        if self._half > halves:
            self._say("extra time", NOBODY)
        elif halves == 2:
            self._say("first half" if self._half == 1 else "second half", NOBODY)
        elif halves > 2:
            self._say("half", NOBODY, number=self._half)
        else:
            return
        self.lines[-1] = self.lines[-1]._replace(type="half_started")

    def _drew(self, team: int, cards: list[Piece]) -> None:
        words = self._words
        drawn = words.phrase("number", len(cards)) if self._dealing else words.cards(cards)
        self._say("drew", team, cards=drawn)

    def _hand_discarded(self, team: int, cards: list[Piece]) -> None:
        self._say("hand_discarded", team)

    def _turn_started(self, team: int, turn: int) -> None:
        """The moves tell whose turn it is."""

    def _declared(self, team: int) -> None:
        if self._last_answer > self._declaring:  # or else the move has told it
            self._say("attempt stands", team)

    def _played(self, team: int, card: Piece, index: int | None, answering: str | None) -> None:
        name = self._words.name(card)
        self._waiting.append((card.kind == REFEREE, self._index))
        if card.kind == REFEREE:
            self._last_answer = self._index
            self._depth += 1
            self._say("played answer" if self._depth > 1 else "played referee", team, name=name)
        elif card.kind == PLAYER:
            stat = "attack" if team == self._attacker else "defence"
            points = self._words.phrase(stat, points=getattr(card.card, stat))
            self._say("played player", team, name=name, points=points)
        else:
            self._say("played event", team, name=name)

    def _fielded(self, team: int, card: Piece) -> None:
        if card.kind != PLAYER:
            self._say("stayed", team, name=self._words.name(card))
        elif self._waiting and self._last_answer > self._waiting[-1][1]:
            self._say("joined", team, name=self._words.name(card))
        self._stop_waiting()

    def _spent(self, team: int, card: Piece) -> None:
        self._stop_waiting()

    def _triggered(self, team: int, card: Piece, moment: str) -> None:
        self._last_answer = self._index
        self._say("triggered", team, name=self._words.name(card))

    def _cancelled(self, team: int, card: Piece | None, moment: str, by: Piece) -> None:
        key = "cancelled" if moment == "starts attack" else f"cancelled {moment}"
        name = "" if card is None else self._words.name(card)
        self._say(key, team, name=name, by=self._words.name(by))

    def _moved(
        self, team: int, card: Piece, zone: str, index: int, to: str, to_team: int, private: bool
    ) -> None:
        words, cards = self._words, [record[2] for record in self._run]
        if to == DISCARD and zone == HAND:
            self._say("discarded", team, cards=words.cards(cards))
        elif to == DISCARD:
            if (self._previous, zone) != ("cancelled", WAITING):
                subject, place = words.cards(cards, "subject"), words.place(zone, team)
                self._say("removed", team, len(cards), subject=subject, place=place)
        elif team == to_team and zone in (FORMATION, WAITING):
            self._say("returned", team, len(cards), subject=words.cards(cards, "subject"))
        elif len(cards) == 1 and self._chosen == (card.id, len(self.lines)):
            self._say("taken chosen", to_team)
        else:
            self._say(
                "taken", to_team, cards=words.cards(cards), place=words.place(zone, team, to_team)
            )
        if zone == WAITING:
            self._stop_waiting(index)

    def _bonus_given(
        self, team: int, card: Piece, zone: str, index: int, attack: int, defence: int
    ) -> None:
        words = self._words
        cards = [record[2] for record in self._run]
        points = [
            words.phrase(stat, points=f"{size:+}".replace("-", "−"))
            for stat, size in (("attack", attack), ("defence", defence))
            if size
        ]
        if points:
            subject = words.cards(cards, "subject")
            self._say("bonus_given", team, len(cards), subject=subject, points=words.listed(points))

    def _rolled(self, team: int, roll: int) -> None:
        self._say("rolled", team, roll=roll)

    def _looked(self, team: int, cards: list[Piece], zone: str, holder: int) -> None:
        seen = self._words.cards(cards)
        self._say("looked", team, cards=seen, place=self._words.place(zone, holder, team))

    def _chose(self, team: int, card: Piece | None, zone: str, holder: int) -> None:
        if card is None:
            self._say("chose nothing", team)
        else:
            place = self._words.place(zone, holder, team)
            self._say("chose", team, cards=self._words.cards([card]), place=place)
            self._chosen = card.id, len(self.lines)

    def _revealed(self, team: int, cards: list[Piece]) -> None:
        if cards:
            self._say("revealed", team, names=self._words.names(cards))
        else:
            self._say("revealed nothing", team)

    def _booked(self, team: int, colour: str) -> None:
        self._say(colour, team)

    def _yellows_returned(self, team: int) -> None:
        self._say("yellows_returned", team)

    def _counted(self, team: int, attack: int, defence: int) -> None:
        self._say("counted", team, attack=attack, defence=defence)

    def _goal(self, team: int) -> None:
        self._goals[team] += 1
        self._say("goal", team, score=self._score())

    def _attack_ended(self, team: int, ending: str, cards: list[Piece] | None) -> None:
        self._waiting.clear()
        self._depth = 0
        if ending == "loop" and cards:
            self._say("ended loop of", team, names=self._words.names(cards))
        elif ending != "goal":
            self._say(f"ended {ending}", team)

    def _match_ended(self, home: int, away: int) -> None:
        winner = NOBODY if home == away else int(away > home)
        self._say("drawn" if winner == NOBODY else "won", winner, score=f"{home}–{away}")
