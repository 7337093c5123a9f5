# An expansion of the core set with one of everything that a living game collects.
id: winter
name: {en: Winter Cup, fi: Talvicup}
released: 2027-01-15
cards:
  - name: {en: Iceman, fi: Jäämies}
    kind: player
    attack: 3
    defence: 1
    shirt: 2
    cost: 4
    tags: [forward]
    rarity: rare
    number: 12
    artist: own sketch
    formerly: [Snowman]
    notes: Unannounced reprint next spring.
    x-owner: design desk
    rulings:
      - date: 2027-02-01
        text: {en: He counts for the shirts of later players., fi: Hänet lasketaan seuraavien pelaajien paitoihin.}
  - {name: {en: Snow Plough, fi: Lumiaura}, kind: event, cost: 2, rarity: common, number: 13, script: draw 2}
  - {id: poacher-promo, reprints: poacher, number: 14, rarity: promo}
errata:
  - card: iceman
    date: 2027-03-01
    attack: 4
    note: {en: He scored too seldom., fi: Hän teki liian vähän maaleja.}
  - {card: snow-plough, date: 2027-03-01, script: draw 1, x-reason: Unannounced.}
