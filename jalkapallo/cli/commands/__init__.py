"""One module a command: its options, the call, and what it prints."""
