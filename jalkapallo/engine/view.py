"""What one team may know of a match (H13). It is all that a bot gets."""

# Not compiled: the public `View` inherits its docstrings and signatures.

from __future__ import annotations

import random
from typing import Any

from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.engine.bot_random import BotRandom
from jalkapallo.engine.events import Event, events_of
from jalkapallo.engine.machine.game import Game
from jalkapallo.engine.machine.runner import Run
from jalkapallo.engine.match_cards import MatchCards
from jalkapallo.engine.moves import TEAMS, Move, Team, team_number
from jalkapallo.engine.questions import Asker, Question
from jalkapallo.engine.records import Record, as_record, as_seen_by
from jalkapallo.engine.report import game_report, seat_report
from jalkapallo.engine.rules.moments import Moment
from jalkapallo.engine.secrecy.dealing import deal, unseen
from jalkapallo.engine.secrecy.hiding import face_down, knowledge, sort_own_hand
from jalkapallo.engine.start import Names, Start
from jalkapallo.engine.state.constants import ATTACK, DEFENCE, MOMENTS
from jalkapallo.engine.state.history import Mark, rows_until
from jalkapallo.engine.state.pieces import Piece
from jalkapallo.engine.state.points import total
from jalkapallo.errors import UsageError
from jalkapallo.phrases import check_language


class ViewCore:
    """All of `View` but `sample`, which makes a `Match` and so stands beside it."""

    __slots__ = (
        "_blind",
        "_bot_seed",
        "_cards",
        "_history",
        "_rng",
        "_sorted",
        "_start",
        "_team",
        "_unseen",
        "legal_moves",
    )

    legal_moves: tuple[Move, ...]
    """The team's options. There are none unless it is to act."""

    def __init__(
        self,
        in_match: MatchCards,
        game: Game,
        team: int,
        history: Mark,
        bot_seed: int,
        start: Start | None = None,
    ) -> None:
        self.legal_moves = game.legal if game.to_act == team else ()
        self._cards = in_match
        self._blind = face_down(game, team)
        self._team = team
        self._history = history  # filtered when it is read: few bots ever do
        self._start = start  # and so is this
        self._bot_seed = bot_seed
        self._sorted = False
        self._rng: BotRandom | None = None
        self._unseen: list[list[Piece]] | None = None

    @property
    def _game(self) -> Game:
        if not self._sorted:
            sort_own_hand(self._blind, self._team)
            self._sorted = True
        return self._blind

    @property
    def team(self) -> Team:
        """Whose view this is."""
        return TEAMS[self._team]

    @property
    def cards(self) -> CardDatabase:
        """The cards of the match, by id."""
        return self._cards.database

    @property
    def variant(self) -> Variant:
        """The settings of the match."""
        return self._cards.variant

    @property
    def names(self) -> Names | None:
        """Home's name and away's, if they were given."""
        return None if self._start is None else self._start.names

    @property
    def hand(self) -> tuple[Card, ...]:
        """The team's own hand, sorted by id."""
        return tuple(piece.card for piece in self._game.table.hands[self._team])

    @property
    def attacker(self) -> Team:
        """The team whose attack it is."""
        return TEAMS[self._game.table.attacker]

    @property
    def declared(self) -> bool:
        """Whether the GOAL card is on the table."""
        return self._game.table.declared

    @property
    def score(self) -> tuple[int, int]:
        """Home's goals and away's."""
        goals = self._game.table.goals
        return goals[0], goals[1]

    @property
    def points(self) -> tuple[int, int]:
        """The attacker's attack points and the defender's defence points, as they now stand."""
        table = self._game.table
        return total(table, table.attacker, ATTACK), total(table, 1 - table.attacker, DEFENCE)

    @property
    def moment(self) -> tuple[Team, str] | None:
        """If the team is asked for a referee card: whose moment it is, and its name."""
        frame = self._game.stack[-1] if self._game.stack else None
        return (TEAMS[frame.team], MOMENTS[frame.moment]) if isinstance(frame, Moment) else None

    @property
    def asking(self) -> Card | None:
        """If the team is asked for a choice inside a script: the card whose script it is."""
        frame = self._game.stack[-1] if self._game.stack else None
        return frame.source.card if isinstance(frame, Run) else None

    def formation(self, team: Team | str) -> tuple[Card, ...]:
        """Either team's formation, oldest first."""
        return tuple(piece.card for piece in self._game.table.formations[team_number(team)])

    @property
    def events(self) -> tuple[Event, ...]:
        """What has happened, as far as the team could see it."""
        return events_of(self._records())

    def _records(self, first: int = 0) -> list[Record]:
        return as_seen_by(self._team, map(as_record, rows_until(self._history)))[first:]

    def _seen_start(self) -> Start | None:
        return None if self._start is None else self._start.seen_by(self._team)

    def question(self, *, lang: str = "en") -> Question | None:
        """What the team is asked, in `en` or `fi`; `None` unless it is to act."""
        check_language(lang)
        if not self.legal_moves:
            return None
        return Asker(self._game, self.cards, self.names, lang).question()

    def to_dict(self, *, lang: str = "en") -> dict[str, Any]:
        """All that the team may know of the table, as JSON data that is safe to send to it.

        It has the keys of `position`, and `team`, `names`, `attacker`, `winner` and `question`,
        which is in `lang`. A card that is waiting or in a formation is not an id but a dict:
        `card`, `team`, its current `attack` and `defence`, and `bonuses`. Each of those has an
        `attack`, a `defence`, and as `source` the id of the card that it is from.

        In a match with any of the further mechanics, such a card also has `counters` and `kept`.
        Each team then has a `sideline` of such cards, the `bonuses` to its total, and as `lasting`
        what its steps have set up, each with a `source` and an `until`.
        """
        question = self.question(lang=lang)
        return seat_report(self._game, self._team) | {
            "names": self.names and list(self.names),
            "question": question and question.to_dict(),
        }

    def position(self) -> dict[str, Any]:
        """As `Match.position`, with `None` for each card that the team cannot see."""
        return game_report(self._game, self._team)

    @property
    def rng(self) -> random.Random:
        """Random numbers for this decision. They repeat with the match, and tell nothing of it."""
        if self._rng is None:
            # Public facts that, together, no other decision of the match has.
            game, table = self._blind, self._blind.table
            turn = (table.attack_number, table.turn, game.mover, self._team)
            self._rng = BotRandom(
                (self._bot_seed, *turn, game.moments, game.choices, len(game.stack))
            )
        return self._rng

    def _deal(self, seed: int) -> Game:
        if not self._game.legal:
            raise UsageError(f"Only the team to act can sample, and {self.team} is not (H13).")
        if self._unseen is None:
            self._unseen = unseen(self._game, self._cards.lists)
        return deal(self._game, self._unseen, seed)

    def __reduce__(self) -> tuple[object, ...]:
        # A view that is sent somewhere takes no secret along.
        seen = self._records()
        return type(self), (
            self._cards,
            self._game,
            self._team,
            (None, seen, len(seen)),
            self._bot_seed,
            self._seen_start(),
        )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, ViewCore):
            return NotImplemented
        return (
            self._team == other._team
            and knowledge(self._game) == knowledge(other._game)
            and (self._cards is other._cards or self._cards.key() == other._cards.key())
        )

    def __hash__(self) -> int:
        return hash((self._team, knowledge(self._game)))

    def __repr__(self) -> str:
        home, away = self.score
        return f"<View of {self.team}: {home}–{away} in attack {self._game.table.attack_number}>"
