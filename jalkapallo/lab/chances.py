"""Each team's chance of winning, from positions of a recorded match.

From each position, matches are played only to the end of its attack. What follows depends mostly
on the score and the red cards, so the positions of an attack share the matches that are played on
from there. That is much less work, and a swing within an attack has none of their noise in it.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from concurrent.futures import Executor
from typing import NamedTuple, TypeAlias

import attrs

from jalkapallo.bots.loading import BotSpec
from jalkapallo.engine.access import game_of
from jalkapallo.engine.events import MoveMade
from jalkapallo.engine.match import Match
from jalkapallo.engine.moves import Move, Team
from jalkapallo.lab.running.fixture import Seat, let_move, match_seed, play_out, saving_fouls
from jalkapallo.lab.running.runner import Progress, Runner, check_count
from jalkapallo.lab.simulate import Position
from jalkapallo.replay import rerun
from jalkapallo.replay.replay import Replay, recording_of

Shares: TypeAlias = tuple[float, float, float]  # of home wins, draws and away wins
_WINNERS = (Team.HOME, None, Team.AWAY)


class Chances(NamedTuple):
    """Both are by the number of moves made."""

    at_decision: dict[int, Shares]
    before_deal: dict[int, Shares]  # if that move ended an attack: with the new hands unknown


class _Standing(NamedTuple):
    """How a match stands between two attacks."""

    attacks: int
    lead: int
    reds: tuple[int, ...]
    over: bool
    winner: Team | None


class _Start(NamedTuple):
    moves: int
    match: Match
    # For the chances before a deal: the move that ended the attack, and what came of it.
    ending: tuple[Move, _Standing] | None = None


def chances(
    replay: Replay,
    positions: Collection[int],
    *,
    seed: int,
    matches: int = 100,
    bot: BotSpec = "greedy",
    jobs: int | None = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Chances:
    """The chances after each number of moves in `positions`."""
    matches, seat = check_count(matches, "matches"), Seat.of(bot)
    replay.verify()
    starts = tuple(_starts(replay, positions))
    trials = _Trials(starts, seat, seed)
    standings: list[_Standing] = []
    winners: list[Team | None] = []
    count = len(starts) * matches
    with saving_fouls(), Runner(count, jobs, executor, progress) as runner:
        runner.run(trials.standing, range(count), standings.append)
        reached = [Counter(standings[place :: len(starts)]) for place in range(len(starts))]
        chosen = _to_play_on(standings, reached)
        runner.expected += len(chosen)
        runner.run(attrs.evolve(trials, chosen=chosen).winner, range(len(chosen)), winners.append)

    results = {each: Counter([each.winner] if each.over else []) for each in set(standings)}
    for trial, winner in zip(chosen, winners, strict=True):
        results[standings[trial]][winner] += 1
    found = Chances({}, {})
    for start, counts in zip(starts, reached, strict=True):
        if start.ending is None:
            found.at_decision[start.moves] = _mixed(counts, results)
        elif (real := start.ending[1]) in results:
            found.before_deal[start.moves] = _mixed(Counter([real]), results)
    return found


def _starts(replay: Replay, positions: Collection[int]) -> Iterator[_Start]:
    recording, moves = recording_of(replay), 0
    match = recording.kick_off()
    for _, record in rerun.inputs(recording.records):
        before = match.clone()
        rerun.feed(match, record)
        if isinstance(record, MoveMade):
            if moves in positions:
                yield _Start(moves, before)
            moves += 1
            after = _standing(match)
            if moves in positions and after.attacks > _standing(before).attacks and not after.over:
                yield _Start(moves, before, (record.move, after))
    if moves in positions:
        yield _Start(moves, match)


def _standing(match: Match) -> _Standing:
    table = game_of(match).table
    lead = table.goals[0] - table.goals[1]
    return _Standing(len(table.endings), lead, tuple(table.reds), match.over, match.winner)


def _to_play_on(standings: list[_Standing], reached: list[Counter[_Standing]]) -> tuple[int, ...]:
    """For each standing, as many of its trials as any one position has: the latest positions'."""
    wanted: Counter[_Standing] = Counter()
    for counts in reached:
        wanted |= counts
    trials: defaultdict[_Standing, list[int]] = defaultdict(list)
    for trial in sorted(range(len(standings)), key=lambda trial: -(trial % len(reached))):
        standing = standings[trial]
        if not standing.over and len(trials[standing]) < wanted[standing]:
            trials[standing].append(trial)
    return tuple(sorted(trial for each in trials.values() for trial in each))


def _mixed(counts: Counter[_Standing], results: dict[_Standing, Counter[Team | None]]) -> Shares:
    home, draw, away = (
        sum(n * results[each][winner] / results[each].total() for each, n in counts.items())
        / counts.total()
        for winner in _WINNERS
    )
    return home, draw, away


@attrs.frozen(eq=False)
class _Trials:
    """Early and late positions take turns, so that the work goes at an even pace."""

    starts: tuple[_Start, ...]
    seat: Seat
    seed: int
    chosen: tuple[int, ...] = ()

    def standing(self, trial: int) -> _Standing:
        return _standing(self._attack(trial)[0])

    def winner(self, number: int) -> Team | None:
        match, seed = self._attack(self.chosen[number])
        play_out(match, (self.seat, self.seat), seed)
        return match.winner

    def _attack(self, trial: int) -> tuple[Match, int]:
        repeat, place = divmod(trial, len(self.starts))
        start, seat, seed = self.starts[place], self.seat, match_seed(self.seed, repeat)
        if start.match.over:
            return start.match, seed
        match = Position(start.match, (seat, seat)).kick_off(seed)
        table, bots = game_of(match).table, {team: seat.bot() for team in Team}
        attacks = len(table.endings)
        if start.ending is not None:
            match.play(start.ending[0])
        while (team := match.to_act) is not None and len(table.endings) == attacks:
            let_move(match, team, bots[team], seat.name, seed)
        return match, seed
