"""Writes a script as the text that its card prints."""
