"""The present as one team knows it (H13). The events say what it knows of the past."""
