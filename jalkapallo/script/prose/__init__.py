"""The words for cards, numbers and conditions, out of which each step makes its clause."""
