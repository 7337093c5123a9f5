"""The steps. Each file has all that the language knows of one: its facts, faults and words."""
