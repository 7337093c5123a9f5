# Cards that the bots were not tuned on: other points, other shirts and other kinds of script
# than the core set's. They are here to measure bots, and are not balanced.
format: 1
id: holdout
name: Holdout
cards:
  - {kind: player, name: Trialist, attack: 3, defence: 4, shirt: 1, copies: 6, tags: [local]}
  - {kind: player, name: Postman, attack: 5, defence: 2, shirt: 1, copies: 5, tags: [local, quick]}
  - {kind: player, name: Blacksmith, attack: 1, defence: 6, shirt: 1, copies: 4, tags: [tall]}
  - {kind: player, name: Twin, attack: 3, defence: 3, shirt: 1, copies: 4, tags: [twin],
     script: this has +2 attack and +2 defence}
  - {kind: player, name: Gambler, attack: 1, defence: 1, shirt: 1, copies: 3,
     script: give this +(roll) attack and +(roll) defence}
  - {kind: player, name: Slow Starter, attack: 2, defence: 2, shirt: 1, copies: 3, tags: [tall],
     script: "when you start turn, give this +1 attack and +1 defence"}
  - {kind: player, name: Ferryman, attack: 7, defence: 4, shirt: 2, copies: 4, tags: [quick]}
  - {kind: player, name: Lumberjack, attack: 3, defence: 8, shirt: 2, copies: 4, tags: [tall]}
  - {kind: player, name: Prima Donna, attack: 11, defence: 6, shirt: 2, copies: 2,
     script: discard a card at random}
  - {kind: player, name: Shop Steward, attack: 4, defence: 4, shirt: 2, copies: 2, tags: [local],
     script: this has +2 attack for each of your other players with tag local}
  - {kind: player, name: Shadow, attack: 2, defence: 4, shirt: 2, copies: 2,
     script: opposing players with tag quick have -3 attack}
  - {kind: player, name: Loanee, attack: 10, defence: 7, shirt: 3, copies: 3, tags: [quick]}
  - {kind: player, name: Pickpocket, attack: 5, defence: 5, shirt: 3, copies: 2,
     script: opponent chooses a card in opposing hand; take it}
  - {kind: player, name: Underdog, attack: 9, defence: 9, shirt: 2, copies: 2,
     script: only if your goals < opposing goals}
  - {kind: player, name: Giant, attack: 12, defence: 12, shirt: 4, copies: 2, tags: [tall]}
  - {kind: player, name: Retired Great, attack: 20, defence: 10, shirt: 5}

  - {kind: event, name: Tailwind, copies: 3, script: give your players +2 attack}
  - {kind: event, name: Mud, copies: 2, script: give opposing players -2 attack}
  - {kind: event, name: Substitution, copies: 2,
     script: choose one of your players; return it; choose a player in your hand; play it}
  - {kind: event, name: Comeback, copies: 2, script: choose a player in your discard; take it}
  - {kind: event, name: Team Talk, copies: 2, script: draw 3 cards; discard 2 cards}
  - {kind: event, name: Cramp, copies: 2, script: opponent chooses an opposing player; remove it}
  - {kind: event, name: Wild Swing, copies: 2,
     script: if roll >= 3 then give your players +3 attack and +3 defence else you get a red card}
  - {kind: event, name: Blackmail, copies: 2,
     script: opponent may discard 2 cards else opponent gets a red card}
  - {kind: event, name: Floodlights, attack: 2, defence: 2, copies: 2,
     script: "stay. when you play a player with tag tall, draw a card"}
  - {kind: event, name: Fog, copies: 1, script: remove all players with shirt >= 2}
  - {kind: event, name: Binoculars, copies: 2, script: opponent reveals hand; you draw a card}
  - {kind: event, name: Own Goal, copies: 1, script: opponent scores}

  - {kind: referee, name: Handball, copies: 2,
     script: "when opponent plays a player with shirt >= 2, return it"}
  - {kind: referee, name: Goal-Line Scramble, copies: 2,
     script: "any time, choose one of your players; give it +3 defence"}
  - {kind: referee, name: Retake, copies: 1,
     script: "when opponent shoots, you may (discard 2 cards; cancel)"}
  - {kind: referee, name: Pedant, copies: 2,
     script: "when opponent plays an event, opponent gets a yellow card"}
  - {kind: referee, name: Second Opinion, copies: 1,
     script: "when opponent plays a referee card, cancel it"}
