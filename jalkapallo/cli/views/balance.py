"""A balance report as a table in the terminal, and as CSV."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from jalkapallo.cli.output import say, say_table
from jalkapallo.cli.views.results import replay_command, say_results
from jalkapallo.lab.balance.report import blank_note
from jalkapallo.seals import Seal

if TYPE_CHECKING:
    from jalkapallo.lab.balance.report import BalanceReport, CardValue, Comparison
    from jalkapallo.lab.statistics.intervals import Estimate
    from jalkapallo.lab.tuning.tune import Edit

_FIGURES = ("value", "low", "high")
_COLUMNS = (
    *("id", "name", "kind", *_FIGURES, "verdict", "drawn", "played", "stuck", "cancelled"),
    *("no_effect", "match_seed", "move", "note"),
)
SEAL = Seal(
    "balance",
    rb"\xef\xbb\xbfid,name,kind,value,low,high,verdict,[\w,]+,bot,matches\r?\n"
    rb"([^\n]+,(strong|weak|fair|unclear),[^\n]+,\d+\r?\n)*+"
    rb"|<!doctype html>.{,400}<title>What each card is worth</title>"
    rb".*</div></main>\s*</body>\s*</html>",
)


def with_margin(estimate: Estimate | CardValue | Edit | None) -> str:
    if estimate is None or estimate.value is None or estimate.low is None:
        return ""
    # Adding 0.0 turns a rounded -0.0 into 0.0.
    return f"{round(estimate.value, 2) + 0.0:+.2f} ±{estimate.value - estimate.low:.2f}"


def say_report(report: BalanceReport) -> None:
    say_results(report.results)
    say()
    if report.against is None:
        _say_values(report)
    else:
        _say_changes(report, report.against)
    for card in report.cards:
        if card.note:
            say(
                f"{card.id}{' has no value.' if card.value is None else ':'} {card.note}",
                fg="yellow",
            )
    verdicts = Counter(card.verdict for card in report.cards)
    say()
    say(
        ", ".join(f"{verdicts[name]} {name}" for name in ("strong", "weak", "fair", "unclear"))
        + f", as {report.bot} plays. Fair is within ±{report.tolerance:g} goals of an average card."
    )
    if report.note:
        say(report.note, fg="yellow")
    if report.against is None:
        say("The shares are of the times it was drawn. Idle is played to no effect.")
        say(f"To log a card's match: {replay_command(report.results)}")


def _named(card: CardValue) -> str:
    return f"{card.id} (blank)" if blank_note(card.card) else card.id


def _say_values(report: BalanceReport) -> None:
    header = ("card", "value", "verdict", "drawn", "played", "stuck", "cancelled", "idle", "match")
    rows = []
    for card in report.cards:
        counts = card.played, card.stuck, card.cancelled, card.no_effect
        shares = [f"{count / card.drawn:.0%}" if card.drawn else "" for count in counts]
        head = _named(card), with_margin(card), card.verdict, f"{card.drawn:,}"
        rows.append((*head, *shares, "" if card.match_seed is None else card.match_seed))
    say_table(header, rows, "<><>>>>>>")


def _say_changes(report: BalanceReport, against: Comparison) -> None:
    rows = []
    for name, change in against.changes.items():
        form = ".2f" if name == "goals_per_match" else ".1%"
        old, new = against.results.intervals[name].value, report.results.intervals[name].value
        moved = f"{change.value:+{form}} ±{change.high - change.value:{form}}"
        label = name.replace("_per_", " a ").replace("_", " ")
        rows.append((label, f"{old:{form}}", f"{new:{form}}", moved))
    say_table(("", "old", "new", "change"), rows, "<>>>")
    say()
    marks = dict.fromkeys(against.added, "added") | dict.fromkeys(against.edited, "edited")
    say_table(
        ("card", "", "old", "new", "change", "verdict"),
        [
            (
                _named(card),
                marks.get(card.id, ""),
                *map(with_margin, (card.old, card, card.change)),
                card.verdict,
            )
            for card in sorted(report.cards, key=lambda card: card.id not in marks)
        ],
        "<<>>><",
    )
    if against.removed:
        say(f"Removed: {', '.join(against.removed)}")


def as_csv(report: BalanceReport, lang: str) -> bytes:
    from jalkapallo.catalog.sheets.writing import to_delimited

    paired = () if report.against is None else ("old", "change")
    header = [*_COLUMNS, *(f"{name}_{end}" for name in paired for end in _FIGURES)]
    rows: list[list[str | int | float]] = [[*header, "bot", "matches", "seal"]]
    for card in report.cards:
        cells = card.to_dict(lang=lang)
        cells |= {f"{name}_{end}": x for name in paired for end, x in (cells[name] or {}).items()}
        cells["note"] = " ".join(filter(None, (card.note, report.note)))
        if card.match_seed is not None:
            # A spreadsheet would keep only 15 digits of it as a number.
            cells["match_seed"] = f"{card.match_seed:_}"
        row = [cells.get(name) for name in header]
        shown = ["" if x is None else round(x, 4) if isinstance(x, float) else x for x in row]
        rows.append([*shown, report.bot, report.matches, ""])
    return SEAL.on(to_delimited(rows, ","), "csv")  # type: ignore[arg-type]
