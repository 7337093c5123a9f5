"""The later moments, and cards that declare, shoot and give attacks."""

from tests.support.mechanic_texts.time import played, staying

ENDS = (
    *("at the end of your turn", "at the end of each turn", "at the end of the attack"),
    *("at the end of your attack", "at the end of the half", "when your shot is saved"),
    "when your opponent's shot is saved",
)
REMOVALS = (
    *("when one of your players is removed", "when an opposing Forward is removed"),
    *("when your opponent removes one of your cards", "when a player is removed"),
)
CANCELS = ("when one of your cards is cancelled", "when an opposing event card is cancelled")
STEERING = (
    *("declare a goal attempt", "the attacking team shoots at once", "shoot at once"),
    *("you get an extra attack", "your opponent gets an extra attack"),
    "you get an extra attack and the attack ends",
)
DEEDS = (
    *("draw a card", "your opponent discards a card", "remove an opposing player"),
    *("you score a goal", "end the attack", "play a player from your hand", *STEERING),
)
FATES = ("cancel the removal", "return it to its owner's hand", "remove it from the match")


def text(rng, kind):
    pick = rng.choice
    if rng.random() < 0.25:
        return played(rng, kind, f"{pick(STEERING).capitalize()}.")
    triggers = [
        *[(pick(ENDS), pick(DEEDS))] * 3,
        (pick(REMOVALS), pick(DEEDS)),
        (pick(REMOVALS), pick(FATES)),
        (pick(CANCELS), pick((*DEEDS[:2], "put it into your hand"))),
    ]
    if kind != "referee":
        triggers.append(("when this card is removed", pick((*DEEDS, *FATES))))
    when, deed = pick(triggers)
    if kind == "referee":
        return f"Play {when}. {deed.capitalize()}."
    return staying(rng, kind, f"{when[0].upper()}{when[1:]}, {deed}.")
