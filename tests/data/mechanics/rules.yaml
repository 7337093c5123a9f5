# Rules that cards change.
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
  - {id: skipper, name: Skipper, kind: player, attack: 1, defence: 1, shirt: 1, tags: [captain]}
  - {id: junior, name: Promising Junior, kind: player, attack: 1, defence: 1, shirt: 2, copies: 0, script: draw a card}
  - {id: boost, name: Boost, kind: event, script: give your players +1 attack}
  - {id: whistle, name: Whistle, kind: referee, script: "when opponent plays an event, cancel it"}
  - {id: spoiler, name: Spoiler, kind: player, attack: 0, defence: 1, shirt: 1, script: "Your opponent cannot play event cards."}
  - {id: overlap, name: Overlap, kind: event, script: "You may play an extra player this turn."}
  - {id: mentor, name: Mentor, kind: player, attack: 0, defence: 1, shirt: 1, script: "Your players' shirts are 1 lower."}
  - {id: narrow, name: Narrow, kind: player, attack: 0, defence: 1, shirt: 1, script: "Neither team can have more than 3 players."}
  - {id: bus, name: Bus, kind: player, attack: 0, defence: 1, shirt: 1, script: "The attacking team cannot declare a goal attempt."}
  - {id: lucky, name: Lucky, kind: player, attack: 2, defence: 0, shirt: 1, script: "You win ties."}
  - {id: squad, name: Squad, kind: event,
     script: "Put this card on the sideline for the rest of the match. Your hand size is 1 larger."}
  - {id: quick, name: Quick, kind: event, script: "The defending team gets no equalising turn."}
  - {id: dear, name: Dear, kind: event, script: "To play this card, discard 2 cards. You get +3 attack."}
  - {id: marker, name: Marker, kind: player, attack: 0, defence: 1, shirt: 1, script: "Your opponent cannot play Forwards."}
  - {id: hush, name: Hush, kind: event, script: "Your opponent cannot play referee cards this attack."}
  - {id: freeze, name: Freeze, kind: event, script: "Your opponent cannot play players on their next turn."}
  - {id: sub, name: Sub, kind: event, script: "Play a player from your hand, ignoring its shirt."}
  - {id: dynamo, name: Dynamo, kind: player, attack: 0, defence: 1, shirt: 1, script: "You may play an extra event card each turn."}
  - {id: sprinter, name: Sprinter, kind: player, attack: 0, defence: 1, shirt: 1, script: "You may play an extra player this turn."}
  - {id: scramble, name: Scramble, kind: event, script: "Ignore shirts this turn."}
  - {id: presser, name: Presser, kind: player, attack: 0, defence: 1, shirt: 1, script: "Opposing players' shirts are 1 higher."}
  - {id: squeeze, name: Squeeze, kind: referee,
     script: "Play when your opponent plays a player. They cannot have more than 1 player this attack."}
  - {id: flag, name: Flag, kind: referee,
     script: "Play when your opponent declares. They cannot declare a goal attempt this attack."}
  - {id: diva, name: Diva, kind: player, attack: 5, defence: 0, shirt: 1, script: "Cost: remove one of your players."}
  - {id: appeal, name: Appeal, kind: referee,
     script: "Hinta: poista kortti kädestäsi. Pelaa, kun vastustaja pelaa tapahtumakortin. Estä se."}
scenarios:
  - name: a forbidden event is not offered
    position: {home: {hand: [boost, back]}, away: {formation: [spoiler]}}
    expect: {legal: [declare, play back]}
  - name: an extra player is optional, and shirts count
    position: {home: {hand: [overlap, back, wing, star, boost]}}
    moves: [home play overlap, home play back]
    expect: {to_act: home, legal: [play wing, pass]}
  - name: lower shirts
    position: {home: {hand: [star], formation: [mentor]}}
    expect: {legal: [declare, play star]}
  - name: a full formation loses nobody, and its team may pass
    position: {home: {hand: [back], formation: [back, back, back, back]}, away: {formation: [narrow]}}
    expect: {legal: [declare, pass], home: {formation: [back, back, back, back]}}
  - name: a team that cannot declare
    position: {home: {hand: [back]}, away: {formation: [bus]}}
    expect: {legal: [play back]}
  - name: level points are a goal for an attacker that wins ties
    position: {home: {formation: [lucky]}, away: {formation: [back]}}
    moves: [home declare, home pass, away pass]
    expect: {endings: [goal], home: {goals: 1}}
  - name: a larger hand size
    rules: {hand_size: 1}
    position: {deck: [back, back, back, back], home: {sideline: [squad]}}
    moves: [home pass]
    expect: {attack_number: 2, deck: [back], home: {hand: [back, back]}, away: {hand: [back]}}
  - name: no equalising turn
    position: {home: {hand: [quick, back]}, away: {hand: [goalie]}}
    moves: [home declare, home play quick, home play back]
    expect: {endings: [goal], home: {goals: 1}}
  - name: a cost is paid before the moment, and is not returned
    position: {home: {hand: [dear, wing, star]}, away: {hand: [whistle]}}
    moves: [home play dear, home choose wing, home choose star, away play whistle]
    expect: {to_act: home, discard: [wing, star, dear, whistle], home: {hand: [], attack: 0}}
  - name: a variant makes level points a goal
    rules: {level_is_goal: true}
    position: {home: {formation: [wing]}, away: {formation: [back]}}
    moves: [home declare, home pass, away pass]
    expect: {endings: [goal]}
  - name: a team whose players are all forbidden may pass
    position: {home: {hand: [poacher]}, away: {formation: [marker]}}
    expect: {legal: [declare, pass]}
  - name: a forbidden referee card is not asked about
    position: {home: {hand: [hush, boost], formation: [dynamo]}, away: {hand: [whistle]}}
    moves: [home play hush, away pass, home play boost]
    expect: {to_act: home, discard: [hush, boost], away: {hand: [whistle]}}
  - name: a ban for the next turn is over after it
    position: {home: {hand: [freeze, back, back]}, away: {hand: [goalie]}}
    moves: [home play freeze, home play back, away pass, home play back]
    expect: {to_act: away, legal: [play goalie]}
  - name: a ban binds a script too
    position: {home: {hand: [sub, poacher]}, away: {formation: [marker]}}
    moves: [home play sub, home choose poacher]
    expect: {legal: [pass], home: {hand: [poacher], formation: []}}
  - name: the turn is over after the extra player
    position: {home: {hand: [overlap, back, wing, star]}}
    moves: [home play overlap, home play back, home play wing]
    expect: {to_act: away, home: {formation: [back, wing]}}
  - name: passing up the extra player keeps the ball, and the next turn has none
    position: {home: {hand: [sprinter, back, back]}}
    moves: [home play sprinter, home pass, away pass, home play back]
    expect: {to_act: away, endings: [], home: {hand: [back]}}
  - name: the first player is still compulsory
    position: {home: {hand: [overlap, back]}}
    moves: [home play overlap]
    expect: {legal: [play back]}
  - name: two event cards, and no third
    position: {home: {hand: [boost, boost, boost, back], formation: [dynamo]}}
    moves: [home play boost, home play boost]
    expect: {legal: [play back]}
  - name: an ignored shirt beats a higher one
    position: {home: {hand: [scramble, star]}, away: {formation: [presser]}}
    moves: [home play scramble]
    expect: {legal: [play star]}
  - name: changes to shirts add up
    position: {home: {hand: [wing, star], formation: [mentor]}, away: {formation: [presser]}}
    expect: {legal: [declare, play wing]}
  - name: a waiting player that finds no room is discarded, and does nothing
    position: {deck: [star], home: {hand: [junior], formation: [back]}, away: {hand: [squeeze]}}
    moves: [home play junior, away play squeeze]
    expect: {to_act: away, deck: [star], discard: [squeeze, junior], home: {formation: [back]}}
  - name: a ban that comes as the team declares still stops it
    position: {home: {hand: [back]}, away: {hand: [flag]}}
    moves: [home declare, away play flag]
    expect: {declared: false, legal: [play back]}
  - name: a team that cannot declare runs out of time
    rules: {max_turns: 1}
    position: {home: {hand: [back]}, away: {formation: [bus]}}
    moves: [home play back]
    expect: {endings: [time]}
  - name: a defender that wins ties only saves them
    position: {home: {formation: [back]}, away: {formation: [lucky, skipper]}}
    moves: [home declare, home pass, away pass]
    expect: {endings: [saved]}
  - name: a card does not pay for itself
    position: {home: {hand: [dear, wing]}}
    expect: {legal: [declare, pass]}
  - name: a player whose cost cannot be paid is not compulsory
    position: {home: {hand: [diva]}}
    expect: {legal: [declare, pass]}
  - name: a player's cost is paid before it comes on
    position: {home: {hand: [diva], formation: [back]}}
    moves: [home play diva, home choose home 1]
    expect: {to_act: away, discard: [back], home: {formation: [diva]}}
  - name: a script that plays a card pays its cost
    position: {home: {hand: [sub, diva], formation: [back]}}
    moves: [home play sub, home choose diva, home choose home 1]
    expect: {to_act: home, discard: [back, sub], home: {formation: [diva]}}
  - name: a referee card has a cost too
    position: {home: {hand: [boost, boost], formation: [dynamo]}, away: {hand: [appeal, appeal, star]}}
    moves: [home play boost, away play appeal, away choose star, home play boost]
    expect: {to_act: home, discard: [star, boost, appeal, boost], away: {hand: [appeal]}}
  - name: a variant limits the players
    rules: {max_players: 1}
    position: {home: {hand: [back], formation: [back]}}
    expect: {legal: [declare, pass]}
  - name: a card adds to the variant's event cards
    rules: {events_per_turn: 0}
    position: {home: {hand: [boost, boost], formation: [dynamo]}}
    moves: [home play boost]
    expect: {legal: [pass]}
  - name: a variant makes a red card dearer
    rules: {hand_size: 3, red_card_cost: 2}
    position: {deck: [back, back, back, back, back], home: {reds: 1}}
    moves: [home pass]
    expect: {deck: [back], home: {hand: [back]}, away: {hand: [back, back, back]}}
