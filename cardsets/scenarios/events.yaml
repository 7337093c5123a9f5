# yaml-language-server: $schema=../../schemas/scenarios.schema.json
#
# The core set's event cards. Each name starts with the card that it is about.
# The supporting cast, as attack/defence: stopper 1/4, workhorse 2/3, wing-back 2/2,
# junior 3/2, dynamo 3/5, chalk-boots 4/2.
format: 1
scenarios:
  - name: Through Ball sends one player clear
    position: {home: {hand: [junior, through-ball]}}
    moves: [home play junior, away pass, home play through-ball, home choose home 1]
    expect: {discard: [through-ball], home: {attack: 8}}  # 3 + 5
  - name: Through Ball and the set pieces are no help on the first turn
    position: {home: {hand: [through-ball, corner, free-kick, penalty]}}
    expect: {legal: [declare, pass]}

  - name: Route One beats a keeper on the first turn
    position: {home: {hand: [route-one, junior]}, away: {hand: [sunday-keeper]}}
    moves: [home declare, home play route-one, home play junior, away play sunday-keeper]
    expect: {endings: [goal]}  # 3 + 3 against 5
  - name: Route One is too late on the second turn
    position: {home: {hand: [route-one, junior]}}
    moves: [home play junior, away pass]
    expect: {legal: [declare, pass]}

  - name: Counterattack adds a player of any shirt to the turn's own
    position: {home: {hand: [counterattack, general, dynamo]}}
    moves: [home play counterattack, home choose general, home play dynamo]
    expect: {to_act: away, home: {formation: [general, dynamo]}}
  - name: Counterattack is too late on the third turn
    position: {home: {hand: [counterattack, junior, stopper]}}
    moves: [home play junior, away pass, home play stopper, away pass]
    expect: {legal: [declare, pass]}

  - name: Overlap lifts wingers, those who come later too
    position: {home: {hand: [overlap, chalk-boots], formation: [wing-back, junior]}}
    moves: [home play overlap, home play chalk-boots]
    expect: {home: {attack: 14}}  # (2 + 2) + 3 + 1 + (4 + 2)

  - name: Passing Carousel grows with each of its team's turns
    position: {home: {hand: [passing-mill, stopper, stopper]}}
    moves: [home play passing-mill, home play stopper, away pass, home play stopper, away pass]
    expect: {turn: 3, home: {attack: 5}}  # (1 + 2) + 1 + 1

  - name: Corner sends the defenders up
    position: {home: {hand: [stopper, corner, junior]}}
    moves: [home play stopper, away pass, home play corner, home play junior]
    expect: {home: {attack: 9}}  # (1 + 2) + 3 + 3

  - name: Free Kick is worth its printed points against a clean team
    position: {home: {hand: [stopper, free-kick]}}
    moves: [home play stopper, away pass, home play free-kick]
    expect: {home: {attack: 4}}
  - name: Free Kick is worth more against a team on a yellow card
    position: {home: {hand: [stopper, free-kick]}, away: {hand: [reaper]}}
    moves: [home play stopper, away play reaper, home play free-kick]
    expect: {home: {attack: 6}}  # 1 + (3 + 2)

  - name: Penalty goes in on a three, whatever the points
    rolls: [3]
    position: {home: {hand: [junior, penalty]}, away: {hand: [stopper]}}
    moves: [home play junior, away play stopper, home play penalty]
    expect: {endings: [goal], home: {goals: 1}}
  - name: Penalty needs one more against a keeper
    rolls: [3]
    position: {home: {hand: [junior, penalty]}, away: {hand: [sunday-keeper]}}
    moves: [home play junior, away play sunday-keeper, home play penalty]
    expect: {endings: [card], home: {goals: 0}}

  - name: Sliding Tackle removes a low shirt
    position: {home: {hand: [junior], formation: [general]}, away: {hand: [sliding-tackle]}}
    moves: [home play junior, away play sliding-tackle, away choose home 2]
    expect: {discard: [junior, sliding-tackle], home: {formation: [general]}}
  - name: Sliding Tackle and its like cannot answer the GOAL card
    position:
      home: {hand: [junior]}
      away: {hand: [sliding-tackle, park-the-bus, offside-trap, gravel-pitch, wall]}
    moves: [home declare, home play junior]
    expect: {legal: [play wall, pass]}

  - name: Tactical Foul ends an attack that has not declared by its third turn
    position: {home: {hand: [junior, junior, junior]}, away: {hand: [tactical-foul]}}
    moves: [home play junior, away pass, home play junior, away pass, home play junior,
            away play tactical-foul]
    expect: {endings: [card], away: {yellows: 1}}
  - name: Tactical Foul must wait for that turn
    position: {home: {hand: [junior, junior]}, away: {hand: [tactical-foul]}}
    moves: [home play junior, away pass, home play junior]
    expect: {to_act: away, legal: [pass]}

  - name: Emergency Brake trades a red card for the shot
    rolls: [3]
    position: {home: {hand: [junior]}, away: {hand: [emergency-brake]}}
    moves: [home declare, home play junior, away play emergency-brake]
    expect: {endings: [card], away: {reds: 1}}
  - name: Emergency Brake can cost both
    rolls: [2]
    position: {home: {hand: [junior]}, away: {hand: [emergency-brake]}}
    moves: [home declare, home play junior, away play emergency-brake, away pass]
    expect: {endings: [goal], away: {reds: 1}}

  - name: The Wall stiffens the defenders
    position: {home: {hand: [junior]}, away: {hand: [wall], formation: [stopper, workhorse]}}
    moves: [home declare, home play junior, away play wall]
    expect: {away: {defence: 10}}  # (4 + 1) + 3 + 2

  - name: Park the Bus stiffens every player
    position: {home: {hand: [junior]}, away: {hand: [park-the-bus, workhorse], formation: [stopper]}}
    moves: [home play junior, away play park-the-bus, away play workhorse]
    expect: {away: {defence: 12}}  # (4 + 1) + 3 + (3 + 1)

  - name: Offside Trap lets others by, and is spent on the first forward
    position: {home: {hand: [stopper, workhorse, junior]}, away: {hand: [offside-trap]}}
    moves: [home play stopper, away play offside-trap, away pass, home play workhorse, away pass,
            home play junior]
    expect: {discard: [junior, offside-trap], home: {formation: [stopper, workhorse]}}

  - name: High Press leaves the choice of cards to the opponent
    position: {home: {hand: [high-press]}, away: {hand: [stopper, dynamo, sausage]}}
    moves: [home play high-press, away choose dynamo, away choose sausage]
    expect: {away: {hand: [stopper]}}

  - name: Wind-Up can be ignored for three cards
    position: {home: {hand: [wind-up]}, away: {hand: [stopper, dynamo, junior]}}
    moves: [home play wind-up, away yes, away choose dynamo, away choose junior, away choose stopper]
    expect: {away: {hand: [], reds: 0}}
  - name: Wind-Up always works on a team that cannot pay
    position: {home: {hand: [wind-up]}, away: {hand: [stopper, dynamo]}}
    moves: [home play wind-up]
    expect: {away: {hand: [stopper, dynamo], reds: 1}}
  - name: Wind-Up leaves a team with two red cards alone
    position: {home: {hand: [wind-up]}, away: {reds: 2}}
    expect: {legal: [declare, pass]}

  - name: Sleet falls on both teams, but spares shirt 1
    position: {home: {hand: [sleet], formation: [junior, dynamo]}, away: {formation: [chalk-boots]}}
    moves: [home play sleet]
    expect: {home: {attack: 3}, away: {attack: 1}}  # 3 + (3 - 3), and 4 - 3

  - name: Gravel Pitch sends a player back before a card is lost
    position: {home: {hand: [gravel-pitch]}, away: {hand: [stopper], formation: [stopper]}}
    moves: [home play gravel-pitch, home choose away 1]
    expect: {discard: [gravel-pitch, stopper], away: {hand: [stopper], formation: []}}

  - name: Half-Time Sausage draws three cards and costs one
    position: {deck: [junior, dynamo, stopper, cat], home: {hand: [sausage]}}
    moves: [home play sausage, home choose dynamo]
    expect: {deck: [cat], home: {hand: [junior, stopper]}}

  - name: Work Party can stay for its points
    position: {home: {hand: [talkoot]}}
    moves: [home play talkoot, home option 1]
    expect: {home: {formation: [talkoot], attack: 1, defence: 2}}
  - name: Work Party can draw cards instead
    position: {deck: [junior, dynamo, stopper], home: {hand: [talkoot]}}
    moves: [home play talkoot, home option 2]
    expect: {discard: [talkoot], home: {hand: [junior, dynamo], formation: []}}

  - name: Scout in the Bushes picks a player out of the opposing hand
    position: {home: {hand: [scout]}, away: {hand: [stopper, dynamo, sausage]}}
    moves: [home play scout, home choose stopper]
    expect: {discard: [scout, stopper], away: {hand: [dynamo, sausage]}}

  - name: Ring Around reaches the players among the top five cards
    position: {deck: [sausage, junior, wall, sleet, dynamo, stopper], home: {hand: [ring-around]}}
    moves: [home play ring-around]
    expect: {legal: [choose junior, choose dynamo]}
  - name: Ring Around finds a player in time for the same turn
    position: {deck: [sausage, junior], home: {hand: [ring-around]}}
    moves: [home play ring-around, home choose junior, home play junior]
    expect: {deck: [sausage], home: {formation: [junior]}}

  - name: Sisu costs a card, and lifts only those already playing
    position: {home: {hand: [sisu, sausage, junior], formation: [stopper, workhorse]}}
    moves: [home play sisu, home yes, home choose sausage, home play junior]
    expect: {home: {attack: 10, defence: 13}}  # (1 + 2) + (2 + 2) + 3 and (4 + 2) + (3 + 2) + 2
  - name: Sisu does nothing from an empty hand
    position: {home: {hand: [sisu], formation: [stopper]}}
    moves: [home play sisu]
    expect: {legal: [pass], home: {attack: 1}}

  - name: Lone Drummer adds points, but is no player for a shirt
    position: {home: {hand: [lone-drummer, dynamo]}}
    moves: [home play lone-drummer]
    expect: {legal: [pass], home: {attack: 2, defence: 2}}
