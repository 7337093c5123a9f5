"""The edits that bring a card into line."""
