"""What a team cannot see, and what it may guess of it."""
