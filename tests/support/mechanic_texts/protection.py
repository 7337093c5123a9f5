"""Protection, and cards that run into it."""

from tests.support.mechanic_texts.rules import MOMENTS, laid_down

_CARDS = ("your players", "your Keepers", "your other players", "all Forwards", "opposing players")
_SOURCES = ("opposing cards", "other cards", "event cards", "opposing players", "your cards")
_THREATS = (
    "Remove an opposing player.",
    "Remove all players.",
    "Give all players -1/-1.",
    "Return all opposing Keepers to their hand.",
    "Remove the opposing player with the highest attack.",
    "You may remove one of your players. If you do, draw 2 cards.",
)
_ANSWERS = ("Cancel it.", "Return it to their hand.", "Cancel it. You get a yellow card.")


def _protection(rng, cards):
    harm = rng.choice(("removed", "removed", "affected", "affected", "chosen"))
    by = f" by {rng.choice(_SOURCES)}" * (harm == "affected" or rng.random() < 0.4)
    return f"{cards} cannot be {harm}{by}"


def text(rng, kind):
    moment = f"Play {rng.choice(MOMENTS)}. " * (kind == "referee")
    match rng.randrange(7):
        case 0:
            return f"This card cannot be cancelled. {moment}Draw a card."
        case 1 if kind == "referee":
            return f"Play when your opponent plays a card. {rng.choice(_ANSWERS)}"
        case 1:
            return rng.choice(_THREATS)
        case 2 if kind == "player":
            return f"{_protection(rng, 'This player')}."
        case 2:
            return f"{moment}Choose one of your players. {_protection(rng, 'It')} this attack."
        case 4:
            return f"{moment}Choose 2 of your players. {_protection(rng, 'They')} this attack."
        case 3:
            cards = rng.choice(("cards", "event cards", "players"))
            return laid_down(rng, kind, f"your {cards} cannot be cancelled")
    return laid_down(rng, kind, _protection(rng, rng.choice(_CARDS)))
