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
  - {id: coach, name: Coach, kind: player, attack: 0, defence: 1, shirt: 1, script: "Once per turn, you may discard a card to draw a card."}
  - {id: feeder, name: Feeder, kind: player, attack: 0, defence: 1, shirt: 1,
     script: "The first time each attack that you play a Forward, draw a card."}
  - {id: fresh, name: Fresh, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "Put 2 counters on this card. This player has +1 attack for each counter on it."}
  - {id: once, name: Once, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "Once per match: Draw a card."}
  - {id: hold, name: Hold, kind: event,
     script: "Keep your players for the next attack."}
  - {id: recall, name: Recall, kind: event,
     script: "Return one of your players to your hand."}
  - {id: battery, name: Battery, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "Put a counter on this card. Once per turn, you may remove a counter from this card to draw a card."}
  - {id: clock, name: Clock, kind: event,
     script: "Put this card on the sideline for the rest of the match. Once per attack, you may put a counter on this card. Your formation has +1 attack for each counter on this card."}
  - {id: overlap, name: Overlap, kind: event,
     script: "You may play an extra player this turn."}
  - {id: heap, name: Heap, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "Put 120 counters on this card. This player has +1 attack for each counter on it."}
  - {id: kid, name: Kid, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "At the start of your turn, put a +1 attack counter on this player."}
  - {id: spy, name: Spy, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "Once per turn, you may search your deck for a Keeper and put it into your hand."}
  - {id: routine, name: Routine, kind: event,
     script: "Until the end of the half, the first time each attack that you play a player, draw a card."}
scenarios:
  - name: an ability is used once, with no yes, and is no step
    position: {deck: [wing], home: {hand: [boost, star], formation: [coach]}}
    moves: [home use coach, home choose star]
    expect: {legal: [declare, play boost, play wing], discard: [star], home: {hand: [boost, wing]}}
  - name: an ability does not keep the ball
    position: {deck: [star], home: {hand: [star], formation: [coach]}}
    moves: [home use coach, home choose star, home pass]
    expect: {endings: [lost]}
  - name: only the first time each attack
    position: {deck: [star, wing], home: {hand: [poacher, poacher], formation: [feeder]}}
    moves: [home play poacher, away pass, home play poacher]
    expect: {deck: [wing], home: {hand: [star]}}
  - name: counters are counted
    position: {home: {hand: [fresh]}}
    moves: [home play fresh]
    expect: {to_act: away, home: {attack: 3}}
  - name: an ability that cannot be paid for is not offered
    position: {home: {formation: [coach]}}
    expect: {legal: [declare, pass]}
  - name: each copy has its own limit
    position: {deck: [star, star], home: {hand: [star], formation: [coach, coach]}}
    moves: [home use coach, home choose star]
    expect: {legal: [declare, play star, use coach]}
  - name: once per turn comes again, and to the defender too
    position: {deck: [star, star], home: {hand: [back, back]}, away: {hand: [star], formation: [coach]}}
    moves: [home play back, away use coach, away choose star, away pass, home play back]
    expect: {to_act: away, legal: [use coach, pass]}
  - name: an ability can follow the event card
    position: {home: {hand: [boost, star], formation: [coach]}}
    moves: [home play boost]
    expect: {legal: [use coach, pass]}
  - name: an ability cannot follow the first player
    position: {home: {hand: [overlap, back, back], formation: [coach]}}
    moves: [home play overlap, home play back]
    expect: {legal: [play back, pass]}
  - name: a kept card has used its once per match
    rules: {hand_size: 0, redraw: false}
    position: {deck: [star, star], home: {hand: [hold], formation: [once]}}
    moves: [home use once, home declare, home play hold, home pass, away pass, away declare, away pass]
    expect: {attack_number: 2, to_act: home, legal: [pass], home: {formation: [once]}}
  - name: a limit starts afresh when the card comes into play again
    position: {deck: [star, star], home: {hand: [recall], formation: [once]}}
    moves: [home use once, home play recall, home choose home 1, home play once, away pass]
    expect: {legal: [declare, use once, pass]}
  - name: a counter is a price, which runs out
    position: {deck: [star, star], home: {hand: [battery, back]}}
    moves: [home play battery, away pass, home use battery, home play back, away pass]
    expect: {legal: [declare, play star]}
  - name: a sideline card has an ability, and keeps its counters past the attack
    rules: {hand_size: 0}
    position: {home: {sideline: [clock]}}
    moves: [home use clock, home pass, away declare, away pass, home use clock]
    expect: {attack_number: 2, home: {attack: 2}}
  - name: a kept card loses its counters
    rules: {hand_size: 0}
    position: {home: {hand: [fresh, hold]}}
    moves: [home play fresh, away pass, home declare, home play hold, home pass, away pass]
    expect: {attack_number: 2, home: {formation: [fresh], attack: 1}}
  - name: a card holds at most 99 counters
    position: {home: {hand: [heap]}}
    moves: [home play heap]
    expect: {home: {attack: 100}}
  - name: a counter that says what it gives is a bonus
    position: {home: {hand: [back], formation: [kid]}}
    moves: [home play back, away pass]
    expect: {home: {attack: 4}}
  - name: the legal moves do not tell what is in the deck
    position: {deck: [star], home: {formation: [spy]}}
    expect: {legal: [declare, use spy, pass]}
  - name: a trigger that is set up has a limit too
    rules: {hand_size: 0}
    position: {deck: [star, star, star], home: {hand: [routine, back, back, back]}}
    moves: [home play routine, home play back, away pass, home declare, home play back, away pass, away declare, away pass, home play back]
    expect: {deck: [star]}
