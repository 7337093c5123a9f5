"""Searching for a strong legal deck."""
