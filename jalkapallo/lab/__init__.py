"""Many matches, and what they tell: simulation, balance, tuning and deck search."""
