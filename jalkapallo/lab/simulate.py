"""`simulate`: bots play many matches, from the kick-off or from a position."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor

import attrs

from jalkapallo.bots.loading import BotSpec
from jalkapallo.cards.card import Card
from jalkapallo.engine.access import game_of, reseed
from jalkapallo.engine.match import Match
from jalkapallo.engine.rng import seed_or_drawn
from jalkapallo.errors import UsageError, check_type
from jalkapallo.files import StrPath, as_path
from jalkapallo.lab.results import Outcome, Results, Tally, outcome_of
from jalkapallo.lab.running import fixture
from jalkapallo.lab.running.fixture import DeckSpec, Fixture, Seat, VariantSpec
from jalkapallo.lab.running.logs import LogFolder
from jalkapallo.lab.running.runner import Interrupted, Progress, Runner, check_count
from jalkapallo.replay.reading import read_log

MATCHES = 1000


def simulate(
    cards: Iterable[Card] | Match | None = None,
    *,
    matches: int | None = None,
    home: BotSpec = "greedy",
    away: BotSpec = "greedy",
    variant: VariantSpec | None = None,
    decks: Sequence[DeckSpec] | None = None,
    seed: int | None = None,
    match_seed: int | None = None,
    log: StrPath | None = None,
    force: bool = False,
    on_match: Callable[[Match], object] | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Results:
    """Play matches between two bots. The results never depend on `jobs` or `executor`.

    Args:
        cards: The cards; by default the core set. Or a `Match` to play on from, which is left
            as it is: each time, the hands stay and the decks are shuffled afresh.
        matches: How many to play; by default 1,000.
        home: Home's bot: a built-in name, `module:name` or an object. Each match has a copy.
        away: Away's bot.
        variant: As for `Match`. By default `quick`, or `league` if there are decks.
        decks: Home's deck and away's, each a `Deck` or whatever `load_deck` reads.
        seed: Decides every match. Without it, one is drawn.
        match_seed: Play just the one match that a report or an error names by this seed.
        log: A folder for the logs, `match-0001.jsonl` and on. An earlier run's are replaced.
        force: Replace other files of those names too.
        on_match: Called in this process with each finished `Match`, in order.
        jobs: How many processes play. `None` is one a core, if the run is long enough to gain.
        executor: Plays the matches in their place. `jobs` then says how many workers it has.
        progress: Called now and then with the matches that are done, and their total.

    Raises:
        CardSetError: There is no card to play with.
        OutputError: A log cannot be written, or would replace a file that is not a run's.
        BotError: A bot raised an error or chose an illegal move.
        KeyboardInterrupt: On Ctrl-C, with the results so far in `.partial`.
    """
    check_type("on_match", on_match, (Callable, type(None)), "a function of a match")
    if match_seed is None:
        count = check_count(MATCHES if matches is None else matches, "matches")
    elif seed is None and matches in (None, 1):
        count, seed = 1, match_seed
    else:
        raise UsageError("A match's own seed gives that one match: leave out -n and --seed.")
    seed, log = seed_or_drawn(seed), None if log is None else as_path(log)
    start: Fixture | Position
    if not isinstance(cards, Match):
        start = fixture.arrange(cards, variant, decks, home, away)
        rules = start.variant
        fixture.check_has_cards(start)
    elif variant is not None or decks is not None:
        raise UsageError("A match that is played on keeps its own variant and decks.")
    elif cards.over:
        raise UsageError("The match is over there. Play on from an earlier move, with --at.")
    else:
        start, rules = Position(cards.clone(), (Seat.of(home), Seat.of(away))), cards.variant

    logs = None if log is None else LogFolder(log, count, match_seed, force)
    if logs is not None:
        logs.check()
    tally = Tally()

    def collect(played: tuple[Outcome, Match | None]) -> None:
        outcome, match = played
        if logs is not None and match is not None:
            logs.write(tally.matches + 1, match)
        tally.add(outcome)
        if on_match is not None and match is not None:
            on_match(match)

    def so_far() -> Results:
        mirrored = isinstance(start, Fixture) and start.is_mirrored()
        return tally.results(seed, start.seats, rules.name, mirrored=mirrored)

    kept = log is not None or on_match is not None
    job = _Job(start, seed, exact=match_seed is not None, kept=kept)
    try:
        with fixture.saving_fouls(log), Runner(count, jobs, executor, progress) as runner:
            runner.run(job, range(count), collect)
    except KeyboardInterrupt:
        raise Interrupted(so_far() if tally.matches else None) from None
    return so_far()


def position_in(log: StrPath, at: int | None) -> Match:
    """After `at` moves. By default that is the end of an unfinished match, or else its start."""
    replay = read_log(log)
    match = replay.resume(at=at)
    return replay.resume(at=0) if at is None and match.over else match


@attrs.frozen(eq=False)
class Position:
    """A match in progress, to be played on with other luck."""

    match: Match
    seats: tuple[Seat, Seat]

    def kick_off(self, seed: int) -> Match:
        match = self.match.clone()
        reseed(match, seed)
        return match


@attrs.frozen(eq=False)
class _Job:
    start: Fixture | Position
    seed: int
    exact: bool  # whether the seed is the match's own, not the run's
    kept: bool  # if so the match comes home, for a worker may be on another machine

    def __call__(self, number: int) -> tuple[Outcome, Match | None]:
        start = self.start
        seed = self.seed if self.exact else fixture.match_seed(self.seed, number)
        match = start.kick_off(seed)
        decisions = fixture.play_out(match, start.seats, seed)
        earlier = len(game_of(start.match).table.endings) if isinstance(start, Position) else 0
        return outcome_of(match, seed, decisions, earlier), match if self.kept else None
