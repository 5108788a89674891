"""The commands that every fight has."""

from discord import app_commands

from cogs.fights.finder import Finder
from cogs.pipeline.commands import served
from cogs.pipeline.game_option import find_game, games
from cogs.pipeline.more import repost
from cogs.ui.card import Reply, Repost
from engine.fights import rules, service
from engine.fights.state import G
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words

GAME = "Which fight, if you could mean several"
CHARACTER = "Which of your NPCs; or, as a GM, an absent player's character"


def add_shared_commands(group: app_commands.Group, find: Finder[G], *, give_up: str) -> None:
    style = find.style

    @group.command()
    @app_commands.describe(game=GAME)
    @app_commands.autocomplete(game=find.games)
    @served
    async def begin(session: Session, game: str | None = None) -> None:
        """Begin an open fight, once everyone has joined."""
        session.play(await find.own_or_here(session, game, lobby=True), rules.begin, style)

    @group.command()
    @app_commands.describe(game=GAME)
    @app_commands.autocomplete(game=find.games)
    @served
    async def decline(session: Session, game: str | None = None) -> None:
        """Decline a challenge, withdraw your own, or leave a fight that has not begun."""
        session.play(await find.declinable(session, game), rules.back_out)

    @group.command()
    @app_commands.describe(game=GAME)
    @app_commands.autocomplete(game=games(find.kind))
    @served
    async def status(session: Session, game: str | None = None) -> Reply | Repost:
        """Bring the fight's card down to here."""
        try:
            found = await find.own_or_here(session, game)
        except Refusal:
            found = await find_game(session, game, find.kind)
        return repost(session, found)

    @group.command(name=give_up)
    @app_commands.describe(character=CHARACTER, game=GAME)
    @app_commands.autocomplete(character=find.fighters, game=find.games)
    @served
    async def leave(
        session: Session, character: str | None = None, game: str | None = None
    ) -> None:
        """Give up, and leave the fight."""
        found = await find.own(session, game, character)
        leaving = service.leavers(session, found.state, character)
        session.play(found, rules.give_up, style, leaving)

    @group.command()
    @app_commands.describe(game=GAME)
    @app_commands.autocomplete(game=find.games)
    @served
    async def skip(session: Session, game: str | None = None) -> None:
        """Go on without those whose time to move has run out. A GM may do so sooner."""
        session.play(await find.own_or_here(session, game), rules.skip, style)

    @group.command()
    @app_commands.describe(reason="Why, for everyone to read", game=GAME)
    @app_commands.autocomplete(game=find.games)
    @served
    async def end(session: Session, reason: str | None = None, game: str | None = None) -> None:
        """End a fight with no result: as a GM, or once a player's time to move has run out."""
        session.play(await find.own_or_here(session, game), rules.call_off, words.reason(reason))
