"""A fixture: who plays whom with which cards. With a seed, it decides a whole match."""

from __future__ import annotations

import contextlib
import copy
import tempfile
import traceback
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import attrs

from jalkapallo.bots.bot import Bot
from jalkapallo.bots.loading import BUILT_IN, BotSpec, bot_name, load_bot
from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import DeckRules, Variant
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.engine.access import cards_of
from jalkapallo.engine.match import Match, as_variant
from jalkapallo.engine.match_cards import cards_to_play
from jalkapallo.engine.moves import Team
from jalkapallo.engine.rng import derive
from jalkapallo.errors import (
    BotError,
    CardSetError,
    IllegalMove,
    JalkapalloError,
    Problem,
    UsageError,
    check_type,
)
from jalkapallo.files import StrPath
from jalkapallo.replay.writing import write_log

VariantSpec: TypeAlias = StrPath | Variant | Mapping[str, Any]
DeckSpec: TypeAlias = Deck | StrPath


def match_seed(seed: int, number: int) -> int:
    return derive(seed, "match", number)


class Seat:
    """A team's bot. Every match gets a copy, so that none can learn from those before it."""

    def __init__(self, spec: BotSpec, loaded: Bot | None = None) -> None:
        self.name = bot_name(spec)
        self._spec = spec
        self._loaded = loaded

    @classmethod
    def of(cls, spec: BotSpec) -> Seat:
        return cls(spec, load_bot(spec))

    def __reduce__(self) -> tuple[object, ...]:
        return Seat, (self._spec,)  # each worker loads its own

    def bot(self) -> Bot:
        if self._loaded is None:
            self._loaded = load_bot(self._spec)
        if type(self._loaded) in BUILT_IN.values():
            return self._loaded  # these keep nothing between decisions
        try:
            return copy.deepcopy(self._loaded)
        except Exception:
            return load_bot(self._spec)  # it holds a file or a lock, say


@attrs.frozen(eq=False)
class Fixture:
    cards: CardDatabase
    variant: Variant
    decks: tuple[Deck, Deck] | None
    seats: tuple[Seat, Seat]

    def kick_off(self, seed: int) -> Match:
        return Match(self.cards, variant=self.variant, decks=self.decks, seed=seed)

    def play(self, seed: int) -> Match:
        match = self.kick_off(seed)
        play_out(match, self.seats, seed)
        return match

    def lists(self) -> list[dict[str, int]]:
        """The copies of each card in the shared deck, or in home's and in away's.

        A reprint counts as its original.
        """
        dealt = cards_of(self.kick_off(0)).lists
        return [dict(Counter(self.original(piece.card).id for piece in each)) for each in dealt]

    def is_mirrored(self) -> bool:
        """Whether the teams differ in nothing but their seats."""
        home, away = self.seats
        return home.name == away.name and (self.decks is None or self.decks[0] == self.decks[1])

    def original(self, card: Card) -> Card:
        return self.cards.get(card.reprints) or self.cards[card.id]

    def reprints(self) -> dict[str, str]:
        """The id of each reprint in the decks, with its original's."""
        pairs = ((card.id, self.original(card).id) for deck in self.decks or () for card in deck)
        return {card: original for card, original in pairs if card != original}

    def with_cards(self, cards: CardDatabase) -> Fixture:
        """The same fixture with another version of the cards, in the decks too."""
        if self.decks is None:
            return attrs.evolve(self, cards=cards)
        home, away = (Deck(cards[card.id] for card in deck) for deck in self.decks)
        return attrs.evolve(self, cards=cards, decks=(home, away))

    def with_guests(self, guests: Sequence[Card], instead_of: str | None = None) -> Fixture:
        """With the `copies` of these cards too, and no deck rules to bar them.

        They join every deck, or take the place of one card in the decks that hold it.
        """
        lists = self.lists()
        others = [card for card in self.cards if self.original(card).id != instead_of]
        variant = attrs.evolve(self.variant, deck=DeckRules())
        if self.decks is None:  # what the deck rules keep out of a shared deck stays out
            others = [attrs.evolve(card, copies=lists[0].get(card.id, 0)) for card in others]
            return Fixture(CardDatabase([*others, *guests]), variant, None, self.seats)
        cards = CardDatabase([*others, *guests])
        copies = {card: card.copies for card in guests}
        home, away = (
            Deck([card for card in deck if cards.get(card.id)]) + copies
            if instead_of is None or instead_of in ids
            else deck
            for deck, ids in zip(self.decks, lists, strict=True)
        )
        return Fixture(cards, variant, (home, away), self.seats)

    def with_edits(self, edited: Iterable[Card]) -> Fixture:
        """With these cards in place of those with their ids. Reprints follow their original."""
        edits = [card for card in edited if card != self.cards[card.id]]
        return self.with_cards(self.cards.with_cards(edits)) if edits else self


def arrange(
    cards: Iterable[Card] | None,
    variant: VariantSpec | None,
    decks: Sequence[DeckSpec] | None,
    home: BotSpec,
    away: BotSpec,
) -> Fixture:
    """A fixture from a caller's arguments, checked before any worker is started."""
    database = loaded(cards)
    rules = as_variant(("quick" if decks is None else "league") if variant is None else variant)
    pair = _pair(decks, database)
    if cards is None and pair is not None:
        # The core set only fills in: the decks' own cards play, edited or not.
        try:
            database = database.with_cards(*pair[0].counts, *pair[1].counts)
        except UsageError as error:
            advice = "A match has one version of a card: edit it in both decks, or change its id."
            raise UsageError(f"{error} {advice}") from None
    fixture = Fixture(database, rules, pair, (Seat.of(home), Seat.of(away)))
    fixture.kick_off(0)
    return fixture


def check_has_cards(fixture: Fixture) -> None:
    if not all(fixture.lists()):
        message = "There is no card to play with: every card has 0 copies, or there is none."
        raise CardSetError([Problem(code="too-few-cards", message=message)])


def loaded(cards: Iterable[Card] | None) -> CardDatabase:
    if cards is None:
        from jalkapallo.catalog.loading import load

        return load()
    return cards_to_play(cards)


def card_named(card: Card | str, cards: CardDatabase) -> Card:
    found = card_or_edit(card, cards)
    if found is not cards[found.id]:
        raise UsageError(
            f'"{found.id}" is not the loaded card with that id. Put it among the cards.'
        )
    return found


def card_or_edit(card: Card | str, cards: CardDatabase) -> Card:
    """One of `cards`, or the given `Card` if it is an edit of the one with its id."""
    check_type("card", card, Card | str, "a card, its id or its name")
    if isinstance(card, str):
        return cards.find(card)
    return cards[card.id] if card == cards[card.id] else card


def _pair(decks: Sequence[DeckSpec] | None, cards: CardDatabase) -> tuple[Deck, Deck] | None:
    if decks is None:
        return None
    if isinstance(decks, str) or not isinstance(decks, Sequence) or len(decks) != 2:
        raise UsageError("Give two decks: home's and away's.")
    from jalkapallo.catalog.decks.lists import load_deck

    return load_deck(decks[0], cards), load_deck(decks[1], cards)


class Foul(BotError):
    """A bot's failure on its way home from a worker, with the match up to that move."""

    def __init__(self, message: str, seed: int | None = None, match: Match | None = None) -> None:
        super().__init__(message, seed)
        self.match = match


class Decisions(NamedTuple):
    made: int
    forced: int  # those with one legal move, which a log cannot tell


def play_out(match: Match, seats: tuple[Seat, Seat], seed: int) -> Decisions:
    bots = {team: (seat.bot(), seat.name) for team, seat in zip(Team, seats, strict=True)}
    made = forced = 0
    while (team := match.to_act) is not None:
        made += 1
        forced += len(match.legal_moves()) == 1
        let_move(match, team, *bots[team], seed)
    return Decisions(made, forced)


def let_move(match: Match, team: Team, bot: Bot, name: str, seed: int | None) -> None:
    """Make the bot's move, or raise `Foul` and leave the match as it is."""
    view = match.view(team)
    try:
        move = bot.choose(view)
    except (Exception, SystemExit) as error:
        raise _foul(match, name, seed, _raised(error)) from error
    try:
        if not isinstance(move, str):
            raise IllegalMove("That is not a move.")
        match.play(move)
    except IllegalMove as error:
        shown = str(move) if isinstance(move, str) else move
        raise _foul(match, name, seed, f"chose {shown!r:.80}. {error}") from None


def _raised(error: BaseException) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    said = f": {error}" if str(error) else ""
    return f"raised {type(error).__name__}{said} ({Path(place.filename).name}:{place.lineno})."


def _foul(match: Match, name: str, seed: int | None, what: str) -> Foul:
    message = (
        f"The {match.to_act} bot {name} {what}\n"
        f"It was move {len(match.moves) + 1} of the match with the seed {seed}."
    )
    return Foul(message, seed, match)


@contextlib.contextmanager
def saving_fouls(folder: StrPath | None = None) -> Iterator[None]:
    """Turn a `Foul` into a `BotError` whose log is in `folder`, or else in a temporary one."""
    try:
        yield
    except Foul as foul:
        assert foul.match is not None
        try:
            where = tempfile.mkdtemp(prefix="jalkapallo-") if folder is None else folder
            path = str(Path(where, f"bot-error-{foul.seed}.jsonl"))
            write_log(foul.match, path)
        except (OSError, JalkapalloError) as cause:
            raise BotError(f"{foul} Its log could not be saved: {cause}", foul.seed) from None
        message = f"{foul} The log up to that move is {path}"
        raise BotError(message, foul.seed, path) from foul.__cause__
