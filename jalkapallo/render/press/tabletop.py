"""A saved object for Tabletop Simulator, with its sheets of faces.

The format is described in that game's knowledge base, under "Custom Deck" and "Save File Format".
"""

import hashlib
import json
import math
import re
import urllib.parse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jalkapallo.render.press.extras import BACK, Side
from jalkapallo.render.press.outputs import Output, batches, beside
from jalkapallo.render.press.saving import with_resolution
from jalkapallo.render.press.typesetter import Typesetter

_MOST_COLUMNS, _MOST_ROWS, _SHORTEST_SIDE = 10, 7, 2
# The last slot of a sheet is what the other team sees of a card in a hand.
_FACES_A_SHEET = _MOST_COLUMNS * _MOST_ROWS - 1
# 408 × 570 pixels a card keeps a full sheet within the advised 4096 × 4096.
_PPI = 408 / 63 * 25.4
_PILE_SPACING = 3
# The game reads these in a name or a description as styles, and has no way to escape them.
_STYLE_CODE = re.compile(
    r"\[(/?(?:[bcisu]|su[bp]|url[^]]*)|-|(?:[0-9a-f]{2}){1,4})]", re.IGNORECASE
)


def saved_object(
    press: Typesetter, cards: list[Side], extras: list[Side], path: Path, *, url: str | None
) -> Output:
    """The cards as one pile, face down, and the extras as another, face up."""
    sheets = batches(cards + extras, _FACES_A_SHEET)
    [back] = press.pages("singles", "png", ppi=_PPI, sides=[BACK.data], bleed=0)
    back_path, back_address = _whereabouts(back, path, BACK.label, url)
    made, placed = {}, []
    for number, sheet in enumerate(sheets, 1):
        columns, rows = _grid(len(sheet) + 1)
        data = [side.data for side in (*sheet, BACK)]
        [picture] = press.pages("sheet", "png", ppi=_PPI, sides=data, columns=columns, rows=rows)
        press.forget()
        sheet_path, address = _whereabouts(picture, path, f"_sheet-{number}", url)
        made[sheet_path] = with_resolution(picture, _PPI)
        custom = {
            "FaceURL": address,
            "BackURL": back_address,
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": False,
        }
        placed += [_card(side, number, slot, custom) for slot, side in enumerate(sheet)]
    made[back_path] = with_resolution(back, _PPI)
    piles = [_pile(placed[: len(cards)], cards, 0, face_down=True)]
    if extras:
        piles.append(_pile(placed[len(cards) :], extras, _PILE_SPACING, face_down=False))
    saved = {"Note": "", "SaveName": "", "GameMode": "", "ObjectStates": piles}
    # The object comes last, so that it never names a sheet which was not written.
    made[path] = json.dumps(saved, indent=2).encode() + b"\n"
    return Output(list(made), iter(made.values()))


def _whereabouts(picture: bytes, path: Path, label: str, url: str | None) -> tuple[Path, str]:
    """A file, and an address that changes with the picture, for the game caches by address."""
    digest = hashlib.sha256(picture).hexdigest()[:8]
    if url is None:
        file = beside(path, f"{label}_{digest}", ".png")
        # The game takes what follows as a path, and not as a URL with escapes.
        return file, "file:///" + file.absolute().as_posix().removeprefix("/")
    file = beside(path, label, ".png")
    name = urllib.parse.quote(file.name, errors="surrogateescape")
    return file, f"{url.rstrip('/')}/{name}?v={digest}"


def _grid(slots: int) -> tuple[int, int]:
    rows = max(_SHORTEST_SIDE, math.ceil(slots / _MOST_COLUMNS))
    return max(_SHORTEST_SIDE, math.ceil(slots / rows)), rows


def _card(side: Side, sheet: int, slot: int, custom: dict[str, Any]) -> dict[str, Any]:
    return {
        "Name": "Card",
        "Nickname": _STYLE_CODE.sub(r"(\1)", side.name),
        "Description": _STYLE_CODE.sub(r"(\1)", side.text),
        "CardID": sheet * 100 + slot,
        "SidewaysCard": False,
        "Hands": True,
        "CustomDeck": {str(sheet): custom},
    }


def _pile(
    placed: Sequence[dict[str, Any]], sides: Sequence[Side], x: float, *, face_down: bool
) -> dict[str, Any]:
    position = {"posX": x, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 * face_down}
    lying = {
        "Transform": position | {"scaleX": 1, "scaleY": 1, "scaleZ": 1},
        "ColorDiffuse": {"r": 0.71, "g": 0.71, "b": 0.71},
    }
    cards = [
        card | lying for card, side in zip(placed, sides, strict=True) for _ in range(side.copies)
    ]
    if len(cards) == 1:
        return cards[0]  # the game has no deck of one card
    return {
        "Name": "DeckCustom",
        "Nickname": "",
        "Description": "",
        **lying,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in placed for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }
