"""Estimates, their intervals, and the verdicts that they allow."""
