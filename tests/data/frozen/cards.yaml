# Every key of a card set, format 1.
format: 1
id: frozen
name: {en: Frozen Set, fi: Jäädytetty sarja}
tags:
  hyökkääjä: {en: Forward, fi: Hyökkääjä}
cards:
  - id: ice-runner
    kind: player
    name: {en: Ice Runner, fi: Jääkiitäjä}
    attack: 4
    defence: 1
    shirt: 2
    tags: [hyökkääjä, 4-4-2]
    copies: 3
    cost: 5
    script: while declared, this has +1 attack
    text: {en: Quick on ice., fi: Nopea jäällä.}
    flavour: =1+1
    art: art/runner.png
    notes: |-
      Two lines,
      with "quotes".
  - {name: No, kind: event, defence: -2, copies: 0, script: stay}
  - name: Keeper's Hämäys
    kind: referee
    script: when opponent scores, cancel the goal
