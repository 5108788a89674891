"""/post and /drafts."""

from collections.abc import AsyncIterator, Iterable
from itertools import chain

import discord
from discord import app_commands
from msgspec.structs import replace

from cogs.pipeline.actions import button, form, menu
from cogs.pipeline.character_option import search_characters
from cogs.pipeline.commands import Options, Suggestion, served, suggests
from cogs.pipeline.filled import Filled
from cogs.pipeline.offers import Offer, Shelf
from cogs.pipeline.serve import Response, serve
from cogs.ui.card import Button, Card, Choice, Menu, Reply, in_place, privately
from cogs.ui.forms import Box, Form
from cogs.ui.parts import as_character
from cogs.ui.results import WRITE, write_button
from cogs.writing import desk
from engine import limits
from engine.core.manuscript import Manuscript
from engine.core.prose import NARRATOR, NARRATORS_NAME
from engine.posts import drafts, service
from engine.runtime.lookup import load_game
from engine.runtime.session import Session
from engine.text.formatting import gist
from engine.text.words import count, fold

_UNDECIDED = -1
"""In a form's id, in place of a character's number."""


@suggests
async def voices(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    fits = fold(typed) in fold(NARRATORS_NAME) and await service.may_narrate(session)
    narrator = [(NARRATORS_NAME, NARRATORS_NAME)] * fits
    return chain(narrator, await search_characters(session, typed, service.voices(session)))


@app_commands.command()
@app_commands.autocomplete(character=voices)
async def post(
    interaction: discord.Interaction, text: str | None = None, character: str | None = None
) -> None:
    """Write as your character, with no move.

    Args:
        text: Your prose. Leave it out for a form, with paragraphs and a preview
        character: Whose words; for a GM also an NPC, or Narrator
    """

    async def handler(session: Session) -> Response:
        if (voice := await service.voice(session, character)) is not None:
            await service.require_voice(session, voice)
        session.caller.require_voice_in(session.caller.here)
        if text is None:
            return await _form(session, voice)
        if voice is None:
            draft = Manuscript(text=service.read(text), purpose=_purpose(session))
            return privately(await desk.open_desk(session, draft))
        await service.post(session, voice, text)
        return None

    await serve(interaction, handler, defer=text is not None)


def _purpose(session: Session) -> str:
    return f"post {session.caller.channel}"


@button(WRITE, opens_form=True)
async def write(session: Session, game: int = 0) -> Form:
    """For a game, or else for whatever is played here."""
    # Once the game is read, the character that was last used in it is offered first.
    await (load_game(session, game) if game else service.game_here(session, NARRATOR))
    voice = await service.own_voice(session)
    await service.require_voice(session, voice)
    if (story := session.server.running.get(game)) and story.channel not in session.channels:
        session.caller.require_voice_in(story.channel)
        return await _form(session, voice, game)
    session.caller.require_voice_in(session.caller.here)
    return await _form(session, voice)


async def offers(session: Session) -> AsyncIterator[Offer]:
    if session.caller.may_write_here:
        own = session.own_characters()
        if any(c.approved for c in own) or (not own and await service.may_narrate(session)):
            yield Offer(write_button(), Shelf.LIKELY)
    if found := await drafts.listed(session):
        yield Offer(Button(f"Drafts ({len(found)})", open_drafts.id()), Shelf.USUAL)


async def _form(session: Session, voice: int | None, game: int = 0) -> Form:
    """It takes up what was last written here as that character, and not posted."""
    begun = await drafts.unposted(session, _purpose(session), voice)
    voice = begun.character if begun else voice
    label = "Your draft, as you left it" if begun else "Your text"
    box = Box("text", label, limits.STORY, begun.text if begun else None, required=True)
    name = as_character(session.server, voice, "").author
    numbers = (_UNDECIDED if voice is None else voice, begun.key if begun else 0, game)
    return Form(f"Write as {name}" if name else "Write", written.id(*numbers), [box])


@form("post-written")
async def written(session: Session, filled: Filled, voice: int, begun: int, game: int = 0) -> Reply:
    draft = Manuscript(text=desk.read(filled["text"]), purpose=_purpose(session), game=game or None)
    draft = draft if voice == _UNDECIDED else replace(draft, character=voice)
    return privately(await desk.open_desk(session, draft, begun))


@app_commands.command(name="drafts")
@served
async def drafts_(session: Session) -> Reply:
    """Go back to what you have written and not posted. It is kept for 30 days."""
    return await _drafts(session)


@button("drafts")
async def open_drafts(session: Session) -> Reply:
    return await _drafts(session)


async def _drafts(session: Session) -> Reply:
    found = await drafts.listed(session)
    if len(found) == 1:
        return privately(await desk.desk(session, found[0].key))
    if not found:
        return privately("You have no drafts here. `/post` begins one.")
    choices = [Choice(gist(d.text, 90) or "…", str(d.key), _detail(session, d)) for d in found]
    controls = [Menu("Open a draft…", pick.id(), choices)]
    return privately(Card("Your drafts", ["The latest come first."], controls=controls))


def _detail(session: Session, draft: Manuscript) -> str:
    name = as_character(session.server, draft.character, "").author
    return " · ".join(filter(None, (name, count(len(draft.text.split()), "word"))))


@menu("drafts-pick")
async def pick(session: Session, picked: list[str]) -> Reply:
    return in_place(await desk.desk(session, int(picked[0])))
