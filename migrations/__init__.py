"""Alembic's scripts. The bot runs them itself whenever it starts."""
