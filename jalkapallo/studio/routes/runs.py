"""Starting a run, hearing of it, and seeing what it made."""

from starlette.responses import Response

import jalkapallo as jp
from jalkapallo.studio.calls import Call, Routes
from jalkapallo.studio.orders import Order
from jalkapallo.studio.pages import replay_page
from jalkapallo.studio.refusal import Refusal

route = Routes()


@route("POST", "/run/{kind}")
def _start(call: Call) -> object:
    call.studio.start(call["kind"], call.json(Order), call.lang)
    return _news(call)


@route("GET", "/run/{kind}")
def _news(call: Call) -> object:
    run = call.studio.run(call["kind"])
    serial, state = run.serial, run.state
    return state | {"serial": serial, "report": state.get("report", {}).get(call.lang)}


@route("POST", "/run/{kind}/cancel")
def _cancel(call: Call) -> object:
    call.studio.run(call["kind"]).cancel()
    return _news(call)


@route("GET", "/run/{kind}/match")
def _watch(call: Call) -> Response:
    """One of the run's matches, played again from its seed."""
    given = call.studio.run(call["kind"]).arguments
    if call["kind"] not in ("card", "set"):
        raise Refusal("no such run")
    match = jp.Match(given["cards"], variant=given["variant"], seed=call.number("seed"))
    bots = {team: jp.load_bot(given["bot"]) for team in jp.Team}
    while (team := match.to_act) is not None:
        match.play(bots[team].choose(match.view(team)))
    return replay_page(match, call.lang)


@route("GET", "/cards.pdf")
def _pdf(call: Call) -> Response:
    policy = {"Content-Security-Policy": "frame-ancestors 'none'"}  # a stricter stops some viewers
    return Response(call.studio.run("print").file, media_type="application/pdf", headers=policy)
