"""The commands that belong to no one game."""

from cogs.games import GAMES
from cogs.general.guide import help_
from cogs.general.setup import setup
from cogs.ui import results
from cogs.ui.commands import Cog

__all__ = ["COGS", "results"]

COGS = (*GAMES, Cog([help_, setup]))
