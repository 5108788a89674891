"""The games that the bot runs, in the order of /help."""

from cogs import characters, duel, problems

GAMES = (problems.COG, duel.COG, characters.COG)
