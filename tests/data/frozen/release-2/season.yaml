format: 1
x-owner: league
variant:
  base: league
  max_players: 4
  events_per_turn: 2
  level_is_goal: true
  red_card_cost: 2
  deck: {size: 12, min_players: 8, budget: 45, max_copies: 4, sets: [first, winter], banned: [flag], limits: {blizzard: 2}}
