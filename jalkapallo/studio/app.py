"""From a request to the route that answers it, and from any failure to words."""

import functools
import json

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

import jalkapallo as jp
from jalkapallo.studio.calls import Answer, Call
from jalkapallo.studio.refusal import Refusal
from jalkapallo.studio.routes import decks, frame, match, runs, write
from jalkapallo.studio.studio import Studio

_MOST_MIB = 32  # as for any file of a card set's


def application(studio: Studio) -> Starlette:
    return Starlette(
        routes=[
            Route(path, functools.partial(_answer, studio, route), methods=[method])
            for part in (frame, write, runs, match, decks)
            for (method, path), route in part.route.items()
        ]
    )


async def _answer(studio: Studio, route: Answer, request: Request) -> Response:
    lang = request.query_params.get("lang", "")
    lang = lang if lang in ("en", "fi") else studio.lang
    try:
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > _MOST_MIB * 2**20:
                raise Refusal("too large", limit=_MOST_MIB)
        names = {**request.query_params, **request.path_params}
        result = await run_in_threadpool(route, Call(studio, lang, names, bytes(body)))
    except Refusal as refusal:
        return _json({"error": refusal.words(lang)}, 409)
    except jp.InputError as error:
        return _json({"error": " ".join(each.message for each in error.problems)}, 409)
    except (jp.JalkapalloError, OSError) as error:
        return _json({"error": str(error)}, 409)
    return result if isinstance(result, Response) else _json(result)


def _json(content: object, status: int = 200) -> Response:
    # In ASCII, since a faulty file may hold what UTF-8 cannot.
    return Response(json.dumps(content), status, media_type="application/json")
