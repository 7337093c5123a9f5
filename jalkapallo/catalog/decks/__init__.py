"""A team's own deck: its list, its code, its rules and its odds."""
