# yaml-language-server: $schema=../../schemas/scenarios.schema.json
#
# Matchday's players. Each name starts with the card that it is about.
# The supporting cast, as attack/defence: bus-driver 0/6, lumberjack 1/5, postie 2/5,
# beanpole 3/4, summer-cousin 4/2, milk-lorry 4/4, hare 5/2, barn-door 2/6, sledgehammer 6/1.
format: 1
scenarios:
  - name: Little Brother comes on with another player
    position: {home: {hand: [little-brother, milk-lorry, postie]}}
    moves: [home play little-brother, home play milk-lorry]
    expect: {to_act: away, home: {formation: [little-brother, milk-lorry], hand: [postie]}}

  - name: Big Sister brings a Little Brother, who is not played and so brings nobody
    position: {home: {hand: [big-sister, postie]}}
    moves: [home play big-sister]
    expect: {to_act: away, home: {formation: [big-sister, little-brother], hand: [postie]}}

  - name: Twin is two players for two cards
    position: {home: {hand: [twin, hare]}}
    moves: [home play twin, home yes, home choose hare]
    expect: {discard: [hare], home: {formation: [twin, twin], hand: []}}

  - name: Kit Man lets a shirt 3 come on second
    position: {home: {hand: [sledgehammer], formation: [kit-man]}}
    moves: [home play sledgehammer]
    expect: {home: {formation: [kit-man, sledgehammer]}}

  - name: Diesel warms up by one each turn
    position: {home: {hand: [diesel, lumberjack]}}
    moves: [home play diesel, away pass, home play lumberjack]
    expect: {home: {attack: 4}}  # 1 + 2 + 1

  - name: Ever-Present is still there in the next attack
    position: {home: {hand: [ever-present]}, away: {hand: [lumberjack]}}
    moves: [home declare, home play ever-present, away play lumberjack]
    expect: {attack_number: 2, home: {formation: [ever-present]}, away: {formation: []}}

  - name: Boulder takes no notice of a Mosquito
    position: {home: {hand: [mosquito]}, away: {formation: [boulder]}}
    moves: [home play mosquito]
    expect: {away: {defence: 5}}

  - name: Octopus troubles Forwards only
    position: {home: {formation: [summer-cousin, postie]}, away: {formation: [octopus]}}
    expect: {home: {attack: 5}}  # 4 - 1 + 2

  - name: Sticky Fingers stays on after a save
    position: {home: {hand: [lumberjack]}, away: {formation: [sticky-fingers, postie]}}
    moves: [home declare, home play lumberjack, away pass]
    expect: {endings: [saved], away: {formation: [sticky-fingers]}}

  - name: Talent Spotter takes a player
    position: {deck: [hare, postie], home: {hand: [talent-spotter]}}
    moves: [home play talent-spotter]
    expect: {deck: [postie], home: {hand: [hare]}}

  - name: Talent Spotter leaves any other card on top
    position: {deck: [tailwind, postie], home: {hand: [talent-spotter]}}
    moves: [home play talent-spotter]
    expect: {deck: [tailwind, postie], home: {hand: []}}

  - name: Mosquito bites the newest player
    position: {home: {hand: [mosquito]}, away: {formation: [bus-driver, postie]}}
    moves: [home play mosquito]
    expect: {away: {attack: 1, defence: 10}}  # 0 + 2 - 1 and 6 + 5 - 1

  - name: Horsefly bites its own team in defence
    position: {home: {hand: [postie, hare]}, away: {hand: [horsefly, barn-door]}}
    moves: [home play postie, away play horsefly, away choose barn-door]
    expect: {discard: [barn-door], home: {hand: [hare]}}

  - name: Mudlark enjoys the opponent's weather too
    position: {home: {formation: [mudlark]}, away: {sideline: [fog]}}
    expect: {home: {attack: 4, defence: 5}}  # 2 + 2 and 3 + 2

  - name: Crowd Favourite counts its own sideline only
    position:
      home: {formation: [crowd-favourite], sideline: [fog, heckler]}
      away: {sideline: [midnight-sun]}
    expect: {home: {attack: 4, defence: 5}}  # 2 + 2 and 3 + 2

  - name: Lottery Ticket wins on heads
    rolls: [4]
    position: {home: {hand: [lottery-ticket]}}
    moves: [home play lottery-ticket]
    expect: {home: {attack: 5}}  # 2 + 3

  - name: Lottery Ticket loses on tails
    rolls: [3]
    position: {home: {hand: [lottery-ticket]}}
    moves: [home play lottery-ticket]
    expect: {home: {attack: 2}}

  - name: Glass Ankle goes off for two cards
    position:
      deck: [postie, hare, beanpole]
      home: {hand: [clash-of-heads]}
      away: {formation: [glass-ankle]}
    moves: [home play clash-of-heads, away choose away 1]
    expect: {away: {formation: [], hand: [postie, hare]}}

  - name: Shop Steward looks after the other Veterans
    position: {home: {formation: [shop-steward, bus-driver, postie]}}
    expect: {home: {attack: 5, defence: 16}}  # 2 + 0 + 1 + 2 and 4 + 6 + 1 + 5

  - name: Youth Coach improves the Juniors
    position: {home: {formation: [beanpole, postie, youth-coach]}}
    expect: {home: {attack: 10, defence: 12}}  # 3 + 1 + 2 + 4 and 4 + 1 + 5 + 2

  - name: Seagull scores from the rebound
    position: {home: {formation: [seagull]}, away: {formation: [milk-lorry]}}
    moves: [home declare, home pass, away pass]
    expect: {endings: [goal]}

  - name: Seagull gets only one rebound
    position: {home: {formation: [seagull]}, away: {formation: [barn-door]}}
    moves: [home declare, home pass, away pass]
    expect: {endings: [saved]}

  - name: Burr sticks to the best attacker
    position:
      home: {hand: [postie], formation: [hare]}
      away: {hand: [burr], formation: [lumberjack]}
    moves: [home play postie, away play burr, away choose home 1]
    expect: {home: {attack: 5}}  # 5 - 2 + 2

  - name: Former Striker goes forward once in an attack
    position: {home: {hand: [hare, postie], formation: [former-striker]}}
    moves: [home use former-striker, home choose hare]
    expect: {legal: [declare, play postie], home: {attack: 6}}  # 3 + 3

  - name: Nutmegger turns a Keeper round
    position: {home: {hand: [nutmegger], formation: [postie]}, away: {formation: [bus-driver]}}
    moves: [home play nutmegger, home choose away 1]
    expect: {away: {attack: 6, defence: 0}}

  - name: Metronome draws for an event card
    position: {deck: [postie, hare], home: {hand: [tailwind], formation: [metronome]}}
    moves: [home play tailwind]
    expect: {home: {hand: [postie]}}

  - name: Weather Prophet brings the weather back
    position: {discard: [tailwind, heckler], home: {hand: [weather-prophet], formation: [postie]}}
    moves: [home play weather-prophet, home choose tailwind]
    expect: {discard: [heckler], home: {sideline: [tailwind]}}

  - name: Hothead is booked on a two
    rolls: [2]
    position: {home: {hand: [hothead], formation: [postie]}}
    moves: [home play hothead]
    expect: {home: {yellows: 1}}

  - name: Hothead keeps calm on a three
    rolls: [3]
    position: {home: {hand: [hothead], formation: [postie]}}
    moves: [home play hothead]
    expect: {home: {yellows: 0}}

  - name: Hay Pole is fed by the Wingers
    position: {home: {formation: [postie, hare, hay-pole]}}
    expect: {home: {attack: 13}}  # 2 + 5 + 4 + 2

  - name: Loan Signing changes sides after the attack
    position: {attack_number: 8, away: {formation: [loan-signing]}}
    moves: [away declare, away pass, home pass]
    expect: {endings: [goal], discard: [], home: {hand: [loan-signing]}}

  - name: Wonderkid shines in company
    position: {home: {formation: [postie, lumberjack, wonderkid]}}
    expect: {home: {attack: 7}}  # 2 + 1 + 2 + 2

  - name: Star Signing has a fee
    position: {home: {hand: [star-signing, hare], formation: [postie, postie]}}
    moves: [home play star-signing, home choose hare]
    expect: {discard: [hare], home: {formation: [postie, postie, star-signing]}}

  - name: Chairman wins a tie
    position: {home: {formation: [chairman]}, away: {formation: [milk-lorry]}}
    moves: [home declare, home pass, away pass]
    expect: {endings: [goal]}

  - name: Showman brings the supporters back
    position: {discard: [tailwind, heckler], home: {hand: [showman], formation: [postie, postie]}}
    moves: [home play showman, home choose heckler]
    expect: {discard: [tailwind], home: {sideline: [heckler]}}

  - name: Steamroller can flatten only the weaker defence
    position:
      home: {hand: [steamroller], formation: [postie, postie]}
      away: {formation: [hare, sledgehammer]}
    moves: [home play steamroller]
    expect: {legal: [choose away 2]}

  - name: Super-Sub is better after half time
    position: {attack_number: 5, home: {formation: [super-sub]}}
    expect: {home: {attack: 8}}  # 5 + 3

  - name: Top Scorer is eligible, whatever they say
    position:
      home: {hand: [top-scorer], formation: [postie, postie, postie]}
      away: {hand: [ineligible]}
    moves: [home play top-scorer, away play ineligible]
    expect: {out: [], home: {formation: [postie, postie, postie, top-scorer]}}
