id: summer
name: {en: Summer Tour, fi: Kesäkiertue}
cards:
  - {name: {en: Beach Ball, fi: Rantapallo}, kind: event, cost: 1, script: draw 1}
