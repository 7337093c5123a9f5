# `hand_size: 0` stops the refill, so that the table can be read after an attack has ended.
format: 1
tags:
  forward: {en: Forward, fi: Hyökkääjä}
  winger: {en: Winger, fi: Laituri}
  keeper: {en: Keeper, fi: Maalivahti}
  defender: {en: Defender, fi: Puolustaja}
  captain: {en: Captain, fi: Kapteeni}
  weather: {en: Weather, fi: Sää}
  set-piece: {en: Set Piece, fi: Erikoistilanne}
cards:
  - {id: back, name: Back, kind: player, attack: 1, defence: 2, shirt: 1}
  - {id: wing, name: Wing, kind: player, attack: 2, defence: 1, shirt: 2, tags: [winger]}
  - {id: star, name: Star, kind: player, attack: 4, defence: 0, shirt: 3, tags: [forward]}
  - {id: poacher, name: Poacher, kind: player, attack: 3, defence: 0, shirt: 1, tags: [forward]}
  - {id: goalie, name: Goalie, kind: player, attack: 0, defence: 3, shirt: 1, tags: [keeper]}
  - {id: libero, name: Libero, kind: player, attack: 0, defence: 2, shirt: 1, tags: [defender]}
  - {id: tower, name: Tower, kind: player, attack: 0, defence: 5, shirt: 1, tags: [defender]}
  - {id: skipper, name: Skipper, kind: player, attack: 1, defence: 1, shirt: 1, tags: [captain]}
  - {id: ego, name: Ego, kind: player, attack: 1, defence: 1, shirt: 1, script: this has +2 attack}
  - {id: boost, name: Boost, kind: event, script: give your players +1 attack}
  - {id: tackle, name: Tackle, kind: event, script: choose an opposing player; remove it}
  - {id: foul, name: Foul, kind: event, script: you get a yellow card}
  - {id: whistle, name: Whistle, kind: referee, script: "when opponent plays an event, cancel it"}
  - {id: camp, name: Camp, kind: event, script: "Your players get +1 attack for the rest of the match."}
  - {id: wind, name: Wind, kind: event, tags: [weather],
     script: "Put this card on the sideline until the end of the half. Your players have +1 attack."}
  - {id: sun, name: Sun, kind: event, tags: [weather],
     script: "Remove all other Weather cards in play. Put this card on the sideline until the end of the half."}
  - {id: roof, name: Roof, kind: event, script: "Choose any Weather card in play. Remove it."}
  - {id: veteran, name: Veteran, kind: player, attack: 1, defence: 1, shirt: 1, script: "Keep this player for the next attack."}
  - {id: talk, name: Talk, kind: event,
     script: "Put this card on the sideline until the end of the half. At the end of the half, draw a card."}
  - {id: burst, name: Burst, kind: event,
     script: "Your players get +2 attack this turn."}
  - {id: late, name: Late, kind: referee,
     script: "Play when you shoot. You get +5 defence this turn."}
  - {id: cramp, name: Cramp, kind: event,
     script: "Your opponent cannot play event cards on their next turn."}
  - {id: wobble, name: Wobble, kind: event,
     script: "An opposing player gets -2 defence on their next turn."}
  - {id: stall, name: Stall, kind: referee,
     script: "Play at the start of your opponent's turn. They skip that turn."}
  - {id: marker, name: Marker, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "When played: Give an opposing player -2 defence while this card is in play."}
  - {id: drill, name: Drill, kind: event,
     script: "Your players get +1 attack until the end of the half."}
  - {id: pet, name: Pet, kind: event,
     script: "One of your players gets +2 attack for the rest of the match. Keep it for the next attack."}
  - {id: habit, name: Habit, kind: event,
     script: "Until the end of the half, whenever you play a player, draw a card."}
  - {id: cue, name: Cue, kind: event,
     script: "The next time you play a player this attack, it gets +2 attack."}
  - {id: soon, name: Soon, kind: event,
     script: "At the start of your next turn, draw a card."}
  - {id: chase, name: Chase, kind: event,
     script: "For the rest of the match, while you are defending, your players have +3 defence."}
  - {id: boss, name: Boss, kind: event,
     script: "Stays in play for the rest of the match. When you start an attack, draw a card."}
  - {id: bench, name: Bench, kind: event,
     script: "Put this card on the sideline for the rest of the match. Whenever your opponent plays a player, discard a card."}
  - {id: eager, name: Eager, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "Whenever you play a player, your opponent draws a card."}
  - {id: sweep, name: Sweep, kind: event,
     script: "Remove all opposing event cards."}
  - {id: mourner, name: Mourner, kind: event,
     script: "Stays in play for the rest of the match. Whenever one of your event cards is removed, draw a card."}
  - {id: bonus, name: Bonus, kind: event,
     script: "You get an extra attack."}
  - {id: stay-on, name: Stay-On, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "At the end of the attack, keep this player for the next attack."}
scenarios:
  - name: a group bonus for the match reaches a player in the next attack
    rules: {hand_size: 0}
    position: {home: {hand: [camp, back, back]}, away: {hand: [goalie, goalie]}}
    moves: [home declare, home play camp, home play back, away play goalie, away play goalie, home play back]
    expect: {endings: [saved], discard: [camp, back, goalie], home: {formation: [back], attack: 2}}
  - name: a sideline card works, and is not cleared
    rules: {hand_size: 0}
    position: {home: {hand: [wind, back, back]}, away: {hand: [goalie, goalie]}}
    moves: [home declare, home play wind, home play back, away play goalie, away play goalie, home play back]
    expect: {endings: [saved], discard: [back, goalie], home: {sideline: [wind], formation: [back], attack: 2}}
  - name: a sideline card is discarded when its half is over
    rules: {hand_size: 0}
    position: {attack_number: 4, home: {sideline: [wind]}}
    moves: [away pass]
    expect: {attack_number: 5, half: 2, discard: [wind], home: {sideline: []}}
  - name: in play reaches both sidelines
    position: {home: {hand: [sun], sideline: [wind]}, away: {sideline: [wind]}}
    moves: [home play sun]
    expect: {discard: [wind, wind], home: {sideline: [sun]}, away: {sideline: []}}
  - name: a sideline card is picked by its place
    position: {home: {hand: [roof], sideline: [wind]}, away: {sideline: [talk, wind]}}
    moves: [home play roof]
    expect: {to_act: home, legal: [choose home sideline 1, choose away sideline 2]}
  - name: a kept player stays, without its given bonus
    rules: {hand_size: 0}
    position: {home: {hand: [veteran, boost], formation: [back]}}
    moves: [home play veteran, away pass, home declare, home play boost, home pass, away pass]
    expect: {endings: [goal], attack_number: 2, discard: [boost, back], home: {formation: [veteran], attack: 1}}
  - name: a bonus for this turn holds in it
    position: {home: {hand: [burst], formation: [back]}}
    moves: [home play burst]
    expect: {home: {attack: 3}}
  - name: a bonus for this turn is gone by the count
    position: {home: {hand: [burst], formation: [back]}, away: {formation: [back]}}
    moves: [home declare, home play burst, home pass, away pass]
    expect: {endings: [saved]}
  - name: with no turn under way, this turn is the next one
    rules: {hand_size: 0, redraw: false}
    position: {home: {hand: [late]}}
    moves: [home declare, home pass, away pass, home play late]
    expect: {attack_number: 2, to_act: away, home: {defence: 5}}
  - name: and it ends with that one
    rules: {hand_size: 0, redraw: false}
    position: {home: {hand: [late]}, away: {hand: [back, back]}}
    moves: [home declare, home pass, away play back, home play late, away play back]
    expect: {attack_number: 2, to_act: home, home: {defence: 0}}
  - name: a bonus for their next turn waits for it
    position: {home: {hand: [wobble]}, away: {formation: [goalie]}}
    moves: [home play wobble, home choose away 1]
    expect: {away: {defence: 3}}
  - name: and holds in it
    position: {home: {hand: [wobble]}, away: {formation: [goalie]}}
    moves: [home play wobble, home choose away 1, home pass]
    expect: {away: {defence: 1}}
  - name: their next turn may be in the next attack
    rules: {hand_size: 0}
    position: {home: {hand: [boost, back, back]}, away: {hand: [cramp]}}
    moves: [home declare, home play back, away play cramp, away pass, away declare, away pass]
    expect: {attack_number: 2, to_act: home, legal: [play back]}
  - name: a skipped turn is their next turn
    position: {home: {hand: [cramp, stall, back]}, away: {hand: [boost]}}
    moves: [home play cramp, home play back, home play stall, home declare, home pass]
    expect: {to_act: away, legal: [play boost, pass]}
  - name: a bonus for while this card is in play holds
    position: {home: {hand: [marker]}, away: {formation: [goalie]}}
    moves: [home play marker, home choose away 1]
    expect: {away: {defence: 1}}
  - name: and ends when the card leaves
    position: {home: {hand: [marker]}, away: {hand: [tackle], formation: [goalie]}}
    moves: [home play marker, home choose away 1, away play tackle, away choose home 1]
    expect: {away: {defence: 3}}
  - name: a bonus for the half ends at half time
    rules: {hand_size: 0}
    position: {attack_number: 4, home: {hand: [back, back]}, away: {hand: [drill, back, back]}}
    moves: [away declare, away play drill, away play back, home play back, home play back, away play back]
    expect: {half: 2, away: {formation: [back], attack: 1}}
  - name: a bonus on one card ends with the attack, whatever its time
    position: {home: {hand: [pet], formation: [back]}}
    moves: [home play pet, home choose home 1, home pass, away pass, home pass]
    expect: {attack_number: 2, home: {formation: [back], attack: 1}}
  - name: a trigger that is set up outlasts its card and the attack
    rules: {hand_size: 0}
    position: {deck: [star, wing, goalie], home: {hand: [habit, back, back]}, away: {hand: [back, back]}}
    moves: [home declare, home play habit, home play back, away play back, away play back, home play back]
    expect: {deck: [goalie], home: {hand: [star, wing]}}
  - name: the next time is only once
    position: {home: {hand: [cue, back, back]}}
    moves: [home play cue, home play back, away pass, home play back]
    expect: {home: {attack: 4}}
  - name: the start of your next turn comes once
    position: {deck: [star, star], home: {hand: [soon, back, back]}}
    moves: [home play soon, home play back, away pass, home play back, away pass]
    expect: {deck: [star], home: {hand: [star]}}
  - name: a while after the time is tested all along
    rules: {hand_size: 0}
    position: {home: {hand: [chase, back, back]}, away: {hand: [back, back]}}
    moves: [home declare, home play chase, home play back, away play back, away play back, home play back]
    expect: {home: {defence: 5}}
  - name: a sideline card answers the start of an attack
    rules: {hand_size: 0}
    position: {deck: [back, back], away: {sideline: [boss]}}
    moves: [home pass]
    expect: {away: {hand: [back], sideline: [boss]}}
  - name: a sideline card answers after both formations
    position: {deck: [star], home: {hand: [back], formation: [eager]}, away: {sideline: [bench]}}
    moves: [home play back]
    expect: {to_act: away, legal: [choose star]}
  - name: a group that names no place leaves the sideline alone
    position: {home: {hand: [sweep]}, away: {sideline: [wind]}}
    moves: [home play sweep]
    expect: {away: {sideline: [wind]}}
  - name: a sideline card whose time is up goes with no moment, and a card is kept over half time
    rules: {hand_size: 0}
    position: {attack_number: 4, deck: [back], home: {formation: [stay-on], sideline: [wind, mourner]}}
    moves: [away pass]
    expect: {half: 2, deck: [back], home: {formation: [stay-on], sideline: [mourner]}}
  - name: the last half ends too, and the match does not
    position: {attack_number: 8, home: {sideline: [wind, boss]}}
    moves: [away pass]
    expect: {over: true, discard: [wind], home: {sideline: [boss]}}
  - name: an extra attack is part of its half
    rules: {hand_size: 0}
    position: {attack_number: 4, home: {sideline: [wind]}, away: {hand: [bonus]}}
    moves: [away declare, away play bonus, away pass, home pass]
    expect: {extra: true, home: {sideline: [wind]}}
  - name: a card is kept once, and counts for shirts
    rules: {hand_size: 0, redraw: false}
    position: {home: {hand: [veteran, wing]}, away: {hand: [back, back]}}
    moves: [home declare, home play veteran, away play back, away play back]
    expect: {to_act: home, legal: [play wing]}
  - name: and is cleared after the next attack
    rules: {hand_size: 0}
    position: {home: {hand: [veteran]}}
    moves: [home declare, home play veteran, away pass, away pass]
    expect: {endings: [goal, lost], discard: [veteran], home: {formation: []}}
