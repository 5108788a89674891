"""What the member who gives a command may do in the server's channels."""

import discord

from engine.core.caller import Access


def access_of(interaction: discord.Interaction, channel: int) -> Access:
    """Discord says so for the command's own channel. For others it is worked out from the cache."""
    member, here = interaction.user, interaction.channel
    if channel == interaction.channel_id:
        return _access(interaction.permissions, here)
    assert isinstance(member, discord.Member)
    guild = interaction.client.get_guild(member.guild.id)
    known = guild.get_channel_or_thread(channel) if guild else None
    if known is None or (isinstance(known, discord.Thread) and known.parent is None):
        is_parent = isinstance(here, discord.Thread) and here.parent_id == channel
        return Access.WRITE if is_parent else Access.UNKNOWN
    granted = known.permissions_for(member)
    if not granted.view_channel:
        return Access.NONE
    if isinstance(known, discord.Thread) and known.is_private() and not granted.manage_threads:
        return Access.UNKNOWN  # without an intent, the bot is not told who is in it
    return _access(granted, known)


def _access(granted: discord.Permissions, channel: object) -> Access:
    if isinstance(channel, discord.Thread):
        writes = granted.send_messages_in_threads and (granted.manage_threads or not channel.locked)
    else:
        writes = granted.send_messages
    return Access.WRITE if writes else Access.READ
