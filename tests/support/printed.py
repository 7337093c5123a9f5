"""Cards to print, and ways to read a PDF back."""

import pdfplumber
import yaml

import jalkapallo as jp

MM = 72 / 25.4


def player(card_id="poacher", **keys):
    usual = {"name": card_id.title(), "attack": 4, "defence": 0, "shirt": 3}
    return jp.PlayerCard(id=card_id, **usual | keys)


def card_set(path, *cards):
    """Write and load a set of players, each given by the keys in which it is unusual."""
    usual = {"kind": "player", "attack": 1, "defence": 1, "shirt": 1}
    records = [usual | {"name": card["id"].title()} | card for card in cards]
    path.parent.mkdir(exist_ok=True)
    path.write_text(yaml.safe_dump({"cards": records}), encoding="utf-8")
    return jp.load(path)


def corners(page):
    """The left and top, in millimetres, of everything on the page that is 63 × 88 mm."""
    sized = [
        (round(shape["x0"] / MM, 2), round(shape["top"] / MM, 2))
        for shape in page.rects + page.curves
        if abs(shape["width"] / MM - 63) < 0.01 and abs(shape["height"] / MM - 88) < 0.01
    ]
    return sorted(set(sized), key=lambda corner: corner[::-1])


def card_texts(path):
    """The upright text of each card, with single spaces."""
    with pdfplumber.open(path) as pdf:
        return [
            " ".join(
                page.crop((x * MM, y * MM, (x + 63) * MM, (y + 88) * MM))
                .filter(lambda thing: thing.get("upright", True))
                .extract_text(use_text_flow=True, x_tolerance=1)
                .split()
            )
            for page in pdf.pages
            for x, y in corners(page)
        ]
