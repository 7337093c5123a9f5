"""The one Jinja environment. Whatever a template prints stays text, unless it is `Markup`."""

import functools
from pathlib import Path

import jinja2
from markupsafe import Markup

from jalkapallo.errors import printable
from jalkapallo.render.icons import icon


def _harmless(value: object) -> object:
    if isinstance(value, str) and not isinstance(value, Markup):
        return "\n".join(map(printable, value.split("\n")))
    return value


@functools.cache
def environment() -> jinja2.Environment:
    """Loads from `templates/`, where every template can call `icon("star")`."""
    made = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        finalize=_harmless,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.globals["icon"] = icon
    return made


def render(template: str, /, **values: object) -> str:
    """The HTML of a template, by its file name."""
    return environment().get_template(template).render(values)
