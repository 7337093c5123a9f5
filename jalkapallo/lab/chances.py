"""Each team's chance of winning, from positions of a recorded match."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from concurrent.futures import Executor
from typing import TYPE_CHECKING

import attrs

from jalkapallo.bots.loading import BotSpec
from jalkapallo.lab.results import result_of
from jalkapallo.lab.running.fixture import Seat, match_seed, play_out, saving_fouls
from jalkapallo.lab.running.runner import Progress, Runner, check_count
from jalkapallo.lab.simulate import Position

if TYPE_CHECKING:
    from jalkapallo.replay.replay import Replay


def chances(
    replay: Replay,
    positions: Iterable[int],
    *,
    seed: int,
    matches: int = 100,
    bot: BotSpec = "greedy",
    jobs: int | None = 1,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> list[tuple[float, float, float]]:
    """The shares of home wins, draws and away wins after each number of moves in `positions`.

    They are what `simulate` gives from there with the same seed.
    """
    matches, seat = check_count(matches, "matches"), Seat.of(bot)
    starts = tuple(Position(replay.resume(at=at), (seat, seat)) for at in positions)
    counts: Counter[tuple[int, str]] = Counter()
    total = len(starts) * matches
    with saving_fouls(), Runner(total, jobs, executor, progress) as runner:
        runner.run(_Job(starts, seed), range(total), lambda result: counts.update([result]))
    return [
        (
            counts[place, "home_wins"] / matches,
            counts[place, "draws"] / matches,
            counts[place, "away_wins"] / matches,
        )
        for place in range(len(starts))
    ]


@attrs.frozen(eq=False)
class _Job:
    starts: tuple[Position, ...]
    seed: int

    def __call__(self, number: int) -> tuple[int, str]:
        # Early and late positions take turns, so that the work goes at an even pace.
        repeat, place = divmod(number, len(self.starts))
        start = self.starts[place]
        match, seed = start.match, match_seed(self.seed, repeat)
        if not match.over:
            match = start.kick_off(seed)
            play_out(match, start.seats, seed)
        return place, result_of(match.score)
