"""A balance report as a table in the terminal, and as CSV."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from jalkapallo.cli.output import say, say_table
from jalkapallo.cli.views.lab_phrases import PHRASES
from jalkapallo.cli.views.results import replay_command, say_results, shown
from jalkapallo.lab.balance.card_value import CardValue, blank_note
from jalkapallo.phrases import Phrasebook
from jalkapallo.seals import Seal
from jalkapallo.words import listed, number, percent, signed

if TYPE_CHECKING:
    from jalkapallo.lab.balance.pairs import Pair
    from jalkapallo.lab.balance.report import BalanceReport, Comparison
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


def with_margin(estimate: Estimate | CardValue | Pair | Edit | None, lang: str = "en") -> str:
    if estimate is None or estimate.value is None or estimate.low is None:
        return ""
    return f"{signed(estimate.value, lang)} ±{number(estimate.value - estimate.low, lang)}"


def say_report(report: BalanceReport, lang: str) -> None:
    word = Phrasebook(PHRASES, lang)
    say_results(report.results, report.findings(lang=lang), lang)
    say()
    if report.against is None:
        _say_values(report, word)
    else:
        _say_changes(report, report.against, word)
    for card in report.cards:
        if card.outclasses:
            say(word("card outclasses", card=card.id, cards=listed(card.outclasses, lang=lang)))
        if card.note:
            head = word("no value", card=card.id) if card.value is None else f"{card.id}:"
            say(f"{head} {card.note}", fg="yellow")
    if report.pairs is not None:
        say()
        if report.pairs:
            rows = [(" + ".join(pair.cards), with_margin(pair, lang)) for pair in report.pairs]
            say_table((word("pairs").lower(), word("value").lower()), rows, "<>")
        say(word("reading pairs" if report.pairs else "no pairs"))
    verdicts = Counter(card.verdict for card in report.cards)
    counts = {each: verdicts[each] for each in ("strong", "weak", "fair", "unclear")}
    say()
    tolerance = number(report.tolerance, lang, None)
    say(word("verdicts", **counts, bot=report.bot, tolerance=tolerance))
    if report.note:
        say(report.note, fg="yellow")
    if report.against is None:
        if any(card.worth is not None for card in report.cards):
            say(f"{word('reading worth')} {word('blank', value=with_margin(report.blank, lang))}")
        else:
            say(word("no worth"))
        say(word("shares"))
        say(word("log card", command=replay_command(report.results)))


def _named(card: CardValue, word: Phrasebook) -> str:
    return word("as blank", card=card.id) if blank_note(card.card) else card.id


def _say_values(report: BalanceReport, word: Phrasebook) -> None:
    titles = "card", "value", "verdict", "worth", "suggested cost", "drawn", "played", "stuck"
    header = [word(title).lower() for title in (*titles, "cancelled", "idle", "match seed")]
    rows, lang = [], word.lang
    for card in report.cards:
        counts = card.played, card.stuck, card.cancelled, card.no_effect
        shares = [percent(count / card.drawn, lang) if card.drawn else "" for count in counts]
        head = _named(card, word), with_margin(card, lang), word(card.verdict)
        worth = "" if card.worth is None else number(card.worth, lang, 1)
        figures = worth, card.suggested_cost or "", number(card.drawn, lang, 0), *shares
        rows.append((*head, *figures, "" if card.match_seed is None else card.match_seed))
    say_table(header, rows, "<><>>>>>>>>")


def _say_changes(report: BalanceReport, against: Comparison, word: Phrasebook) -> None:
    rows, lang = [], word.lang
    for name, change in against.changes.items():
        old, new = against.results.intervals[name].value, report.results.intervals[name].value
        figures = old, new, change.value, change.high - change.value
        *both, moved, margin = (shown(name, figure, lang) for figure in figures)
        rows.append((word(name).lower(), *both, f"{'+' * (moved[0] != '-')}{moved} ±{margin}"))
    versions = word("old"), word("new"), word("change").lower()
    say_table(("", *versions), rows, "<>>>")
    say()
    marks = {card: word(mark) for mark in ("added", "edited") for card in getattr(against, mark)}
    say_table(
        (word("card").lower(), "", *versions, word("verdict").lower()),
        [
            (
                _named(card, word),
                marks.get(card.id, ""),
                *(with_margin(figure, lang) for figure in (card.old, card, card.change)),
                word(card.verdict),
            )
            for card in sorted(report.cards, key=lambda card: card.id not in marks)
        ],
        "<<>>><",
    )
    if against.removed:
        say(word("gone", cards=", ".join(against.removed)))


def as_csv(report: BalanceReport, lang: str) -> bytes:
    from jalkapallo.catalog.sheets.writing import to_delimited

    paired = () if report.against is None else ("old", "change")
    header = [*_COLUMNS, *(f"{name}_{end}" for name in paired for end in _FIGURES)]
    header += "bot", "matches", "worth", "suggested_cost", "outclasses", "seal"
    rows: list[list[str | int | float]] = [[*header]]
    for card in report.cards:
        cells = card.to_dict(lang=lang)
        cells |= {"bot": report.bot, "matches": report.matches}
        cells["outclasses"] = " ".join(card.outclasses)
        cells |= {f"{name}_{end}": x for name in paired for end, x in (cells[name] or {}).items()}
        cells["note"] = " ".join(filter(None, (card.note, report.note)))
        if card.match_seed is not None:
            # A spreadsheet would keep only 15 digits of it as a number.
            cells["match_seed"] = f"{card.match_seed:_}"
        row = [cells.get(name) for name in header]
        rows.append(["" if x is None else round(x, 4) if isinstance(x, float) else x for x in row])
    return SEAL.on(to_delimited(rows, ","), "csv")  # type: ignore[arg-type]
