"""What each step of a script does."""
