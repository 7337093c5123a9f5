import click

from jalkapallo.cli import lab_options, options

_HUMAN = "human"


@click.command("play")
@click.argument("more", nargs=-1, metavar="", shell_complete=options.complete_card)
@click.option("--home", metavar="WHO", help="human, or a BOT.  [default: human]")
@click.option(
    "--away", metavar="WHO", help="The same.  [default: greedy, or human if home is a bot]"
)
@click.option(
    "--hand",
    multiple=True,
    metavar="CARD...",
    shell_complete=options.complete_card,
    help="Start with these cards in your hand, by id or name.",
)
@click.option(
    "--save",
    type=click.Path(readable=False),
    metavar="LOG",
    help="Where the match is saved after every move.  [default: match-SEED.jsonl]",
)
@click.option(
    "--resume",
    type=click.Path(readable=False),
    metavar="LOG",
    help="Go on with a saved match, with its cards and rules.",
)
@click.option(
    "--at",
    type=click.IntRange(min=0),
    metavar="N",
    help="With --resume: go on from after this many moves, in a new file.",
)
@lab_options.home_deck
@lab_options.away_deck
@options.cards
@options.variant
@options.seed
@options.lang
@options.force
def command(
    more: tuple[str, ...],
    home: str | None,
    away: str | None,
    hand: tuple[str, ...],
    save: str | None,
    resume: str | None,
    at: int | None,
    home_deck: str | None,
    away_deck: str | None,
    sources: tuple[str, ...],
    variant: str | None,
    seed: int | None,
    lang: str,
    force: bool,
) -> None:
    """Play a match in the terminal, against a bot or a person."""
    from jalkapallo.cli.loading import load_cards
    from jalkapallo.cli.playing.run import play
    from jalkapallo.engine.moves import Team
    from jalkapallo.engine.rng import seed_or_drawn
    from jalkapallo.lab.running.fixture import Seat, arrange
    from jalkapallo.replay.reading import read_log
    from jalkapallo.session.sitting import Sitting, unused_file
    from jalkapallo.session.stacking import stacked

    home = home or _HUMAN
    players = {Team.HOME: home, Team.AWAY: away or ("greedy" if home == _HUMAN else _HUMAN)}
    people = [team for team, who in players.items() if who == _HUMAN]
    if not people:
        raise click.UsageError("One team must be human. To watch two bots, use simulate --log.")
    if more and not hand:
        raise click.UsageError(f"Got {more[0]!r} with no option. Is it for --hand or --resume?")
    if resume is None:
        if at is not None:
            raise click.UsageError("--at needs a log to count the moves of: add --resume LOG.")
        rules, decks = lab_options.rules_and_decks(variant, home_deck, away_deck)
        cards = load_cards(sources)
        match = arrange(cards, rules, decks, "random", "random").kick_off(seed_or_drawn(seed))
        if hand:
            match = stacked(match, people[0], [cards.find(name).id for name in hand + more])
    elif options.given("sources", "variant", "home_deck", "away_deck", "hand", "seed"):
        raise click.UsageError("With --resume, the cards, the rules and the seed are the log's.")
    else:
        match = read_log(resume).resume(at=at)
        if match.over:
            raise click.UsageError("That match is over. Go on from an earlier move, with --at.")
    seats = {team: Seat.of(who) for team, who in players.items() if who != _HUMAN}
    own_file = resume if resume is not None and at is None else unused_file(match.seed)
    sitting = Sitting(match, seats, own_file)
    if save is not None:
        sitting.save_as(save, force=force)
    play(sitting, players, lang)
