"""What the member who gives a command may do in the server's channels."""

from typing import Any

import discord

from engine.core.caller import Access, Mention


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


def may_read_back(interaction: discord.Interaction, channel: int) -> tuple[bool, bool]:
    """Whether the member may read a channel's past messages, and whether the bot may."""
    is_hidden = access_of(interaction, channel) in (Access.NONE, Access.UNKNOWN)
    if is_hidden or not (granted := _theirs_and_ours(interaction, channel)):
        return False, False
    theirs, ours = granted
    return theirs.read_message_history, ours.view_channel and ours.read_message_history


def _theirs_and_ours(
    interaction: discord.Interaction, channel: int
) -> tuple[discord.Permissions, discord.Permissions] | None:
    """The member's permissions in a channel and the bot's, if the bot knows of it."""
    if channel == interaction.channel_id:
        return interaction.permissions, interaction.app_permissions
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    if not (guild and (place := guild.get_channel_or_thread(channel))):
        return None
    assert isinstance(interaction.user, discord.Member)
    return place.permissions_for(interaction.user), place.permissions_for(guild.me)


def _access(granted: discord.Permissions, channel: object) -> Access:
    if isinstance(channel, discord.Thread):
        writes = granted.send_messages_in_threads and (granted.manage_threads or not channel.locked)
    else:
        writes = granted.send_messages
    return Access.WRITE if writes else Access.READ


def mention_of(interaction: discord.Interaction, role: int, channel: int) -> Mention:
    """Anyone may ping a role that is open to it. Any other takes Mention Everyone."""
    data: Any = interaction.data
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    if sent := data.get("resolved", {}).get("roles", {}).get(str(role)):
        is_open = sent["mentionable"]
    elif known := guild and guild.get_role(role):
        is_open = known.mentionable
    else:
        return Mention.FORBIDDEN
    if is_open:
        return Mention.PINGS
    if not (granted := _theirs_and_ours(interaction, channel)):
        return Mention.FORBIDDEN
    theirs, ours = granted
    if not theirs.mention_everyone:
        return Mention.FORBIDDEN
    return Mention.PINGS if ours.mention_everyone else Mention.SILENT
