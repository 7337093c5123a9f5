"""The matches of the golden logs.

`python -m tests.support.golden` writes the logs again. A released log must always read and
verify, so do that only to add a match, or together with a new `format` or `rules` revision.
"""

import sys
from pathlib import Path

import jalkapallo as jp
from jalkapallo.engine.access import reseed
from jalkapallo.engine.bot_random import BotRandom

FOLDER = Path(__file__).parents[1] / "data" / "golden"
CARDS = jp.load(FOLDER / "cards.yaml")

_NO_DECK_RULES = {"size": None, "max_copies": None, "min_players": 0, "budget": None}
_POSITION = {
    "attack_number": 7,
    "deck": ["mid", "scout", "back", "star", "spy", "back", "foul"],
    "discard": ["tackle", "back", "overrule"],
    "home": {"hand": ["lob", "back", "drum"], "formation": ["back"], "yellows": 1},
    "away": {"hand": ["offside", "back", "foul"], "goals": 1},
}


def play_on(match, seed, moves=10**9):
    """Random moves, the same on every Python version."""
    stream = BotRandom(seed)
    while moves and not match.over:
        match.play(stream.choice(match.legal_moves()))
        moves -= 1
    return match


def quick(seed=1, moves=10**9):
    return play_on(jp.Match(CARDS, seed=seed), seed, moves)


def cup(seed=2):
    deck = jp.Deck({card: card.copies for card in CARDS})
    variant = {"base": "cup", "attacks_per_half": 2, "deck": _NO_DECK_RULES}
    return play_on(jp.Match(CARDS, variant=variant, decks=(deck, deck), seed=seed), seed)


def from_position():
    match = jp.Match.from_position(CARDS, _POSITION, seed=3, rolls=[2, 6])
    match.play("play lob")
    return play_on(match, 3)


def reseeded_and_unfinished():
    match = quick(4, moves=12)
    reseed(match, 5)
    return play_on(match, 5, moves=12)


def resigned():
    match = play_on(jp.Match(CARDS, seed=6, names=("Reds", "Blues")), 6, moves=5)
    match.resign("away")
    return match


# By file: the match, and the team whose log it is.
LOGS = {
    "quick.jsonl": (quick, None),
    "cup.jsonl": (cup, None),
    "cup-as-away.jsonl": (cup, "away"),
    "position.jsonl": (from_position, None),
    "position-as-home.jsonl": (from_position, "home"),
    "reseeded.jsonl": (reseeded_and_unfinished, None),
    "resigned.jsonl": (resigned, None),
}


def write_all(folder):
    for name, (play, team) in LOGS.items():
        jp.write_log(play(), Path(folder, name), as_team=team)


if __name__ == "__main__":
    write_all(sys.argv[1] if sys.argv[1:] else FOLDER)
