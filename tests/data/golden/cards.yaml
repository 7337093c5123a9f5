# The cards of the golden logs. Between them they cause every type of event.
format: 1
tags:
  forward: {en: Forward, fi: Hyökkääjä}
cards:
  - {id: back, name: {en: Back, fi: Pakki}, kind: player, attack: 1, defence: 2, shirt: 1, copies: 5}
  - {id: mid, name: Mid, kind: player, attack: 2, defence: 1, shirt: 2, copies: 3, notes: Never logged.}
  - {id: star, name: {en: Star, fi: Tähti}, kind: player, attack: 5, defence: 0, shirt: 2, copies: 3,
     tags: [forward], flavour: "Says \"mine\" a lot."}
  - {id: draft, name: Draft, kind: player, attack: 9, defence: 9, shirt: 1, copies: 0}
  - {id: foul, name: Foul, kind: event, copies: 3, script: opponent gets a yellow card}
  - {id: drum, name: Drum, kind: event, copies: 2, script: "stay. when you play a player, give it +1 attack"}
  - {id: scout, name: Scout, kind: event, script: choose a card in your top 3; take it}
  - {id: dredge, name: Dredge, kind: event, script: take your players in top 2}
  - {id: spy, name: Spy, kind: event, script: opponent reveals hand; opponent discards 1 at random}
  - {id: poach, name: Poach, kind: event, copies: 2, script: choose a card in opposing hand; take it}
  - {id: lob, name: Lob, kind: event, script: if roll >= 4 then score}
  - {id: fork, name: Fork, kind: event, script: either draw 2 cards or (opponent may draw a card)}
  - {id: tackle, name: Tackle, kind: event, script: choose an opposing player; remove it}
  - {id: offside, name: Offside, kind: referee, copies: 2, script: "when opponent plays a player, cancel it"}
  - {id: overrule, name: Overrule, kind: referee, script: "when opponent plays a referee card, cancel it"}
