"""Many matches at a time: simulation, balance, tuning and deck search."""
