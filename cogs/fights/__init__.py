"""The cards, buttons and commands that duels and skirmishes share."""
