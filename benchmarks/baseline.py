"""The bot to measure against: bare discord.py, one die, one embed, nothing stored."""

import random

import discord
from discord import app_commands


def run() -> None:
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
    tree = app_commands.CommandTree(client)

    @tree.command()
    async def attempt(
        interaction: discord.Interaction, problem: str, skill: str, story: str
    ) -> None:
        text = f"{story}\nAttempting {problem} with {skill}\nDice result {random.randint(1, 10)}"
        await interaction.response.send_message(embed=discord.Embed(description=text))

    client.run("stand-in", log_handler=None)
