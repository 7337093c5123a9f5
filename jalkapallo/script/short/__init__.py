"""The short form of a script. It is frozen: what it accepts keeps its meaning for good."""
