"""Reads card text, in English and in Finnish. Each step's own phrases are in `steps/`."""
