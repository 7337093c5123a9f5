# Every key of a variant, format 1.
format: 1
variant:
  name: winter cup
  base: cup
  decks: own
  halves: 3
  attacks_per_half: 1
  extra_attacks: 2
  hand_size: 5
  max_turns: 4
  draw_per_turn: 1
  redraw: false
  must_play_player: false
  always_ask: true
  deck: {size: 20, max_copies: 2, min_players: 10, budget: null, banned: [offside]}
