"""Bonuses and triggers with a time, the sideline, and kept cards."""

TIMES = (
    *("this attack", "this turn", "on your next turn", "on your opponent's next turn"),
    *("until the end of the half", "for the rest of the match"),
)
GROUPS = ("your players", "opposing players", "your Forwards", "all players")
PICKS = ("one of your players", "an opposing player")
BONUSES = ("+1 attack", "-1 attack", "+2 defence", "-1 defence", "+1/+1")
MOMENTS = (
    *("when you play a player", "when your opponent plays a card", "at the start of your turn"),
    *("when your opponent scores", "when you declare a goal attempt"),
)
DEEDS = ("draw a card", "your opponent discards a card", "give your players +1 attack")
CALLS = ("Play when your opponent plays a card.", "Play when you shoot.", "Play at any time.")


def played(rng, kind, steps):
    """Steps as a card of that kind does them once."""
    lead = {"player": "When played: ", "event": "", "referee": f"{rng.choice(CALLS)} "}[kind]
    return lead + steps


def staying(rng, kind, text):
    """Sentences that work in play, or `None` for a referee card."""
    stays = (
        "Put this card into your formation.",
        "Put this card on the sideline until the end of the half.",
        "Put this card on the sideline for the rest of the match.",
    )
    return {"player": text, "event": f"{rng.choice(stays)}\n{text}", "referee": None}[kind]


def text(rng, kind):
    pick = rng.choice
    time = pick(TIMES + ("while this card is in play",) * (kind == "player"))
    start = pick(TIMES).capitalize()
    steps = [
        f"Give {pick(GROUPS + PICKS)} {pick(BONUSES)} {time}.",
        f"{start}, {pick(MOMENTS)}, {pick(DEEDS)}.",
        f"{pick(TIMES[4:]).capitalize()}, while you are attacking, {pick(GROUPS)} have +1 attack.",
        f"The next time you play a player {pick(TIMES)}, it gets {pick(BONUSES)}.",
        f"Keep {pick(GROUPS + PICKS)} for the next attack.",
        pick(("Remove all other Weather cards in play.", "Remove an opposing event card in play.")),
        "Return a card from your opponent's sideline to its owner's hand.",
    ]
    standing = [
        f"{pick(GROUPS).capitalize()} have {pick(BONUSES)}.".replace("forw", "Forw"),
        f"{pick(MOMENTS).capitalize()}, {pick(DEEDS)}.",
        "Your players have +1 attack for each event card in play.",
        "When you score, keep this card for the next attack.",
    ]
    stands = rng.random() < 0.4 and staying(rng, kind, pick(standing))
    return stands or played(rng, kind, pick(steps))
