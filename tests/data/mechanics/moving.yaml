# Moving and making cards.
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
  - {id: delay, name: Delay, kind: event, script: "Choose an opposing player. Put it on top of the deck."}
  - {id: scout, name: Scout, kind: event, script: "Look at the top 3 cards of the deck. Put one into your hand and the rest on the bottom."}
  - {id: trial, name: Trial, kind: event, script: "Reveal the top card of the deck. If it is a player, put it into your hand."}
  - {id: loan, name: Loan, kind: event, script: "Choose one of your players. Put it into your opponent's hand."}
  - {id: transfer, name: Transfer, kind: event, script: "Move an opposing player to your formation."}
  - {id: ban, name: Ban, kind: event, script: "Choose an opposing player. Remove it from the match."}
  - {id: again, name: Again, kind: event, script: "Play an event card from your discard pile."}
  - {id: academy, name: Academy, kind: event, script: "Put a new Promising Junior into your formation."}
  - {id: talk, name: Talk, kind: event, script: "Shuffle your hand into the deck, then draw that many cards."}
  - {id: sift, name: Sift, kind: event, script: "Look at the top 3 cards of the deck. Put a Forward from among them into your hand and discard the rest."}
  - {id: bury, name: Bury, kind: event, script: "Put the top 2 cards of the deck on the bottom."}
  - {id: trade, name: Trade, kind: event, script: "Each team passes a card from its hand to the other team."}
  - {id: poach, name: Poach, kind: event, script: "Give all opposing players +2 attack, then move an opposing player to your formation."}
  - {id: once, name: Once, kind: event, script: "Remove this card from the match, then return this card to your hand."}
  - {id: late, name: Late, kind: event, script: "Play only when defending. Draw a card."}
  - {id: clone, name: Clone, kind: event, script: "Choose an opposing player. Put a copy of it into your hand."}
  - {id: crowd, name: Crowd, kind: event, script: "Put 60 new cards named Promising Junior into your formation."}
  - {id: find, name: Find, kind: event, script: "Put a card named Poacher from your discard pile into your hand."}
  - {id: martyr, name: Martyr, kind: player, attack: 1, defence: 1, shirt: 1, script: "When this player is removed, draw a card."}
  - {id: rock, name: Rock, kind: player, attack: 1, defence: 1, shirt: 1, script: "This player cannot be removed."}
  - {id: cap, name: Cap, kind: player, attack: 1, defence: 1, shirt: 1, script: "Neither team can have more than 1 player."}
  - {id: dear, name: Dear, kind: event, script: "To play this card, discard 2 cards. Draw a card."}
  - {id: twin, name: Twin, kind: event, script: "Put a new Back into your hand."}
  - {id: drop, name: Drop, kind: event, script: "Discard a card."}
  - {id: gift, name: Gift, kind: event, script: "Put a new Corner into your hand and play it."}
  - {id: boomerang, name: Boomerang, kind: event, script: "Put a new Back into your formation, then return it to your hand."}
  - {id: browse, name: Browse, kind: event, script: "Look at the top 2 cards of the deck. You may put one into your hand. Put the rest on the bottom."}
scenarios:
  - name: the rest move even if none is taken
    position: {deck: [star, wing, back], home: {hand: [browse]}}
    moves: [home play browse, home pass]
    expect: {deck: [back, star, wing], home: {hand: []}}
  - name: a card goes on top of the deck that it came from
    rules: {decks: own}
    position: {home: {hand: [delay], deck: [back]}, away: {formation: [wing], deck: [star]}}
    moves: [home play delay, home choose away 1]
    expect: {home: {deck: [back]}, away: {formation: [], deck: [wing, star]}}
  - name: the rest go to the bottom in their order
    position: {deck: [star, wing, goalie, back], home: {hand: [scout]}}
    moves: [home play scout, home choose wing]
    expect: {deck: [back, star, goalie], home: {hand: [wing]}}
  - name: a reveal first refills an empty deck
    position: {discard: [star], home: {hand: [trial]}}
    moves: [home play trial]
    expect: {legal: [pass], deck: [], discard: [trial], home: {hand: [star]}}
  - name: a card goes to the opposing hand
    position: {home: {hand: [loan], formation: [back]}}
    moves: [home play loan, home choose home 1]
    expect: {home: {formation: [], hand: []}, away: {hand: [back]}}
  - name: a moved player is the newest, and is not played
    position: {deck: [star], home: {hand: [transfer, back], formation: [goalie]}, away: {formation: [junior]}}
    moves: [home play transfer, home choose away 1]
    expect: {legal: [play back], deck: [star], home: {formation: [goalie, junior]}, away: {formation: []}}
  - name: a card removed from the match is out
    position: {home: {hand: [ban]}, away: {formation: [back]}}
    moves: [home play ban, home choose away 1]
    expect: {out: [back], discard: [ban], away: {formation: []}}
  - name: an event played from the pile has its moment
    position: {discard: [corner], home: {hand: [again]}, away: {hand: [whistle]}}
    moves: [home play again, away pass, home choose corner]
    expect: {to_act: away, legal: [play whistle, pass], waiting: [again, corner], discard: []}
  - name: a made player is not played, counts, and vanishes at the clearing
    rules: {hand_size: 0}
    position: {deck: [star], home: {hand: [academy]}}
    moves: [home declare, home play academy, home pass, away pass]
    expect: {endings: [goal], deck: [star], discard: [academy], out: [], home: {formation: []}}
  - name: a whole hand is shuffled in
    position: {deck: [back], home: {hand: [talk, back, back]}}
    moves: [home play talk]
    expect: {deck: [back], home: {hand: [back, back]}}
  - name: with nothing to pick, all are the rest
    position: {deck: [back, wing, goalie, star], home: {hand: [sift]}}
    moves: [home play sift]
    expect: {deck: [star], discard: [back, wing, goalie, sift]}
  - name: cards go under the deck in their order
    position: {deck: [wing, back, star], home: {hand: [bury]}}
    moves: [home play bury]
    expect: {deck: [star, wing, back]}
  - name: a revealed card stays on top
    position: {deck: [boost, back, star], home: {hand: [trial]}}
    moves: [home play trial]
    expect: {deck: [boost, back, star], home: {hand: []}}
  - name: both pick before the cards change hands
    position: {home: {hand: [trade, star]}, away: {hand: [wing]}}
    moves: [home play trade, home choose star]
    expect: {to_act: away, legal: [choose wing]}
  - name: the picked cards change hands
    position: {home: {hand: [trade, star]}, away: {hand: [wing]}}
    moves: [home play trade, home choose star, away choose wing]
    expect: {home: {hand: [wing]}, away: {hand: [star]}}
  - name: a moved player loses its given bonus and helps a shirt on
    position: {home: {hand: [poach, wing]}, away: {formation: [back]}}
    moves: [home play poach, home choose away 1]
    expect: {legal: [play wing], home: {attack: 1}}
  - name: a moved player goes to the pile of its own deck
    rules: {decks: own, hand_size: 0}
    position: {home: {hand: [transfer]}, away: {formation: [back]}}
    moves: [home declare, home play transfer, home choose away 1, home pass, away pass]
    expect: {home: {discard: [transfer]}, away: {discard: [back]}}
  - name: nothing comes back from out
    position: {home: {hand: [once]}}
    moves: [home play once]
    expect: {out: [once], home: {hand: []}}
  - name: removing from the match is a removal
    position: {deck: [star], home: {hand: [ban]}, away: {formation: [martyr]}}
    moves: [home play ban, home choose away 1]
    expect: {out: [martyr], away: {hand: [star]}}
  - name: a player that cannot be removed stays in the match
    position: {home: {hand: [ban]}, away: {formation: [rock]}}
    moves: [home play ban, home choose away 1]
    expect: {out: [], away: {formation: [rock]}}
  - name: only a card that may be played and paid for is offered
    position: {discard: [late, dear, boost], home: {hand: [again, star]}}
    moves: [home play again]
    expect: {legal: [choose boost]}
  - name: a card played from the pile has its cost
    position: {deck: [wing], discard: [dear], home: {hand: [again, star, star]}}
    moves: [home play again, home choose dear, home choose star, home choose star]
    expect: {discard: [star, star, dear, again], home: {hand: [wing]}}
  - name: a copy is as printed
    position: {home: {hand: [clone]}, away: {formation: [ego]}}
    moves: [home play clone, home choose away 1, home play ego]
    expect: {home: {formation: [ego]}, away: {formation: [ego]}}
  - name: at most 50 made cards exist
    position: {home: {hand: [crowd]}}
    moves: [home play crowd]
    expect: {home: {attack: 50}}
  - name: a made card leaves before its twin
    position: {home: {hand: [back, twin]}, away: {hand: [tackle]}}
    moves: [home play twin, home play back, away play tackle, away choose home 1]
    expect: {discard: [twin, tackle], home: {hand: [back], formation: []}}
  - name: a made event card vanishes once it is played
    position: {home: {hand: [gift], formation: [back]}}
    moves: [home play gift]
    expect: {discard: [gift], home: {attack: 3}}
  - name: a made card can go to a hand
    position: {home: {hand: [boomerang]}}
    moves: [home play boomerang]
    expect: {home: {hand: [back], formation: []}}
  - name: no player is made or moved into a full formation
    position: {home: {hand: [academy], formation: [cap]}, away: {hand: [transfer], formation: [back]}}
    moves: [home play academy, home pass, away play transfer, away choose home 1]
    expect: {home: {formation: [cap]}, away: {formation: [back]}}
  - name: a card is found by its name
    position: {discard: [star, poacher], home: {hand: [find]}}
    moves: [home play find]
    expect: {legal: [choose poacher]}
