"""Card files and the database made of them: reading, checking, searching, and decks."""
