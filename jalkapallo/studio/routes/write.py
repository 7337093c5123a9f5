"""The editor's requests."""

from pathlib import Path

from starlette.responses import Response

from jalkapallo.render.web.pictures import Picture, as_picture, best_picture
from jalkapallo.studio.calls import KEPT, Call, Routes
from jalkapallo.studio.drafts import Draft
from jalkapallo.studio.preview import preview
from jalkapallo.studio.refusal import Refusal

route = Routes()


@route("POST", "/preview")
def _preview(call: Call) -> object:
    return preview(call.studio.store.now, call.json(Draft), call.number("caret"), call.lang)


@route("POST", "/save")
def _save(call: Call) -> object:
    return {"key": call.studio.store.save(call.json(Draft))}


@route("POST", "/delete")
def _delete(call: Call) -> None:
    call.studio.store.delete(call.json(Draft))


@route("POST", "/undo")
def _undo(call: Call) -> None:
    call.studio.store.undo()


@route("GET", "/picture/{card}")
def _picture(call: Call) -> Response:
    return _shown(best_picture(call.studio.store.now.cards[call["card"]]), KEPT)


@route("GET", "/art")
def _art(call: Call) -> Response:
    folder = call.studio.folder
    return _shown(_checked(folder.read(folder.path / call["file"])), {})


@route("POST", "/art")
def _add_art(call: Call) -> object:
    beside = call.studio.store.now.card_set(call["file"]).file.parent
    file = call.studio.folder.add(beside / "art", Path(call["name"]).stem, *_checked(call.body))
    return {"art": file.relative_to(beside).as_posix()}


def _checked(content: bytes) -> Picture:
    if (picture := as_picture(content)) is None:
        raise Refusal("not a picture")
    return picture


def _shown(picture: Picture, headers: dict[str, str]) -> Response:
    policy = {"Content-Security-Policy": "sandbox; default-src 'none'; img-src data:"}
    inert = picture.inert()
    return Response(inert.content, media_type=inert.media_type, headers=headers | policy)
