"""What the gallery's filters offer, and what each card answers to."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from jalkapallo.cards.card import Card, tree_of
from jalkapallo.catalog.query.scripts import deeds
from jalkapallo.phrases import Phrase, Phrasebook
from jalkapallo.render.face import Face
from jalkapallo.render.web.terms import KIND_ICONS
from jalkapallo.words import fold

_STATUSES = ("legal", "limited", "banned", "outside")
_RANGES = {"attack": "star", "defence": "shield", "cost": "coin"}
# The words of `does:`. One that is not here is shown as it is.
_DEEDS = {
    "draw": Phrase("Draws cards", "Nostaa kortteja"),
    "discard": Phrase("Discards", "Poistaa kädestä"),
    "yellow": Phrase("Yellow card", "Keltainen kortti"),
    "red": Phrase("Red card", "Punainen kortti"),
    "reveal": Phrase("Reveals", "Paljastaa"),
    "score": Phrase("Scores", "Tekee maalin"),
    "remove": Phrase("Removes", "Poistaa kuviosta"),
    "return": Phrase("Returns to hand", "Palauttaa käteen"),
    "take": Phrase("Takes a card", "Ottaa kortin"),
    "give": Phrase("Changes points", "Muuttaa pisteitä"),
    "have": Phrase("Lasting bonus", "Pysyvä lisä"),
    "forbid": Phrase("Forbids", "Kieltää"),
    "extra-play": Phrase("More cards a turn", "Lisää kortteja vuorossa"),
    "shirts": Phrase("Changes shirts", "Muuttaa paitoja"),
    "hand-size": Phrase("Hand size", "Käden koko"),
    "win-ties": Phrase("Wins ties", "Maali tasapisteillä"),
    "no-equaliser": Phrase("No equalising turn", "Ei tasoittavaa vuoroa"),
    "cost": Phrase("Has a price", "Vaatii hinnan"),
    "protect": Phrase("Protects", "Suojaa"),
    "play": Phrase("Plays a card", "Pelaa kortin"),
    "last": Phrase("Lasts for a time", "Kestää määräajan"),
    "keep": Phrase("Keeps a card", "Säilyttää kortin"),
    "sideline": Phrase("Goes to the sideline", "Jää sivurajalle"),
    "ability": Phrase("Has an ability", "Kyky"),
    "counter": Phrase("Counters", "Merkit"),
    "double": Phrase("Doubles points", "Kaksinkertaistaa pisteet"),
    "set": Phrase("Sets points", "Asettaa pisteet"),
    "swap": Phrase("Swaps points", "Vaihtaa pisteet"),
    "stay": Phrase("Stays", "Jää kuvioon"),
    "cancel": Phrase("Cancels", "Estää"),
    "end-attack": Phrase("Ends the attack", "Päättää hyökkäyksen"),
    "to-deck": Phrase("Puts into the deck", "Laittaa pakkaan"),
    "hand-over": Phrase("Gives a card away", "Antaa kortin pois"),
    "move": Phrase("Moves to a formation", "Siirtää kuvioon"),
    "remove-from-match": Phrase("Removes from the match", "Poistaa ottelusta"),
    "make": Phrase("Makes a card", "Luo kortin"),
    "declare": Phrase("Declares", "Julistaa maalintekoyrityksen"),
    "shoot": Phrase("Shoots at once", "Laukoo heti"),
    "extra-attack": Phrase("Extra attack", "Ylimääräinen hyökkäysvaihe"),
    "roll": Phrase("Rolls a die", "Heittää noppaa"),
    "coin": Phrase("Flips a coin", "Heittää kolikkoa"),
    "random": Phrase("Picks at random", "Arpoo kortin"),
    "each-team": Phrase("Both teams", "Kumpikin joukkue"),
    "either": Phrase("Offers a choice", "Antaa valita"),
    "only-if": Phrase("Has a condition", "Vaatii ehdon"),
    "when": Phrase("Answers a moment", "Vastaa tilanteeseen"),
}
_GLUE = frozenset({"if", "may", "choose", "book"})  # no player looks for a card by these


class Option(NamedTuple):
    value: str
    label: str
    symbol: str = ""
    rank: int = 0  # options of one rank go by their labels


def options_of(card: Card, face: Face, status: str, say: Phrasebook) -> dict[str, list[Option]]:
    """For each facet, in the order of the filters."""
    does = sorted(deeds(tree_of(card)) - _GLUE)
    history = {"errata": card.errata, "rulings": card.rulings, "reprint": card.reprints}
    kind = list(KIND_ICONS).index(card.kind)
    return {
        "kind": [Option(card.kind, face.kind_name, KIND_ICONS[card.kind], kind)],
        "shirt": [Option(face.shirt, face.shirt, "shirt", card.shirt)] if face.shirt else [],
        "tag": list(map(Option, card.tags, card.tag_labels(say.lang))),
        "does": [Option(each, _DEEDS[each](say.lang) if each in _DEEDS else each) for each in does],
        "set": [Option(card.set, face.set_name)] if card.set else [],
        "legality": [Option(status, say(status), rank=_STATUSES.index(status))],
        "rarity": [Option(fold(card.rarity), card.rarity)] if card.rarity else [],
        "history": [Option(key, say(key)) for key, has in history.items() if has],
    }


def facets_of(cards: Iterable[Mapping[str, list[Option]]], say: Phrasebook) -> list[dict[str, Any]]:
    """Each facet that some card has, with all of its options."""
    facets: dict[str, dict[str, Option]] = {}
    for options in cards:
        for key, own in options.items():
            facets.setdefault(key, {}).update((option.value, option) for option in own)
    return [
        {
            "key": key,
            "label": say(key),
            "options": [
                {"value": each.value, "label": each.label, "symbol": each.symbol}
                for each in sorted(found.values(), key=lambda each: (each.rank, fold(each.label)))
            ],
        }
        for key, found in facets.items()
        if found
    ]


def ranges_of(cards: Iterable[Card], say: Phrasebook) -> list[dict[str, Any]]:
    return [
        {"key": key, "label": say(key), "symbol": symbol, "values": sorted(values)}
        for key, symbol in _RANGES.items()
        if len(values := {getattr(card, key) for card in cards}) > 1
    ]
