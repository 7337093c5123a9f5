"""A tiny game in which it is known what each card must be worth."""

import jalkapallo as jp

# One attack each and small hands: a match takes well under a millisecond.
SHORT = {"name": "short", "halves": 1, "attacks_per_half": 1, "hand_size": 3, "max_turns": 3}
OWN = SHORT | {"decks": "own"}


def player(id, attack, defence, shirt=1, **more):
    return jp.PlayerCard(id=id, name=id, attack=attack, defence=defence, shirt=shirt, **more)


def event(id, script, **more):
    return jp.EventCard(id=id, name=id, script=script, **more)


def squad(*extra):
    """Twenty-four ordinary players, with `extra` cards among them."""
    usual = player("runner", 2, 1, copies=8), player("marker", 1, 2, copies=8)
    return jp.CardDatabase([*usual, player("engine", 2, 2, 2, copies=8), *extra])


# Eight attacks, and cards that pay off after the attack in which they are drawn.
LONG = SHORT | {"name": "long", "halves": 2, "attacks_per_half": 2, "hand_size": 4}
LATE = squad(
    player("striker", 3, 1, copies=8),
    event("sleeper", "only if half = 2. score", copies=4),
    event("dead-weight", "only if your goals > 50", copies=2),
    event("set-up", "opponent gets a red card", copies=2),
    event("niggle", "opponent gets a yellow card", copies=2),
    event("drill", "Your players get +1 attack for the rest of the match.", copies=2),
    event(
        "banner",
        "Put this card on the sideline until the end of the half. Your players have +1 defence.",
        copies=2,
    ),
)


class Eager:
    """Plays all that it can, and declares in its second turn. Quick, and without chance."""

    def choose(self, view):
        moves = view.legal_moves
        if moves[0] == "declare" and not view.formation(view.team) and moves[1] != "pass":
            return moves[1]
        return moves[0]


class Stubborn:
    """Asks for a card that nobody has, once a goal has been scored."""

    def choose(self, view):
        return "play nobody" if any(view.score) else Eager().choose(view)
