"""The one Jinja environment. Whatever a template prints stays text, unless it is `Markup`."""

import functools
from pathlib import Path

import jinja2
from markupsafe import Markup

from jalkapallo.errors import printable
from jalkapallo.phrases import Phrase
from jalkapallo.render.icons import icon

STATIC = Path(__file__).with_name("static")
KIND_ICONS = {"player": "shirt", "event": "stopwatch", "referee": "whistle"}
POINTS = {
    "shirt": Phrase("shirt", "paita"),
    "attack": Phrase("attack", "hyökkäys"),
    "defence": Phrase("defence", "puolustus"),
}


def _harmless(value: object) -> object:
    if isinstance(value, str) and not isinstance(value, Markup):
        return "\n".join(map(printable, value.split("\n")))
    return value


@functools.cache
def environment() -> jinja2.Environment:
    """Loads from `templates/`, where every template can call `icon` and `static`."""
    made = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        finalize=_harmless,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.globals.update(icon=icon, static=static, KIND_ICONS=KIND_ICONS, POINTS=POINTS)
    return made


def static(*names: str) -> Markup:
    """Style sheets or scripts from `static/`, one after the other."""
    return Markup("".join((STATIC / name).read_text(encoding="utf-8") for name in names))


def render(template: str, /, **values: object) -> str:
    """The HTML of a template, by its file name."""
    return environment().get_template(template).render(values)
