"""Who is answered: a page of the studio itself, at its own address, with its key.

The key is the first step of every path. A cookie would be sent to every port of the machine.
"""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_REFUSAL = (
    "Open the address that `jalkapallo studio` printed.\n"
    "Avaa osoite, jonka `jalkapallo studio` tulosti.\n"
)


def guarded(app: ASGIApp, key: str, port: int) -> ASGIApp:
    # A browser leaves the port out if it is HTTP's own.
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")}

    def is_welcome(scope: Scope) -> bool:
        headers, given = Headers(scope=scope), scope["path"][1:].partition("/")[0]
        host = headers.get("host")
        return (
            host in hosts
            and headers.get("origin", f"http://{host}") == f"http://{host}"
            and secrets.compare_digest(given.encode(errors="replace"), key.encode())
        )

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        answer = app
        if not is_welcome(scope):
            answer = PlainTextResponse(_REFUSAL, 403)
        elif scope["path"] == f"/{key}":
            answer = RedirectResponse(f"/{key}/")
        await answer({**scope, "root_path": f"/{key}"}, receive, send_safely)

    return guard
