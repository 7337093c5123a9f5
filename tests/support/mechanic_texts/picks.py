"""Picks at random, by rank and of several, and tests that compare."""

_NOUNS = ("player", "player", "Forward", "Winger", "Keeper")
_VALUES = ("attack", "defence", "shirt", "printed attack")


def lead(rng, kind):
    """Words that a capitalised sentence of steps may follow."""
    moment = rng.choice(("at any time", "when your opponent shoots", "at the start of your turn"))
    return f"Play {moment}. " * (kind == "referee")


def _cards(rng):
    noun, value, n = rng.choice(_NOUNS), rng.choice(_VALUES), rng.randint(2, 3)
    most, age = rng.choice(("highest", "lowest")), rng.choice(("newest", "oldest"))
    whose = rng.choice(("your", "your opponent's", "the attacking team's"))
    return rng.choice(
        (
            f"a random opposing {noun}",
            f"{n} random {noun}s from your formation",
            f"the opposing {noun} with the {most} {value}",
            f"the {n} opposing {noun}s with the {most} {value}",
            f"all {noun}s with the {most} {value}",
            f"{whose} {age} {noun}",
            f"{whose} {n} {age} {noun}s",
            f"{n} of {whose} {noun}s",
            f"up to {n} opposing {noun}s",
            "up to one opposing Forward or Winger",
            f"any number of {whose} {noun}s",
            f"an opposing {noun} with less {value} than its defence",
            f"one of your {noun}s with more {value} than this card",
            f"an opposing {noun} with shirt at most X (X = the number of your players)",
        )
    )


def text(rng, kind):
    cards, n = _cards(rng), rng.randint(2, 3)
    return lead(rng, kind) + rng.choice(
        (
            f"Remove {cards}.",
            f"Remove {cards}. Draw that many cards.",
            f"Return {cards}.",
            f"Put {cards} on top of the deck. Draw that many cards.",
            f"Remove {cards} from the match.",
            f"Choose {n} of your players. They cannot be removed this attack.",
            f"Keep up to {n} of your players for the next attack.",
            f"Move up to {n} opposing players to your formation.",
            f"Give +{n} attack to {cards}.",
            f"You may remove {n} of your players. If you do, remove {cards}.",
            f"You may discard up to {n} cards. If you do, draw that many cards.",
            f"Discard up to {n} cards, then draw that many cards.",
            f"Choose {n} opposing players. Draw a card. Give the chosen players -1 defence.",
            f"Look at the top 4 cards of the deck and put up to {n} of them into your hand.",
            f"Put {n} player cards from your discard pile into your hand.",
            f"Choose {n} random cards in your opponent's hand and put them into your hand.",
            "Choose an opposing player. Remove all players with the same name as it.",
        )
    )
