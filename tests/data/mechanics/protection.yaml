# Protection.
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
  - {id: goalie, name: Goalie, kind: player, attack: 0, defence: 3, shirt: 1, tags: [keeper]}
  - {id: tower, name: Tower, kind: player, attack: 0, defence: 5, shirt: 1, tags: [defender]}
  - {id: boost, name: Boost, kind: event, script: give your players +1 attack}
  - {id: tackle, name: Tackle, kind: event, script: choose an opposing player; remove it}
  - {id: whistle, name: Whistle, kind: referee, script: "when opponent plays an event, cancel it"}
  - {id: caution, name: Caution, kind: referee, script: "when opponent plays an event, cancel it; opponent gets a yellow card"}
  - {id: injury, name: Injury, kind: event, script: "Remove a random opposing player."}
  - {id: mark, name: Mark, kind: event, script: "Remove the opposing player with the highest attack."}
  - {id: recall, name: Recall, kind: event, script: "Return your opponent's newest player to their hand."}
  - {id: physio, name: Physio, kind: referee, script: "Play when one of your players is removed. Cancel it."}
  - {id: rock, name: Rock, kind: player, attack: 0, defence: 2, shirt: 1, script: "This player cannot be removed."}
  - {id: sure, name: Sure, kind: event, script: "This card cannot be cancelled. Draw a card."}
  - {id: guard, name: Guard, kind: player, attack: 0, defence: 1, shirt: 1, script: "Your Keepers cannot be affected by opposing cards."}
  - {id: storm, name: Storm, kind: event, script: "Remove all players."}
  - {id: mud, name: Mud, kind: event, script: "Give all players -1 defence."}
  - {id: heckler, name: Heckler, kind: player, attack: 0, defence: 1, shirt: 1, script: "Opposing players have -1 defence."}
  - {id: ghost, name: Ghost, kind: player, attack: 5, defence: 2, shirt: 1,
     script: "Cannot be targeted by your opponent's event cards."}
  - {id: loner, name: Loner, kind: player, attack: 0, defence: 1, shirt: 1, script: "This player cannot be affected by other cards. This player has +2 defence."}
  - {id: hatchet, name: Hatchet, kind: player, attack: 0, defence: 1, shirt: 1, script: "Remove an opposing player."}
  - {id: bounce, name: Bounce, kind: referee, script: "Play when your opponent plays a card. Return it to their hand."}
  - {id: lawyer, name: Lawyer, kind: player, attack: 0, defence: 1, shirt: 1, script: "Your event cards cannot be cancelled."}
  - {id: verdict, name: Verdict, kind: referee,
     script: "Play when your opponent plays an event card. Cancel it. This card cannot be cancelled."}
  - {id: review, name: Review, kind: referee, script: "Play when your opponent plays a referee card. Cancel it."}
  - {id: pads, name: Pads, kind: event, script: "Choose one of your players. It cannot be removed this attack."}
  - {id: trade, name: Trade, kind: event, script: "You may remove one of your players. If you do, draw a card."}
  - {id: census, name: Census, kind: event, script: "Draw a card for each opposing Keeper."}
  - {id: marker, name: Marker, kind: player, attack: 0, defence: 1, shirt: 1, script: "Your opponent cannot play Keepers."}
scenarios:
  - name: a player that cannot be removed is chosen, with no moment
    position: {home: {hand: [tackle]}, away: {hand: [physio], formation: [rock]}}
    moves: [home play tackle, home choose away 1]
    expect: {to_act: home, legal: [pass], discard: [tackle], away: {formation: [rock]}}
  - name: a cancel does nothing, and its later steps run
    position: {deck: [star], home: {hand: [sure]}, away: {hand: [caution]}}
    moves: [home play sure, away play caution]
    expect: {discard: [caution, sure], home: {hand: [star], yellows: 1}}
  - name: a protected Keeper cannot be picked, and still counts
    position: {home: {hand: [tackle]}, away: {formation: [goalie, guard, back]}}
    moves: [home play tackle]
    expect: {legal: [choose away 2, choose away 3], away: {defence: 6}}
  - name: a player that cannot be removed can be returned
    position: {home: {hand: [recall]}, away: {formation: [rock]}}
    moves: [home play recall]
    expect: {away: {formation: [], hand: [rock]}}
  - name: the clearing takes a player that cannot be removed
    rules: {hand_size: 0}
    position: {home: {formation: [rock]}}
    moves: [home pass]
    expect: {discard: [rock], home: {formation: []}}
  - name: a player that cannot be removed pays no price
    position: {home: {hand: [trade], formation: [rock]}}
    moves: [home play trade]
    expect: {legal: [pass]}
  - name: protection is settled before the step acts
    position: {home: {hand: [storm]}, away: {formation: [guard, goalie]}}
    moves: [home play storm]
    expect: {discard: [guard, storm], away: {formation: [goalie]}}
  - name: opposing bonuses pass a protected card over, given or standing
    position: {home: {hand: [mud], formation: [heckler]}, away: {formation: [guard, goalie, tower]}}
    moves: [home play mud]
    expect: {away: {defence: 6}}
  - name: its own team's cards still affect it
    position: {home: {hand: [boost], formation: [guard, goalie]}}
    moves: [home play boost]
    expect: {home: {attack: 2}}
  - name: a protected card is counted
    position: {deck: [star], home: {hand: [census]}, away: {formation: [guard, goalie]}}
    moves: [home play census]
    expect: {home: {hand: [star]}}
  - name: a rule still binds protected cards
    position: {home: {hand: [goalie], formation: [guard]}, away: {formation: [marker]}}
    expect: {legal: [declare, pass]}
  - name: by other cards leaves its own text working
    position: {home: {hand: [boost], formation: [loner]}}
    moves: [home play boost]
    expect: {home: {attack: 0, defence: 3}}
  - name: the highest ranks only those that can be picked
    position: {home: {hand: [mark]}, away: {formation: [ghost, back, wing]}}
    moves: [home play mark]
    expect: {legal: [choose away 3]}
  - name: the newest passes over one that cannot be picked
    position: {home: {hand: [recall]}, away: {formation: [back, ghost]}}
    moves: [home play recall]
    expect: {away: {formation: [ghost], hand: [back]}}
  - name: a random pick passes over one that cannot be picked
    position: {home: {hand: [injury]}, away: {formation: [ghost, ghost, ghost, back]}}
    moves: [home play injury]
    expect: {discard: [back, injury]}
  - name: cannot be chosen stops picks only
    position: {home: {hand: [mud]}, away: {formation: [ghost]}}
    moves: [home play mud]
    expect: {away: {defence: 1}}
  - name: another kind of card can pick it
    position: {home: {hand: [hatchet]}, away: {formation: [ghost]}}
    moves: [home play hatchet]
    expect: {legal: [choose away 1]}
  - name: a card that cannot be cancelled cannot be moved either
    position: {deck: [star], home: {hand: [sure]}, away: {hand: [bounce]}}
    moves: [home play sure, away play bounce]
    expect: {discard: [bounce, sure], home: {hand: [star]}}
  - name: a card in play keeps others from being cancelled
    position: {home: {hand: [boost], formation: [lawyer]}, away: {hand: [whistle]}}
    moves: [home play boost, away play whistle]
    expect: {discard: [whistle, boost], home: {attack: 1}}
  - name: a referee card that cannot be cancelled
    position: {home: {hand: [boost, review], formation: [back]}, away: {hand: [verdict]}}
    moves: [home play boost, away play verdict, home play review]
    expect: {discard: [review, boost, verdict], home: {attack: 1}}
  - name: a step protects the chosen player for its time
    position: {home: {hand: [pads], formation: [back]}, away: {hand: [storm], formation: [goalie]}}
    moves: [home play pads, home choose home 1, home pass, away play storm]
    expect: {home: {formation: [back]}, away: {formation: []}}
