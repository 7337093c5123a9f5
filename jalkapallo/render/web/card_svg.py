"""`card.svg()`: the face in plain SVG, for programs that cannot lay out `card.html`.

SVG does not wrap text, and the font is the viewer's. So lines are broken here, for letters as wide
as Arial's, which is the widest of the fonts that the picture asks for.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from jalkapallo.cards.card import Card
from jalkapallo.render.face import Face, face_of
from jalkapallo.render.web.pictures import art_address
from jalkapallo.render.web.templating import render

# In the units of `templates/card.svg`, ten to an em of `card.css`.
_WIDTH, _BOTTOM = 147, 270
_PICTURE_LEAST, _PICTURE_MOST = 70, 206
_SCALES = (1, 0.9, 0.8, 0.7, 0.6)
# The size of each part's letters, how much wider than plain ones they run, and the gap above.
_PARTS = {
    "name": (16, 1.1, 4),
    "tags": (7, 1.25, 2),
    "rules": (9.5, 1, 9),
    "flavour": (8, 1, 6),
}
_NOT_IN_XML = re.compile("[\ufffe\uffff]")


class _Line(NamedTuple):
    part: str
    text: str
    size: float
    y: float  # of its foot, below the picture


def card_svg(card: Card, lang: str) -> str:
    face = face_of(card, lang)
    room = _BOTTOM - _PICTURE_LEAST
    for scale in _SCALES:
        lines = list(_lines(face, scale))
        if not lines or lines[-1].y <= room:
            break
    else:
        *lines, last = (line for line in lines if line.y <= room)
        lines.append(last._replace(text=last.text[:-1] + "…"))
    top = min(_PICTURE_MOST, _BOTTOM - (lines[-1].y if lines else 0))
    footer = " · ".join(filter(None, (face.set_name, face.credit)))
    drawn = render(
        "card.svg",
        face=face,
        lang=lang,
        art=art_address(card),
        lines=lines,
        top=round(top, 1),
        footer=next(_wrapped(footer, 110 / 6), ""),
    )
    return _NOT_IN_XML.sub("\ufffd", drawn)


def _lines(face: Face, scale: float) -> Iterator[_Line]:
    y = 0.0
    for part, (usual, stretch, gap) in _PARTS.items():
        text = face.tags.upper() if part == "tags" else getattr(face, part)
        if not text:
            continue
        # A Finnish compound shrinks a little before it is broken.
        fitting = _WIDTH / stretch / max(map(_ems, text.split()), default=1)
        size = round(min(usual * scale, max(0.7 * usual, fitting - 0.1)), 1)
        y += gap * scale
        for line in _wrapped(text, _WIDTH / size / stretch):
            y += 1.18 * size
            yield _Line(part, line, size, round(y, 1))


def _wrapped(text: str, ems: float) -> Iterator[str]:
    for paragraph in text.splitlines():
        line = ""
        for letter in paragraph:
            line += letter
            if _ems(line.rstrip()) > ems:
                full, space, rest = line.rpartition(" ")
                yield full if space else line[:-1]
                line = rest if space else letter
        yield line


def _ems(text: str) -> float:
    return sum(map(_width, text)) or 0.1


def _width(letter: str) -> float:
    if letter in "mwMW—…" or unicodedata.east_asian_width(letter) in "WF":
        return 1
    return 0.3 if letter in " fijlrtI.,:;!'’()-" else 0.72 if letter.isupper() else 0.56
