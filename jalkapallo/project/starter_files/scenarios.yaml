# yaml-language-server: $schema=.schemas/scenarios.schema.json
format: 1
scenarios:
  - name: the Summer Guest is worth 2 more once a goal attempt is declared
    position:
      home: {formation: [baker, postie, summer-guest]}
    moves: [home declare]
    expect:
      home: {attack: 8}
  - name: the Dog on the Pitch stops an event card
    position:
      home: {hand: [milking-time]}
      away: {hand: [dog-on-the-pitch], formation: [baker]}
    moves: [home play milking-time, away play dog-on-the-pitch]
    expect:
      away: {formation: [baker]}
      discard: [milking-time, dog-on-the-pitch]
