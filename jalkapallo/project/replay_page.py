"""`write_replay_page`: a match as a web page, with the lab's chances if they are wanted."""

from __future__ import annotations

import os
from collections.abc import Callable
from concurrent.futures import Executor
from pathlib import Path

from jalkapallo import files
from jalkapallo.bots.loading import BotSpec, bot_name
from jalkapallo.cards.text import check_language
from jalkapallo.catalog.formats.values import shown
from jalkapallo.engine.match import Match
from jalkapallo.engine.moves import Team
from jalkapallo.engine.rng import seed_or_drawn
from jalkapallo.errors import OutputError, UsageError
from jalkapallo.render.web.replay_chart import Forecast
from jalkapallo.render.web.replay_page import SIGNATURE, replay_html
from jalkapallo.replay.replay import Replay, replay_of, seen_by

MATCHES = 100
_POSITIONS = 120


def write_replay_page(
    match: Match | Replay,
    path: files.StrPath,
    *,
    as_team: Team | str | None = None,
    lang: str = "en",
    chances: bool = False,
    matches: int = MATCHES,
    bot: BotSpec = "greedy",
    seed: int | None = None,
    jobs: int | None = 1,
    executor: Executor | None = None,
    progress: Callable[[int, int], None] | None = None,
    force: bool = False,
) -> None:
    """Write a match, finished or not, as one web page that needs no other file and no network.

    Args:
        match: A match, or a log that has been read.
        path: The file. An older replay page there is replaced.
        as_team: Put in the file only what this team may know.
        lang: `en` or `fi`.
        chances: Add a chart of each team's chance of winning. It needs the hidden cards.
        matches: How many matches the chart plays from each position.
        bot: Plays both teams in them.
        seed: Decides them. Without it one is drawn, which the page names.
        jobs: As for `simulate`.
        executor: As for `simulate`.
        progress: As for `simulate`.
        force: Replace the file even if it is not a replay page.

    Raises:
        OutputError: The file cannot be written.
        UsageError: Chances were asked for a page that is one team's.
    """
    if not isinstance(match, Match | Replay) or not isinstance(path, str | os.PathLike):
        raise UsageError(f"Give a match and a path, not {shown(match)} and {shown(path)}.")
    check_language(lang)
    replay = replay_of(match) if isinstance(match, Match) else match
    if as_team is not None:
        replay = seen_by(replay, as_team)
    if not force and _is_other_file(Path(path)):  # before the simulation, which takes a while
        raise OutputError(
            f"{os.fspath(path)}: is not a replay page. Use --force (force=True) to replace it."
        )
    forecast = None
    if chances:
        from jalkapallo.lab.chances import chances as simulated

        if replay.as_team is not None:
            raise UsageError(
                "Chances are played out with both hands, so they would tell one team "
                "of the other's cards. Leave out either the chances or the team."
            )
        seed, positions = seed_or_drawn(seed), _positions(len(replay.moves))
        shares = simulated(
            replay,
            positions,
            seed=seed,
            matches=matches,
            bot=bot,
            jobs=jobs,
            executor=executor,
            progress=progress,
        )
        by_move = dict(zip(positions, shares, strict=True))
        forecast = Forecast(shares=by_move, matches=matches, bot=bot_name(bot), seed=seed)
    files.write(path, replay_html(replay, lang, forecast))


def _positions(moves: int) -> list[int]:
    """After every move or, in a long match, after evenly spaced ones."""
    return sorted({moves * each // _POSITIONS for each in range(_POSITIONS + 1)})


def _is_other_file(path: Path) -> bool:
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises for some names
        return False
    try:
        with path.open("rb") as file:
            return file.read(len(SIGNATURE)) not in (b"", SIGNATURE.encode())
    except OSError:
        return True
