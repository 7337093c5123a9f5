# yaml-language-server: $schema=../../schemas/scenarios.schema.json
#
# Matchday's referee cards. Each name starts with the card that it is about.
# The supporting cast, as attack/defence: bus-driver 0/5, lumberjack 1/4, postie 2/3,
# beanpole 2/3, summer-cousin 3/2, milk-lorry 4/4, hare 5/2, barn-door 2/6, sledgehammer 7/3.
format: 1
scenarios:
  - name: Advantage gives an extra attack on a five
    rolls: [5]
    position: {home: {hand: [postie]}, away: {hand: [advantage], formation: [lumberjack]}}
    moves: [home declare, home play postie, away pass, away play advantage]
    expect: {endings: [saved], attack_number: 1, extra: true}

  - name: Advantage comes to nothing on a four
    rolls: [4]
    position: {home: {hand: [postie]}, away: {hand: [advantage], formation: [lumberjack]}}
    moves: [home declare, home play postie, away pass, away play advantage]
    expect: {attack_number: 2, extra: false}

  - name: Stopped Watch gives the losing team one more attack
    position: {attack_number: 8, home: {hand: [stopped-watch]}, away: {hand: [postie]}}
    moves: [away declare, away play postie, home pass, home play stopped-watch]
    expect: {over: false, extra: true, to_act: home, away: {goals: 1}}

  - name: Foul Throw trades the event card for a new one
    position: {deck: [hare], home: {hand: [tailwind]}, away: {hand: [foul-throw]}}
    moves: [home play tailwind, away play foul-throw]
    expect: {discard: [tailwind, foul-throw], home: {hand: [hare], sideline: []}}

  - name: No Shin Pads sends a Junior back, and the turn is spent
    position: {home: {hand: [beanpole]}, away: {hand: [no-shin-pads]}}
    moves: [home play beanpole, away play no-shin-pads]
    expect: {to_act: away, home: {hand: [beanpole], formation: []}}

  - name: Magic Sponge keeps a player on
    position: {home: {hand: [clash-of-heads]}, away: {hand: [magic-sponge], formation: [hare]}}
    moves: [home play clash-of-heads, away choose away 1, away play magic-sponge]
    expect: {away: {formation: [hare]}}

  - name: Magic Sponge is otherwise a new card
    position: {deck: [hare], home: {hand: [magic-sponge]}}
    moves: [home play magic-sponge]
    expect: {home: {hand: [hare]}}

  - name: Retake turns a save into a goal
    position: {home: {hand: [summer-cousin, retake]}, away: {formation: [lumberjack]}}
    moves: [home declare, home play summer-cousin, away pass, home play retake]
    expect: {endings: [goal]}

  - name: Into the Book slows a Defender
    position: {home: {hand: [lumberjack]}, away: {hand: [into-the-book]}}
    moves: [home play lumberjack, away play into-the-book]
    expect: {home: {yellows: 1, defence: 2}}  # 4 - 2

  - name: Short Paces comes just before the count
    position: {home: {hand: [postie]}, away: {hand: [short-paces]}}
    moves: [home declare, home play postie, away pass, away play short-paces]
    expect: {endings: [saved]}

  - name: Slow Whistle lets two defenders get back
    position:
      home: {hand: [hare], formation: [postie]}
      away: {hand: [slow-whistle, lumberjack, barn-door]}
    moves: [home declare, away play slow-whistle, home play hare, away play lumberjack,
            away play barn-door]
    expect: {endings: [saved]}

  - name: Ball in the Lake deals both teams four cards
    position:
      deck: [postie, postie, postie, postie, postie, postie, postie]
      home: {hand: [ball-in-the-lake]}
      away: {hand: [postie]}
    moves: [home play ball-in-the-lake]
    expect:
      deck: []
      home: {hand: [postie, postie, postie, postie]}
      away: {hand: [postie, postie, postie, postie]}

  - name: Ineligible puts a star out of the match
    position: {home: {hand: [hare], formation: [postie]}, away: {hand: [ineligible]}}
    moves: [home play hare, away play ineligible]
    expect: {out: [hare], discard: [ineligible], home: {formation: [postie]}}
