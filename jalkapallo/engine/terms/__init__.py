"""The parts of a script that only read the table: cards, numbers, conditions and bonuses."""
