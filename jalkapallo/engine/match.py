"""`Match`: the engine as its users see it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from jalkapallo.cards.card import Card
from jalkapallo.cards.display import Drawn
from jalkapallo.cards.variant import BUILT_IN, Variant
from jalkapallo.catalog.database import CardDatabase, as_database
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.engine import layout
from jalkapallo.engine.events import Event, events_of, moves_of
from jalkapallo.engine.machine.game import NEW_TURN, Game
from jalkapallo.engine.match_cards import MatchCards, cards_to_play, match_cards
from jalkapallo.engine.match_core import MatchCore
from jalkapallo.engine.moves import TEAMS, Move, Team, team_number
from jalkapallo.engine.records import Record, as_record
from jalkapallo.engine.report import game_report, starting_position
from jalkapallo.engine.rng import Dice, derive, seed_or_drawn
from jalkapallo.engine.rules import flow
from jalkapallo.engine.rules.refusals import out_of_turn
from jalkapallo.engine.start import Names, Start, as_names
from jalkapallo.engine.state.constants import NOBODY
from jalkapallo.engine.view import ViewCore
from jalkapallo.errors import UsageError, check_type
from jalkapallo.files import StrPath

# The revision of the rules that this engine plays. Raise it if the same moves would go otherwise.
RULES = 1


class Match(MatchCore, Drawn):
    """A match between two teams, played one move at a time.

    Args:
        cards: The cards, from `load`. A `Deck` is dealt as it is.
        variant: A name, a variant file, a `Variant`, or a mapping of keys over a `base`.
        decks: Home's deck and away's, if the variant has own decks. They must be legal in it.
            They play with the version of each card that `cards` has, so put edited cards there.
        seed: Decides every shuffle and roll. Without it, one is drawn.
        names: Home's name and away's, for logs, questions, commentary and pages.
    """

    __slots__ = ("_bot_seed", "_cards", "_start")

    def __init__(
        self,
        cards: Iterable[Card],
        *,
        variant: StrPath | Variant | Mapping[str, Any] = "quick",
        decks: Sequence[Deck] | None = None,
        seed: int | None = None,
        names: Sequence[str] | None = None,
    ) -> None:
        start = Start(seed_or_drawn(seed), names=as_names(names))
        self._kick_off(match_cards(cards_to_play(cards), as_variant(variant), decks), start)

    def _kick_off(self, in_match: MatchCards, start: Start) -> None:
        assert start.seed is not None
        game = Game(in_match.variant, layout.dealt(in_match, Dice(start.seed)))
        flow.kick_off(game)
        self._hold(in_match, game, None, start)

    @classmethod
    def from_position(
        cls,
        cards: Iterable[Card],
        position: Mapping[str, Any],
        *,
        variant: StrPath | Variant | Mapping[str, Any] = "quick",
        seed: int | None = 0,
        rolls: Sequence[int] = (),
        names: Sequence[str] | None = None,
    ) -> Match:
        """A match in which the attacker's first turn is about to start; nothing is refilled.

        Args:
            cards: The cards, from `load`.
            position: As in a scenario.
            variant: As for `Match`. Its deck rules are not checked.
            seed: Decides every later shuffle and roll.
            rolls: What the die shows first.
            names: As for `Match`.

        Raises:
            InputError: With every fault in the position.
        """
        check_type("rolls", rolls, Iterable, "a list of numbers")
        if not all(type(roll) is int and 1 <= roll <= 6 for roll in rolls):
            raise UsageError("Each roll must be a whole number from 1 to 6.")
        dice = Dice(seed_or_drawn(seed), tuple(rolls))
        in_match, table = layout.laid_out(as_database(cards), as_variant(variant), position, dice)
        start = Start(dice.state, starting_position(table), dice.rolls, as_names(names))
        game = Game(in_match.variant, table)
        game.phase = NEW_TURN
        flow.run(game)
        return cls._around(in_match, game, None, start)

    @classmethod
    def _around(
        cls, in_match: MatchCards, game: Game, bot_seed: int | None, start: Start | None
    ) -> Match:
        match = cls.__new__(cls)
        match._hold(in_match, game, bot_seed, start)
        return match

    def _hold(
        self, in_match: MatchCards, game: Game, bot_seed: int | None, start: Start | None
    ) -> None:
        self._cards = in_match
        self._game = game
        self._bot_seed = bot_seed  # None until a view needs it
        self._start = start  # None in a sample, which has no beginning

    @property
    def cards(self) -> CardDatabase:
        """The cards of the match, by id."""
        return self._cards.database

    @property
    def variant(self) -> Variant:
        """The settings of the match."""
        return self._cards.variant

    @property
    def seed(self) -> int | None:
        """The seed that was given or drawn. A sample has none."""
        return None if self._start is None else self._start.seed

    @property
    def names(self) -> Names | None:
        """Home's name and away's, if they were given."""
        return None if self._start is None else self._start.names

    @property
    def score(self) -> tuple[int, int]:
        """Home's goals and away's."""
        goals = self._game.table.goals
        return goals[0], goals[1]

    @property
    def winner(self) -> Team | None:
        """The team with more goals (P1), unless it resigned. `None` in a draw or until the end."""
        team = self._game.table.winner()
        return None if team == NOBODY else TEAMS[team]

    def resign(self, team: Team | str) -> None:
        """End the match, whoever is to act. The score stands, and the other team wins.

        It is logged as the event `resigned`, and is not a move.

        Raises:
            IllegalMove: The match is already over.
        """
        number = team_number(team)
        if self.over:
            raise out_of_turn(self._game, number)
        flow.resign(self._game, number)

    def view(self, team: Team | str) -> View:
        """What that team may know, as a snapshot."""
        if self._bot_seed is None:
            self._bot_seed = derive(self.seed or 0, "bots")
        table = self._game.table
        past = table.past, table.log, len(table.log)
        number = 0 if team == "home" else 1 if team == "away" else team_number(team)
        return View(self._cards, self._game, number, past, self._bot_seed, self._start)

    def clone(self) -> Match:
        """An independent copy, which would go on exactly as this match would."""
        return self._around(self._cards, self._game.clone(), self._bot_seed, self._start)

    __copy__ = clone

    def __reduce__(self) -> tuple[object, ...]:
        return self._around, (self._cards, self._game, self._bot_seed, self._start)

    def __deepcopy__(self, memo: object) -> Match:
        return self.clone()

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves made so far."""
        return moves_of(self._records())

    @property
    def events(self) -> tuple[Event, ...]:
        """What has happened, secrets included."""
        return events_of(self._records())

    def position(self) -> dict[str, Any]:
        """A report of everything, as plain data, with cards by id."""
        return game_report(self._game)

    def _records(self, first: int = 0) -> list[Record]:
        return list(map(as_record, self._game.table.history().since(first)))

    def _reseed(self, seed: int) -> None:
        flow.reseed(self._game, seed)
        self._bot_seed = derive(seed, "bots")

    def __repr__(self) -> str:
        home, away = self.score
        attack = self._game.table.attack_number
        state = "full time" if self.over else f"attack {attack}, {self.to_act} to act"
        return f"<Match {home}–{away}, {state}>"


class View(ViewCore):
    """A snapshot of what one team may know, from `Match.view`.

    Two views are equal when they hold the same knowledge of the match as it now stands,
    whatever events led there.
    """

    __slots__ = ()

    def sample(self, seed: int | None = None) -> Match:
        """A match that agrees with this view, with the hidden cards dealt afresh.

        It has no history. Without a seed, one is taken from `rng`. If a running script's `it` may
        have moved unseen, as when a card is drawn from the deck that it lies in, it is nothing.

        Raises:
            UsageError: If the team is not to act.
        """
        number = self.rng.getrandbits(53) if seed is None else seed_or_drawn(seed)
        return Match._around(self._cards, self._deal(number), derive(number, "bots"), None)


def as_variant(variant: StrPath | Variant | Mapping[str, Any]) -> Variant:
    if isinstance(variant, str) and variant in BUILT_IN:
        return BUILT_IN[variant]
    from jalkapallo.catalog.variants import load_variant  # the readers are slow to import

    return load_variant(variant)
