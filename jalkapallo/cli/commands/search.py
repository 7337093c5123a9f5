import click

from jalkapallo.cli import options


# A query may start with a minus, and click would find an -h inside -shirt:1.
@click.command(
    "search", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]}
)
@click.argument("words", metavar="[QUERY]", nargs=-1)
@click.option("--text", "with_text", is_flag=True, help="Add each card's rules text.")
@click.option(
    "--csv",
    is_flag=False,
    flag_value="-",
    metavar="[FILE.csv]",
    help="Print the cards as CSV, or write them to a file.",
)
@options.force
@options.cards
@options.lang
@options.variant
@options.as_json
@click.pass_context
def command(
    ctx: click.Context,
    words: tuple[str, ...],
    with_text: bool,
    csv: str | None,
    force: bool,
    sources: tuple[str, ...],
    lang: str,
    variant: str | None,
    as_json: bool,
) -> None:
    """Find cards by name, numbers, text or what their scripts do.

    Terms side by side must all match. With no query, every card is listed.

    \b
      wall  !"Hard Tackle"       part of a name, a whole name
      kind: tag: set: id:        what the card is
      name: text: script:        what it says
      rarity: artist: ruling:    also number: and any x- key
      is:legal  is:banned        also limited, reprint, changed, text-only
      attack>=4  attack>defence  also shirt, cost and copies
      does:cancel  on:scores     what its script does, and when
      -TERM  A or B  (...)       not, or, brackets
      order:cost  dir:desc       sorting
    """
    from jalkapallo.catalog.query.terms import misspelt_label
    from jalkapallo.catalog.variants import load_variant
    from jalkapallo.cli.loading import load_cards
    from jalkapallo.cli.output import say
    from jalkapallo.cli.views.card_phrases import PHRASES
    from jalkapallo.cli.views.cards import card_rows, say_card_table, say_cards_json

    if "-h" in words:
        say(ctx.get_help())
        return
    for word in words:
        if word.startswith("--"):
            from difflib import get_close_matches

            flags = [flag for param in ctx.command.params for flag in param.opts]
            raise click.NoSuchOption(word, possibilities=get_close_matches(word, flags), ctx=ctx)
    if csv and csv != "-" and not csv.lower().endswith(".csv"):
        csv, words = "-", (*words, csv)  # the query came after the option
    if csv == "-" and as_json:
        raise click.UsageError("Only one of --json and --csv can be printed.")
    cards, query = load_cards(sources), " ".join(words)
    rules = load_variant(variant) if variant else None
    found = cards.search(query, variant=rules, lang=lang)
    if csv:
        _write_csv(card_rows(found, lang, rules), csv, force=force)
    if as_json:
        say_cards_json(found, rules)
    elif not found:
        say(PHRASES["no match"](lang) + misspelt_label(query, cards, lang), err=True)
    elif not csv:
        say_card_table(found, lang, rules, with_text=with_text)
    elif csv != "-":
        say(f"Wrote {csv}")


def _write_csv(rows: list[list[str | int]], path: str, *, force: bool) -> None:
    from jalkapallo import files
    from jalkapallo.catalog.sheets.writing import to_delimited
    from jalkapallo.cli.output import say_data
    from jalkapallo.seals import Seal

    if path != "-":
        seal = Seal("search")
        sealed = [[*rows[0], "seal"], *([*row, ""] for row in rows[1:])]
        files.write_output(path, seal.on(to_delimited(sealed, ","), "csv"), seal, force=force)
    else:
        say_data(to_delimited(rows, ","))
