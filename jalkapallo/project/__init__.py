"""A designer's folder as a whole: validation, scenarios and the starter project."""
