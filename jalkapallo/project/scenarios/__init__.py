"""The tests that a designer writes without Python."""
