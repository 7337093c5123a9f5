"""`tournament`: every deck or bot meets every other, from both seats."""

from __future__ import annotations

import itertools
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

import attrs

from jalkapallo import limits
from jalkapallo.bots.loading import BotSpec, bot_name
from jalkapallo.cards.card import Card
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.catalog.decks.lists import load_deck, shipped_decks, sound_deck
from jalkapallo.catalog.decks.rules import check_deck
from jalkapallo.engine.match import as_variant
from jalkapallo.engine.rng import derive, seed_or_drawn
from jalkapallo.errors import DeckError, UsageError
from jalkapallo.lab.running.fixture import (
    DeckSpec,
    Fixture,
    VariantSpec,
    arrange,
    check_has_cards,
    loaded,
    match_seed,
    saving_fouls,
)
from jalkapallo.lab.running.runner import Interrupted, Progress, Runner, check_count
from jalkapallo.lab.standings import Entrant, Scores, Tournament, ranked

MATCHES = 200


def tournament(
    cards: Iterable[Card] | None = None,
    *,
    decks: Iterable[DeckSpec] | None = None,
    bots: Iterable[BotSpec] | None = None,
    matches: int | None = None,
    variant: VariantSpec | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Tournament:
    """Play a round robin. Each deck with each bot is one entrant.

    Args:
        cards: The cards; by default the core set.
        decks: Each a `Deck` or whatever `load_deck` reads. By default, several bots share one
            deck, and otherwise the entrants are the shipped decks that are legal with the cards.
        bots: As for `simulate`; by default `greedy` alone.
        matches: How many each two entrants play, changing seats after each; by default 200.
        variant: As for `simulate`.
        seed: As for `simulate`.
        jobs: As for `simulate`.
        executor: As for `simulate`.
        progress: As for `simulate`.

    Raises:
        DeckError: A deck breaks the variant's rules.
        BotError: A bot raised an error or chose an illegal move.
        KeyboardInterrupt: On Ctrl-C, with the tournament so far in `.partial`.
    """
    seed, count = (
        seed_or_drawn(seed),
        check_count(MATCHES if matches is None else matches, "matches"),
    )
    players = _several("bots", bots) or ["greedy"]
    sources = _several("decks", decks)
    database = loaded(cards)
    if not sources and len(players) == 1:
        sources = _usual_decks(database, as_variant("league" if variant is None else variant))
    if not 2 <= len(players) * max(1, len(sources)) <= limits.ENTRANTS:
        raise UsageError(
            f"A tournament takes 2 to {limits.ENTRANTS} entrants: decks (--deck), bots (--bot), "
            "or each of the decks with each of the bots."
        )
    rules = as_variant(("league" if sources else "quick") if variant is None else variant)
    lists = _named_decks(sources, database)
    breaches = [
        attrs.evolve(problem, message=f"{name}: {problem.message}")
        for name, deck in lists.items()
        for problem in (check_deck(deck, rules) if rules.decks == "own" else ())
    ]
    if breaches:
        raise DeckError(breaches)
    named_bots = dict(zip(_distinct(map(bot_name, players)), players, strict=True))
    deck_names: list[str | None] = [*lists]
    entrants = [
        Entrant(
            _title(deck if len(lists) > 1 else None, bot if len(players) > 1 else None), deck, bot
        )
        for deck, bot in itertools.product(deck_names or [None], named_bots)
    ]

    def fixture(home: Entrant, away: Entrant) -> Fixture:
        pair = (lists[home.deck], lists[away.deck]) if home.deck and away.deck else None
        # Without `cards`, the decks' own cards play, as in `simulate`.
        given = None if cards is None and pair else database
        return arrange(given, rules, pair, named_bots[home.bot], named_bots[away.bot])

    meetings = list(itertools.combinations(entrants, 2))
    job = _Job([(fixture(one, other), fixture(other, one)) for one, other in meetings], seed)
    check_has_cards(job.legs[0][0])
    scores: list[Scores] = [Counter() for _ in meetings]
    turns = itertools.cycle(scores)

    def so_far() -> Tournament:
        return ranked(dict(zip(meetings, scores, strict=True)), seed, rules.name)

    total = count * len(meetings)
    try:
        with saving_fouls(), Runner(total, jobs, executor, progress) as runner:
            runner.run(job, range(total), lambda score: next(turns).update([score]))
    except KeyboardInterrupt:
        raise Interrupted(so_far() if all(scores) else None) from None
    return so_far()


@attrs.frozen(eq=False)
class _Job:
    # For each meeting, with its first entrant home and away.
    legs: Sequence[tuple[Fixture, Fixture]]
    seed: int

    def __call__(self, number: int) -> tuple[int, int]:
        """The meetings take turns, so that a run that is cut short is still a round robin."""
        turn, meeting = divmod(number, len(self.legs))
        seed = match_seed(derive(self.seed, "meeting", meeting), turn)
        home, away = self.legs[meeting][turn % 2].play(seed).score
        return (away, home) if turn % 2 else (home, away)


def _several(name: str, given: Iterable[Any] | None) -> list[Any]:
    if given is None:
        return []
    if isinstance(given, str | bytes | Deck) or not isinstance(given, Iterable):
        raise UsageError(f"Give {name} as a list, not {given!r:.40}.")
    return list(given)


def _usual_decks(cards: CardDatabase, variant: Variant) -> list[str]:
    """If fewer than two are legal, the others stay, so that the refusal names their breaches."""
    made = {name: sound_deck(path, cards) for name, path in shipped_decks().items()}
    decks = {name: deck for name, deck in made.items() if deck is not None}
    legal = [name for name, deck in decks.items() if not check_deck(deck, variant)]
    return legal if len(legal) > 1 else list(decks)


def _named_decks(sources: Sequence[DeckSpec], cards: CardDatabase) -> dict[str, Deck]:
    """A file or a shipped deck goes by what it was given as, and any other by its own name."""
    decks = [load_deck(source, cards) for source in sources]
    names = []
    for number, (source, deck) in enumerate(zip(sources, decks, strict=True), 1):
        if not isinstance(source, Deck) and os.path.isfile(source):  # noqa: PTH113
            names.append(Path(source).stem)
        elif isinstance(source, str) and source in shipped_decks():
            names.append(source)
        else:
            names.append(deck.name or f"deck {number}")
    return dict(zip(_distinct(names), decks, strict=True))


def _distinct(names: Iterable[str]) -> list[str]:
    taken: list[str] = []
    for name in names:
        choices = itertools.chain([name], (f"{name} #{n}" for n in itertools.count(2)))
        taken.append(next(choice for choice in choices if choice not in taken))
    return taken


def _title(deck: str | None, bot: str | None) -> str:
    return f"{deck} ({bot})" if deck and bot else deck or bot or ""
