"""A deck's cards in a terminal: all of them, a hand of them, or those that come and go."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rich.cells import cell_len

from jalkapallo.cards.card import KINDS, Card
from jalkapallo.cards.variant import Variant
from jalkapallo.catalog.decks.comparison import DeckDiff
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.catalog.decks.hands import Hand
from jalkapallo.catalog.decks.lines import in_list_order
from jalkapallo.cli.output import say, say_table
from jalkapallo.cli.views.deck_phrases import PHRASES
from jalkapallo.cli.views.deck_stats import say_totals
from jalkapallo.errors import Problem, printable
from jalkapallo.phrases import Phrasebook


def say_deck(deck: Deck, variant: Variant, breaches: Sequence[Problem], lang: str) -> None:
    words = Phrasebook(PHRASES, lang)
    if title := ", ".join(
        filter(None, [deck.name, deck.author and words("by", author=deck.author)])
    ):
        say(title, bold=True)
    if deck.notes:
        say(deck.notes)
    if title or deck.notes:
        say()
    counts, stats = deck.counts, deck.stats(variant=variant)
    lines = _lines(counts, lang)
    headings = {kind: f"{words(kind)} ({n})" for kind, n in stats.kinds.items() if n}
    # The same in every kind's table, so that their columns line up.
    width = max(map(cell_len, [*lines.values(), *headings.values()]), default=0)
    at_fault = {breach.card for breach in breaches}
    for kind in filter(headings.get, KINDS):
        numbers = ("shirt", "attack", "defence") if kind == "player" else ()
        header = [headings[kind].ljust(width), words("cost").lower(), *map(words, numbers), ""]
        rows = [
            [line, card.cost, *(getattr(card, n) for n in numbers), "!" * (card.id in at_fault)]
            for card, line in lines.items()
            if card.kind == kind
        ]
        say_table(header, rows, "<" + ">" * (len(header) - 1))
        say()
    say_totals(stats, variant, lang)
    say(words("code", code=deck.code))
    for breach in breaches:
        say(printable(f"! {breach.message}"), fg="red")
    if not breaches:
        say(words("legal", variant=variant.name), fg="green")


def say_savings(change: DeckDiff, lang: str) -> None:
    say()
    say(PHRASES["could-go"](lang, cost=change.after.cost), bold=True)
    say_ins_and_outs(change, lang)


def say_ins_and_outs(change: DeckDiff, lang: str) -> None:
    cost = PHRASES["cost"](lang).lower()
    for sign, counts, colour in [("-", change.removed, "red"), ("+", change.added, "green")]:
        for card, line in _lines(counts, lang, [*change.removed, *change.added]).items():
            say(f"{sign} {line} ({cost} {card.cost})", fg=colour)


def say_hands(hands: Sequence[Hand], seed: int, lang: str) -> None:
    words = Phrasebook(PHRASES, lang)
    for number, hand in enumerate(hands, 1):
        say(words("hand", number=number) + f", {words('redrawn')}" * hand.redrawn, bold=True)
        held = Counter(hand.cards)
        for card in in_list_order(held, lang):
            what = words("shirt-n", shirt=card.shirt) if card.shirt else words(f"a-{card.kind}")
            for _ in range(held[card]):
                say(printable(f"  {what.lower():10}  {card.name.get(lang)}"))
        say()
    say(words("seed", seed=seed))


def _lines(counts: Mapping[Card, int], lang: str, among: Sequence[Card] = ()) -> dict[Card, str]:
    """Each card's count and name, with its id where another has the same name."""
    names = Counter(card.name.get(lang) for card in among or counts)
    return {
        card: printable(f"{counts[card]} {name}" + f" [{card.id}]" * (names[name] > 1))
        for card in in_list_order(counts, lang)
        for name in [card.name.get(lang)]
    }
