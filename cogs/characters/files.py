"""Characters from a file and to one: /character import and export, and their buttons."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import Literal

import discord
from discord import ButtonStyle, app_commands

from cogs.characters import casting, creating
from cogs.characters.importing import bring_in
from cogs.characters.members import members_named
from cogs.pipeline.actions import button, errand
from cogs.pipeline.character_option import any_character
from cogs.pipeline.commands import served
from cogs.pipeline.files import download, fetch, only_upload
from cogs.pipeline.host import caller_of, rules_at
from cogs.pipeline.offers import Offer, Shelf
from cogs.pipeline.serve import Handler, Later, Prepared, serve
from cogs.pipeline.uploads import turn_to_upload
from cogs.ui.card import Button, Card, Reply, lines, privately
from cogs.ui.characters import IMPORT
from cogs.ui.forms import Form, Note, Upload
from cogs.ui.markup import escape
from engine import limits
from engine.characters import access, service
from engine.characters.roster import document, spreadsheet
from engine.characters.roster.model import NoRoster
from engine.characters.roster.proxies import Cast
from engine.characters.roster.service import read_upload, upload_check
from engine.characters.roster.spreadsheet import Exported
from engine.characters.roster.steps import Steps, in_slices
from engine.core.sheet import Character
from engine.problems.opening import balance_of
from engine.refusal import NoCharacter, Refusal
from engine.runtime.session import Session
from engine.text.words import listed

_WHAT_IS_READ = lines(
    "- A **spreadsheet** (CSV or xlsx), with a column `Name`",
    "- An export of **Tupperbox**, **PluralKit** or Roundkeeper",
    "- One character's **sheet**, as a text file",
)
_TABLES = (".csv", ".tsv")
"""Such a file is meant as a roster, so its sender is told why it is none."""
_SPLIT = "It is more than one import takes, so split it before you import it."


async def offers(session: Session) -> AsyncIterator[Offer]:
    about = "From a spreadsheet, Tupperbox or PluralKit"
    yield Offer(Button("Import characters", ask_for_a_file.id()), Shelf.MORE, about)
    if session.own_characters() or _may_export_everyone(session):
        about = "As a spreadsheet, or as JSON"
        yield Offer(Button("Export characters", ask_which_export.id()), Shelf.MORE, about)


# Importing


@app_commands.command(name="import")
async def import_(interaction: discord.Interaction, file: discord.Attachment) -> None:
    """Make or update many characters from a file: all of them, or none.

    Args:
        file: A roster as CSV or xlsx; an export of ours, Tupperbox or PluralKit; or a sheet as text
    """
    await serve(interaction, Prepared(lambda: _read(interaction, file)), secret=True)


@button(IMPORT, opens_form=True)
async def ask_for_a_file(session: Session) -> Form:
    parts: list[Note | Upload] = [Note(_WHAT_IS_READ), Upload("file", "File", required=True)]
    return Form("Import characters", uploaded.id(), parts)


@errand("character-import-file")
async def uploaded(interaction: discord.Interaction) -> Handler:
    """Not a `form`, which would neither wait its turn to fetch nor read outside the lock."""
    return await _read(interaction, only_upload(interaction))


async def _read(interaction: discord.Interaction, file: discord.Attachment) -> Handler:
    async with turn_to_upload(caller_of(interaction).server):
        try:
            data = await fetch(file, upload_check(file.filename))
            read = await read_upload(data, await rules_at(interaction))
        except NoRoster as refusal:
            if not refusal.text.strip() or file.filename.lower().endswith(_TABLES):
                raise
            return partial(creating.offer_sheet, filename=file.filename, text=refusal.text)
        if isinstance(read, Cast):
            return partial(casting.offer, cast=read)
        players = (listing.player for listing in read.listings.values())
        return partial(bring_in, roster=read, members=await members_named(interaction, players))


# Exporting


@app_commands.command()
@app_commands.rename(format_="format")
@app_commands.autocomplete(character=any_character)
@served
async def export(
    session: Session,
    character: str | None = None,
    everyone: bool = False,
    format_: Literal["json", "csv"] = "json",
) -> Later | Reply:
    """Download characters as a file that /character import reads.

    Args:
        character: Just this one; all of your own by default
        everyone: All the server's, each with its player; for GMs
        format_: json by default, or csv for a spreadsheet
    """
    as_csv = format_ == "csv"
    if character and not everyone:
        return _download(session, [service.find(session, character)], False, as_csv)
    return await export_all(session, everyone, as_csv)


@button("character-export")
async def ask_which_export(session: Session) -> Reply:
    whose = [("Mine", False)] * bool(session.own_characters())
    whose += [("Everyone's", True)] * _may_export_everyone(session)
    if not whose:
        raise NoCharacter
    buttons = [
        Button(f"{label} as {name}", export_file.id(everyone, name == "CSV"))
        for label, everyone in whose
        for name in ("CSV", "JSON")
    ]
    text = "CSV opens in a spreadsheet. Both can be imported again."
    return privately(Card("Export characters", [text], controls=buttons))


async def export_all(session: Session, everyone: int, as_csv: int) -> Later | Reply:
    if everyone:
        session.person().require_gm("export everyone's characters")
        chosen = [c for c in session.server.characters.values() if not c.retired]
    else:
        chosen = session.own_characters()
    if chosen:
        return _download(session, chosen, bool(everyone), bool(as_csv))
    if not _may_export_everyone(session):
        raise Refusal("There are no characters to export. Make one with /character create.")
    text = "You have no characters of your own. As a GM you can export `everyone`."
    way = Button("Export everyone's", export_file.id(True, as_csv), ButtonStyle.primary)
    return privately(Card(text=[text], controls=[way]))


export_file = button("character-export-file")(export_all)


def _may_export_everyone(session: Session) -> bool:
    return session.is_gm and any(not c.retired for c in session.server.characters.values())


def _download(session: Session, chosen: Sequence[Character], everyone: bool, as_csv: bool) -> Later:
    person, players, rules = session.person(), session.server.players, session.server.rules
    rows = [
        Exported(
            c,
            access.has_charge_of(person, c.number),
            players[c.player] if everyone else None,
            max(balance_of(session, c.number), 0),
        )
        for c in chosen
    ]

    async def make() -> Reply:
        content = await in_slices(spreadsheet.writing(rows, rules) if as_csv else _as_json(rows))
        withheld = listed(c.name for c, whole, *_ in rows if not whole and c.sheet.private)
        note = lines(
            withheld and f"It lacks the private part of the sheet of {escape(withheld)}.",
            _SPLIT * (len(rows) > limits.ROSTER or len(content) > limits.UPLOAD),
        )
        name = "characters.csv" if as_csv else "characters.json"
        return await asyncio.to_thread(download, session, name, content, note)

    return Later(make)


def _as_json(rows: Sequence[Exported]) -> Steps[bytes]:
    return document.writing(
        document.entry(c, private=whole, user=player.user if player else None, renown=renown)
        for c, whole, player, renown in rows
    )
