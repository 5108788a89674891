"""The /character commands."""

from collections.abc import Iterable
from dataclasses import replace

import discord
from discord import app_commands

from cogs.characters import cards
from cogs.ui.card import Reply, privately, publicly
from cogs.ui.characters import any_character, playable_character, suggest_characters
from cogs.ui.commands import Options, Suggestion, served, suggests
from cogs.ui.markup import bold
from engine.characters import service
from engine.characters.service import Edits
from engine.refusal import Refusal
from engine.session import Session

group = app_commands.Group(name="character", description="Make and manage characters")

_SHEET_OPTIONS = app_commands.describe(
    skills="Like: Speed E, Martial Arts D, Haggling C (Social), Petal Burst B (Obstacle, doubled)",
    level="From 1 to 50, for duels that use levels",
    pool="Dice in a skirmish, from 1 to 10",
    avatar="The https address of a picture",
    npc="A character that the GMs run (GM)",
)


@suggests
async def own_character(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    own = session.server.characters_of(session.player.number, retired=True)
    return suggest_characters(session, typed, own)


@group.command()
@_SHEET_OPTIONS
@served
async def create(
    session: Session,
    name: str,
    skills: str | None = None,
    level: int | None = None,
    pool: int | None = None,
    avatar: str | None = None,
    npc: bool | None = None,
) -> Reply:
    """Make a character.

    Args:
        name: The character's name
    """
    edits = Edits(skills=skills, level=level, pool=pool, avatar=avatar, npc=npc)
    created = service.create(session, name, edits)
    return publicly(replace(await cards.sheet(session, created.number), title="New character"))


@group.command()
@_SHEET_OPTIONS
@app_commands.autocomplete(character=playable_character)
@served
async def edit(
    session: Session,
    character: str,
    name: str | None = None,
    skills: str | None = None,
    level: int | None = None,
    pool: int | None = None,
    avatar: str | None = None,
    npc: bool | None = None,
    remove: str | None = None,
) -> Reply:
    """Change a sheet. What you give is merged into what is there.

    Args:
        character: Whose sheet
        name: A new name, which its games and scores follow
        remove: What to drop from the sheet, like: Speed, Haggling
    """
    edits = Edits(
        name=name, skills=skills, level=level, pool=pool, avatar=avatar, npc=npc, remove=remove
    )
    edited = service.edit(session, character, edits)
    card = await cards.sheet(session, edited.number)
    note = "A running event keeps the skills that a character joined it with."
    text = [note if skills or remove else None, *card.text]
    return publicly(replace(card, title="Sheet changed", text=text))


@group.command()
@app_commands.autocomplete(character=any_character)
@served
async def show(session: Session, character: str | None = None) -> Reply:
    """Show a character's sheet.

    Args:
        character: Whose sheet; your own by default
    """
    return publicly(await cards.sheet(session, service.choose(session, character).number))


@group.command(name="list")
@served
async def list_(session: Session, player: discord.Member | None = None) -> Reply:
    """List the server's characters, your own first.

    Args:
        player: Only this member's
    """
    if player is None:
        return publicly(await cards.roster(session, cards.EVERYONE))
    if player.id not in session.server.users:
        raise Refusal(f"{player.display_name} has no characters yet.")
    return publicly(await cards.roster(session, session.server.users[player.id].number))


@group.command()
@app_commands.autocomplete(character=own_character)
@served
async def use(session: Session, character: str) -> Reply:
    """Choose the character that your commands mean. It also brings back a retired one.

    Args:
        character: One of yours
    """
    chosen = service.use(session, character)
    return privately(
        f"Where several of your characters fit, your commands now mean {bold(chosen.name)}."
    )


@group.command()
@app_commands.autocomplete(character=playable_character)
@served
async def retire(session: Session, character: str) -> Reply:
    """Put a character away. Its record and its running games stay.

    Args:
        character: Whom to retire
    """
    card = await cards.sheet(session, service.retire(session, character).number)
    text = "Their record and their running games stay. `/character use` brings them back."
    return publicly(replace(card, title="Retired", text=[text], sections=()))
