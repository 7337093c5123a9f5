"""Bonuses for a total, and points that are doubled, set or swapped."""

from tests.support.mechanic_texts.time import BONUSES, GROUPS, PICKS, TIMES, played, staying

_EACH = ("each of your players", "each opposing player", "each of your Defenders")
_STATS = ("attack", "defence", "attack and defence")


def text(rng, kind):
    pick = rng.choice
    cards, time = pick(_EACH + PICKS), pick(("", "", *(f" {time}" for time in TIMES)))
    group = pick((*GROUPS, "opposing players with attack 3 or more"))
    group = group[0].upper() + group[1:]
    steps = [
        f"{pick(('You get', 'Give your opponent'))} {pick(BONUSES)}{time}.",
        f"Double the {pick(_STATS)} of {cards}{time}.",
        f"Set the {pick(_STATS)} of {cards} to {rng.randint(0, 3)}{time}.",
        f"Swap the attack and defence of {cards}{pick(('', ' this turn'))}.",
        f"Give {pick(_EACH)} attack equal to its own defence.",
        f"{group} count double {pick(TIMES)}.",
        f"Choose {pick(PICKS)}. It has 0 {pick(_STATS)} {pick(TIMES)}.",
    ]
    standing = [
        f"Your formation has {pick(BONUSES)}.",
        "While you are losing, your opponent's formation has -1 defence for each of your players.",
        f"{group} count double.",
        f"{group} have {rng.randint(0, 2)} {pick(_STATS)}.",
        "Each of your players has extra attack equal to its printed defence.",
    ]
    stands = rng.random() < 0.4 and staying(rng, kind, pick(standing))
    return stands or played(rng, kind, pick(steps))
