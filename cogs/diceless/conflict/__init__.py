"""Conflicts: their commands, cards and buttons."""
