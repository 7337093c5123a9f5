# Every key of a scenario file, format 1.
format: 1
tags: {forward: {en: Forward, fi: Hyökkääjä}}
cards:
  - {id: back, name: Back, kind: player, attack: 1, defence: 2, shirt: 1, tags: [forward]}
  - {id: lob, name: Lob, kind: event, script: if roll >= 5 then score}
  - {id: flag, name: Flag, kind: referee, script: "when opponent scores, cancel the goal"}
scenarios:
  - name: a shared deck
    seed: 3
    rolls: [5]
    rules: {max_turns: 2}
    position:
      attack_number: 5
      deck: [back, lob]
      discard: [flag]
      home: {hand: [lob], formation: [back], goals: 2, yellows: 1, reds: 1}
      away: {hand: [flag]}
    moves: [home play lob]
    expect:
      attack_number: 5
      half: 2
      turn: 1
      declared: false
      over: false
      waiting: [lob]
      endings: []
      to_act: away
      legal: [pass, play flag]
      deck: [back, lob]
      discard: [flag]
      home: {hand: [], formation: [back], goals: 2, yellows: 1, reds: 1, attack: 1, defence: 2}
  - name: own decks
    rolls: [1]
    rules: {base: league}
    position:
      home: {hand: [lob], borrowed: [1], deck: [back], discard: []}
    moves: [home play lob]
    expect: {home: {deck: [back], discard: []}, away: {discard: [lob]}}
