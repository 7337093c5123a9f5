# Cards that are picked at random, by rank, or several at once.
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
  - {id: ego, name: Ego, kind: player, attack: 1, defence: 1, shirt: 1, script: this has +2 attack}
  - {id: injury, name: Injury, kind: event, script: "Remove a random opposing player."}
  - {id: mark, name: Mark, kind: event, script: "Remove the opposing player with the highest attack."}
  - {id: cull, name: Cull, kind: event, script: "Remove all players with the highest attack."}
  - {id: recall, name: Recall, kind: event, script: "Return your opponent's newest player to their hand."}
  - {id: press, name: Press, kind: event, script: "Choose 2 opposing players. Give them -1 attack."}
  - {id: rotate, name: Rotate, kind: event, script: "Discard up to 3 cards, then draw that many cards."}
  - {id: trap, name: Trap, kind: event, script: "Remove an opposing Forward or Winger."}
  - {id: bully, name: Bully, kind: player, attack: 3, defence: 0, shirt: 1,
     script: "Remove an opposing player with less attack than this player."}
  - {id: physio, name: Physio, kind: referee, script: "Play when one of your players is removed. Cancel it."}
  - {id: rock, name: Rock, kind: player, attack: 0, defence: 2, shirt: 1, script: "This player cannot be removed."}
  - {id: sweep, name: Sweep, kind: event, script: "Remove up to 2 opposing players. Draw that many cards."}
  - {id: pair, name: Pair, kind: event, script: "Remove the 2 opposing players with the highest attack."}
  - {id: offer, name: Offer, kind: event, script: "You may remove 2 of your players. If you do, you score."}
  - {id: refresh, name: Refresh, kind: event, script: "You may discard up to 2 cards. If you do, you score."}
  - {id: twins, name: Twins, kind: event,
     script: "Choose an opposing player. Remove all players with the same name as it."}
  - {id: browse, name: Browse, kind: event,
     script: "Look at the top 3 cards of the deck and put 2 of them into your hand."}
  - {id: steal, name: Steal, kind: event,
     script: "Put a random card from your opponent's hand into your hand."}
  - {id: veto, name: Veto, kind: event, script: "Remove your opponent's oldest Forward."}
  - {id: duel, name: Duel, kind: event,
     script: "Roll a die. Remove an opposing player with attack less than the result."}
  - {id: shy, name: Shy, kind: player, attack: 5, defence: 0, shirt: 1,
     script: "This player cannot be chosen by opposing cards."}
scenarios:
  - name: a random pick asks nobody
    position: {home: {hand: [injury]}, away: {formation: [back, back]}}
    moves: [home play injury]
    expect: {to_act: home, legal: [pass], discard: [back, injury], away: {formation: [back]}}
  - name: the highest counts bonuses, and is a choice among those that tie
    position: {home: {hand: [mark]}, away: {formation: [back, poacher, ego]}}
    moves: [home play mark]
    expect: {to_act: home, legal: [choose away 2, choose away 3]}
  - name: all with the highest go unasked, from both formations
    position: {home: {hand: [cull], formation: [back, star]}, away: {formation: [star, wing]}}
    moves: [home play cull]
    expect: {legal: [pass], discard: [star, star, cull], home: {formation: [back]}, away: {formation: [wing]}}
  - name: the newest is returned unasked
    position: {home: {hand: [recall]}, away: {formation: [back, star, wing]}}
    moves: [home play recall]
    expect: {to_act: home, legal: [pass], away: {formation: [back, star], hand: [wing]}}
  - name: the second pick is a different card
    position: {home: {hand: [press]}, away: {formation: [back, wing, star]}}
    moves: [home play press, home choose away 2]
    expect: {to_act: home, legal: [choose away 1, choose away 3], away: {attack: 7}}
  - name: pass ends an up to, and that many is what was picked
    position: {deck: [goalie, poacher], home: {hand: [rotate, back, wing, star]}}
    moves: [home play rotate, home choose star, home pass]
    expect: {legal: [play back, play goalie], deck: [poacher], discard: [star, rotate], home: {hand: [back, wing, goalie]}}
  - name: tests joined by or
    position: {home: {hand: [trap]}, away: {formation: [back, wing, star]}}
    moves: [home play trap]
    expect: {to_act: home, legal: [choose away 2, choose away 3]}
  - name: a test compares with this player
    position: {home: {hand: [bully]}, away: {formation: [back, poacher, wing, star]}}
    moves: [home play bully]
    expect: {to_act: home, legal: [choose away 1, choose away 3]}
  - name: a random pick of nothing does nothing
    position: {home: {hand: [injury]}}
    moves: [home play injury]
    expect: {legal: [pass], discard: [injury]}
  - name: a random card of a hand is taken unseen
    position: {home: {hand: [steal]}, away: {hand: [star]}}
    moves: [home play steal]
    expect: {legal: [pass], home: {hand: [star]}, away: {hand: []}}
  - name: the highest is asked for even if it is alone
    position: {home: {hand: [mark]}, away: {formation: [back, star]}}
    moves: [home play mark]
    expect: {legal: [choose away 2]}
  - name: the oldest is that of the cards that fit
    position: {home: {hand: [veto]}, away: {formation: [back, star, poacher]}}
    moves: [home play veto]
    expect: {legal: [pass], away: {formation: [back, poacher]}}
  - name: several are as many as there are
    position: {home: {hand: [press]}, away: {formation: [star]}}
    moves: [home play press, home choose away 1]
    expect: {legal: [pass], away: {attack: 3}}
  - name: each of several ranks those that are left
    position: {home: {hand: [pair]}, away: {formation: [back, star, wing]}}
    moves: [home play pair, home choose away 2]
    expect: {legal: [choose away 3], away: {formation: [back, star, wing]}}
  - name: up to may be none
    position: {deck: [star], home: {hand: [sweep]}, away: {formation: [back]}}
    moves: [home play sweep, home pass]
    expect: {deck: [star], away: {formation: [back]}}
  - name: with nothing left to pick nobody is asked
    position: {deck: [star, wing], home: {hand: [rotate, back]}}
    moves: [home play rotate, home choose back]
    expect: {deck: [wing], home: {hand: [star]}, discard: [back, rotate]}
  - name: a price of several is paid in full
    position: {home: {hand: [offer], formation: [back]}}
    moves: [home play offer]
    expect: {legal: [pass], home: {goals: 0, formation: [back]}}
  - name: a price of up to is at least one card
    position: {home: {hand: [refresh, star]}}
    moves: [home play refresh, home yes]
    expect: {legal: [choose star]}
  - name: the same name reaches both formations
    position: {home: {hand: [twins], formation: [back, wing]}, away: {formation: [back, star]}}
    moves: [home play twins, home choose away 1]
    expect: {home: {formation: [wing]}, away: {formation: [star]}}
  - name: the deck is not shuffled between picks
    position: {deck: [star, wing, back, goalie], home: {hand: [browse]}}
    moves: [home play browse, home choose wing]
    expect: {legal: [choose back, choose star], deck: [star, wing, back, goalie]}
  - name: a test may read the result
    rolls: [3]
    position: {home: {hand: [duel]}, away: {formation: [back, poacher, wing]}}
    moves: [home play duel]
    expect: {legal: [choose away 1, choose away 3]}
  - name: the highest is that of the cards that can be picked
    position: {home: {hand: [mark]}, away: {formation: [shy, back, wing]}}
    moves: [home play mark]
    expect: {legal: [choose away 3]}
  - name: the newest is that of the cards that can be picked
    position: {home: {hand: [recall]}, away: {formation: [back, shy]}}
    moves: [home play recall]
    expect: {away: {formation: [shy], hand: [back]}}
  - name: that many leaves out a card that cannot be removed
    position: {deck: [star, wing], home: {hand: [sweep]}, away: {formation: [rock, back]}}
    moves: [home play sweep, home choose away 1, home choose away 2]
    expect: {home: {hand: [star]}, away: {formation: [rock]}}
  - name: that many leaves out a removal that is cancelled
    position: {deck: [star, wing], home: {hand: [sweep]}, away: {hand: [physio], formation: [wing, back]}}
    moves: [home play sweep, home choose away 1, home choose away 2, away play physio]
    expect: {home: {hand: [star]}, away: {formation: [wing]}}
