# yaml-language-server: $schema=../../schemas/scenarios.schema.json
#
# The core set's referee cards. Each name starts with the card that it is about.
# The supporting cast, as attack/defence: stopper 1/4, workhorse 2/3, wing-back 2/2,
# junior 3/2, dynamo 3/5, chalk-boots 4/2.
format: 1
scenarios:
  - name: Offside ignores attack 3 and stops attack 4
    position: {home: {hand: [junior, chalk-boots]}, away: {hand: [offside]}}
    moves: [home play junior, away pass, home play chalk-boots, away play offside]
    expect: {discard: [chalk-boots, offside], home: {formation: [junior]}}
  - name: Offside is no use to the attacker
    position: {home: {hand: [junior, offside]}, away: {hand: [goal-hanger]}}
    moves: [home play junior, away play goal-hanger]
    expect: {turn: 2, away: {formation: [goal-hanger]}}

  - name: Play On takes the last word from the defender
    position: {home: {hand: [junior, play-on]}, away: {hand: [wall, wing-back]}}
    moves: [home declare, home play junior, away play wall, home play play-on, away play wing-back]
    expect: {endings: [goal]}  # 3 against 2

  - name: Flag Up overrules another referee card
    position: {home: {hand: [goal-hanger, flag-up]}, away: {hand: [offside]}}
    moves: [home play goal-hanger, away play offside, home play flag-up]
    expect: {discard: [offside, flag-up], home: {formation: [goal-hanger]}}
  - name: Flag Up also troubles a winger
    position: {home: {hand: [chalk-boots], formation: [stopper]}, away: {hand: [flag-up]}}
    moves: [home play chalk-boots, away play flag-up]
    expect: {home: {attack: 3, defence: 4}}  # 1 + (4 - 2) and 4 + (2 - 2)

  - name: Phone Video disallows a goal on a five
    rolls: [5]
    position: {home: {hand: [junior]}, away: {hand: [phone-video]}}
    moves: [home declare, home play junior, away pass, away play phone-video]
    expect: {endings: [cancelled], home: {goals: 0}}
  - name: Phone Video shows nothing on a four
    rolls: [4]
    position: {home: {hand: [junior]}, away: {hand: [phone-video]}}
    moves: [home declare, home play junior, away pass, away play phone-video]
    expect: {endings: [goal], home: {goals: 1}}

  - name: Added Time comes after the equalising turn
    position: {home: {hand: [junior, added-time]}, away: {hand: [stopper]}}
    moves: [home declare, home play junior, away play stopper, home play added-time,
            home choose home 1]
    expect: {endings: [goal]}  # 3 + 2 against 4

  - name: Wait for the Whistle makes the attacker go another turn
    position: {deck: [stopper, dynamo, cat], home: {hand: [junior]}, away: {hand: [wait-for-the-whistle]}}
    moves: [home declare, away play wait-for-the-whistle]
    expect: {declared: false, legal: [play junior], away: {hand: [stopper, dynamo]}}

  - name: Dissent books the defence and weakens its player
    position: {home: {hand: [junior, dissent]}, away: {hand: [stopper]}}
    moves: [home play junior, away play stopper, home play dissent]
    expect: {away: {yellows: 1, defence: 3}}
  - name: Dissent leaves a team with two red cards alone
    position: {home: {hand: [junior, dissent]}, away: {hand: [stopper], reds: 2}}
    moves: [home play junior, away play stopper]
    expect: {turn: 2, legal: [declare, pass]}

  - name: Card Shark books a defender on a three
    rolls: [3]
    position: {home: {hand: [stopper]}, away: {hand: [card-shark]}}
    moves: [home play stopper, away play card-shark]
    expect: {home: {yellows: 1, reds: 0}}
  - name: Card Shark shows red on a four, though the player stays
    rolls: [4]
    position: {home: {hand: [stopper]}, away: {hand: [card-shark]}}
    moves: [home play stopper, away play card-shark]
    expect: {home: {yellows: 0, reds: 1, formation: [stopper]}}
  - name: Card Shark is content with one red card
    position: {home: {hand: [stopper], reds: 1}, away: {hand: [card-shark]}}
    moves: [home play stopper]
    expect: {waiting: [], home: {formation: [stopper]}}

  - name: A Quiet Word replaces a yellow card
    position: {deck: [junior, dynamo], home: {hand: [junior]}, away: {hand: [reaper, quiet-word]}}
    moves: [home play junior, away play reaper, away play quiet-word]
    expect: {away: {yellows: 0, hand: [junior, dynamo]}}
  - name: A Quiet Word held for the red card wipes the slate
    position:
      deck: [junior, dynamo]
      home: {hand: [junior]}
      away: {hand: [reaper, quiet-word], yellows: 1}
    moves: [home play junior, away play reaper, away pass, away play quiet-word]
    expect: {away: {yellows: 0, reds: 0, hand: [junior, dynamo]}}
  - name: A Quiet Word that is not needed can be swapped for a card
    position: {deck: [dynamo, cat], home: {hand: [wall]}, away: {hand: [quiet-word, stopper]}}
    rules: {hand_size: 1, redraw: false}
    moves: [home pass, away play quiet-word]
    expect: {attack_number: 2, away: {hand: [stopper, dynamo]}}

  - name: Coin Toss that is won draws three cards, in either team's attack
    rules: {hand_size: 1, redraw: false}
    rolls: [5]
    position: {deck: [junior, dynamo, stopper, cat], home: {hand: [coin-toss]}, away: {hand: [cat]}}
    moves: [home pass, home play coin-toss]
    expect: {attack_number: 2, home: {hand: [junior, dynamo, stopper]}}
  - name: Coin Toss that is lost draws one
    rules: {hand_size: 1, redraw: false}
    rolls: [4]
    position: {deck: [junior, dynamo, stopper, cat], home: {hand: [coin-toss]}, away: {hand: [cat]}}
    moves: [home pass, home play coin-toss]
    expect: {attack_number: 2, home: {hand: [junior]}}

  - name: Elk on the Pitch skips a turn
    position: {home: {hand: [junior, elk-on-the-pitch]}, away: {hand: [stopper]}}
    moves: [home play junior, home play elk-on-the-pitch]
    expect: {turn: 2, to_act: home, away: {hand: [stopper]}}
  - name: Elk on the Pitch cannot take away the equalising turn
    position: {home: {hand: [junior, elk-on-the-pitch]}, away: {hand: [stopper]}}
    moves: [home declare, home play junior]
    expect: {to_act: away, legal: [play stopper]}

  - name: Drinks Break fits any moment, and refreshes both teams
    position: {deck: [stopper, dynamo, cat], home: {hand: [junior]}, away: {hand: [drinks-break]}}
    moves: [away pass, home declare, away play drinks-break]
    expect: {declared: true, home: {hand: [junior, cat]}, away: {hand: [stopper, dynamo]}}
