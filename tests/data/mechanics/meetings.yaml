# Two mechanics at once. `hand_size: 0` stops the refill, so that the table can be read after an attack.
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
  - {id: junior, name: Promising Junior, kind: player, attack: 1, defence: 1, shirt: 2, copies: 0, script: draw a card}
  - {id: boost, name: Boost, kind: event, script: give your players +1 attack}
  - {id: tackle, name: Tackle, kind: event, script: choose an opposing player; remove it}
  - {id: double, name: Double, kind: event, script: Choose one of your players. Double its attack.}
  - {id: talisman, name: Talisman, kind: player, attack: 1, defence: 1, shirt: 1, script: Your players count double.}
  - {id: stopper, name: Stopper, kind: player, attack: 0, defence: 1, shirt: 1, script: Opposing Forwards have 0 attack.}
  - {id: camp, name: Camp, kind: event, script: Your players get +1 attack for the rest of the match.}
  - {id: wind, name: Wind, kind: event, tags: [weather], script: Put this card on the sideline until the end of the half. Your players have +1 attack.}
  - {id: sun, name: Sun, kind: event, tags: [weather], script: Remove all other Weather cards in play. Put this card on the sideline until the end of the half.}
  - {id: veteran, name: Veteran, kind: player, attack: 1, defence: 1, shirt: 1, script: Keep this player for the next attack.}
  - {id: transfer, name: Transfer, kind: event, script: Move an opposing player to your formation.}
  - {id: martyr, name: Martyr, kind: player, attack: 1, defence: 1, shirt: 1, script: 'When this player is removed, draw a card.'}
  - {id: sure, name: Sure, kind: event, script: This card cannot be cancelled. Draw a card.}
  - {id: guard, name: Guard, kind: player, attack: 0, defence: 1, shirt: 1, script: Your Keepers cannot be affected by opposing cards.}
  - {id: volley, name: Volley, kind: event, script: The attacking team shoots at once.}
  - {id: break, name: Break, kind: event, script: You get an extra attack. End the attack.}
  - {id: coach, name: Coach, kind: player, attack: 0, defence: 1, shirt: 1, script: 'Once per turn, you may discard a card to draw a card.'}
  - {id: storm, name: Storm, kind: event, script: Remove all opposing players.}
  - {id: armageddon, name: Armageddon, kind: event, script: Remove all players.}
  - {id: gag, name: Gag, kind: event, script: Your opponent cannot play event cards on their next turn.}
  - {id: shield, name: Shield, kind: event, script: Your players cannot be removed this turn.}
  - {id: keepnew, name: Keepnew, kind: event, script: Put a new Promising Junior into your formation. Keep it for the next attack.}
  - {id: clonef, name: Clonef, kind: event, script: Choose one of your players. Put a copy of it into your formation.}
  - {id: eachnew, name: Eachnew, kind: event, script: Each team puts a new Promising Junior into its formation.}
  - {id: eachrem, name: Eachrem, kind: event, script: Each team removes one of its players.}
  - {id: eachextra, name: Eachextra, kind: event, script: Each team gets an extra attack.}
  - {id: zero, name: Zero, kind: event, script: Choose an opposing player. Its attack becomes 0.}
  - {id: dblturn, name: Dblturn, kind: event, script: Choose one of your players. Double its attack this turn.}
  - {id: spot, name: Spot, kind: event, script: Search the deck for a Set Piece and play it.}
  - {id: fog, name: Fog, kind: event, tags: [weather], script: Put this card on the sideline until the end of the half. Neither team can have more than 2 players.}
  - {id: bank, name: Bank, kind: event, script: 'Put this card on the sideline for the rest of the match. At the end of the attack, put a counter on this card. Your formation has +1 defence for each counter on this card.'}
  - {id: memo, name: Memo, kind: event, tags: [weather], script: 'Put this card on the sideline until the end of the half. When this card is removed, draw a card.'}
  - {id: overtime, name: Overtime, kind: event, script: 'Put this card on the sideline until the end of the half. At the end of the half, you get an extra attack.'}
  - {id: dearp, name: Dearp, kind: event, tags: [set-piece], script: 'To play this card, discard a card. Give your players +3 attack.'}
  - {id: sac, name: Sac, kind: event, script: 'To play this card, remove one of your players. Draw 2 cards.'}
  - {id: dice2, name: Dice2, kind: event, script: 'Roll a die. On 1-3, remove a random opposing player. On 4-6, the attacking team shoots at once.'}
  - {id: exile, name: Exile, kind: referee, script: Play when an opposing player is removed. Remove it from the match instead.}
  - {id: rebound2, name: Rebound2, kind: referee, script: Play when your shot is saved. You get +2 attack. The attacking team shoots at once.}
  - {id: divert, name: Divert, kind: referee, script: Play when your opponent plays an event card. Draw a card instead.}
  - {id: heir, name: Heir, kind: player, attack: 1, defence: 1, shirt: 1, script: 'When this player is removed, put a new Promising Junior into your formation.'}
  - {id: lives, name: Lives, kind: player, attack: 1, defence: 1, shirt: 1, script: 'Put 2 counters on this card. When this player is removed, if there is a counter on it, remove a counter from it instead.'}
  - {id: bomb, name: Bomb, kind: player, attack: 1, defence: 1, shirt: 1, script: 'When this player is removed, remove all opposing players.'}
  - {id: proof, name: Proof, kind: player, attack: 1, defence: 1, shirt: 1, script: This player cannot be affected by event cards.}
  - {id: temp, name: Temp, kind: player, attack: 1, defence: 1, shirt: 1, script: 'At the end of your turn, remove this player.'}
  - {id: endshot, name: Endshot, kind: player, attack: 1, defence: 1, shirt: 1, script: 'At the end of your turn, the attacking team shoots at once.'}
  - {id: anchor, name: Anchor, kind: player, attack: 1, defence: 1, shirt: 1, script: Tätä pelaajaa ei voi poistaa.}
  - {id: victim, name: Victim, kind: player, attack: 1, defence: 1, shirt: 1, script: 'Kun tämä pelaaja poistetaan, nosta kortti.'}
  - {id: idol, name: Idol, kind: player, attack: 1, defence: 1, shirt: 1, script: Pelaajasi lasketaan kaksinkertaisina.}
  - {id: purge, name: Purge, kind: event, script: Valitse enintään 2 vastustajan pelaajaa. Poista heidät ottelusta.}
  - {id: vulture, name: Vulture, kind: player, attack: 1, defence: 1, shirt: 1, script: 'When one of the defending team''s players is removed, draw a card.'}
  - {id: clock, name: Clock, kind: player, attack: 1, defence: 1, shirt: 1, script: 'At the end of your turn, put a counter on this card. If it has 2 or more counters, you score.'}
  - {id: fuse, name: Fuse, kind: event, script: 'Put this card on the sideline for the rest of the match. Put 2 counters on this card. At the end of your turn, remove a counter from it. If it has no counters, remove it.'}
  - {id: hush, name: Hush, kind: event, script: Each team cannot play event cards on their next turn.}
  - {id: bothforms, name: Bothforms, kind: player, attack: 1, defence: 1, shirt: 1, script: Each team's formation has +1 defence.}
  - {id: match, name: Match, kind: event, script: Put a new Promising Junior into your formation for each opposing Forward.}
  - {id: fee, name: Fee, kind: event, script: 'To play this card, discard a Forward. You get +3 attack.'}
  - {id: swapper, name: Swapper, kind: player, attack: 1, defence: 1, shirt: 1, script: 'Once per turn, you may discard a Forward to draw 2 cards.'}
  - {id: sift, name: Sift, kind: event, script: 'Roll a die. Discard up to X cards (X = the result), then draw that many cards.'}
  - {id: watcher, name: Watcher, kind: player, attack: 1, defence: 1, shirt: 1, script: 'When a Weather card in play is removed, draw a card.'}
scenarios:
  - name: a protector swept first still protects
    position: {home: {hand: [storm]}, away: {formation: [guard, goalie]}}
    moves: [home play storm]
    expect: {away: {formation: [goalie]}}
  - name: a card made during a sweep stays
    position: {home: {hand: [storm]}, away: {formation: [heir, back]}}
    moves: [home play storm]
    expect: {away: {formation: [junior]}}
  - name: an heir finds no room while its maker is still in play
    position: {home: {hand: [tackle], sideline: [fog]}, away: {formation: [heir, back]}}
    moves: [home play tackle, home choose away 1]
    expect: {away: {formation: [back]}}
  - name: event proof ignores a lasting bonus
    position: {home: {hand: [camp], formation: [proof, back]}}
    moves: [home play camp]
    expect: {home: {attack: 3}}
  - name: a sideline card answers its removal
    position: {deck: [star], home: {hand: [sun]}, away: {sideline: [memo]}}
    moves: [home play sun]
    expect: {away: {sideline: [], hand: [star]}}
  - name: instead removes from the match
    position: {home: {hand: [tackle, exile]}, away: {formation: [back]}}
    moves: [home play tackle, home choose away 1, home play exile]
    expect: {out: [back], discard: [exile, tackle]}
  - name: counters are lives
    position: {home: {hand: [back, tackle]}, away: {hand: [lives]}}
    moves: [home play back, away play lives, home play tackle, home choose away 1]
    expect: {away: {formation: [lives]}}
  - name: two bombs end
    position: {home: {hand: [tackle], formation: [bomb, back]}, away: {formation: [bomb, wing]}}
    moves: [home play tackle, home choose away 1]
    expect: {home: {formation: []}, away: {formation: []}, endings: []}
  - name: instead does nothing to the uncancellable
    position: {deck: [star, wing], home: {hand: [sure]}, away: {hand: [divert]}}
    moves: [home play sure, away play divert]
    expect: {home: {hand: [star]}, away: {hand: []}}
  - name: a searched card pays its cost
    position: {deck: [dearp], home: {hand: [spot, star], formation: [back]}}
    moves: [home play spot, home choose dearp, home choose star]
    expect: {home: {attack: 4, hand: []}}
  - name: a removal as a cost has its moment
    position: {deck: [star, wing, back], home: {hand: [sac], formation: [martyr]}}
    moves: [home play sac, home choose home 1]
    expect: {deck: [], home: {formation: []}}
  - name: a made card has a removal moment
    position: {deck: [star], home: {hand: [clonef], formation: [martyr]}, away: {hand: [tackle]}}
    moves: [home play clonef, home choose home 1, home pass, away play tackle, away choose home 2]
    expect: {home: {hand: [star], formation: [martyr]}, discard: [clonef, tackle]}
  - name: a made card is kept
    rules: {hand_size: 0}
    position: {home: {hand: [keepnew]}}
    moves: [home play keepnew, home pass, away pass, home pass]
    expect: {attack_number: 2, home: {formation: [junior]}}
  - name: each team makes only with room
    position: {home: {hand: [eachnew], formation: [back, back], sideline: [fog]}, away: {formation: [back]}}
    moves: [home play eachnew]
    expect: {home: {formation: [back, back]}, away: {formation: [back, junior]}}
  - name: a stolen ability is usable
    position: {home: {hand: [transfer, star]}, away: {formation: [coach]}}
    moves: [home play transfer, home choose away 1]
    expect: {legal: [use coach, pass]}
  - name: each team and unaffected by opposing cards
    position: {home: {hand: [eachrem], formation: [goalie, guard]}, away: {formation: [goalie, guard]}}
    moves: [home play eachrem, home choose home 1]
    expect: {to_act: away, legal: [choose away 2]}
  - name: each team gets an extra attack in order
    rules: {hand_size: 0}
    position: {home: {hand: [back]}, away: {hand: [eachextra]}}
    moves: [home play back, away play eachextra, away pass, home pass, away pass]
    expect: {extra: true, to_act: home, attack_number: 1}
  - name: keep lasts into an extra attack only
    rules: {hand_size: 0}
    position: {home: {hand: [veteran, break]}}
    moves: [home play veteran, away pass, home play break, home pass]
    expect: {attack_number: 2, home: {formation: []}}
  - name: keep over half time loses the half's bonus
    rules: {hand_size: 0}
    position: {attack_number: 4, away: {hand: [veteran, wind]}}
    moves: [away play wind, away play veteran, home pass, away pass]
    expect: {half: 2, away: {formation: [veteran], attack: 1, sideline: []}}
  - name: a stolen kept player is not kept
    rules: {hand_size: 0}
    position: {home: {hand: [veteran]}, away: {hand: [transfer]}}
    moves: [home play veteran, away play transfer, away choose home 1, away pass, home pass]
    expect: {away: {formation: []}}
  - name: counters on a sideline outlast attacks
    rules: {hand_size: 0}
    position: {home: {sideline: [bank]}}
    moves: [home pass, away pass]
    expect: {home: {defence: 2}}
  - name: doubling is reckoned before has 0
    position: {home: {hand: [double, tackle], formation: [poacher]}, away: {formation: [stopper]}}
    moves: [home play double, home choose home 1, home pass, away pass, home play tackle, home choose away 1]
    expect: {home: {attack: 6}}
  - name: becomes 0 under counting double
    position: {home: {hand: [zero]}, away: {formation: [talisman, poacher]}}
    moves: [home play zero, home choose away 2]
    expect: {away: {attack: 2}}
  - name: a shot at once keeps this turn's bonus
    rules: {events_per_turn: 2}
    position: {home: {hand: [dblturn, volley], formation: [poacher]}, away: {formation: [goalie]}}
    moves: [home play dblturn, home choose home 1, home play volley]
    expect: {endings: [goal]}
  - name: a second shot with a bonus
    position: {home: {hand: [rebound2], formation: [wing]}, away: {formation: [goalie]}}
    moves: [home declare, home pass, away pass, home play rebound2]
    expect: {endings: [goal]}
  - name: a half's card lasts into its extra attack
    rules: {hand_size: 0}
    position: {attack_number: 4, home: {sideline: [overtime, wind]}}
    moves: [away pass]
    expect: {extra: true, half: 1, home: {sideline: [overtime, wind]}}
  - name: a shot at the end of the turn comes before the lost ball
    rules: {hand_size: 0}
    position: {home: {formation: [endshot]}}
    moves: [home pass]
    expect: {endings: [goal]}
  - name: this turn covers its end
    position: {home: {hand: [shield], formation: [temp]}}
    moves: [home play shield, home pass]
    expect: {home: {formation: [temp]}}
  - name: a ban for the next turn crosses attacks
    rules: {hand_size: 0}
    position: {home: {hand: [back, back, boost]}, away: {hand: [gag, back, back]}}
    moves: [home declare, home play back, away play gag, away play back, away play back]
    expect: {legal: [play back]}
  - name: a roll survives a removal moment
    rolls: [2, 6]
    position: {home: {hand: [dice2]}, away: {formation: [heir]}}
    moves: [home play dice2]
    expect: {endings: [], away: {formation: [junior]}}
  - name: Finnish picks meet protection and a removal moment
    position: {deck: [star], home: {hand: [purge]}, away: {formation: [anchor, victim]}}
    moves: [home play purge, home choose away 1, home choose away 2]
    expect: {out: [victim], away: {formation: [anchor], hand: [star]}}
  - name: only the defending team's removal is heard
    position: {deck: [star, star], home: {hand: [armageddon], formation: [back]}, away: {formation: [wing, vulture]}}
    moves: [home play armageddon]
    expect: {away: {hand: [star, star]}}
  - name: a trigger tests the counter that it has put
    position: {home: {hand: [back], formation: [clock]}}
    moves: [home play back, away pass, home pass]
    expect: {endings: [goal]}
  - name: a sideline card counts itself down
    rules: {hand_size: 0}
    position: {home: {hand: [fuse, back]}}
    moves: [home play fuse, home play back, away pass, home pass]
    expect: {discard: [fuse, back], home: {sideline: []}}
  - name: each team is barred on its own next turn
    position: {home: {hand: [hush, boost, back, back]}, away: {hand: [boost, goalie, goalie]}}
    moves: [home play hush, home play back, away play goalie]
    expect: {legal: [declare, play back]}
  - name: each team's formation has a bonus
    position: {home: {formation: [bothforms]}}
    expect: {home: {defence: 2}, away: {defence: 1}}
  - name: cards made for each stop at the limit
    position: {home: {hand: [match], sideline: [fog]}, away: {formation: [star, star, poacher]}}
    moves: [home play match]
    expect: {home: {formation: [junior, junior]}}
  - name: a cost is discarded from the hand
    position: {home: {hand: [fee, star, back], formation: [poacher]}}
    moves: [home play fee]
    expect: {legal: [choose star]}
  - name: an ability's price is discarded from the hand
    position: {home: {hand: [wing], formation: [swapper, poacher]}}
    expect: {legal: [declare, play wing]}
  - name: that many is what was discarded, not what was rolled
    rolls: [3]
    position: {deck: [wing, wing, wing], home: {hand: [sift, star, star]}}
    moves: [home play sift, home choose star, home pass]
    expect: {deck: [wing, wing]}
  - name: a removal from the sideline is heard
    position: {deck: [star], home: {hand: [sun], sideline: [wind]}, away: {formation: [watcher]}}
    moves: [home play sun]
    expect: {away: {hand: [star]}}
  - name: Finnish players count double
    position: {home: {formation: [idol, back]}}
    expect: {home: {attack: 4}}
