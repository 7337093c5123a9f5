# The moments that only some matches have.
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
  - {id: junior, name: Promising Junior, kind: player, attack: 1, defence: 1, shirt: 2, copies: 0, script: draw a card}
  - {id: ego, name: Ego, kind: player, attack: 1, defence: 1, shirt: 1, script: this has +2 attack}
  - {id: boost, name: Boost, kind: event, script: give your players +1 attack}
  - {id: corner, name: Corner, kind: event, tags: [set-piece], script: give your players +2 attack}
  - {id: tackle, name: Tackle, kind: event, script: choose an opposing player; remove it}
  - {id: foul, name: Foul, kind: event, script: you get a yellow card}
  - {id: whistle, name: Whistle, kind: referee, script: "when opponent plays an event, cancel it"}
  - {id: caution, name: Caution, kind: referee, script: "when opponent plays an event, cancel it; opponent gets a yellow card"}
  - {id: lurker, name: Lurker, kind: referee, script: "any time, draw a card"}
  - {id: closer, name: Closer, kind: player, attack: 1, defence: 1, shirt: 1, script: "At the end of your turn, draw a card."}
  - {id: trier, name: Trier, kind: player, attack: 1, defence: 1, shirt: 1, script: "When your shot is saved, draw a card."}
  - {id: runner, name: Runner, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "At the end of the attack, return this player to your hand."}
  - {id: talk, name: Talk, kind: event,
     script: "Put this card on the sideline until the end of the half. At the end of the half, draw a card."}
  - {id: martyr, name: Martyr, kind: player, attack: 1, defence: 1, shirt: 1, script: "When this player is removed, draw a card."}
  - {id: physio, name: Physio, kind: referee, script: "Play when one of your players is removed. Cancel it."}
  - {id: moaner, name: Moaner, kind: player, attack: 1, defence: 1, shirt: 1, script: "When one of your cards is cancelled, draw a card."}
  - {id: skip, name: Skip, kind: referee, script: "Play at the start of your opponent's turn. They skip that turn."}
  - {id: stop, name: Stop, kind: event, script: "End the attack. "}
  - {id: sweep, name: Sweep, kind: event, script: "Remove all opposing players."}
  - {id: mourner, name: Mourner, kind: player, attack: 1, defence: 1, shirt: 1, script: "When one of your players is removed, draw a card."}
  - {id: dodger, name: Dodger, kind: player, attack: 1, defence: 1, shirt: 1, script: "When this player is removed, return it to your hand."}
  - {id: quitter, name: Quitter, kind: player, attack: 1, defence: 1, shirt: 1, script: "When this player is removed, remove it, then draw a card."}
  - {id: late, name: Late, kind: player, attack: 1, defence: 1, shirt: 1, script: "At the end of the attack, you score a goal."}
  - {id: tap-in, name: Tap-In, kind: referee, script: "Play when your shot is saved. You score a goal."}
  - {id: recall, name: Recall, kind: referee, script: "Play at the end of the attack. Put an event card from your discard pile into your hand."}
  - {id: spiral, name: Spiral, kind: player, attack: 1, defence: 1, shirt: 1, script: "At the end of the attack, you get a yellow card.\nWhenever you get a yellow card, you get a yellow card."}
  - {id: diver, name: Diver, kind: player, attack: 1, defence: 1, shirt: 1, script: "When your opponent removes this player, they get a yellow card."}
  - {id: sub, name: Sub, kind: event, script: "Remove one of your players."}
  - {id: keen, name: Keen, kind: player, attack: 1, defence: 1, shirt: 1, script: "When one of your event cards is cancelled, return it to your hand."}
  - {id: later, name: Later, kind: event, script: "At the end of the attack, draw a card."}
  - {id: rest, name: Rest, kind: referee, script: "Play at half time. Draw a card."}
scenarios:
  - name: the end of a turn comes, and any time does not fit it
    position: {deck: [star, wing], home: {hand: [back], formation: [closer]}, away: {hand: [lurker]}}
    moves: [away pass, home play back, away pass]
    expect: {to_act: away, legal: [play lurker, pass], deck: [wing], home: {hand: [star]}}
  - name: a saved shot
    rules: {hand_size: 0}
    position: {deck: [back, wing], home: {formation: [trier]}, away: {formation: [goalie]}}
    moves: [home declare, home pass, away pass]
    expect: {endings: [saved], deck: [wing], home: {hand: [back]}}
  - name: the end of the attack comes before the clearing
    rules: {hand_size: 0}
    position: {home: {formation: [back, runner]}}
    moves: [home pass]
    expect: {endings: [lost], discard: [back], home: {hand: [runner]}}
  - name: the end of the half comes before what lasts for it ends
    rules: {hand_size: 0}
    position: {attack_number: 4, deck: [back, wing], away: {sideline: [talk]}}
    moves: [away pass]
    expect: {attack_number: 5, deck: [wing], discard: [talk], away: {hand: [back], sideline: []}}
  - name: a removed player answers its own removal
    position: {deck: [star], home: {hand: [tackle]}, away: {formation: [martyr]}}
    moves: [home play tackle, home choose away 1]
    expect: {to_act: home, discard: [martyr, tackle], away: {formation: [], hand: [star]}}
  - name: a cancelled removal leaves the player
    position: {home: {hand: [tackle]}, away: {hand: [physio], formation: [back]}}
    moves: [home play tackle, home choose away 1, away play physio]
    expect: {to_act: home, discard: [physio, tackle], away: {formation: [back]}}
  - name: a cancelled card
    position: {deck: [star], home: {hand: [boost], formation: [moaner]}, away: {hand: [whistle]}}
    moves: [home play boost, away play whistle]
    expect: {to_act: home, discard: [boost, whistle], home: {hand: [star], attack: 1}}
  - name: a skipped turn has no end
    position: {deck: [star], home: {formation: [closer]}, away: {hand: [skip]}}
    moves: [away play skip]
    expect: {to_act: away, deck: [star]}
  - name: the end of a turn comes before the ball is lost
    rules: {hand_size: 0}
    position: {deck: [back], home: {formation: [closer]}}
    moves: [home pass]
    expect: {endings: [lost], home: {hand: [back]}}
  - name: a turn in which the attack ends has no end
    rules: {hand_size: 0}
    position: {deck: [back], home: {hand: [stop], formation: [closer]}}
    moves: [home play stop]
    expect: {endings: [card], deck: [back]}
  - name: a card scores from a save
    position: {home: {hand: [tap-in]}}
    moves: [home declare, home pass, away pass, home play tap-in]
    expect: {endings: [goal], home: {goals: 1}}
  - name: the ending stands
    position: {home: {formation: [late]}}
    moves: [home pass]
    expect: {endings: [lost], home: {goals: 0}}
  - name: waiting cards are discarded before the end of the attack
    position: {home: {hand: [stop], formation: [back]}, away: {hand: [recall]}}
    moves: [home play stop, away play recall]
    expect: {legal: [choose stop], waiting: [recall], endings: [], home: {formation: [back]}}
  - name: a loop at the end of the attack only abandons the moment
    position: {home: {formation: [spiral]}}
    moves: [home pass]
    expect: {endings: [lost], attack_number: 2}
  - name: half time is not the end of the second half
    position: {attack_number: 8, deck: [star], away: {hand: [rest]}}
    moves: [away pass]
    expect: {over: true, deck: [star]}
  - name: a referee card answers the end of a half
    position: {attack_number: 4, away: {hand: [rest]}}
    moves: [away pass]
    expect: {attack_number: 4, endings: [lost], legal: [play rest, pass]}
  - name: a group is removed one card at a time
    position: {deck: [star, wing, goalie], home: {hand: [sweep]}, away: {formation: [back, mourner, back]}}
    moves: [home play sweep]
    expect: {deck: [goalie], away: {formation: []}}
  - name: a cancel saves one card of a group
    position: {home: {hand: [sweep]}, away: {hand: [physio], formation: [back, wing]}}
    moves: [home play sweep, away pass, away play physio]
    expect: {away: {formation: [wing]}}
  - name: a removal is dropped if its card is moved
    position: {home: {hand: [tackle]}, away: {formation: [dodger]}}
    moves: [home play tackle, home choose away 1]
    expect: {discard: [tackle], away: {hand: [dodger]}}
  - name: a card has one removal open at a time
    position: {deck: [star, wing], home: {hand: [tackle]}, away: {formation: [quitter]}}
    moves: [home play tackle, home choose away 1]
    expect: {deck: [wing], discard: [quitter, tackle]}
  - name: the clearing is no removal
    rules: {hand_size: 0}
    position: {deck: [back], home: {formation: [martyr]}}
    moves: [home pass]
    expect: {deck: [back]}
  - name: a removal is the moment of the team that removes
    position: {home: {hand: [sub], formation: [diver]}}
    moves: [home play sub, home choose home 1]
    expect: {home: {yellows: 0}, away: {yellows: 0}}
  - name: an opposing player is not one of yours
    position: {deck: [star], home: {hand: [tackle], formation: [mourner]}, away: {formation: [back]}}
    moves: [home play tackle, home choose away 1]
    expect: {deck: [star]}
  - name: the cancelled card is it
    position: {home: {hand: [boost], formation: [keen]}, away: {hand: [whistle]}}
    moves: [home play boost, away play whistle]
    expect: {discard: [whistle], home: {hand: [boost], attack: 1}}
  - name: an event card that does not stay means the next end
    rules: {hand_size: 0}
    position: {deck: [back, wing], home: {hand: [later]}}
    moves: [home play later, home pass, away pass, home pass, away pass]
    expect: {endings: [lost, lost], deck: [wing]}
