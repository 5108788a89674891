"""What Discord sees: commands, cards and buttons."""
