format: 1
id: winter
released: 2027-01-15
x-back: &back {kind: player, attack: 3, defence: 1}
cards:
  - <<: *back
    name: {en: Iceman, fi: Jäämies}
    shirt: 2
    copies: 4
    cost: 5
    rarity: rare
    number: 12a
    artist: own sketch
    formerly: [Snowman]
    rulings: [{date: 2027-02-01, text: He counts for the shirts of later players.}]
    x-owner: design
    x-power: 7
  - name: Blizzard
    kind: event
    copies: 4
    cost: 4
    number: 13
    own_wording: true
    script: |-
      Put this card on the sideline until the end of the half.
      Opposing players get -1 attack.
  - {id: paper-boy-promo, reprints: paper-boy, rarity: promo}
errata:
  - {card: paper-boy, date: 2027-03-01, attack: 1, note: He scored too often.}
rulings:
  - {card: coach, date: 2027-02-02, text: He is no Junior himself.}
