"""The games and their storage. Nothing in here knows Discord."""
