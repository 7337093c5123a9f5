"""The steps: all that the language knows of each."""
