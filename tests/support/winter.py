"""An expansion that uses every key of a card's life, on top of a small first set."""

FIRST = """\
id: first
tags: {winger: {en: Winger, fi: Laituri}}
cards:
  - {name: {en: Poacher, fi: Maalintekijä}, kind: player, attack: 3, defence: 0, shirt: 2,
     copies: 4, cost: 5, tags: [winger], art: poacher.png, flavour: Always there., rarity: common}
  - {name: Sweeper, kind: player, attack: 2, defence: 2, shirt: 1, copies: 4}
  - {name: Offside, kind: referee, script: "any time, draw 1", copies: 2}
"""
WINTER = """\
id: winter
released: 2027-01-15
x-back: &back {kind: player, attack: 3, defence: 1}
cards:
  - <<: *back
    name: {en: Iceman, fi: Jäämies}
    shirt: 2
    copies: 3
    rarity: rare
    number: 12
    artist: own sketch
    formerly: [Snowman]
    rulings: [{date: 2027-02-01, text: He counts for the shirts of later players.}]
    x-owner: design
  - {id: poacher-promo, reprints: poacher, rarity: promo}
errata:
  - {card: poacher, date: 2027-03-01, attack: 4, note: He scored too rarely.}
"""


def write_sets(folder, first=FIRST, winter=WINTER):
    paths = folder / "first.yaml", folder / "more" / "winter.yaml"
    for path, text in zip(paths, (first, winter), strict=True):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    return paths
