# yaml-language-server: $schema=../../schemas/scenarios.schema.json
#
# The core set's scripted players. Each name starts with the card that it is about.
# The supporting cast, as attack/defence: stopper 1/4, workhorse 2/3, wing-back 2/2,
# junior 3/2, dynamo 3/5, chalk-boots 4/2.
format: 1
scenarios:
  - name: Sprinter wins a first-turn race
    position: {home: {hand: [sprinter]}, away: {hand: [workhorse]}}
    moves: [home declare, home play sprinter, away play workhorse]
    expect: {endings: [goal]}  # 2 + 2 against 3
  - name: Sprinter has slowed by the second turn
    position: {home: {hand: [sprinter]}}
    moves: [home play sprinter, away pass]
    expect: {turn: 2, home: {attack: 2}}

  - name: Terrier costs the opponent a card
    position: {home: {hand: [terrier]}, away: {hand: [dynamo, dynamo]}}
    moves: [home play terrier]
    expect: {discard: [dynamo], away: {hand: [dynamo]}}

  - name: Player-Coach draws a card
    position: {deck: [dynamo, junior], home: {hand: [player-coach]}}
    moves: [home play player-coach]
    expect: {deck: [junior], home: {hand: [dynamo]}}

  - name: Playmaker counts its own team's midfielders, itself too
    position: {home: {formation: [playmaker, workhorse, stopper]}, away: {formation: [dynamo]}}
    expect: {home: {attack: 6}}  # (1 + 2) + 2 + 1

  - name: Reaper is booked in defence, and only there
    position: {home: {hand: [reaper]}, away: {hand: [reaper]}}
    moves: [home play reaper, away play reaper]
    expect: {home: {yellows: 0}, away: {yellows: 1, defence: 6}}
  - name: Reaper turns a first yellow card into a red one
    position: {home: {hand: [junior]}, away: {hand: [reaper], yellows: 1}}
    moves: [home play junior, away play reaper]
    expect: {away: {yellows: 0, reds: 1}}

  - name: Long Thrower gains from set pieces, not from other event cards
    position: {home: {formation: [long-thrower, free-kick, lone-drummer]}}
    expect: {home: {attack: 8}}  # (1 + 2) + 3 + 2

  - name: The Cat saves on a six
    rolls: [6]
    position: {home: {formation: [junior, junior]}, away: {formation: [cat]}}
    moves: [home declare, home pass, away pass]
    expect: {endings: [cancelled], home: {goals: 0}}
  - name: The Cat sleeps through a five
    rolls: [5]
    position: {home: {formation: [junior, junior]}, away: {formation: [cat]}}
    moves: [home declare, home pass, away pass]
    expect: {endings: [goal], home: {goals: 1}}

  - name: Roaming Keeper comes forward only for the team that is behind
    position:
      home: {formation: [roaming-keeper]}
      away: {formation: [roaming-keeper], goals: 1}
    expect: {home: {attack: 3}, away: {attack: 1}}

  - name: Crosser serves its own forwards
    position: {home: {formation: [junior, crosser, stopper]}, away: {formation: [junior]}}
    expect: {home: {attack: 9}, away: {attack: 3}}  # (3 + 2) + 3 + 1

  - name: Captain steadies everyone else
    position: {away: {formation: [stopper, captain, junior]}}
    expect: {away: {defence: 12}}  # (4 + 1) + 4 + (2 + 1)

  - name: Ball Winner weakens one opposing player
    position: {home: {hand: [ball-winner], formation: [junior]}, away: {formation: [stopper, dynamo]}}
    moves: [home play ball-winner, home choose away 2]
    expect: {away: {attack: 3, defence: 8}}  # 1 + (3 - 1) and 4 + (5 - 1)

  - name: Diver fools the referee on a three
    rolls: [3]
    position: {home: {hand: [diver], formation: [junior]}}
    moves: [home play diver]
    expect: {home: {yellows: 0}, away: {yellows: 1}}
  - name: Diver is found out on a two
    rolls: [2]
    position: {home: {hand: [diver], formation: [junior]}}
    moves: [home play diver]
    expect: {home: {yellows: 1}, away: {yellows: 0}}

  - name: Link Player brings on a player of any shirt
    position: {home: {hand: [link-player, local-legend], formation: [junior]}}
    moves: [home play link-player, home choose local-legend]
    expect: {to_act: away, home: {hand: [], formation: [junior, link-player, local-legend]}}

  - name: Left Foot fetches a set piece from the discard pile
    position: {discard: [corner, sausage], home: {hand: [left-foot], formation: [junior]}}
    moves: [home play left-foot, home choose corner]
    expect: {discard: [sausage], home: {hand: [corner]}}

  - name: Old Fox is sharp until half time
    position: {attack_number: 4, home: {formation: [old-fox]}}
    expect: {half: 1, home: {attack: 5, defence: 4}}
  - name: Old Fox is ordinary after it
    position: {attack_number: 5, home: {formation: [old-fox]}}
    expect: {half: 2, home: {attack: 3, defence: 3}}

  - name: Poacher is best as the last touch
    position: {home: {hand: [poacher], formation: [stopper, stopper]}}
    moves: [home declare, home play poacher]
    expect: {home: {attack: 10}}  # 1 + 1 + (5 + 3)
  - name: Poacher gains nothing by arriving early
    position: {home: {hand: [poacher], formation: [stopper, stopper]}}
    moves: [home play poacher, away pass, home declare]
    expect: {home: {attack: 7}}

  - name: Lighthouse gains from each set piece
    position: {home: {formation: [lighthouse, corner, free-kick]}}
    expect: {home: {attack: 15}}  # (5 + 2 + 2) + 3 + 3

  - name: Wing Wizard lifts the other wingers
    position: {home: {formation: [wing-back, junior, wing-wizard]}}
    expect: {home: {attack: 12}}  # (2 + 2) + 3 + 5

  - name: Bouncer grows while its team is on a yellow card
    position: {home: {formation: [bouncer]}, away: {formation: [bouncer], yellows: 1}}
    expect: {home: {attack: 2, defence: 6}, away: {attack: 4, defence: 8}}

  - name: Number Ten makes the others better
    position: {home: {formation: [stopper, junior, dynamo, number-ten]}}
    expect: {home: {attack: 15}}  # (1 + 1) + (3 + 1) + (3 + 1) + 5
