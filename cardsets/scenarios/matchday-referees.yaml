# yaml-language-server: $schema=../../schemas/scenarios.schema.json
#
# Matchday's referee cards. Each name starts with the card that it is about.
# The supporting cast, as attack/defence: bus-driver 0/6, lumberjack 1/5, postie 2/5,
# beanpole 3/4, summer-cousin 4/2, milk-lorry 4/4, hare 5/2, barn-door 2/6, sledgehammer 6/1.
format: 1
scenarios:
  - name: Advantage turns a save into an extra attack
    position: {home: {hand: [postie]}, away: {hand: [advantage], formation: [lumberjack]}}
    moves: [home declare, home play postie, away pass, away play advantage]
    expect: {endings: [saved], attack_number: 1, extra: true}

  - name: Stopped Watch puts off the final whistle
    position: {attack_number: 8, home: {hand: [stopped-watch]}, away: {hand: [postie]}}
    moves: [away declare, away play postie, home pass, home play stopped-watch]
    expect: {over: false, extra: true, to_act: home, away: {goals: 1}}

  - name: Foul Throw cancels the card of a team that cannot pay
    position: {home: {hand: [tailwind, hare]}, away: {hand: [foul-throw]}}
    moves: [home play tailwind, away play foul-throw]
    expect: {discard: [tailwind, foul-throw], home: {hand: [hare], sideline: []}}

  - name: Foul Throw can be bought off
    position: {home: {hand: [tailwind, hare, postie]}, away: {hand: [foul-throw]}}
    moves: [home play tailwind, away play foul-throw, home yes, home choose hare,
            home choose postie]
    expect: {home: {hand: [], sideline: [tailwind]}}

  - name: No Shin Pads sends a Junior back, and the turn is spent
    position: {deck: [hare], home: {hand: [beanpole]}, away: {hand: [no-shin-pads]}}
    moves: [home play beanpole, away play no-shin-pads]
    expect: {to_act: away, home: {hand: [beanpole], formation: []}, away: {hand: [hare]}}

  - name: Magic Sponge saves a player for later
    position: {home: {hand: [clash-of-heads]}, away: {hand: [magic-sponge], formation: [hare]}}
    moves: [home play clash-of-heads, away choose away 1, away play magic-sponge]
    expect: {away: {formation: [], hand: [hare]}}

  - name: Magic Sponge is otherwise a new card
    position: {deck: [hare], home: {hand: [magic-sponge]}}
    moves: [home play magic-sponge]
    expect: {home: {hand: [hare]}}

  - name: Encroachment makes the difference of a goal
    position: {home: {hand: [summer-cousin, encroachment]}, away: {formation: [lumberjack]}}
    moves: [home declare, home play summer-cousin, away pass, home play encroachment,
            home choose away 1]
    expect: {endings: [goal]}

  - name: Into the Book slows a Defender
    position: {home: {hand: [lumberjack]}, away: {hand: [into-the-book]}}
    moves: [home play lumberjack, away play into-the-book]
    expect: {home: {yellows: 1, defence: 3}}  # 5 - 2

  - name: Short Paces comes just before the count
    position: {home: {hand: [postie]}, away: {hand: [short-paces]}}
    moves: [home declare, home play postie, away pass, away play short-paces]
    expect: {endings: [saved]}

  - name: Slow Whistle lets a Defender get back, beside the last turn's player
    position:
      deck: [barn-door]
      home: {hand: [hare], formation: [postie]}
      away: {hand: [slow-whistle, lumberjack]}
    moves: [home declare, away play slow-whistle, away choose barn-door, home play hare,
            away play lumberjack]
    expect: {endings: [saved]}

  - name: Ball in the Lake changes the hand for five cards
    position:
      deck: [postie, postie, postie, postie, postie]
      home: {hand: [ball-in-the-lake, postie]}
    moves: [home play ball-in-the-lake]
    expect: {deck: [postie], home: {hand: [postie, postie, postie, postie, postie]}}

  - name: Ineligible puts a star out of the match
    position:
      deck: [beanpole]
      home: {hand: [hare], formation: [postie]}
      away: {hand: [ineligible]}
    moves: [home play hare, away play ineligible]
    expect: {out: [hare], home: {formation: [postie]}, away: {hand: [beanpole]}}
