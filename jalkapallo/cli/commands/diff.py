import click

from jalkapallo.cli import options


@click.command("diff")
@click.argument("old", type=click.Path(readable=False))
@click.argument("new", type=click.Path(readable=False))
@click.option("--exit-code", is_flag=True, help="Exit with 1 if any card differs.")
@options.lang
@options.as_json
def command(old: str, new: str, exit_code: bool, lang: str, as_json: bool) -> None:
    """Say what changed between two sets, card by card.

    OLD and NEW are card files in any format, folders or bundled sets.
    """
    from jalkapallo.catalog.diff import diff
    from jalkapallo.cli import output
    from jalkapallo.errors import printable

    found = diff(old, new)
    if as_json:
        output.say_json(found.to_dict())
    elif not found:
        output.say("No card has changed.")
    else:
        for sign, cards, colour in [("+", found.added, "green"), ("-", found.removed, "red")]:
            for card in cards:
                output.say(printable(f"{sign} {card.id} ({card.name.get(lang)})"), fg=colour)
        for change in found.changed:
            output.say(printable(f"~ {change.id} ({change.new.name.get(lang)})"), fg="yellow")
            for key in change.keys:
                for line in _lines(key, getattr(change.old, key), getattr(change.new, key)):
                    output.say(printable(f"    {line}"))
        counts = len(found.added), len(found.removed), len(found.changed)
        output.say("{} added, {} removed, {} changed.".format(*counts), bold=True)
    if exit_code and found:
        raise click.exceptions.Exit(1)


def _lines(key: str, old: object, new: object) -> list[str]:
    from jalkapallo.cards.text import Text
    from jalkapallo.phrases import LANGUAGES

    if isinstance(old, Text):
        pairs = {f"{key}_{lang}": (getattr(old, lang), getattr(new, lang)) for lang in LANGUAGES}
        return [
            line for key, pair in pairs.items() if pair[0] != pair[1] for line in _lines(key, *pair)
        ]
    before, after = (
        f"[{', '.join(each)}]"
        if isinstance(each, tuple)
        else f'"{each}"'
        if isinstance(each, str)
        else each
        for each in (old, new)
    )
    return [f"{key}: {before} -> {after}"]
