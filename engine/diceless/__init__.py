"""Diceless play: tasks, secrets, Twists and three-exchange conflicts."""
