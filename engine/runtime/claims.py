"""What running games of one kind cannot share: an event's channel, a fight's characters."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from engine.core.game import Game, Rules
from engine.core.headers import RUNNING
from engine.refusal import Refusal
from engine.runtime.session import Session


async def require_free(session: Session, game: Game[Any]) -> None:
    """Check that a game can run, as it stands, beside the others."""
    if game.state.over:
        return
    if game.rules.claims == "characters":
        await require_unclaimed(session, game, game.state.active())
    elif other := rival(session, game, in_lobby=_is_in_lobby(game)):
        raise Refusal(f"Another {game.rules.kind} is running there now.", game=other)


def rival(session: Session, game: Game[Any], *, in_lobby: bool = False) -> int | None:
    """A channel has room for one game that claims it, and for one that has yet to begin."""
    if game.rules.claims != "channel":
        return None
    games = session.server.games
    others = chain(*games.shelves([games[game.number].channel], [game.rules.kind], RUNNING))
    return next((n for n in others if n != game.number and games[n].in_lobby == in_lobby), None)


def _is_in_lobby(game: Game[Any]) -> bool:
    return bool(game.rules.awaits and game.rules.awaits(game.state).lobby)


async def require_unclaimed(session: Session, game: Game[Any], characters: Iterable[int]) -> None:
    """A player's character is in one fight of a kind at most. NPCs can be in any number."""
    characters = list(characters)
    claimed = await claimed_characters(session, game.rules, but=game.number, among=characters)
    for character in characters:
        if other := claimed.get(character):
            raise Refusal(
                f"{session.server.characters[character].name} is still in {game.rules.kind} "
                f"#{other}, which has to end first.",
                game=other,
            )


async def claimed_characters(
    session: Session, rules: Rules[Any], but: int = 0, among: Iterable[int] | None = None
) -> dict[int, int]:
    """The game that each busy character is in."""
    server = session.server
    asked = {
        c for c in (server.characters if among is None else among) if not server.characters[c].npc
    }
    return {
        character: game.number
        for game in await session.load_all(rules, server.games_with(asked))
        if game.number != but
        for character in game.state.active()
        if character in asked
    }
