- id: jalkapallo-validate
  name: jalkapallo validate
  description: Check card sets, variants, deck lists, scenarios and logs.
  language: python
  # The whole project, because a change to one card can break a deck or a scenario elsewhere.
  entry: jalkapallo validate .
  pass_filenames: false
  files: (?i)\.(ya?ml|json|csv|tsv|xlsx|ods|deck|jsonl|jsonl\.gz)$
