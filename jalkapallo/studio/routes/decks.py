"""The deck builder's requests."""

from typing import Any

import attrs

import jalkapallo as jp
from jalkapallo.studio.calls import Call, Routes

route = Routes()


@attrs.frozen
class _Deck:
    code: str
    name: str = ""
    holding: str = ""  # a query


@route("POST", "/deck/odds")
def _odds(call: Call) -> object:
    now, asked = call.studio.store.now, call.json(_Deck)
    deck = now.deck(asked.code)
    fielding = deck.stats(variant=now.format).fielding
    answer: dict[str, Any] = {
        "fielding": [(count, float(odds.after_redraw)) for count, odds in fielding.items()]
    }
    try:
        if asked.holding.strip():
            answer["holding"] = float(deck.odds(asked.holding, variant=now.format).after_redraw)
            answer["matching"] = sum(
                map(deck.count, deck.cards.search(asked.holding, variant=now.format))
            )
    except jp.QueryError as error:
        answer["fault"] = error.problems[0].message
    return answer


@route("POST", "/deck")
def _save_deck(call: Call) -> object:
    """Over the list with that name only if it holds nothing that would be lost, as a comment."""
    folder, now, asked = call.studio.folder, call.studio.store.refresh(), call.json(_Deck)
    deck = jp.Deck(now.deck(asked.code).counts, name=asked.name)
    text = deck.as_list(cards=now.cards).encode()
    for name, old in now.decks.items():
        file = folder.path / name
        is_namesake = deck.name and old.name == deck.name and not (old.author or old.notes)
        if is_namesake and file.is_file() and folder.read(file) == _listed(old, now.cards):
            folder.write(file, text)
            break
    else:
        file = folder.add(folder.path, deck.name, "deck", text)
    return {"file": folder.name_of(file)}


def _listed(deck: jp.Deck, cards: jp.CardDatabase) -> bytes:
    return deck.as_list(cards=cards).encode()
