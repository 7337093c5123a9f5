# Model-written from the rules, for the order of things where two or three mechanics meet.
# `hand_size: 0` stops the refill, so that the table can be read after an attack.
format: 1
tags:
  forward: {en: Forward, fi: Hyökkääjä}
  winger: {en: Winger, fi: Laituri}
  keeper: {en: Keeper, fi: Maalivahti}
  defender: {en: Defender, fi: Puolustaja}
  weather: {en: Weather, fi: Sää}
cards:
  - {id: back, name: Back, kind: player, attack: 1, defence: 2, shirt: 1}
  - {id: wing, name: Wing, kind: player, attack: 2, defence: 1, shirt: 2, tags: [winger]}
  - {id: star, name: Star, kind: player, attack: 4, defence: 0, shirt: 3, tags: [forward]}
  - {id: poacher, name: Poacher, kind: player, attack: 3, defence: 0, shirt: 1, tags: [forward]}
  - {id: goalie, name: Goalie, kind: player, attack: 0, defence: 3, shirt: 1, tags: [keeper]}
  - {id: libero, name: Libero, kind: player, attack: 0, defence: 2, shirt: 1, tags: [defender]}
  - {id: tower, name: Tower, kind: player, attack: 0, defence: 5, shirt: 1, tags: [defender]}
  - {id: junior, name: Promising Junior, kind: player, attack: 1, defence: 1, shirt: 2, copies: 0, script: draw a card}
  - {id: boost, name: Boost, kind: event, script: give your players +1 attack}
  - {id: tackle, name: Tackle, kind: event, script: choose an opposing player; remove it}
  - {id: foul, name: Foul, kind: event, script: you get a yellow card}
  - {id: whistle, name: Whistle, kind: referee, script: 'when opponent plays an event, cancel it'}
  - {id: injury, name: Injury, kind: event, script: Remove a random opposing player.}
  - {id: recall, name: Recall, kind: event, script: Return your opponent's newest player to their hand.}
  - {id: momentum, name: Momentum, kind: event, script: You get +1 attack for each event card you have played this attack.}
  - {id: strict, name: Strict, kind: referee, script: Play when your opponent gets a yellow card. They get a red card instead.}
  - {id: surge, name: Surge, kind: event, script: You get +3 attack.}
  - {id: talisman, name: Talisman, kind: player, attack: 1, defence: 1, shirt: 1, script: Your players count double.}
  - {id: stopper, name: Stopper, kind: player, attack: 0, defence: 1, shirt: 1, script: Opposing Forwards have 0 attack.}
  - {id: wind, name: Wind, kind: event, tags: [weather], script: Put this card on the sideline until the end of the half. Your players have +1 attack.}
  - {id: veteran, name: Veteran, kind: player, attack: 1, defence: 1, shirt: 1, script: Keep this player for the next attack.}
  - {id: delay, name: Delay, kind: event, script: Choose an opposing player. Put it on top of the deck.}
  - {id: transfer, name: Transfer, kind: event, script: Move an opposing player to your formation.}
  - {id: again, name: Again, kind: event, script: Play an event card from your discard pile.}
  - {id: academy, name: Academy, kind: event, script: Put a new Promising Junior into your formation.}
  - {id: runner, name: Runner, kind: player, attack: 1, defence: 1, shirt: 1, script: 'At the end of the attack, return this player to your hand.'}
  - {id: talk, name: Talk, kind: event, script: 'Put this card on the sideline until the end of the half. At the end of the half, draw a card.'}
  - {id: martyr, name: Martyr, kind: player, attack: 1, defence: 1, shirt: 1, script: 'When this player is removed, draw a card.'}
  - {id: moaner, name: Moaner, kind: player, attack: 1, defence: 1, shirt: 1, script: 'When one of your cards is cancelled, draw a card.'}
  - {id: overlap, name: Overlap, kind: event, script: You may play an extra player this turn.}
  - {id: mentor, name: Mentor, kind: player, attack: 0, defence: 1, shirt: 1, script: Your players' shirts are 1 lower.}
  - {id: dear, name: Dear, kind: event, script: 'To play this card, discard 2 cards. You get +3 attack.'}
  - {id: rock, name: Rock, kind: player, attack: 0, defence: 2, shirt: 1, script: This player cannot be removed.}
  - {id: guard, name: Guard, kind: player, attack: 0, defence: 1, shirt: 1, script: Your Keepers cannot be affected by opposing cards.}
  - {id: volley, name: Volley, kind: event, script: The attacking team shoots at once.}
  - {id: break, name: Break, kind: event, script: You get an extra attack. End the attack.}
  - {id: feeder, name: Feeder, kind: player, attack: 0, defence: 1, shirt: 1, script: 'The first time each attack that you play a Forward, draw a card.'}
  - {id: fresh, name: Fresh, kind: player, attack: 1, defence: 1, shirt: 1, script: Put 2 counters on this card. This player has +1 attack for each counter on it.}
  - {id: shield, name: Shield, kind: player, attack: 3, defence: 1, shirt: 1, script: This player cannot be chosen by opposing cards.}
  - {id: ghost, name: Ghost, kind: player, attack: 3, defence: 1, shirt: 1, tags: [forward], script: This player cannot be affected by opposing cards.}
  - {id: hermit, name: Hermit, kind: player, attack: 2, defence: 1, shirt: 1, script: This player cannot be affected by other cards.}
  - {id: sweep, name: Sweep, kind: event, script: Remove all opposing players.}
  - {id: wipe, name: Wipe, kind: event, script: Remove all players.}
  - {id: oldest, name: Oldest, kind: event, script: Remove your opponent's oldest player.}
  - {id: cullo, name: Cullo, kind: event, script: Remove all opposing players with the highest attack.}
  - {id: dodge, name: Dodge, kind: player, attack: 1, defence: 1, shirt: 1, script: 'When this player is removed, return it to your hand instead.'}
  - {id: mourner, name: Mourner, kind: player, attack: 1, defence: 1, shirt: 1, script: 'When one of your players is removed, draw a card.'}
  - {id: spite, name: Spite, kind: player, attack: 1, defence: 1, shirt: 1, script: 'When this player is removed, remove an opposing player.'}
  - {id: stay, name: Stay, kind: event, script: Keep your players for the next attack.}
  - {id: clone, name: Clone, kind: event, script: Choose one of your players. Put a copy of it into your formation.}
  - {id: copywind, name: Copywind, kind: event, script: Choose any Weather card in play. Put a copy of it into your hand.}
  - {id: mulligan, name: Mulligan, kind: event, script: Shuffle your hand into the deck.}
  - {id: redref, name: Redref, kind: referee, script: Play when your opponent plays a player. Cancel it.}
  - {id: counter, name: Counter, kind: referee, script: Play when your opponent plays a referee card. Cancel it.}
  - {id: bounce, name: Bounce, kind: referee, script: Play when your opponent plays an event card. Return it to their hand.}
  - {id: swapin, name: Swapin, kind: referee, script: Play when your opponent plays an event card. Draw a card instead.}
  - {id: eachdraw, name: Eachdraw, kind: event, script: 'Until the end of the half, at the end of the attack, each team draws a card.'}
  - {id: watchturn, name: Watchturn, kind: event, script: 'This turn, whenever you play a player, draw a card.'}
  - {id: nofwd, name: Nofwd, kind: player, attack: 1, defence: 1, shirt: 1, script: Your opponent cannot play Forwards.}
  - {id: rebound, name: Rebound, kind: player, attack: 2, defence: 0, shirt: 1, script: 'When your shot is saved, give this player +2 attack, then shoot once more.'}
  - {id: lateextra, name: Lateextra, kind: player, attack: 1, defence: 1, shirt: 1, script: 'At the end of the attack, you get an extra attack.'}
  - {id: stoppage, name: Stoppage, kind: event, script: 'Put this card on the sideline until the end of the half. At the end of the half, you get an extra attack.'}
  - {id: latekeep, name: Latekeep, kind: player, attack: 1, defence: 1, shirt: 1, script: 'At the end of the attack, keep this player for the next attack.'}
  - {id: sidecoach, name: Sidecoach, kind: event, script: 'Put this card on the sideline for the rest of the match. Once per attack, you may discard a card to draw a card.'}
  - {id: firstsave, name: Firstsave, kind: player, attack: 1, defence: 1, shirt: 1, script: 'The first time each attack that one of your players is removed, cancel it.'}
  - {id: stricter, name: Stricter, kind: player, attack: 1, defence: 1, shirt: 1, script: 'When your opponent gets a yellow card, they get a red card instead.'}
  - {id: mercy, name: Mercy, kind: referee, script: Play when you get a red card. Cancel it.}
  - {id: longone, name: Longone, kind: event, script: Choose one of your players. It gets +2 attack for the rest of the match.}
  - {id: mymoment, name: Mymoment, kind: player, attack: 1, defence: 1, shirt: 1, script: 'During your turn, this player has +2 attack.'}
  - {id: drawlate, name: Drawlate, kind: player, attack: 1, defence: 1, shirt: 1, script: 'At the end of the attack, draw a card.'}
  - {id: lowshirt, name: Lowshirt, kind: event, script: Remove an opposing player with shirt 1.}
  - {id: solace, name: Solace, kind: referee, script: Play when one of your players is removed. Draw a card instead.}
  - {id: snatch, name: Snatch, kind: referee, script: Play when your opponent plays a referee card. Return your opponent's newest player to their hand.}
  - {id: lateend, name: Lateend, kind: referee, script: Play at the end of the attack. End the attack. Draw a card.}
  - {id: lateshot, name: Lateshot, kind: referee, script: Play at the end of the attack. The attacking team shoots at once. Draw a card.}
  - {id: replay, name: Replay, kind: referee, script: Play when one of your cards is cancelled. Play it.}
  - {id: eachupto, name: Eachupto, kind: event, script: 'Each team discards up to 2 cards, then draws that many cards.'}
  - {id: eachhigh, name: Eachhigh, kind: event, script: Each team removes its player with the highest attack.}
  - {id: eachtop, name: Eachtop, kind: event, script: Each team puts a card from its hand on top of the deck.}
  - {id: eachkeep, name: Eachkeep, kind: event, script: Each team keeps one of its players for the next attack.}
  - {id: attboost, name: Attboost, kind: event, script: The attacking team gets +2 attack until the end of the half.}
  - {id: thatrem, name: Thatrem, kind: player, attack: 1, defence: 1, shirt: 1, script: 'When one of your players is removed, that team gets a yellow card.'}
  - {id: banned, name: Banned, kind: player, attack: 1, defence: 1, shirt: 1, script: 'When an opposing player is removed, remove it from the match instead.'}
  - {id: turncoat, name: Turncoat, kind: player, attack: 1, defence: 1, shirt: 1, script: 'When this player is removed, move it to your opponent''s formation instead.'}
  - {id: latecover, name: Latecover, kind: referee, script: Play when one of your players is removed. Your players cannot be removed this turn.}
  - {id: selfsac, name: Selfsac, kind: player, attack: 1, defence: 1, shirt: 1, script: 'Once per match, you may remove this player to draw 2 cards.'}
  - {id: playab, name: Playab, kind: player, attack: 1, defence: 1, shirt: 1, script: 'Once per turn, you may discard a card to play a player from your discard pile.'}
  - {id: makeplay, name: Makeplay, kind: event, script: Put a new Promising Junior into your hand. Play it.}
  - {id: revplay, name: Revplay, kind: event, script: 'Reveal the top card of the deck. If it is a player, play it.'}
  - {id: twomove, name: Twomove, kind: event, script: Choose 2 opposing players. Move them to your formation.}
  - {id: coinsave, name: Coinsave, kind: player, attack: 1, defence: 1, shirt: 1, script: 'When this player is removed, flip a coin. On heads, cancel it.'}
  - {id: plusnext, name: Plusnext, kind: event, script: You get +2 attack on your next turn.}
  - {id: smallhand, name: Smallhand, kind: event, script: Your opponent's hand size is 1 smaller until the end of the half.}
  - {id: savedkeep, name: Savedkeep, kind: player, attack: 1, defence: 1, shirt: 1, script: 'When your shot is saved, keep this player for the next attack.'}
  - {id: oppsaved, name: Oppsaved, kind: player, attack: 1, defence: 1, shirt: 1, script: 'When your opponent''s shot is saved, you get an extra attack.'}
  - {id: enddeclare, name: Enddeclare, kind: player, attack: 1, defence: 1, shirt: 1, script: 'At the end of your turn, declare a goal attempt.'}
  - {id: latefield, name: Latefield, kind: referee, script: Play at the end of the half. Put a new Promising Junior into your formation.}
  - {id: nobig, name: Nobig, kind: player, attack: 1, defence: 1, shirt: 1, script: Your opponent cannot play players with more attack than this player.}
  - {id: firstyellow, name: Firstyellow, kind: player, attack: 1, defence: 1, shirt: 1, script: 'The first time each match that you get a yellow card, draw a card instead.'}
  - {id: tilalle, name: Tilalle, kind: referee, script: 'Pelaa, kun pelaajasi poistetaan. Palauta se sen sijaan käteesi.'}
  - {id: kyky, name: Kyky, kind: player, attack: 1, defence: 1, shirt: 1, script: Kerran vuorossa voit poistaa kortin kädestäsi nostaaksesi kortin.}
  - {id: torjunta, name: Torjunta, kind: player, attack: 1, defence: 1, shirt: 1, script: 'Kun laukauksesi torjutaan, saat ylimääräisen hyökkäyksen.'}
  - {id: kopio, name: Kopio, kind: event, script: Valitse vastustajan pelaaja. Laita sen kopio kuvioosi.}
  - {id: lopussa, name: Lopussa, kind: player, attack: 1, defence: 1, shirt: 1, script: Hyökkäyksen lopussa kumpikin joukkue nostaa kortin.}
  - {id: exiled, name: Exiled, kind: player, attack: 1, defence: 1, shirt: 1, script: 'When this player is removed, remove it from the match instead.'}
  - {id: exile, name: Exile, kind: referee, script: Play when an opposing player is removed. Remove it from the match instead.}
  - {id: relay, name: Relay, kind: referee, script: Play when one of your players is removed. Move it to your opponent's formation. Remove it.}
  - {id: advantage, name: Advantage, kind: referee, script: Play when your opponent plays an event card. You get +1 attack instead.}
  - {id: everyturn, name: Everyturn, kind: player, attack: 1, defence: 1, shirt: 1, script: 'Whenever you get a yellow card, you get a yellow card instead.'}
  - {id: lateloop, name: Lateloop, kind: player, attack: 1, defence: 1, shirt: 1, script: 'At the end of the attack, you get a yellow card.'}
scenarios:
  - name: all with the highest ranks only the unprotected
    position: {home: {hand: [cullo]}, away: {formation: [back, wing, ghost]}}
    moves: [home play cullo]
    expect: {away: {formation: [back, ghost]}}
  - name: all with the highest is no pick
    position: {home: {hand: [cullo]}, away: {formation: [back, shield]}}
    moves: [home play cullo]
    expect: {away: {formation: [back]}}
  - name: protection is settled before the protector goes, with removal moments
    position: {deck: [star, wing], home: {hand: [sweep]}, away: {formation: [guard, martyr, goalie]}}
    moves: [home play sweep]
    expect: {away: {formation: [goalie], hand: [star]}}
  - name: the oldest that cannot be removed takes the blow
    position: {home: {hand: [oldest]}, away: {formation: [rock, back]}}
    moves: [home play oldest]
    expect: {away: {formation: [rock, back]}}
  - name: other cards do not double or boost a hermit
    position: {home: {hand: [boost], formation: [talisman, hermit]}}
    moves: [home play boost]
    expect: {home: {attack: 6}}
  - name: instead of a removal, to the hand
    position: {deck: [star], home: {hand: [tackle]}, away: {formation: [dodge, mourner]}}
    moves: [home play tackle, home choose away 1]
    expect: {discard: [tackle], deck: [star], away: {formation: [mourner], hand: [dodge]}}
  - name: an older trigger runs before instead
    position: {deck: [star], home: {hand: [tackle]}, away: {formation: [mourner, dodge]}}
    moves: [home play tackle, home choose away 2]
    expect: {discard: [tackle], away: {formation: [mourner], hand: [dodge, star]}}
  - name: two spiteful players remove each other once
    position: {home: {hand: [tackle], formation: [spite]}, away: {formation: [spite]}}
    moves: [home play tackle, home choose away 1, away choose home 1, home choose away 1]
    expect: {to_act: home, legal: [pass], discard: [spite, spite, tackle], endings: []}
  - name: the first removal each attack is cancelled
    position: {home: {hand: [sweep]}, away: {formation: [back, wing, firstsave]}}
    moves: [home play sweep]
    expect: {away: {formation: [back]}}
  - name: a kept player loses a bonus for the match
    rules: {hand_size: 0}
    position: {home: {hand: [veteran, longone]}}
    moves: [home play veteran, away pass, home play longone, home choose home 1, home pass, away pass, home pass]
    expect: {attack_number: 2, home: {formation: [veteran], attack: 1}}
  - name: a player keeps itself at every end of an attack
    rules: {hand_size: 0}
    position: {home: {formation: [latekeep, back]}}
    moves: [home pass, away pass]
    expect: {attack_number: 3, home: {formation: [latekeep]}}
  - name: kept twice is kept once
    rules: {hand_size: 0}
    position: {home: {hand: [veteran, stay]}}
    moves: [home play veteran, away pass, home play stay, home pass, away pass, home pass, away pass]
    expect: {attack_number: 3, home: {formation: []}}
  - name: a kept player that is returned and played again is not kept
    rules: {hand_size: 0}
    position: {home: {hand: [stay], formation: [back]}, away: {hand: [recall]}}
    moves: [home play stay, home pass, away play recall, away pass, home play back, away pass, home pass]
    expect: {attack_number: 2, home: {formation: []}}
  - name: a made player vanishes on its way to a deck
    position: {deck: [star], home: {hand: [academy]}, away: {hand: [delay]}}
    moves: [home play academy, home pass, away play delay, away choose home 1]
    expect: {deck: [star], home: {formation: []}}
  - name: a made sideline card vanishes when its time is up
    rules: {hand_size: 0}
    position: {attack_number: 4, home: {sideline: [wind]}, away: {hand: [copywind]}}
    moves: [away play copywind, away choose home sideline 1, away pass, home pass, away play wind, away pass, home pass, away pass]
    expect: {attack_number: 5, discard: [copywind, wind], away: {sideline: []}}
  - name: a made Forward is not played for a first time
    position: {deck: [star], home: {hand: [clone], formation: [feeder, poacher]}}
    moves: [home play clone, home choose home 2]
    expect: {deck: [star]}
  - name: a moved player loses its counters
    position: {home: {hand: [fresh]}, away: {hand: [transfer]}}
    moves: [home play fresh, away play transfer, away choose home 1]
    expect: {away: {attack: 1}}
  - name: an ability on the sideline comes back in an extra attack
    rules: {hand_size: 0}
    position: {deck: [back], home: {hand: [break, star], sideline: [sidecoach]}}
    moves: [home use sidecoach, home choose star, home play break]
    expect: {extra: true, legal: [declare, use sidecoach, play back]}
  - name: a cost can use up the referee card that would answer
    position: {home: {hand: [dear, counter, star]}, away: {hand: [whistle]}}
    moves: [home play dear, home choose counter, home choose star, away play whistle]
    expect: {to_act: home, legal: [pass], home: {attack: 0}}
  - name: instead cancels a card, with its moment, before its step
    position: {deck: [star, wing], home: {hand: [boost], formation: [moaner]}, away: {hand: [swapin]}}
    moves: [home play boost, away play swapin]
    expect: {home: {hand: [star]}, away: {hand: [wing]}}
  - name: a card sent back is not cancelled
    position: {deck: [star], home: {hand: [boost], formation: [moaner]}, away: {hand: [bounce]}}
    moves: [home play boost, away play bounce]
    expect: {deck: [star], home: {hand: [boost]}}
  - name: a card played by a script counts as played
    position: {discard: [momentum], home: {hand: [again]}}
    moves: [home play again, home choose momentum]
    expect: {home: {attack: 2}}
  - name: each team in a delayed trigger is its maker first
    rules: {hand_size: 0}
    position: {deck: [back, goalie], home: {hand: [boost]}, away: {hand: [eachdraw]}}
    moves: [home play boost, home pass, away play eachdraw, away pass, home pass]
    expect: {home: {hand: [goalie]}, away: {hand: [back]}}
  - name: a trigger for this turn hears an extra player
    rules: {events_per_turn: 2}
    position: {deck: [star, star, star], home: {hand: [watchturn, overlap, back, back]}}
    moves: [home play watchturn, home play overlap, home play back, home play back]
    expect: {to_act: away, deck: [star]}
  - name: a shot at once that is saved has its rebound
    position: {home: {hand: [volley], formation: [rebound]}, away: {formation: [goalie]}}
    moves: [home play volley]
    expect: {endings: [goal]}
  - name: an extra attack in the last attack puts off the end of the half
    rules: {hand_size: 0}
    position: {attack_number: 4, deck: [back], away: {hand: [break], sideline: [talk]}}
    moves: [away play break]
    expect: {extra: true, deck: [back], away: {sideline: [talk]}}
  - name: an extra attack comes before level scores are judged
    rules: {hand_size: 0, extra_attacks: 1}
    position: {attack_number: 8, away: {hand: [break, surge, back]}}
    moves: [away play break, away declare, away play surge, away play back, home pass]
    expect: {over: true, endings: [card, goal]}
  - name: a second yellow turned red leaves the first
    position: {home: {hand: [foul], yellows: 1}, away: {formation: [stricter, stricter]}}
    moves: [home play foul]
    expect: {home: {yellows: 1, reds: 1}}
  - name: the red given instead is cancelled
    position: {home: {hand: [foul, mercy]}, away: {hand: [strict]}}
    moves: [home play foul, away play strict, home play mercy]
    expect: {home: {yellows: 0, reds: 0}}
  - name: lower shirts are for P3 only
    position: {home: {hand: [lowshirt]}, away: {formation: [mentor, wing]}}
    moves: [home play lowshirt]
    expect: {legal: [choose away 1]}
  - name: during your turn holds for a shot at once
    position: {home: {hand: [volley], formation: [mymoment]}, away: {formation: [back]}}
    moves: [home play volley]
    expect: {endings: [goal]}
  - name: a hand is shuffled into the decks that it came from
    rules: {decks: own}
    position: {home: {hand: [mulligan, star, wing], borrowed: [3]}}
    moves: [home play mulligan]
    expect: {home: {deck: [star]}, away: {deck: [wing]}}
  - name: instead does nothing once the removal has been dropped
    position: {deck: [star], home: {hand: [tackle, snatch]}, away: {hand: [solace], formation: [back]}}
    moves: [home play tackle, home choose away 1, away play solace, home play snatch]
    expect: {deck: [star], away: {hand: [back]}}
  - name: ending an attack that has ended does nothing, so the script goes on
    rules: {hand_size: 0}
    position: {deck: [back], home: {hand: [lateend]}}
    moves: [home pass, home play lateend]
    expect: {endings: [lost], home: {hand: [back]}}
  - name: a shot at the end of the attack does nothing, so the script goes on
    rules: {hand_size: 0}
    position: {deck: [back], home: {hand: [lateshot]}}
    moves: [home pass, home play lateshot]
    expect: {endings: [lost], home: {hand: [back]}}
  - name: a cancelled card is played again
    position: {home: {hand: [surge, replay]}, away: {hand: [whistle]}}
    moves: [home play surge, away play whistle, home play replay]
    expect: {discard: [surge, replay, whistle], home: {attack: 3}}
  - name: each team stops its own up to
    position: {deck: [goalie, libero, tower], home: {hand: [eachupto, star]}, away: {hand: [wing, wing]}}
    moves: [home play eachupto, home pass, away choose wing, away pass]
    expect: {home: {hand: [star]}, away: {hand: [wing, goalie]}}
  - name: each team ranks before a card moves
    position: {home: {hand: [eachhigh], formation: [stopper]}, away: {formation: [star, wing]}}
    moves: [home play eachhigh, home choose home 1]
    expect: {legal: [choose away 2]}
  - name: the second team's card lies on top
    position: {home: {hand: [eachtop, star]}, away: {hand: [wing]}}
    moves: [home play eachtop, home choose star, away choose wing]
    expect: {deck: [wing, star]}
  - name: each team keeps a player
    rules: {hand_size: 0}
    position: {home: {hand: [eachkeep], formation: [back, wing]}, away: {formation: [goalie]}}
    moves: [home play eachkeep, home choose home 2, away choose away 1, home pass, away pass, home pass]
    expect: {attack_number: 2, home: {formation: [wing]}, away: {formation: [goalie]}}
  - name: a team bonus stays with the team that got it
    rules: {hand_size: 0}
    position: {home: {hand: [attboost]}}
    moves: [home play attboost, home pass, away pass, home pass]
    expect: {home: {attack: 2}, away: {attack: 0}}
  - name: that team of a removal is the remover
    position: {home: {hand: [tackle]}, away: {formation: [thatrem]}}
    moves: [home play tackle, home choose away 1]
    expect: {home: {yellows: 1}, away: {yellows: 0}}
  - name: out instead of the pile
    position: {home: {hand: [tackle], formation: [banned]}, away: {formation: [back]}}
    moves: [home play tackle, home choose away 1]
    expect: {endings: [], out: [back], discard: [tackle]}
  - name: changing sides instead
    position: {home: {hand: [wipe]}, away: {formation: [turncoat]}}
    moves: [home play wipe]
    expect: {home: {formation: [turncoat]}}
  - name: protection given during a removal comes too late
    position: {home: {hand: [sweep]}, away: {hand: [latecover], formation: [back, wing]}}
    moves: [home play sweep, away play latecover]
    expect: {away: {formation: []}}
  - name: an ability removes its own card
    position: {deck: [star, wing], home: {formation: [selfsac, selfsac]}}
    moves: [home use selfsac]
    expect: {legal: [declare, use selfsac, play wing], home: {hand: [star, wing]}}
  - name: a player played by an ability does not keep the ball
    position: {home: {hand: [star], formation: [playab]}}
    moves: [home use playab, home choose star, home choose star, home pass]
    expect: {endings: [lost]}
  - name: a made player is played, cancelled and gone
    position: {deck: [star], home: {hand: [makeplay], formation: [moaner]}, away: {hand: [redref]}}
    moves: [home play makeplay, away play redref]
    expect: {discard: [makeplay, redref], home: {hand: [star], formation: [moaner]}}
  - name: a revealed player that is forbidden stays on top
    position: {deck: [star, back], home: {hand: [revplay]}, away: {formation: [nofwd]}}
    moves: [home play revplay]
    expect: {deck: [star, back]}
  - name: only one of two finds room
    rules: {max_players: 2}
    position: {home: {hand: [twomove], formation: [back]}, away: {formation: [wing, star]}}
    moves: [home play twomove, home choose away 2, home choose away 1]
    expect: {home: {formation: [back, star]}, away: {formation: [wing]}}
  - name: a coin saves a player
    rolls: [4, 3]
    position: {home: {hand: [sweep]}, away: {formation: [coinsave, back, coinsave]}}
    moves: [home play sweep]
    expect: {away: {formation: [coinsave]}}
  - name: your next turn comes in an extra attack
    rules: {hand_size: 0, events_per_turn: 2}
    position: {home: {hand: [plusnext, break]}}
    moves: [home play plusnext, home play break]
    expect: {extra: true, home: {attack: 2}}
  - name: a hand size for the half is over at the next refill
    rules: {hand_size: 1}
    position: {attack_number: 4, deck: [back, goalie], away: {hand: [smallhand]}}
    moves: [away play smallhand, away pass, home pass, away pass]
    expect: {home: {hand: [back]}}
  - name: a save gives an extra attack to a kept player
    rules: {hand_size: 0}
    position: {home: {formation: [torjunta, savedkeep]}, away: {formation: [goalie, oppsaved]}}
    moves: [home declare, home pass, away pass]
    expect: {extra: true, to_act: home, home: {formation: [savedkeep]}}
  - name: a declaration at the end of the turn keeps the ball
    position: {home: {formation: [enddeclare]}}
    moves: [home pass]
    expect: {declared: true, endings: [], to_act: away}
  - name: a player made at half time starts the second half
    rules: {hand_size: 0}
    position: {attack_number: 4, home: {hand: [latefield]}}
    moves: [away pass, home play latefield]
    expect: {attack_number: 5, home: {formation: [junior]}}
  - name: a ban compares with points as they stand
    position: {home: {hand: [poacher, wing], formation: [back]}, away: {formation: [nobig, talisman]}}
    expect: {legal: [declare, play wing]}
  - name: only the first yellow is replaced
    position: {deck: [star, wing], home: {hand: [foul, foul], formation: [firstyellow]}}
    moves: [home play foul, home pass, away pass, home play foul]
    expect: {deck: [wing], home: {yellows: 1}}
  - name: a new moment is asked about only where a card names it
    rules: {always_ask: true}
    position: {home: {hand: [tackle]}, away: {formation: [rock, back]}}
    moves: [away pass, home pass, home play tackle, away pass, home pass, home choose away 2]
    expect: {to_act: home, discard: [back, tackle]}
  - name: a card in the deck names the moment
    rules: {always_ask: true}
    position: {deck: [martyr], home: {hand: [tackle]}, away: {formation: [back]}}
    moves: [away pass, home pass, home play tackle, away pass, home pass, home choose away 1]
    expect: {to_act: away, legal: [pass], away: {formation: [back]}}
  - name: instead, in Finnish
    position: {home: {hand: [injury]}, away: {hand: [tilalle], formation: [back]}}
    moves: [home play injury, away play tilalle]
    expect: {away: {hand: [back]}}
  - name: each copy has its ability, made ones too, in Finnish
    position: {deck: [wing, wing], home: {hand: [kopio, star], formation: [kyky]}, away: {formation: [kyky]}}
    moves: [home use kyky, home choose star, home play kopio, home choose away 1]
    expect: {legal: [use kyky, play wing]}
  - name: each team at the end, in Finnish
    rules: {hand_size: 0}
    position: {deck: [back, goalie], away: {formation: [lopussa]}}
    moves: [home pass]
    expect: {away: {hand: [back]}, home: {hand: [goalie]}}
  - name: a player sends itself out instead, once
    position: {home: {hand: [tackle]}, away: {formation: [exiled]}}
    moves: [home play tackle, home choose away 1]
    expect: {endings: [], out: [exiled], discard: [tackle]}
  - name: a removal in place of another has no moment of its own
    position: {deck: [star], home: {hand: [tackle, exile]}, away: {formation: [martyr]}}
    moves: [home play tackle, home choose away 1, home play exile]
    expect: {out: [martyr], deck: [star]}
  - name: a card that has moved is removed with a new moment
    position: {deck: [star], home: {hand: [tackle]}, away: {hand: [relay], formation: [martyr]}}
    moves: [home play tackle, home choose away 1, away play relay]
    expect: {discard: [martyr, relay, tackle], home: {hand: [star]}}
  - name: instead goes on though the cancelled card is shuffled away
    position: {home: {hand: [boost], formation: [moaner]}, away: {hand: [advantage]}}
    moves: [home play boost, away play advantage]
    expect: {discard: [advantage], home: {hand: [boost]}, away: {attack: 1}}
  - name: a loop has no end of the attack, and a kept player outlasts it
    rules: {hand_size: 0}
    position: {deck: [back], home: {hand: [veteran, foul], formation: [everyturn, drawlate]}}
    moves: [home play veteran, away pass, home play foul]
    expect: {endings: [loop], deck: [back], home: {formation: [veteran]}}
  - name: an extra attack outlasts a loop at the end of the attack
    rules: {hand_size: 0}
    position: {home: {formation: [lateextra, lateloop, everyturn, runner]}}
    moves: [home pass]
    expect: {endings: [lost], extra: true, home: {hand: []}}
  - name: an extra attack got as the match ends can win it
    rules: {hand_size: 0}
    position: {attack_number: 8, home: {hand: [back], sideline: [stoppage]}}
    moves: [away pass, home declare, home play back, away pass]
    expect: {over: true, endings: [lost, goal], discard: [back, stoppage]}
