"""Renown between events: the standings, and spending it."""
