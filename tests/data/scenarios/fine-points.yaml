# Corners of the rules and the script language that the other files leave open.
format: 1
cards:
  - {id: back, name: Back, kind: player, attack: 1, defence: 2, shirt: 1}
  - {id: mid, name: Mid, kind: player, attack: 2, defence: 1, shirt: 2}
  - {id: star, name: Star, kind: player, attack: 4, defence: 0, shirt: 3}
  - {id: eleven, name: Eleven, kind: player, attack: 1, defence: 1, shirt: 11}
  - {id: shy, name: Shy, kind: player, attack: 1, defence: 1, shirt: 1, script: only if defending}
  - {id: lead, name: Lead, kind: player, attack: 1, defence: 1, shirt: 1,
     script: give your players +1 attack}
  - {id: early, name: Early, kind: player, attack: 0, defence: 0, shirt: 1,
     script: "when anyone starts turn, draw a card"}
  - {id: twice, name: Twice, kind: player, attack: 0, defence: 0, shirt: 1,
     script: "when you declare, remove this. when you declare, draw a card"}
  - {id: nerves, name: Nerves, kind: player, attack: 0, defence: 0, shirt: 1,
     script: "when you declare if not declared, you get a yellow card"}
  - {id: idle, name: Idle, kind: event}
  - {id: foul, name: Foul, kind: event, script: you get a yellow card}
  - {id: lunge, name: Lunge, kind: event, script: you get a red card}
  - {id: sub, name: Sub, kind: event, script: choose a player in your hand; play it}
  - {id: gift, name: Gift, kind: event, script: opponent scores}
  - {id: huge, name: Huge, kind: event,
     script: give your players +900 attack; give your players +900 attack}
  - {id: none, name: None, kind: event, script: give your players +(0 - 5) attack}
  - {id: churn, name: Churn, kind: event,
     script: choose a player in your discard; draw a card; take it; play it}
  - {id: scout, name: Scout, kind: event, script: choose your player in top 2; take it}
  - {id: poach, name: Poach, kind: event, script: take opposing players}
  - {id: bounce, name: Bounce, kind: event, script: return opposing players}
  - {id: again, name: Again, kind: event, script: return this}
  - {id: dump, name: Dump, kind: event, script: discard 3 cards}
  - {id: luck, name: Luck, kind: event, script: "if attacking or roll = 1 then draw roll"}
  - {id: mud, name: Mud, kind: event, attack: -1, script: stay. this has -2 attack}
  - {id: quit, name: Quit, kind: player, attack: 0, defence: 0, shirt: 1,
     script: "when anyone declares, remove this. when anyone declares, opponent gets a red card"}
  - {id: pump, name: Pump, kind: event, script: give your players +5 attack; end attack}
  - {id: offside, name: Offside, kind: referee, script: "when opponent plays a player, cancel it"}
  - {id: late, name: Late, kind: referee, script: "when opponent plays a player, cancel it; draw a card"}
  - {id: flag, name: Flag, kind: referee, script: "when opponent shoots, cancel"}
  - {id: mercy, name: Mercy, kind: referee, script: "when you get a red card, cancel"}
  - {id: pardon, name: Pardon, kind: referee, script: "when you get a yellow card, cancel"}
  - {id: stall, name: Stall, kind: referee, script: "when opponent starts turn, cancel"}
  - {id: kickoff, name: Kickoff, kind: referee, script: "when anyone starts attack if turn = 0, draw a card"}
  - {id: both, name: Both, kind: referee,
     script: "when anyone declares if defending, draw a card. when anyone declares, draw 2 cards"}
scenarios:
  - name: P3 shirt 11 needs ten players
    position: {home: {hand: [eleven], formation: [back, back, back, back, back, back, back, back, back]}}
    expect: {legal: [declare, pass]}
  - name: P3 a formation has no limit
    position:
      home: {hand: [eleven], formation: [back, back, back, back, back, back, back, back, back, back, back]}
    expect: {legal: [declare, play eleven]}
  - name: P10 a declaration is made once
    position: {home: {hand: [back]}}
    moves: [home declare]
    expect: {declared: true, legal: [play back]}
  - name: P11 declaring alone keeps the ball
    position: {away: {hand: [back]}}
    moves: [home declare, home pass]
    expect: {endings: [], to_act: away}
  - name: H2 a larger hand is kept
    rules: {hand_size: 1}
    position: {deck: [star], away: {hand: [back, mid]}}
    moves: [home pass]
    expect: {away: {hand: [back, mid]}}
  - name: H2 a draw each turn follows the start moment
    rules: {draw_per_turn: 1}
    position: {deck: [back, mid], away: {hand: [stall]}}
    moves: [away play stall]
    expect: {home: {hand: []}, away: {hand: [back]}}
  - name: H3 a variant may forbid the redraw
    rules: {hand_size: 1, redraw: false}
    position: {deck: [mid, star, back]}
    moves: [home pass]
    expect: {discard: [], away: {hand: [mid]}, home: {hand: [star]}}
  - name: H5 a player whose condition fails is no duty
    position: {home: {hand: [shy]}}
    expect: {legal: [declare, pass]}
  - name: H6 an event card alone keeps the ball
    position: {home: {hand: [idle]}}
    moves: [home play idle, home pass]
    expect: {endings: [], to_act: away, discard: [idle]}
  - name: H6 a skipped turn counts against the time
    rules: {max_turns: 1}
    position: {away: {hand: [stall]}}
    moves: [away play stall]
    expect: {endings: [time]}
  - name: H6 a declaration on the last turn is in time
    rules: {max_turns: 1}
    position: {home: {hand: [back]}}
    moves: [home declare, home play back, away pass]
    expect: {endings: [goal], declared: false}
  - name: H8 yellow cards stay handed back if the red is cancelled
    position: {home: {hand: [foul, mercy], yellows: 1}}
    moves: [home play foul, home play mercy]
    expect: {home: {yellows: 0, reds: 0}}
  - name: H8 a cancelled second yellow leaves the first
    position: {home: {hand: [foul, pardon], yellows: 1}}
    moves: [home play foul, home play pardon]
    expect: {home: {yellows: 1, reds: 0}}
  - name: H8 a straight red leaves a yellow where it is
    position: {home: {hand: [lunge], yellows: 1}}
    moves: [home play lunge]
    expect: {home: {yellows: 1, reds: 1}}
  - name: H9 the sum given to a card is at most 999
    position: {home: {hand: [huge], formation: [back]}}
    moves: [home play huge]
    expect: {home: {attack: 1000}}
  - name: H9 a bonus's size is never below 0
    position: {home: {hand: [none], formation: [star]}}
    moves: [home play none]
    expect: {home: {attack: 4}}
  - name: H10 a level match goes to extra attacks, in a half of their own
    rules: {extra_attacks: 2}
    position: {attack_number: 8}
    moves: [away pass]
    expect: {over: false, attack_number: 9, half: 3}
  - name: H10 a decided match has none
    rules: {extra_attacks: 2}
    position: {attack_number: 8, home: {goals: 1}}
    moves: [away pass]
    expect: {over: true, attack_number: 8, half: 2, turn: 1}
  - name: H10 a pair is played whole
    rules: {extra_attacks: 2}
    position: {attack_number: 9, home: {formation: [star]}}
    moves: [home declare, home pass, away pass, away pass]
    expect: {over: true, endings: [goal, lost]}
  - name: H10 the last pair may end level
    rules: {extra_attacks: 2}
    position: {attack_number: 12}
    moves: [away pass]
    expect: {over: true}
  - name: H11 an attack's start is answered after the refill, by the defender first
    rules: {hand_size: 1, redraw: false}
    position: {deck: [kickoff, kickoff]}
    moves: [home pass]
    expect: {attack_number: 2, turn: 0, to_act: home, legal: [play kickoff, pass]}
  - name: H11 a cancelled shot ends the attack
    position: {home: {formation: [star]}, away: {hand: [flag]}}
    moves: [home declare, home pass, away pass, away play flag]
    expect: {endings: [cancelled], home: {goals: 0}}
  - name: H11 a skipped equalising turn leads to the shot
    position: {home: {hand: [stall], formation: [star]}, away: {hand: [back]}}
    moves: [home declare, home pass, home play stall]
    expect: {endings: [goal]}
  - name: H11 the attacker's cards are set off first
    position: {attack_number: 2, deck: [mid, star], home: {formation: [early]}, away: {formation: [early]}}
    expect: {away: {hand: [mid]}, home: {hand: [star]}}
  - name: H11 a card that has left its formation is not set off again
    position: {deck: [mid], home: {formation: [twice]}}
    moves: [home declare]
    expect: {discard: [twice], home: {hand: []}}
  - name: H11 nothing is declared yet at the declares moment
    position: {home: {formation: [nerves]}}
    moves: [home declare]
    expect: {declared: true, home: {yellows: 1}}
  - name: H11 a player enters its formation before its steps
    position: {home: {hand: [lead]}}
    moves: [home play lead]
    expect: {home: {attack: 2}}
  - name: H11 a referee card runs the first sentence that fits
    position: {deck: [back, mid, star], away: {hand: [both]}}
    moves: [home declare, away play both]
    expect: {away: {hand: [back]}}
  - name: H11 steps after a cancel still run
    position: {deck: [mid], home: {hand: [back]}, away: {hand: [late]}}
    moves: [home play back, away play late]
    expect: {discard: [back, late], away: {hand: [mid]}}
  - name: H13 with always_ask both teams are asked at every moment
    rules: {always_ask: true}
    position: {}
    moves: [away pass, home pass, home declare]
    expect: {to_act: away, declared: false, legal: [pass]}
  - name: the defender can be given a goal
    position: {home: {hand: [gift]}}
    moves: [home play gift]
    expect: {endings: [goal], away: {goals: 1}}
  - name: play it needs the player's condition
    position: {home: {hand: [sub, shy]}}
    moves: [home play sub, home choose shy]
    expect: {home: {hand: [shy], formation: []}}
  - name: play it can be answered
    position: {home: {hand: [sub, star]}, away: {hand: [offside]}}
    moves: [home play sub, home choose star]
    expect: {waiting: [sub, star], to_act: away}
  - name: it is nothing once it is shuffled into the deck
    position: {discard: [star], home: {hand: [churn]}}
    moves: [home play churn, home choose star]
    expect: {home: {hand: [star], formation: []}}
  - name: the top of the deck is cut before the kind applies
    position: {deck: [idle, mid, star], home: {hand: [scout]}}
    moves: [home play scout]
    expect: {legal: [choose mid]}
  - name: a card chosen in a deck is followed through the shuffle
    position: {deck: [idle, mid, star, back], home: {hand: [scout]}}
    moves: [home play scout, home choose mid]
    expect: {home: {hand: [mid]}}
  - name: return gives a card to the team that has it
    position: {home: {hand: [bounce]}, away: {formation: [back]}}
    moves: [home play bounce]
    expect: {away: {hand: [back]}}
  - name: an event card that has moved is not discarded
    position: {home: {hand: [again]}}
    moves: [home play again]
    expect: {discard: [], home: {hand: [again]}, legal: [pass]}
  - name: a card is discarded to the pile of its own deck
    rules: {decks: own, hand_size: 1, redraw: false}
    position:
      home: {hand: [poach], deck: [idle]}
      away: {formation: [back], deck: [idle]}
    moves: [home play poach, home play back, away pass, home pass]
    expect: {home: {discard: [poach]}, away: {discard: [back]}}
  - name: a discard stops when the hand is empty
    position: {home: {hand: [dump, mid, star]}}
    moves: [home play dump, home choose star, home choose mid]
    expect: {discard: [star, mid, dump], legal: [pass]}
  - name: or stops before a roll that it does not need
    rolls: [2, 1]
    position: {deck: [mid, mid, mid], home: {hand: [luck]}}
    moves: [home play luck]
    expect: {home: {hand: [mid, mid]}}
  - name: H3 a second hand with no shirt 1 is kept, though a third would have one
    rules: {hand_size: 1}
    position:
      deck: [mid, star, back, back, back, back, back, back, back, back, back, back, back]
    moves: [home pass]
    expect: {attack_number: 2, away: {hand: [star]}, discard: [mid]}
  - name: H7 a given bonus does not outlast the attack
    position: {home: {hand: [pump], formation: [back]}}
    moves: [home play pump, away play back]
    expect: {away: {formation: [back], attack: 1}}
  - name: H9 a bonus can take an event card further below 0
    position: {home: {formation: [star, mud]}}
    expect: {home: {attack: 1}}
  - name: H11 after the own team's referee card, the other team is asked again
    position: {deck: [idle, idle], home: {hand: [both]}, away: {hand: [both]}}
    moves: [home declare, away pass, home play both]
    expect: {to_act: away, legal: [play both, pass]}
  - name: H11 a listed card that has left its formation is not set off
    position: {home: {formation: [quit]}}
    moves: [home declare]
    expect: {discard: [quit], home: {reds: 0}, away: {reds: 0}}
