import click

from jalkapallo.cli import options


# A query may start with a minus, and click would find an -h inside -shirt:1.
@click.command(
    "search", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]}
)
@click.argument("words", metavar="[QUERY]", nargs=-1)
@click.option("--text", "with_text", is_flag=True, help="Add each card's rules text.")
@options.cards
@options.lang
@options.any_variant
@options.as_json
@click.pass_context
def command(
    ctx: click.Context,
    words: tuple[str, ...],
    with_text: bool,
    sources: tuple[str, ...],
    lang: str,
    as_json: bool,
) -> None:
    """Find cards by name, numbers, text or what their scripts do.

    Terms side by side must all match. With no query, every card is listed.

    \b
      wall  !"Hard Tackle"       part of a name, a whole name
      kind: tag: set: id:        what the card is
      name: text: script:        what it says
      attack>=4  attack>defence  also shirt, cost and copies
      does:cancel  on:scores     what its script does, and when
      -TERM  A or B  (...)       not, or, brackets
      order:cost  dir:desc       sorting
    """
    from jalkapallo.catalog.query.terms import misspelt_label
    from jalkapallo.cli.loading import load_cards
    from jalkapallo.cli.output import say
    from jalkapallo.cli.views.cards import say_card_table, say_cards_json

    if "-h" in words:
        say(ctx.get_help())
        return
    for word in words:
        if word.startswith("--"):
            from difflib import get_close_matches

            flags = [flag for param in ctx.command.params for flag in param.opts]
            raise click.NoSuchOption(word, possibilities=get_close_matches(word, flags), ctx=ctx)
    cards, query = load_cards(sources), " ".join(words)
    found = cards.search(query)
    if as_json:
        say_cards_json(found)
    elif found:
        say_card_table(found, lang, with_text=with_text)
    else:
        say(f"No card matches.{misspelt_label(query, cards)}", err=True)
