"""The /character commands."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from cogs.characters import cards, pictures, review
from cogs.pipeline.character_option import any_character, playable_character, suggest_characters
from cogs.pipeline.commands import Options, Suggestion, described, served, suggests
from cogs.ui.card import Button, Reply, privately, publicly
from cogs.ui.markup import bold, escape
from engine.characters import access, service
from engine.characters.service import Edits
from engine.core.sheet import Character, Sheet, as_proposed
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words

group = app_commands.Group(name="character", description="Make and manage characters")

_SHEET_OPTIONS = described(
    skills="Like: Speed E, Haggling C (Social), Petal Burst B (Obstacle, doubled). See /rules show",
    level="From 1 to 50, for duels that use levels",
    pool="Dice in a skirmish, from 1 to 10",
    scores="Private, for diceless play. Like: Nanotech 6, Soldier 7, Locality (Tao) 5",
    values="Private: Core Values, like: Loyalty 3, Freedom 5",
    themes="Private: Themes, like: Intrigue, Wonder",
    avatar="The https address of a picture",
    npc="A character that the GMs run (GM)",
    picture="Upload a picture: PNG, JPEG, WebP or GIF, up to 10 MB. It is posted, cut to a square",
    description="Who they are, for everyone to read, in up to 2,000 characters; or none",
)


@suggests
async def own_character(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    own = session.server.characters_of(session.player.number, retired=True)
    return suggest_characters(session, typed, own)


@group.command()
@_SHEET_OPTIONS
async def create(
    interaction: discord.Interaction,
    name: str,
    skills: str | None = None,
    level: int | None = None,
    pool: int | None = None,
    scores: str | None = None,
    values: str | None = None,
    themes: str | None = None,
    avatar: str | None = None,
    npc: bool | None = None,
    picture: discord.Attachment | None = None,
    description: str | None = None,
) -> None:
    """Make a character.

    Args:
        name: The character's name
    """
    edits = Edits(
        skills=skills,
        level=level,
        pool=pool,
        scores=scores,
        values=values,
        themes=themes,
        avatar=avatar,
        npc=npc,
        description=description,
    )

    async def show(session: Session, created: Character) -> Reply:
        return await _sheet(session, created, "New character", private=bool(created.sheet.private))

    def change(session: Session, edits: Edits) -> pictures.Changed:
        return pictures.Changed(service.create(session, name, edits), show)

    await pictures.serve_change(interaction, change, edits, picture)


@group.command()
@_SHEET_OPTIONS
@app_commands.autocomplete(character=playable_character)
async def edit(
    interaction: discord.Interaction,
    character: str,
    name: str | None = None,
    skills: str | None = None,
    level: int | None = None,
    pool: int | None = None,
    scores: str | None = None,
    values: str | None = None,
    themes: str | None = None,
    avatar: str | None = None,
    npc: bool | None = None,
    remove: str | None = None,
    picture: discord.Attachment | None = None,
    description: str | None = None,
) -> None:
    """Change a sheet. What you give is merged into what is there.

    Args:
        character: Whose sheet
        name: A new name, which its games and scores follow
        remove: What to drop from the sheet, like: Speed, Soldier, Loyalty
    """
    edits = Edits(
        name=name,
        skills=skills,
        level=level,
        pool=pool,
        scores=scores,
        values=values,
        themes=themes,
        avatar=avatar,
        npc=npc,
        remove=remove,
        description=description,
    )

    def change(session: Session, edits: Edits) -> pictures.Changed:
        before = as_proposed(service.find(session, character)).sheet
        # Anyone can read the options of a command that is answered in public.
        private = bool(scores or values or themes or (remove and before.private))
        show = partial(_edited_sheet, before=before, private=private)
        return pictures.Changed(service.edit(session, character, edits), show)

    await pictures.serve_change(interaction, change, edits, picture)


async def _edited_sheet(session: Session, of: Character, *, before: Sheet, private: bool) -> Reply:
    title = "Edits sent for approval" if of.proposal else "Sheet changed"
    reskilled = of.sheet.skills != before.skills and not of.proposal
    return await _sheet(
        session, of, title, cards.KEEPS_SKILLS if reskilled else None, private=private
    )


@group.command()
@app_commands.autocomplete(character=any_character)
@served
async def show(session: Session, character: str | None = None, public: bool = False) -> Reply:
    """Show a character's sheet. Its private part is shown only to its player and the GMs.

    Args:
        character: Whose sheet; your own by default
        public: Show it to the channel, without its private part
    """
    shown = service.choose(session, character)
    more = bool(shown.sheet.private or shown.proposal)
    private = more and not public and access.has_charge_of(session.person(), shown.number)
    return await _sheet(session, shown, private=private)


async def _sheet(
    session: Session, of: Character, title: str = "", note: str | None = None, *, private: bool
) -> Reply:
    card = await (cards.whole_sheet if private else cards.sheet)(session, of.number)
    card = replace(card, title=title, text=[note, *card.text])
    if of.proposal or not of.approved:
        to_review = Button("Review (GM)", review.review.id(of.number))
        card = replace(card, controls=[to_review, *card.controls])
    return privately(card) if private else publicly(card)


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
    text = "Their record and their running games stay. My characters, in /play, brings them back."
    return publicly(replace(card, title="Retired", text=[text], sections=(), controls=()))


@group.command()
@app_commands.autocomplete(character=playable_character)
@served
async def transfer(
    session: Session, character: str, player: discord.Member, reason: str | None = None
) -> Reply:
    """Hand a character to another player, with its games and scores.

    Args:
        character: One of yours; a GM may hand over any
        player: Who plays it from now on
        reason: Why, for everyone to read
    """
    if player.bot:
        raise Refusal("A bot cannot play a character. Choose a member.")
    given, why = service.find(session, character), words.reason(reason)
    former = session.server.players[given.player]
    heir = session.meet(player.id, player.display_name)
    service.transfer(session, given, heir)
    told = f"From {escape(former.name)} to {bold(heir.name)}, with its games and scores."
    return publicly(review.notice(session, given, "Character transferred", told, why))


@group.command()
@app_commands.autocomplete(character=review.waiting_character)
@served
async def approve(
    session: Session, character: str | None = None, reject: bool = False, reason: str | None = None
) -> Reply:
    """Approve or reject a sheet's changes, or see all that wait (GM).

    Args:
        character: Whose sheet; leave it out to read what has changed first
        reject: Turn the changes down
        reason: Why, for everyone to read
    """
    if character is None:
        return privately(await review.queue(session))
    return review.decide(session, service.find(session, character), not reject, reason)
