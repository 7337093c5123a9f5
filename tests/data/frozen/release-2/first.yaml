format: 1
id: first
tags:
  youth: {en: Youth, fi: Nuori}
tag_words:
  youth: {plural: Youths, forms: [nuoren, nuorta, nuoria], also: [Junior], kinds: [player]}
own_wording: true
cards:
  - {name: {en: Paper Boy, fi: Lehdenjakaja}, kind: player, attack: 2, defence: 1, shirt: 1, tags: [youth], copies: 20, cost: 2}
  - {name: Coach, kind: player, attack: 1, defence: 1, shirt: 1, copies: 6, cost: 4, script: Your Juniors get +1 attack.}
  - {name: Flag, kind: referee, copies: 2, cost: 3, script: "Pelaa, kun vastustaja tekee maalin. Maali hylätään."}
