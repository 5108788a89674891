"""The real bot in SimCord's simulated Discord, with a table of players to look through."""
