"""The one Jinja environment. Whatever a template prints stays text, unless it is `Markup`."""

import functools
from pathlib import Path

import jinja2
from markupsafe import Markup

from jalkapallo.errors import printable
from jalkapallo.render.icons import icon
from jalkapallo.render.web.terms import KIND_ICONS, POINTS

STATIC = Path(__file__).with_name("static")


def harmless(value: object) -> object:
    """Text with its control characters spelt out. Anything else is left as it is."""
    if isinstance(value, str) and not isinstance(value, Markup):
        return "\n".join(map(printable, value.split("\n")))
    return value


@functools.cache
def environment() -> jinja2.Environment:
    """Loads from `templates/`, where every template can call `icon` and `static`."""
    made = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        finalize=harmless,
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
