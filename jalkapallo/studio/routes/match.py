"""The match page's requests. Each is answered from the views of the person's team alone."""

from collections.abc import Iterator, Sequence
from typing import Any

import attrs
from starlette.responses import RedirectResponse, Response

import jalkapallo as jp
from jalkapallo.render.web.site.catalogue import face_html
from jalkapallo.studio import pages
from jalkapallo.studio.calls import Call, Routes
from jalkapallo.studio.contents import picture_of
from jalkapallo.studio.orders import Order

route = Routes()


@attrs.frozen
class _Move:
    move: str
    turn: int


@route("GET", "/match")
def _page(call: Call) -> Response:
    if call.studio.friendly is None:
        return RedirectResponse(f"./?lang={call.lang}#play")
    return pages.page("match", call.lang, bot=call.studio.friendly.bot)


@route("POST", "/match")
def _start(call: Call) -> None:
    call.studio.start_match(call.json(Order))


@route("GET", "/match/score")
def _score(call: Call) -> object:
    if call.studio.friendly is None:
        return None
    view = call.studio.friendly.view
    return {"score": view.score, "over": view.position()["over"]}


@route("GET", "/match/table")
def _table(call: Call) -> object:
    return _told(call, [call.studio.match().view])


@route("POST", "/match/move")
def _move(call: Call) -> object:
    asked = call.json(_Move)
    return _told(call, call.studio.match().play(asked.move, asked.turn))


@route("POST", "/match/undo")
def _undo(call: Call) -> object:
    call.studio.match().undo()
    return _table(call)


@route("GET", "/match/hint")
def _hint(call: Call) -> object:
    return {"move": call.studio.match().hint()}


@route("GET", "/match/replay")
def _replay(call: Call) -> Response:
    return pages.replay_page(call.studio.match().finished(), call.lang)


def _told(call: Call, views: Sequence[jp.View]) -> dict[str, Any]:
    friendly, cards, lang = call.studio.match(), views[-1].cards, call.lang
    frames = [{"view": v.to_dict(lang=lang), "said": len(jp.commentary(v))} for v in views]
    lines = jp.commentary(views[-1], lang=lang)
    seen = filter(None, map(cards.get, sorted(set(_words(frames)))))
    return {
        "turn": friendly.turn,
        "undo": friendly.can_undo,
        "frames": frames,
        "lines": [{"type": line.type, "team": line.team, "text": line.text} for line in lines],
        "cards": {card.id: _card(call, card) for card in seen},
    }


def _words(data: object) -> Iterator[str]:
    """Every card that a view shows is among them, in whatever zone it is."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _words(each)


def _card(call: Call, card: jp.Card) -> dict[str, Any]:
    now = call.studio.store.now
    is_on_file = card.art and (saved := now.cards.get(card.id)) and saved.art == card.art
    return {
        "face": face_html(card, call.lang, picture_of(card, now) if is_on_file else {}),
        "name": card.name.get(call.lang),
        "attack": card.attack,
        "defence": card.defence,
        "order": (("player", "event", "referee").index(card.kind), card.shirt),
    }
