"""Match logs: writing, reading, folding and verifying."""
