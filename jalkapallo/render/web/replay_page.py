"""The replay page: one file, which draws the positions that are worked out here."""

from __future__ import annotations

import base64
import hashlib

import attrs
from jinja2.utils import htmlsafe_json_dumps

from jalkapallo.cards.card import Card
from jalkapallo.engine.events import AttackEnded
from jalkapallo.engine.moves import Team
from jalkapallo.engine.question_phrases import named_teams
from jalkapallo.errors import InputError
from jalkapallo.phrases import Phrasebook
from jalkapallo.render.commentary.commentator import Line
from jalkapallo.render.commentary.lines import commentary
from jalkapallo.render.face import Face, face_of
from jalkapallo.render.web.replay_chart import Forecast, chart_of
from jalkapallo.render.web.replay_phrases import PHRASES
from jalkapallo.render.web.replay_steps import film_of, step_after
from jalkapallo.render.web.templating import render, static
from jalkapallo.render.web.terms import variant_name
from jalkapallo.replay.replay import Replay, recording_of

_PICTURES = 250  # a few kilobytes each


def replay_html(replay: Replay, lang: str, forecast: Forecast | None = None) -> str:
    say = Phrasebook(PHRASES | named_teams(replay.names), lang)
    told = commentary(replay, lang=lang)
    halves = {line.record: line.text for line in told if line.type == "half_started"}
    lines = [line for line in told if line.type != "half_started"]
    if not replay.over:
        last = len(recording_of(replay).records) - 1
        lines.append(Line(len(replay.moves), None, "unfinished", say("unfinished"), 0, last))
    film = film_of(replay, lines)
    chart = None if forecast is None else chart_of(forecast, film.lines)
    data = film.data | {
        "opening": step_after(film.lines, 0),
        "hidden": replay.as_team and replay.as_team.opponent,
        "chances": chart and chart.points,
        "words": say.wordings(),
    }
    style, script = static("card.css", "theme.css", "replay.css"), static("pitch.js", "replay.js")
    return "<!doctype html>" + render(
        "replay.html",
        lang=lang,
        say=say,
        title=" – ".join(replay.names or [say("title")]),
        about=_about(replay, say),
        film=film,
        halves=halves,
        banners=[_banner(line, replay) for line in film.lines],
        faces=[_face(card, lang) for card in film.cards],
        pictures=_PICTURES,
        chart=chart,
        data=htmlsafe_json_dumps(data, separators=(",", ":")),
        style=style,
        script=script,
        policy=(
            f"default-src 'none'; img-src data:; style-src {_hashed(style)}; "
            f"script-src {_hashed(script)}; base-uri 'none'; form-action 'none'"
        ),
    )


def _about(replay: Replay, say: Phrasebook) -> str:
    variant = variant_name(replay.variant.name, say.lang)
    if replay.as_team is not None:
        return f"{variant} · {_whose(replay, replay.as_team, say)}"
    return f"{variant} · {say('seed', seed=replay.seed)}"


def _whose(replay: Replay, team: Team, say: Phrasebook) -> str:
    return say("as named", name=say(team)) if replay.names else say(f"as {team}")


def _banner(line: Line, replay: Replay) -> str:
    """The phrase that is written across the pitch at this step, if any."""
    if line.type == "attack_ended":
        ended = recording_of(replay).records[line.record]
        assert isinstance(ended, AttackEnded)
        return {"saved": "saved", "cancelled": "no goal"}.get(ended.ending, "")
    return {"goal": "goal", "match_ended": "full time"}.get(line.type, "")


def _face(card: Card, lang: str) -> Face:
    try:
        return face_of(card, lang)
    except InputError:  # a script that this release cannot read is shown as it was written
        return face_of(attrs.evolve(card, script="", text=card.text or card.script), lang)


def _hashed(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
