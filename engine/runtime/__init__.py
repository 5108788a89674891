"""Playing: one session at a time for each server, from a move to its commit."""
