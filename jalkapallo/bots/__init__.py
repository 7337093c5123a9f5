"""Bots, which choose a move from a view and nothing else."""
