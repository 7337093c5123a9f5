"""The rules at work: a move is judged, events follow, and the table changes."""
