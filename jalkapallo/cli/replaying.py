"""What `jalkapallo replay` does with each log."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import attrs

from jalkapallo import files
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.cli.output import say, say_data, say_json, say_problems
from jalkapallo.cli.replay_paging import Paging
from jalkapallo.cli.views import replay as replay_view
from jalkapallo.errors import InputError, JalkapalloError, UsageError
from jalkapallo.replay.edits import try_cards
from jalkapallo.replay.reading import read_log
from jalkapallo.replay.replay import Replay, before_resigning, seen_by, until
from jalkapallo.replay.writing import write_extract


@attrs.frozen(kw_only=True)
class Viewing:
    verify: bool
    at: int | None
    team: str | None
    partial: bool
    scenario: bool
    edited: CardDatabase | None
    output: str | None
    page: Paging | None
    force: bool
    lang: str
    as_json: bool

    def run(self, logs: Sequence[str]) -> bool:
        """Go through the logs, and say whether all were sound."""
        if len(logs) == 1:
            reports = [self._one(logs[0], told=True)]
        elif self.scenario or self.output or self.page:
            raise UsageError("Only one log at a time can be written to another file.")
        else:
            reports = [self._one_of_many(log) for log in logs]
        failed = sum("error" in report for report in reports)
        if self.as_json:
            seed = reports[0].get("seed") if len(logs) == 1 else None
            say_json({**({} if seed is None else {"seed": seed}), "logs": reports})
        elif self.verify and len(logs) > 1:
            say(f"{len(logs) - failed} of {len(logs)} logs verified.")
        return not failed

    def _one_of_many(self, log: str) -> dict[str, Any]:
        """One that fails does not keep the rest from being read."""
        try:
            return self._one(log, told=not self.verify)
        except JalkapalloError as error:
            problems = error.problems if isinstance(error, InputError) else []
            if problems:
                say_problems(problems, err=True)
            else:
                named = f"{log}: " if isinstance(error, UsageError) else ""
                say(f"error: {named}{error}", err=True, fg="red")
            return {"file": log, "error": str(error), "problems": [p.to_dict() for p in problems]}

    def _one(self, log: str, *, told: bool) -> dict[str, Any]:
        if not self.force and (output := self.page.file if self.page else self.output):
            files.check_not_inputs([output], [log])
        whole = read_log(log, partial=self.partial)
        if whole.damage is not None:
            message = f"{whole.damage.message} Read up to move {len(whole.moves)}."
            say_problems(
                [attrs.evolve(whole.damage, severity="warning", message=message)], err=True
            )
        if self.verify:
            whole.verify()
        replay = until(whole if self.team is None else seen_by(whole, self.team), self.at)
        more: dict[str, Any] = {"damage": whole.damage and whole.damage.to_dict()}
        if self.scenario:
            more["scenario"] = self._write_scenario(whole)
        elif self.edited is not None:
            trial = try_cards(replay, self.edited)
            more["with_cards"] = replay_view.trial_as_json(replay, trial)
            if not self.as_json:
                replay_view.say_trial(replay, trial, self.lang)
        elif self.page is not None:
            more["page"] = self.page.write(replay, self.lang, force=self.force, quiet=self.as_json)
        elif self.output:
            write_extract(replay, whole, self.output, force=self.force)
            self._say_written(self.output)
        elif not self.as_json:
            self._tell(replay, told=told)
        if not self.as_json:
            return {}
        return replay_view.as_json(replay, self.lang, verified=self.verify, told=told) | more

    def _tell(self, replay: Replay, *, told: bool) -> None:
        if told:
            replay_view.say_commentary(replay, self.lang)
            if not replay.over:
                replay_view.say_position(replay, self.lang)
        say(replay_view.summary(replay, self.lang, verified=self.verify))

    def _write_scenario(self, replay: Replay) -> str:
        from jalkapallo.project.scenarios.export import export_scenarios

        export = export_scenarios(before_resigning(replay), self.at)
        for reason in export.left_out:
            say(f"warning: {reason}", err=True, fg="yellow")
        if self.output:
            export.write(self.output, force=self.force)
            self._say_written(self.output)
        elif not self.as_json:
            say_data(export.content)
        return export.content.decode()

    def _say_written(self, output: str) -> None:
        if not self.as_json:
            say(f"Wrote {output}.")
