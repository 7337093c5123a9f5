# Where rules, costs and protection meet the other mechanics.
format: 1
tags:
  keeper: {en: Keeper, fi: Maalivahti}
  weather: {en: Weather, fi: Sää}
  set-piece: {en: Set Piece, fi: Erikoistilanne}
cards:
  - {id: back, name: Back, kind: player, attack: 1, defence: 2, shirt: 1}
  - {id: star, name: Star, kind: player, attack: 4, defence: 0, shirt: 3}
  - {id: goalie, name: Goalie, kind: player, attack: 0, defence: 3, shirt: 1, tags: [keeper]}
  - {id: rock, name: Rock, kind: player, attack: 0, defence: 1, shirt: 1,
     script: "This player cannot be removed."}
  - {id: guard, name: Guard, kind: player, attack: 0, defence: 1, shirt: 1,
     script: "Your Keepers cannot be affected by opposing cards."}
  - {id: ghost, name: Ghost, kind: player, attack: 0, defence: 1, shirt: 1,
     script: "This player cannot be chosen by opposing cards."}
  - {id: narrow, name: Narrow, kind: player, attack: 0, defence: 1, shirt: 1,
     script: "Neither team can have more than 1 player."}
  - {id: spoiler, name: Spoiler, kind: player, attack: 0, defence: 1, shirt: 1,
     script: "Your opponent cannot play event cards."}
  - {id: marker, name: Marker, kind: player, attack: 0, defence: 1, shirt: 1,
     script: "Your opponent cannot play Set Pieces."}
  - {id: bus, name: Bus, kind: player, attack: 0, defence: 1, shirt: 1,
     script: "The attacking team cannot declare a goal attempt."}
  - {id: stopper, name: Stopper, kind: player, attack: 0, defence: 1, shirt: 1,
     script: "Opposing players have 0 defence."}
  - {id: martyr, name: Martyr, kind: player, attack: 0, defence: 1, shirt: 1,
     script: "When this player is removed, draw a card."}
  - {id: closer, name: Closer, kind: player, attack: 0, defence: 1, shirt: 1,
     script: "At the end of your turn, draw a card."}
  - {id: moaner, name: Moaner, kind: player, attack: 0, defence: 1, shirt: 1,
     script: "When one of your cards is cancelled, draw a card."}
  - {id: coach, name: Coach, kind: player, attack: 0, defence: 1, shirt: 1,
     script: "Once per turn, you may discard a card to draw a card."}
  - {id: lucky, name: Lucky, kind: player, attack: 0, defence: 1, shirt: 1,
     script: "You win ties. Keep this player for the next attack."}
  - {id: depth, name: Depth, kind: player, attack: 0, defence: 1, shirt: 1,
     script: "Your hand size is 1 larger. Keep this player for the next attack."}
  - {id: ban, name: Ban, kind: event,
     script: "Choose an opposing player. Remove it from the match."}
  - {id: transfer, name: Transfer, kind: event,
     script: "Move an opposing player to your formation."}
  - {id: delay, name: Delay, kind: event,
     script: "Choose an opposing player. Put it on top of the deck."}
  - {id: academy, name: Academy, kind: event,
     script: "Put a new Back into your formation."}
  - {id: again, name: Again, kind: event,
     script: "Play an event card from your discard pile."}
  - {id: corner, name: Corner, kind: event, tags: [set-piece],
     script: "Give your players +2 attack."}
  - {id: call, name: Call, kind: event,
     script: "Declare a goal attempt."}
  - {id: volley, name: Volley, kind: event,
     script: "The attacking team shoots at once."}
  - {id: overlap, name: Overlap, kind: event,
     script: "You may play an extra player this turn."}
  - {id: flip, name: Flip, kind: event,
     script: "Swap the attack and defence of all players."}
  - {id: cull, name: Cull, kind: event,
     script: "Each team removes one of its players."}
  - {id: dear, name: Dear, kind: event,
     script: "To play this card, remove one of your players. Draw a card."}
  - {id: sure, name: Sure, kind: event,
     script: "This card cannot be cancelled. Draw a card."}
  - {id: hold, name: Hold, kind: event,
     script: "Choose 2 of your players. They cannot be removed this attack."}
  - {id: storm, name: Storm, kind: event,
     script: "Remove all players."}
  - {id: stall, name: Stall, kind: event,
     script: "The attacking team cannot declare a goal attempt on their next turn."}
  - {id: dome, name: Dome, kind: event, tags: [weather],
     script: "Put this card on the sideline until the end of the half. This card cannot be removed."}
  - {id: sun, name: Sun, kind: event,
     script: "Remove all Weather cards in play."}
  - {id: strict, name: Strict, kind: referee,
     script: "Play when your opponent plays an event card. They get a yellow card instead."}
  - {id: whistle, name: Whistle, kind: referee,
     script: "Cancel an opposing event card."}
  - {id: physio, name: Physio, kind: referee,
     script: "Play when one of your players is removed. Cancel it."}
scenarios:
  - name: a player that cannot be removed is not put out of the match
    position: {home: {hand: [ban]}, away: {formation: [rock]}}
    moves: [home play ban, home choose away 1]
    expect: {out: [], away: {formation: [rock]}}
  - name: but it can go to the deck
    position: {home: {hand: [delay]}, away: {formation: [rock]}}
    moves: [home play delay, home choose away 1]
    expect: {deck: [rock], away: {formation: []}}
  - name: a protector that changes sides protects its new team
    position: {home: {hand: [transfer], formation: [goalie]}, away: {hand: [storm], formation: [guard, goalie]}}
    moves: [home play transfer, home choose away 1, home pass, away play storm]
    expect: {home: {formation: [goalie]}, away: {formation: []}}
  - name: a sideline card that cannot be removed
    position: {home: {hand: [sun]}, away: {sideline: [dome]}}
    moves: [home play sun]
    expect: {away: {sideline: [dome]}}
  - name: its time still runs out
    rules: {hand_size: 0}
    position: {attack_number: 4, home: {sideline: [dome]}}
    moves: [away pass]
    expect: {discard: [dome], home: {sideline: []}}
  - name: a set value passes a protected card over
    position: {home: {formation: [stopper]}, away: {formation: [guard, goalie]}}
    expect: {away: {defence: 3}}
  - name: so does a swap
    position: {home: {hand: [flip]}, away: {formation: [guard, goalie]}}
    moves: [home play flip]
    expect: {away: {attack: 1, defence: 3}}
  - name: an opposing script cannot pick a card even by its own team's hand
    position: {home: {hand: [cull], formation: [back]}, away: {formation: [ghost, back]}}
    moves: [home play cull, home choose home 1]
    expect: {to_act: away, legal: [choose away 2]}
  - name: both picked players are protected
    position: {home: {hand: [hold], formation: [back, star, goalie]}, away: {hand: [storm]}}
    moves: [home play hold, home choose home 1, home choose home 3, home pass, away play storm]
    expect: {home: {formation: [back, goalie]}}
  - name: instead does nothing to a card that cannot be cancelled, and no moment comes
    position: {deck: [star, back], home: {hand: [sure], formation: [moaner]}, away: {hand: [strict]}}
    moves: [home play sure, away play strict]
    expect: {deck: [back], home: {hand: [star], yellows: 0}}
  - name: no player is moved into a full formation
    position: {home: {hand: [transfer], formation: [narrow]}, away: {formation: [back]}}
    moves: [home play transfer, home choose away 1]
    expect: {home: {formation: [narrow]}, away: {formation: [back]}}
  - name: nor made in one
    position: {home: {hand: [academy], formation: [narrow]}}
    moves: [home play academy]
    expect: {home: {formation: [narrow]}}
  - name: a forbidden card is not played from the pile
    position: {discard: [corner, call], home: {hand: [again]}, away: {formation: [marker]}}
    moves: [home play again]
    expect: {legal: [choose call]}
  - name: a card from the pile pays its cost
    position: {deck: [star], discard: [dear], home: {hand: [again], formation: [back]}}
    moves: [home play again, home choose dear, home choose home 1]
    expect: {discard: [back, dear, again], home: {hand: [star], formation: []}}
  - name: a removal that is a cost has its moment, before the card's own
    position: {deck: [star, back], home: {hand: [dear], formation: [martyr]}, away: {hand: [whistle]}}
    moves: [home play dear, home choose home 1]
    expect: {to_act: away, legal: [play whistle, pass], waiting: [dear], home: {hand: [star]}}
  - name: a cost that is cancelled has still been paid
    position: {deck: [star], home: {hand: [dear, physio], formation: [back]}}
    moves: [home play dear, home choose home 1, home play physio]
    expect: {home: {hand: [star], formation: [back]}}
  - name: a player that cannot be removed pays no cost
    position: {home: {hand: [dear], formation: [rock]}}
    expect: {legal: [declare, pass]}
  - name: a card cannot declare for a team that cannot
    position: {home: {hand: [call]}, away: {formation: [bus]}}
    moves: [home play call]
    expect: {declared: false, legal: [pass]}
  - name: but it can shoot at once
    position: {home: {hand: [volley], formation: [star]}, away: {formation: [bus]}}
    moves: [home play volley]
    expect: {endings: [goal]}
  - name: a ban on the attacking team's next turn
    position: {home: {hand: [back, back]}, away: {hand: [stall]}}
    moves: [home play back, away play stall, away pass]
    expect: {legal: [play back]}
  - name: a turn with an extra player ends once
    position: {deck: [star, star], home: {hand: [overlap, back, back], formation: [closer]}}
    moves: [home play overlap, home play back, home play back]
    expect: {to_act: away, deck: [star], home: {hand: [star]}}
  - name: no ability is used between the two players
    position: {deck: [star], home: {hand: [overlap, back, back], formation: [coach]}}
    moves: [home play overlap, home play back]
    expect: {legal: [play back, pass]}
  - name: a ban on event cards leaves abilities alone
    position: {deck: [star], home: {hand: [corner], formation: [coach]}, away: {formation: [spoiler]}}
    expect: {legal: [declare, use coach, pass]}
  - name: a kept player's hand size counts at the refill
    rules: {hand_size: 1}
    position: {deck: [back, back, back, back], home: {hand: [depth]}}
    moves: [home declare, home play depth, away pass]
    expect: {deck: [back], home: {hand: [back, back]}, away: {hand: [back]}}
  - name: nothing against nothing is a tie too
    position: {home: {hand: [lucky]}}
    moves: [home declare, home play lucky, away pass]
    expect: {endings: [goal]}
