"""Abilities, triggers with a limit, and counters."""

from tests.support.mechanic_texts.time import DEEDS, MOMENTS, PICKS, played, staying

_COSTS = ("discard a card", "remove one of your players", "remove a counter from this card")


def text(rng, kind):
    pick = rng.choice
    once = f"Once per {pick(('turn', 'attack', 'half', 'match'))}"
    counters = f"Put {rng.randint(2, 3)} counters on this card."
    standing = [
        f"{counters}\n{once}, you may {pick(_COSTS)}. If you do, {pick(DEEDS)}.",
        f"{once}, you may {pick(('draw a card', 'return this card to your hand'))}.",
        f"{once}, if you are defending, you may give {pick(PICKS)} +1 defence.",
        f"{once}, {pick(MOMENTS)}, {pick(DEEDS)}.",
        f"{counters}\nYour players have +1 attack for each counter on this card.",
        "Each of your players has +1 defence for each counter on it.",
        "At the start of your turn, put a counter on this card. Then, if this card has at least "
        "2 counters, remove all counters from this card and draw a card.",
    ]
    steps = [
        "Put a counter on each of your players.",
        f"Remove a counter from {pick(PICKS)}.",
        f"For the rest of the match, {once.lower()}, {pick(MOMENTS)}, {pick(DEEDS)}.",
    ]
    stands = rng.random() < 0.8 and staying(rng, kind, pick(standing))
    return stands or played(rng, kind, pick(steps))
