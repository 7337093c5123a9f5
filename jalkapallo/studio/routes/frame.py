"""The page, its assets, and what it is told of the folder."""

import mimetypes
from pathlib import Path

from starlette.responses import Response

import jalkapallo as jp
from jalkapallo.studio import pages
from jalkapallo.studio.calls import KEPT, Call, Routes
from jalkapallo.studio.contents import contents

route = Routes()


@route("GET", "/")
def _studio_page(call: Call) -> Response:
    return pages.page("studio", call.lang, bots=call.studio.bots)


@route("GET", "/assets/{name}")
def _asset(call: Call) -> Response:
    if (content := pages.assets().get(call["name"])) is None:
        return Response(status_code=404)
    kinds = {".js": "text/javascript", ".css": "text/css"}
    kind = kinds.get(Path(call["name"]).suffix) or mimetypes.guess_type(call["name"])[0]
    return Response(content, media_type=kind, headers=KEPT)


@route("GET", "/pulse")
def _pulse(call: Call) -> object:
    runs = {kind: run.serial for kind, run in list(call.studio.runs.items())}
    return {"revision": call.studio.store.now.revision, "runs": runs}


@route("GET", "/project")
def _project(call: Call) -> object:
    store = call.studio.store
    return contents(store.refresh(), call.lang) | {"undo": store.last_edited}


@route("POST", "/project")
def _start_project(call: Call) -> object:
    jp.new_project(call.studio.folder.path)
    return {"revision": call.studio.store.refresh(surely=True).revision}
