"""What `jalkapallo replay --html` does with a log."""

from __future__ import annotations

from typing import Any

import attrs

from jalkapallo.cli.lab_options import workforce
from jalkapallo.cli.output import say
from jalkapallo.engine.rng import seed_or_drawn
from jalkapallo.replay.replay import Replay


@attrs.frozen
class Paging:
    file: str
    chances: bool
    matches: int | None
    bot: str
    seed: int | None
    jobs: int | None

    def write(self, replay: Replay, lang: str, *, force: bool, quiet: bool) -> dict[str, Any]:
        """Write the page, and give what `--json` says of it."""
        from jalkapallo.project.replay_page import MATCHES, write_replay_page

        chart: dict[str, Any] = {}
        if self.chances:
            seed, matches = seed_or_drawn(self.seed), self.matches or MATCHES
            chart = {"seed": seed, "matches": matches, "bot": self.bot}
            with workforce("Playing on from each move", self.jobs, None) as on:
                write_replay_page(
                    replay, self.file, lang=lang, force=force, chances=True, **chart, **on
                )
        else:
            write_replay_page(replay, self.file, lang=lang, force=force)
        if not quiet:
            said = f" The chances have the seed {chart['seed']}." if chart else ""
            say(f"Wrote {self.file}.{said}")
        return {"file": self.file, "chances": chart or None}
