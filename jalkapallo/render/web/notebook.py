"""How cards, decks, matches and balance reports look in Jupyter."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from jalkapallo.cards.card import Card
from jalkapallo.catalog.database import CardDatabase
from jalkapallo.catalog.decks.deck import Deck
from jalkapallo.engine.access import game_of
from jalkapallo.engine.match import Match
from jalkapallo.engine.moves import TEAMS
from jalkapallo.render.face import Face, face_of
from jalkapallo.render.web.balance_page import Report, balance_fragment
from jalkapallo.render.web.pictures import art_address
from jalkapallo.render.web.templating import render

# A notebook keeps every picture in its file.
_MOST_CARDS = 48
_MOST_IN_A_ZONE = 28
_ART_BYTES = 8 * 2**20
_KIND_HEADINGS = {"player": "Players", "event": "Event cards", "referee": "Referee cards"}


class _Zone(NamedTuple):
    shown: list[tuple[Face, int]]
    more: int


def paint(thing: Card | CardDatabase | Deck | Match | Report) -> str:
    """A piece of HTML that needs no script and no network."""
    if isinstance(thing, Card):
        return _cards([thing], None)
    if isinstance(thing, CardDatabase):
        return _cards(thing[:_MOST_CARDS], len(thing))
    if isinstance(thing, Deck):
        return _deck(thing)
    if isinstance(thing, Match):
        return _match(thing)
    return balance_fragment(thing)


def _cards(cards: Sequence[Card], total: int | None) -> str:
    faces = [(face_of(card), art_address(card, _ART_BYTES // len(cards))) for card in cards]
    return render("notebook_cards.html", faces=faces, total=total)


def _zone(cards: Sequence[tuple[Card, int]]) -> _Zone:
    shown = [(face_of(card), copies) for card, copies in cards[:_MOST_IN_A_ZONE]]
    return _Zone(shown, len(cards) - len(shown))


def _deck(deck: Deck) -> str:
    in_order = sorted(deck.counts.items(), key=lambda entry: entry[0].shirt)
    groups = []
    for kind, heading in _KIND_HEADINGS.items():
        entries = [(card, copies) for card, copies in in_order if card.kind == kind]
        groups.append((heading, sum(copies for _, copies in entries), _zone(entries)))
    shirts = Counter(card.shirt for card in deck if card.kind == "player")
    curve = {shirt: shirts[shirt] for shirt in range(1, max(shirts, default=0) + 1)}
    return render("notebook_deck.html", size=len(deck), cost=deck.cost, shirts=curve, groups=groups)


def _match(match: Match) -> str:
    position = match.position()

    def zone(ids: list[str]) -> _Zone:
        return _zone([(match.cards[card], 1) for card in ids])

    attacker = TEAMS[game_of(match).table.attacker].value
    teams = {
        team: position[team]
        | {
            "name": team.title(),
            "attacking": team == attacker,
            "hand": zone(position[team]["hand"]),
            "formation": zone(position[team]["formation"]),
        }
        for team in ("home", "away")
    }
    shown = position | teams | {"waiting": zone(position["waiting"])}
    return render("notebook_match.html", state=_state(match, position), **shown)


def _state(match: Match, position: dict[str, Any]) -> str:
    if match.to_act is None:
        return "Full time: " + (f"{match.winner.value} wins" if match.winner else "a draw")
    half = position["half"]
    period = "Extra time" if half > match.variant.halves else f"Half {half}"
    return f"{period} · attack {position['attack_number']} · {match.to_act.value} to act"
