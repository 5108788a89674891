"""/character import and /character export."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import AsyncExitStack, suppress

import discord
from discord import app_commands

from cogs.pipeline.answer import UNREACHABLE
from cogs.pipeline.character_option import any_character
from cogs.pipeline.commands import served
from cogs.pipeline.files import download, fetch
from cogs.pipeline.host import caller_of, host_of
from cogs.pipeline.serve import Handler, Later, Prepared, serve
from cogs.pipeline.uploads import turn_to_upload
from cogs.ui.card import Card, File, Reply, Tone, lines, privately
from cogs.ui.markup import clip, escape
from engine.characters import access, service
from engine.characters.roster import document
from engine.characters.roster.model import Roster
from engine.characters.roster.service import Imported, importing, read_in_slices
from engine.characters.roster.steps import in_slices
from engine.core.server import Player
from engine.core.sheet import as_proposed
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.slices import gathered
from engine.text.words import count, fold, listed

_LOOK_UPS = 60
"""Discord's gateway takes 120 requests a minute, for all servers together."""
_REPORT = 1500


@app_commands.command(name="import")
async def import_(interaction: discord.Interaction, file: discord.Attachment) -> None:
    """Make or update many characters from a file: all of them, or none.

    Args:
        file: CSV, TSV, xlsx or our JSON, with name, skill and rank, or a column for each skill
    """
    held = AsyncExitStack()

    async def prepare() -> Handler:
        await held.enter_async_context(turn_to_upload(caller_of(interaction).server))
        roster = await read_in_slices(await fetch(file))
        members = await _members(
            interaction, (listing.player for listing in roster.listings.values())
        )

        async def handler(session: Session) -> Later:
            imported = await in_slices(importing(session, roster, members))
            players = [session.server.players[each.character.player] for each in imported]
            return Later(lambda: _report(roster, imported, players))

        return handler

    async with held:
        await serve(interaction, Prepared(prepare), secret=True)


async def _members(
    interaction: discord.Interaction, players: Iterable[str]
) -> dict[str, tuple[int, str]]:
    """Ask Discord about the players that a GM's file names, unless the bot knows them."""
    async with host_of(interaction).referee.session(caller_of(interaction)) as session:
        known = {n for p in session.server.users.values() for n in (fold(p.name), str(p.user))}
        known.add("")
        unknown = [
            typed for typed in dict.fromkeys(players) if fold(typed).strip("<@!>") not in known
        ]
        if not session.is_gm:
            return {
                typed: (interaction.user.id, "")
                for typed in unknown
                if fold(typed).lstrip("@") == interaction.user.name
            }
    if len(unknown) > _LOOK_UPS:
        raise Refusal(f"I can look up {_LOOK_UPS} new players at a time. Split the file.")
    assert interaction.guild is not None
    found = {}
    for typed in unknown:
        with suppress(*UNREACHABLE):
            if (
                member := await _member(interaction.guild, fold(typed).strip("<@!>"))
            ) and not member.bot:
                found[typed] = (member.id, member.display_name)
    return found


async def _member(guild: discord.Guild, wanted: str) -> discord.Member | None:
    if re.fullmatch("[0-9]{15,20}", wanted):
        return await guild.fetch_member(int(wanted))
    members = await guild.query_members(wanted[:32], limit=25, cache=False)
    matches = [m for m in members if fold(m.name) == wanted]
    matches = matches or [m for m in members if fold(m.display_name) == wanted]
    return matches[0] if len(matches) == 1 else None


async def _report(roster: Roster, imported: list[Imported], players: list[Player]) -> Reply:
    def line(each: Imported, player: Player) -> str:
        character = as_proposed(each.character)
        sheet = character.sheet
        numbers = [
            f"{n} {value}" for n, value in (("level", sheet.level), ("pool", sheet.pool)) if value
        ]
        parts = [*(skill.written for skill in sheet.skills), *numbers, *map(str, sheet.private)]
        state = each.change + ", retired until /character use" * character.retired
        return f"{character.name} ({player.name}, {state}): {', '.join(parts)}"

    changes = Counter(each.change for each in imported)
    waiting = any(each.character.proposal or not each.character.approved for each in imported)
    read = "\n".join(await gathered(map(line, imported, players)))
    fits = len(read) <= _REPORT
    card = Card(
        f"Read {count(len(imported), 'character')}: "
        + ", ".join(f"{n} {change}" for change, n in changes.items()),
        [
            lines(f"The file is {roster.form}.", clip(escape("\n".join(roster.notes)), 900)),
            escape(read) if fits else "The attached file lists them.",
            "A GM has yet to approve them, with `/character approve`." if waiting else None,
        ],
        tone=Tone.GOOD,
        file=None if fits else File("imported.txt", read.encode("utf-8-sig")),
    )
    return privately(card)


@app_commands.command()
@app_commands.autocomplete(character=any_character)
@served
async def export(session: Session, character: str | None = None, everyone: bool = False) -> Later:
    """Download characters as a file that /character import reads.

    Args:
        character: Just this one; all of your own by default
        everyone: All the server's, each with its player; for GMs
    """
    server, person = session.server, session.person()
    if everyone:
        person.require_gm("export everyone's characters")
        chosen = [c for c in server.characters.values() if not c.retired]
    else:
        chosen = [service.find(session, character)] if character else session.own_characters()
    if not chosen:
        raise Refusal("There are no characters to export. Make one with /character create.")
    readable = [access.has_charge_of(person, c.number) for c in chosen]
    users = [server.players[c.player].user if everyone else None for c in chosen]

    async def make() -> Reply:
        exported = list(zip(chosen, readable, users, strict=True))
        entries = (document.entry(c, private=whole, user=user) for c, whole, user in exported)
        withheld = listed(c.name for c, whole, _ in exported if not whole and c.sheet.private)
        note = withheld and f"It lacks the private part of the sheet of {escape(withheld)}."
        content = await in_slices(document.writing(entries))
        return await asyncio.to_thread(download, session, "characters.json", content, note)

    return Later(make)
