"""The pages, and the styles, scripts and fonts that they load."""

import functools
import io
from pathlib import Path

import jinja2
from starlette.responses import HTMLResponse, Response

import jalkapallo as jp
from jalkapallo.phrases import Phrasebook
from jalkapallo.render.web import balance_phrases, replay_phrases
from jalkapallo.render.web.replay_page import replay_html
from jalkapallo.render.web.site import phrases as site_phrases
from jalkapallo.render.web.site.fonts import add_fonts
from jalkapallo.render.web.site.writing import SCRIPTS, STYLES
from jalkapallo.render.web.templating import environment, static
from jalkapallo.studio import phrases

_HERE = Path(__file__).parent
_WORDS = {
    "studio": balance_phrases.PHRASES | site_phrases.PHRASES | phrases.PHRASES,
    "match": replay_phrases.PHRASES | phrases.PHRASES,
}
# For each asset: the parts that it shares with other pages, and its own, in the order of loading.
_PARTS = {
    "studio.css": ((*STYLES, "site/site.css"), "frame write editor measure play decks"),
    "studio.js": (
        SCRIPTS,
        "server widgets project drafts runs problems write script-field card-form notices "
        "editor charts card-value set-report measure play deck-lab decks print main",
    ),
    "match.css": (("card.css", "theme.css", "replay.css"), "match"),
    "match.js": (("site/dom.js", "pitch.js"), "server match-table match"),
}


def page(name: str, lang: str, **settings: object) -> Response:
    say = Phrasebook(_WORDS[name], lang)
    other = Phrasebook(_WORDS["studio"], "fi" if lang == "en" else "en")
    settings |= {"lang": lang, "words": say.wordings()}
    template = _environment().get_template(f"{name}.html")
    return HTMLResponse(
        "<!doctype html>" + template.render(say=say, other=other, settings=settings)
    )


def replay_page(match: jp.Match, lang: str) -> Response:
    log = io.BytesIO()
    jp.write_log(match, log)
    html = replay_html(jp.read_log(io.BytesIO(log.getvalue())), lang)
    # The page has a policy of its own, with the digests of its script and style.
    return HTMLResponse(html, headers={"Content-Security-Policy": "frame-ancestors 'none'"})


@functools.cache
def assets() -> dict[str, bytes]:
    made = {}

    def add(name: str, extension: str, content: bytes) -> str:
        made[f"{name}.{extension}"] = content
        return f"{name}.{extension}"

    fonts = add_fonts(add)
    for name, (shared, own) in _PARTS.items():
        suffix = Path(name).suffix
        parts = ((_HERE / "static" / f"{each}{suffix}").read_text("utf-8") for each in own.split())
        made[name] = "".join((fonts * (suffix == ".css"), static(*shared), *parts)).encode()
    return made


@functools.cache
def _environment() -> jinja2.Environment:
    shared = environment()
    assert shared.loader is not None
    own = jinja2.FileSystemLoader(_HERE / "templates")
    return shared.overlay(loader=jinja2.ChoiceLoader([own, shared.loader]))
