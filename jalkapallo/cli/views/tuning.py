"""What `tune` found, in the terminal. An edit's lines are YAML, ready to paste."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jalkapallo.cli.output import say
from jalkapallo.cli.views.balance import with_margin
from jalkapallo.words import counted

if TYPE_CHECKING:
    from jalkapallo.lab.tuning.tune import Tuning


def say_tuning(tuning: Tuning, lang: str) -> None:
    before = tuning.before
    card = before.card
    say(
        f"{card.name.get(lang)} ({card.id}) is {before.verdict}: {with_margin(before)} goals, "
        f"as {tuning.bot} plays.",
        bold=True,
    )
    if before.note:
        say(before.note, fg="yellow")
    if before.verdict == "fair":
        say("It needs no edit.")
    elif tuning.edits:
        say("Each of these edits makes it fair. The smallest is first.")
        for edit in tuning.edits:
            found = f"{with_margin(edit)} in {edit.matches:,} fresh matches"
            say(f"\n    # {found}, played {edit.played:.0%} of the times drawn", fg="green")
            for line in edit.lines:
                say(f"    {line}")
        if card.text and any(edit.card.script != card.script for edit in tuning.edits):
            say("\nThe card has a text of its own: change that with the script.", fg="yellow")
    elif tuning.rejected:
        say("No edit was confirmed as fair. More matches, with -n, may settle the nearest:")
        for edit in sorted(tuning.rejected, key=lambda edit: abs(edit.value)):
            say(f"    {', '.join(edit.lines)} is {edit.verdict}: {with_margin(edit)}")
    elif tuning.tried:
        say("No edit that was tried makes it fair. Give it another effect or condition.")
    else:
        say("No edit could be tried: it has no number to change, or the matches were too few.")
    say()
    say(
        f"{counted(tuning.tried, 'edit', 'edits')} tried in "
        f"{counted(tuning.matches, 'match', 'matches')}, seed {tuning.seed}"
    )
