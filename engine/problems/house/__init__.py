"""A server's house rules: their file, and what changing them does to its sheets."""
