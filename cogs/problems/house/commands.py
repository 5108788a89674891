"""The /rules commands, and their buttons."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from dataclasses import replace
from functools import partial

import discord
from discord import ButtonStyle, app_commands

from cogs.pipeline.actions import button, errand, form, screen
from cogs.pipeline.commands import Options, Suggestion, served, suggest, suggests
from cogs.pipeline.files import download, fetch, only_upload
from cogs.pipeline.filled import Filled
from cogs.pipeline.offers import Offer, Shelf
from cogs.pipeline.serve import Handler, Prepared, serve
from cogs.problems import suggestions, supply
from cogs.problems.house import amending, cards
from cogs.ui.card import Button, Card, File, Reply, Tone, lines, privately
from cogs.ui.forms import Box, Form, Note, Upload
from cogs.ui.markup import clip, escape, length
from cogs.ui.sure import are_you_sure
from engine import limits
from engine.core.house_rules import ORIGINAL
from engine.problems import service as events
from engine.problems.house import reading, service
from engine.problems.house.writing import write_rules
from engine.problems.rules import EVENT
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text.catalog import Catalog
from engine.text.words import count

rules_group = app_commands.Group(name="rules", description="This server's rules for problem events")

_FAULTS = 3_000
"""Characters of them on a card. More go into a file."""


async def offers(session: Session) -> AsyncIterator[Offer]:
    yield Offer(Button("Rules", shown.id(0)), Shelf.MORE, "Ranks, known skills and prices")


@rules_group.command()
@served
async def show(session: Session) -> Reply:
    """Show the ranks, their bonuses, the known skills and the prices, on one screen."""
    return privately(await shown(session, 0))


@screen(amending.SHOW)
async def shown(session: Session, game: int) -> Card:
    """The server's, or with a `game` that event's own."""
    house = session.server.rules
    if game:
        event = (await session.load(EVENT, game)).state
        return replace(cards.reference(event.rules), author=event.terms.title)
    card, running = cards.reference(house), await events.in_sight(session)
    if (
        running
        and not running.state.is_coming
        and service.differ(running.state.rules, house.for_an_event)
    ):
        note = "**The running event keeps the rules that it began with.**"
        theirs = Button("That event's rules", shown.id(running.number), ButtonStyle.primary)
        card = replace(card, text=[note, *card.text], controls=[theirs])
    if not session.is_gm:
        return card
    tools = [
        Button("Download", export_file.id()),
        Button("Import a file", ask_for_a_file.id()),
        Button("Teach a skill", ask_for_a_skill.id()),
        *[Button("Reset", ask_to_reset.id())] * service.differ(house, ORIGINAL),
    ]
    return replace(card, controls=[*card.controls, *tools])


@rules_group.command()
@served
async def export(session: Session) -> Reply:
    """Download the rules as a file that explains each key, to change and import."""
    return await _download(session)


async def _download(session: Session) -> Reply:
    content = write_rules(session.server.rules).encode()
    note = "Change it in any text editor. A GM then brings it in with `/rules import`."
    return download(session, "rules.toml", content, note)


export_file = button("rules-export")(_download)


@rules_group.command(name="import")
async def import_(interaction: discord.Interaction, file: discord.Attachment) -> None:
    """Replace the server's rules with those in a file (GM).

    Args:
        file: As from /rules export. Whatever it leaves out is as in the original game
    """
    await serve(interaction, Prepared(lambda: _fetched(file)))


@button("rules-import", opens_form=True)
async def ask_for_a_file(session: Session) -> Form:
    service.require_gm(session)
    note = Note("Begin with the file from **Download**, which explains each key.")
    return Form("Import house rules", uploaded.id(), [note, Upload("file", "File", required=True)])


@errand("rules-import-file")
async def uploaded(interaction: discord.Interaction) -> Handler:
    return await _fetched(only_upload(interaction))


async def _fetched(file: discord.Attachment) -> Handler:
    return partial(_import, data=await fetch(file, reading.check_size))


async def _import(session: Session, data: bytes) -> Reply:
    service.require_gm(session)
    try:
        rules = await asyncio.to_thread(reading.read_rules, data)
    except Refusal as refusal:
        return privately(_refused(refusal))
    return await amending.propose(session, rules)


def _refused(refusal: Refusal) -> Card:
    faults = refusal.faults if isinstance(refusal, reading.BadRules) else [str(refusal)]
    told = escape(lines(*faults))
    is_long = length(told) > _FAULTS
    return Card(
        text=[
            f"**The rules are unchanged,** because the file has {count(len(faults), 'fault')}.",
            clip(told, _FAULTS),
            "The attached file lists them all." * is_long,
        ],
        tone=Tone.WARNING,
        controls=[Button("Import again", ask_for_a_file.id(), ButtonStyle.primary)],
        file=File("faults.txt", lines(*faults).encode("utf-8-sig")) if is_long else None,
    )


@suggests
async def known_skill(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    known = session.server.rules.known
    return suggest(Catalog[str]("skill", str), typed, known, known.__getitem__)


@rules_group.command()
@app_commands.autocomplete(name=known_skill, category=suggestions.house_category)
@served
async def skill(session: Session, name: str, category: str) -> Reply:
    """Teach the server a skill's category, so that nobody has to write it (GM).

    Args:
        name: A new skill, or a known one to move
        category: Where it belongs
    """
    return await _teach(session, name, category)


@button("rules-skill", opens_form=True)
async def ask_for_a_skill(session: Session) -> Form:
    service.require_gm(session)
    name = Box("skill", "The skill's name", limits.NAME, required=True)
    home = supply.category_question(session.server.rules)
    return Form("Teach a skill", taught.id(), [name, home])


@form("rules-skill-taught")
async def taught(session: Session, filled: Filled) -> Reply:
    return await _teach(session, filled["skill"], filled.answers["category"])


async def _teach(session: Session, name: str, category: str) -> Reply:
    service.require_gm(session)
    return await amending.propose(session, service.teaching(session.server.rules, name, category))


@rules_group.command()
@served
async def reset(session: Session) -> Reply:
    """Go back to the original game's rules (GM)."""
    return await amending.propose(session, ORIGINAL)


@button("rules-reset")
async def ask_to_reset(session: Session, sure: int = 0) -> Reply:
    service.require_gm(session)
    if sure:
        return await amending.propose(session, ORIGINAL)
    loss = "The server goes back to the original game. You get the present rules as a file."
    return are_you_sure("Reset the rules?", loss, "Reset", ask_to_reset.id(True))
