"""Prints the core set as the manual is built, so that the gallery is never out of date."""

import functools
import html
import re
import tempfile
from pathlib import Path

from mkdocs.structure.files import File
from mkdocs.utils import get_relative_url

import jalkapallo as jp

PLACE = re.compile(r"<!-- gallery (en|fi): (.+?) -->")
GRID = "display:grid;grid-template-columns:repeat(auto-fill,minmax(200px,1fr));gap:14px"
CARD = "width:100%;height:auto;margin:0;padding:0;border:0;"
CARD += "border-radius:5%/3.6%;box-shadow:0 1px 5px #0006"
EXTRAS = {
    "_goal": "The GOAL card",
    "_yellow": "A yellow card",
    "_red": "A red card",
    "_rules": "The rules summary",
    "_back": "The back",
}


@functools.cache
def pictures():
    printed = {}
    with tempfile.TemporaryDirectory() as folder:
        for lang in ("en", "fi"):
            path = Path(folder, f"{lang}.svg")
            result = jp.print_cards(jp.load(), path, lang=lang, extras=True, backs=True)
            printed |= {f"gallery/{file.name}": file.read_bytes() for file in result.files}
    return printed


def on_files(files, config):
    for name, content in pictures().items():
        files.append(File.generated(config, name, content=content))
    return files


def on_page_markdown(markdown, page, **_):
    """Replaces `<!-- gallery LANGUAGE: QUERY -->`, where the query may also be `extras`."""

    def grid(place):
        lang, query = place.groups()
        captions = EXTRAS
        if query != "extras":
            captions = {
                f"-{card.id}": f"{card.name.get(lang)}. {card.rules_text(lang)}"
                for card in jp.load().search(query)
            }
        images = "".join(
            f'<img src="{get_relative_url(f"gallery/{lang}{label}.svg", page.url)}" '
            f'alt="{html.escape(" ".join(caption.split()))}" '
            f'width="252" height="352" loading="lazy" style="{CARD}">'
            for label, caption in captions.items()
        )
        return f'<div lang="{lang}" style="{GRID}">{images}</div>'

    return PLACE.sub(grid, markdown)
