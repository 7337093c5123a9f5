"""Every fault that can be found in a script's tree before a match."""
