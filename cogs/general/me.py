"""/me: everything that is waiting for one player."""

from datetime import UTC, datetime

from discord import app_commands

from cogs.pipeline.actions import screen
from cogs.pipeline.commands import served
from cogs.ui.card import Card, Reply, Section, Tone, lines, privately
from cogs.ui.markup import bold, escape, when
from cogs.ui.presenter import PRESENTERS, board_url
from engine.characters.access import is_gm_of
from engine.characters.approval import needs_review
from engine.runtime.session import Session
from engine.slices import sliced
from engine.text.words import count

_NO_HURRY = datetime.max.replace(tzinfo=UTC)


@app_commands.command()
@served
async def me(session: Session) -> Reply:
    """See everything in this server that is waiting for you, and by when."""
    return privately(await waiting(session))


@screen("me")
async def waiting(session: Session) -> Card:
    server, found = session.server, []
    kinds = (presenter.rules for presenter in PRESENTERS.values())
    headers = await session.awaiting(session.as_awaited(), *kinds)
    async for game in sliced(await session.load_many(headers)):
        presenter = PRESENTERS[game.rules.kind]
        link = f"[go there]({board_url(server, game.number)})"
        for duty in presenter.duties(server, game.state, session.person(game.state)):
            entry = lines(
                f"{bold(presenter.name(server, game))} · {link}",
                escape(duty.text) + (f" By {when(duty.by)}." if duty.by else ""),
            )
            found.append((duty.by or _NO_HURRY, entry))
    if sheets := await _sheets_to_review(session):
        found.append(
            (_NO_HURRY, f"**{count(sheets, 'sheet')}** to review with `/character approve`.")
        )
    return Card(
        "Waiting for you" if found else "Nothing is waiting for you",
        [None if found else "New here? `/help` shows how to begin."],
        [Section("", [entry for _, entry in sorted(found)])],
        tone=Tone.OPEN,
        footer="Event reminders are muted" if session.player.muted else "",
    )


async def _sheets_to_review(session: Session) -> int:
    if not session.is_gm:
        return 0
    server, person = session.server, session.person()
    waiting = [c async for c in sliced(server.unsettled) if needs_review(c, server, session.kinds)]
    return sum(is_gm_of(person, character.number) for character in waiting)
