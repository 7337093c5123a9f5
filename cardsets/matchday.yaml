# yaml-language-server: $schema=../schemas/cardset.schema.json
#
# Matchday: a set that stands alone. Each script is the card's text, typed in English or in Finnish.
# A released set never changes how it plays, so a revision needs a new id.
format: 1
id: matchday
name: {en: Matchday, fi: Pelipäivä}
tags:
  keeper: {en: Keeper, fi: Maalivahti}
  defender: {en: Defender, fi: Puolustaja}
  midfielder: {en: Midfielder, fi: Keskikenttä}
  winger: {en: Winger, fi: Laituri}
  forward: {en: Forward, fi: Hyökkääjä}
  junior: {en: Junior, fi: Juniori}
  veteran: {en: Veteran, fi: Veteraani}
  weather: {en: Weather, fi: Sää}
  supporter: {en: Supporter, fi: Kannattaja}
tag_words:
  junior: {forms: [juniorin, junioria, junioreita]}
  veteran: {forms: [veteraanin, veteraania, veteraaneja]}
cards:
  # Shirt 1: two cards in five, so that a hand can nearly always open. Few attack well enough to shoot alone.
  - id: bus-driver
    number: 1
    kind: player
    name: {en: Bus Driver, fi: Bussikuski}
    attack: 0
    defence: 6
    shirt: 1
    tags: [keeper, veteran]
    rarity: common
    copies: 4
    cost: 5
    flavour:
      en: Has the keys, and therefore a place in the side.
      fi: Avaimet taskussa, joten paikka avauksessa.

  - id: lumberjack
    number: 2
    kind: player
    name: {en: Lumberjack, fi: Metsuri}
    attack: 1
    defence: 5
    shirt: 1
    tags: [defender]
    rarity: common
    copies: 4
    cost: 3
    flavour:
      en: Usually calls out before anything falls.
      fi: Yleensä varoittaa ennen kuin kaataa.

  - id: postie
    number: 3
    kind: player
    name: {en: Postie, fi: Posteljooni}
    attack: 2
    defence: 5
    shirt: 1
    tags: [midfielder]
    rarity: common
    copies: 4
    cost: 4
    flavour:
      en: Delivers on Tuesdays and Thursdays.
      fi: Jakelee palloja tiistaisin ja torstaisin.

  - id: summer-cousin
    number: 4
    kind: player
    name: {en: Summer Cousin, fi: Kesäserkku}
    attack: 4
    defence: 2
    shirt: 1
    tags: [forward, junior]
    rarity: common
    copies: 4
    cost: 3
    flavour:
      en: Plays for a proper club in town, and has mentioned it.
      fi: Pelaa kaupungissa oikeassa seurassa. On maininnut asiasta.

  - id: beanpole
    number: 5
    kind: player
    name: {en: Beanpole, fi: Hujoppi}
    attack: 3
    defence: 4
    shirt: 1
    tags: [defender, junior]
    rarity: common
    copies: 4
    cost: 3
    flavour:
      en: The shorts fitted in April.
      fi: Huhtikuussa shortsit olivat vielä sopivat.

  - id: little-brother
    number: 6
    kind: player
    name: {en: Little Brother, fi: Pikkuveli}
    attack: 1
    defence: 2
    shirt: 1
    tags: [junior]
    rarity: uncommon
    copies: 2
    cost: 4
    script: You may play an extra player this turn.
    flavour:
      en: Mum said you have to let me play.
      fi: Äiti sanoi, että mut on pakko ottaa mukaan.

  - id: big-sister
    number: 7
    kind: player
    name: {en: Big Sister, fi: Isosisko}
    attack: 1
    defence: 3
    shirt: 1
    tags: [defender, junior]
    rarity: uncommon
    copies: 2
    cost: 4
    script: Put a new Little Brother into your formation.
    flavour:
      en: Captain, top tackler and babysitter until six.
      fi: Kapteeni, kovin taklaaja ja lapsenvahti kuuteen asti.

  - id: twin
    number: 8
    kind: player
    name: {en: Twin, fi: Kaksonen}
    attack: 2
    defence: 2
    shirt: 1
    tags: [winger, junior]
    rarity: uncommon
    copies: 2
    cost: 3
    script: You may discard a card. If you do, put a copy of this player into your formation.
    flavour:
      en: Booked twice last week, and neither was sent off.
      fi: Viime pelissä kaksi varoitusta, eikä kumpikaan lentänyt ulos.

  - id: kit-man
    number: 9
    kind: player
    name: {en: Kit Man, fi: Huoltaja}
    attack: 3
    defence: 4
    shirt: 1
    tags: [veteran]
    rarity: uncommon
    copies: 2
    cost: 4
    script: Your players' shirts are 1 lower.
    flavour:
      en: Washes everything at ninety degrees.
      fi: Pesee kaiken yhdeksässäkympissä.

  - id: diesel
    number: 10
    kind: player
    name: {en: Diesel, fi: Diesel}
    attack: 1
    defence: 4
    shirt: 1
    tags: [midfielder]
    rarity: uncommon
    copies: 2
    cost: 5
    script: At the end of your turn, put a counter on this player. This player has +1 attack for each counter on it.
    flavour:
      en: Needs plugging in two hours before kick-off.
      fi: Lohkolämmitin päälle kaksi tuntia ennen peliä.

  - id: ever-present
    number: 11
    kind: player
    name: {en: Ever-Present, fi: Vakiokaluste}
    attack: 1
    defence: 3
    shirt: 1
    tags: [defender, veteran]
    rarity: uncommon
    copies: 2
    cost: 4
    script: Keep this player for the next attack.
    flavour:
      en: Listed in the club's accounts under fixtures.
      fi: Merkitty seuran taseeseen kohtaan koneet ja kalusto.

  - id: boulder
    number: 12
    kind: player
    name: {en: Boulder, fi: Siirtolohkare}
    attack: 0
    defence: 5
    shirt: 1
    tags: [defender, veteran]
    rarity: uncommon
    copies: 2
    cost: 4
    script: Vastustajan kortit eivät voi vaikuttaa tähän pelaajaan.
    flavour:
      en: Last moved by a glacier.
      fi: Liikkui viimeksi jääkaudella.

  - id: octopus
    number: 13
    kind: player
    name: {en: Octopus, fi: Mustekala}
    attack: 0
    defence: 5
    shirt: 1
    tags: [keeper]
    rarity: uncommon
    copies: 2
    cost: 4
    script: Vastustajan hyökkääjillä on -1 hyökkäyspiste.
    flavour:
      en: Spends a fortune on gloves.
      fi: Hanskoihin menee omaisuus.

  - id: sticky-fingers
    number: 14
    kind: player
    name: {en: Sticky Fingers, fi: Liimanäppi}
    attack: 1
    defence: 5
    shirt: 1
    tags: [keeper]
    rarity: uncommon
    copies: 2
    cost: 4
    script: When your opponent's shot is saved, keep this player for the next attack.
    flavour:
      en: Half talent, half pine resin.
      fi: Puoliksi lahjoja, puoliksi pihkaa.

  - id: talent-spotter
    number: 15
    kind: player
    name: {en: Talent Spotter, fi: Kykyjenetsijä}
    attack: 2
    defence: 3
    shirt: 1
    tags: [midfielder, veteran]
    rarity: uncommon
    copies: 2
    cost: 4
    script: Reveal the top card of the deck. If it is a player, put it into your hand.
    flavour:
      en: Once signed a man who had stopped to ask the way.
      fi: Värväsi kerran miehen, joka pysähtyi kysymään tietä.

  - id: mosquito
    number: 16
    kind: player
    name: {en: Mosquito, fi: Hyttynen}
    attack: 2
    defence: 3
    shirt: 1
    tags: [winger, junior]
    rarity: uncommon
    copies: 2
    cost: 3
    script: Give your opponent's newest player -1 attack and -1 defence.
    flavour:
      en: Weighs nothing. Ruins the whole evening.
      fi: Ei paina mitään, mutta pilaa koko illan.

  - id: horsefly
    number: 17
    kind: player
    name: {en: Horsefly, fi: Paarma}
    attack: 3
    defence: 4
    shirt: 1
    tags: [forward]
    rarity: uncommon
    copies: 2
    cost: 4
    script: Puolustava joukkue poistaa kortin kädestään.
    flavour:
      en: Bites whoever is nearest.
      fi: Puree sitä, joka sattuu olemaan lähinnä.

  - id: mudlark
    number: 18
    kind: player
    name: {en: Mudlark, fi: Kurakinttu}
    attack: 2
    defence: 3
    shirt: 1
    tags: [midfielder]
    rarity: common
    copies: 3
    cost: 4
    script: While there is a Weather card in play, this player has +2 attack and +2 defence.
    flavour:
      en: The kit is said to be white.
      fi: Peliasu on kuulemma valkoinen.

  - id: crowd-favourite
    number: 19
    kind: player
    name: {en: Crowd Favourite, fi: Yleisön suosikki}
    attack: 2
    defence: 3
    shirt: 1
    tags: [winger]
    rarity: common
    copies: 3
    cost: 4
    script: This player has +1 attack and +1 defence for each card on your sideline.
    flavour:
      en: Related to most of it.
      fi: Sukua suurimmalle osalle.

  - id: lottery-ticket
    number: 20
    kind: player
    name: {en: Lottery Ticket, fi: Arpalippu}
    attack: 2
    defence: 4
    shirt: 1
    tags: [forward]
    rarity: uncommon
    copies: 2
    cost: 3
    script: Heitä kolikkoa. Jos tulee kruuna, tämä pelaaja saa +3 hyökkäyspistettä.
    flavour:
      en: Top corner or car park.
      fi: Joko ylänurkkaan tai parkkipaikalle.

  - id: glass-ankle
    number: 21
    kind: player
    name: {en: Glass Ankle, fi: Lasinilkka}
    attack: 3
    defence: 4
    shirt: 1
    tags: [winger]
    rarity: uncommon
    copies: 2
    cost: 4
    script: Kun tämä pelaaja poistetaan, nosta 2 korttia.
    flavour:
      en: Has a mug at the health centre.
      fi: Terveyskeskuksessa on oma kahvikuppi.

  - id: shop-steward
    number: 22
    kind: player
    name: {en: Shop Steward, fi: Luottamusmies}
    attack: 2
    defence: 4
    shirt: 1
    tags: [defender, veteran]
    rarity: uncommon
    copies: 2
    cost: 4
    script: Muilla veteraaneillasi on +1 hyökkäyspiste ja +1 puolustuspiste.
    flavour:
      en: Nobody over forty tracks back. It is in the agreement.
      fi: Yli nelikymppiset eivät juokse alaspäin. Se on sovittu paikallisesti.

  # Shirt 2: here the attack catches up.
  - id: milk-lorry
    number: 23
    kind: player
    name: {en: Milk Lorry, fi: Maitoauto}
    attack: 4
    defence: 4
    shirt: 2
    tags: [midfielder]
    rarity: common
    copies: 4
    cost: 4
    flavour:
      en: Same route, same speed, every day of the year.
      fi: Sama reitti ja sama vauhti vuoden jokaisena päivänä.

  - id: hare
    number: 24
    kind: player
    name: {en: Hare, fi: Rusakko}
    attack: 5
    defence: 2
    shirt: 2
    tags: [winger, junior]
    rarity: common
    copies: 4
    cost: 4
    flavour:
      en: Arrives well before the ball, and the idea.
      fi: Ehtii perille ennen palloa ja ajatusta.

  - id: barn-door
    number: 25
    kind: player
    name: {en: Barn Door, fi: Ladonovi}
    attack: 2
    defence: 6
    shirt: 2
    tags: [defender]
    rarity: common
    copies: 3
    cost: 4
    flavour:
      en: The one thing that every striker can hit.
      fi: Tähän osuu huonompikin kärki.

  - id: youth-coach
    number: 26
    kind: player
    name: {en: Youth Coach, fi: Junnuvalmentaja}
    attack: 4
    defence: 2
    shirt: 2
    tags: [midfielder, veteran]
    rarity: uncommon
    copies: 2
    cost: 5
    script: Junioreillasi on +1 hyökkäyspiste ja +1 puolustuspiste.
    flavour:
      en: Ties twenty-two laces before every match.
      fi: Solmii ennen peliä kaksikymmentäkaksi kengännauhaa.

  - id: seagull
    number: 27
    kind: player
    name: {en: Seagull, fi: Lokki}
    attack: 3
    defence: 3
    shirt: 2
    tags: [forward]
    rarity: uncommon
    copies: 2
    cost: 4
    script: When your shot is saved, this player gets +2 attack, then shoot once more.
    flavour:
      en: Drop anything and it is gone.
      fi: Vie kaiken, mikä putoaa.

  - id: burr
    number: 28
    kind: player
    name: {en: Burr, fi: Takiainen}
    attack: 4
    defence: 3
    shirt: 2
    tags: [defender]
    rarity: uncommon
    copies: 2
    cost: 4
    script: Give the opposing player with the highest attack -2 attack.
    flavour:
      en: Comes off in the second wash.
      fi: Irtoaa toisessa pesussa.

  - id: former-striker
    number: 29
    kind: player
    name: {en: Former Striker, fi: Entinen kärki}
    attack: 3
    defence: 3
    shirt: 2
    tags: [defender, veteran]
    rarity: rare
    copies: 1
    cost: 4
    script: Once per attack, you may discard a card to give this player +3 attack.
    flavour:
      en: Moves back ten metres every five years.
      fi: Siirtyy viiden vuoden välein kymmenen metriä alemmas.

  - id: nutmegger
    number: 30
    kind: player
    name: {en: Nutmegger, fi: Länkittäjä}
    attack: 1
    defence: 0
    shirt: 2
    tags: [winger, junior]
    rarity: rare
    copies: 1
    cost: 4
    script: Choose an opposing player. Swap its attack and defence.
    flavour:
      en: Keeps a list.
      fi: Pitää uhreistaan kirjaa.

  - id: metronome
    number: 31
    kind: player
    name: {en: Metronome, fi: Metronomi}
    attack: 4
    defence: 3
    shirt: 2
    tags: [midfielder]
    rarity: uncommon
    copies: 2
    cost: 4
    script: The first time each turn that you play an event card, draw a card.
    flavour:
      en: Left, right, left, right. Teaches the accordion.
      fi: Vasen, oikea, vasen, oikea. Opettaa harmonikansoittoa.

  - id: weather-prophet
    number: 32
    kind: player
    name: {en: Weather Prophet, fi: Sääprofeetta}
    attack: 3
    defence: 1
    shirt: 2
    tags: [midfielder, veteran]
    rarity: uncommon
    copies: 2
    cost: 4
    script: Play a Weather card from your discard pile.
    flavour:
      en: The left knee has never been wrong.
      fi: Vasen polvi ei ole erehtynyt kertaakaan.

  - id: hothead
    number: 33
    kind: player
    name: {en: Hothead, fi: Tuittupää}
    attack: 6
    defence: 2
    shirt: 2
    tags: [forward]
    rarity: uncommon
    copies: 2
    cost: 4
    script: Heitä noppaa. Jos tulos on 1-2, saat keltaisen kortin.
    flavour:
      en: Was once booked in the team photo.
      fi: Sai kerran varoituksen joukkuekuvassa.

  - id: hay-pole
    number: 34
    kind: player
    name: {en: Hay Pole, fi: Heinäseiväs}
    attack: 4
    defence: 3
    shirt: 2
    tags: [forward]
    rarity: uncommon
    copies: 2
    cost: 4
    script: Tällä pelaajalla on +2 hyökkäyspistettä jokaista laituriasi kohden.
    flavour:
      en: Stand it in the box and throw things at it.
      fi: Pystytetään boksiin, ja sitten vain heinää päälle.

  - id: loan-signing
    number: 35
    kind: player
    name: {en: Loan Signing, fi: Lainapelaaja}
    attack: 5
    defence: 4
    shirt: 2
    tags: [midfielder]
    rarity: rare
    copies: 1
    cost: 4
    script: At the end of the attack, put this player into your opponent's hand.
    flavour:
      en: Has always dreamed of playing for whoever you are.
      fi: On pienestä asti haaveillut juuri tästä seurasta, mikä se nyt olikaan.

  # Shirts 3 and 4
  - id: sledgehammer
    number: 36
    kind: player
    name: {en: Sledgehammer, fi: Leka}
    attack: 6
    defence: 1
    shirt: 3
    tags: [forward]
    rarity: common
    copies: 3
    cost: 4
    flavour:
      en: Has one idea, and the net has been mended twice.
      fi: Osaa yhden asian. Verkko on paikattu kahdesti.

  - id: bedrock
    number: 37
    kind: player
    name: {en: Bedrock, fi: Peruskallio}
    attack: 3
    defence: 7
    shirt: 3
    tags: [defender, veteran]
    rarity: common
    copies: 3
    cost: 5
    flavour:
      en: The pitch was laid out around this one.
      fi: Kenttä rakennettiin aikoinaan hänen ympärilleen.

  - id: wonderkid
    number: 38
    kind: player
    name: {en: Wonderkid, fi: Ihmelapsi}
    attack: 2
    defence: 2
    shirt: 3
    tags: [forward, junior]
    rarity: uncommon
    copies: 2
    cost: 4
    script: Tällä pelaajalla on +1 hyökkäyspiste jokaista muuta pelaajaasi kohden.
    flavour:
      en: Three clubs are watching. So is the maths teacher.
      fi: Kolme seuraa on kiinnostunut. Samoin matematiikanopettaja.

  - id: star-signing
    number: 39
    kind: player
    name: {en: Star Signing, fi: Tähtihankinta}
    attack: 7
    defence: 3
    shirt: 3
    tags: [forward]
    rarity: rare
    copies: 1
    cost: 4
    script: To play this card, discard a card.
    flavour:
      en: The fee was a trailer of firewood.
      fi: Siirtosumma oli peräkärryllinen koivuklapeja.

  - id: chairman
    number: 40
    kind: player
    name: {en: Chairman, fi: Puheenjohtaja}
    attack: 4
    defence: 4
    shirt: 3
    tags: [midfielder, veteran]
    rarity: uncommon
    copies: 2
    cost: 5
    script: You win ties.
    flavour:
      en: Has the casting vote.
      fi: Äänten mennessä tasan puheenjohtajan ääni ratkaisee.

  - id: showman
    number: 41
    kind: player
    name: {en: Showman, fi: Viihdyttäjä}
    attack: 4
    defence: 1
    shirt: 3
    tags: [winger]
    rarity: rare
    copies: 1
    cost: 5
    script: Play a Supporter card from your discard pile.
    flavour:
      en: Rehearses the celebration more than the shot.
      fi: Harjoittelee enemmän tuuletuksia kuin laukauksia.

  - id: steamroller
    number: 42
    kind: player
    name: {en: Steamroller, fi: Katujyrä}
    attack: 4
    defence: 2
    shirt: 3
    tags: [midfielder]
    rarity: rare
    copies: 1
    cost: 4
    script: Remove an opposing player with less defence than this player.
    flavour:
      en: The groundsman is grateful.
      fi: Kentänhoitaja kiittää.

  - id: super-sub
    number: 43
    kind: player
    name: {en: Super-Sub, fi: Jokeri}
    attack: 5
    defence: 2
    shirt: 3
    tags: [forward]
    rarity: uncommon
    copies: 2
    cost: 5
    script: During the second half, this player has +3 attack.
    flavour:
      en: Spends the first half parking.
      fi: Ensimmäinen jakso menee parkkipaikkaa etsiessä.

  - id: top-scorer
    number: 44
    kind: player
    name: {en: Top Scorer, fi: Maalikuningas}
    attack: 6
    defence: 1
    shirt: 4
    tags: [forward, veteran]
    rarity: rare
    copies: 1
    cost: 4
    script: Tätä korttia ei voi estää.
    flavour:
      en: Four hundred goals, and will talk you through them.
      fi: Neljäsataa maalia, ja kertoo mielellään jokaisesta.

  # Weather and supporters stay on the sideline, and outlast the attack.
  - id: tailwind
    number: 45
    kind: event
    name: {en: Tailwind, fi: Myötätuuli}
    tags: [weather]
    rarity: uncommon
    copies: 2
    cost: 4
    script: Put this card on the sideline until the end of the half. Your Forwards and Wingers have +1 attack.
    flavour:
      en: The captain won the toss and licked a finger.
      fi: Kapteeni voitti arvonnan ja nuolaisi sormeaan.

  - id: downpour
    number: 46
    kind: event
    name: {en: Downpour, fi: Kaatosade}
    tags: [weather]
    rarity: uncommon
    copies: 2
    cost: 3
    script: Put this card on the sideline until the end of the half. Your Defenders and Keepers have +1 defence.
    flavour:
      en: The ball stops in the box. So does a duck.
      fi: Pallo pysähtyy boksiin. Samoin sorsa.

  - id: low-sun
    number: 47
    kind: event
    name: {en: Low Sun, fi: Matala aurinko}
    tags: [weather]
    rarity: rare
    copies: 1
    cost: 5
    script: Put this card on the sideline until the end of the half. Opposing Keepers have 0 defence.
    flavour:
      en: The cap is in the other bag.
      fi: Lippis jäi toiseen kassiin.

  - id: fog
    number: 48
    kind: event
    name: {en: Fog, fi: Hernerokkasumu}
    tags: [weather]
    rarity: rare
    copies: 1
    cost: 3
    script: Put this card on the sideline until the end of the half. While you are attacking, your opponent cannot play referee cards.
    flavour:
      en: There was a whistle, from the direction of the lake.
      fi: Jostain järven suunnalta kuului vihellys.

  - id: midnight-sun
    number: 49
    kind: event
    name: {en: Midnight Sun, fi: Yötön yö}
    tags: [weather]
    rarity: rare
    copies: 1
    cost: 5
    script: Put this card on the sideline until the end of the half. Your hand size is 1 larger.
    flavour:
      en: We play until it gets dark, in August.
      fi: Pelataan pimeään asti, eli elokuuhun.

  - id: brass-band
    number: 50
    kind: event
    name: {en: Brass Band, fi: Torvisoittokunta}
    tags: [supporter]
    rarity: uncommon
    copies: 2
    cost: 4
    script: Laita tämä kortti sivurajalle puoliajan loppuun asti. Kuviollasi on +1 hyökkäyspiste ja +1 puolustuspiste.
    flavour:
      en: They know two marches, and one is for funerals.
      fi: Ohjelmistossa on kaksi marssia, joista toinen on surumarssi.

  - id: proud-parents
    number: 51
    kind: event
    name: {en: Proud Parents, fi: Ylpeät vanhemmat}
    tags: [supporter]
    rarity: uncommon
    copies: 2
    cost: 4
    script: Laita tämä kortti sivurajalle puoliajan loppuun asti. Junioreillasi on +1 hyökkäyspiste ja +1 puolustuspiste.
    flavour:
      en: Eleven players, twenty-two head coaches.
      fi: Yksitoista pelaajaa ja kaksikymmentäkaksi päävalmentajaa.

  - id: bench-of-experts
    number: 52
    kind: event
    name: {en: Bench of Experts, fi: Huoltamon parlamentti}
    tags: [supporter]
    rarity: uncommon
    copies: 2
    cost: 4
    script: Laita tämä kortti sivurajalle puoliajan loppuun asti. Veteraaneillasi on +1 hyökkäyspiste ja +1 puolustuspiste.
    flavour:
      en: It was all better in their day, and they lost then too.
      fi: Ennen kaikki oli paremmin, vaikka hävittiin silloinkin.

  - id: heckler
    number: 53
    kind: event
    name: {en: Heckler, fi: Huutelija}
    tags: [supporter]
    rarity: rare
    copies: 1
    cost: 4
    script: Put this card on the sideline until the end of the half. Opposing Forwards have -2 attack.
    flavour:
      en: Taught their striker in the third year, and remembers.
      fi: Opetti vastustajan kärkeä ala-asteella ja muistaa kaiken.

  - id: coffee-stall
    number: 54
    kind: event
    name: {en: Coffee Stall, fi: Kenttäkahvio}
    tags: [supporter]
    rarity: rare
    copies: 1
    cost: 4
    script: Put this card on the sideline until the end of the half. The first time each attack that you play a Midfielder, draw a card.
    flavour:
      en: Refills are free. The pot has been on since May.
      fi: Santsikuppi on ilmainen. Pannu on ollut päällä toukokuusta.

  # Events for the attack. None helps a shot on the first turn much.
  - id: triangles
    number: 55
    kind: event
    name: {en: Triangles, fi: Kolmiopeli}
    rarity: uncommon
    copies: 2
    cost: 5
    script: Play only when attacking. You get +1 attack for each card you have played this attack.
    flavour:
      en: It worked with the cones.
      fi: Tötsiä vastaan tämä toimi.

  - id: bicycle-kick
    number: 56
    kind: event
    name: {en: Bicycle Kick, fi: Saksipotku}
    rarity: rare
    copies: 1
    cost: 4
    script: Play only when attacking, from turn 2. Choose one of your players. Double its attack.
    flavour:
      en: A second of glory and six weeks of physio.
      fi: Sekunti kunniaa ja kuusi viikkoa fysioterapiaa.

  - id: snap-shot
    number: 57
    kind: event
    name: {en: Snap Shot, fi: Yllätyslaukaus}
    rarity: uncommon
    copies: 2
    cost: 5
    script: Play only when attacking, from turn 2. You get +2 attack. Shoot at once.
    flavour:
      en: Nobody was more surprised than the one who hit it.
      fi: Eniten yllättyi laukoja itse.

  - id: everyone-up
    number: 58
    kind: event
    name: {en: Everyone Up, fi: Kaikki ylös}
    rarity: rare
    copies: 1
    cost: 4
    script: Play only when attacking, from turn 2. Each of your Defenders and Keepers gets attack equal to its defence. Draw a card.
    flavour:
      en: Some of them have to be shown the way.
      fi: Osalle pitää näyttää tietä.

  - id: quick-restart
    number: 59
    kind: event
    name: {en: Quick Restart, fi: Nopea vapari}
    rarity: rare
    copies: 1
    cost: 3
    script: Play only when attacking, from turn 3. To play this card, discard a card. The defending team gets no equalising turn.
    flavour:
      en: They were still arguing about who goes in the wall.
      fi: Vastustaja neuvotteli vielä muurin kokoonpanosta.

  - id: toe-poke
    number: 60
    kind: event
    name: {en: Toe Poke, fi: Kärkkäri}
    rarity: rare
    copies: 1
    cost: 4
    script: Play only when attacking, from turn 2. Roll a die. You get attack equal to the result.
    flavour:
      en: Not in any coaching manual. In most match reports.
      fi: Puuttuu valmennusoppaista, löytyy otteluraporteista.

  # Events for the defence
  - id: off-the-line
    number: 61
    kind: event
    name: {en: Off the Line, fi: Pelastus viivalta}
    rarity: uncommon
    copies: 2
    cost: 4
    script: Pelaa vain puolustaessasi. Saat +3 puolustuspistettä.
    flavour:
      en: Was only leaning on the post for a rest.
      fi: Nojaili tolppaan ihan muuten vain.

  - id: double-team
    number: 62
    kind: event
    name: {en: Double Team, fi: Tuplaus}
    rarity: rare
    copies: 1
    cost: 4
    script: Pelaa vain puolustaessasi. Valitse 2 vastustajan pelaajaa. Anna niille -2 hyökkäyspistettä.
    flavour:
      en: You take the left leg.
      fi: Ota sinä vasen jalka.

  - id: in-the-pocket
    number: 63
    kind: event
    name: {en: In the Pocket, fi: Taskussa}
    rarity: rare
    copies: 1
    cost: 3
    script: Play only when defending, before a goal attempt is declared. Choose the opposing player with the highest attack. Its attack becomes 0.
    flavour:
      en: Found that evening with the keys and a receipt.
      fi: Löytyi illalla avainten ja kuitin seasta.

  - id: clash-of-heads
    number: 64
    kind: event
    name: {en: Clash of Heads, fi: Päät yhteen}
    rarity: rare
    copies: 1
    cost: 5
    script: Each team removes its player with the highest attack.
    flavour:
      en: Both had called for it.
      fi: "Molemmat huusivat: ”Mun!”"

  - id: shirt-pull
    number: 65
    kind: event
    name: {en: Shirt Pull, fi: Paidasta repiminen}
    rarity: rare
    copies: 1
    cost: 4
    script: Pelaa vain puolustaessasi. Poista vastustajan uusin pelaaja. Saat keltaisen kortin.
    flavour:
      en: It is customary to wait until full time.
      fi: Paidat on tapana vaihtaa vasta pelin jälkeen.

  # Events for either end
  - id: hamstring
    number: 66
    kind: event
    name: {en: Hamstring, fi: Takareisi}
    rarity: rare
    copies: 1
    cost: 4
    script: To play this card, discard 2 cards. Remove a random opposing player.
    flavour:
      en: The warm-up was getting out of the car.
      fi: Alkulämmittelynä oli autosta nouseminen.

  - id: flip-chart
    number: 67
    kind: event
    name: {en: Flip Chart, fi: Fläppitaulu}
    rarity: rare
    copies: 1
    cost: 5
    script: "Choose one: you get +2 attack; or you get +3 defence; or draw a card."
    flavour:
      en: Page two is last year's raffle.
      fi: Seuraavalla sivulla on viime vuoden arpajaistulokset.

  - id: fresh-legs
    number: 68
    kind: event
    name: {en: Fresh Legs, fi: Tuoreet jalat}
    rarity: rare
    copies: 1
    cost: 4
    script: Nosta kortti. Poista kädestäsi enintään 2 korttia ja nosta sitten yhtä monta korttia.
    flavour:
      en: Fresh is a strong word.
      fi: Tuore on vahva sana.

  - id: open-training
    number: 69
    kind: event
    name: {en: Open Training, fi: Avoimet treenit}
    rarity: rare
    copies: 1
    cost: 5
    script: Look at the top 4 cards of the deck. Put one into your hand and the rest on the bottom.
    flavour:
      en: Four came. One was looking for the flea market.
      fi: Neljä tuli. Yksi etsi kirpputoria.

  - id: better-offer
    number: 70
    kind: event
    name: {en: Better Offer, fi: Parempi tarjous}
    rarity: rare
    copies: 1
    cost: 4
    script: To play this card, discard a card. Move an opposing Junior to your formation.
    flavour:
      en: Petrol money and the top bench in the sauna.
      fi: Bensarahat ja paikka ylälauteella.

  - id: school-run
    number: 71
    kind: event
    name: {en: School Run, fi: Koulukyyti}
    rarity: uncommon
    copies: 2
    cost: 4
    script: Put a new Little Brother into your formation.
    flavour:
      en: There is always one more in the back.
      fi: Takapenkiltä löytyy aina vielä yksi.

  - id: comeback
    number: 72
    kind: event
    name: {en: Comeback, fi: Paluu kentille}
    rarity: rare
    copies: 1
    cost: 3
    script: To play this card, discard a card. Play a Keeper from your discard pile.
    flavour:
      en: The third farewell match went so well.
      fi: Kolmas jäähyväisottelu meni niin hyvin.

  - id: liniment
    number: 73
    kind: event
    name: {en: Liniment, fi: Linimentti}
    rarity: rare
    copies: 1
    cost: 4
    script: Choose one of your Veterans. Keep it for the next attack. Draw a card.
    flavour:
      en: The bottle has a horse on it.
      fi: Pullon kyljessä on hevosen kuva.

  - id: second-youth
    number: 74
    kind: event
    name: {en: Second Youth, fi: Toinen nuoruus}
    rarity: rare
    copies: 1
    cost: 4
    script: Your Veterans count double this attack.
    flavour:
      en: Tomorrow they will take the stairs backwards.
      fi: Huomenna portaat mennään takaperin.

  - id: time-wasting
    number: 75
    kind: event
    name: {en: Time-Wasting, fi: Ajanpeluu}
    rarity: rare
    copies: 1
    cost: 4
    script: Vastustaja ei voi pelata tapahtumakortteja tässä hyökkäyksessä.
    flavour:
      en: The other lace has come undone as well.
      fi: Toinenkin kengännauha pääsi aukeamaan.

  - id: padlock
    number: 76
    kind: event
    name: {en: Padlock, fi: Munalukko}
    rarity: rare
    copies: 1
    cost: 4
    script: Remove all cards on your opponent's sideline.
    flavour:
      en: The caretaker goes home at eight.
      fi: Vahtimestari lähtee kotiin kahdeksalta.

  # Referee cards
  - id: advantage
    number: 77
    kind: referee
    name: {en: Advantage, fi: Hyöty}
    rarity: rare
    copies: 1
    cost: 3
    script: Play when your opponent's shot is saved. You get an extra attack.
    flavour:
      en: Could not find the whistle in time.
      fi: Pilli ei löytynyt ajoissa.

  - id: stopped-watch
    number: 78
    kind: referee
    name: {en: Stopped Watch, fi: Pysähtynyt kello}
    rarity: rare
    copies: 1
    cost: 4
    script: Play at the end of the half. You get an extra attack.
    flavour:
      en: It has been the forty-fourth minute for a while.
      fi: Neljäskymmenesneljäs minuutti on kestänyt jo tovin.

  - id: foul-throw
    number: 79
    kind: referee
    name: {en: Foul Throw, fi: Väärä heitto}
    rarity: uncommon
    copies: 2
    cost: 4
    script: Play when your opponent plays an event card. Cancel it unless they discard 2 cards.
    flavour:
      en: The one law that this referee knows by heart.
      fi: Ainoa sääntö, jonka tuomari osaa ulkoa.

  - id: no-shin-pads
    number: 80
    kind: referee
    name: {en: No Shin Pads, fi: Säärisuojat puuttuvat}
    rarity: uncommon
    copies: 2
    cost: 4
    script: Pelaa, kun vastustaja pelaa juniorin. Palauta se hänen käteensä. Nosta kortti.
    flavour:
      en: A folded parish magazine does not count.
      fi: Taiteltu seurakuntalehti ei kelpaa.

  - id: magic-sponge
    number: 81
    kind: referee
    name: {en: Magic Sponge, fi: Taikasieni}
    rarity: rare
    copies: 1
    cost: 4
    script: |-
      Play when one of your players is removed. Return it to your hand instead.
      Play at the start of your turn. Draw a card.
    flavour:
      en: The same bucket since the club was founded.
      fi: Sama ämpäri seuran perustamisesta asti.

  - id: encroachment
    number: 82
    kind: referee
    name: {en: Encroachment, fi: Varaslähtö}
    rarity: rare
    copies: 1
    cost: 5
    script: Play when you shoot. Give the opposing player with the lowest defence -3 defence.
    flavour:
      en: The wall moved. Breathed, anyway.
      fi: Muuri liikkui. Tai ainakin hengitti.

  - id: into-the-book
    number: 83
    kind: referee
    name: {en: Into the Book, fi: Nimi vihkoon}
    rarity: uncommon
    copies: 2
    cost: 3
    script: Pelaa, kun vastustaja pelaa puolustajan. Anna sille -2 puolustuspistettä. Vastustaja saa keltaisen kortin.
    flavour:
      en: No need to spell it.
      fi: Nimeä ei tarvitse enää tavata.

  - id: short-paces
    number: 84
    kind: referee
    name: {en: Short Paces, fi: Lyhyet askeleet}
    rarity: uncommon
    copies: 2
    cost: 4
    script: Pelaa, kun vastustaja laukoo. Saat +2 puolustuspistettä.
    flavour:
      en: Nine metres, by a very small referee.
      fi: Yhdeksän metriä hyvin lyhyen tuomarin mitalla.

  - id: slow-whistle
    number: 85
    kind: referee
    name: {en: Slow Whistle, fi: Hidas pilli}
    rarity: rare
    copies: 1
    cost: 4
    script: Play when your opponent declares a goal attempt. Draw a card. Play a Defender from your hand.
    flavour:
      en: Everybody ready? You at the back?
      fi: Ovatko kaikki valmiina? Myös siellä takana?

  - id: ball-in-the-lake
    number: 86
    kind: referee
    name: {en: Ball in the Lake, fi: Pallo järvessä}
    rarity: rare
    copies: 1
    cost: 4
    script: Play at the start of your turn. Shuffle your hand into the deck, then draw 5 cards.
    flavour:
      en: The home team provides the rowing boat.
      fi: Kotijoukkue järjestää soutuveneen.

  - id: ineligible
    number: 87
    kind: referee
    name: {en: Ineligible, fi: Edustuskelvoton}
    rarity: rare
    copies: 1
    cost: 4
    script: Play when your opponent plays a player with attack 5 or more. Remove it from the match. Draw a card.
    flavour:
      en: The licence is in the name of a Labrador.
      fi: Pelipassi on labradorinnoutajan nimellä.
