"""The rule sheet: attacks, turns and moments, and why a move is refused."""
