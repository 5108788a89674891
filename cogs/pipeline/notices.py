"""The private word that follows a reply, where the bot cannot post as a game needs."""

from collections.abc import Collection
from dataclasses import replace

import discord

from cogs.pipeline import permissions
from cogs.pipeline.host import host_of
from cogs.ui.card import Card, Tone
from cogs.ui.presenter import PRESENTERS
from engine.runtime.session import Session
from engine.text.words import listed


def notice(interaction: discord.Interaction, session: Session) -> Card | None:
    """At a game's start, and for as long as posts that concern the caller are held up."""
    caller, courier = session.caller, host_of(interaction).courier
    if caller.manages_server and not permissions.is_member(interaction):  # they can mend it
        return permissions.explained(interaction, permissions.lacks(interaction))
    if blocked := courier.blocked(caller.server):
        concerned = {caller.here, *(owed.channel for owed in session.owed)}
        if held_up := concerned & blocked:
            return _held_up(interaction, held_up)
    for scene in session.played:
        if scene.entry.number == 1 and not (scene.game.rules.aside or scene.state.over):
            needs_all = PRESENTERS[scene.game.rules.kind].pins_board
            voiced = session.server.setup.posting == "character"
            venue = session.server.games[scene.game.number].channel
            afar = None if venue == caller.channel else venue
            if afar:
                lacking = permissions.lacks_afar(interaction, afar, webhooks_too=voiced)
            else:
                lacking = permissions.lacks(interaction, webhooks_too=voiced)
            if missing := [lack for lack in lacking if lack.blocks or needs_all]:
                return permissions.explained(interaction, missing, afar)
    return None


def waiting_in(channels: Collection[int]) -> str:
    names = listed(f"<#{channel}>" for channel in sorted(channels))
    return f"**Posts are waiting for {names},** where I may not write. They follow once I may."


def _held_up(interaction: discord.Interaction, channels: set[int]) -> Card:
    card = Card(tone=Tone.WARNING)
    if interaction.channel_id in channels:
        if missing := [lack for lack in permissions.lacks(interaction) if lack.blocks]:
            card = permissions.explained(interaction, missing)
        else:  # the news that this has been mended may never have come
            host_of(interaction).retry(interaction.guild_id or 0, interaction.channel_id)
    return replace(card, text=[waiting_in(channels), *card.text])
