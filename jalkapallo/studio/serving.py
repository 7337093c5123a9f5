"""Opening the studio on this machine's own address, until Ctrl-C."""

import contextlib
import secrets
import socket
import threading
import webbrowser
from collections.abc import Callable, Sequence
from pathlib import Path

import uvicorn

import jalkapallo as jp
from jalkapallo.studio.app import application
from jalkapallo.studio.guard import LOOPBACK, guarded
from jalkapallo.studio.studio import Studio

# A browser keeps unsaved work by port, so the studio comes back to the same one if it can.
_USUAL_PORT = 8411


def serve(
    folder: Path,
    *,
    port: int | None,
    bots: Sequence[str],
    lang: str | None,
    browser: bool,
    announce: Callable[[str], None],
) -> None:
    with _listening(port) as listener, contextlib.closing(Studio(folder, bots, lang)) as studio:
        port, key = listener.getsockname()[1], secrets.token_urlsafe(18)
        address = f"http://{LOOPBACK}:{port}/{key}/"
        config = uvicorn.Config(
            guarded(application(studio), key, port),
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        with contextlib.suppress(KeyboardInterrupt):
            announce(address)
            if browser:
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            uvicorn.Server(config).run([listener])


def _listening(port: int | None) -> socket.socket:
    try:
        listener = socket.create_server((LOOPBACK, _USUAL_PORT if port is None else port))
    except OSError as cause:
        if port is None:
            return _listening(0)
        reason = str(cause.strerror).partition(" (")[0].lower()
        raise jp.UsageError(f"Port {port} cannot be used: {reason}. Leave out --port.") from None
    # Or each small answer would wait 40 ms for the browser to acknowledge its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
