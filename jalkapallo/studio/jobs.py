"""What a run can do. Each job gives `tell` its news, as JSON data that is laid over the last."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import attrs

import jalkapallo as jp

Tell = Callable[..., None]


def measure(tell: Tell, cards: jp.CardDatabase, **options: Any) -> None:
    trail: list[tuple[int, float, float, float]] = []

    def show(report: jp.BalanceReport) -> None:
        one = report.cards[0]
        if options["only"] and not (one.value is None or one.low is None or one.high is None):
            trail.append((report.matches, one.low, one.value, one.high))
            if len(trail) > 200:
                del trail[1:-1:2]
        tell(report={lang: report.to_dict(lang=lang) for lang in ("en", "fi")}, trail=trail)

    show(jp.balance(cards, on_report=show, **_working(tell), **options))


def tune(tell: Tell, cards: jp.CardDatabase, card: str, **options: Any) -> None:
    tuning = jp.tune(cards, card, **_working(tell), **options)
    texts = [{lang: edit.card.rules_text(lang) for lang in ("en", "fi")} for edit in tuning.edits]
    tell(tuning=tuning.to_dict(), texts=texts)


def complete(tell: Tell, cards: jp.CardDatabase, **options: Any) -> None:
    built = jp.build_deck(cards, **_working(tell), **options)
    tell(code=built.deck.code, points=attrs.asdict(built.points), matches=built.matches)


def try_out(
    tell: Tell,
    cards: jp.CardDatabase,
    decks: tuple[jp.Deck, jp.Deck],
    matches: int,
    bot: str,
    variant: jp.Variant,
) -> None:
    """Half at home and half away."""
    half = max(1, matches // 2)
    home, away = (
        jp.simulate(
            cards,
            decks=pair,
            matches=half,
            home=bot,
            away=bot,
            variant=variant,
            **_working(tell, before, 2 * half),
        )
        for pair, before in ((decks, 0), (decks[::-1], half))
    )
    wins, losses = home.home_wins + away.away_wins, home.away_wins + away.home_wins
    tell(wins=wins, draws=home.draws + away.draws, losses=losses)


def print_out(tell: Tell, cards: list[jp.Card] | jp.Deck, folder: Path, **options: Any) -> None:
    with tempfile.TemporaryDirectory(prefix=".studio-", dir=folder) as scratch:
        pdf = Path(scratch, "cards.pdf")
        result = jp.print_cards(cards, pdf, progress=_working(tell)["progress"], **options)
        warnings = [problem.message for problem in result.problems]
        tell(file=pdf.read_bytes(), cards=result.cards, warnings=warnings)


def _working(tell: Tell, before: int = 0, whole: int | None = None) -> dict[str, Any]:
    return {
        "jobs": None,
        "progress": lambda done, total: tell(done=before + done, total=whole or total),
    }
