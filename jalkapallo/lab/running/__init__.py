"""Playing many matches, here or elsewhere."""
