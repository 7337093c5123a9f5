"""Teams by their role, the team whose moment it is, and each team."""

from tests.support.mechanic_texts.picks import lead

_MOMENTS = ("plays a player", "plays an event card", "gets a yellow card", "starts a turn")


def _act(rng):
    n = rng.randint(1, 2)
    return rng.choice(
        (
            "draws a card for each of its Forwards",
            f"discards {n + 1} cards",
            f"discards up to {n + 1} cards, then draws that many cards",
            "discards its hand, then draws that many cards",
            "removes one of its players",
            "removes its player with the highest attack",
            "returns its newest player to its hand",
            f"gives up to 2 of its players +{n} attack",
            "reveals its hand",
            "plays a player from its hand",
            "plays an event card from its discard pile",
            "looks at the top 3 cards of its deck and puts one into its hand",
            "puts a player card from its discard pile into its hand",
        )
    )


def text(rng, kind):
    role = rng.choice(("attacking", "defending"))
    team = rng.choice((f"The {role} team", "Each team", "Each team"))
    who = rng.choice(("either team", f"the {role} team"))
    turn = rng.choice(("your", "your opponent's", f"the {role} team's"))
    after_a_roll = _act(rng).replace("that many", "2")  # which could be the result
    steps = (
        f"{team} {_act(rng)}.",
        f"{team} {_act(rng)}.",
        "Each team chooses one of its players. Give them -1 defence.",
        f"Each team rolls a die. On 4 or more, that team {after_a_roll}.",
        f"Each team rolls a die. The team with the higher result {after_a_roll}.",
        "Each team chooses one: draw a card; or discard a card.",
        f"If the {role} team has at least 2 players, you get a yellow card.",
        f"The {role} team may discard a card. If they do, draw 2 cards.",
    )
    own = {
        "player": (
            f"Whenever {who} {rng.choice(_MOMENTS)}, that team {_act(rng)}.",
            f"The {role} team's players have +1 attack.",
            f"During {turn} turn, this player has +2 defence.",
        ),
        "referee": (
            f"Play when {who} {rng.choice(_MOMENTS)}. That team {_act(rng)}.",
            f"Play at any time during {turn} turn. Draw a card.",
        ),
    }
    return rng.choice((*(lead(rng, kind) + each for each in steps), *own.get(kind, ())))
