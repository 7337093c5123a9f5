"""Rules that cards change, and costs."""

_TEAMS = ("You", "Your opponent", "The attacking team", "The defending team", "Each team")
_BANNED = (
    "event cards",
    "referee cards",
    "players",
    "Forwards",
    "players with attack 3 or more",
    "Weather cards",
)
_COSTS = (
    "discard a card",
    "discard 2 cards",
    "discard a card at random",
    "remove one of your players",
    "return one of your Forwards to your hand",
    "you get a yellow card",
)
TIMES = (
    " this attack",
    " this turn",
    " on your next turn",
    " on your opponent's next turn",
    " until the end of the half",
    " for the rest of the match",
)
CONDITIONS = ("", "", "While you are defending, ", "While you have at least 2 players, ")
MOMENTS = ("at any time", "when your opponent plays a card", "when your opponent declares")


def _rule(rng):
    team = rng.choice(_TEAMS).lower()
    s = "s" * (team != "you")
    whose = "your" if team == "you" else f"{team}'s"
    players = rng.choice(("your players", "opposing players", "your Forwards", "all players"))
    return rng.choice(
        [
            f"{team} cannot play {rng.choice(_BANNED)}",
            f"{team} cannot have more than {rng.randint(0, 3)} players",
            f"neither team can have more than {rng.randint(1, 4)} players",
            f"{rng.choice(('you', 'your opponent', 'the attacking team'))} cannot declare",
            f"{team} may play an extra {rng.choice(('player', 'event card'))} each turn",
            f"{team} may play 2 extra players each turn",
            f"{players}' shirts are {rng.randint(1, 2)} {rng.choice(('lower', 'higher'))}",
            "ignore shirts",
            f"{whose} hand size is {rng.randint(1, 3)} {rng.choice(('larger', 'smaller'))}",
            f"{team} win{s} ties" if "defending" not in team else "you win ties",
            f"{team} get{s} no equalising turn" if "attacking" not in team else "you win ties",
        ]
    )


def laid_down(rng, kind, rule):
    """A text in which the rule stands, or is a step with a time."""
    lasts = "hand size" in rule
    step = f"{rule}{rng.choice(TIMES[-2:] if lasts else TIMES)}."
    if kind == "referee":
        return f"Play {rng.choice(MOMENTS)}. {step[0].upper()}{step[1:]}"
    if lasts or rng.random() < 0.4:
        return rng.choice(("", "When played, ")) + step
    stays = "Put this card into your formation. " * (kind == "event")
    return f"{stays}{rng.choice(CONDITIONS)}{rule}."


def text(rng, kind):
    if rng.random() < 0.75:
        return laid_down(rng, kind, _rule(rng))
    moment = f"Play {rng.choice(MOMENTS)}. " * (kind == "referee")
    return f"To play this card, {rng.choice(_COSTS)}. {moment}Draw 2 cards."
