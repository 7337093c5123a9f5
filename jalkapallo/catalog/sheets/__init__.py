"""Spreadsheets as card sets."""
