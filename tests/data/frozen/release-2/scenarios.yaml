format: 1
x-empty-handed: &empty-handed {hand_size: 0}
tags:
  youth: {en: Youth, fi: Nuori}
tag_words:
  youth: {also: [Junior]}
cards:
  - {name: Kid, kind: player, attack: 1, defence: 1, shirt: 1, tags: [youth]}
  - {name: Wind, kind: event, script: Put this card on the sideline until the end of the half. Your Juniors get +2 attack.}
  - {name: Ban, kind: event, script: Choose an opposing player. Remove it from the match.}
  - {name: Break, kind: event, script: You get an extra attack. End the attack.}
scenarios:
  - name: a card on the sideline works, and a card goes out
    rules: {max_players: 3, events_per_turn: 2, level_is_goal: true, red_card_cost: 2}
    position:
      home: {hand: [ban, kid], formation: [kid], sideline: [wind]}
      away: {formation: [kid]}
    moves: [home play ban, home choose away 1]
    expect: {out: [kid], extra: false, home: {sideline: [wind], attack: 3}, away: {formation: []}}
  - name: an extra attack keeps its number
    rules: *empty-handed
    position: {home: {hand: [break]}}
    moves: [home play break]
    expect: {endings: [card], extra: true, attack_number: 1, to_act: home}
