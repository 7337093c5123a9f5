"""`write_replay_page`: a match as a web page, with the lab's chances if they are wanted."""

from __future__ import annotations

import os
from collections.abc import Callable
from concurrent.futures import Executor

from jalkapallo import files
from jalkapallo.bots.loading import BotSpec, bot_name
from jalkapallo.catalog.formats.values import shown
from jalkapallo.engine.match import Match
from jalkapallo.engine.moves import Team
from jalkapallo.engine.rng import seed_or_drawn
from jalkapallo.errors import UsageError
from jalkapallo.phrases import check_language
from jalkapallo.render.web.replay_chart import Forecast
from jalkapallo.render.web.replay_page import replay_html
from jalkapallo.replay.replay import Replay, seen_by
from jalkapallo.seals import Seal

MATCHES = 100
_POSITIONS = 200
_SEAL = Seal(
    "replay", rb"<!doctype html><!-- jalkapallo replay -->.*</script>\s*</body>\s*</html>\s*"
)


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
        path: The file. A replay page there is replaced, unless it has been edited.
        as_team: Put in the file only what this team may know.
        lang: `en` or `fi`.
        chances: Add a chart of each team's chance of winning. It needs the hidden cards.
        matches: How many times the chart plays on from each position.
        bot: Plays both teams in them.
        seed: Decides them. Without it one is drawn, which the page names.
        jobs: As for `simulate`.
        executor: As for `simulate`.
        progress: As for `simulate`.
        force: Replace the file whatever it is.

    Raises:
        OutputError: The file cannot be written.
        UsageError: Chances were asked for a page that is one team's.
    """
    if not isinstance(match, Match | Replay) or not isinstance(path, str | os.PathLike):
        raise UsageError(f"Give a match and a path, not {shown(match)} and {shown(path)}.")
    check_language(lang)
    replay = Replay.of(match) if isinstance(match, Match) else match
    if as_team is not None:
        replay = seen_by(replay, as_team)
    files.check_outputs([path], _SEAL, force=force)
    forecast = None
    if chances:
        from jalkapallo.lab.chances import chances as simulated

        if replay.as_team is not None:
            raise UsageError(
                "Chances are played out with both hands, so they would tell one team "
                "of the other's cards. Leave out either the chances or the team."
            )
        seed, positions = seed_or_drawn(seed), _positions(len(replay.moves))
        at_decision, before_deal = simulated(
            replay,
            positions,
            seed=seed,
            matches=matches,
            bot=bot,
            jobs=jobs,
            executor=executor,
            progress=progress,
        )
        forecast = Forecast(
            shares=at_decision,
            before_deal=before_deal,
            matches=matches,
            bot=bot_name(bot),
            seed=seed,
        )
    page = _SEAL.on(replay_html(replay, lang, forecast), "html")
    files.write_output(path, page, _SEAL, force=force)


def _positions(moves: int) -> set[int]:
    """After every move or, in a long match, after evenly spaced ones."""
    return {moves * each // _POSITIONS for each in range(_POSITIONS + 1)}
