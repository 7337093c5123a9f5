"""A match with seats: who answers, and the way back."""
