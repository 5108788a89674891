"""/me: everything that is waiting for one player."""

from datetime import UTC, datetime

from discord import app_commands

from cogs.pipeline.actions import view
from cogs.pipeline.commands import served
from cogs.ui.card import Card, Reply, Section, Tone, lines, privately
from cogs.ui.markup import bold, escape, when
from cogs.ui.presenter import PRESENTERS, board_url
from engine.characters.approval import needs_a_gm
from engine.runtime.session import Session
from engine.text.words import count

_NO_HURRY = datetime.max.replace(tzinfo=UTC)


@app_commands.command()
@served
async def me(session: Session) -> Reply:
    """See everything in this server that is waiting for you, and by when."""
    return privately(await waiting(session))


@view("me")
async def waiting(session: Session) -> Card:
    server, found = session.server, []
    for presenter in PRESENTERS.values():
        for game in await session.running(presenter.rules):
            link = f"[go there]({board_url(server, game.number)})"
            for duty in presenter.duties(server, game.state, session.person(game.state)):
                entry = lines(
                    f"{bold(presenter.name(server, game))} · {link}",
                    escape(duty.text) + (f" By {when(duty.by)}." if duty.by else ""),
                )
                found.append((duty.by or _NO_HURRY, entry))
    unapproved = (c.number for c in server.characters.values() if needs_a_gm(c, server))
    if session.is_gm and (sheets := sum(map(session.person().is_gm_of, unapproved))):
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
