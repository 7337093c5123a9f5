"""How each kind of result looks in a terminal."""
