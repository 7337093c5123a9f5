"""`build_deck`: a strong legal deck from a pool of cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from typing import Any

import attrs

from jalkapallo import limits
from jalkapallo.bots.loading import BotSpec
from jalkapallo.cards.card import Card
from jalkapallo.catalog.database import CardDatabase, each_of
from jalkapallo.catalog.decks.deck import Deck, deck_record
from jalkapallo.catalog.decks.lists import read_deck
from jalkapallo.engine.match import as_variant
from jalkapallo.engine.rng import derive, seed_or_drawn
from jalkapallo.errors import DeckError, Problem, UsageError
from jalkapallo.lab.deckbuilding.climb import climb, pairing
from jalkapallo.lab.deckbuilding.legal_decks import DeckSpace
from jalkapallo.lab.deckbuilding.opponents import named_opponents, usual_opponents
from jalkapallo.lab.running.fixture import (
    DeckSpec,
    Fixture,
    Seat,
    VariantSpec,
    card_named,
    loaded,
    match_seed,
    saving_fouls,
)
from jalkapallo.lab.running.runner import Progress, Runner, check_count
from jalkapallo.lab.statistics.intervals import Estimate, share_of_points
from jalkapallo.phrases import Phrase

MATCHES = 16_000
_PLAY_OFF_SHARE = 0.09
_TEST_SHARE = 0.08
_LARGE_POOL = Phrase(
    "The pool has {count:,} cards; the limit is {limit:,}. Narrow it with a query.",
    "Kortteja on tarjolla {count}, ja raja on {limit}. Rajaa niitä haulla.",
)


@attrs.frozen(kw_only=True)
class BuiltDeck:
    """A deck that `build_deck` found, and how it did on seeds that the search never saw.

    Attributes:
        deck: The deck, which is legal in the variant.
        points: Its share of the points, with a draw as half a win.
        opponents: The same against each opponent, by name.
        matches: How many matches those shares are from.
        seed: The seed of the search.
        bot: The name of the bot that played both teams.
        variant: The name of the variant.
    """

    deck: Deck
    points: Estimate
    opponents: Mapping[str, Estimate] = attrs.field(hash=False, repr=False)
    matches: int
    seed: int
    bot: str
    variant: str

    def to_dict(self, *, lang: str = "en") -> dict[str, Any]:
        """The result as `--json` prints it."""
        figures = attrs.asdict(self, filter=lambda field, _: field.name != "deck")
        return figures | {"cost": self.deck.cost} | deck_record(self.deck, lang)


def build_deck(
    cards: Iterable[Card] | None = None,
    *,
    pool: str | Iterable[Card] = "",
    include: Iterable[Card | str] | Mapping[Card | str, int] | Card | str = (),
    start: DeckSpec | None = None,
    against: Iterable[DeckSpec] | DeckSpec | None = None,
    variant: VariantSpec = "league",
    matches: int | None = None,
    bot: BotSpec = "greedy",
    seed: int | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
    lang: str = "en",
) -> BuiltDeck:
    """Search for a legal deck that takes as many points as it can from its opponents.

    Args:
        cards: All the cards, the opponents' too; by default the core set.
        pool: The cards to choose from, or a query for them; by default all.
        include: Cards that must be in the deck, by id or name: one for each copy, or with counts.
        start: A draft. Its cards, name, author and notes are kept, and the rest is filled.
        against: The opponents' decks. By default, the shipped ones that `cards` can make, each
            made legal if it is not.
        variant: One with own decks.
        matches: How many to play in all, the final test included; by default 16,000.
        bot: Plays both teams.
        seed: As for `simulate`.
        jobs: As for `simulate`.
        executor: As for `simulate`.
        progress: As for `simulate`.
        lang: The language of the messages.

    Raises:
        DeckError: No legal deck can be built, or an opponent's is not legal.
    """
    seed, seat = seed_or_drawn(seed), Seat.of(bot)
    total = check_count(MATCHES if matches is None else matches, "matches")
    database, rules = loaded(cards), as_variant(variant)
    if rules.decks == "shared":
        raise UsageError(f'The variant "{rules.name}" has no own decks. Choose one such as league.')
    offered = database.search(pool, variant=rules) if isinstance(pool, str) else each_of(pool)
    draft = Deck() if start is None else start
    draft = draft if isinstance(draft, Deck) else read_deck(draft, database, lang).deck
    required = Counter(_required(draft, database)) | Counter(_required(include, database))
    space = DeckSpace([card_named(card, database) for card in offered], Deck(required), rules, lang)
    if len(space.cards) > limits.MEASURED_CARDS:
        message = _LARGE_POOL(lang, count=len(space.cards), limit=limits.MEASURED_CARDS)
        raise DeckError([Problem(code="limit", message=message)])
    opponents = (
        usual_opponents(database, space.cards, rules, lang)
        if against is None
        else named_opponents(against, database, rules, lang)
    )
    rivals = tuple(opponents.values())
    fixture = Fixture(database, rules, None, (seat, seat))
    # Whole rounds, so that every opponent is met as often, at home and away.
    whole = 2 * len(rivals)
    tested = whole * max(1, round(total * _TEST_SHARE / whole))
    play_off = int(total * _PLAY_OFF_SHARE)

    with saving_fouls(), Runner(total, jobs, executor, progress) as runner:

        def points(deck: Deck, purpose: str, count: int) -> Counter[tuple[int, float]]:
            taken: Counter[tuple[int, float]] = Counter()
            job = _Job(fixture, deck, rivals, derive(seed, purpose))
            runner.run(job, range(count), lambda result: taken.update([result]))
            return taken

        climbed = max(0, total - tested - play_off)
        found = climb(space, fixture, rivals, runner, climbed, derive(seed, "climb"))
        finalists = list(dict.fromkeys(map(space.deck, found)))
        each = play_off // len(finalists) if len(finalists) > 1 else 0
        runner.expected = runner.done + each * len(finalists) + tested
        deck = max(
            finalists,
            key=lambda deck: sum(won for _, won in points(deck, "play-off", each).elements()),
        )
        test = list(points(deck, "test", tested).elements())
    return BuiltDeck(
        deck=Deck(deck, name=draft.name, author=draft.author, notes=draft.notes),
        points=share_of_points([won for _, won in test]),
        opponents={
            name: share_of_points([won for rival, won in test if rival == number])
            for number, name in enumerate(opponents)
        },
        matches=tested,
        seed=seed,
        bot=seat.name,
        variant=rules.name,
    )


@attrs.frozen(eq=False)
class _Job:
    fixture: Fixture
    deck: Deck
    opponents: Sequence[Deck]
    seed: int

    def __call__(self, number: int) -> tuple[int, float]:
        """Which opponent was met, and the deck's points: 1, a half or 0."""
        fixture = pairing(self.fixture, self.deck, self.opponents, number)
        score = fixture.play(match_seed(self.seed, number)).score
        own, other = score[number % 2], score[1 - number % 2]
        return number // 2 % len(self.opponents), 0.5 if own == other else float(own > other)


def _required(
    include: Iterable[Card | str] | Mapping[Card | str, int] | Card | str, cards: CardDatabase
) -> Deck:
    named = include if isinstance(include, Iterable) and not isinstance(include, str) else [include]
    counted = named.items() if isinstance(named, Mapping) else ((card, 1) for card in named)
    return sum((Deck({card_named(card, cards): n}) for card, n in counted), Deck())
