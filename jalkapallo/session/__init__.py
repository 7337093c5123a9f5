"""A match with seats: what a team is asked, who answers, and the way back."""
