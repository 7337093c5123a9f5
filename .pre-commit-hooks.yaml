- id: jalkapallo-validate
  name: jalkapallo validate
  description: Check card sets, variants, deck lists, scenarios and logs.
  language: python
  # The whole project, because a change to one card can break a deck or a scenario elsewhere.
  entry: jalkapallo validate .
  pass_filenames: false
  # pre-commit matches no deleted file, and deleting a card set breaks its decks.
  always_run: true
