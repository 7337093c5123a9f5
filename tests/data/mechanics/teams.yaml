# Teams by their role, the team whose moment it is, and each team.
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
  - {id: libero, name: Libero, kind: player, attack: 0, defence: 2, shirt: 1, tags: [defender]}
  - {id: tower, name: Tower, kind: player, attack: 0, defence: 5, shirt: 1, tags: [defender]}
  - {id: boost, name: Boost, kind: event, script: give your players +1 attack}
  - {id: foul, name: Foul, kind: event, script: you get a yellow card}
  - {id: fatigue, name: Fatigue, kind: event, script: "Each team discards a card."}
  - {id: guard, name: Guard, kind: player, attack: 0, defence: 1, shirt: 1, script: "Your Keepers cannot be affected by opposing cards."}
  - {id: brawl, name: Brawl, kind: event, script: "Each team removes one of its players."}
  - {id: shake, name: Shake, kind: event, script: "Each team discards its hand, then draws that many cards."}
  - {id: huddle, name: Huddle, kind: event,
     script: "Each team chooses one of its players. Give them +2 attack."}
  - {id: storm, name: Storm, kind: event, script: "Each team removes its player with the highest attack."}
  - {id: jeer, name: Jeer, kind: event, script: "The defending team discards a card."}
  - {id: pitch, name: Pitch, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "The attacking team's players have +1 attack."}
  - {id: steward, name: Steward, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "Whenever either team gets a yellow card, that team draws a card."}
  - {id: spotter, name: Spotter, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "Whenever the attacking team plays an event card, draw a card."}
  - {id: grudge, name: Grudge, kind: referee,
     script: "Play when either team plays an event card. That team's players get +1 attack for the rest of the match."}
  - {id: eager, name: Eager, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "During your turn, this player has +2 attack."}
  - {id: salvage, name: Salvage, kind: event, script: "Each team puts a player card from its discard pile into its hand."}
  - {id: browse, name: Browse, kind: event,
     script: "Each team looks at the top 2 cards of the deck and puts one into its hand."}
  - {id: subs, name: Subs, kind: event, script: Each team plays a player from its hand.}
  - {id: late, name: Late, kind: player, attack: 1, defence: 1, shirt: 1, script: Play only in the second half.}
  - {id: echo, name: Echo, kind: event, script: Your opponent plays an event card from their discard pile.}
  - {id: tussle, name: Tussle, kind: event, script: "Each team rolls a die. On a 1, that team gets a yellow card."}
  - {id: duel, name: Duel, kind: event, script: Each team rolls a die. The team with the lower result gets a yellow card.}
  - {id: dilemma, name: Dilemma, kind: event, script: "Each team chooses one: get a yellow card; or discard a card."}
  - {id: levy, name: Levy, kind: event, script: Each team gets a yellow card unless it discards a card.}
  - {id: poach, name: Poach, kind: referee, script: Play when your opponent plays a player. Move it to your formation instead.}
  - {id: recall, name: Recall, kind: referee, script: Play when your opponent plays a player. Return it to their hand instead.}
  - {id: fine, name: Fine, kind: referee, script: Play when your opponent plays a player. They discard a card instead.}
  - {id: moaner, name: Moaner, kind: player, attack: 1, defence: 1, shirt: 1,
     script: "When one of your cards is cancelled, draw a card."}
  - {id: press, name: Press, kind: event, script: "Remove an opposing Keeper. If you can't, draw a card."}
scenarios:
  - name: both teams pick a player before either is played, and only one that may be
    position: {home: {hand: [subs, star, late]}, away: {hand: [late, wing]}}
    moves: [home play subs, home choose star]
    expect: {to_act: away, legal: [choose wing], home: {formation: []}}
  - name: each team then plays its own
    position: {home: {hand: [subs, star]}, away: {hand: [wing]}}
    moves: [home play subs, home choose star, away choose wing]
    expect: {to_act: home, home: {formation: [star]}, away: {formation: [wing], hand: []}}
  - name: a card that another team is made to play is that team's
    position: {discard: [foul], home: {hand: [echo]}}
    moves: [home play echo, away choose foul]
    expect: {home: {yellows: 0}, away: {yellows: 1}}
  - name: each team tests its own die
    position: {home: {hand: [tussle]}}
    rolls: [4, 1]
    moves: [home play tussle]
    expect: {home: {yellows: 0}, away: {yellows: 1}}
  - name: two results are compared, and yours is the first
    position: {home: {hand: [duel]}}
    rolls: [2, 5]
    moves: [home play duel]
    expect: {home: {yellows: 1}, away: {yellows: 0}}
  - name: of equal results neither is lower
    position: {home: {hand: [duel]}}
    rolls: [3, 3]
    moves: [home play duel]
    expect: {home: {yellows: 0}, away: {yellows: 0}}
  - name: each team chooses for itself, and is offered the same options
    position: {home: {hand: [dilemma]}}
    moves: [home play dilemma, home option 1]
    expect: {to_act: away, legal: [option 1, option 2], home: {yellows: 1}, away: {yellows: 0}}
  - name: each team pays for itself
    position: {home: {hand: [levy, back]}}
    moves: [home play levy, home yes, home choose back]
    expect: {home: {yellows: 0}, away: {yellows: 1}}
  - name: a played card that is moved instead has been cancelled
    position: {deck: [star], home: {hand: [back], formation: [moaner]}, away: {hand: [poach]}}
    moves: [home play back, away play poach]
    expect: {home: {hand: [star], formation: [moaner]}, away: {formation: [back]}}
  - name: a played card that is returned instead goes to the team that played it
    position: {home: {hand: [back]}, away: {hand: [recall]}}
    moves: [home play back, away play recall]
    expect: {home: {hand: [back], formation: []}, away: {hand: []}}
  - name: a discard instead of a play cancels the play
    position: {home: {hand: [back, star]}, away: {hand: [fine]}}
    moves: [home play back, away play fine, home choose star]
    expect: {discard: [back, star, fine], home: {formation: []}}
  - name: a team cannot remove what is protected
    position: {deck: [star], home: {hand: [press]}, away: {formation: [goalie, guard]}}
    moves: [home play press]
    expect: {home: {hand: [star]}}
  - name: each team is you first, even as the defender
    position: {home: {hand: [back, star]}, away: {hand: [fatigue, wing]}}
    moves: [home play back, away play fatigue, away choose wing, home choose star]
    expect: {to_act: away, legal: [pass], discard: [wing, star, fatigue]}
  - name: both teams pick before any card moves
    position: {home: {hand: [brawl], formation: [back, wing]}, away: {formation: [star]}}
    moves: [home play brawl, home choose home 2]
    expect: {to_act: away, legal: [choose away 1], home: {formation: [back, wing]}}
  - name: and then both cards move, yours first
    position: {home: {hand: [brawl], formation: [back, wing]}, away: {formation: [star]}}
    moves: [home play brawl, home choose home 2, away choose away 1]
    expect: {discard: [wing, star, brawl], home: {formation: [back]}, away: {formation: []}}
  - name: a team with nothing to pick loses nothing
    position: {home: {hand: [brawl], formation: [back]}}
    moves: [home play brawl, home choose home 1]
    expect: {to_act: home, discard: [back, brawl]}
  - name: each team counts its own that many
    position: {deck: [goalie, libero, tower, wing], home: {hand: [shake, star]}, away: {hand: [back, back]}}
    moves: [home play shake]
    expect: {deck: [wing], home: {hand: [goalie]}, away: {hand: [libero, tower]}}
  - name: the picks of both teams are them
    position: {home: {hand: [huddle], formation: [back]}, away: {formation: [goalie]}}
    moves: [home play huddle, home choose home 1, away choose away 1]
    expect: {home: {attack: 3}, away: {attack: 2}}
  - name: a team cannot pick what the card cannot affect
    position: {home: {hand: [brawl]}, away: {formation: [goalie, guard]}}
    moves: [home play brawl]
    expect: {to_act: away, legal: [choose away 2]}
  - name: each team ranks its own players
    position: {home: {hand: [storm], formation: [back]}, away: {formation: [wing, star]}}
    moves: [home play storm, home choose home 1]
    expect: {to_act: away, legal: [choose away 2]}
  - name: the defending team may be you
    position: {home: {hand: [back, star]}, away: {hand: [jeer, wing]}}
    moves: [home play back, away play jeer]
    expect: {to_act: away, legal: [choose wing]}
  - name: a standing bonus for the attacking team reaches either side
    position: {home: {formation: [back]}, away: {formation: [pitch]}}
    expect: {home: {attack: 2}, away: {attack: 1}}
  - name: that team is the one whose moment it is
    position: {deck: [star], home: {hand: [foul]}, away: {formation: [steward]}}
    moves: [home play foul]
    expect: {home: {hand: [star], yellows: 1}, away: {hand: []}}
  - name: a moment may be the attacking team's
    position: {deck: [star, wing], home: {hand: [boost, back]}, away: {hand: [boost], formation: [spotter]}}
    moves: [home play boost, home play back, away play boost]
    expect: {deck: [wing], away: {hand: [star]}}
  - name: what lasts remembers which team that was
    position: {home: {hand: [foul, back]}, away: {hand: [grudge], formation: [goalie]}}
    moves: [home play foul, away play grudge, home play back]
    expect: {home: {attack: 2}, away: {attack: 0}}
  - name: during your turn holds on your turn
    position: {home: {formation: [eager]}, away: {formation: [eager]}}
    expect: {home: {attack: 3}, away: {attack: 1}}
  - name: the count is in nobody's turn
    position: {home: {formation: [eager]}, away: {formation: [back]}}
    moves: [home declare, home pass, away pass]
    expect: {endings: [saved]}
  - name: the teams cannot pick the same card of a shared pile
    position: {discard: [star, wing], home: {hand: [salvage]}}
    moves: [home play salvage, home choose star]
    expect: {to_act: away, legal: [choose wing]}
  - name: a deck is looked into by one team at a time
    position: {deck: [star, wing], home: {hand: [browse]}}
    moves: [home play browse, home choose star]
    expect: {to_act: away, legal: [choose wing], home: {hand: [star]}}
