"""Fills the reference pages from the code: the public names, and the problem codes."""

import jalkapallo as jp
from jalkapallo.problem_codes import CODES

INHERITED = "\n    options: {inherited_members: true}"


def entries(wanted):
    things = {name: getattr(jp, name) for name in jp.__all__}
    return "\n\n".join(
        f"::: {thing.__module__}.{name}{INHERITED if thing is jp.Match else ''}"
        for name, thing in things.items()
        if wanted(thing)
    )


def is_error(thing):
    return isinstance(thing, type) and issubclass(thing, BaseException)


def codes():
    rows = (f"| `{code}` | {severity} | {meaning} |" for code, (severity, meaning) in CODES.items())
    return "\n".join(["| Code | Severity | Meaning |", "|---|---|---|", *rows])


PARTS = {
    "<!-- functions -->": lambda: entries(lambda thing: not isinstance(thing, type)),
    "<!-- classes -->": lambda: entries(lambda t: isinstance(t, type) and not is_error(t)),
    "<!-- errors -->": lambda: entries(is_error),
    "<!-- problem codes -->": codes,
}


def on_page_markdown(markdown, **_):
    for mark, part in PARTS.items():
        if mark in markdown:
            markdown = markdown.replace(mark, part())
    return markdown
