"""Numbers that are worked out, dice, coins, options and "instead"."""

from tests.support.mechanic_texts.picks import lead

_STEPS = (
    "draw a card",
    "your opponent discards a card",
    "you get a yellow card",
    "remove an opposing player",
    "give your players +1 attack",
)


def _played(rng, many):
    cards = rng.choice(("event card", "player", "card", "Forward", "other card")) + "s" * many
    who = rng.choice(("you have ", "your opponent has ", ""))
    return f"{cards} {who}played this {rng.choice(('turn', 'attack', 'half', 'match'))}"


def _number(rng):
    value = rng.choice(("printed attack", "printed defence", "shirt"))
    term = rng.choice(
        (
            f"the {rng.choice(('highest', 'lowest'))} {value} among opposing players",
            f"the total {value} of your Forwards",
            f"the number of {_played(rng, many=True)}",
            "the number of your players",
        )
    )
    return rng.choice(("", "half ", "twice ")) + term


def text(rng, kind):
    one, two, *more = rng.sample(_STEPS, rng.randint(3, 5))
    stated = (each if each.startswith("you") else f"you {each}" for each in (one, two, *more))
    steps = (
        f"Draw X cards (X = {_number(rng)}).",
        f"Give your players +1 attack for each {_played(rng, many=False)}.",
        f"If you have played at least 2 players this attack, {one}.",
        f"Roll a die. On 1-2, {one}. On 6, {two}.",
        f"Flip a coin. On heads, {one}. On tails, {two}.",
        f"Choose one: {'; or '.join((one, two, *more))}.",
        f"Your opponent chooses one: {'; or '.join(stated)}.",
    )
    own = {
        "player": (f"This player has +X attack (X = {_number(rng)}).",),
        "referee": (
            "Play when your opponent gets a yellow card. They get a red card instead.",
            "Play when your opponent plays a card. They draw a card instead.",
        ),
    }
    return rng.choice((*(lead(rng, kind) + each for each in steps), *own.get(kind, ())))
