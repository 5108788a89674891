"""Tasks: their commands, cards and buttons."""
