# yaml-language-server: $schema=.schemas/cardset.schema.json
format: 1
id: village-cup
name: {en: Village Cup, fi: Kyläcup}
tags:
  forward: {en: Forward, fi: Hyökkääjä}
  defender: {en: Defender, fi: Puolustaja}
cards:
  # A script is the card's text, as it would be printed.
  # A player with shirt N can be played once N - 1 players are in your formation.
  - id: baker
    kind: player
    name: {en: Baker, fi: Leipuri}
    attack: 1
    defence: 2
    shirt: 1
    tags: [defender]
    copies: 5
    cost: 1
  - id: postie
    kind: player
    name: {en: Postie, fi: Postinkantaja}
    attack: 2
    defence: 1
    shirt: 1
    copies: 5
    cost: 1
  - id: teacher
    kind: player
    name: {en: Teacher, fi: Opettaja}
    attack: 1
    defence: 1
    shirt: 1
    copies: 4
    cost: 2
    script: When you play this player, draw a card.
  - id: blacksmith
    kind: player
    name: {en: Blacksmith, fi: Seppä}
    attack: 1
    defence: 3
    shirt: 2
    tags: [defender]
    copies: 3
    cost: 2
  - id: farmhand
    kind: player
    name: {en: Farmhand, fi: Renki}
    attack: 3
    defence: 1
    shirt: 2
    tags: [forward]
    copies: 3
    cost: 2
  - id: lumberjack
    kind: player
    name: {en: Lumberjack, fi: Metsuri}
    attack: 2
    defence: 2
    shirt: 2
    copies: 3
    cost: 2
  - id: summer-guest
    kind: player
    name: {en: Summer Guest, fi: Kesävieras}
    attack: 3
    defence: 1
    shirt: 3
    tags: [forward]
    copies: 2
    cost: 3
    script: Gets +2 attack once a goal attempt has been declared.
  - id: fire-chief
    kind: player
    name: {en: Fire Chief, fi: Palopäällikkö}
    attack: 1
    defence: 2
    shirt: 3
    copies: 2
    cost: 3
    script: Your other players get +1 defence.

  # An event card is played on your turn, before your player.
  - id: coffee-and-buns
    kind: event
    name: {en: Coffee and Buns, fi: Pullakahvit}
    copies: 2
    cost: 1
    script: Draw two cards.
    flavour: {en: Nobody misses half time., fi: Puoliajalta ei myöhästy kukaan.}
  - id: downhill-end
    kind: event
    name: {en: Downhill End, fi: Alamäkeen}
    copies: 2
    cost: 2
    script: Put this card into your formation. Your Forwards get +1 attack.
  - id: milking-time
    kind: event
    name: {en: Milking Time, fi: Lypsyaika}
    copies: 2
    cost: 2
    script: Remove an opposing player with shirt 2 or less.
  - id: molehills
    kind: event
    name: {en: Molehills, fi: Myyränkasat}
    defence: 2
    copies: 2
    cost: 1
    script: Play only when defending. This card stays in your formation.

  # A referee card answers a moment, on either team's turn.
  - id: dog-on-the-pitch
    kind: referee
    name: {en: Dog on the Pitch, fi: Koira kentällä}
    cost: 2
    script: Cancel an opposing event card.
  - id: lost-spectacles
    kind: referee
    name: {en: Lost Spectacles, fi: Silmälasit hukassa}
    cost: 2
    # Finnish works as well as English.
    script: Pelaa, kun vastustaja tekee maalin. Heitä noppaa. Tuloksella 5 tai 6 maali hylätään.
