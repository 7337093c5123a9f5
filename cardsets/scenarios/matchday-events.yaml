# yaml-language-server: $schema=../../schemas/scenarios.schema.json
#
# Matchday's event cards. Each name starts with the card that it is about.
# The supporting cast, as attack/defence: bus-driver 0/6, lumberjack 1/5, postie 2/5,
# beanpole 3/4, summer-cousin 4/2, milk-lorry 4/4, hare 5/2, barn-door 2/6, sledgehammer 6/1.
format: 1
scenarios:
  - name: Tailwind is behind the Forwards and the Wingers
    position: {home: {hand: [tailwind], formation: [summer-cousin, hare, postie]}}
    moves: [home play tailwind]
    expect: {home: {sideline: [tailwind], attack: 13}}  # 4 + 1 + 5 + 1 + 2

  - name: Tailwind outlasts the attack
    position: {home: {hand: [tailwind]}}
    moves: [home declare, home play tailwind, home pass, away pass]
    expect: {attack_number: 2, home: {sideline: [tailwind]}}

  - name: Downpour saves a shot, and stops at half time
    position:
      attack_number: 4
      home: {formation: [lumberjack], sideline: [downpour]}
      away: {formation: [sledgehammer]}
    moves: [away declare, away pass, home pass]
    expect: {endings: [saved], half: 2, home: {sideline: []}}

  - name: Low Sun dazzles the Keeper
    position: {home: {hand: [low-sun]}, away: {formation: [bus-driver, postie]}}
    moves: [home play low-sun]
    expect: {home: {sideline: [low-sun]}, away: {defence: 5}}

  - name: Fog hides a Junior from the referee
    position: {home: {hand: [fog, beanpole]}, away: {hand: [no-shin-pads]}}
    moves: [home play fog, home play beanpole]
    expect: {legal: [pass], home: {formation: [beanpole], sideline: [fog]}}

  - name: Midnight Sun fills the next hand to eight
    position:
      deck: [postie, postie, postie, postie, postie, postie, postie, hare, hare, hare, hare,
             hare, hare, hare, beanpole, postie]
      home: {hand: [midnight-sun]}
    moves: [home declare, home play midnight-sun, home pass, away pass]
    expect: {deck: [postie], home: {hand: [hare, hare, hare, hare, hare, hare, hare, beanpole]}}

  - name: Brass Band helps at both ends
    position: {home: {hand: [brass-band], formation: [postie]}}
    moves: [home play brass-band]
    expect: {home: {sideline: [brass-band], attack: 3, defence: 6}}  # 2 + 1 and 5 + 1

  - name: Proud Parents cheer for the Juniors only
    position: {home: {hand: [proud-parents], formation: [beanpole, postie]}}
    moves: [home play proud-parents]
    expect: {home: {attack: 6, defence: 10}}  # 3 + 1 + 2 and 4 + 1 + 5

  - name: Bench of Experts approves of the Veterans only
    position: {home: {hand: [bench-of-experts], formation: [bus-driver, postie]}}
    moves: [home play bench-of-experts]
    expect: {home: {attack: 3, defence: 12}}  # 0 + 1 + 2 and 6 + 1 + 5

  - name: Heckler gets to the opposing Forwards
    position:
      home: {hand: [heckler], formation: [sledgehammer]}
      away: {formation: [sledgehammer, postie]}
    moves: [home play heckler]
    expect: {home: {attack: 6}, away: {attack: 6}}  # 6 - 2 + 2

  - name: Coffee Stall serves the first Midfielder of an attack
    position: {deck: [hare, beanpole], home: {hand: [coffee-stall, postie, milk-lorry]}}
    moves: [home play coffee-stall, home play postie, away pass, home play milk-lorry]
    expect: {deck: [beanpole], home: {hand: [hare]}}

  - name: Triangles counts every card played, itself too
    position: {home: {hand: [postie, lumberjack, triangles]}}
    moves: [home play postie, away pass, home play lumberjack, away pass, home play triangles]
    expect: {home: {attack: 6}}  # 2 + 1 + 3

  - name: Bicycle Kick doubles one player
    position: {home: {hand: [hare, bicycle-kick], formation: [postie]}}
    moves: [home play hare, away pass, home play bicycle-kick, home choose home 2]
    expect: {home: {attack: 12}}  # 2 + 2 * 5

  - name: Snap Shot leaves the defender no turn
    position: {home: {hand: [summer-cousin, snap-shot]}, away: {hand: [lumberjack, barn-door]}}
    moves: [home play summer-cousin, away play lumberjack, home play snap-shot]
    expect: {endings: [goal]}

  - name: Everyone Up adds each Defender's and Keeper's own defence
    position:
      deck: [hare]
      home: {hand: [lumberjack, everyone-up], formation: [bus-driver, postie]}
    moves: [home play lumberjack, away pass, home play everyone-up]
    expect: {home: {hand: [hare], attack: 14}}  # 0 + 6 + 2 + 1 + 5

  - name: Quick Restart takes away the equalising turn
    position:
      home: {hand: [postie, postie, quick-restart, hare, beanpole]}
      away: {hand: [lumberjack, summer-cousin, barn-door]}
    moves: [home play postie, away play lumberjack, home play postie, away play summer-cousin,
            home declare, home play quick-restart, home choose beanpole, home play hare]
    expect: {endings: [goal]}

  - name: Toe Poke adds the roll
    rolls: [5]
    position: {home: {hand: [postie, toe-poke]}}
    moves: [home play postie, away pass, home play toe-poke]
    expect: {home: {attack: 7}}  # 2 + 5

  - name: Off the Line needs no player
    position: {home: {hand: [postie]}, away: {hand: [off-the-line]}}
    moves: [home play postie, away play off-the-line]
    expect: {away: {defence: 3}}

  - name: Double Team marks two players
    position: {home: {hand: [postie], formation: [hare, milk-lorry]}, away: {hand: [double-team]}}
    moves: [home play postie, away play double-team, away choose home 1, away choose home 2]
    expect: {home: {attack: 7}}  # 5 - 2 + 4 - 2 + 2

  - name: In the Pocket silences the best attacker
    position: {home: {hand: [postie], formation: [sledgehammer]}, away: {hand: [in-the-pocket]}}
    moves: [home play postie, away play in-the-pocket, away choose home 1]
    expect: {home: {attack: 2}}

  - name: Clash of Heads costs each team its best attacker
    position:
      home: {hand: [clash-of-heads], formation: [lumberjack, summer-cousin]}
      away: {formation: [hare, postie]}
    moves: [home play clash-of-heads, home choose home 2, away choose away 1]
    expect: {home: {formation: [lumberjack]}, away: {formation: [postie]}}

  - name: Shirt Pull brings down the newest player, for a booking
    position: {home: {hand: [hare], formation: [postie]}, away: {hand: [shirt-pull]}}
    moves: [home play hare, away play shirt-pull]
    expect: {discard: [hare, shirt-pull], home: {formation: [postie]}, away: {yellows: 1}}

  - name: Hamstring costs two cards and removes a player
    position: {home: {hand: [hamstring, postie, beanpole]}, away: {formation: [hare]}}
    moves: [home play hamstring, home choose postie, home choose beanpole]
    expect: {discard: [postie, beanpole, hare, hamstring], away: {formation: []}}

  - name: Flip Chart has a page for the attack
    position: {home: {hand: [flip-chart]}}
    moves: [home play flip-chart, home option 1]
    expect: {home: {attack: 2, defence: 0}}

  - name: Flip Chart has a page for a new card
    position: {deck: [postie, hare], home: {hand: [flip-chart]}}
    moves: [home play flip-chart, home option 3]
    expect: {home: {attack: 0, hand: [postie]}}

  - name: Fresh Legs draws as many as were discarded
    position: {deck: [postie, beanpole, lumberjack], home: {hand: [fresh-legs, hare]}}
    moves: [home play fresh-legs, home choose hare, home pass]
    expect: {deck: [lumberjack], home: {hand: [postie, beanpole]}}

  - name: Open Training keeps one of four
    position: {deck: [postie, hare, beanpole, lumberjack, barn-door], home: {hand: [open-training]}}
    moves: [home play open-training, home choose beanpole]
    expect: {deck: [barn-door, postie, hare, lumberjack], home: {hand: [beanpole]}}

  - name: Better Offer buys a Junior
    position: {home: {hand: [better-offer, postie]}, away: {formation: [lumberjack, hare]}}
    moves: [home play better-offer, home choose postie, home choose away 2]
    expect: {home: {formation: [hare], hand: []}, away: {formation: [lumberjack]}}

  - name: School Run drops off a Little Brother, who helps a shirt 2 on
    position: {home: {hand: [school-run, hare]}}
    moves: [home play school-run, home play hare]
    expect: {home: {formation: [little-brother, hare]}}

  - name: Comeback leaves the turn's own player still to come
    position: {discard: [bus-driver], home: {hand: [comeback, postie, hare]}}
    moves: [home play comeback, home choose hare, home choose bus-driver, home play postie]
    expect: {discard: [hare, comeback], home: {formation: [bus-driver, postie]}}

  - name: Liniment gets a Veteran through another attack
    position: {deck: [tailwind], home: {hand: [liniment], formation: [bedrock, postie]}}
    moves: [home declare, home play liniment, home choose home 1, home pass, away pass]
    expect: {attack_number: 2, home: {formation: [bedrock]}}

  - name: Second Youth doubles a Veteran who comes on later
    position: {home: {hand: [second-youth, bus-driver], formation: [postie]}}
    moves: [home play second-youth, home play bus-driver]
    expect: {home: {defence: 17}}  # 5 + 2 * 6

  - name: Time-Wasting leaves the opponent only players
    position: {home: {hand: [time-wasting, postie]}, away: {hand: [off-the-line, lumberjack]}}
    moves: [home play time-wasting, home play postie]
    expect: {legal: [play lumberjack]}

  - name: Padlock clears the opposing sideline
    position:
      home: {hand: [padlock], sideline: [heckler]}
      away: {sideline: [downpour, brass-band]}
    moves: [home play padlock]
    expect: {home: {sideline: [heckler]}, away: {sideline: []}}
