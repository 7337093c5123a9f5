"""How card text is declared and parsed. The phrases themselves are in `steps/` and `read/`."""
