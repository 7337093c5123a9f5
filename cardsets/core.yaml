# yaml-language-server: $schema=../schemas/cardset.schema.json
#
# The core set. The rule sheet lists no cards: these are the project's own.
# A released set never changes how it plays, so a revision needs a new id.
format: 1
id: core
name: {en: Core Set, fi: Perussarja}
tags:
  keeper: {en: Keeper, fi: Maalivahti}
  defender: {en: Defender, fi: Puolustaja}
  midfielder: {en: Midfielder, fi: Keskikenttä}
  winger: {en: Winger, fi: Laituri}
  forward: {en: Forward, fi: Hyökkääjä}
  set-piece: {en: Set Piece, fi: Erikoistilanne}
cards:
  # Shirt 1: every formation starts here. They defend better than they attack, so a first-turn shot needs help.
  - id: sunday-keeper
    kind: player
    name: {en: Sunday Keeper, fi: Sunnuntaiveskari}
    attack: 0
    defence: 5
    shirt: 1
    tags: [keeper]
    copies: 3
    cost: 5
    flavour:
      en: Went in goal once as a favour. That was in 1998.
      fi: Meni kerran maaliin, kun muut eivät suostuneet. Siitä on 20 vuotta.

  - id: stopper
    kind: player
    name: {en: Stopper, fi: Toppari}
    attack: 1
    defence: 4
    shirt: 1
    tags: [defender]
    copies: 4
    cost: 4
    flavour:
      en: When in doubt, into the spruces.
      fi: Epäselvät pallot kuusikkoon.

  - id: workhorse
    kind: player
    name: {en: Workhorse, fi: Työjuhta}
    attack: 2
    defence: 3
    shirt: 1
    tags: [midfielder]
    copies: 4
    cost: 3
    flavour:
      en: Came straight from the night shift. Going straight back.
      fi: Tuli suoraan yövuorosta ja lähtee suoraan seuraavaan.

  - id: wing-back
    kind: player
    name: {en: Wing-Back, fi: Laitapakki}
    attack: 2
    defence: 2
    shirt: 1
    tags: [defender, winger]
    copies: 3
    cost: 3
    flavour:
      en: Runs up the line. Walks back.
      fi: Ylös juosten, alas kävellen.

  - id: junior
    kind: player
    name: {en: Promising Junior, fi: Lupaava juniori}
    attack: 3
    defence: 2
    shirt: 1
    tags: [forward]
    copies: 3
    cost: 4
    flavour:
      en: Has to be home by nine.
      fi: Kotiintuloaika on yhdeksältä.

  - id: goal-hanger
    kind: player
    name: {en: Goal Hanger, fi: Kärkkyjä}
    attack: 4
    defence: 0
    shirt: 1
    tags: [forward]
    copies: 2
    cost: 4
    flavour:
      en: Has heard that the pitch has another half.
      fi: On kuullut, että kentässä on toinenkin pääty.

  - id: sprinter
    kind: player
    name: {en: Sprinter, fi: Pikakiituri}
    attack: 2
    defence: 2
    shirt: 1
    tags: [winger]
    copies: 2
    cost: 4
    script: while turn = 1, this has +2 attack
    flavour:
      en: District champion over sixty metres. Not over seventy.
      fi: Piirinmestari kuudellakympillä. Seitsemänkymmentä on jo liikaa.

  - id: terrier
    kind: player
    name: {en: Terrier, fi: Terrieri}
    attack: 1
    defence: 2
    shirt: 1
    tags: [midfielder]
    copies: 2
    cost: 5
    script: opponent discards a card at random
    flavour:
      en: Follows you to the car park.
      fi: Seuraa vielä parkkipaikallekin.

  - id: player-coach
    kind: player
    name: {en: Player-Coach, fi: Pelaajavalmentaja}
    attack: 1
    defence: 2
    shirt: 1
    tags: [midfielder]
    copies: 3
    cost: 4
    script: draw a card
    flavour:
      en: Somehow always makes the team.
      fi: Mahtuu jostain syystä aina avaukseen.

  - id: playmaker
    kind: player
    name: {en: Playmaker, fi: Pelintekijä}
    attack: 1
    defence: 3
    shirt: 1
    tags: [midfielder]
    copies: 2
    cost: 4
    script: this has +1 attack for each of your players with tag midfielder
    flavour:
      en: Never leaves the centre circle. Never needs to.
      fi: Ei poistu keskiympyrästä. Ei ole tarvis.

  - id: reaper
    kind: player
    name: {en: Reaper, fi: Viikatemies}
    attack: 0
    defence: 6
    shirt: 1
    tags: [defender]
    copies: 2
    cost: 1
    script: if defending then you get a yellow card
    flavour:
      en: Got the ball as well.
      fi: Osui myös palloon.

  - id: long-thrower
    kind: player
    name: {en: Long Thrower, fi: Rajaheittotykki}
    attack: 1
    defence: 4
    shirt: 1
    tags: [defender]
    copies: 2
    cost: 4
    script: this has +2 attack for each of your events with tag set-piece
    flavour:
      en: Threw the javelin until the shoulder found a better use.
      fi: Keihäänheiton tappio oli kutosdivarin voitto.

  - id: cat
    kind: player
    name: {en: The Cat, fi: Kissa}
    attack: 0
    defence: 4
    shirt: 1
    tags: [keeper]
    copies: 2
    cost: 5
    script: when opponent scores, if roll = 6 then cancel the goal
    flavour:
      en: Sleeps for eighty-nine minutes.
      fi: Torkkuu 89 minuuttia ja venyy kerran.

  - id: roaming-keeper
    kind: player
    name: {en: Roaming Keeper, fi: Seikkaileva veskari}
    attack: 1
    defence: 4
    shirt: 1
    tags: [keeper]
    copies: 2
    cost: 4
    script: while your goals < opposing goals, this has +2 attack
    flavour:
      en: A striker, if anyone would only ask.
      fi: Olisi hyökkääjä, jos joku vain kysyisi.

  # Shirt 2
  - id: dynamo
    kind: player
    name: {en: Dynamo, fi: Dynamo}
    attack: 3
    defence: 5
    shirt: 2
    tags: [midfielder]
    copies: 4
    cost: 4
    flavour:
      en: Skis to training. In June, on roller skis.
      fi: Hiihtää treeneihin. Kesäkuussa rullasuksilla.

  - id: chalk-boots
    kind: player
    name: {en: Chalk Boots, fi: Kalkkitossu}
    attack: 4
    defence: 2
    shirt: 2
    tags: [winger]
    copies: 3
    cost: 4
    flavour:
      en: The touchline needs repainting after every match.
      fi: Sivuraja on kalkittava uusiksi joka pelin jälkeen.

  - id: wardrobe
    kind: player
    name: {en: Wardrobe, fi: Kaappi}
    attack: 1
    defence: 6
    shirt: 2
    tags: [defender]
    copies: 3
    cost: 4
    flavour:
      en: Solid pine. Turns like it, too.
      fi: Täyttä mäntyä. Kääntyykin kuin kaappi.

  - id: crosser
    kind: player
    name: {en: Crosser, fi: Keskittäjä}
    attack: 3
    defence: 3
    shirt: 2
    tags: [winger]
    copies: 2
    cost: 4
    script: your players with tag forward have +2 attack
    flavour:
      en: One in three finds a head. The rest find the lake.
      fi: Joka kolmas löytää pään, loput järven.

  - id: captain
    kind: player
    name: {en: Captain, fi: Kapteeni}
    attack: 2
    defence: 4
    shirt: 2
    tags: [defender]
    copies: 2
    cost: 4
    script: your other players have +1 defence
    flavour:
      en: Can be heard in the next parish.
      fi: Ohjeet kuuluvat naapuripitäjään asti.

  - id: ball-winner
    kind: player
    name: {en: Ball Winner, fi: Riistäjä}
    attack: 3
    defence: 3
    shirt: 2
    tags: [midfielder]
    copies: 2
    cost: 4
    script: choose an opposing player; give it -1 attack and -1 defence
    flavour:
      en: A bailiff on weekdays.
      fi: Arkisin ulosottomies.

  - id: diver
    kind: player
    name: {en: Diver, fi: Filmaaja}
    attack: 3
    defence: 3
    shirt: 2
    tags: [forward]
    copies: 2
    cost: 5
    script: if roll >= 3 then opponent gets a yellow card else you get a yellow card
    flavour:
      en: The star of the summer theatre.
      fi: Kesäteatterin kantava voima.

  - id: link-player
    kind: player
    name: {en: Link Player, fi: Seinäsyöttäjä}
    attack: 1
    defence: 2
    shirt: 2
    tags: [midfielder]
    copies: 2
    cost: 4
    script: choose a player in your hand; play it
    flavour:
      en: Gives it, goes, and is quite surprised to get it back.
      fi: Syöttää, juoksee ja yllättyy, kun pallo tulee takaisin.

  - id: left-foot
    kind: player
    name: {en: Left Foot, fi: Vasuri}
    attack: 3
    defence: 3
    shirt: 2
    tags: [winger]
    copies: 2
    cost: 4
    script: choose an event in your discard with tag set-piece; take it
    flavour:
      en: The right one is for the clutch.
      fi: Oikea jalka on vain kaasua varten.

  - id: old-fox
    kind: player
    name: {en: Old Fox, fi: Vanha kettu}
    attack: 3
    defence: 3
    shirt: 2
    tags: [forward]
    copies: 2
    cost: 4
    script: while half = 1, this has +2 attack and +1 defence
    flavour:
      en: Still has it, for forty-five minutes.
      fi: Taito on tallella. Keuhkot riittävät taukoon asti.

  # Shirts 3 and 4: the reward for a patient attack.
  - id: poacher
    kind: player
    name: {en: Poacher, fi: Maalivaras}
    attack: 5
    defence: 2
    shirt: 3
    tags: [forward]
    copies: 2
    cost: 4
    script: if declared then give this +3 attack
    flavour:
      en: Thirty goals, from thirty metres in all.
      fi: Kolmekymmentä maalia, yhteensä kolmestakymmenestä metristä.

  - id: lighthouse
    kind: player
    name: {en: Lighthouse, fi: Majakka}
    attack: 5
    defence: 4
    shirt: 3
    tags: [forward]
    copies: 2
    cost: 3
    script: this has +2 attack for each of your events with tag set-piece
    flavour:
      en: Does not move. Visible in any weather.
      fi: Ei liiku, mutta näkyy joka säällä.

  - id: libero
    kind: player
    name: {en: Libero, fi: Libero}
    attack: 3
    defence: 7
    shirt: 3
    tags: [defender]
    copies: 2
    cost: 3
    flavour:
      en: Has not needed to wash those shorts since spring.
      fi: Shortseja ei ole tarvinnut pestä sitten kevään.

  - id: general
    kind: player
    name: {en: Midfield General, fi: Keskikentän kenraali}
    attack: 5
    defence: 6
    shirt: 3
    tags: [midfielder]
    copies: 2
    cost: 4
    flavour:
      en: A lance corporal in the reserves.
      fi: Sotilasarvoltaan korpraali.

  - id: wing-wizard
    kind: player
    name: {en: Wing Wizard, fi: Laitavelho}
    attack: 5
    defence: 3
    shirt: 3
    tags: [winger]
    copies: 2
    cost: 4
    script: your other players with tag winger have +2 attack
    flavour:
      en: Beats the full-back, then goes back and does it again.
      fi: Ohittaa pakin ja palaa ohittamaan uudestaan.

  - id: bouncer
    kind: player
    name: {en: Bouncer, fi: Portsari}
    attack: 2
    defence: 6
    shirt: 3
    tags: [defender]
    copies: 1
    cost: 3
    script: while your yellows >= 1, this has +2 attack and +2 defence
    flavour:
      en: Not in those shoes.
      fi: Ei noilla kengillä.

  - id: number-ten
    kind: player
    name: {en: Number Ten, fi: Kymppi}
    attack: 5
    defence: 5
    shirt: 4
    tags: [midfielder]
    copies: 1
    cost: 4
    script: your other players have +1 attack
    flavour:
      en: Sees passes that nobody else does. Or runs for.
      fi: Näkee syöttöpaikat, joihin kukaan muu ei ymmärrä juosta.

  - id: local-legend
    kind: player
    name: {en: Local Legend, fi: Kylän legenda}
    attack: 8
    defence: 7
    shirt: 4
    tags: [forward]
    copies: 1
    cost: 5
    flavour:
      en: Had a trial abroad once. The ferry was lovely.
      fi: Kävi kerran testissä Ruotsissa. Laivalla oli mukavaa.

  # Events for the attack
  - id: through-ball
    kind: event
    name: {en: Through Ball, fi: Pystysyöttö}
    copies: 2
    cost: 4
    script: only if attacking and turn >= 2. choose one of your players; give it +5 attack
    flavour:
      en: Meant it, too.
      fi: Ja ihan tarkoituksella.

  - id: route-one
    kind: event
    name: {en: Route One, fi: Pitkä päätyyn}
    attack: 3
    copies: 2
    cost: 4
    script: only if attacking and turn = 1. stay
    flavour:
      en: The tactics board has one arrow on it.
      fi: Taktiikkataulussa on yksi nuoli.

  - id: counterattack
    kind: event
    name: {en: Counterattack, fi: Vastaisku}
    copies: 2
    cost: 6
    script: only if attacking and turn <= 2. choose a player in your hand; play it
    flavour:
      en: They were still appealing for handball.
      fi: Vastustaja jäi vielä huutamaan käsivirhettä.

  - id: overlap
    kind: event
    name: {en: Overlap, fi: Laitanousu}
    attack: 1
    defence: 1
    copies: 2
    cost: 4
    script: stay. your players with tag winger have +2 attack
    flavour:
      en: The only grass is out by the touchline.
      fi: Laidassa on vielä nurmeakin jäljellä.

  - id: passing-mill
    kind: event
    name: {en: Passing Carousel, fi: Syöttömylly}
    attack: 1
    defence: 2
    copies: 2
    cost: 4
    script: stay. when you start your turn, give this +1 attack
    flavour:
      en: Fourteen passes, three of them forwards.
      fi: Neljätoista syöttöä, niistä kolme eteenpäin.

  - id: corner
    kind: event
    name: {en: Corner, fi: Kulmapotku}
    attack: 3
    tags: [set-piece]
    copies: 2
    cost: 4
    script: only if attacking and turn >= 2. stay. your players with tag defender have +2 attack
    flavour:
      en: Big ones up!
      fi: Topparit ylös!

  - id: free-kick
    kind: event
    name: {en: Free Kick, fi: Vapaapotku}
    attack: 3
    tags: [set-piece]
    copies: 2
    cost: 4
    script: only if attacking and turn >= 2. stay. while opposing yellows >= 1, this has +2 attack
    flavour:
      en: Four stand over it. The coach's nephew takes it.
      fi: Neljä seisoo pallon takana. Valmentajan kummipoika ampuu.

  - id: penalty
    kind: event
    name: {en: Penalty, fi: Rangaistuspotku}
    tags: [set-piece]
    copies: 1
    cost: 4
    script: only if attacking and turn >= 2. if roll - count(opposing players with tag keeper) >= 3 then score else end attack
    flavour:
      en: The spot is somewhere in that puddle.
      fi: Pilkku on jossain tuon lätäkön pohjalla.

  # Events for the defence. The strongest come too late once the GOAL card is down.
  - id: sliding-tackle
    kind: event
    name: {en: Sliding Tackle, fi: Liukutaklaus}
    copies: 2
    cost: 4
    script: only if defending and not declared. choose an opposing player with shirt <= 2; remove it
    flavour:
      en: On gravel, it is a promise kept for life.
      fi: Hiekkakentällä siitä jää elinikäinen muisto.

  - id: tactical-foul
    kind: event
    name: {en: Tactical Foul, fi: Taktinen rike}
    copies: 1
    cost: 1
    script: only if defending and not declared and turn >= 3. you get a yellow card; end attack
    flavour:
      en: Only wanted to see what the shirt was made of.
      fi: Halusi vain kokeilla paidan kangasta.

  - id: emergency-brake
    kind: event
    name: {en: Emergency Brake, fi: Hätäjarru}
    copies: 1
    cost: 1
    script: only if defending and declared. you get a red card; if roll >= 3 then end attack
    flavour:
      en: Somebody has to go and heat the sauna.
      fi: Jonkunhan se saunakin on lämmitettävä.

  - id: wall
    kind: event
    name: {en: The Wall, fi: Muuri}
    defence: 2
    copies: 2
    cost: 3
    script: only if defending. stay. your players with tag defender have +1 defence
    flavour:
      en: Four brave souls with their eyes shut.
      fi: Neljä rohkeaa, kaikilla silmät kiinni.

  - id: park-the-bus
    kind: event
    name: {en: Park the Bus, fi: Bussi parkkiin}
    defence: 3
    copies: 2
    cost: 4
    script: only if defending and not declared. stay. your players have +1 defence
    flavour:
      en: It took four hours to get here. It is staying.
      fi: Sillä ajettiin tänne neljä tuntia. Nyt se ei liiku.

  - id: offside-trap
    kind: event
    name: {en: Offside Trap, fi: Paitsioansa}
    defence: 3
    copies: 1
    cost: 3
    script: only if defending and not declared. stay. when opponent plays a player with tag forward, cancel it; remove this
    flavour:
      en: Three step up. One is tying a lace.
      fi: Kolme nousee. Neljäs sitoo nauhojaan.

  # Events for either end
  - id: high-press
    kind: event
    name: {en: High Press, fi: Korkea prässi}
    copies: 2
    cost: 4
    script: opponent discards 2 cards
    flavour:
      en: The plan for the first ten minutes. There is no other.
      fi: Suunnitelma ensimmäiselle vartille. Muuta ei ole.

  - id: wind-up
    kind: event
    name: {en: Wind-Up, fi: Härnääminen}
    copies: 1
    cost: 6
    script: only if opposing reds < 2. opponent may discard 3 cards else opponent gets a red card
    flavour:
      en: Only asked whether their village still has a shop.
      fi: Kysyi vain, vieläkö heidän kylällään on kauppa.

  - id: sleet
    kind: event
    name: {en: Sleet, fi: Räntäsade}
    copies: 1
    cost: 5
    script: stay. all players with shirt >= 2 have -3 attack
    flavour:
      en: The Midsummer fixture goes ahead as usual.
      fi: Juhannuskierros pelataan tavalliseen tapaan.

  - id: gravel-pitch
    kind: event
    name: {en: Gravel Pitch, fi: Hiekkakenttä}
    copies: 2
    cost: 4
    script: only if not declared. choose an opposing player; return it; opponent discards a card at random
    flavour:
      en: The home side knows every stone by name.
      fi: Kotijoukkue tuntee joka kiven nimeltä.

  - id: sausage
    kind: event
    name: {en: Half-Time Sausage, fi: Taukomakkara}
    copies: 2
    cost: 5
    script: draw 3 cards; discard a card
    flavour:
      en: Burnt outside, cold inside, and the club's main income.
      fi: Päältä musta, sisältä kylmä ja seuran tärkein tulonlähde.

  - id: talkoot
    kind: event
    name: {en: Work Party, fi: Talkoot}
    attack: 1
    defence: 2
    copies: 2
    cost: 5
    script: either stay or draw 2 cards
    flavour:
      en: Entirely voluntary. Names will be taken.
      fi: Täysin vapaaehtoista. Poissaolijat kirjataan.

  - id: scout
    kind: event
    name: {en: Scout in the Bushes, fi: Vakooja pusikossa}
    copies: 1
    cost: 5
    script: opponent reveals their hand; you choose a player in opposing hand; remove it
    flavour:
      en: Only out picking berries. With binoculars.
      fi: Ihan vain marjassa. Kiikarit kaulassa.

  - id: ring-around
    kind: event
    name: {en: Ring Around, fi: Soittokierros}
    copies: 2
    cost: 4
    script: choose a player in your top 5; take it
    flavour:
      en: Doing anything in twenty minutes? Got boots?
      fi: Onko menoa vartin päästä? Löytyykö nappikset?

  - id: sisu
    kind: event
    name: {en: Sisu, fi: Sisu}
    copies: 2
    cost: 2
    script: you may (discard a card; give your players +2 attack and +2 defence)
    flavour:
      en: It only hurts if you stop.
      fi: Sattuu vasta, jos pysähtyy.

  - id: lone-drummer
    kind: event
    name: {en: Lone Drummer, fi: Yksinäinen rumpali}
    attack: 2
    defence: 2
    copies: 2
    cost: 4
    script: stay
    flavour:
      en: "Attendance: fourteen and a dog."
      fi: Yleisöä neljätoista ja koira.

  # Referee cards
  - id: offside
    kind: referee
    name: {en: Offside, fi: Paitsio}
    copies: 2
    cost: 3
    script: when opponent plays a player with attack >= 4 if defending, cancel it
    flavour:
      en: Perfectly clear from the halfway line.
      fi: Keskiympyrästä sen näki aivan selvästi.

  - id: play-on
    kind: referee
    name: {en: Play On, fi: Peli jatkuu}
    copies: 2
    cost: 5
    script: when opponent plays an event, cancel it
    flavour:
      en: Saw nothing, and is sure of it.
      fi: Tuomari ei nähnyt mitään ja on siitä varma.

  - id: flag-up
    kind: referee
    name: {en: Flag Up, fi: Lippu pystyssä}
    copies: 1
    cost: 4
    script: when opponent plays a referee card, cancel it. when opponent plays a player with tag winger, give it -2 attack and -2 defence
    flavour:
      en: The assistant is somebody's dad.
      fi: Avustava on jonkun isä.

  - id: phone-video
    kind: referee
    name: {en: Phone Video, fi: Kännykkä-VAR}
    copies: 1
    cost: 3
    script: when opponent scores, if roll >= 5 then cancel the goal
    flavour:
      en: Mostly thumb, but conclusive.
      fi: Kuvassa on lähinnä peukalo, mutta näyttö riittää.

  - id: added-time
    kind: referee
    name: {en: Added Time, fi: Lisäaika}
    copies: 2
    cost: 4
    script: when you shoot, choose one of your players; give it +2 attack
    flavour:
      en: The referee's watch came with a tank of petrol.
      fi: Tuomarin kello tuli bensatankillisen kylkiäisenä.

  - id: wait-for-the-whistle
    kind: referee
    name: {en: Wait for the Whistle, fi: Vasta pillistä}
    copies: 1
    cost: 5
    script: when opponent declares, cancel it; draw 2 cards
    flavour:
      en: Lovely strike. Now do it again.
      fi: Komea veto. Otetaan uusiksi.

  - id: dissent
    kind: referee
    name: {en: Dissent, fi: Suunsoitto}
    copies: 2
    cost: 7
    script: when opponent plays a player if attacking and opposing reds < 2, opponent gets a yellow card; give it -1 defence
    flavour:
      en: Merely recommended an optician.
      fi: Suositteli vain hyvää optikkoa.

  - id: card-shark
    kind: referee
    name: {en: Card Shark, fi: Korttihai}
    copies: 1
    cost: 6
    script: when opponent plays a player with tag defender if opposing reds = 0, if roll >= 4 then opponent gets a red card else opponent gets a yellow card
    flavour:
      en: Brought a spare pencil.
      fi: Otti varakynänkin mukaan.

  - id: quiet-word
    kind: referee
    name: {en: A Quiet Word, fi: Puhuttelu}
    copies: 1
    cost: 5
    script: when you get a yellow card, cancel it; draw 2 cards. when you get a red card, cancel it; draw 2 cards. when you start attack, draw a card
    flavour:
      en: They share a lift home.
      fi: Kotimatka mennään kuitenkin samalla kyydillä.

  - id: coin-toss
    kind: referee
    name: {en: Coin Toss, fi: Kolikonheitto}
    copies: 1
    cost: 5
    script: when anyone starts attack, if roll >= 5 then draw 3 cards else draw a card
    flavour:
      en: Nobody carries cash, so it is a bottle top.
      fi: Käteistä ei ole kellään, joten heitetään pullonkorkkia.

  - id: elk-on-the-pitch
    kind: referee
    name: {en: Elk on the Pitch, fi: Hirvi kentällä}
    copies: 1
    cost: 4
    script: when opponent starts turn if not declared, cancel it
    flavour:
      en: The best off-the-ball run of the day.
      fi: Päivän paras pallottoman pelaajan liike.

  - id: drinks-break
    kind: referee
    name: {en: Drinks Break, fi: Mehutauko}
    copies: 1
    cost: 4
    script: any time, draw 2 cards; opponent draws a card
    flavour:
      en: Mixed one to twenty, as the treasurer likes it.
      fi: Laimennettu rahastonhoitajan ohjeen mukaan.
