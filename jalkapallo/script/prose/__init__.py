"""Rules text: what the two languages share, and the words of each."""
