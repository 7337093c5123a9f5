from collections.abc import Callable
from itertools import islice
from typing import Any

import click

from jalkapallo.cli import deck_build, options

_MOST_HANDS = 10_000

_deck = click.argument("source", metavar="DECK", type=options.DECK)


def _shared(function: Callable[..., None]) -> Callable[..., None]:
    return options.cards(options.variant(options.lang(options.as_json(function))))


@click.group("deck")
def command() -> None:
    """Check, study, compare, share and build decks.

    A DECK is a deck list's file, a deck code, the name of a shipped deck, or - for a list or a
    code on standard input. The variant is league unless the project or --variant names another.
    """


command.add_command(deck_build.command)


@command.command("check")
@_deck
@_shared
def check(source: str, as_json: bool, **setting: Any) -> None:
    """List every breach of the variant's deck rules."""
    from jalkapallo.cli.deck_desk import Desk
    from jalkapallo.cli.output import say, say_json, say_problems

    desk = Desk(**setting)
    listed = desk.read(source)
    breaches = desk.check(listed)
    if as_json:
        say_json(desk.verdict(breaches))
    elif breaches:
        say_problems(breaches)
    else:
        say(desk.words("legal", variant=desk.rules.name), fg="green")
    if breaches:
        raise click.exceptions.Exit(1)


@command.command("show")
@_deck
@_shared
def show(source: str, as_json: bool, **setting: Any) -> None:
    """Show the deck by kind, with shirts, costs and any breach.

    For a deck that is over the budget, it adds a few changes that would meet it.
    """
    from jalkapallo.catalog.decks.budget import within_budget
    from jalkapallo.catalog.decks.deck import deck_record
    from jalkapallo.cli.deck_desk import Desk, by_id
    from jalkapallo.cli.output import say_json
    from jalkapallo.cli.views.decks import say_deck, say_savings

    desk = Desk(**setting)
    listed = desk.read(source)
    deck, rules = listed.deck, desk.rules
    breaches = desk.check(listed)
    savings = deck.diff(within_budget(deck, desk.cards, rules), variant=rules)
    if as_json:
        money = {"cost": deck.cost, "budget": rules.deck.budget}
        advice = {"could_go": by_id(savings.removed), "could_come": by_id(savings.added)}
        say_json(deck_record(deck, desk.lang) | money | desk.verdict(breaches) | advice)
        return
    say_deck(deck, rules, breaches, desk.lang)
    if savings:
        say_savings(savings, desk.lang)


@command.command("stats")
@_deck
@click.option(
    "--holding",
    "queries",
    metavar="QUERY",
    multiple=True,
    help="Add the odds of holding a card that matches this search. Repeat it for several.",
)
@_shared
def stats(source: str, queries: tuple[str, ...], as_json: bool, **setting: Any) -> None:
    """Show kinds, shirts, cost and exact opening odds.

    "First draw" leaves out the redraw of a hand that has no shirt 1 player (H3). "After redraw"
    counts it, and is for the hand that the team keeps.
    """
    from jalkapallo.catalog.query.terms import misspelt_label
    from jalkapallo.cli.deck_desk import Desk
    from jalkapallo.cli.output import say, say_json
    from jalkapallo.cli.views.deck_stats import odds_record, say_stats, stats_record

    desk = Desk(**setting)
    deck, rules = desk.read(source).deck, desk.rules
    holding = {query: deck.odds(query, variant=rules) for query in queries}
    if as_json:
        held = [{"query": query, **odds_record(odds)} for query, odds in holding.items()]
        say_json(stats_record(deck.stats(variant=rules), rules) | {"holding": held})
    else:
        say_stats(deck.stats(variant=rules), holding, rules, desk.lang)
    for query in holding:
        if not deck.cards.search(query, variant=rules):
            hint = misspelt_label(query, desk.cards, desk.lang)
            say(desk.words("holds-none", query=query, hint=hint), err=True, fg="yellow")


@command.command("diff")
@click.argument("old", metavar="DECK", type=options.DECK)
@click.argument("new", metavar="OTHER", type=options.DECK)
@click.option("--exit-code", is_flag=True, help="Exit with 1 if the decks differ.")
@_shared
def diff(old: str, new: str, exit_code: bool, as_json: bool, **setting: Any) -> None:
    """Show the cards in and out from DECK to OTHER, and what that does.

    The odds are for the hand that the team keeps, after any redraw (H3).
    """
    from jalkapallo.cli.deck_desk import Desk, by_id
    from jalkapallo.cli.output import say, say_json
    from jalkapallo.cli.views.deck_stats import say_comparison, stats_record
    from jalkapallo.cli.views.decks import say_ins_and_outs

    desk = Desk(**setting)
    change = desk.read(old).deck.diff(desk.read(new).deck, variant=desk.rules)
    if as_json:
        before, after = (stats_record(each, desk.rules) for each in (change.before, change.after))
        cards = {"added": by_id(change.added), "removed": by_id(change.removed)}
        say_json(cards | {"before": before, "after": after})
    elif change:
        added, removed = sum(change.added.values()), sum(change.removed.values())
        say_ins_and_outs(change, desk.lang)
        say(desk.words("in-and-out", added=added, removed=removed) + "\n")
        say_comparison(change.before, change.after, desk.lang)
    else:
        say(desk.words("same"))
    if exit_code and change:
        raise click.exceptions.Exit(1)


@command.command("hand")
@_deck
@click.option(
    "-n",
    "--hands",
    "count",
    type=click.IntRange(1, _MOST_HANDS),
    default=1,
    show_default=True,
    help="How many hands to draw.",
)
@options.seed
@_shared
def hand(source: str, count: int, seed: int | None, as_json: bool, **setting: Any) -> None:
    """Draw sample opening hands, with the redraw (H3)."""
    from jalkapallo.catalog.decks.hands import opening_hands
    from jalkapallo.catalog.decks.lines import in_list_order
    from jalkapallo.cli.deck_desk import Desk
    from jalkapallo.cli.output import say_json
    from jalkapallo.cli.views.decks import say_hands
    from jalkapallo.engine.rng import seed_or_drawn

    desk, seed = Desk(**setting), seed_or_drawn(seed)
    hands = list(islice(opening_hands(desk.read(source).deck, desk.rules, seed), count))
    if as_json:
        ids = [[card.id for card in in_list_order(each.cards)] for each in hands]
        redrawn = [each.redrawn for each in hands]
        say_json({"variant": desk.rules.name, "seed": seed, "hands": ids, "redrawn": redrawn})
    else:
        say_hands(hands, seed, desk.lang)


@command.command("code")
@_deck
@options.cards
@options.any_variant
@options.lang
@options.as_json
def code(source: str, as_json: bool, **setting: Any) -> None:
    """Print the deck's code, to paste wherever a deck is asked for."""
    from jalkapallo.cli.deck_desk import Desk
    from jalkapallo.cli.output import say, say_json

    deck = Desk(**setting).read(source).deck
    if as_json:
        say_json({"code": deck.code})
    else:
        say(deck.code)


@command.command("list")
@_deck
@options.cards
@options.lang
@options.any_variant
@options.as_json
def list_(source: str, as_json: bool, **setting: Any) -> None:
    """Print the deck as a tidy deck list."""
    from jalkapallo.catalog.decks.deck import deck_record
    from jalkapallo.cli.deck_desk import Desk
    from jalkapallo.cli.output import say, say_json

    desk = Desk(**setting)
    deck = desk.read(source).deck
    if as_json:
        say_json(deck_record(deck, desk.lang))
    else:
        say(deck.as_list(cards=desk.cards, lang=desk.lang).removesuffix("\n"))
