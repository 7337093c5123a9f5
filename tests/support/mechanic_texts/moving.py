"""Cards that go to decks, hands, formations and out, and cards that are played or made."""

from tests.support.mechanic_texts.time import played

PICKS = (
    *("one of your players", "an opposing player", "a card from your discard pile"),
    *("a card from your hand", "an opposing player named Poacher"),
)
PLAYERS = ("an opposing player", "all opposing Forwards", "a player from your discard pile")
IN_A_DECK = ("on top of the deck", "on the bottom of the deck")
PLACES = ("your hand", "your formation", "your opponent's hand", "your opponent's formation")
PILES = ("your hand", "your discard pile", "your opponent's discard pile")


def text(rng, kind):
    pick = rng.choice
    such = pick(("a player", "a Forward", "not a player", "a card named Goalie"))
    then = pick(("put it into your hand", "play it", "discard it", "put it on the bottom"))
    rest = pick(("put the rest on the bottom", "discard the rest", "put the rest back on top"))
    steps = [
        f"Put {pick((*PICKS, 'this card', 'all opposing players'))} {pick(IN_A_DECK)}.",
        f"Shuffle {pick((*PILES[:2], *PICKS[:2], 'this card'))} into the deck. Draw 2 cards.",
        f"Look at the top {rng.randint(2, 4)} cards of the deck. Put "
        f"{pick(('one', 'a player from among them', 'two'))} into your hand and {rest}.",
        f"Reveal the top card of {pick(('your', 'the opposing'))} deck. If it is {such}, {then}.",
        f"Put {pick(PICKS[::2])} into your opponent's hand.",
        "Each team passes a card from its hand to the other team.",
        f"Move {pick(PLAYERS)} to your formation.",
        "Move one of your players to your opponent's formation.",
        f"Remove {pick((*PICKS, 'this card', 'all players'))} from the match.",
        f"Play {pick(('an event card', 'a card', 'a Forward'))} from {pick(PILES)}.",
        "Search your deck for a Set Piece and play it.",
        f"Put {pick(('a new Poacher', 'two new Goalies', 'a new Corner'))} into {pick(PLACES)}.",
        f"Choose {pick(PICKS)}. Put a copy of it into {pick(PLACES)}.",
        "Put a new Poacher into your hand. Discard a card at random.",
        f"You may put {pick(PICKS)} {pick(IN_A_DECK)}. If you do, draw a card.",
    ]
    return played(rng, kind, pick(steps))
